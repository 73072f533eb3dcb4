//! The part of a program that states the game: its moves and its end.

use super::Listing;
use super::expr::Python;
use crate::ground::{Text, listed};
use crate::stones::rules::{Action, Change, Condition, Kind, Number, Relation, Repeat, Rules, Var};

/// A list of moves is broken before this column.
const WIDTH: usize = 88;
/// With more statements for the moves than this, several share a line.
const MAX_STATEMENTS: usize = 10;

/// A game's rules, and how its positions are written.
pub struct Game<'a> {
    pub rules: &'a Rules,
    /// Whether every heap of every start is above zero.
    pub starts_above_zero: bool,
}

/// Moves that are made on one condition, or in one loop.
struct Moves {
    positions: Vec<String>,
    amounts: Option<String>,
    condition: Option<String>,
}

impl Moves {
    fn statement(&self, is_alone: bool) -> String {
        let positions = self.positions.join(", ");
        match (&self.amounts, &self.condition) {
            (Some(range), Some(test)) => {
                format!("after += [{positions} for n in {range} if {test}]")
            }
            (Some(range), None) => format!("after += [{positions} for n in {range}]"),
            (None, Some(test)) if is_alone => format!("if {test}: after += [{positions}]"),
            (None, Some(test)) => format!("after += [{positions}] if {test} else []"),
            (None, None) => format!("after += [{positions}]"),
        }
    }
}

impl Game<'_> {
    fn heap_names(&self) -> &'static [&'static str] {
        match self.rules.heaps {
            1 => &["s"],
            count => &["a", "b", "c", "d"][..count],
        }
    }

    /// A pass keeps the passer's own last move in force, so then both players' are remembered.
    fn remembered_moves(&self) -> &'static [&'static str] {
        match self.rules.no_repeat {
            None => &[],
            Some(Repeat::Opponent) if !self.rules.pass => &["last"],
            Some(_) => &["mine", "theirs"],
        }
    }

    /// A position, from its heaps, the moves that it remembers, and whether the pass is spent.
    fn position(&self, heaps: String, moves: &[&str], passed: &str) -> String {
        let mut fields = vec![heaps.as_str()];
        fields.extend(&moves[moves.len() - self.remembered_moves().len()..]);
        fields.extend(self.rules.pass.then_some(passed));
        fields.extend(self.rules.has_unknown_goal().then_some("x"));
        if self.is_a_number() {
            heaps
        } else {
            format!("({})", fields.join(", "))
        }
    }

    /// The position before the first move.
    pub fn start(&self, heaps: String) -> String {
        self.position(heaps, &["0", "0"], "False")
    }

    fn has_memory(&self) -> bool {
        self.rules.pass || self.rules.no_repeat.is_some() || self.rules.has_unknown_goal()
    }

    /// Whether a position is one number, and no tuple.
    pub fn is_a_number(&self) -> bool {
        self.rules.heaps == 1 && !self.has_memory()
    }

    /// A position's name as the arguments of `moves` and `is_over`.
    pub fn spread(&self, position: &str) -> String {
        if self.is_a_number() {
            position.to_owned()
        } else {
            format!("*{position}")
        }
    }

    /// The heaps of the position that has this name, as one number or as a tuple.
    pub fn heaps_of(&self, position: &str) -> String {
        match self.rules.heaps {
            _ if !self.has_memory() => position.to_owned(),
            1 => format!("{position}[0]"),
            count => format!("{position}[:{count}]"),
        }
    }

    fn parameters(&self) -> String {
        let position = self.position(
            self.heap_names().join(", "),
            self.remembered_moves(),
            "passed",
        );
        position.trim_matches(['(', ')']).to_owned()
    }

    /// Each change of the rules, with its greatest amount.
    fn changes(&self) -> Vec<(&Change, &Number)> {
        let mut changes = Vec::new();
        for entry in &self.rules.entries {
            match &entry.action {
                Action::One(_, change, most) => {
                    changes.push((change, most.as_ref().unwrap_or(&change.amount)));
                }
                Action::All(all) => changes.extend(all.iter().map(|it| (it, &it.amount))),
            }
        }
        changes
    }

    /// Whether every move is sure to change the position and to leave legal heaps.
    fn are_all_moves_legal(&self) -> bool {
        let changes = self.changes();
        let only_grows = changes
            .iter()
            .all(|(it, _)| matches!(it.kind, Kind::Add | Kind::Multiply));
        let least_going_on = match self.rules.end {
            _ if self.rules.heaps > 1 => 0,
            Condition::Compare(Number::Var(Var::Sum), Relation::AtMost, Number::Const(goal)) => {
                goal.saturating_add(1)
            }
            Condition::Compare(Number::Var(Var::Sum), Relation::Less, Number::Const(goal)) => goal,
            _ => 0,
        };
        let is_above_zero = only_grows && self.starts_above_zero;
        changes
            .into_iter()
            .all(|(change, most)| match (change.kind, &change.amount, most) {
                (Kind::Add, Number::Const(1..), _) => true,
                (Kind::Add, Number::Var(Var::Other), _) => is_above_zero && self.rules.heaps > 1,
                (Kind::Multiply, Number::Const(2..), _) => is_above_zero,
                (Kind::Take, Number::Const(1..), Number::Const(most)) => {
                    self.rules.negative || *most <= least_going_on
                }
                (
                    Kind::DivideDown | Kind::DivideUp | Kind::DivideExactly,
                    Number::Const(2..),
                    _,
                ) => least_going_on >= 2,
                _ => false,
            })
    }

    /// Whether a player always has a move that does not lose at once.
    pub fn is_never_stuck(&self) -> bool {
        let heaps = self.heaps();
        let is_always_open = self
            .rules
            .transitions(&heaps)
            .iter()
            .any(|it| it.provisos.is_empty() && it.amounts.is_none());
        is_always_open
            && self.are_all_moves_legal()
            && self.rules.loses_if.is_none()
            && self.rules.no_repeat.is_none()
    }

    fn heaps(&self) -> Vec<Number> {
        (0..self.rules.heaps)
            .map(|index| Number::Var(Var::Nth(index)))
            .collect()
    }

    /// The moves, with those that are always open first.
    fn moves(&self) -> Vec<Moves> {
        let python = Python(self.heap_names());
        let mut all = vec![Moves {
            positions: Vec::new(),
            amounts: None,
            condition: None,
        }];
        for made in self.rules.transitions(&self.heaps()) {
            let number = (made.entry + 1).to_string();
            let position = self.position(python.list(&made.heaps), &["theirs", &number], "passed");
            let amounts = made.amounts.as_ref().map(|it| python.range(it));
            let condition = (!made.provisos.is_empty())
                .then(|| python.condition(&Condition::all(made.provisos)));
            let is_alike = |it: &&mut Moves| {
                amounts.is_none() && it.amounts.is_none() && it.condition == condition
            };
            match all.iter_mut().find(is_alike) {
                Some(alike) => alike.positions.push(position),
                None => all.push(Moves {
                    positions: vec![position],
                    amounts,
                    condition,
                }),
            }
        }
        all
    }

    /// What a position `t` must meet to be a move.
    fn tests(&self) -> Vec<String> {
        let mut tests = Vec::new();
        let heaps = self.heaps_of("t");
        let before = self.heap_names().join(", ");
        if !self.are_all_moves_legal() {
            let is_one = self.rules.heaps == 1;
            tests.push(if is_one {
                format!("{heaps} != {before}")
            } else {
                format!("{heaps} != ({before})")
            });
            if !self.rules.negative {
                tests.push(if is_one {
                    format!("{heaps} >= 0")
                } else {
                    format!("min({heaps}) >= 0")
                });
            }
        }
        if let [own, .., opponents] | [own @ opponents] = self.remembered_moves() {
            let place = self.rules.heaps + self.remembered_moves().len() - 1;
            let barred = if self.rules.no_repeat == Some(Repeat::Own) {
                own
            } else {
                opponents
            };
            tests.push(format!("t[{place}] != {barred}"));
        }
        tests
    }

    fn about_moves(&self) -> Text {
        let mut about = text!("the positions after one move", "позиции после одного хода");
        about.push(&match self.remembered_moves() {
            [] => Text::default(),
            [_] => text!(
                "; last is the number of the last move",
                "; last — номер прошлого хода"
            ),
            _ => text!(
                "; mine, theirs: each player's last move",
                "; mine, theirs — прошлые ходы игроков"
            ),
        });
        about
    }

    pub fn write_moves(&self, listing: &mut Listing) {
        listing.commented(
            format!("def moves({}):", self.parameters()),
            self.about_moves(),
        );
        let moves = self.moves();
        let tests = self.tests();
        let is_plain = moves.len() == 1 && tests.is_empty() && !self.rules.pass;
        let lead = if is_plain {
            "    return ["
        } else {
            "    after = ["
        };
        let positions = &moves[0].positions;
        let longest = positions.iter().map(String::len).max().unwrap_or(0) + ", ".len();
        let in_a_line = ((WIDTH - lead.len()) / longest)
            .max(positions.len().div_ceil(3))
            .max(1);
        let lines = positions.chunks(in_a_line).map(|line| line.join(", "));
        let indent = format!(",\n{}", " ".repeat(lead.len()));
        listing.code(format!("{lead}{}]", listed(lines, &indent, usize::MAX)));
        if is_plain {
            return;
        }
        let in_a_line = (moves.len() - 1).div_ceil(MAX_STATEMENTS).max(1);
        for line in moves[1..].chunks(in_a_line) {
            let statements = line.iter().map(|it| it.statement(in_a_line == 1));
            listing.code(format!("    {}", listed(statements, "; ", usize::MAX)));
        }
        let mut legal = "after".to_owned();
        if !tests.is_empty() {
            legal = format!("[t for t in after if {}]", tests.join(" and "));
        }
        if self.rules.pass {
            if !tests.is_empty() {
                listing.code(format!("    after = {legal}"));
            }
            let passed = self.position(self.heap_names().join(", "), &["theirs", "mine"], "True");
            legal = format!("after if passed else after + [{passed}]");
        }
        listing.code(format!("    return {legal}"));
    }

    pub fn write_end(&self, listing: &mut Listing) {
        let mut function = |name: &str, condition: &Condition, about: Text| {
            listing.gap();
            listing.commented(format!("def {name}({}):", self.parameters()), about);
            let condition = Python(self.heap_names()).condition(&condition.at(&self.heaps()));
            listing.code(format!("    return {condition}"));
        };
        function(
            "is_over",
            &self.rules.end,
            text!("whether the game has ended", "завершена ли игра"),
        );
        if let Some(loses) = self.losing_end() {
            function(
                "is_bad_end",
                loses,
                text!(
                    "whether the one who ended it loses",
                    "проиграл ли тот, кто её завершил"
                ),
            );
        }
    }

    /// The condition on which the last move loses, unless it always or never does.
    pub fn losing_end(&self) -> Option<&Condition> {
        self.rules
            .loses_if
            .as_ref()
            .filter(|it| !matches!(it, Condition::Const(_)))
    }

    pub fn is_misere(&self) -> bool {
        self.rules.loses_if == Some(Condition::Const(true))
    }
}
