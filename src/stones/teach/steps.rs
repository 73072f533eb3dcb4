//! Finds the few moves and inequalities from which each class follows.
//!
//! A win needs some move, so its rows add up to the class. A loss needs every move, so its rows cut
//! the class out of the starts that are left. Moves that change neither are not shown.

use super::lines::{Line, Starts, Truths, both, cover, opposite};
use crate::ground::{Refusal, Text};
use crate::stones::question::Class;
use crate::stones::rules::{Condition, Number, Outcome, Relation};
use crate::stones::task::S;

/// An account that needs more than these is not short, and is left out.
const MAX_ROWS: usize = 6;
const MAX_FACTS: usize = 3;
const MAX_ALTERNATIVES: usize = 2;
/// A row whose formulas take more characters than this is clearer without them.
const MAX_FORMULA: usize = 52;

/// What one move, or a move and its reply, has to do with a class.
pub struct Row {
    /// The first move, and then the reply if the row is about one.
    pub lines: Vec<Line>,
    pub facts: Vec<Fact>,
    /// Where the facts all hold. With no facts: the starts, of those left, where the move works.
    pub values: Vec<i64>,
    /// Whether the move cannot be made from some of the starts that are left.
    pub is_partial: bool,
}

/// A formula, and the further move that it is about.
#[derive(Clone)]
pub struct Fact {
    pub after: Option<Text>,
    pub formula: Condition,
}

/// The rows of one class.
pub struct Rows {
    pub rows: Vec<Row>,
    /// Whether there are other moves, which change nothing.
    pub has_others: bool,
}

/// Works out the steps of a task.
pub struct Stepper<'a> {
    pub starts: Starts<'a>,
    first_moves: Vec<Line>,
}

fn plain(formula: Condition) -> Vec<Fact> {
    vec![Fact {
        after: None,
        formula,
    }]
}

impl<'a> Stepper<'a> {
    pub fn new(starts: Starts<'a>) -> Result<Stepper<'a>, Refusal> {
        Ok(Stepper {
            first_moves: starts.after(&starts.root)?,
            starts,
        })
    }

    /// `None` if the class has no short account.
    pub fn rows(&self, class: Class) -> Result<Option<Rows>, Refusal> {
        let rows = match class {
            Class::Blunder => self.blunders()?,
            Class::Lasts(plies @ 1..) => self.decided_in(plies)?,
            _ => None,
        };
        Ok(rows.filter(|it| it.rows.len() <= MAX_ROWS))
    }

    /// Whether a first move can leave the opponent with no move that does not lose at once.
    pub fn can_corner(&self) -> Result<bool, Refusal> {
        for line in &self.first_moves {
            if self.starts.lengths(line, 0)?.contains(&Some(0)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn row(&self, lines: Vec<Line>, mut facts: Vec<Fact>, truths: &[bool]) -> Row {
        let length = |fact: &Fact| {
            self.starts
                .board()
                .condition(&fact.formula)
                .en()
                .chars()
                .count()
        };
        if facts.iter().map(length).sum::<usize>() > MAX_FORMULA {
            facts.clear();
        }
        let formulas = facts.iter().map(|fact| fact.formula.clone()).collect();
        let values = if facts.is_empty() {
            self.starts.chosen(truths)
        } else {
            self.starts
                .chosen(&self.starts.solve(&Condition::All(formulas)))
        };
        Row {
            lines,
            facts,
            values,
            is_partial: false,
        }
    }

    fn blunders(&self) -> Result<Option<Rows>, Refusal> {
        let everywhere = vec![true; self.starts.values.len()];
        let mut pairs = Vec::new();
        for first in &self.first_moves {
            pairs.extend(
                self.starts
                    .after(first)?
                    .into_iter()
                    .map(|reply| (first, reply)),
            );
        }
        let sets: Vec<_> = pairs
            .iter()
            .map(|(_, reply)| reply.ends_in(Outcome::Wins))
            .collect();
        let members: Truths = (0..everywhere.len())
            .map(|at| sets.iter().any(|set| set[at]))
            .collect();
        let mut rows = Vec::new();
        for place in cover(&members, &sets).unwrap_or_default() {
            let (first, reply) = &pairs[place];
            let goes_on = self.starts.goes_on(first);
            let wins = self.starts.wins(reply, &first.ends_in(Outcome::GoesOn));
            let formulas = wins
                .into_iter()
                .flat_map(|wins| [wins.clone(), Condition::All(vec![goes_on.clone(), wins])]);
            let mut exact = formulas.filter(|it| self.starts.says(it, &sets[place], &everywhere));
            let facts = exact.next().map(plain).unwrap_or_default();
            rows.push(self.row(vec![(*first).clone(), reply.clone()], facts, &sets[place]));
        }
        rows.sort_by_key(|row| row.values.first().copied());
        Ok(Some(Rows {
            has_others: rows.len() < pairs.len(),
            rows,
        }))
    }

    fn decided_in(&self, plies: u32) -> Result<Option<Rows>, Refusal> {
        let is_a_win = plies % 2 == 1;
        let own = self.starts.lengths(&self.starts.root, plies)?;
        let left: Truths = own
            .iter()
            .map(|it| it.is_none_or(|length| length == plies))
            .collect();
        let members: Truths = own.iter().map(|it| *it == Some(plies)).collect();
        let is_the_aim =
            |length: &Option<u32>| length.is_some_and(|it| it < plies && it % 2 != plies % 2);
        let ending = if is_a_win {
            Outcome::Wins
        } else {
            Outcome::Loses
        };
        let mut works = Vec::new();
        let mut decisive = Vec::new();
        for line in &self.first_moves {
            let after = self.starts.lengths(line, plies - 1)?;
            let ends = line.ends_in(ending);
            let truths: Truths = (0..left.len())
                .map(|at| left[at] && (ends[at] || is_the_aim(&after[at])))
                .collect();
            let escapes =
                (0..left.len()).map(|at| left[at] && line.steps[at].is_some() && !truths[at]);
            decisive.push(if is_a_win {
                truths.clone()
            } else {
                escapes.collect()
            });
            works.push(truths);
        }
        let wanted = if is_a_win {
            members
        } else {
            both(&left, &opposite(&members))
        };
        let Some(mut places) = cover(&wanted, &decisive) else {
            return Ok(None);
        };
        places.sort_unstable();
        let aims = self
            .starts
            .chosen(&own.iter().map(is_the_aim).collect::<Truths>());
        let mut rows = Vec::new();
        for place in places {
            let line = &self.first_moves[place];
            let is_legal: Truths = line.steps.iter().map(Option::is_some).collect();
            let is_partial = !is_a_win && both(&left, &opposite(&is_legal)).contains(&true);
            let matter = if is_partial {
                both(&left, &is_legal)
            } else {
                left.clone()
            };
            let facts = self.facts(line, plies, &aims, &works[place], &matter)?;
            let row = self.row(vec![line.clone()], facts.unwrap_or_default(), &works[place]);
            rows.push(Row { is_partial, ..row });
        }
        Ok(Some(Rows {
            has_others: rows.len() < self.first_moves.len(),
            rows,
        }))
    }

    /// Formulas that together hold just where a first move works, among the starts that matter.
    fn facts(
        &self,
        line: &Line,
        plies: u32,
        aims: &[i64],
        works: &[bool],
        matter: &[bool],
    ) -> Result<Option<Vec<Fact>>, Refusal> {
        let is_exact = |formula: &Condition| self.starts.says(formula, works, matter);
        if plies == 1 {
            return Ok(self.starts.wins(line, matter).filter(is_exact).map(plain));
        }
        if let Some(formula) = self.lands_on(line, aims, works).filter(is_exact) {
            return Ok(Some(plain(formula)));
        }
        Ok(match plies {
            2 => self
                .can_be_finished(line, matter)?
                .filter(is_exact)
                .map(plain),
            3 => self.is_lost_in_one(line, works, matter)?,
            _ => None,
        })
    }

    /// Where a position is just the number S, a move works if it lands on one of the `aims`.
    fn lands_on(&self, line: &Line, aims: &[i64], works: &[bool]) -> Option<Condition> {
        let rules = &self.starts.task.rules;
        if self.starts.root.heaps != [S] || rules.pass || rules.no_repeat.is_some() {
            return None;
        }
        let steps = line.steps.iter().zip(works).filter(|(_, works)| **works);
        let landings: Vec<i64> = steps
            .filter_map(|(step, _)| Some(step.as_ref()?.to.heaps[0]))
            .collect();
        let compared = |relation, bound| {
            Condition::Compare(line.heaps[0].clone(), relation, Number::Const(bound))
        };
        let mut alternatives = Vec::new();
        for run in aims.chunk_by(|a, b| a + 1 == *b) {
            let first = run[0];
            let last = run[run.len() - 1];
            if landings
                .iter()
                .any(|landing| (first..=last).contains(landing))
            {
                alternatives.push(if first == last {
                    compared(Relation::Equal, first)
                } else {
                    Condition::All(vec![
                        compared(Relation::AtLeast, first),
                        compared(Relation::AtMost, last),
                    ])
                });
            }
        }
        (1..=MAX_ALTERNATIVES)
            .contains(&alternatives.len())
            .then(|| Condition::any(alternatives))
    }

    /// The formula that says where some move wins at the end of a line.
    fn can_be_finished(&self, line: &Line, matter: &[bool]) -> Result<Option<Condition>, Refusal> {
        let matter = both(matter, &line.ends_in(Outcome::GoesOn));
        let replies = self.starts.after(line)?;
        let sets: Vec<_> = replies
            .iter()
            .map(|reply| both(&reply.ends_in(Outcome::Wins), &matter))
            .collect();
        let wanted: Truths = (0..matter.len())
            .map(|at| sets.iter().any(|set| set[at]))
            .collect();
        let mut places = cover(&wanted, &sets).unwrap_or_default();
        if places.is_empty() {
            // No start that matters is finished, so the reply that comes nearest shows why.
            let reach = |place: &usize| {
                replies[*place]
                    .ends_in(Outcome::Wins)
                    .iter()
                    .filter(|it| **it)
                    .count()
            };
            places.extend((0..replies.len()).max_by_key(reach));
        }
        if !(1..=MAX_ALTERNATIVES).contains(&places.len()) {
            return Ok(None);
        }
        let formulas = places
            .iter()
            .map(|&place| self.starts.wins(&replies[place], &matter));
        Ok(formulas.collect::<Option<_>>().map(Condition::any))
    }

    /// After the line no move wins, and every move lets the opponent win. Of these bounds, it
    /// returns the tight ones.
    fn is_lost_in_one(
        &self,
        line: &Line,
        works: &[bool],
        matter: &[bool],
    ) -> Result<Option<Vec<Fact>>, Refusal> {
        let going = both(matter, &line.ends_in(Outcome::GoesOn));
        let mut facts = Vec::new();
        let replies = self.starts.after(line)?;
        for reply in &replies {
            let wins = self.starts.wins(reply, &going);
            facts.extend(wins.into_iter().flat_map(|wins| plain(wins.negated())));
        }
        for reply in &replies {
            if let Some(formula) = self.can_be_finished(reply, &going)? {
                facts.push(Fact {
                    after: Some(reply.label.clone()),
                    formula,
                });
            }
        }
        let fails = |fact: &Fact| opposite(&self.starts.solve(&fact.formula));
        facts.retain(|fact| !both(&fails(fact), works).contains(&true));
        let sets: Vec<_> = facts.iter().map(fails).collect();
        let Some(mut places) = cover(&both(matter, &opposite(works)), &sets) else {
            return Ok(None);
        };
        // A loss is first of all no win, so that bound is shown even where it rules out no start
        // that is left.
        if places.iter().all(|&place| facts[place].after.is_some()) {
            let reach = |place: &usize| sets[*place].iter().filter(|it| **it).count();
            places.extend(
                (0..facts.len())
                    .filter(|&place| facts[place].after.is_none())
                    .max_by_key(reach),
            );
        }
        places.sort_unstable();
        let shown = places.iter().map(|&place| facts[place].clone());
        Ok((places.len() <= MAX_FACTS).then(|| shown.collect()))
    }
}
