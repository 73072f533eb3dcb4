//! Each problem on its hardest known inputs within the contest's limits, against its time limit.

use std::path::Path;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::measure::{heading, measure, olymp, report};

fn row<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn counted(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    format!("{}\n{}\n", items.len(), items.join(separator))
}

/// Every pair joined, with the caves on a parabola so that no teleport ties with a route.
fn doom() -> String {
    let caves =
        (0..250).map(|cave| row([cave * 3000, cave * cave * 16, cave * 3000 + 1, cave * cave * 16 + 1]));
    let teleports = (0..250 * 250).map(|pair| row([pair / 250 + 1, pair % 250 + 1]));
    let trips = (0..10_000).map(|trip| row([trip % 250 + 1, [1, 250][trip / 250 % 2]]));
    counted(caves, "\n") + &counted(teleports, "\n") + &counted(trips, "\n")
}

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    let mut random = rand_pcg::Pcg64::seed_from_u64(2);
    let mut heights = |share: f64| {
        counted((1..=10_000).filter(|_| random.random_bool(share)).map(|height| row([height])), " ")
    };
    let [sparse, half, dense] = [0.2, 0.5, 0.9].map(&mut heights);
    // Each player fills a half row by row, so that no point is enclosed before it is played.
    let mut halves =
        [0, 10].map(|top| (0..200).map(|cell| row([top + cell / 20 + 1, cell % 20 + 1])).collect::<Vec<_>>());
    halves.iter_mut().for_each(|half| half.chunks_mut(20).for_each(|line| line.shuffle(&mut random)));
    let moves = (0..400).map(|turn| halves[turn % 2][turn / 2].clone());
    let inputs = [
        ("progression", "a fifth of all heights", 4.0, sparse),
        ("progression", "half of them", 4.0, half),
        ("progression", "nine tenths", 4.0, dense),
        ("diagonals", "100×100", 1.0, counted((0..100).map(|_| row([10_000; 100])), "\n")),
        ("primes", "10⁶", 2.0, "1000000".into()),
        ("gray", "2²⁵", 1.0, "33554432".into()),
        ("real", "1000 full lines", 2.0, counted(vec![format!("1.{}", "7".repeat(253)); 1000], "\n")),
        ("minesweeper", "two layouts", 2.0, counted(vec!["1".into(); 9998], " ")),
        ("palindrome", "1000 full lines", 2.0, counted(vec![format!("*{}ab", "!".repeat(252)); 1000], "\n")),
        ("doom", "all pairs joined", 2.0, doom()),
        ("introspective", "base 6", 2.0, "6".into()),
        ("dots", "a full board", 2.0, counted(moves, "\n")),
    ];
    for (name, case, time_limit, input) in inputs {
        let file = scratch.join(name);
        std::fs::write(&file, input)?;
        let ours = olymp(&format!("solve {name} --strict --threads 1 -i {}", file.display()))?;
        report(&format!("`{name}`, {case}"), &ours, Some(("the time limit", time_limit)));
    }
    report("start-up: `nim 3 4 5`", &olymp("nim 3 4 5")?, Some(("`true`", measure("true", "")?.seconds)));
    Ok(())
}
