//! The judge's own cost: many small tests, a large one, stress trials, and a whole package.

use std::fs;
use std::path::Path;

use crate::measure::{Measured, OLYMP, heading, measure, once, report};

const TRIALS: u32 = 2000;
const SOLUTION: &str = "#include <bits/stdc++.h>\n\
                        int main() { long a, b; std::cin >> a >> b; std::cout << SUM << '\\n'; }\n";
const GENERATOR: &str = "#include <bits/stdc++.h>\nint main(int, char** words) {\n\
                         std::mt19937 random(atoi(words[1]));\n\
                         std::cout << random() % 99 << ' ' << random() % 99 << '\\n'; }\n";
const VALIDATOR: &str = "#include <bits/stdc++.h>\nint main() { std::string a, b;\n\
                         std::getline(std::cin, a); long x, y; std::istringstream(a) >> x >> y;\n\
                         b = std::to_string(x) + ' ' + std::to_string(y);\n\
                         return a == b && std::cin.good() && std::cin.peek() == EOF ? 42 : 43; }\n";

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    small_tests(scratch)?;
    large_test(scratch)?;
    stress(scratch)?;
    package(scratch)
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(fs::write(path, contents)?)
}

/// The arguments with which `env` runs olymp's judge on a cache of its own.
fn with_cache(scratch: &Path, arguments: &str) -> String {
    let cache = scratch.join("cache");
    format!(
        "XDG_CACHE_HOME={} {OLYMP} judge {arguments}",
        cache.display()
    )
}

fn judge(scratch: &Path, arguments: &str) -> anyhow::Result<Measured> {
    measure("env", &with_cache(scratch, arguments))
}

/// The time of a peer's script. Commands are split at spaces here, so its quotes need a shell.
fn script(scratch: &Path, text: &str) -> anyhow::Result<f64> {
    let file = scratch.join("peer.sh");
    write(&file, format!("set -e; cd {}\n{text}", scratch.display()))?;
    Ok(measure("sh", &file.display().to_string())?.seconds)
}

fn small_tests(scratch: &Path) -> anyhow::Result<()> {
    let mut ours = Vec::new();
    for count in [1000, 10_000] {
        let folder = scratch.join(format!("tests-{count}"));
        for number in 0..count {
            for extension in ["in", "out"] {
                write(
                    &folder.join(format!("{number}.{extension}")),
                    format!("{number}\n"),
                )?;
            }
        }
        ours.push(judge(scratch, &format!("run {} -- cat", folder.display()))?);
    }
    let peer = script(scratch, "oj test -d tests-1000 -c cat")?;
    report("1,000 tests of `cat`", &ours, Some(("`oj test`", peer)));
    Ok(())
}

fn large_test(scratch: &Path) -> anyhow::Result<()> {
    let folder = scratch.join("large");
    for name in ["1.in", "1.out"] {
        write(&folder.join(name), "123456789\n".repeat(20_000_000))?;
    }
    let ours = judge(scratch, &format!("run {} -- cat", folder.display()))?;
    let peer = script(scratch, "oj test -d large -c cat")?;
    report(
        "a test of 200 MB, through `cat`",
        &[ours],
        Some(("`oj test`", peer)),
    );
    Ok(fs::remove_dir_all(folder)?)
}

fn stress(scratch: &Path) -> anyhow::Result<()> {
    let [generator, slow, fast] =
        ["gen", "slow", "fast"].map(|name| scratch.join(format!("{name}.cpp")));
    write(&generator, GENERATOR)?;
    write(&slow, SOLUTION.replace("SUM", "a + b"))?;
    write(&fast, SOLUTION.replace("SUM", "b + a"))?;
    let [generator, slow, fast] = [&generator, &slow, &fast].map(|path| path.display());
    let call = format!("stress --gen {generator} --brute {slow} {fast}");
    // The first run builds the programs, as the script does for the peer.
    judge(scratch, &format!("{call} --trials 1"))?;
    script(
        scratch,
        "for name in gen slow fast; do g++ -O2 -o $name $name.cpp; done",
    )?;
    let ours = judge(scratch, &format!("{call} --trials {TRIALS}"))?;
    let peer = script(
        scratch,
        &format!(
            "for seed in $(seq {TRIALS}); do ./gen $seed > in; ./slow < in > a; ./fast < in > b; cmp a b; done"
        ),
    )?;
    report(
        "2,000 stress trials in C++",
        &[ours],
        Some(("a shell loop", peer)),
    );
    Ok(())
}

/// A Kattis package with 100 tests, a validator and six solutions. A `mark` makes its sources new.
fn write_package(folder: &Path, mark: &str) -> anyhow::Result<()> {
    write(&folder.join("problem.yaml"), "name: Sum\n")?;
    write(
        &folder.join("problem_statement/problem.en.tex"),
        "\\problemname{Sum}\n",
    )?;
    write(
        &folder.join("input_validators/pair.cpp"),
        format!("{VALIDATOR}// {mark}\n"),
    )?;
    for number in 0..100 {
        let group = if number == 0 { "sample" } else { "secret" };
        let test = folder.join(format!("data/{group}/{number:02}"));
        write(&test.with_extension("in"), format!("{number} 7\n"))?;
        write(&test.with_extension("ans"), format!("{}\n", number + 7))?;
    }
    for (name, sum) in [
        ("accepted/plain", "a + b"),
        ("accepted/turned", "b + a"),
        ("accepted/minus", "a - -b"),
        ("accepted/doubled", "(2 * a + 2 * b) / 2"),
        ("wrong_answer/digits", "(a + b) % 100"),
        ("wrong_answer/bits", "(a | b)"),
    ] {
        let source = format!("{}// {mark}\n", SOLUTION.replace("SUM", sum));
        write(&folder.join(format!("submissions/{name}.cpp")), source)?;
    }
    Ok(())
}

fn package(scratch: &Path) -> anyhow::Result<()> {
    let folder = scratch.join("sum");
    write_package(&folder, "first")?;
    let again = judge(scratch, &format!("verify {}", folder.display()))?;
    let peer = script(scratch, "verifyproblem sum -p data validators submissions")?;
    let parallel = script(
        scratch,
        "verifyproblem sum -j 2 -p data validators submissions",
    )?;

    // A second run would find the builds in the cache.
    write_package(&folder, "second")?;
    let new = [once(
        "env",
        &with_cache(scratch, &format!("verify {}", folder.display())),
    )?];
    report(
        "`verify` of a new package",
        &new,
        Some(("`verifyproblem`", peer)),
    );
    report("the same", &new, Some(("`verifyproblem -j 2`", parallel)));
    report(
        "`verify` of it again",
        &[again],
        Some(("`verifyproblem`", peer)),
    );
    Ok(())
}
