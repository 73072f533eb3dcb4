//! The runner's own cost: many tests of a program that does next to nothing.

use std::path::Path;

use crate::measure::{both_sizes, heading, measure, report};

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    std::fs::write(scratch.join("answer"), "a\n")?;
    let program = format!("cat {}", scratch.join("answer").display());
    let folder = |times: u64| scratch.join(format!("tests-{times}"));
    let ours = both_sizes(|times| {
        std::fs::create_dir(folder(times))?;
        for number in 0..100 * times {
            std::fs::write(
                folder(times).join(format!("{number}.in")),
                format!("{}\n", 2 * number + 1),
            )?;
            std::fs::write(folder(times).join(format!("{number}.out")), "a\n")?;
        }
        Ok(format!(
            "judge run gray --tests {} -- {program}",
            folder(times).display()
        ))
    })?;
    // Commands are split at spaces here, so the peer gets its one-word command from a script.
    let script = scratch.join("oj.sh");
    std::fs::write(
        &script,
        format!("exec oj test -d {} -c '{program}'", folder(1).display()),
    )?;
    let peer = measure("sh", &script.display().to_string())?;
    report(
        "100 tests of `cat`",
        &ours,
        Some(("`oj test`", peer.seconds)),
    );
    Ok(())
}
