//! Seeded matches of each level of the opponent against the one below.

use std::path::Path;
use std::time::Instant;

use anyhow::Context;
use serde_json::Value;

use crate::measure::{duration, output_of};

/// Each opening is played twice, with the colours swapped.
const OPENINGS: usize = 5;
/// An opening is so many moves of the weakest level.
const OPENING_MOVES: usize = 4;

/// The stronger level's share of the point, and its slowest move.
fn game(name: &str, level: usize, side: &str, seed: usize) -> anyhow::Result<(f64, f64)> {
    let mut moves = Vec::<String>::new();
    let mut slowest = 0.0_f64;
    loop {
        let is_stronger = (side == "first") == moves.len().is_multiple_of(2);
        let own = if moves.len() < OPENING_MOVES {
            1
        } else {
            level - usize::from(!is_stronger)
        };
        let start = Instant::now();
        let [own, seed] = [own, seed].map(|number| number.to_string());
        let record: Value = output_of(&[
            "game",
            name,
            "--json",
            "--hint",
            "--level",
            &own,
            "--seed",
            &seed,
            "--moves",
            &moves.join(" "),
        ])?
        .parse()?;
        slowest = slowest.max(if is_stronger {
            start.elapsed().as_secs_f64()
        } else {
            0.0
        });
        match record["status"].as_str().context("no status")? {
            "playing" => moves.push(record["hint"].as_str().context("no hint")?.into()),
            "draw" => return Ok((0.5, slowest)),
            _ => return Ok((f64::from(record["winner"] == side), slowest)),
        }
    }
}

pub fn run(_: &Path) -> anyhow::Result<()> {
    println!(
        "| game | level | against the one below: won, drawn, lost | its slowest move |\n\
         |---|--:|--:|--:|"
    );
    for name in ["chess", "checkers", "gomoku"] {
        for level in 2..=5 {
            let games = std::thread::scope(|scope| {
                let play = |side| {
                    scope.spawn(move || {
                        (1..=OPENINGS)
                            .map(|seed| game(name, level, side, seed))
                            .collect::<Vec<_>>()
                    })
                };
                ["first", "second"]
                    .map(play)
                    .into_iter()
                    .flat_map(|thread| thread.join().expect("a game has panicked"))
                    .collect::<Result<Vec<_>, _>>()
            })?;
            let [won, drawn, lost] =
                [1.0, 0.5, 0.0].map(|points| games.iter().filter(|game| game.0 == points).count());
            println!(
                "| {name} | {level} | {won}, {drawn}, {lost} | {} |",
                duration(games.iter().map(|game| game.1).fold(0.0, f64::max))
            );
        }
    }
    Ok(())
}
