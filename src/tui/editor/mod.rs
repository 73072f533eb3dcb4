//! The editors. The [`Desk`] is what they share: windows, files, questions and the key bar. An
//! [`Editor`] is one window on one document.

mod completion;
mod dialogue;
mod disk;
mod draw;
mod encodings;
mod field;
mod frame;
mod opening;
mod recovery;
mod saving;
mod script;
mod sheet;
#[cfg(test)]
pub mod tests;
mod text;
mod windows;

use std::collections::VecDeque;
use std::path::PathBuf;

use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Rect;

pub use disk::{Disk, RecoveryKey, Stamp};
pub use draw::DrawEditor;
pub use script::Script;
pub use sheet::SheetEditor;
pub use text::TextEditor;

use super::screen::{News, Page, Screen};
use super::widgets::Key;
use super::{Flow, Input, Palette, View};
use crate::editors::{Document, Source};
use crate::ground::{Lang, Refusal, Text};
use dialogue::{Dialogue, Purpose};
use encodings::Undecoded;
use saving::Goal;
use windows::Windows;

/// One window's state: its cursor, its mode, and what it does with the keys.
pub trait Editor: Default + Clone {
    type Document: Document;
    /// What all windows have in common.
    type Shared: Default;

    /// Whether several files may be open at once.
    const HAS_WINDOWS: bool = false;
    /// The row that prompts are typed on, if not the one above the key bar.
    const PROMPT_ROW: Option<u16> = None;

    /// The editor as a person gets it, with the helps that a script must not meet unasked.
    fn for_a_person() -> Self {
        Self::default()
    }

    /// Acts on an input, and tells the desk what else is to be done.
    fn handle(
        &mut self,
        document: &mut Self::Document,
        shared: &mut Self::Shared,
        input: Input,
    ) -> Request<Self::Document>;
    /// Draws the window. Without the focus, the keys go to another window or to a prompt.
    fn draw(&mut self, document: &Self::Document, screen: &mut Screen, area: Rect, has_focus: bool);
    /// What the window's title bar says after the file's name.
    fn standing(&self, document: &Self::Document) -> Text;
    /// The keys for the key bar, the likeliest first.
    fn keys(&self) -> Vec<Key>;
    fn help() -> Text;
    /// Goes to what an undo or a redo has changed.
    fn look_at(&mut self, change: &<Self::Document as Document>::Change);

    /// Takes what was typed for a [`Request::Ask`].
    fn answer(
        &mut self,
        _: &mut Self::Document,
        _: &mut Self::Shared,
        _typed: &str,
    ) -> Request<Self::Document> {
        Request::Nothing
    }

    /// Puts what is half typed into the document, as well as it can.
    fn settle(&mut self, _: &mut Self::Document) {}

    /// Whether a command or an entry is under way.
    fn is_busy(&self) -> bool {
        false
    }
}

/// Puts a file's content into a document, and returns what the user should know of it.
type Importer<D> = Box<dyn Fn(&mut D, Source) -> Result<Option<Text>, Refusal>>;

/// What an editor wants of the desk after an input.
pub enum Request<D> {
    Nothing,
    /// It has no use for the input.
    Pass(Input),
    Tell(Text),
    Refuse(Refusal),
    /// It wants a prompt opened, with this answer on offer.
    Ask(Text, String),
    SaveAs,
    Retrieve,
    Import(Importer<D>),
    SaveAndQuit,
    /// Leaves without a question, as the user has answered the editor's own.
    Abandon,
}

impl<D> From<Result<(), Refusal>> for Request<D> {
    fn from(outcome: Result<(), Refusal>) -> Request<D> {
        outcome.map_or_else(Request::Refuse, |()| Request::Nothing)
    }
}

/// An open document, and what is known of its file.
pub struct File<D> {
    pub document: D,
    pub path: Option<PathBuf>,
    /// The file that the document was read from.
    source: Option<PathBuf>,
    /// The file's stamp when it was last read or written.
    stamp: Option<Stamp>,
    /// The recovery file that the work came from, which stays until the work is saved or given up.
    recovery: Option<PathBuf>,
    has_sought_recovery: bool,
    /// The user has agreed to lose its changes, if the command under way is carried through.
    is_given_up: bool,
}

/// A file that could not be opened or saved.
#[derive(Clone)]
pub enum Trouble {
    Refused(Refusal),
    Disk(Text),
}

/// The view that holds the open files and their windows, and does all the opening and saving.
pub struct Desk<'a, E: Editor> {
    disk: &'a dyn Disk,
    files: Vec<File<E::Document>>,
    windows: Windows<E>,
    shared: E::Shared,
    dialogue: Option<Dialogue<E::Document>>,
    /// What waits for unsaved work to be dealt with.
    goal: Option<Goal>,
    /// The files whose encodings are still to be asked about.
    undecoded: VecDeque<Undecoded<E::Document>>,
    news: News,
    /// What the user must hear of after a run with no screen.
    pub warnings: Vec<Text>,
    /// The first failure to open or save, which fails a run with no screen.
    pub trouble: Option<Trouble>,
    is_over: bool,
    /// Whether the last input was Enter.
    has_seen_enter: bool,
    lang: Lang,
}

impl<'a, E: Editor> Desk<'a, E> {
    /// Opens a window on each file. A file that does not exist is empty until it is saved.
    pub fn open(paths: &[PathBuf], disk: &'a dyn Disk, lang: Lang) -> Result<Self, Refusal> {
        let mut desk = Desk {
            disk,
            files: Vec::new(),
            windows: Windows::default(),
            shared: E::Shared::default(),
            dialogue: None,
            goal: None,
            undecoded: VecDeque::new(),
            news: News::default(),
            warnings: Vec::new(),
            trouble: None,
            is_over: false,
            has_seen_enter: false,
            lang,
        };
        for path in paths {
            desk.start_with(path)?;
        }
        if paths.is_empty() {
            desk.add_window(None, None)?;
        }
        desk.windows.go_to(0);
        desk.offer_encodings();
        desk.offer_recovery();
        Ok(desk)
    }

    /// The file in the current window.
    pub fn file(&mut self) -> &mut File<E::Document> {
        &mut self.files[self.windows.current().file]
    }

    /// The editor of the current window.
    pub fn editor(&mut self) -> &mut E {
        &mut self.windows.current().editor
    }

    fn warn(&mut self, warning: Text) {
        self.news = warning.clone().into();
        self.warnings.push(warning);
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.news = Err(refusal.reason).into();
    }

    fn fail(&mut self, trouble: Trouble) {
        let (Trouble::Refused(Refusal { reason, .. }) | Trouble::Disk(reason)) = &trouble;
        self.news = Err(reason.clone()).into();
        self.trouble.get_or_insert(trouble);
        self.goal = None;
    }

    fn edit(&mut self, input: Input) {
        if let Input::Click(position) = input {
            self.windows.focus_at(position);
        }
        let window = self.windows.current();
        let document = &mut self.files[window.file].document;
        let request = window.editor.handle(document, &mut self.shared, input);
        self.grant(request);
    }

    fn grant(&mut self, request: Request<E::Document>) {
        match request {
            Request::Nothing => {}
            Request::Pass(input) => self.command(input),
            Request::Tell(news) => self.news = news.into(),
            Request::Refuse(refusal) => self.refuse(refusal),
            Request::Ask(prompt, offer) => self.ask(Purpose::Editor, prompt, &offer),
            Request::SaveAs => self.ask_name(),
            Request::Retrieve => self.command(Input::Control('o')),
            Request::Import(importer) => self.ask(
                Purpose::Import(importer),
                text!("File to import: ", "Импорт из файла: "),
                "",
            ),
            Request::SaveAndQuit => {
                self.goal = Some(Goal::Quit);
                self.save();
            }
            Request::Abandon => {
                self.file().is_given_up = true;
                self.pursue(Goal::Quit);
            }
        }
    }

    /// The keys that mean the same in every editor.
    fn command(&mut self, input: Input) {
        match input {
            Input::Key(KeyCode::F(1), _) => {
                let page = Page::new(text!("Help", "Справка"), frame::help::<E>());
                self.dialogue = Some(Dialogue::Help(page));
            }
            Input::Control('q') => self.begin(Goal::Quit),
            Input::Control('c') => self.news = text!("Ctrl-Q leaves.", "Выход — Ctrl-Q.").into(),
            Input::Control('s') => self.save(),
            Input::Control('e') | Input::Key(KeyCode::F(12), _) => self.ask_name(),
            Input::Control('o') => {
                self.ask(Purpose::Open, text!("File to open: ", "Открыть файл: "), "");
            }
            Input::Control(key @ ('z' | 'y')) => self.travel(key == 'z'),
            _ if !E::HAS_WINDOWS => {}
            Input::Control('n') => {
                if let Err(refusal) = self.add_window(None, None) {
                    self.refuse(refusal);
                }
            }
            Input::Control('w') => self.begin(Goal::Close),
            Input::Key(KeyCode::F(6), held) => {
                self.windows.step(!held.contains(KeyModifiers::SHIFT));
            }
            Input::Key(KeyCode::F(7), _) => self.windows.change_split(),
            _ => {}
        }
    }

    /// Undoes a step, or redoes one.
    fn travel(&mut self, is_back: bool) {
        let window = self.windows.current();
        let document = &mut self.files[window.file].document;
        let change = if is_back {
            document.undo()
        } else {
            document.redo()
        };
        match change {
            Some(change) => window.editor.look_at(change),
            None if is_back => self.news = text!("Nothing to undo.", "Отменять нечего.").into(),
            None => self.news = text!("Nothing to redo.", "Возвращать нечего.").into(),
        }
    }
}

impl<E: Editor> View for Desk<'_, E> {
    fn draw(&mut self, frame: &mut Frame, palette: Palette) {
        self.show(&mut Screen {
            frame,
            palette,
            lang: self.lang,
        });
    }

    fn handle(&mut self, input: Input) -> Flow {
        let follows_enter = std::mem::replace(&mut self.has_seen_enter, input == Input::Enter);
        let input = match input {
            // Some terminals send this for Backspace.
            Input::Control('h') => Input::Backspace,
            // This is a pasted line feed, which after a carriage return ends no second line.
            Input::Control('j') if follows_enter => return Flow::Stay,
            Input::Control('j') => Input::Enter,
            input => input,
        };
        if !matches!(input, Input::Release | Input::Tick) {
            self.news = News::default();
        }
        match self.dialogue.take() {
            Some(dialogue) => self.converse(dialogue, input),
            None => self.edit(input),
        }
        if self.is_over {
            return Flow::Leave;
        }
        self.offer_encodings();
        self.offer_recovery();
        Flow::Stay
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn least_size(&self) -> (u16, u16) {
        (40, 10)
    }
}
