//! One position solved in full, and its winner's strategy as a tree.

use rustc_hash::FxHashSet;

use super::graph::{Graph, MOVES_TRIED, Need};
use super::search::{General, Search};
use crate::ground::{Refusal, Work};
use crate::stones::rules::{Fault, Fuel, Outcome, Position, Rules, Step};

/// A tree shows this many of the loser's replies at a position, and about this many in all.
const REPLIES_SHOWN: usize = 12;
const BRANCHES_SHOWN: usize = 48;
const ROUNDS_SHOWN: u32 = 6;
/// No more moves than this are listed from one position.
const MAX_LISTED: u64 = 1_000_000;

/// Best play from one start.
pub struct Strategy<'a> {
    rules: &'a Rules,
    graph: Graph<'a>,
    pub start: Position,
    /// In plies; `None` for a draw.
    pub length: Option<u32>,
    search: General<'a>,
}

/// A move of the loser's and the winner's answer. At the root of a won game there is only the
/// second.
pub struct Branch {
    pub attempt: Option<Step>,
    pub answer: Option<Step>,
    pub branches: Vec<Branch>,
    /// How many of the loser's next moves the tree leaves out.
    pub hidden: usize,
    /// How many more moves the winner needs after these.
    pub moves_left: u32,
    /// Whether the position that they reach is unfolded elsewhere in the tree.
    pub is_repeat: bool,
}

impl<'a> Strategy<'a> {
    pub fn solve(
        rules: &'a Rules,
        start: Position,
        budget: u64,
        work: &Work,
    ) -> Result<Strategy<'a>, Refusal> {
        let (graph, _) = Graph::solve(rules, [start].into_iter(), Need::Length, budget, work)?;
        let search = General {
            rules,
            fuel: Fuel::new(budget * MOVES_TRIED),
        };
        Ok(Strategy {
            rules,
            start,
            length: graph.length(&start),
            graph,
            search,
        })
    }

    /// The moves that win fastest.
    pub fn best(&self) -> Result<Vec<Step>, Fault> {
        let Some(plies) = self.length.filter(|plies| plies % 2 == 1) else {
            return Ok(Vec::new());
        };
        let mut best = Vec::new();
        for step in self.rules.moves(&self.start, &Fuel::new(MAX_LISTED))? {
            best.extend(self.wins_in(&step, plies)?.then_some(step));
        }
        Ok(best)
    }

    /// The moves that put off a loss longest.
    pub fn stubborn(&self) -> Result<Vec<Step>, Fault> {
        let mut steps = self.rules.moves(&self.start, &Fuel::new(MAX_LISTED))?;
        if let Some(plies @ 1..) = self.length {
            steps.retain(|step| {
                step.outcome == Outcome::GoesOn && self.graph.length(&step.to) == Some(plies - 1)
            });
        }
        Ok(steps)
    }

    /// The moves that keep a drawn game drawn.
    pub fn drawing(&self) -> Result<Vec<Step>, Fault> {
        let mut steps = self.rules.moves(&self.start, &Fuel::new(MAX_LISTED))?;
        steps.retain(|step| {
            step.outcome == Outcome::GoesOn && self.graph.length(&step.to).is_none()
        });
        Ok(steps)
    }

    /// One game in which the winner hurries and the loser holds out longest; none for a draw.
    pub fn line(&self) -> Result<Vec<Step>, Fault> {
        let mut line: Vec<Step> = Vec::new();
        let Some(length) = self.length else {
            return Ok(line);
        };
        for plies in (0..=length).rev() {
            let from = match line.last() {
                Some(last) if last.outcome != Outcome::GoesOn => break,
                Some(last) => last.to,
                None => self.start,
            };
            self.rules.any_move(&from, &self.search.fuel, |step| {
                let is_best = match plies {
                    0 => true,
                    _ if plies % 2 == 1 => self.wins_in(step, plies)?,
                    _ => {
                        step.outcome == Outcome::GoesOn
                            && self.graph.length(&step.to) == Some(plies - 1)
                    }
                };
                line.extend(is_best.then_some(*step));
                Ok(is_best)
            })?;
        }
        Ok(line)
    }

    fn wins_in(&self, step: &Step, plies: u32) -> Result<bool, Fault> {
        match step.outcome {
            // The graph does not follow the other moves of a position that is won at once.
            Outcome::GoesOn if plies == 1 => self.search.loses(&step.to, 0),
            Outcome::GoesOn => Ok(self.graph.length(&step.to) == Some(plies - 1)),
            ending => Ok(ending == Outcome::Wins),
        }
    }

    fn branch(&self, attempt: Option<Step>) -> Result<Branch, Fault> {
        let from = attempt.map_or(self.start, |step| step.to);
        let is_going = attempt.is_none_or(|step| step.outcome == Outcome::GoesOn);
        let plies = self.graph.length(&from).filter(|_| is_going).unwrap_or(0);
        let mut answer = None;
        if plies % 2 == 1 {
            self.rules.any_move(&from, &self.search.fuel, |step| {
                answer = Some(*step);
                self.wins_in(step, plies)
            })?;
        }
        Ok(Branch {
            attempt,
            answer,
            branches: vec![],
            hidden: 0,
            moves_left: plies / 2,
            is_repeat: false,
        })
    }

    /// The tree, unfolded round by round while it stays readable.
    pub fn tree(&self) -> Result<Branch, Fault> {
        let mut root = self.branch(None)?;
        let mut shown = 0;
        let mut seen = FxHashSet::default();
        let mut round = vec![&mut root];
        for _ in 0..ROUNDS_SHOWN {
            let mut next_round = Vec::new();
            for branch in round {
                let last = branch.answer.or(branch.attempt);
                if last.is_some_and(|step| step.outcome != Outcome::GoesOn) {
                    continue;
                }
                let position = last.map_or(self.start, |step| step.to);
                let attempts = self.rules.moves(&position, &Fuel::new(MAX_LISTED))?;
                let room = attempts.len().min(REPLIES_SHOWN);
                branch.is_repeat = room > 0 && seen.contains(&position);
                branch.hidden = attempts.len();
                if !branch.is_repeat && shown + room <= BRANCHES_SHOWN {
                    seen.insert(position);
                    shown += room;
                    branch.hidden -= room;
                    branch.branches = attempts[..room]
                        .iter()
                        .map(|&step| self.branch(Some(step)))
                        .collect::<Result<_, _>>()?;
                    next_round.extend(&mut branch.branches);
                }
            }
            round = next_round;
        }
        Ok(root)
    }
}

impl Branch {
    /// A blunder from `start`, and the move that punishes it.
    pub fn blunder(rules: &Rules, start: &Position) -> Result<Option<Branch>, Fault> {
        let fuel = Fuel::new(u64::MAX);
        let mut found = None;
        rules.any_move(start, &fuel, |&attempt| {
            Ok(attempt.outcome == Outcome::GoesOn
                && rules.any_move(&attempt.to, &fuel, |&answer| {
                    found =
                        (answer.outcome == Outcome::Wins).then_some((Some(attempt), Some(answer)));
                    Ok(found.is_some())
                })?)
        })?;
        Ok(found.map(|(attempt, answer)| Branch {
            attempt,
            answer,
            branches: vec![],
            hidden: 0,
            moves_left: 0,
            is_repeat: false,
        }))
    }
}
