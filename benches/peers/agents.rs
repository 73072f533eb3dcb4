use std::path::Path;

use serde_json::Value;

use crate::measure::{Measured, column, duration, measure, olymp};

const MESA: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/benches/peers/mesa_examples.py"
);

pub fn run(_: &Path) -> anyhow::Result<()> {
    beside_mesa()?;
    println!();
    by_crowd()?;
    println!();
    by_length()
}

fn simulate(flags: &str) -> anyhow::Result<Measured> {
    olymp(&format!("simulate {flags} --seed 1 --threads 1 --json"))
}

fn beside_mesa() -> anyhow::Result<()> {
    println!(
        "| model | agent-steps a second | Mesa's example | its rate | ratio |\n\
         |---|--:|---|--:|--:|"
    );
    let counts = simulate("wolves --steps 3000 --every 1")?.output;
    let counts = ["hares", "wolves"].map(|kind| column(&counts, kind));
    let animal_steps: f64 = counts
        .iter()
        .flat_map(|counts| &counts[1..])
        .filter_map(Value::as_f64)
        .sum();
    for (flags, agent_steps, example) in [
        ("herd --animals 100 --steps 3000", 300_000.0, "boids"),
        ("wolves --steps 3000", animal_steps, "wolf-sheep"),
    ] {
        let ours = agent_steps / simulate(flags)?.seconds;
        let peer: f64 = measure("python3", &format!("{MESA} {example}"))?
            .output
            .trim()
            .parse()?;
        println!(
            "| `{flags}` | {:.1} million | {example} | {peer:.0} | {:.0}× |",
            ours / 1e6,
            ours / peer
        );
    }
    Ok(())
}

/// The flags of each model that has a crowd, for one of this many thousands.
fn crowds(thousands: u32) -> [String; 5] {
    let share = |in_thousand: u32| thousands * in_thousand;
    [
        format!("herd --animals {} --trees {}", share(1000), share(250)),
        format!("wolves --hares {} --wolves {}", share(950), share(50)),
        format!("gas --molecules {}", share(1000)),
        format!("brownian --molecules {}", share(1000)),
        format!(
            "crime --workers {} --thieves {} --police {}",
            share(750),
            share(150),
            share(100)
        ),
    ]
}

fn by_crowd() -> anyhow::Result<()> {
    println!(
        "| 100 steps of | 10⁴ agents | 10⁵ | 10⁶ | its memory | growth |\n|---|--:|--:|--:|--:|--:|"
    );
    for ((few, some), many) in crowds(10).into_iter().zip(crowds(100)).zip(crowds(1000)) {
        let name = few.split(' ').next().unwrap_or_default();
        let [few, some, many] =
            [&few, &some, &many].map(|flags| simulate(&format!("{flags} --steps 100")));
        let (
            few,
            some,
            Measured {
                seconds: many,
                megabytes,
                ..
            },
        ) = (few?.seconds, some?.seconds, many?);
        let times = [few, some, many].map(duration).join(" | ");
        println!(
            "| {name} | {times} | {megabytes:.0} MB | {:.1}×, {:.1}× |",
            some / few,
            many / some
        );
    }
    Ok(())
}

fn by_length() -> anyhow::Result<()> {
    println!("| model | memory at 10⁴ steps | at 10⁶ | steps a second |\n|---|--:|--:|--:|");
    for name in [
        "solar", "herd", "traffic", "gas", "brownian", "tank", "buses", "crime",
    ] {
        let short = simulate(&format!("{name} --steps 10000"))?;
        let long = simulate(&format!("{name} --steps 1000000"))?;
        println!(
            "| {name} | {:.1} MB | {:.1} MB | {:.0} |",
            short.megabytes,
            long.megabytes,
            1e6 / long.seconds
        );
    }
    Ok(())
}
