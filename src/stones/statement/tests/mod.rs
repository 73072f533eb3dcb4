//! Whole statements, in our own wording, against the flags that say the same.

mod pages;
mod papers;
mod properties;
mod questions;
mod rules;
mod writer;

use super::{Reading, read};
use crate::ground::Refusal;
use crate::stones::Params;

const OPENING: &str = "Оля и Игорь играют в игру. Игроки ходят по очереди, начинает Оля.";
const MOVES: &str = "За один ход можно добавить 1 камень или удвоить число камней.";
const END: &str =
    "Игра кончается, когда в куче станет не меньше 40 камней. Побеждает тот, кто ходил последним.";
const START: &str = "В начале игры в куче S камней, 1 ≤ S ≤ 39.";
const TWO_HEAPS: &str = "Игра кончается, когда в сумме станет 50 или больше камней. Побеждает \
                         тот, кто ходил последним. В начале в первой куче пять \
                         камней, во второй S.";

fn game(parts: &[&str]) -> Params {
    let text = format!("{OPENING} {}", parts.join("\n"));
    Params::of(&understood(&text).game.task)
}

#[track_caller]
fn understood(text: &str) -> Reading {
    read(text).unwrap_or_else(|refusal| panic!("{text}\n{refusal}"))
}

fn plain_task(more: &str) -> String {
    [OPENING, MOVES, END, START, more].join("\n")
}

/// One line for each question: its readings with ` | ` between them, or `?` if it was not
/// understood.
fn told(reading: &Reading, show: impl Fn(Params) -> String) -> Vec<String> {
    let line = |question: &super::Question| match &question.meanings {
        Ok(meanings) => meanings
            .iter()
            .map(|meaning| show(Params::of(&meaning.task)))
            .collect::<Vec<_>>()
            .join(" | "),
        Err(_) => "?".to_owned(),
    };
    reading.questions.iter().map(line).collect()
}

#[track_caller]
fn asks(text: &str) -> Vec<String> {
    told(&understood(text), |flags| flags.ask.join(" "))
}

#[track_caller]
fn assert_refused(text: &str, message: &str) -> Refusal {
    match read(text) {
        Ok(reading) => panic!(
            "{text}\nis read as {:?}",
            told(&reading, |flags| flags.command_line())
        ),
        Err(refusal) => {
            assert!(refusal.to_string().contains(message), "{refusal}");
            refusal
        }
    }
}
