//! Saving from the view of a game or a model: the name, and the question before a file is replaced.

use ratatui::Frame;

use super::screen::{News, Screen, edited, saving_prompt, typing_keys};
use super::widgets::Key;
use super::{Flow, Host, Input, Palette, View};
use crate::ground::{Lang, Text};

/// Saves for a view, which knows nothing of files.
pub trait Storage<T: ?Sized> {
    /// The file to offer.
    fn name(&self) -> String;
    /// What the user must be asked about before the named file is replaced. Fails if it must stay.
    fn objection(&self, kept: &T, name: &str) -> Result<Option<Text>, Text>;
    /// Saves to the named file, and returns what to tell the user of the success or the failure.
    fn keep(&mut self, kept: &T, name: &str) -> Result<Text, Text>;
}

/// A save under way.
pub enum Saving {
    Naming { offer: String, typed: String },
    Confirming { name: String, objection: Text },
}

/// What an input makes of a save.
pub enum Progress {
    Open(Saving),
    /// It is done, has failed, or is called off with no news.
    Over(News),
}

/// The objection to replacing a file that the user has not opened.
pub fn file_exists(name: &str) -> Text {
    text!("{name} exists", "файл {name} уже есть")
}

/// The objection to replacing a file that is no longer as the user saw it.
pub fn file_has_changed(name: &str) -> Text {
    text!(
        "{name} has been changed on disk meanwhile",
        "файл {name} тем временем изменился на диске"
    )
}

pub fn question(objection: &Text) -> Text {
    text!(
        "{objection}. Replace it?",
        "{objection}. Заменить его?",
        objection
    )
}

/// The question as a prompt, with room before the cursor.
fn prompt(objection: &Text) -> Text {
    text!("{it} ", "{it} ", it = question(objection))
}

fn replace_key() -> Key {
    ("Y", text!("replace", "(Д) заменить"))
}

impl Saving {
    pub fn begin<T: ?Sized>(storage: &dyn Storage<T>) -> Saving {
        Saving::Naming {
            offer: storage.name(),
            typed: String::new(),
        }
    }

    /// The prompt, and what is typed after it.
    pub fn line(&self) -> (Text, &str) {
        match self {
            Saving::Naming { offer, typed } => (saving_prompt(Some(offer)), typed),
            Saving::Confirming { objection, .. } => (prompt(objection), ""),
        }
    }

    pub fn keys(&self) -> Vec<Key> {
        match self {
            Saving::Naming { .. } => typing_keys(text!("save", "сохранить")),
            Saving::Confirming { .. } => vec![replace_key(), ("Esc", text!("cancel", "отмена"))],
        }
    }

    /// Takes one input. Typing no name takes the offer.
    pub fn after<T: ?Sized>(
        self,
        input: Input,
        storage: &mut dyn Storage<T>,
        kept: &T,
    ) -> Progress {
        match (self, input) {
            (_, Input::Escape) => Progress::Over(News::default()),
            (Saving::Naming { offer, typed }, Input::Enter) => {
                let name = match typed.trim() {
                    "" => offer,
                    typed => typed.to_owned(),
                };
                match storage.objection(kept, &name) {
                    Ok(Some(objection)) => Progress::Open(Saving::Confirming { name, objection }),
                    Ok(None) => Progress::Over(storage.keep(kept, &name).into()),
                    Err(fault) => Progress::Over(Err(fault).into()),
                }
            }
            (Saving::Naming { offer, typed }, input) => Progress::Open(Saving::Naming {
                offer,
                typed: edited(typed, input),
            }),
            (Saving::Confirming { name, objection }, input) => match input.into_answer() {
                Input::Char('y') => Progress::Over(storage.keep(kept, &name).into()),
                Input::Char('n') | Input::Enter => Progress::Over(News::default()),
                _ => Progress::Open(Saving::Confirming { name, objection }),
            },
        }
    }
}

/// The last screen of a view whose `--save` would replace other work.
pub struct Question {
    words: Text,
    otherwise: Text,
    is_agreed: bool,
    lang: Lang,
}

impl Question {
    /// Asks whether to replace the file. `otherwise` tells what any other answer does.
    pub fn replaces(objection: &Text, otherwise: Text, host: &mut Host) -> bool {
        let mut view = Question {
            words: prompt(objection),
            otherwise,
            is_agreed: false,
            lang: host.lang,
        };
        host.run(&mut view);
        view.is_agreed
    }
}

impl View for Question {
    fn draw(&mut self, frame: &mut Frame, palette: Palette) {
        let keys = [replace_key(), ("N", self.otherwise.clone())];
        let mut screen = Screen {
            frame,
            palette,
            lang: self.lang,
        };
        screen.status(
            &Text::default(),
            &News::default(),
            Some((self.words.clone(), "")),
            &keys,
        );
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input.into_answer() {
            Input::Char('y') => self.is_agreed = true,
            Input::Char('n' | 'q') | Input::Enter | Input::Escape => {}
            _ => return Flow::Stay,
        }
        Flow::Leave
    }
}
