//! Fuzzes the settings of packages. A sample is several files, each as `NAME¦CONTENT¦`.

use std::fs;

use super::{POLYGON_FILE, Root, kattis, polygon};
use crate::fuzz::fuzz;
use crate::judge::{Score, Verdict};

/// The tests and the programs that the samples name. Nothing is run, so all may be empty.
const FILES: &str = "tests/01 tests/01.a files/gen.py files/check.py files/valid.py files/lib.h \
                     solutions/sum.py data/sample/1.in data/sample/1.ans data/secret/a/1.in \
                     data/secret/a/1.ans data/secret/b/1.in data/secret/b/1.ans \
                     submissions/accepted/sum.py submissions/other/five.py";
const SETTINGS: [&str; 11] = [
    "problem.xml",
    "problem.yaml",
    "domjudge-problem.ini",
    "data/testdata.yaml",
    "data/secret/testdata.yaml",
    "data/secret/a/testdata.yaml",
    "data/secret/test_group.yaml",
    "data/secret/a/test_group.yaml",
    "data/secret/b/test_group.yaml",
    "data/sample/1.yaml",
    "submissions/submissions.yaml",
];

fn fuzz_packages(samples: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for file in FILES.split_whitespace().map(|name| folder.join(name)) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "").unwrap();
    }
    fuzz(samples.iter().copied(), |text| {
        let parts: Vec<_> = text.split('¦').collect();
        for name in SETTINGS {
            let _ = fs::remove_file(folder.join(name));
            if let Some(file) = parts.chunks_exact(2).find(|file| file[0] == name) {
                fs::write(folder.join(name), file[1]).unwrap();
            }
        }
        let root = Root::new(folder, "package".into())?;
        let problem = if folder.join(POLYGON_FILE).exists() {
            polygon::open(&root)?
        } else {
            kattis::open(&root)?
        };
        // The groups must add up, whatever they depend on.
        Score::nothing(&problem, Verdict::CompileError);
        Ok(())
    });
}

#[test]
fn polygon_packages() {
    fuzz_packages(&[r#"problem.xml¦<problem short-name="sum">
        <names><name language="russian" value="Сумма"/></names>
        <judging input-file="in.txt" output-file="" run-count="1"><testset name="tests">
        <time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
        <test-count>3</test-count><input-path-pattern>tests/%02d</input-path-pattern>
        <answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests><test group="1" method="manual" points="10" sample="true"/>
        <test cmd="gen 5 &quot;a b&quot;" group="1" method="generated" points="20"/>
        <test cmd="gen files" from-file="3" group="2" method="generated" points="70"/></tests>
        <groups><group name="1" points-policy="each-test"/>
        <group name="2" points="70" points-policy="complete-group">
        <dependencies><dependency group="1"/></dependencies></group></groups></testset></judging>
        <files><resources><file path="files/lib.h"/></resources><executables><executable>
        <source path="files/gen.py" type="python.3"/></executable></executables></files>
        <assets><checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
        <validators><validator><source path="files/valid.py"/></validator></validators>
        <solutions><solution tag="main"><source path="solutions/sum.py" type="python.3"/>
        <extra-tags><extra-tag group="2" tag="accepted"/></extra-tags></solution></solutions>
        </assets></problem>"#]);
}

#[test]
fn kattis_packages() {
    fuzz_packages(&[
        "problem.yaml¦name: Sum\ntype: scoring\nvalidator_flags: float_tolerance 1e-6\n\
         limits:\n  memory: 256\n  time_multiplier: 3\n¦\
         domjudge-problem.ini¦timelimit='2.5'\n¦\
         data/testdata.yaml¦on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100\n¦\
         data/secret/testdata.yaml¦accept_score: 30\ngrader_flags: accept_if_any_accepted avg\n¦\
         data/secret/a/testdata.yaml¦on_reject: break\ngrader_flags: min\nreject_score: 0\n",
        "problem.yaml¦problem_format_version: 2025-09\nname: {en: Sum, ru: Сумма}\n\
         type: [scoring]\nconstants: {most: 100}\nlimits:\n  time_limit: 5\n  \
         time_resolution: 0.5\n  time_multipliers: {ac_to_time_limit: 2}\n¦\
         data/secret/test_group.yaml¦max_score: 100\noutput_validator_args: [case_sensitive]\n¦\
         data/secret/a/test_group.yaml¦max_score: 40\nscore_aggregation: sum\n¦\
         data/secret/b/test_group.yaml¦max_score: 60\nrequire_pass: secret/a\n¦\
         data/sample/1.yaml¦args: ['{{most}}']\n¦\
         submissions/submissions.yaml¦other/{five,six}.*:\n  score: [0, 40]\n  secret/b:\n    \
         permitted: [AC]\n  secret/*/1:\n    required: [WA]\n",
    ]);
}
