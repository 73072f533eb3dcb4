//! Building a source, once: the result is kept in the cache.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use encoding_rs::Encoding;

use super::compiler_log::{first_error, with_advice};
use super::languages::Language;
use super::mending::mended;
use super::recipe::Recipe;
use super::toolchain::Toolchain;
use super::{Files, Languages, Program, Source};
use crate::disk::has_extension;
use crate::ground::{Refusal, Text, printable};
use crate::judge::cache::{Cache, Key};
use crate::judge::process::{Call, Limits, Runner, make_executable};

/// The limits within which a compiler must finish.
const BUILDING: Limits = Limits {
    seconds: 60.0,
    memory_mb: 2048.0,
    output_mb: 512.0,
};

/// Whose program it is. Only a pupil's is confined.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Pupil,
    Jury,
}

/// The result of building a source.
pub enum Built {
    Ready(Program),
    /// The build failed, for the reason that the compiler gave.
    Failed(Text),
    /// Its language is unknown or not installed, which is not its author's fault.
    NoTool(Refusal),
}

/// Why a cache entry was not made.
enum Unbuilt {
    Failed(Text),
    Refused(Refusal),
}

impl From<Refusal> for Unbuilt {
    fn from(refusal: Refusal) -> Unbuilt {
        Unbuilt::Refused(refusal)
    }
}

pub struct Builder {
    pub languages: Languages,
    pub cache: Cache,
    is_confining: bool,
    /// The encoding of the sources that are not in UTF-8.
    encoding: &'static Encoding,
    /// The toolchain of each language, which is looked for when it is first needed.
    toolchains: Vec<OnceLock<Result<Toolchain, Refusal>>>,
}

impl Builder {
    pub fn new(
        languages: Languages,
        is_confining: bool,
        encoding: &'static Encoding,
    ) -> Result<Builder, Refusal> {
        Ok(Builder {
            toolchains: languages.0.iter().map(|_| OnceLock::new()).collect(),
            languages,
            cache: Cache::open()?,
            is_confining,
            encoding,
        })
    }

    /// Builds a copy, so that the source's folder is left as it is. The program is fitted to run
    /// in `memory_mb`.
    pub fn build(
        &self,
        runner: &mut Runner,
        source: &Source,
        author: Author,
        memory_mb: f64,
    ) -> Result<Built, Refusal> {
        let has_scripts = ["build", "run"]
            .iter()
            .any(|name| source.files.contains_key(*name));
        let built = if author == Author::Jury && source.main.is_none() && has_scripts {
            self.build_by_script(runner, &source.files)
        } else if let Some(place) = self.languages.place_of(source) {
            let language = &self.languages.0[place];
            match self.toolchain(runner, place) {
                Ok(toolchain) => {
                    let is_confined = self.is_confining && author == Author::Pupil;
                    let mut source = source.clone();
                    for (name, contents) in &mut source.files {
                        if language.claims(name) || source.main.as_ref() == Some(name) {
                            *contents = mended(contents, language, self.encoding);
                        }
                    }
                    let recipe = Recipe::new(&source, language, toolchain, is_confined);
                    self.follow(runner, &recipe, memory_mb)
                }
                Err(refusal) => return Ok(Built::NoTool(refusal)),
            }
        } else if let Some(executable) = &source.executable {
            Ok(Program::of_words([executable]))
        } else if has_extension(source.name.as_ref(), &["exe"]) {
            let reason = text!(
                "it is a program for Windows; give its source",
                "это программа для Windows; нужен её исходный текст"
            );
            return Ok(Built::NoTool(reason.into()));
        } else {
            return Ok(Built::NoTool(no_language()));
        };
        match built {
            Ok(program) => Ok(Built::Ready(program)),
            Err(Unbuilt::Failed(reason)) => Ok(Built::Failed(with_advice(reason, source))),
            Err(Unbuilt::Refused(refusal)) => Err(refusal),
        }
    }

    /// Refuses a file whose language is unknown, or has no tool that works.
    pub fn try_language_of(&self, runner: &mut Runner, file: &Path) -> Result<(), Refusal> {
        let place = self.languages.place_of_file(&file.to_string_lossy());
        self.toolchain(runner, place.ok_or_else(no_language)?)
            .map(drop)
    }

    fn toolchain(&self, runner: &mut Runner, place: usize) -> Result<&Toolchain, Refusal> {
        let found = self.toolchains[place]
            .get_or_init(|| self.first_working(runner, &self.languages.0[place]));
        found.as_ref().map_err(Refusal::clone)
    }

    /// The first of a language's tools that works, or why the likeliest does not.
    fn first_working(
        &self,
        runner: &mut Runner,
        language: &Language,
    ) -> Result<Toolchain, Refusal> {
        if let Some((flag, tool)) = &language.chosen {
            let tried = self.tried(runner, language, tool.clone());
            return tried.map_err(|refusal| refusal.within(Text::same(flag)));
        }
        let mut first_refusal = None;
        for tool in &language.tools {
            let tool = Program::of_words(shlex::split(tool).unwrap_or_default());
            match self.tried(runner, language, tool) {
                Ok(toolchain) => return Ok(toolchain),
                Err(refusal) => first_refusal.get_or_insert(refusal),
            };
        }
        Err(first_refusal.expect("a language has tools"))
    }

    /// Finds a tool, and refuses it if it cannot build and run even an empty program.
    fn tried(
        &self,
        runner: &mut Runner,
        language: &Language,
        tool: Program,
    ) -> Result<Toolchain, Refusal> {
        let users = [std::env::home_dir(), std::env::current_dir().ok()];
        let mut private: Vec<PathBuf> = users.into_iter().flatten().collect();
        private.push(self.cache.folder.clone());
        let name = printable(&tool.words[0].to_string_lossy());
        let toolchain = Toolchain::find(runner, language, tool, &private)?;
        let Some(empty) = &language.empty else {
            return Ok(toolchain);
        };
        let extension = language.extensions.first().map_or("py", String::as_str);
        let main = format!("empty.{extension}");
        let source = Source {
            files: Files::from([(main.clone(), format!("{empty}\n").into())]),
            main: Some(main),
            ..Source::default()
        };
        let recipe = Recipe::new(&source, language, &toolchain, self.is_confining);
        let why = match self.follow(runner, &recipe, Limits::JURY.memory_mb) {
            Ok(program) => {
                let output = runner.fresh_file("log");
                let usage = runner.capture(&program, Limits::JURY, None, &output)?;
                match usage.fault(Limits::JURY) {
                    Some((_, reason)) => first_error(&usage.stderr).unwrap_or(reason),
                    None => return Ok(toolchain),
                }
            }
            Err(Unbuilt::Failed(reason)) => reason,
            Err(Unbuilt::Refused(refusal)) => refusal.reason,
        };
        let mut reason = text!(
            "{name} fails even on an empty program: {why}",
            "{name} не справляется даже с пустой программой: {why}",
            why
        );
        if self.is_confining {
            reason.push(&text!(
                "; if it needs files outside the system's folders, add --unconfined",
                "; если ей нужны файлы вне системных папок, добавьте --unconfined"
            ));
        }
        Err(reason.into())
    }

    fn follow(
        &self,
        runner: &mut Runner,
        recipe: &Recipe,
        memory_mb: f64,
    ) -> Result<Program, Unbuilt> {
        // The compiler works inside the folder, so its command is the same wherever that is.
        let command = recipe
            .compiler(Path::new("."))
            .map(|compiler| compiler.words);
        let key = Key::new("build")
            .with(format!("{command:?} {}", recipe.is_confined))
            .with_file(&recipe.toolchain.real);
        let folder = self.cache.entry(with_files(key, &recipe.files), |folder| {
            self.write_files(&recipe.files, folder)?;
            if let Some(compiler) = recipe.compiler(folder) {
                self.run_compiler(runner, recipe, &compiler, folder)?;
            }
            match recipe.product(folder) {
                Some(product) if !product.is_file() => Err(nothing_built()),
                _ => Ok(()),
            }
        })?;
        Ok(recipe.program(&folder, memory_mb))
    }

    /// If every attempt fails, the reason is that of the first.
    fn run_compiler(
        &self,
        runner: &mut Runner,
        recipe: &Recipe,
        compiler: &Program,
        folder: &Path,
    ) -> Result<(), Unbuilt> {
        let mut first = compiler.clone();
        if let Some(headers) = self.precompiled(runner, recipe) {
            first = first.with([Path::new("-I"), &headers]);
            if let Some(confinement) = &mut first.confinement {
                confinement.readable.push(headers);
            }
        }
        let Err(failure) = compile(runner, &first, folder) else {
            return Ok(());
        };
        let mut retries = recipe.retries().iter();
        let has_compiled =
            retries.any(|flag| compile(runner, &compiler.with([flag]), folder).is_ok());
        if has_compiled { Ok(()) } else { Err(failure) }
    }

    /// The folder with a recipe's header compiled ahead, which takes most of a C++ build's time. A
    /// compiler that cannot use it finds a header there that leads to the system's own.
    fn precompiled(&self, runner: &mut Runner, recipe: &Recipe) -> Option<PathBuf> {
        let (header, compiler) = recipe.precompiler()?;
        let key = Key::new("header").with(format!("{:?}", compiler.words));
        let folder = self
            .cache
            .entry(key.with_file(&recipe.toolchain.real), |folder| {
                let stand_in = format!("#include_next <{header}>\n");
                self.write_files(&Files::from([(header.into(), stand_in.into())]), folder)?;
                compile(runner, &compiler, folder)
            });
        folder.ok()
    }

    /// Builds a jury's folder that has its own `build` or `run` script.
    fn build_by_script(&self, runner: &mut Runner, files: &Files) -> Result<Program, Unbuilt> {
        let folder = self
            .cache
            .entry(with_files(Key::new("script"), files), |folder| {
                self.write_files(files, folder)?;
                for name in files.keys() {
                    make_executable(&folder.join(name))
                        .map_err(|error| self.cache.fault(&error))?;
                }
                if files.contains_key("build") {
                    compile(runner, &through_the_shell(folder.join("build")), folder)?;
                }
                make_executable(&folder.join("run")).map_err(|_| nothing_built())
            })?;
        Ok(through_the_shell(folder.join("run")))
    }

    fn write_files(&self, files: &Files, folder: &Path) -> Result<(), Refusal> {
        for (name, contents) in files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, contents))
                .map_err(|error| self.cache.fault(&error))?;
        }
        Ok(())
    }
}

fn with_files(key: Key, files: &Files) -> Key {
    (files.iter()).fold(key, |key, (name, contents)| key.with(name).with(contents))
}

/// The command for a file that is a binary or a script, with or without a first line for its shell.
fn through_the_shell(file: PathBuf) -> Program {
    let shell = ["sh", "-c", r#"exec "$0" "$@""#].map(OsString::from);
    Program::of_words(shell).with([file])
}

fn compile(runner: &mut Runner, compiler: &Program, folder: &Path) -> Result<(), Unbuilt> {
    let call = Call {
        program: compiler,
        folder,
        limits: BUILDING,
    };
    let stdout = runner.fresh_file("log");
    let usage = runner.execute(call, None, &stdout)?;
    let Some((_, fault)) = usage.fault(BUILDING) else {
        return Ok(());
    };
    let log = usage.stderr + &String::from_utf8_lossy(&fs::read(stdout).unwrap_or_default());
    Err(Unbuilt::Failed(first_error(&log).unwrap_or(fault)))
}

fn nothing_built() -> Unbuilt {
    Unbuilt::Failed(text!("no program came of it", "программа не получилась"))
}

fn no_language() -> Refusal {
    text!(
        "olymp does not know the language; --languages adds one",
        "olymp не знает такого языка; его можно добавить через --languages"
    )
    .into()
}
