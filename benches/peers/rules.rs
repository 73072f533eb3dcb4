use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::measure::{column, duration, measure, olymp};

const PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/rules");

/// A game that the peers know by this name.
struct Job {
    name: &'static str,
    rule: &'static str,
    last: u32,
    flags: &'static str,
    /// The key of the answer that is compared.
    key: &'static str,
}

const JOBS: [Job; 3] = [
    Job {
        name: "cutting",
        rule: "[w,h] -> [k,h]+[w-k,h] for k in 2..w-2; [w,k]+[w,h-k] for k in 2..h-2",
        last: 200,
        flags: "",
        key: "values",
    },
    Job {
        name: "divisor",
        rule: "[n] -> [n-d] for d in divisors(n) if d<n",
        last: 1_000_000,
        flags: "--summary",
        key: "sum",
    },
    Job {
        name: "three-heaps",
        rule: "[a,b,c] -> [a-k*x,b-k*y,c-k*z] for k in 1..max(a,b,c), x in 0..1, y in 0..1, z in 0..1",
        last: 100,
        flags: "--losing --where (a<=b)and(b<=c)",
        key: "losing",
    },
];

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    let program = scratch.join("rules").display().to_string();
    let built = Command::new("g++")
        .args(["-O2", "-o", &program, &format!("{PEERS}.cpp")])
        .status();
    ensure!(
        built.context("g++ is needed")?.success(),
        "the peer does not build"
    );
    println!(
        "| game | up to | olymp | Python | ratio | C++ | ratio | a guess |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    for Job {
        name,
        rule,
        last,
        flags,
        key,
    } in JOBS
    {
        let file = scratch.join(name);
        std::fs::write(&file, rule)?;
        let game = format!("grundy --json --threads 1 --rule-file {}", file.display());
        let ours = olymp(&format!("{game} --upto {last} {flags}"))?;
        let answer = column(&ours.output, key);
        let mut cells = String::new();
        for peer in [
            measure("python3", &format!("{PEERS}.py {name} {last}"))?,
            measure(&program, &format!("{name} {last}"))?,
        ] {
            let is_the_same = answer.len() == 1 && column(&peer.output, key) == answer;
            ensure!(is_the_same, "a peer gives another answer for {name}");
            cells += &format!(
                "{} | {:.2}× | ",
                duration(peer.seconds),
                peer.seconds / ours.seconds
            );
        }
        let guess = duration(olymp(&format!("{game} --guess"))?.seconds);
        println!("| {name} | {last} | {ours} | {cells}{guess} |");
    }
    Ok(())
}
