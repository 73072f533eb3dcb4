//! Keystrokes in the macro notation of Lotus 1-2-3: `2{DOWN}3~`.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::dialogue::{Dialogue, Matter};
use super::{Desk, Editor, Trouble};
use crate::ground::{Refusal, quote, whole_number};
use crate::tui::{Flow, Input, View};

const MAX_REPEATS: usize = 2_000_000;
const NAMES: [(&str, KeyCode); 27] = [
    ("UP", KeyCode::Up),
    ("DOWN", KeyCode::Down),
    ("LEFT", KeyCode::Left),
    ("RIGHT", KeyCode::Right),
    ("U", KeyCode::Up),
    ("D", KeyCode::Down),
    ("L", KeyCode::Left),
    ("R", KeyCode::Right),
    ("HOME", KeyCode::Home),
    ("END", KeyCode::End),
    ("PGUP", KeyCode::PageUp),
    ("PGDN", KeyCode::PageDown),
    ("DEL", KeyCode::Delete),
    ("DELETE", KeyCode::Delete),
    ("BS", KeyCode::Backspace),
    ("BACKSPACE", KeyCode::Backspace),
    ("ESC", KeyCode::Esc),
    ("ESCAPE", KeyCode::Esc),
    ("TAB", KeyCode::Tab),
    ("ENTER", KeyCode::Enter),
    ("SPACE", KeyCode::Char(' ')),
    ("MENU", KeyCode::Char('/')),
    ("HELP", KeyCode::F(1)),
    ("EDIT", KeyCode::F(2)),
    ("ABS", KeyCode::F(4)),
    ("GOTO", KeyCode::F(5)),
    ("WINDOW", KeyCode::F(6)),
];

/// Keys, each with how many times it is pressed.
#[derive(Clone, Default)]
pub struct Script(Vec<(KeyEvent, usize)>);

impl Script {
    /// Reads a macro, in which `~` is Enter and any other key that is no character is named in
    /// braces.
    pub fn parse(text: &str) -> Result<Script, Refusal> {
        let mut keys = Vec::new();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let from_here = rest;
            rest = &rest[first.len_utf8()..];
            let code = match first {
                '{' => {
                    // `{}}` is the brace itself.
                    let end = rest
                        .char_indices()
                        .skip(1)
                        .find(|&(_, c)| c == '}')
                        .map(|(end, _)| end);
                    let wanted = text!(
                        "a key in braces, or {{{{}} for a brace",
                        "клавиша в фигурных скобках или {{{{}} для самой скобки"
                    );
                    let end = end.ok_or_else(|| Refusal::expected(wanted, quote(from_here)))?;
                    keys.push(named(&rest[..end])?);
                    rest = &rest[end + 1..];
                    continue;
                }
                '\r' if rest.starts_with('\n') => continue,
                '~' | '\n' | '\r' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                _ => KeyCode::Char(first),
            };
            keys.push((code.into(), 1));
        }
        Ok(Script(keys))
    }
}

/// Reads what is between braces, such as `CTRL-S` or `UP 3`, as a key and its number of presses.
fn named(inside: &str) -> Result<(KeyEvent, usize), Refusal> {
    let (name, count) = inside
        .trim()
        .split_once(' ')
        .unwrap_or((inside.trim(), "1"));
    let repeats = count
        .trim()
        .parse()
        .ok()
        .filter(|&repeats| repeats <= MAX_REPEATS);
    let repeats =
        repeats.ok_or_else(|| Refusal::expected(whole_number(0, MAX_REPEATS), quote(count)))?;
    let capitals = name.to_uppercase();
    let mut held = KeyModifiers::NONE;
    let mut name = capitals.as_str();
    while let Some((prefix @ ("CTRL" | "SHIFT"), rest)) = name.split_once(['-', '+']) {
        held |= if prefix == "CTRL" {
            KeyModifiers::CONTROL
        } else {
            KeyModifiers::SHIFT
        };
        name = rest;
    }
    let function = name
        .strip_prefix('F')
        .and_then(|number| number.parse().ok())
        .filter(|number| (1..=12).contains(number));
    let sign = name
        .parse::<char>()
        .ok()
        .filter(|sign| held.contains(KeyModifiers::CONTROL) || !sign.is_alphabetic());
    let known = NAMES
        .iter()
        .find(|(known, _)| *known == name)
        .map(|&(_, code)| code);
    match sign
        .map(KeyCode::Char)
        .or(function.map(KeyCode::F))
        .or(known)
    {
        Some(KeyCode::Tab) if held == KeyModifiers::SHIFT => {
            Ok((KeyEvent::new(KeyCode::BackTab, held), repeats))
        }
        Some(code) => Ok((KeyEvent::new(code, held), repeats)),
        None => Err(Refusal::unknown(
            text!("unknown key", "неизвестная клавиша"),
            name,
            &NAMES.map(|(name, _)| name),
        )),
    }
}

impl<E: Editor> Desk<'_, E> {
    /// Presses the keys as the keyboard would. A fault that they leave on the screen is the run's.
    pub fn play(&mut self, Script(keys): &Script) {
        for key in keys
            .iter()
            .flat_map(|&(key, repeats)| std::iter::repeat_n(key, repeats))
        {
            if self.news.is_fault
                && self.trouble.is_none()
                && self.warnings.last() != Some(&self.news.words)
            {
                self.warnings.push(self.news.words.clone());
            }
            if let Some(input) = Input::of_key(key)
                && self.handle(input) == Flow::Leave
            {
                return;
            }
        }
        let is_busy = self.editor().is_busy();
        match self.dialogue.take() {
            _ if self.news.is_fault => self.fail(Trouble::Refused(self.news.words.clone().into())),
            Some(Dialogue::Question(matter, question)) => {
                let left = text!(
                    "the keys end at a question: {question}",
                    "клавиши кончились на вопросе: {question}",
                    question
                );
                if matches!(matter, Matter::Unsaved) {
                    self.warn(left);
                } else {
                    self.fail(Trouble::Refused(left.into()));
                }
            }
            dialogue if is_busy || matches!(dialogue, Some(Dialogue::Prompt(..))) => {
                self.warn(text!(
                    "the keys end in the middle of an entry or a command; ~ finishes it",
                    "клавиши кончились посреди ввода или команды; их завершает ~"
                ));
            }
            _ => {}
        }
        self.goal = None;
    }
}
