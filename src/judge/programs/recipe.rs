//! The files and the commands that turn one source into a running program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::languages::Language;
use super::toolchain::{Filling, Toolchain, filled, program_name};
use super::{Files, Program, Source, java};
use crate::disk::has_extension;
use crate::judge::process::Confinement;

/// A language's machine gets this share of the memory limit for a thread's stack.
const STACK_SHARE: f64 = 0.25;
/// The least and the most megabytes of such a stack.
const STACK_BOUNDS: [f64; 2] = [2.0, 256.0];

pub struct Recipe<'a> {
    /// The files, under the names that they are built with.
    pub files: Files,
    pub toolchain: &'a Toolchain,
    pub is_confined: bool,
    main: String,
    flags: &'a [String],
    language: &'a Language,
}

impl<'a> Recipe<'a> {
    /// A lone file gets a plain name, since a compiler may stumble on a pupil's own.
    pub fn new(
        source: &'a Source,
        language: &'a Language,
        toolchain: &'a Toolchain,
        is_confined: bool,
    ) -> Recipe<'a> {
        let mut copy = source.clone();
        let main = source
            .main
            .clone()
            .unwrap_or_else(|| main_file(source, language));
        copy.main = Some(main.clone());
        let public_class = (source.files.get(&main))
            .filter(|_| is_java(&main))
            .and_then(|contents| java::classes(contents).public);
        if let Some(class) = public_class.filter(|_| !main.contains('/')) {
            copy.rename_main(format!("{class}.java"));
        } else if source.files.len() == 1
            && let Some(extension) = language.extensions.first()
        {
            copy.rename_main(format!("solution.{extension}"));
        }
        Recipe {
            files: copy.files,
            toolchain,
            is_confined,
            main: copy.main.unwrap_or_default(),
            flags: &source.flags,
            language,
        }
    }

    /// The command that builds the files in `folder`, if the language has one.
    pub fn compiler(&self, folder: &Path) -> Option<Program> {
        let mut words = self.words(self.language.build.as_ref()?, Path::new("."), 0.0);
        if cfg!(windows) {
            words.extend(filled(&self.language.windows_flags, &[]));
        }
        words.extend(self.flags.iter().map(OsString::from));
        // A command that the user has given may need files that olymp does not know of.
        let is_known = self.language.confined_build && self.language.chosen.is_none();
        Some(Program {
            words,
            confinement: self.confinement(folder).filter(|_| is_known),
            environment: self.language.environment.clone(),
            ..self.toolchain.tool.clone()
        })
    }

    /// The flags to try if the build fails. A command that the user has given is taken as it is.
    pub fn retries(&self) -> &[String] {
        match self.language.chosen {
            Some(_) => &[],
            None => &self.language.retry_with,
        }
    }

    /// The header that is worth compiling ahead, if a source includes it, and the command that does
    /// so. MinGW cannot be trusted with so large a compiled header.
    pub fn precompiler(&self) -> Option<(&'a str, Program)> {
        let header = self.language.precompiled_header.as_deref()?;
        let includes_it =
            |contents: &Vec<u8>| memchr::memmem::find(contents, header.as_bytes()).is_some();
        if cfg!(windows) || self.language.chosen.is_some() || !self.files.values().any(includes_it)
        {
            return None;
        }
        let compiled = format!("{header}.gch");
        let arguments = ["-c", "-x", "c++-header", header, "-o", &compiled];
        Some((header, self.toolchain.tool.with(arguments).with(self.flags)))
    }

    /// The file that the compiler must make, unless the language runs its programs itself.
    pub fn product(&self, folder: &Path) -> Option<PathBuf> {
        self.language
            .run
            .is_none()
            .then(|| folder.join(program_name()))
    }

    /// The program that has been built in `folder`.
    pub fn program(&self, folder: &Path, memory_mb: f64) -> Program {
        let (words, mut mentioned) = match &self.language.run {
            Some(run) => (
                self.words(run, folder, memory_mb),
                self.toolchain.tool.mentioned.clone(),
            ),
            None => (vec![folder.join(program_name()).into()], Vec::new()),
        };
        // A program of several files finds its data in its working folder.
        let is_data = |name: &&String| !self.is_code(name) && !name.contains('/');
        mentioned.extend(
            self.files
                .keys()
                .filter(is_data)
                .map(|name| folder.join(name)),
        );
        let extra_memory = self.language.extra_memory;
        Program {
            words,
            mentioned,
            confinement: self.confinement(folder),
            environment: self.language.environment.clone(),
            extra_memory_mb: extra_memory.map_or(0.0, |extra| extra + stack_mb(memory_mb)),
        }
    }

    fn is_code(&self, name: &str) -> bool {
        let is_header = has_extension(Path::new(name), &["h", "hpp"]);
        name == self.main || self.language.claims(name) || is_header
    }

    fn confinement(&self, folder: &Path) -> Option<Confinement> {
        self.is_confined.then(|| Confinement {
            readable: [&self.toolchain.readable[..], &[folder.into()]].concat(),
            may_write: true,
        })
    }

    fn words(&self, command: &str, folder: &Path, memory_mb: f64) -> Vec<OsString> {
        let is_source = |name: &&String| **name == self.main || self.language.claims(name);
        let sources = self.files.keys().filter(is_source).map(OsString::from);
        let bin = self.toolchain.real.parent().unwrap_or(folder);
        let whole = |megabytes: f64| Filling::Part(format!("{megabytes:.0}").into());
        let fillings = [
            ("{tool}", Filling::Words(self.toolchain.tool.words.clone())),
            ("{sources}", Filling::Words(sources.collect())),
            ("{main}", Filling::Part((&self.main).into())),
            ("{class}", Filling::Part(self.main_class().into())),
            ("{program}", Filling::Part(program_name().into())),
            ("{folder}", Filling::Part(folder.into())),
            ("{bin}", Filling::Part(bin.into())),
            ("{memory}", whole(memory_mb)),
            ("{stack}", whole(stack_mb(memory_mb))),
        ];
        filled(command, &fillings)
    }

    /// The Java class that has `main`, looked for first in the main file.
    fn main_class(&self) -> String {
        let names = [&self.main].into_iter().chain(self.files.keys());
        let mut sources = names.filter(|name| is_java(name));
        let found = sources.find_map(|name| java::classes(self.files.get(name)?).main);
        found.unwrap_or_else(|| "Main".into())
    }
}

fn is_java(name: &str) -> bool {
    has_extension(Path::new(name), &["java"])
}

fn stack_mb(memory_mb: f64) -> f64 {
    let [least, most] = STACK_BOUNDS;
    (memory_mb * STACK_SHARE).clamp(least, most)
}

/// The file that a folder's program starts from.
fn main_file(source: &Source, language: &Language) -> String {
    let rank = |name: &&String| {
        let rank = Source::rank_as_main(name).unwrap_or(usize::MAX);
        (!language.claims(name), rank, name.contains('/'))
    };
    source
        .files
        .keys()
        .min_by_key(rank)
        .cloned()
        .unwrap_or_default()
}
