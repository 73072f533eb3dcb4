//! Files that are shared, disks that are full, and pipes that close.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::{Command, Stdio};

use crate::{Desk, finish};

/// The exit code of a command whose output no one reads.
fn unread(desk: &Desk, arguments: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = desk.command(arguments);
    command
        .stdout(writer)
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .code()
}

fn names(desk: &Desk) -> Vec<String> {
    let entries = fs::read_dir(desk.0.path()).unwrap();
    entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

#[test]
fn a_save_keeps_links_and_permissions() {
    let desk = Desk::with(&[("a.txt", "a long line\n"), ("lone.txt", "b")]);
    let path = |name| desk.0.path().join(name);
    fs::hard_link(path("a.txt"), path("link.txt")).unwrap();
    for name in ["a.txt", "lone.txt"] {
        fs::set_permissions(path(name), fs::Permissions::from_mode(0o660)).unwrap();
        assert_eq!(
            desk.run(&format!("edit text {name} --keys {{DEL}}{{DEL}}{{CTRL-S}}"))
                .code,
            0
        );
        assert_eq!(fs::metadata(path(name)).unwrap().mode() & 0o777, 0o660);
    }
    assert_eq!(desk.read("link.txt"), "long line\n");
}

#[test]
fn a_full_disk_is_an_error_that_keeps_the_old_file_and_leaves_no_other() {
    for arguments in [
        "game chess --moves e4 --save new.json",
        "grundy 0.6 --upto 99 --checkpoint run",
        "simulate life --steps 1 --picture new.svg",
        "edit text old.txt --keys x{CTRL-S}",
        "judge run gray -- true",
    ] {
        let desk = Desk::with(&[("old.txt", "old")]);
        let mut command = Command::new("sh");
        command
            .args([
                "-c",
                "ulimit -f 0; exec \"$@\"",
                "sh",
                env!("CARGO_BIN_EXE_olymp"),
            ])
            .args(arguments.split(' '))
            .env("OLYMP_LANG", "en")
            .current_dir(desk.0.path());
        let outcome = finish(command, "");
        assert!(
            outcome.code == 1 && outcome.err.contains("large"),
            "{arguments}: {} {}",
            outcome.code,
            outcome.err
        );
        assert_eq!(
            (names(&desk), desk.read("old.txt")),
            (vec!["old.txt".into()], "old".into())
        );
    }
}

#[test]
fn a_bad_path_is_found_before_the_work() {
    for arguments in [
        "simulate gas --steps 1000000000000 --plot none/a.svg",
        "simulate gas --steps 1000000000000 --picture none/a.png",
        "game queens --size 16 --count --save none/a.json",
        "grundy 0.007 --upto 100000000 --picture none/a.png",
    ] {
        let outcome = Desk::with(&[]).run(arguments);
        assert!(
            outcome.code == 1
                && outcome.out.is_empty()
                && outcome.err.contains("cannot write none/"),
            "{arguments}: {}",
            outcome.err
        );
    }
}

#[test]
fn a_closed_pipe_loses_neither_a_plot_nor_a_verdict() {
    let desk = Desk::with(&[]);
    let sweep = "simulate tank --steps 50 --every 1 --repeat 3 --plot a.svg";
    assert_eq!(unread(&desk, sweep), Some(0));
    assert!(desk.read("a.svg").contains("<svg"));
    assert_eq!(unread(&desk, "judge run gray -- true"), Some(1));
    assert_eq!(unread(&desk, "judge stress gray -- true"), Some(1));
}

#[test]
fn a_slower_run_leaves_a_longer_checkpoint_alone() {
    use rustix::process::{Pid, Signal, kill_process};
    let desk = Desk::with(&[]);
    let length = || fs::metadata(desk.0.path().join("run")).map_or(0, |file| file.len());
    let mut command = desk.command("grundy 0.007 --period --threads 1 --checkpoint run");
    let mut slow = command.stderr(Stdio::null()).spawn().unwrap();
    while length() < 1000 && slow.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    // The header alone is enough to tell the slow run that another is far ahead.
    let ahead = "olymp grundy checkpoint 1\n0.007\n900000000\n";
    kill_process(Pid::from_child(&slow), Signal::STOP).unwrap();
    desk.write("run", ahead);
    for signal in [Signal::INT, Signal::CONT] {
        kill_process(Pid::from_child(&slow), signal).unwrap();
    }
    assert_eq!(slow.wait().unwrap().code(), Some(130));
    assert_eq!(desk.read("run"), ahead);
}
