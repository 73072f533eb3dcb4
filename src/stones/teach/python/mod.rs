//! A Python program for a task, in the recursive style that pupils learn for the exam.

mod expr;
mod game;
mod listing;
mod needs;

use super::{Key, Lesson, Question, joint_task};
use crate::ground::{Refusal, Text, Work, listed};
use crate::stones::analysis::Survey;
use crate::stones::question::{Class, Classes, Pick, USUAL_PLIES};
use crate::stones::rules::Position;
use crate::stones::task::Task;
use expr::Python;
use game::Game;
use listing::Listing;
use needs::{Needs, rounded_up};

/// A game this long takes more than Python's usual thousand calls, at a few calls a move.
const DEEP_PLIES: u32 = 150;
/// With more moves or starts than these, positions are remembered.
const FEW_MOVES: usize = 8;
const FEW_STARTS: usize = 1000;

/// A run of questions with the starts that the program tries for them.
struct Part<'a> {
    questions: &'a [Question],
    last: i64,
    starts: Vec<([i64; 2], Position)>,
}

impl Lesson {
    pub fn program(&self, work: &Work) -> Result<Text, Refusal> {
        let mut body = Listing::default();
        let groups: Vec<_> = self.groups().collect();
        let mut is_deep = false;
        for groups in groups.chunk_by(|a, b| a[0].task.rules == b[0].task.rules) {
            let mut needs = Needs::default();
            let mut parts = Vec::new();
            for &questions in groups {
                parts.push(Part::of(questions, &mut needs, work)?);
            }
            is_deep |= needs.plies.max(needs.longest_game.unwrap_or(0)) > DEEP_PLIES;
            let game = Game {
                rules: &groups[0][0].task.rules,
                starts_above_zero: !needs.has_empty_heap,
            };
            let mut writer = Writer {
                game,
                needs,
                listing: &mut body,
            };
            writer.functions(&parts);
            for part in &parts {
                writer.questions(part);
            }
        }
        let mut listing = Listing::default();
        for (word, import) in [
            ("prod(", "from math import prod"),
            ("@lru_cache", "from functools import lru_cache"),
        ] {
            if body.has(word) {
                listing.code(import);
            }
        }
        if is_deep {
            listing.commented(
                "import sys; sys.setrecursionlimit(100000)",
                text!("the games are long", "партии длинные"),
            );
        }
        if body.has("is_prime(") {
            listing.gap();
            listing.code("def is_prime(n):\n    return n > 1 and all(n % d for d in range(2, int(n ** 0.5) + 1))");
        }
        listing.gap();
        listing.append(body);
        Ok(listing.text())
    }
}

impl<'a> Part<'a> {
    fn of(questions: &'a [Question], needs: &mut Needs, work: &Work) -> Result<Part<'a>, Refusal> {
        let (task, last) = match questions[0].key {
            Key::Unknown => {
                return Ok(Part {
                    questions,
                    last: 0,
                    starts: Vec::new(),
                });
            }
            Key::Length(_) => (questions[0].task.clone(), 0),
            Key::Values(_) => {
                let task = joint_task(questions);
                let last = needs::last_value(&Survey::of(&task, false, work)?);
                (task, last)
            }
        };
        let starts = needs::starts(&task, last)?;
        needs.add(&task, &starts, work)?;
        Ok(Part {
            questions,
            last,
            starts,
        })
    }
}

/// Writes the functions of one game, and the questions about it.
struct Writer<'a> {
    game: Game<'a>,
    needs: Needs,
    listing: &'a mut Listing,
}

impl Writer<'_> {
    /// What a position is called. Where it is one number, that is the task's own S.
    fn position(&self) -> &'static str {
        if self.game.is_a_number() { "s" } else { "p" }
    }

    fn functions(&mut self, parts: &[Part]) {
        self.listing.gap();
        self.game.write_moves(self.listing);
        self.game.write_end(self.listing);
        if self.needs.plies > 0 {
            self.wins();
        }
        if self.needs.longest_game.is_some() && self.needs.horizon.is_none() {
            self.is_won();
        }
        if self.needs.has_blunder {
            self.bad_move();
        }
        let about_one_start = parts
            .iter()
            .map(|it| &it.questions[0])
            .find(|it| matches!(it.key, Key::Length(_)));
        if let Some(question) = about_one_start {
            self.winner(question);
        }
    }

    fn wins(&mut self) {
        let p = self.position();
        let at = self.game.spread(p);
        let is_small = self.needs.plies <= USUAL_PLIES
            && self.needs.start_count <= FEW_STARTS
            && self.game.rules.entries.len() * self.game.rules.heaps <= FEW_MOVES
            && !self.listing.has(" for n in ");
        self.listing.gap();
        if !is_small {
            self.listing.code("@lru_cache(None)");
        }
        self.listing.commented(
            format!("def wins({p}, m):"),
            text!(
                "whether the one who has move m can win by then",
                "может ли тот, чей m-й ход, выиграть не позже него"
            ),
        );
        let ended = match self.game.losing_end() {
            Some(_) => format!("(m % 2 == 0) != is_bad_end({at})"),
            None => format!("m % 2 == {}", u8::from(self.game.is_misere())),
        };
        self.listing
            .code(format!("    if is_over({at}): return {ended}"));
        if self.game.is_never_stuck() {
            self.listing.code("    if m == 0: return False");
        } else {
            let why = text!(
                "at m == 0 the player may have no good move",
                "при m == 0 у игрока может не быть хода"
            );
            self.listing.commented("    if m < 0: return False", why);
        }
        if let Some((_, heap)) = self
            .needs
            .horizon
            .filter(|_| self.needs.plies > 2 * USUAL_PLIES)
        {
            let heaps = self.game.heaps_of(p);
            let size = if self.game.rules.heaps == 1 {
                format!("abs({heaps})")
            } else {
                format!("max(map(abs, {heaps}))")
            };
            let bound = rounded_up(i64::try_from(heap).unwrap_or(i64::MAX));
            let why = text!("no win goes so far", "так далеко выигрыш не заходит");
            self.listing
                .commented(format!("    if {size} > {bound}: return False"), why);
        }
        self.listing.code(format!(
            "    results = (wins(t, m - 1) for t in moves({at}))"
        ));
        self.listing.commented(
            "    return any(results) if m % 2 == 1 else all(results)",
            text!("one own move; every reply", "один свой ход; любой чужой"),
        );
    }

    fn is_won(&mut self) {
        let p = self.position();
        let at = self.game.spread(p);
        let ended = match self.game.losing_end() {
            Some(_) => format!("is_bad_end({at})"),
            None if self.game.is_misere() => "True".to_owned(),
            None => "False".to_owned(),
        };
        self.listing.gap();
        self.listing.code("@lru_cache(None)");
        self.listing.commented(
            format!("def is_won({p}):"),
            text!(
                "whether the player to move has a winning strategy",
                "есть ли выигрышная стратегия у того, кто ходит"
            ),
        );
        self.listing
            .code(format!("    if is_over({at}): return {ended}"));
        self.listing.code(format!(
            "    return any(not is_won(t) for t in moves({at}))"
        ));
    }

    fn bad_move(&mut self) {
        let p = self.position();
        let [at, t, u] = [p, "t", "u"].map(|name| self.game.spread(name));
        let won = match self.game.losing_end() {
            Some(_) => format!("is_over({u}) and not is_bad_end({u})"),
            None if self.game.is_misere() => "False".to_owned(),
            None => format!("is_over({u})"),
        };
        self.listing.gap();
        self.listing.commented(
            format!("def bad_move({p}):"),
            text!(
                "whether some move lets the opponent win at once",
                "есть ли ход, после которого соперник сразу выиграет"
            ),
        );
        self.listing.code(format!(
            "    return any({won} for t in moves({at}) if not is_over({t}) for u in moves({t}))"
        ));
    }

    /// A number of plies, odd, within which every game is won that can be.
    fn horizon(&self) -> Option<i64> {
        self.needs
            .horizon
            .map(|(plies, _)| rounded_up(plies.into()) + 1)
    }

    fn winner(&mut self, question: &Question) {
        let p = self.position();
        let end = self.horizon().unwrap_or(1) + 1;
        let quoted = |name: &str| serde_json::Value::from(name).to_string();
        let [first, second] = question
            .names
            .each_ref()
            .map(|name| Text::new(quoted(name.en()), quoted(name.ru())));
        self.listing.gap();
        self.listing.commented(
            format!("def winner({p}):"),
            text!(
                "who wins, and in how many moves",
                "кто выигрывает и за сколько ходов"
            ),
        );
        self.listing.code(format!("    for m in range({end}):"));
        self.listing.said(text!(
            "        if wins({p}, m): return {first} if m % 2 == 1 else {second}, (m + 1) // 2",
            "        if wins({p}, m): return {first} if m % 2 == 1 else {second}, (m + 1) // 2",
            first,
            second
        ));
        self.listing
            .said(text!("    return [\"draw\"]", "    return [\"ничья\"]"));
    }

    fn questions(&mut self, part: &Part) {
        let first = &part.questions[0];
        let task = &first.task;
        let start = self.game.start(Python(&["s", "k"]).list(&task.starts));
        let follows_a_question = self.listing.ends_with_a_print();
        if !follows_a_question || matches!(first.key, Key::Values(_)) {
            self.listing.gap();
        }
        match first.key {
            Key::Unknown => {
                let why = text!(
                    "{title}: not understood",
                    "{title}: вопрос не понят",
                    title = first.title
                );
                return self.listing.commented("print(\"?\")", why);
            }
            Key::Length(_) => {
                return self
                    .listing
                    .commented(format!("print(*winner({start}))"), first.title.clone());
            }
            Key::Values(_) => {}
        }
        let each = self.starts(task, &start, part);
        let p = if each == "s" { "s" } else { "p" };
        if self.needs.longest_game > Some(DEEP_PLIES) && self.needs.horizon.is_none() {
            let order = if self.needs.is_shorter_at_the_end {
                "reversed(starts)"
            } else {
                "starts"
            };
            let why = text!(
                "short games first, to keep the recursion shallow",
                "сначала короткие партии: так рекурсия мельче"
            );
            self.listing
                .commented(format!("for {each} in {order}: is_won({p})"), why);
        }
        for question in part.questions {
            let test = self.test(&question.ask().classes, p);
            self.listing
                .code(format!("found = [s for {each} in starts if {test}]"));
            let pick = question
                .narrator()
                .pick(question.ask().pick, question.values());
            let about = text!(
                "{title}: {pick}",
                "{title}: {pick}",
                title = question.title,
                pick
            );
            self.listing
                .commented(format!("print({})", picked(question)), about);
        }
    }

    /// Writes the list of starts, and returns what a loop over it names.
    fn starts(&mut self, task: &Task, start: &str, part: &Part) -> &'static str {
        let range = format!("range({}, {})", task.range.first, i128::from(part.last) + 1);
        let width = (part.last - task.range.first + 1) as usize;
        let mut going = String::new();
        if part.starts.len() < width.pow(task.unknowns()) {
            going = format!(
                " if not is_over({})",
                start
                    .strip_prefix('(')
                    .filter(|_| !self.game.is_a_number())
                    .map_or(start, |rest| &rest[..rest.len() - 1])
            );
        }
        let name = task.unknown_name().to_lowercase();
        let (starts, each) = match name.as_str() {
            "s" if start == "s" && going.is_empty() => (range, "s"),
            "s" if start == "s" => (format!("[s for s in {range}{going}]"), "s"),
            "k+s" => (
                format!("sorted((k + s, {start}) for k in {range} for s in {range}{going})"),
                "s, p",
            ),
            _ => (
                format!("[({name}, {start}) for {name} in {range}{going}]"),
                "s, p",
            ),
        };
        let code = format!("starts = {starts}");
        if task.range.last.is_some() {
            self.listing.code(code);
        } else {
            self.listing.commented(
                code,
                text!("far enough for this task", "для этой задачи хватает"),
            );
        }
        each
    }

    /// The test that a start `p` is in a set.
    fn test(&self, classes: &Classes, p: &str) -> String {
        let bracketed = |part: &Classes| match self.test(part, p) {
            test if test.contains(" or ") => format!("({test})"),
            test => test,
        };
        match (classes, self.horizon()) {
            (Classes::Not(inner), _) => format!("not ({})", self.test(inner, p)),
            (Classes::All(parts), _) => listed(parts.iter().map(bracketed), " and ", usize::MAX),
            (Classes::Any(parts), _) => listed(parts.iter().map(bracketed), " or ", usize::MAX),
            (Classes::One(Class::Blunder), _) => format!("bad_move({p})"),
            (Classes::One(Class::Lasts(plies @ (0 | 1))), _) => format!("wins({p}, {plies})"),
            (Classes::One(Class::Lasts(2)), _) if self.game.is_never_stuck() => {
                format!("wins({p}, 2)")
            }
            (Classes::One(Class::Lasts(plies)), _) => {
                format!("wins({p}, {plies}) and not wins({p}, {})", plies - 2)
            }
            (Classes::One(Class::Won), Some(plies)) => format!("wins({p}, {plies})"),
            (Classes::One(Class::Lost), Some(plies)) => format!("wins({p}, {})", plies - 1),
            (Classes::One(Class::Won), None) => format!("is_won({p})"),
            (Classes::One(Class::Lost), None) => format!("not is_won({p})"),
        }
    }
}

/// The arguments of `print` that show what a question wants of the list `found`.
fn picked(question: &Question) -> String {
    let order = if question.is_descending { "[::-1]" } else { "" };
    match question.ask().pick {
        Pick::All => format!("*found{order}"),
        Pick::Least(count) => format!("*found[:{count}]{order}"),
        Pick::Greatest(count) => format!("*found[-{count}:]{order}"),
        Pick::Extremes if question.is_descending => "*found[-1:], *found[:1]".to_owned(),
        Pick::Extremes => "*found[:1], *found[-1:]".to_owned(),
        Pick::Count => "len(found)".to_owned(),
        Pick::Sum => "sum(found) if found else \"\"".to_owned(),
        Pick::Product => "prod(found) if found else \"\"".to_owned(),
        Pick::Spread => "found[-1] - found[0] if found else \"\"".to_owned(),
    }
}
