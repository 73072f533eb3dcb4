//! Random statements keep their meaning under furniture and slips, and lose it under a real edit.

use super::writer::Writer;
use super::*;

/// A command line for each question; `None` if the text is refused.
fn commands(text: &str) -> Option<Vec<String>> {
    let command = |flags: Params| flags.arguments().join(" ").replace("--range=", "--range ");
    Some(told(&read(text).ok()?, command))
}

#[test]
fn any_wording_on_any_page_is_read_as_it_was_meant() {
    let mut writer = Writer::new(1);
    for _ in 0..300 {
        let written = writer.statement();
        for text in [
            written.sentences.join(" "),
            writer.paged(&written.sentences),
        ] {
            assert_eq!(
                commands(&text).as_ref(),
                Some(&written.commands),
                "{text}\n{:?}",
                read(&text).err()
            );
        }
    }
}

#[test]
fn a_slip_is_never_misread_and_mostly_forgiven() {
    const TRIALS: usize = 300;
    let mut writer = Writer::new(2);
    let mut forgiven = 0;
    for _ in 0..TRIALS {
        let written = writer.statement();
        let text = writer.mistyped(&written.sentences.join(" "));
        let Some(found) = commands(&text) else {
            continue;
        };
        assert_eq!(found.len(), written.commands.len(), "{text}");
        for (found, meant) in found.iter().zip(&written.commands) {
            assert!(
                found == "?" || found.split(" | ").any(|reading| reading == meant),
                "{text}\n{found}"
            );
        }
        forgiven += usize::from(found == written.commands);
    }
    assert!(forgiven > TRIALS * 9 / 10, "{forgiven}");
}

#[test]
fn no_edit_that_changes_the_meaning_goes_unnoticed() {
    let strange_rules = [
        "Трижды за игру можно добавить 9 камней.",
        "Первый игрок не может удваивать.",
        "Камни нельзя трогать руками.",
        "Вариант 5, без повторов.",
        "Зачёт: всё наоборот.",
    ];
    let conditions = [
        "если камней меньше 7",
        "кроме первого хода",
        "(только один раз)",
    ];
    let mut writer = Writer::new(3);
    for _ in 0..8 {
        let written = writer.statement();
        let whole = written.sentences.join(" ");
        let words: Vec<_> = whole.split_whitespace().collect();
        for (at, word) in words.iter().enumerate() {
            let mut edits = vec![format!("не {word}")];
            let digits = word.trim_end_matches(['.', ',']);
            let is_a_label = at > 0 && words[at - 1] == "Задание";
            if let (Ok(number), false) = (digits.parse::<i64>(), is_a_label) {
                edits.push(word.replace(digits, &(number + 1).to_string()));
            }
            if let (Some(last), false) = (word.strip_suffix('.'), is_a_label) {
                edits.extend(strange_rules.map(|rule| format!("{word} {rule}")));
                edits.extend(conditions.map(|condition| format!("{last}, {condition}.")));
            }
            for edit in edits {
                let text = [&words[..at], &[edit.as_str()], &words[at + 1..]]
                    .concat()
                    .join(" ");
                assert_ne!(
                    commands(&text).as_ref(),
                    Some(&written.commands),
                    "{edit}\n{text}"
                );
            }
        }
    }
}
