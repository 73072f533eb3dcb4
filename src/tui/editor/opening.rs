//! Opening a file: in a new window, in place of a document, or into one.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::encodings::Undecoded;
use super::saving::{Goal, shown};
use super::windows::Window;
use super::{Desk, Editor, File, Importer, Trouble};
use crate::editors::{Document, Source};
use crate::ground::Refusal;

/// Where a file that is being opened goes.
pub enum Opening<D> {
    NewWindow,
    /// It takes the place of the document in the window with this index.
    InPlace(usize),
    Import(Importer<D>),
}

impl<E: Editor> Desk<'_, E> {
    /// Opens a file, in the `encoding` that the user has picked for it if they have.
    fn source(
        &self,
        path: Option<&Path>,
        encoding: Option<&'static Encoding>,
    ) -> Result<Source, Refusal> {
        let source = self.disk.read(path, E::Document::MAX_FILE_MB)?;
        match encoding {
            Some(encoding) => source.recoded(encoding),
            None => Ok(source),
        }
    }

    fn load(
        &mut self,
        path: Option<&Path>,
        encoding: Option<&'static Encoding>,
    ) -> Result<File<E::Document>, Refusal> {
        let stamp = path.and_then(|path| self.disk.stamp(path));
        let name = path.map(shown).unwrap_or_default();
        let read = self.source(path, encoding).and_then(E::Document::read);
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

    pub(super) fn file_at(&self, path: &Path) -> Option<usize> {
        self.files.iter().position(|file| {
            file.path
                .as_ref()
                .is_some_and(|own| self.disk.is_same(own, path))
        })
    }

    /// Opens a window on a file, or on a new document. A file that is open already is shared
    /// between its windows.
    pub(super) fn add_window(
        &mut self,
        path: Option<&Path>,
        encoding: Option<&'static Encoding>,
    ) -> Result<(), Refusal> {
        let file = path
            .and_then(|path| self.file_at(path))
            .unwrap_or(self.files.len());
        if file == self.files.len() {
            let loaded = self.load(path, encoding)?;
            self.files.push(loaded);
        }
        self.windows.add(Window {
            file,
            editor: self.new_editor(),
        });
        Ok(())
    }

    fn new_editor(&self) -> E {
        if self.disk.is_attended() {
            E::for_a_person()
        } else {
            E::default()
        }
    }

    /// Opens a window on a file of the command line. One that does not decode gets an empty window,
    /// until its encoding is picked.
    pub(super) fn start_with(&mut self, path: &Path) -> Result<(), Refusal> {
        let mut waiting = self.undecoded.iter();
        if waiting.any(|file| self.disk.is_same(&file.path, path)) {
            return Ok(());
        }
        let Err(refusal) = self.add_window(Some(path), None) else {
            return Ok(());
        };
        self.undecoded.push_back(Undecoded {
            question: self.encoding_question(path).ok_or(refusal)?,
            path: path.to_owned(),
            opening: Opening::InPlace(self.windows.all.len()),
        });
        self.add_window(None, None)
    }

    /// Reads a file to where it is to go. If it does not decode, its encoding is asked for.
    pub(super) fn take_in(
        &mut self,
        path: &Path,
        opening: Opening<E::Document>,
        encoding: Option<&'static Encoding>,
    ) {
        let outcome = match &opening {
            Opening::NewWindow => self.add_window(Some(path), encoding),
            Opening::InPlace(window) => self.retrieve(path, *window, encoding),
            Opening::Import(importer) => self.merge(path, importer, encoding),
        };
        let Err(refusal) = outcome else {
            return;
        };
        match self.encoding_question(path).filter(|_| encoding.is_none()) {
            Some(question) => self.undecoded.push_back(Undecoded {
                path: path.to_owned(),
                opening,
                question,
            }),
            None => self.fail(Trouble::Refused(refusal)),
        }
    }

    fn retrieve(
        &mut self,
        path: &Path,
        window: usize,
        encoding: Option<&'static Encoding>,
    ) -> Result<(), Refusal> {
        let file = self.load(Some(path), encoding)?;
        self.windows.go_to(window);
        *self.editor() = self.new_editor();
        std::mem::replace(self.file(), file).drop_recovery(self.disk);
        Ok(())
    }

    fn merge(
        &mut self,
        path: &Path,
        importer: &Importer<E::Document>,
        encoding: Option<&'static Encoding>,
    ) -> Result<(), Refusal> {
        let note = self
            .source(Some(path), encoding)
            .and_then(|source| importer(&mut self.file().document, source));
        if let Some(note) = note.map_err(|refusal| refusal.in_file(&shown(path)))? {
            self.warn(note);
        }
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
            self.take_in(name, Opening::NewWindow, None);
        } else if let Some(path) = self.existing(name) {
            self.begin(Goal::Retrieve(path));
        }
    }

    pub(super) fn import(&mut self, name: &Path, importer: Importer<E::Document>) {
        if let Some(path) = self.existing(name) {
            self.take_in(&path, Opening::Import(importer), None);
        }
    }
}
