//! Completes a position, or counts the ways to, by backtracking over ranks with a bit for each
//! line.

use std::sync::atomic::{AtomicU64, Ordering};

use rand::{RngExt, SeedableRng};

use super::{Move, Queens, attack, attacked};
use crate::games::Random;
use crate::games::abilities::{Counter, Solution, Solver};
use crate::games::effort::Effort;
use crate::ground::Refusal;
use crate::scene::Square;

/// A thread looks at the budget after this many positions.
const STRIDE: u64 = 1 << 16;
/// The threads share the ways to fill this many ranks.
const SHARED_RANKS: usize = 3;
/// Up to this size a count is over sooner than a forecast of it.
const QUICK_SIZE: usize = 12;
/// How many random descents a forecast takes.
const DESCENTS: u32 = 10_000;
/// A count is not begun if its forecast is this many times the budget.
const HOPELESS: f64 = 2.0;

/// The files of the next rank that queens on earlier ranks attack: straight, and along each
/// diagonal.
#[derive(Clone, Copy, Default)]
struct Attacks([u32; 3]);

impl Attacks {
    /// The attacks on the rank after this one, once this one has a queen on the file with this bit.
    fn with(self, queen: u32) -> Attacks {
        let [files, rising, falling] = self.0.map(|lines| lines | queen);
        Attacks([files, rising << 1, falling >> 1])
    }

    /// The safe files among `open`, each as a bit.
    fn safe(self, open: u32) -> impl Iterator<Item = u32> {
        bits(open & !(self.0[0] | self.0[1] | self.0[2]))
    }
}

/// Each bit of a set, from the lowest.
fn bits(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

impl Queens {
    /// How many times to count the solutions of an empty board that start with this queen. A mirror
    /// pairs those that start on the left with those on the right.
    fn mirror_weight(&self, queen: u32) -> u64 {
        let file = queen.trailing_zeros() as usize;
        let mirrored = self.size - 1 - file;
        if file < mirrored {
            2
        } else if file == mirrored {
            1
        } else {
            0
        }
    }

    /// For each rank, the files that none of the queens attacks.
    fn open_files(&self, queens: &[Square]) -> Vec<u32> {
        let is_open = |square: &Square| !queens.iter().any(|&queen| attack(queen, *square));
        let rank = |rank| {
            (0..self.size)
                .map(|file| Square::new(file, rank))
                .filter(is_open)
                .map(|square| 1 << square.file)
                .sum()
        };
        (0..self.size).map(rank).collect()
    }
}

impl Solver for Queens {
    fn solve(&self, queens: &Vec<Square>, effort: &Effort) -> Result<Solution<Move>, Refusal> {
        if let Some(queen) = attacked(queens).first() {
            return Ok(Solution::Impossible(text!(
                "the queen on {queen} is attacked; move it first.",
                "ферзь на {queen} под боем; сначала переставьте его."
            )));
        }
        let open = self.open_files(queens).into_iter().enumerate();
        let empty_ranks: Vec<_> = open
            .filter(|&(rank, _)| queens.iter().all(|queen| queen.rank != rank))
            .collect();
        let Some(mut added) = complete(&empty_ranks, effort, &mut 0)? else {
            return Ok(Solution::Impossible(if queens.is_empty() {
                text!(
                    "on a board of this size, two queens always attack each other.",
                    "на доске такого размера какие-то два ферзя всегда бьют друг друга."
                )
            } else {
                text!(
                    "these queens leave no safe places for the rest.",
                    "при такой расстановке остальным ферзям не хватает места."
                )
            }));
        };
        added.sort();
        Ok(Solution::Shortest(
            added
                .into_iter()
                .map(|to| Move { from: None, to })
                .collect(),
        ))
    }
}

/// The queens that fill these ranks, each given with its open files; `None` if none do. The rank
/// with the fewest open files is filled first, which meets dead ends early.
fn complete(
    ranks: &[(usize, u32)],
    effort: &Effort,
    visited: &mut u64,
) -> Result<Option<Vec<Square>>, Refusal> {
    let Some(&(rank, open)) = ranks.iter().min_by_key(|(_, open)| open.count_ones()) else {
        return Ok(Some(Vec::new()));
    };
    *visited += 1;
    if visited.is_multiple_of(STRIDE) {
        effort.allows(*visited)?;
    }
    for queen in bits(open) {
        let narrowed = |&(other, open): &(usize, u32)| {
            let distance = other.abs_diff(rank);
            let attacked = queen | (queen << distance) | (queen >> distance);
            (other, open & !attacked)
        };
        let rest: Vec<_> = ranks
            .iter()
            .filter(|other| other.0 != rank)
            .map(narrowed)
            .collect();
        if let Some(mut queens) = complete(&rest, effort, visited)? {
            queens.push(Square::new(queen.trailing_zeros() as usize, rank));
            return Ok(Some(queens));
        }
    }
    Ok(None)
}

impl Counter for Queens {
    fn count(&self, queens: &Vec<Square>, effort: &Effort) -> Result<u64, Refusal> {
        let open = self.open_files(queens);
        let (shared, rest) = open.split_at(SHARED_RANKS.min(self.size - 1));
        let mut starts = vec![(Attacks::default(), 1)];
        for (rank, &open) in shared.iter().enumerate() {
            let is_mirrored = rank == 0 && queens.is_empty();
            let mut longer = Vec::new();
            for (attacks, times) in starts {
                for queen in attacks.safe(open) {
                    let times = if is_mirrored {
                        self.mirror_weight(queen)
                    } else {
                        times
                    };
                    if times > 0 {
                        longer.push((attacks.with(queen), times));
                    }
                }
            }
            starts = longer;
        }
        if self.size > QUICK_SIZE && forecast(&starts, rest) > HOPELESS * effort.budget as f64 {
            return Err(effort.spent());
        }
        let visited = AtomicU64::new(0);
        let counts = effort.work.map(
            starts.len(),
            || Walker {
                effort,
                visited: &visited,
                unreported: 0,
                is_spent: false,
            },
            |walker, index| {
                let (attacks, times) = starts[index];
                let count = times * walker.count(attacks, rest);
                if walker.is_spent {
                    Err(effort.spent())
                } else {
                    Ok(count)
                }
            },
        );
        counts.into_iter().sum()
    }
}

/// About how many positions a count from these starts visits, by Knuth's method: a random descent
/// stands for as many positions as the choices along it multiply to.
fn forecast(starts: &[(Attacks, u64)], ranks: &[u32]) -> f64 {
    let mut random = Random::seed_from_u64(0);
    let mut total = 0.0;
    for _ in (0..DESCENTS).filter(|_| !starts.is_empty()) {
        let (mut attacks, _) = starts[random.random_range(0..starts.len())];
        let mut positions = starts.len() as f64;
        for &open in ranks {
            let safe: Vec<_> = attacks.safe(open).collect();
            if safe.is_empty() {
                break;
            }
            positions *= safe.len() as f64;
            total += positions;
            attacks = attacks.with(safe[random.random_range(0..safe.len())]);
        }
    }
    total / f64::from(DESCENTS)
}

/// One thread's part of a count.
struct Walker<'a> {
    effort: &'a Effort,
    visited: &'a AtomicU64,
    unreported: u64,
    is_spent: bool,
}

impl Walker<'_> {
    fn count(&mut self, attacks: Attacks, ranks: &[u32]) -> u64 {
        self.unreported += 1;
        if self.unreported == STRIDE {
            self.unreported = 0;
            let visited = self.visited.fetch_add(STRIDE, Ordering::Relaxed);
            self.is_spent |= self.effort.allows(visited).is_err();
        }
        if self.is_spent {
            return 0;
        }
        match *ranks {
            [] => 1,
            [open, ref rest @ ..] => attacks
                .safe(open)
                .map(|queen| self.count(attacks.with(queen), rest))
                .sum(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::games::tests::effort;
    use crate::games::{Game, Random};

    /// OEIS A000170.
    #[test]
    fn counts_match_the_published_ones() {
        let counts: Vec<_> = (1..=11)
            .map(|size| Queens { size }.count(&vec![], &effort(1, 0)).unwrap())
            .collect();
        assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680]);
    }

    fn all_solutions(size: usize, placed: Vec<Square>) -> Vec<Vec<Square>> {
        if placed.len() == size {
            return vec![placed];
        }
        let longer =
            (0..size).map(|rank| [&placed[..], &[Square::new(placed.len(), rank)]].concat());
        longer
            .filter(|queens| attacked(queens).is_empty())
            .flat_map(|queens| all_solutions(size, queens))
            .collect()
    }

    #[test]
    fn completions_agree_with_a_plain_list_of_solutions() {
        let game = Queens { size: 7 };
        let solutions = all_solutions(7, vec![]);
        let mut random = Random::seed_from_u64(1);
        for round in 0..300 {
            let mut queens: Vec<_> = (0..round % 4)
                .map(|_| Square::new(random.random_range(0..7), random.random_range(0..7)))
                .collect();
            queens.sort();
            queens.dedup();
            let fitting: Vec<_> = solutions
                .iter()
                .filter(|all| queens.iter().all(|queen| all.contains(queen)))
                .collect();
            assert_eq!(
                game.count(&queens, &effort(1, 0)),
                Ok(fitting.len() as u64),
                "{queens:?}"
            );
            match game.solve(&queens, &effort(1, 0)).unwrap().moves() {
                Some(moves) => assert!(
                    fitting.contains(
                        &&moves
                            .iter()
                            .fold(queens, |queens, made| game.after(&queens, made))
                    )
                ),
                None => assert!(fitting.is_empty()),
            }
        }
    }

    #[test]
    fn a_forecast_is_near_the_number_of_positions() {
        fn positions(attacks: Attacks, ranks: &[u32]) -> u64 {
            ranks.split_first().map_or(0, |(&open, rest)| {
                attacks
                    .safe(open)
                    .map(|queen| 1 + positions(attacks.with(queen), rest))
                    .sum()
            })
        }
        for queens in [vec![], vec![Square::new(3, 7), Square::new(9, 2)]] {
            let open = Queens { size: 12 }.open_files(&queens);
            let ratio = forecast(&[(Attacks::default(), 1)], &open)
                / positions(Attacks::default(), &open) as f64;
            assert!((0.8..1.25).contains(&ratio), "{ratio}");
        }
    }

    #[test]
    fn every_size_is_solved_and_a_hopeless_count_is_refused() {
        let small = Effort {
            budget: 1_000_000,
            ..effort(1, 0)
        };
        assert!((4..=26).all(|size| {
            Queens { size }
                .solve(&vec![], &small)
                .unwrap()
                .moves()
                .is_some()
        }));
        assert_eq!(
            Queens { size: 26 }.count(&vec![], &small),
            Err(small.spent())
        );
    }
}
