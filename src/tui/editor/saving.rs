//! Opening and saving, so that nothing is lost and nothing is overwritten unasked.

use std::path::{Path, PathBuf};

use super::dialogue::{Dialogue, Matter, Purpose};
use super::windows::Window;
use super::{Desk, Disk, Editor, File, Importer, Trouble};
use crate::editors::{Document, extension_of};
use crate::ground::{Refusal, Text, printable};
use crate::tui::saving::{file_exists, file_has_changed, question};
use crate::tui::screen::saving_prompt;

/// A command that would lose unsaved work, and so waits for the user's word on it.
pub enum Goal {
    Quit,
    Close,
    Retrieve(PathBuf),
}

/// A path as it is safe to show on a terminal.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl<D: Document> File<D> {
    pub(super) fn name(&self) -> Text {
        self.path
            .as_deref()
            .map_or(text!("untitled", "без имени"), |path| {
                Text::same(shown(path))
            })
    }

    /// Removes the recovery file that the work came from, if it came from one.
    pub(super) fn drop_recovery(&mut self, disk: &dyn Disk) {
        if let Some(recovery) = self.recovery.take() {
            disk.remove_recovery(&recovery);
        }
    }

    /// Whether closing it would lose changes that the user has not agreed to lose.
    fn is_at_stake(&mut self) -> bool {
        self.document.history().is_unsaved() && !self.is_given_up
    }
}

impl<E: Editor> Desk<'_, E> {
    fn load(&mut self, path: Option<&Path>) -> Result<File<E::Document>, Refusal> {
        let stamp = path.and_then(|path| self.disk.stamp(path));
        let name = path.map(shown).unwrap_or_default();
        let read = self
            .disk
            .read(path, E::Document::MAX_FILE_MB)
            .and_then(E::Document::read);
        let (document, note) = read.map_err(|refusal| refusal.in_file(&name))?;
        if let Some(note) = note {
            self.warn(text!("{name}: {note}", "{name}: {note}", note));
        } else if path.is_some() && stamp.is_none() {
            self.warn(text!("{name}: a new file", "{name}: новый файл"));
        }
        let path = path.map(Path::to_owned);
        Ok(File {
            document,
            source: path.clone(),
            path,
            stamp,
            recovery: None,
            has_sought_recovery: false,
            is_given_up: false,
        })
    }

    fn file_at(&self, path: &Path) -> Option<usize> {
        self.files.iter().position(|file| {
            file.path
                .as_ref()
                .is_some_and(|own| self.disk.is_same(own, path))
        })
    }

    /// Opens a window on a file, or on a new document. A file that is open already is shared
    /// between its windows.
    pub(super) fn add_window(&mut self, path: Option<&Path>) -> Result<(), Refusal> {
        let file = path
            .and_then(|path| self.file_at(path))
            .unwrap_or(self.files.len());
        if file == self.files.len() {
            let loaded = self.load(path)?;
            self.files.push(loaded);
        }
        self.windows.add(Window {
            file,
            editor: E::default(),
        });
        Ok(())
    }

    /// A name with the document's own extension, if it has none and the editor implies one.
    pub fn completed(name: &Path) -> PathBuf {
        let implied = E::Document::implied_extension().filter(|_| name.extension().is_none());
        implied.map_or(name.to_owned(), |extension| name.with_extension(extension))
    }

    /// The file with this name, as typed or completed. If there is none, the user is told.
    fn existing(&mut self, name: &Path) -> Option<PathBuf> {
        let found = [name.to_owned(), Self::completed(name)]
            .into_iter()
            .find(|path| self.disk.stamp(path).is_some());
        if found.is_none() {
            let name = shown(name);
            self.fail(Trouble::Refused(
                text!("there is no file {name}", "файла {name} нет").into(),
            ));
        }
        found
    }

    pub(super) fn open_named(&mut self, name: &Path) {
        if E::HAS_WINDOWS {
            if let Err(refusal) = self.add_window(Some(name)) {
                self.fail(Trouble::Refused(refusal));
            }
        } else if let Some(path) = self.existing(name) {
            self.begin(Goal::Retrieve(path));
        }
    }

    pub(super) fn import(&mut self, name: &Path, importer: Importer<E::Document>) {
        let Some(path) = self.existing(name) else {
            return;
        };
        let source = self.disk.read(Some(&path), E::Document::MAX_FILE_MB);
        match source.and_then(|source| importer(&mut self.file().document, source)) {
            Ok(Some(note)) => self.warn(note),
            Ok(None) => {}
            Err(refusal) => self.fail(Trouble::Refused(refusal.in_file(&shown(&path)))),
        }
    }

    /// Sets out for a goal afresh: what the user agreed to lose for an earlier one is asked about
    /// again.
    pub(super) fn begin(&mut self, goal: Goal) {
        for file in &mut self.files {
            file.is_given_up = false;
        }
        self.pursue(goal);
    }

    /// Goes on to the goal that was waiting, if there is one.
    pub(super) fn resume(&mut self) {
        if let Some(goal) = self.goal.take() {
            self.pursue(goal);
        }
    }

    /// Asks about the next unsaved file that the goal would lose; with none left, reaches the goal.
    pub(super) fn pursue(&mut self, goal: Goal) {
        let at_stake = match goal {
            Goal::Quit => self
                .windows
                .all
                .iter()
                .position(|window| self.files[window.file].is_at_stake()),
            _ => (self.windows.is_last_of_its_file() && self.file().is_at_stake())
                .then_some(self.windows.index),
        };
        if let Some(window) = at_stake {
            self.windows.go_to(window);
            let question = text!(
                "Save the changes to {name}?",
                "Сохранить изменения ({name})?",
                name = self.file().name()
            );
            self.dialogue = Some(Dialogue::Question(Matter::Unsaved, question));
            self.goal = Some(goal);
        } else {
            self.reach(goal);
        }
    }

    /// Carries out a goal, and removes the recovery files of the documents that it closes.
    fn reach(&mut self, goal: Goal) {
        let disk = self.disk;
        match goal {
            Goal::Retrieve(path) => match self.load(Some(&path)) {
                Ok(file) => {
                    *self.editor() = E::default();
                    std::mem::replace(self.file(), file).drop_recovery(disk);
                }
                Err(refusal) => self.fail(Trouble::Refused(refusal)),
            },
            Goal::Close if self.windows.all.len() > 1 => {
                if let Some(file) = self.windows.close() {
                    self.files.remove(file).drop_recovery(disk);
                }
            }
            Goal::Close | Goal::Quit => {
                self.is_over = true;
                for file in &mut self.files {
                    file.drop_recovery(disk);
                }
            }
        }
    }

    pub(super) fn ask_name(&mut self) {
        let offer = self
            .file()
            .path
            .as_deref()
            .map(Path::to_string_lossy)
            .unwrap_or_default()
            .into_owned();
        self.ask(Purpose::Save, saving_prompt(None), &offer);
    }

    pub(super) fn save(&mut self) {
        match self.file().path.clone() {
            Some(path) => self.save_to(&path, false),
            None => self.ask_name(),
        }
    }

    /// Why a save there would lose something that the user has not seen go.
    fn objection(&mut self, path: &Path) -> Option<Text> {
        let stamp = self.disk.stamp(path)?;
        let name = shown(path);
        if self.file_at(path).is_some() && self.file().stamp != Some(stamp) {
            return Some(file_has_changed(&name));
        }
        let foreign = E::Document::foreign_in(self.disk.read(Some(path), u64::MAX).ok()?)?;
        Some(text!("{name}: {foreign}", "{name}: {foreign}", foreign))
    }

    /// Saves, but asks first if that would overwrite something.
    pub(super) fn save_to(&mut self, path: &Path, is_newly_named: bool) {
        let exists = file_exists(&shown(path));
        let objection = self
            .objection(path)
            .or((is_newly_named && self.disk.stamp(path).is_some()).then_some(exists));
        match objection.filter(|_| !self.is_open_elsewhere(path)) {
            Some(objection) => {
                self.dialogue = Some(Dialogue::Question(
                    Matter::Replace(path.to_owned()),
                    question(&objection),
                ));
            }
            None => self.write(path),
        }
    }

    /// Saves for `--save`, where there is no one to ask, so an objection fails it.
    pub fn save_unattended(&mut self, path: &Path, is_forced: bool) {
        match self.objection(path).filter(|_| !is_forced) {
            Some(objection) => self.fail(Trouble::Refused(
                text!(
                    "{objection}; save under another name, or add --force",
                    "{objection}; сохраните под другим именем или добавьте --force",
                    objection
                )
                .into(),
            )),
            None => self.write(path),
        }
    }

    fn is_open_elsewhere(&mut self, path: &Path) -> bool {
        self.file_at(path)
            .is_some_and(|file| file != self.windows.current().file)
    }

    /// Writes the file without asking. A format that loses something leaves the work unsaved.
    pub(super) fn write(&mut self, path: &Path) {
        let name = shown(path);
        let source = self.file().source.clone();
        let written = if self.is_open_elsewhere(path) {
            Err(text!("it is open in another window", "он открыт в другом окне").into())
        } else if source.is_some_and(|source| self.disk.is_same(&source, path)) {
            self.file().document.written_back(&extension_of(path))
        } else {
            self.file().document.written(&extension_of(path))
        };
        let written = written.map_err(|refusal| Trouble::Refused(refusal.in_file(&name)));
        let disk = self.disk;
        let stored = written.and_then(|written| {
            disk.write(path, &written.bytes).map_err(Trouble::Disk)?;
            Ok(written.loss)
        });
        let loss = match stored {
            Ok(loss) => loss,
            Err(trouble) => return self.fail(trouble),
        };
        let stamp = self.disk.stamp(path);
        let is_own = self.file_at(path).is_some();
        let saved = text!("Saved to {name}.", "Сохранено в {name}.");
        let file = self.file();
        if is_own || loss.is_none() {
            file.path = Some(path.to_owned());
            file.stamp = stamp;
        }
        if let Some(loss) = loss {
            self.warn(text!("{saved} {loss}", "{saved} {loss}", saved, loss));
            if self.goal.is_some() {
                let whole = path.with_extension(E::Document::EXTENSION);
                self.ask(Purpose::Save, saving_prompt(None), &whole.to_string_lossy());
            }
            return;
        }
        file.document.history().mark_saved();
        file.drop_recovery(disk);
        self.news = saved.into();
        self.resume();
    }
}
