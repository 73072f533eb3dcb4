//! Work that could not be saved: putting it into recovery files, and offering it in the next run.

use std::path::PathBuf;

use super::dialogue::{Dialogue, Matter};
use super::saving::shown;
use super::{Desk, Editor, RecoveryKey, Stamp};
use crate::editors::Document;
use crate::ground::Text;

impl<E: Editor> Desk<'_, E> {
    /// Asks about the newest recovery file of the current document, the first time that it is seen.
    pub(super) fn offer_recovery(&mut self) {
        if self.dialogue.is_some() || self.file().has_sought_recovery {
            return;
        }
        self.file().has_sought_recovery = true;
        let path = self.file().path.clone();
        let stamp = self.file().stamp;
        let key = RecoveryKey {
            extension: E::Document::EXTENSION,
            path: path.as_deref(),
        };
        let is_free = |recovery: &PathBuf| {
            self.files
                .iter()
                .all(|file| file.recovery.as_ref() != Some(recovery))
        };
        let Some(recovery) = self.disk.recoveries(key).into_iter().find(is_free) else {
            return;
        };
        let mut question = text!(
            "Unsaved work on {name} is left from an earlier run. ",
            "С прошлого запуска осталась несохранённая работа ({name}). ",
            name = self.file().name()
        );
        let modified = |stamp: Option<Stamp>| stamp?.modified;
        if modified(stamp) > modified(self.disk.stamp(&recovery)) {
            question.push(&text!(
                "The file has been changed since. ",
                "С тех пор файл менялся. "
            ));
        }
        question.push(&text!("Recover it?", "Восстановить её?"));
        self.dialogue = Some(Dialogue::Question(Matter::Recover(recovery), question));
    }

    /// Puts the recovered work in as one step, which undo takes back to the file as it is.
    pub(super) fn recover(&mut self, recovery: PathBuf) {
        match self
            .disk
            .read_recovery(&recovery)
            .and_then(E::Document::read)
        {
            Ok((recovered, _)) => {
                let file = self.file();
                file.document.perform(file.document.becoming(recovered));
                file.recovery = Some(recovery);
                self.news = text!(
                    "Recovered, and not yet saved. Ctrl-Z shows the file as it is.",
                    "Работа восстановлена, но ещё не сохранена. Ctrl-Z покажет сам файл."
                )
                .into();
            }
            Err(refusal) => self.refuse(refusal.in_file(&shown(&recovery))),
        }
    }

    /// Keeps all unsaved work, unless the user has left of their own will. Returns what to tell
    /// them.
    pub fn rescue(&mut self) -> Vec<Text> {
        if self.is_over {
            return Vec::new();
        }
        for window in &mut self.windows.all {
            window.editor.settle(&mut self.files[window.file].document);
        }
        let mut news = Vec::new();
        for file in &mut self.files {
            if !file.document.history().is_unsaved() {
                continue;
            }
            let key = RecoveryKey {
                extension: E::Document::EXTENSION,
                path: file.path.as_deref(),
            };
            match self.disk.rescue(key, &file.document.rescued()) {
                Ok(place) => {
                    file.drop_recovery(self.disk);
                    let place = shown(&place);
                    let editor = E::Document::NAME;
                    news.push(text!(
                        "Unsaved work on {name} is in {place}; olymp edit {editor} will offer it.",
                        "Несохранённая работа ({name}) записана в {place}; \
                         olymp edit {editor} предложит её восстановить.",
                        name = file.name()
                    ));
                }
                Err(fault) => news.push(fault),
            }
        }
        news
    }
}
