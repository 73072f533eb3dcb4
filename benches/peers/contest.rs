//! Each problem on its hardest known inputs within the contest's limits, against its time limit.

use std::path::Path;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::measure::{heading, measure, olymp, report};

fn row<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

fn counted(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    format!("{}\n{}\n", items.len(), items.join(separator))
}

/// Every pair joined, with the caves on a parabola so that no teleport ties with a route.
fn doom(count: usize, trips: usize) -> String {
    let step = 750_000 / count;
    let bend = 1_000_000 / (count * count);
    let caves = (0..count)
        .map(|cave| [cave * step, cave * cave * bend])
        .map(|[x, y]| row([x, y, x + 1, y + 1]));
    let teleports = (0..count * count).map(|pair| row([pair / count + 1, pair % count + 1]));
    let trips = (0..trips).map(|trip| row([trip % count + 1, [1, count][trip / count % 2]]));
    counted(caves, "\n") + &counted(teleports, "\n") + &counted(trips, "\n")
}

/// Each player fills a half row by row, so that no point is enclosed before it is played.
fn dots(random: &mut Pcg64) -> String {
    let mut halves = [0, 10].map(|top| {
        (0..200)
            .map(|cell| row([top + cell / 20 + 1, cell % 20 + 1]))
            .collect::<Vec<_>>()
    });
    for line in halves.iter_mut().flat_map(|half| half.chunks_mut(20)) {
        line.shuffle(random);
    }
    counted(
        (0..400).map(|turn| halves[turn % 2][turn / 2].clone()),
        "\n",
    )
}

/// Each with its problem, its title and the time limit. Those that cannot grow come only at the
/// usual size.
fn inputs(times: usize) -> Vec<(&'static str, &'static str, f64, String)> {
    let mut random = Pcg64::seed_from_u64(2);
    let heights = |share: f64| {
        counted(
            (1..=10_000 * times)
                .filter(|_| random.random_bool(share))
                .map(|height| row([height])),
            " ",
        )
    };
    let [sparse, half, dense] = [0.2, 0.5, 0.9].map(heights);
    let side = |usual: usize| (usual * usual * times).isqrt();
    let lines = |line: String| counted(vec![line; 1000 * times], "\n");
    let mut inputs = vec![
        ("progression", "a fifth of all heights", 4.0, sparse),
        ("progression", "half of them", 4.0, half),
        ("progression", "nine tenths", 4.0, dense),
        (
            "diagonals",
            "100×100",
            1.0,
            counted(vec![row(vec![10_000; side(100)]); side(100)], "\n"),
        ),
        ("primes", "10⁶", 2.0, row([1_000_000 * times])),
        (
            "real",
            "1000 full lines",
            2.0,
            lines(format!("1.{}", "7".repeat(253))),
        ),
        (
            "minesweeper",
            "two layouts",
            2.0,
            counted(vec!["1".into(); 10_000 * times - 2], " "),
        ),
        (
            "palindrome",
            "1000 full lines",
            2.0,
            lines(format!("*{}ab", "!".repeat(252))),
        ),
        (
            "doom",
            "all pairs joined",
            2.0,
            doom(side(250), 10_000 * times),
        ),
    ];
    if times == 1 {
        inputs.extend([
            ("gray", "2²⁵", 1.0, "33554432".into()),
            ("introspective", "base 6", 2.0, "6".into()),
            ("dots", "a full board", 2.0, dots(&mut random)),
        ]);
    }
    inputs
}

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    let mut larger = inputs(10).into_iter().map(|(.., input)| (input, ""));
    for (name, case, time_limit, input) in inputs(1) {
        let file = scratch.join(name);
        let mut ours = Vec::new();
        for (input, strict) in [(input, "--strict")].into_iter().chain(larger.next()) {
            std::fs::write(&file, input)?;
            ours.push(olymp(&format!(
                "solve {name} {strict} --threads 1 -i {}",
                file.display()
            ))?);
        }
        report(
            &format!("`{name}`, {case}"),
            &ours,
            Some(("the time limit", time_limit)),
        );
    }
    report(
        "start-up: `nim 3 4 5`",
        &[olymp("nim 3 4 5")?],
        Some(("`true`", measure("true", "")?.seconds)),
    );
    Ok(())
}
