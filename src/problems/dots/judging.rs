//! The tests that the judge makes for this problem, and how it checks an output.

use serde_json::{Value, json};

use super::board::{Board, Point, SIZE};
use super::{Answer, Dots, MOVES, Played};
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial, made_of};

type Move = [i64; 2];

/// A closed chain of diagonal steps around the middle of the board.
fn ring(radius: i64) -> Vec<Move> {
    let quarters = |step: i64| {
        [
            [step, radius - step],
            [radius - step, -step],
            [-step, step - radius],
            [step - radius, step],
        ]
    };
    (0..radius)
        .flat_map(quarters)
        .map(|[down, right]| [10 + down, 10 + right])
        .collect()
}

/// The players make their groups of moves in turn, and the other one meanwhile waits along an edge.
fn staged(groups: &[Vec<Move>]) -> Value {
    let mut moves = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        for &point in group {
            if moves.len() % 2 != index % 2 {
                let turn = moves.len() as i64 / 2;
                moves.push([
                    [1 + turn / 20, 20 - turn / 20][moves.len() % 2],
                    20 - turn % 20,
                ]);
            }
            moves.push(point);
        }
    }
    json!({ "moves": moves })
}

impl Judged for Dots {
    const TERMS: Terms = Terms {
        seconds: 2.0,
        points: 40,
    };

    /// The moves are crowded, so that there are captures.
    fn random(dice: &mut Dice) -> Value {
        let count = dice.size(MOVES.contest);
        let side = (count.isqrt() + 1).clamp(3, SIZE as i64);
        let [top, left] = [(); 2].map(|()| dice.within(0..=SIZE as i64 - side));
        let is_near = |point: &Point| {
            [point.row as i64 - top, point.column as i64 - left]
                .iter()
                .all(|way| (0..side).contains(way))
        };
        let mut board = Board::default();
        let moves = (0..count).map_while(|_| {
            let free: Vec<_> = board.free_points().filter(is_near).collect();
            let point = (!free.is_empty()).then(|| dice.pick(&free))?;
            board
                .play(point)
                .ok()
                .map(|_| [point.row + 1, point.column + 1])
        });
        json!({ "moves": moves.collect::<Vec<_>>() })
    }

    fn traps(_: &mut Dice) -> Vec<Trial> {
        let none = Vec::new;
        let middle = || vec![[10, 10]];
        let every_point: Vec<_> = (0..400)
            .map(|index| [index / 20 + 1, index % 20 + 1])
            .collect();
        vec![
            (
                text!("X is the row", "X — это строка"),
                staged(&[vec![[2, 19]]]),
            ),
            (
                text!("a capture", "окружение"),
                staged(&[none(), middle(), ring(1)]),
            ),
            (
                text!("the second player captures", "окружает второй игрок"),
                staged(&[middle(), ring(2)]),
            ),
            (
                text!("an empty enclosure", "окружена пустота"),
                staged(&[ring(2)]),
            ),
            (
                text!("an open chain", "незамкнутая цепочка"),
                staged(&[none(), middle(), ring(2)[1..].to_vec()]),
            ),
            (
                text!("the edge is no wall", "край — не стена"),
                staged(&[vec![[10, 1]], vec![[9, 1], [10, 2], [11, 1]]]),
            ),
            (
                text!(
                    "a recapture frees a captive",
                    "ответное окружение освобождает пленную точку"
                ),
                staged(&[none(), middle(), ring(1), ring(2)]),
            ),
            (
                text!("held points change hands", "пустые пункты меняют хозяина"),
                staged(&[ring(2), ring(4)]),
            ),
            (
                text!("a recapture of a recapture", "окружение в третий раз"),
                staged(&[none(), middle(), ring(1), ring(2), ring(4)]),
            ),
            (
                text!("a full board", "вся доска занята"),
                json!({ "moves": every_point }),
            ),
        ]
    }

    fn check(_: &Played, answer: &Answer, output: &mut Output) -> Checked {
        // The original statement marks a free point with `_`.
        let row = |word| {
            made_of("ABab,.-_")(word)
                .filter(|row| row.len() == SIZE)
                .map(|row| row.replace('_', "-"))
        };
        for (due, number) in answer.board.iter().zip(1..) {
            output.expect(row, due.clone(), || {
                text!("row {number} of the board", "строка {number} доски")
            })?;
        }
        let score = |word: &str| {
            let (first, second) = word.split_once(':')?;
            Some(format!(
                "{}:{}",
                first.parse::<u32>().ok()?,
                second.parse::<u32>().ok()?
            ))
        };
        output.expect(
            score,
            format!("{}:{}", answer.score[0], answer.score[1]),
            || text!("the score", "счёт"),
        )
    }
}
