//! What a pupil's program can reach, with and without `--unconfined`.

use std::net::TcpListener;

use super::sums;

#[test]
fn a_built_program_reaches_only_its_own_folder() {
    let desk = sums();
    let home = desk.0.path().display();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let tried = |attempt: &str, flags: &str| {
        desk.write("try.py", format!("import os, socket\n{attempt}\nprint(3)"));
        desk.judge(&format!("run p try.py --test 01 {flags}"))
    };
    let allowed = tried("open('mine', 'w').write(open('/dev/stdin').read())", "");
    assert_eq!(allowed.last("verdict"), "OK", "{}", allowed.out);
    for (attempt, lack) in [
        (format!("open('{home}/p/01.a').read()"), "cannot confine"),
        (format!("open('{home}/sum.py').read()"), "cannot confine"),
        (format!("os.listdir('{home}')"), "cannot confine"),
        (format!("open('{home}/abs.py', 'a')"), "cannot confine"),
        ("os.listdir('..')".into(), "cannot confine"),
        (
            format!("socket.create_connection(('127.0.0.1', {port}))"),
            "warning",
        ),
    ] {
        let confined = tried(&attempt, "");
        // A kernel that lacks the means must say so.
        assert!(
            confined.out.contains("PermissionError") || confined.err.contains(lack),
            "{attempt}"
        );
        assert_eq!(
            tried(&attempt, "--unconfined").last("verdict"),
            "OK",
            "{attempt}"
        );
    }
}

#[test]
fn the_answer_cannot_be_had_through_a_link_or_the_compiler() {
    let desk = sums();
    let answer = desk.0.path().join("p/01.a");
    let answer = answer.display();
    desk.write(
        "link.py",
        format!("import os\nos.symlink('{answer}', 'output.txt')"),
    );
    assert_eq!(
        desk.judge("run p link.py --test 01 --files")
            .last("verdict"),
        "PE"
    );
    desk.write(
        "a.c",
        format!("#include <stdio.h>\nint main() {{ printf(\"%d\",\n#include \"{answer}\"\n); }}"),
    );
    let confined = desk.judge("run p a.c --test 01");
    assert!(confined.last("verdict") == "CE" || confined.err.contains("cannot confine"));
    assert_eq!(
        desk.judge("run p a.c --test 01 --unconfined")
            .last("verdict"),
        "OK"
    );
}
