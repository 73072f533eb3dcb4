//! Saving and closing, so that nothing is lost and nothing is overwritten unasked.

use std::path::{Path, PathBuf};

use super::dialogue::{Dialogue, Matter, Purpose};
use super::opening::Opening;
use super::{Desk, Disk, Editor, File, Trouble};
use crate::editors::{Document, extension_of};
use crate::ground::{Text, printable};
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
            Goal::Retrieve(path) => self.take_in(&path, Opening::InPlace(self.windows.index), None),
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
