//! The tests that the judge makes for this problem, and how it checks an output.

use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::{Answer, CAVES, COORDINATE, Doom, Level, TRIPS};
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial};

/// A thousandth, and a hair for the binary form of a time that is exactly that far off.
const TOLERANCE: f64 = 1e-3 + 1e-7;

/// Each in a square of its own, so that none touch.
fn caves(dice: &mut Dice, count: i64, reach: i64) -> Vec<[i64; 4]> {
    let across = count.isqrt() + 1;
    let side = (2 * reach / across).max(3);
    let mut squares: Vec<_> = (0..across * across).collect();
    squares.shuffle(&mut dice.random);
    let cave = |&square: &i64| {
        let [[left, right], [bottom, top]] = [square % across, square / across].map(|place| {
            let start = place * side - reach;
            let near = dice.within(0..=side - 2);
            [start + near, start + dice.within(near + 1..=side - 1)]
        });
        [left, bottom, right, top]
    };
    squares[..count as usize].iter().map(cave).collect()
}

fn pairs(dice: &mut Dice, count: i64, caves: i64) -> Vec<[i64; 2]> {
    dice.many(count, |dice| [(); 2].map(|()| dice.within(1..=caves)))
}

fn level(caves: &[[i64; 4]], teleports: &[[i64; 2]], trips: &[[i64; 2]]) -> Value {
    json!({ "caves": caves, "teleports": teleports, "trips": trips })
}

/// The largest level, laid out so that every search is long, even one that stops at its target.
///
/// Trips go from a cluster of caves on the left to one on the right, through any cave of a line
/// between them. Each cave of that line is further from the start than the one before, but nearer
/// to the straight way, so taking it improves the time of every cave on the right once more. The
/// caves are numbered at random, so that a search without a heap cannot guess its branches either.
fn slowest_to_search(dice: &mut Dice) -> Value {
    const STARTS: i64 = 10;
    const MIDDLE: i64 = 120;
    let count = *CAVES.contest.end();
    let cave = |x: i64, y: i64| [x, y, x + 1, y + 1];
    let cluster =
        |x: i64, size: i64| (0..size).map(move |place| cave(x + place / 11 * 3, place % 11 * 3));
    let line = (0..MIDDLE).map(|place| cave(10_000 * place - 600_000, 600_000 - 4_000 * place));
    let in_order = cluster(-999_000, STARTS)
        .chain(line)
        .chain(cluster(999_000, count - STARTS - MIDDLE));
    let mut numbers: Vec<i64> = (1..=count).collect();
    numbers.shuffle(&mut dice.random);
    let mut caves = vec![[0; 4]; numbers.len()];
    for (number, cave) in numbers.iter().zip(in_order) {
        caves[*number as usize - 1] = cave;
    }
    let (starts, rest) = numbers.split_at(STARTS as usize);
    let (middle, targets) = rest.split_at(MIDDLE as usize);
    // Each pair of a cave from one list and a cave from the other, over and over.
    let repeated = |from: &[i64], to: &[i64], count: i64| -> Vec<[i64; 2]> {
        let all = to
            .iter()
            .flat_map(|&to| from.iter().map(move |&from| [from, to]));
        all.cycle().take(count as usize).collect()
    };
    level(
        &caves,
        &repeated(&[starts, targets].concat(), middle, count * count),
        &repeated(starts, targets, *TRIPS.contest.end()),
    )
}

impl Judged for Doom {
    const TERMS: Terms = Terms {
        seconds: 2.0,
        points: 40,
    };

    fn random(dice: &mut Dice) -> Value {
        let count = dice.size(CAVES.contest);
        let reach = dice.size(5..=*COORDINATE.contest.end());
        let teleports = dice.size(count / 2..=count * count);
        let trips = dice.size(1..=*TRIPS.contest.end());
        level(
            &caves(dice, count, reach),
            &pairs(dice, teleports, count),
            &pairs(dice, trips, count),
        )
    }

    fn traps(dice: &mut Dice) -> Vec<Trial> {
        let four = [[0, 0, 1, 1], [-9, -8, -4, -6], [4, 0, 7, 3], [2, 40, 3, 42]];
        let far = [
            [-1_000_000, -1_000_000, -999_999, -999_999],
            [999_998, 999_999, 1_000_000, 1_000_000],
        ];
        let detour = [
            [0, 0, 2, 2],
            [10, 0, 12, 2],
            [20, 0, 22, 2],
            [30, 0, 32, 2],
            [15, 90, 17, 92],
        ];
        let many = caves(dice, 250, 1_000_000);
        let trips = pairs(dice, 10_000, 250);
        let chain: Vec<_> = (1..250).rev().map(|cave| [cave + 1, cave]).collect();

        vec![
            (
                text!("a trip to the same cave", "путь в ту же пещеру"),
                level(&four[..1], &[], &[[1, 1]]),
            ),
            (
                text!("no teleports", "телепортов нет"),
                level(&four, &[], &[[1, 2], [3, 3]]),
            ),
            (
                text!("teleports go both ways", "телепорты двусторонние"),
                level(&four, &[[1, 3]], &[[3, 1], [1, 3], [4, 1]]),
            ),
            (
                text!("centres at halves", "центры с половинами"),
                level(&four, &[[1, 2], [2, 3], [3, 4]], &[[1, 2], [1, 4]]),
            ),
            (
                text!("repeated teleports", "повторные телепорты"),
                level(&four, &[[1, 2], [2, 1], [1, 2], [2, 2]], &[[1, 2], [2, 2]]),
            ),
            (
                text!("more jumps are quicker", "больше прыжков, но быстрее"),
                level(
                    &detour,
                    &[[1, 5], [5, 4], [1, 2], [2, 3], [3, 4]],
                    &[[1, 4]],
                ),
            ),
            (
                text!("squares past 32 bits", "квадраты не помещаются в 32 бита"),
                level(&far, &[[1, 2]], &[[1, 2]]),
            ),
            (
                text!(
                    "a long route needs double precision",
                    "длинному пути нужна двойная точность"
                ),
                level(&many, &chain, &trips),
            ),
            (
                text!("many separate parts", "много отдельных частей"),
                level(&many, &pairs(dice, 150, 250), &trips),
            ),
            (
                text!(
                    "too many trips to search for each",
                    "запросов слишком много, чтобы искать каждый заново"
                ),
                slowest_to_search(dice),
            ),
        ]
    }

    fn check(level: &Level, answer: &Answer, output: &mut Output) -> Checked {
        let time = |word: &str| match word {
            "Impossible" => Some(None),
            _ => word
                .parse()
                .ok()
                .filter(|time: &f64| time.is_finite())
                .map(Some),
        };
        for (trip, &due) in level.trips.iter().zip(&answer.times) {
            let wanted = || {
                let [from, to] = trip.map(|cave| cave + 1);
                let due = due.map_or("Impossible".into(), |due| format!("{due:.3}"));
                text!(
                    "{due} (from cave {from} to {to})",
                    "{due} (из пещеры {from} в {to})"
                )
            };
            // Near the true time, or near it as a jury's answer prints it.
            let is_right = match (output.read(time, wanted)?, due) {
                (Some(found), Some(due)) => [due, (due * 1e3).round() / 1e3]
                    .iter()
                    .any(|due| (found - due).abs() <= TOLERANCE),
                (found, due) => found == due,
            };
            output.demand(is_right, wanted)?;
        }
        Ok(())
    }
}
