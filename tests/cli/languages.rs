use crate::{Desk, all_commands, finish, olymp};

fn has_russian(text: &str) -> bool {
    text.contains(|c| ('а'..='я').contains(&c))
}

#[test]
fn no_help_page_mixes_the_languages() {
    let english = [
        "the",
        "of",
        "Usage:",
        "Options:",
        "[OPTIONS]",
        "[possible",
        "[default:",
        "Print",
        "Commands:",
    ];
    for command in all_commands() {
        assert!(
            !has_russian(&olymp(&format!("{command} --help"), "").out),
            "{command}"
        );
        let page = olymp(&format!("{command} --help --lang ru"), "").out;
        assert_eq!(
            page.split_whitespace().find(|word| english.contains(word)),
            None,
            "{page}"
        );
    }
}

#[test]
fn usage_errors_are_in_russian_too() {
    for arguments in [
        "nom",
        "nim --what",
        "nim --moore",
        "nim --moore x",
        "nim --json=1",
        "nim --from xml",
        "completions",
    ] {
        let outcome = olymp(&format!("--lang=ru {arguments}"), "");
        outcome.assert_refused("ошибка: ");
        assert!(
            !outcome.err.contains("не подходят друг к другу"),
            "{arguments} has no message of its own"
        );
    }
}

#[test]
fn json_does_not_change_with_the_language() {
    let [en, ru] =
        ["en", "ru"].map(|lang| olymp(&format!("nim --json --explain --lang {lang}"), "1 2\nx\n"));
    assert_eq!(en.out, ru.out);
    assert!(has_russian(&ru.err) && !has_russian(&en.err));
}

#[cfg(target_os = "linux")]
#[test]
fn the_flag_beats_the_variable_which_beats_the_locale() {
    let desk = Desk::with(&[]);
    for (flag, variable, russian) in [("", "", true), ("", "en", false), ("--lang ru", "en", true)]
    {
        let mut command = desk.command(&format!("nim 1 {flag}"));
        command
            .env_clear()
            .env("LANG", "ru_RU.UTF-8")
            .env("OLYMP_LANG", variable);
        assert_eq!(has_russian(&finish(command, "").out), russian);
    }
}

#[test]
fn a_first_guess_is_led_to_its_command() {
    for (guess, advice) in [
        ("stones", "olymp game stones"),
        ("егэ --lang ru", "olymp game stones"),
        ("game шашки --lang ru", "olymp game checkers"),
        ("draughts", "olymp game checkers"),
        ("game stones task.txt", "--statement"),
        ("judge run gray python3 a.py", "put -- before"),
    ] {
        olymp(guess, "").assert_refused(advice);
    }
    assert_eq!(
        olymp("game help chess", "").out,
        olymp("game chess --help", "").out
    );
}
