use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::measure::{OLYMP, duration, measure, olymp};

/// A code, its last heap, ogsolve's best method, and whether that heap is the proof of a period.
const GAMES: [(&str, u64, &str, bool); 8] = [
    ("0.16", 509_622, "rc", true),
    ("0.56", 653_570, "rcs", true),
    ("0.127", 93_167, "rc2", true),
    ("0.376", 200_000, "rc", false),
    ("0.354", 20_126_195, "rc", true),
    ("0.6", 1 << 20, "rc", false),
    ("0.161", 1_000_000, "rc", false),
    ("0.007", 100_000, "naive", false),
];

fn printed(program: &str, arguments: &str, kernel: &str) -> anyhow::Result<String> {
    let output = Command::new(program)
        .args(arguments.split(' '))
        .env("OLYMP_KERNEL", kernel)
        .output();
    Ok(String::from_utf8(
        output
            .with_context(|| format!("{program} is needed; see docs/performance.md"))?
            .stdout,
    )?)
}

fn check_values(code: &str, last: u64, peer_arguments: &str) -> anyhow::Result<()> {
    let theirs = printed("ogsolve", &format!("{peer_arguments} -p"), "")?;
    let theirs = theirs
        .lines()
        .find_map(|line| line.trim().strip_prefix("nimbers: "))
        .context("ogsolve gave no values")?;
    let wanted = format!("[{}]", theirs.trim().replace(' ', ","));
    for kernel in ["", "avx2", "portable"] {
        let ours = printed(
            OLYMP,
            &format!("grundy {code} --upto {last} --json"),
            kernel,
        )?;
        ensure!(
            ours.contains(&wanted),
            "ogsolve gives other values for {code} than the kernel '{kernel}'"
        );
    }
    Ok(())
}

pub fn run(_scratch: &Path) -> anyhow::Result<()> {
    println!(
        "| game | heaps | ogsolve | olymp | at ten times the heaps | one thread | two | \
         AVX2 | portable |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let mut means = [1.0; 4];
    let shown = |ratios: [f64; 4]| ratios.map(|ratio| format!("{ratio:.1}×")).join(" | ");
    for (code, last, method, is_a_proof) in GAMES {
        let peer_arguments = format!("{code} -n {last} -m {method}");
        check_values(code, last, &peer_arguments)?;
        let peer = measure("ogsolve", &peer_arguments)?.seconds;
        let question = if is_a_proof {
            "--period".into()
        } else {
            format!("--upto {last} --summary")
        };
        let job = format!("grundy {code} {question} --threads");
        let with_kernel =
            |kernel| measure("env", &format!("OLYMP_KERNEL={kernel} {OLYMP} {job} 1"));
        let ours = [
            olymp(&format!("{job} 1"))?,
            olymp(&format!("{job} 2"))?,
            with_kernel("avx2")?,
            with_kernel("portable")?,
        ];
        let ratios = ours.each_ref().map(|ours| peer / ours.seconds);
        means = std::array::from_fn(|at| means[at] * ratios[at].powf(1.0 / GAMES.len() as f64));
        // A proved period ends the work, however many heaps are asked for.
        let tenfold = (!is_a_proof).then(|| {
            olymp(&format!(
                "grundy {code} --upto {last}0 --summary --threads 1"
            ))
        });
        let tenfold = tenfold
            .transpose()?
            .map_or(String::new(), |it| it.to_string());
        println!(
            "| {code} | {last} | {} | {} | {tenfold} | {} |",
            duration(peer),
            ours[0],
            shown(ratios)
        );
    }
    println!("| geometric mean | | | | | {} |", shown(means));
    Ok(())
}
