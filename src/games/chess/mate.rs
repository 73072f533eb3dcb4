//! Forced mates: every defence is tried, so both "there is one" and "there is none" are proved.

use cozy_chess::{Board as Position, Move};
use rustc_hash::FxHashMap;

use super::{Chess, QUIET_PLIES, has_move, is_dead, native_moves, next, player, usual, words};
use crate::games::MOVES;
use crate::games::abilities::{Solution, Solver};
use crate::games::effort::Effort;
use crate::ground::{Refusal, parameter};

/// The table starts afresh at this size, about 150 MB.
const MOST_REMEMBERED: usize = 3 << 20;
/// The search looks at the budget after this many positions.
const STRIDE: u64 = 1 << 12;

impl Solver for Chess {
    fn solve(&self, position: &Position, effort: &Effort) -> Result<Solution<Move>, Refusal> {
        if let Some(line) = shortest(position, self.mate_depth, effort)? {
            return Ok(Solution::Shortest(line));
        }
        Ok(Solution::Impossible(text!(
            "{side} cannot force a mate within {depth}; {depth_name} looks further.",
            "{side} не дают форсированного мата за {depth}; дальше смотрит {depth_name}.",
            side = words::INFO.side(player(position.side_to_move())),
            depth = MOVES.count(self.mate_depth as u64),
            depth_name = parameter("depth")
        )))
    }
}

/// The quickest mate within `most` moves, against the most stubborn defence.
pub fn shortest(
    start: &Position,
    most: usize,
    effort: &Effort,
) -> Result<Option<Vec<Move>>, Refusal> {
    let mut prover = Prover {
        effort,
        visited: 0,
        known: FxHashMap::default(),
        refutations: vec![None; most + 1],
    };
    let mut position = start.clone();
    let mut line = Vec::new();
    let mut attack = prover.quickest(start, most)?;
    while let Some((moves, made)) = attack.take() {
        line.push(usual(&position, made));
        position = next(&position, made);
        let mut defence = None;
        for reply in native_moves(&position) {
            let answer = prover.quickest(&next(&position, reply), moves - 1)?;
            if answer.map(|(moves, _)| moves) > attack.map(|(moves, _)| moves) {
                attack = answer;
                defence = Some(reply);
            }
        }
        if let Some(reply) = defence {
            line.push(usual(&position, reply));
            position = next(&position, reply);
        }
    }
    Ok((!line.is_empty()).then_some(line))
}

/// Whether a position has a mate within so many moves.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    hash: u64,
    moves: u8,
    /// The count of quiet plies, if the fifty-move rule may cut in; otherwise 0.
    clock: u8,
}

struct Prover<'a> {
    effort: &'a Effort,
    visited: u64,
    /// The mating move, if there is one, of each question that has been settled.
    known: FxHashMap<Question, Option<Move>>,
    /// For each count of moves left, the defence that last worked. It is tried first.
    refutations: Vec<Option<Move>>,
}

impl Prover<'_> {
    /// The length of the quickest mate within `most` moves, and its first move.
    fn quickest(
        &mut self,
        position: &Position,
        most: usize,
    ) -> Result<Option<(usize, Move)>, Refusal> {
        for moves in 1..=most {
            if let Some(made) = self.attack(position, moves)? {
                return Ok(Some((moves, made)));
            }
        }
        Ok(None)
    }

    /// A move that mates within so many moves, if there is one.
    fn attack(&mut self, position: &Position, moves: usize) -> Result<Option<Move>, Refusal> {
        let clock = position.halfmove_clock();
        if clock >= QUIET_PLIES || is_dead(position) {
            return Ok(None);
        }
        let is_clock_near = usize::from(clock) + 2 * moves > QUIET_PLIES.into();
        let key = Question {
            hash: position.hash(),
            moves: moves as u8,
            clock: if is_clock_near { clock } else { 0 },
        };
        if moves > 1
            && let Some(&known) = self.known.get(&key)
        {
            return Ok(known);
        }
        let mut tries: Vec<_> = native_moves(position)
            .into_iter()
            .map(|made| (made, next(position, made)))
            .collect();
        let before = self.visited;
        self.visited += tries.len() as u64;
        if before / STRIDE != self.visited / STRIDE {
            self.effort.allows(self.visited)?;
        }
        if moves == 1 {
            return Ok(tries
                .iter()
                .find(|(_, after)| is_mate(after))
                .map(|&(made, _)| made));
        }
        // Checks are tried first.
        tries.sort_by_key(|(_, after)| after.checkers().is_empty());
        let mut found = None;
        for (made, after) in tries {
            if !self.holds_out(&after, moves - 1)? {
                found = Some(made);
                break;
            }
        }
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, found);
        Ok(found)
    }

    /// Whether the defender, who is to move, escapes a mate within so many more moves.
    fn holds_out(&mut self, position: &Position, moves: usize) -> Result<bool, Refusal> {
        if position.halfmove_clock() >= QUIET_PLIES || !has_move(position) {
            return Ok(!is_mate(position));
        }
        let likely = self.refutations[moves].filter(|&reply| position.is_legal(reply));
        let others = std::iter::once_with(|| native_moves(position))
            .flatten()
            .filter(|&reply| Some(reply) != likely);
        for reply in likely.into_iter().chain(others) {
            if self.attack(&next(position, reply), moves)?.is_none() {
                self.refutations[moves] = Some(reply);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn is_mate(position: &Position) -> bool {
    !position.checkers().is_empty() && !has_move(position)
}
