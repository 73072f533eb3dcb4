//! Building each language, and the cache of builds.

use std::io::Write;

use super::sums;
use crate::finish;

/// Whether the compiler of a source is installed. If it is not, the skipping is told.
fn can_build(source: &str) -> bool {
    let compiler = match source.rsplit('.').next().unwrap() {
        "cpp" | "CPP" => "g++",
        "pas" => "fpc",
        "java" => "javac",
        _ => return true,
    };
    let is_installed = which::which(compiler).is_ok();
    if !is_installed {
        let _ = writeln!(
            std::io::stderr(),
            "{source} is skipped: there is no {compiler}"
        );
    }
    is_installed
}

#[test]
fn each_language_is_built_with_online_judge_defined() {
    let desk = sums();
    desk.write("mine.h", "#define PLUS +");
    for (name, source) in [
        (
            "решение 1.CPP",
            "#include <bits/stdc++.h>\n#include \"mine.h\"\n#ifdef ONLINE_JUDGE\n\
             int main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\", a PLUS b); }\n#endif",
        ),
        (
            "old.cpp",
            "#include <iostream>\n#include <numbers>\nusing namespace std;\nint numbers[2];\n\
             int main() { cin >> numbers[0] >> numbers[1]; cout << numbers[0] + numbers[1]; }",
        ),
        (
            "a.c",
            "#include <stdio.h>\n#ifdef ONLINE_JUDGE\n\
             int main() { int new, b; scanf(\"%d%d\", &new, &b); printf(\"%d\", new + b); }\n#endif",
        ),
        (
            "a.pas",
            "var a, b: longint; begin read(a, b); {$ifdef ONLINE_JUDGE} write(a + b) {$endif} end.",
        ),
        (
            "task-a.java",
            "class Sum { static int of(int a, int b) { return a + b; } }\n\
             public class Solver { public static void main(String[] words) {\n\
             var in = new java.util.Scanner(System.in);\n\
             if (System.getProperty(\"ONLINE_JUDGE\") != null)\n\
             System.out.println(Sum.of(in.nextInt(), in.nextInt())); } }",
        ),
        (
            "a.rs",
            "#[cfg(ONLINE_JUDGE)] fn main() {\n\
             let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
             let numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());\n\
             println!(\"{}\", numbers.sum::<i32>()); }",
        ),
    ] {
        if !can_build(name) {
            continue;
        }
        desk.write(name, source);
        let mut command = desk.command("judge run p --time-limit 9");
        command.arg(name);
        let outcome = finish(command, "");
        assert_eq!(outcome.code, 0, "{name}: {}{}", outcome.out, outcome.err);
    }
}

#[test]
fn a_source_that_was_saved_on_windows_is_built() {
    let desk = sums();
    desk.write("p/01.a", "3000000000");
    desk.write("big.h", "#define BIG 3000000000LL");
    let python = "\u{feff}print(3000000000)\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    for (name, source) in [
        ("wide.py", &python.collect::<Vec<_>>()[..]),
        ("russian.py", b"print(3000000000) # \xF1\xF3\xEC\xEC\xE0\r\n"),
        ("lines.sh", b"big=3000000000\r\necho $(( big ))\r\n"),
        ("old.c", b"\xEF\xBB\xBF#include \"big.h\"\r\n#include <stdio.h>\r\nint main() { printf(\"%I64d\", BIG); }"),
    ] {
        desk.write(name, source);
        let outcome = desk.judge(&format!("run p {name} --test 01"));
        assert_eq!(outcome.code, 0, "{name}: {}", outcome.out);
    }
}

#[test]
fn running_out_of_memory_is_ml_in_every_language() {
    let desk = sums();
    let java = |megabytes: u32| {
        format!(
            "class Main {{ static int down(int n) {{ return n == 0 ? 3 : down(n - 1); }}\n\
             public static void main(String[] words) {{ byte[] all = new byte[{megabytes} << 20];\n\
             System.out.println(down(100000) + all[7]); }} }}"
        )
    };
    for (name, source, verdict) in [
        ("Fits.java", java(48).as_str(), "OK"),
        ("Main.java", &java(80), "ML"),
        (
            "a.py",
            "a = [b'x' * 999 for _ in range(10 ** 6)]; a = bytearray(b'y') * 10 ** 9",
            "ML",
        ),
        (
            "a.cpp",
            "#include <vector>\nint main() { return std::vector<char>(1L << 50)[9]; }",
            "ML",
        ),
        (
            "a.rs",
            "fn main() { println!(\"{:?}\", vec![1_u8; 1 << 50]) }",
            "ML",
        ),
    ] {
        if !can_build(name) {
            continue;
        }
        desk.write(name, source);
        let outcome = desk.judge(&format!(
            "run p {name} --test 01 --memory-limit 64 --time-limit 9"
        ));
        assert_eq!(outcome.last("verdict"), verdict, "{name}: {}", outcome.out);
    }
}

#[test]
fn a_java_command_finds_all_the_classes_of_its_source() {
    if !can_build("Main.java") {
        return;
    }
    let desk = sums();
    desk.write(
        "Main.java",
        "class Other { static int three = 3; }\n\
         class Main { public static void main(String[] words) { System.out.println(Other.three); } }",
    );
    let mut javac = std::process::Command::new("javac");
    assert!(
        javac
            .arg("Main.java")
            .current_dir(desk.0.path())
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(
        desk.judge("run p --test 01 --time-limit 9 -- java Main")
            .code,
        0
    );
}

#[test]
fn a_users_language_is_built_once_for_each_source() {
    let desk = sums();
    let log = desk.0.path().join("builds");
    desk.write(
        "cc.sh",
        format!("echo built >> {}; cp $1 ready.awk", log.display()),
    );
    let table = "version: 1\nlanguages:\n- name: awk\n  extensions: [awk]\n  tools: [no-such-tool, sh]\n  \
                 build: '{tool} DESK/cc.sh {main}'\n  run: awk -f {folder}/ready.awk\n";
    desk.write(
        "olymp/languages.yaml",
        table.replace("DESK", desk.0.path().to_str().unwrap()),
    );
    let mut builds = Vec::new();
    for source in [
        "{ print $1 + $2 }",
        "{ print $1 + $2 }",
        "{ print $2 + $1 }",
    ] {
        desk.write("a.awk", source);
        assert_eq!(desk.judge("run p a.awk").last("passed"), 3);
        builds.push(desk.read("builds").lines().count());
    }
    assert_eq!(builds, [1, 1, 2]);

    desk.write("other.yaml", table.replace(", sh", ""));
    let missing = desk.judge("run p a.awk --languages other.yaml");
    missing.assert_refused("a.awk: cannot start no-such-tool: it is not installed");
    desk.write("other.yaml", table.replace("tools", "tool"));
    desk.judge("run p a.awk --languages other.yaml")
        .assert_refused("other.yaml:5");
}
