//! One test, whose input and answer may be files of any size.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Cursor, Seek};
use std::path::{Path, PathBuf};

use super::process::{Runner, scratch_fault};
use crate::disk::{cannot_read, shown};
use crate::ground::{Refusal, Text};
use crate::problems::Solved;

/// An input, an answer or an output.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Data {
    File(PathBuf),
    Text(String),
}

impl Default for Data {
    fn default() -> Data {
        Data::Text(String::new())
    }
}

/// The bytes of a [`Data`].
pub trait Contents: BufRead + Seek {}

impl<T: BufRead + Seek> Contents for T {}

impl Data {
    pub fn open(&self) -> Result<Box<dyn Contents + '_>, Refusal> {
        Ok(match self {
            Data::Text(text) => Box::new(Cursor::new(text)),
            Data::File(path) => {
                let file =
                    File::open(path).map_err(|error| cannot_read(&error).in_file(&shown(path)))?;
                Box::new(BufReader::new(file))
            }
        })
    }

    /// A file that has it: its own, or a temporary one of this name.
    pub fn on_disk(&self, runner: &Runner, name: &str) -> Result<PathBuf, Refusal> {
        match self {
            Data::File(path) => Ok(path.clone()),
            Data::Text(text) => {
                let path = runner.fresh_file(name);
                fs::write(&path, text).map_err(scratch_fault)?;
                Ok(path)
            }
        }
    }

    /// Its size in bytes.
    pub fn size(&self) -> u64 {
        match self {
            Data::File(path) => fs::metadata(path).map_or(0, |file| file.len()),
            Data::Text(text) => text.len() as u64,
        }
    }
}

/// Further arguments for a jury's programs.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Arguments {
    pub for_all: Vec<String>,
    /// Those for one program, by its name.
    pub by_name: BTreeMap<String, Vec<String>>,
}

impl Arguments {
    pub fn same(for_all: Vec<String>) -> Arguments {
        Arguments {
            for_all,
            by_name: BTreeMap::new(),
        }
    }

    /// The arguments for the program in this file or folder.
    pub fn of(&self, name: &str) -> Vec<String> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let own = self.by_name.get(name).or(self.by_name.get(stem));
        (self
            .for_all
            .iter()
            .chain(own.into_iter().flatten())
            .cloned())
        .collect()
    }
}

#[derive(Default)]
pub struct Test {
    pub name: String,
    pub group: Option<String>,
    /// What the test probes.
    pub about: Option<Text>,
    pub input: Data,
    pub answer: Data,
    /// The solution that checks answers, for one of the ten problems.
    pub solved: Option<Box<dyn Solved>>,
    /// Its score when it is passed. It is infinite if only a checker can tell.
    pub worth: f64,
    /// The arguments of the program that is judged.
    pub arguments: Vec<String>,
    pub checker_arguments: Arguments,
    pub validator_arguments: Arguments,
    /// Further files for the working folder, by their paths in it.
    pub files: Vec<(String, PathBuf)>,
}

impl Test {
    /// Copies its further files into a working folder.
    pub(super) fn lay_out_files(&self, folder: &Path) -> Result<(), Refusal> {
        for (name, file) in &self.files {
            let copy = folder.join(name);
            fs::create_dir_all(copy.parent().unwrap_or(folder))
                .and_then(|()| fs::copy(file, &copy))
                .map_err(scratch_fault)?;
        }
        Ok(())
    }

    /// All that a verdict depends on. Packages repeat a test in several groups, and it is run once.
    pub(super) fn identity(&self) -> impl std::hash::Hash + Eq {
        let arguments = (&self.arguments, &self.checker_arguments);
        (
            &self.input,
            &self.answer,
            arguments,
            &self.files,
            self.worth.to_bits(),
        )
    }
}
