//! Who wins a sum of positions, and with which moves.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Playable, Position};
use crate::ground::{Player, Refusal, RefusalKind};
use crate::impartial::heaps::SHOWN;

/// A position with more moves than this is explained without its options.
const MAX_OPTIONS: usize = 100_000;

/// A winning move, as it is reported.
#[derive(Debug, PartialEq, Serialize)]
pub struct Winning {
    /// The position's number, from 1.
    pub heap: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub take: Option<i64>,
    pub leaves: Vec<Position>,
}

/// Who wins a sum of positions, and how.
#[derive(Serialize)]
pub struct Sum {
    pub heaps: Vec<Position>,
    /// The value of each position, if values are known and say anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<u128>>,
    /// The XOR of the values.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grundy: Option<u128>,
    pub winner: Player,
    pub moves: Vec<Winning>,
    /// Whether there are more winning moves than were asked for, or moves that were not tried.
    pub more_moves: bool,
    #[serde(skip)]
    pub is_misere: bool,
    /// Whether the answer rests on a guessed formula.
    #[serde(skip)]
    pub is_conjectured: bool,
    #[serde(skip)]
    pub derivations: Vec<Derivation>,
}

/// How a position's value follows from its options.
pub struct Derivation {
    pub position: Position,
    pub value: u128,
    /// The values of the options; `None` if they are too many.
    pub options: Option<BTreeSet<u128>>,
    /// The first few options, with their values.
    pub examples: Vec<(Vec<Position>, u128)>,
}

/// Says whether the move from the position with this index to this result wins.
type Judge<'a> = dyn FnMut(usize, &[i64]) -> Result<bool, Refusal> + 'a;

/// The XOR of the values of a result's positions.
fn total(result: &[i64], width: usize, value: &dyn Fn(&[i64]) -> u128) -> u128 {
    result
        .chunks_exact(width)
        .fold(0, |total, part| total ^ value(part))
}

/// A result with its positions in order, since their order makes no other move.
fn sorted(result: &[i64], width: usize) -> Vec<i64> {
    let mut parts: Vec<_> = result.chunks_exact(width).collect();
    parts.sort_unstable();
    parts.concat()
}

/// The positions of a result, as they are reported.
fn named(game: &dyn Playable, result: &[i64]) -> Vec<Position> {
    result
        .chunks_exact(game.width())
        .map(|it| game.named(it))
        .collect()
}

impl Derivation {
    pub fn of(
        game: &mut dyn Playable,
        position: &[i64],
        value: &dyn Fn(&[i64]) -> u128,
    ) -> Result<Derivation, Refusal> {
        let width = game.width();
        let mut options = BTreeSet::new();
        let mut examples: Vec<(Vec<i64>, u128)> = Vec::new();
        let mut count = 0;
        game.each_move(position, &mut |result| {
            let total = total(result, width, value);
            options.insert(total);
            if examples.len() <= SHOWN {
                let example = (sorted(result, width), total);
                if !examples.contains(&example) {
                    examples.push(example);
                }
            }
            count += 1;
            Ok(count <= MAX_OPTIONS)
        })?;
        Ok(Derivation {
            position: game.named(position),
            value: value(position),
            options: (count <= MAX_OPTIONS).then_some(options),
            examples: examples
                .iter()
                .map(|(result, total)| (named(game, result), *total))
                .collect(),
        })
    }
}

impl Sum {
    /// The sum with its winner, and no moves yet.
    pub fn new(game: &dyn Playable, positions: &[Vec<i64>], is_won: bool) -> Sum {
        Sum {
            heaps: positions.iter().map(|it| game.named(it)).collect(),
            values: None,
            grundy: None,
            winner: Player::first_if(is_won),
            moves: Vec::new(),
            more_moves: false,
            is_misere: false,
            is_conjectured: false,
            derivations: Vec::new(),
        }
    }

    /// Solves a sum in normal play. `value` must know the positions and their options.
    pub fn by_values(
        game: &mut dyn Playable,
        positions: &[Vec<i64>],
        limit: usize,
        value: &dyn Fn(&[i64]) -> u128,
    ) -> Result<Sum, Refusal> {
        let width = game.width();
        let values: Vec<_> = positions.iter().map(|it| value(it)).collect();
        let grundy = total(&positions.concat(), width, value);
        let mut sum = Sum::new(game, positions, grundy != 0);
        sum.find_moves(game, positions, limit, &mut |index, result| {
            Ok(total(result, width, value) == values[index] ^ grundy)
        })?;
        for (index, position) in positions.iter().enumerate().take(SHOWN) {
            if !positions[..index].contains(position) {
                sum.derivations.push(Derivation::of(game, position, value)?);
            }
        }
        Ok(Sum {
            values: Some(values),
            grundy: Some(grundy),
            ..sum
        })
    }

    /// Solves a sum in which the last move loses. `is_won` takes the numbers of a whole sum.
    pub fn in_misere_play(
        game: &mut dyn Playable,
        positions: &[Vec<i64>],
        limit: usize,
        mut is_won: impl FnMut(&[i64]) -> Result<bool, Refusal>,
    ) -> Result<Sum, Refusal> {
        let mut sum = Sum::new(game, positions, is_won(&positions.concat())?);
        sum.find_moves(game, positions, limit, &mut |index, result| {
            Ok(!is_won(&Sum::after(positions, index, result))?)
        })?;
        Ok(Sum {
            is_misere: true,
            ..sum
        })
    }

    /// The numbers of a whole sum, once a move has turned one of its positions into `result`.
    pub fn after(positions: &[Vec<i64>], index: usize, result: &[i64]) -> Vec<i64> {
        [
            &positions[..index].concat(),
            result,
            &positions[index + 1..].concat(),
        ]
        .concat()
    }

    /// Lists up to `limit` winning moves, each once. A conjectured sum may have more moves than
    /// anyone can try, and so it keeps those that were found before the budget ran out.
    pub fn find_moves(
        &mut self,
        game: &mut dyn Playable,
        positions: &[Vec<i64>],
        limit: usize,
        is_winning: &mut Judge,
    ) -> Result<(), Refusal> {
        let width = game.width();
        for (index, position) in positions.iter().enumerate() {
            if self.winner == Player::Second || self.moves.len() > limit {
                break;
            }
            let room = limit + 1 - self.moves.len();
            let mut results = BTreeSet::new();
            let scanned = game.each_move(position, &mut |result| {
                if is_winning(index, result)? {
                    results.insert(sorted(result, width));
                }
                Ok(results.len() < room)
            });
            match scanned {
                Err(refusal) if self.is_conjectured && refusal.kind() != RefusalKind::Cancelled => {
                    self.more_moves = true;
                }
                other => other?,
            }
            self.moves.extend(results.iter().map(|result| Winning {
                heap: index + 1,
                take: game.stones_taken(position, result),
                leaves: named(game, result),
            }));
        }
        self.more_moves |= self.moves.len() > limit;
        self.moves.truncate(limit);
        Ok(())
    }
}
