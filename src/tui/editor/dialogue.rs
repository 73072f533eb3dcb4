//! Prompts, questions and the help page: what takes the keys away from the editor.

use std::path::PathBuf;

use super::completion::completed;
use super::encodings::Undecoded;
use super::field::Field;
use super::saving::Goal;
use super::{Desk, Editor, Importer};
use crate::ground::Text;
use crate::tui::Input;
use crate::tui::screen::{Page, typing_keys};
use crate::tui::widgets::Key;

/// What is open over the editor, and gets the keys.
pub enum Dialogue<D> {
    Help(Page),
    Prompt(Purpose<D>, Text, Field),
    Question(Matter, Text),
    Encoding(Undecoded<D>),
}

/// What the answer to a prompt is for.
pub enum Purpose<D> {
    Editor,
    Open,
    Save,
    Import(Importer<D>),
}

impl<D> Purpose<D> {
    fn is_a_file(&self) -> bool {
        !matches!(self, Purpose::Editor)
    }
}

/// What a question asks: to save changes, to replace a file, or to take up a recovery file.
pub enum Matter {
    Unsaved,
    Replace(PathBuf),
    Recover(PathBuf),
}

impl<D> Dialogue<D> {
    pub fn keys(&self) -> Vec<Key> {
        let cancel = ("Esc", text!("cancel", "отмена"));
        match self {
            Dialogue::Help(_) => Page::keys(),
            Dialogue::Prompt(purpose, ..) => {
                let mut keys = typing_keys(text!("done", "готово"));
                if purpose.is_a_file() {
                    keys.insert(1, ("Tab", text!("complete", "дополнить")));
                }
                keys
            }
            Dialogue::Encoding(_) => vec![("1-4", text!("open it so", "открыть так")), cancel],
            Dialogue::Question(Matter::Unsaved, _) => {
                vec![
                    ("Y", text!("save", "(Д) сохранить")),
                    ("N", text!("lose the changes", "не сохранять")),
                    cancel,
                ]
            }
            Dialogue::Question(Matter::Replace(_), _) => {
                vec![("Y, R", text!("replace", "(Д) заменить")), cancel]
            }
            Dialogue::Question(Matter::Recover(_), _) => vec![
                ("Y", text!("recover", "(Д) восстановить")),
                ("N", text!("delete it", "удалить")),
                ("Esc", text!("decide next time", "решить в другой раз")),
            ],
        }
    }
}

impl<E: Editor> Desk<'_, E> {
    /// Opens a prompt, with `offer` as the answer until something is typed.
    pub(super) fn ask(&mut self, purpose: Purpose<E::Document>, prompt: Text, offer: &str) {
        self.dialogue = Some(Dialogue::Prompt(purpose, prompt, Field::offering(offer)));
    }

    /// Gives an input to a dialogue, which stays open only if it is put back.
    pub(super) fn converse(&mut self, dialogue: Dialogue<E::Document>, input: Input) {
        match (dialogue, input) {
            (dialogue, Input::Release | Input::Tick) => self.dialogue = Some(dialogue),
            (
                Dialogue::Help(_) | Dialogue::Prompt(..) | Dialogue::Encoding(_),
                Input::Control('q'),
            ) => {
                self.begin(Goal::Quit);
            }
            (_, Input::Escape | Input::Control('c')) => self.goal = None,
            (Dialogue::Help(page), input) => {
                self.dialogue = input
                    .coarse()
                    .and_then(|input| page.after(&input))
                    .map(Dialogue::Help);
            }
            (Dialogue::Prompt(purpose, _, field), Input::Enter) => {
                self.take_answer(purpose, &field.text);
            }
            (Dialogue::Prompt(purpose, prompt, field), Input::Tab) if purpose.is_a_file() => {
                let (name, choices) = completed(&field.text, self.disk);
                self.news = choices.into();
                self.dialogue = Some(Dialogue::Prompt(purpose, prompt, Field::holding(&name)));
            }
            (Dialogue::Encoding(file), input) => self.choose_encoding(file, input),
            (Dialogue::Prompt(purpose, prompt, mut field), input) => {
                field.handle(input);
                self.dialogue = Some(Dialogue::Prompt(purpose, prompt, field));
            }
            (Dialogue::Question(matter, question), input) => match (matter, input.into_answer()) {
                (Matter::Unsaved, Input::Char('y') | Input::Control('s')) => self.save(),
                (Matter::Unsaved, Input::Char('n')) => {
                    self.file().is_given_up = true;
                    self.resume();
                }
                (Matter::Replace(path), Input::Char('y' | 'r')) => self.write(&path),
                (Matter::Replace(_), Input::Char('n' | 'c') | Input::Enter) => self.goal = None,
                (Matter::Recover(recovery), Input::Char('y')) => self.recover(recovery),
                (Matter::Recover(recovery), Input::Char('n')) => {
                    self.disk.remove_recovery(&recovery);
                }
                (matter, _) => self.dialogue = Some(Dialogue::Question(matter, question)),
            },
        }
    }

    fn take_answer(&mut self, purpose: Purpose<E::Document>, typed: &str) {
        let name = typed.trim();
        match purpose {
            Purpose::Editor => {
                let window = self.windows.current();
                let request = window.editor.answer(
                    &mut self.files[window.file].document,
                    &mut self.shared,
                    typed,
                );
                self.grant(request);
            }
            _ if name.is_empty() => self.goal = None,
            Purpose::Open => self.open_named(name.as_ref()),
            Purpose::Save => self.save_to(&Self::completed(name.as_ref()), true),
            Purpose::Import(importer) => self.import(name.as_ref(), importer),
        }
    }
}
