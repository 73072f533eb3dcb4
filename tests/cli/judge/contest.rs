//! A class on several problems.

use serde_json::json;

use super::{ABSOLUTE, SUM};
use crate::Desk;

const SQUARE: &str = "print(int(input()) ** 2)";

fn round() -> Desk {
    Desk::with(&[
        ("round/A-sum/1.in", "1 2"),
        ("round/A-sum/1.out", "3"),
        ("round/A-sum/2.in", "-4 1"),
        ("round/A-sum/2.out", "-3"),
        ("round/B/1.in", "4"),
        ("round/B/1.out", "16"),
        ("round/statements/all.pdf", ""),
        ("class/=first/a.py", ABSOLUTE),
        ("class/=first/task_В.py", SQUARE),
        ("class/<b>second/A/main.py", ABSOLUTE),
        ("class/<b>second/sum.py", SUM),
        ("class/<b>second/B.py", "print('<script>')"),
        ("class/<b>second/notes.py", ""),
        ("class/third/notes.txt", SQUARE),
        ("class/__MACOSX/third/A.py", ""),
    ])
}

#[test]
fn files_find_their_problems_and_the_standings_keep_names_as_text() {
    let desk = round();
    let outcome = desk.run("judge contest round --solutions class --csv --report r.html");
    assert_eq!(
        outcome.out,
        "pupil,A-sum,B,total\n<b>second,100,0,100\n'=first,50,100,150\nthird,0,0,0\n"
    );
    assert_eq!(outcome.code, 0);
    for skipped in ["statements", "notes.py"] {
        assert!(outcome.err.contains(skipped), "{}", outcome.err);
    }
    let page = desk.read("r.html");
    assert!(!page.contains("<b>") && !page.contains("<script>") && page.contains("&lt;script&gt;"));
    assert!(page.find("=first") < page.find("second") && page.contains("-4 1"));
}

#[test]
fn a_file_that_cannot_be_marked_fails_only_its_cell() {
    let desk = round();
    std::os::unix::fs::symlink("nowhere", desk.0.path().join("class/third/A.py")).unwrap();
    desk.write("class/third/B/a.py", SQUARE);
    let outcome = desk.judge("contest round --solutions class");
    assert_eq!(outcome.last("scores"), json!({"A-sum": null, "B": 100}));
    assert_eq!(
        (outcome.code, outcome.column("total")),
        (2, json!([100, 150, 100]))
    );
    assert_eq!(outcome.column("skipped")[0], json!(["notes.py"]));
    desk.write_all(&[("class/u/taskA.py", SUM), ("class/u/B.kt", "")]);
    let outcome = desk.judge("contest round --solutions class");
    assert_eq!(outcome.last("scores"), json!({"A-sum": 100, "B": null}));
}

#[test]
fn a_contest_may_be_a_list_or_a_package_from_polygon() {
    let desk = round();
    desk.write("class/third/gray.sh", "echo a");
    let listed = desk.judge("contest D,round/B --solutions class");
    assert_eq!(listed.records()[1]["scores"], json!({"D": 0, "B": 100}));
    assert_eq!(listed.last("details")["D"]["file"], "gray.sh");
    desk.judge("contest D,d --solutions class")
        .assert_refused("two of this name");
    desk.write_all(&[
        (
            "c/contest.xml",
            "<contest><problems><problem index='b' url='p/square'/></problems></contest>",
        ),
        ("c/problems/square/1.in", "3"),
        ("c/problems/square/1.out", "9"),
    ]);
    assert_eq!(
        desk.judge("contest ./c --solutions class").column("total"),
        json!([0, 100, 0])
    );
}

#[test]
fn an_initial_or_a_letter_of_the_other_alphabet_is_not_taken_for_a_problem() {
    let desk = round();
    desk.write_all(&[
        ("group/Ким А/Ким А задача 2.py", SUM),
        ("group/Ким А/Ким А b.py", SQUARE),
        ("group/Ли/Ли В. 1.py", SQUARE),
        ("group/Ли/Ли_А.py", SUM),
        ("group/Ян/Б.py", SQUARE),
        ("group/Ян/В.py", SQUARE),
    ]);
    let outcome = desk.judge("contest round --solutions group");
    assert_eq!(outcome.column("total"), json!([100, 100, 0]));
    assert_eq!(
        outcome.column("skipped"),
        json!([["Ким А задача 2.py"], ["Ли В. 1.py"], ["Б.py", "В.py"]])
    );
    for name in ["А", "Б", "В"] {
        desk.write_all(&[
            (&format!("тур/{name}/1.in"), "3"),
            (&format!("тур/{name}/1.out"), "9"),
        ]);
    }
    desk.write_all(&[("pair/latin/B.py", SQUARE), ("pair/русский/в.py", SQUARE)]);
    let outcome = desk.judge("contest тур --solutions pair");
    assert_eq!(outcome.column("skipped"), json!([["B.py"], []]));
    assert_eq!(outcome.last("scores")["В"], 100);
    // A folder with a Cyrillic name is not taken for the built-in problem B.
    desk.write_all(&[("В/1.in", "3"), ("В/1.out", "9")]);
    assert_eq!(desk.judge("run В pair/latin/B.py").last("passed"), 1);
}
