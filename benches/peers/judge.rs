//! The runner's own cost: many tests of a program that does next to nothing.

use std::path::Path;

use crate::measure::{duration, measure, olymp};

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    println!("| tests | olymp, a test | memory | oj, a test | ratio |\n|--:|--:|--:|--:|--:|");
    for count in [100, 1000] {
        let folder = scratch.join(format!("tests-{count}"));
        std::fs::create_dir(&folder)?;
        for number in 0..count {
            std::fs::write(folder.join(format!("{number}.in")), format!("{}\n", 2 * number + 1))?;
            std::fs::write(folder.join(format!("{number}.out")), "a\n")?;
        }
        std::fs::write(scratch.join("answer"), "a\n")?;
        let (folder, program) = (folder.display(), format!("cat {}", scratch.join("answer").display()));
        let ours = olymp(&format!("judge run gray --tests {folder} -- {program}"))?;
        // Commands are split at spaces here, so the peer gets its one-word command from a script.
        let script = scratch.join("oj.sh");
        std::fs::write(&script, format!("exec oj test -d {folder} -c '{program}'"))?;
        let peer = measure("sh", &script.display().to_string())?.seconds;
        let [each, theirs] = [ours.seconds, peer].map(|seconds| duration(seconds / f64::from(count)));
        println!("| {count} | {each} | {:.0} MB | {theirs} | {:.1}× |", ours.megabytes, peer / ours.seconds);
    }
    Ok(())
}
