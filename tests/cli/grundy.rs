use serde_json::json;

use crate::{Desk, olymp};

const VERSION_1: &[u8] = include_bytes!("../samples/officers.v1.checkpoint");

#[test]
fn a_checkpoint_of_version_1_opens() {
    let desk = Desk::with(&[]);
    desk.write("run", VERSION_1);
    let resumed = desk.run("grundy officers --upto 999 --json --checkpoint run");
    assert_eq!(
        resumed.column("values"),
        desk.run("grundy 0.6 --upto 999 --json").column("values")
    );
    assert_eq!(resumed.column("values")[0].as_array().unwrap().len(), 1000);
}

#[test]
fn a_wrong_checkpoint_is_refused_and_kept() {
    let mut flipped = VERSION_1.to_vec();
    flipped[100] ^= 1;
    for (rule, content) in [
        ("0.161", VERSION_1),
        ("0.6", &flipped),
        ("0.6", &VERSION_1[..200]),
        ("0.6", b"notes".as_slice()),
    ] {
        let desk = Desk::with(&[]);
        desk.write("run", content);
        desk.run(&format!("grundy {rule} --upto 999 --checkpoint run"))
            .assert_refused("run");
        assert_eq!(std::fs::read(desk.0.path().join("run")).unwrap(), content);
    }
}

#[cfg(unix)]
#[test]
fn a_stopped_run_resumes_with_the_same_values() {
    use rustix::process::{Pid, Signal, kill_process};
    for (signal, code) in [(Signal::INT, Some(130)), (Signal::KILL, None)] {
        let desk = Desk::with(&[]);
        let saved =
            || std::fs::metadata(desk.0.path().join("run")).map_or(0, |file| file.len() / 2);
        let mut command = desk.command("grundy 0.6 --period --checkpoint run");
        let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
        while saved() < 1000 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), code);
        let fresh = format!("grundy 0.6 --upto {} --summary --json", saved() + 500);
        let resumed = desk.run(&format!("{fresh} --checkpoint run"));
        assert_eq!((resumed.code, resumed.out), (0, desk.run(&fresh).out));
    }
}

#[test]
fn a_batch_holds_rules_or_heaps() {
    assert_eq!(
        olymp("grundy --period --json -i -", "0.07\nkayles\n").column("period"),
        json!([34, 12])
    );
    assert_eq!(
        olymp("grundy take:1-3 --json -i -", "4\n5 6\n").column("grundy"),
        json!([0, 3])
    );
}

#[test]
fn bad_requests_are_refused() {
    olymp("grundy 0.18", "").assert_refused("8");
    olymp("grundy grundy --period", "").assert_refused("no known test");
    olymp("grundy 0.6 --upto 1000000001", "").assert_refused("--upto");
    Desk::with(&[("moves", "a b\nb a\n")])
        .run("grundy --graph moves")
        .assert_refused("a → b → a");
}
