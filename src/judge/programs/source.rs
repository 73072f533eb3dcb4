//! A program's source: one file with its helpers, or a folder.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::disk::{cannot_read, has_extension, shown, visible};
use crate::ground::Refusal;

const MAX_SOURCE_MB: u64 = 64;
const HEADER_EXTENSIONS: [&str; 5] = ["h", "hh", "hpp", "hxx", "inc"];
/// Of several files, a program starts from the first of these that it has.
const MAIN_STEMS: [&str; 3] = ["__main__", "main", "grader"];
/// A line that starts with one of these may name a file that the source needs.
const IMPORT_WORDS: [&str; 5] = ["#", "import ", "from ", "mod ", "{$i"];

/// The contents of files, by their paths from the program's folder.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Default)]
pub struct Source {
    /// How messages name it.
    pub name: String,
    pub files: Files,
    /// The file that it starts from, unless that is left to its language.
    pub main: Option<String>,
    /// The name of its language, unless that is left to the extensions.
    pub language: Option<String>,
    /// Further flags for the compiler.
    pub flags: Vec<String>,
    /// The file itself, if it may be run as it is when no language claims it.
    pub executable: Option<PathBuf>,
}

impl Source {
    /// Reads one file, and nothing that lies beside it.
    pub fn of_file(path: &Path) -> Result<Source, Refusal> {
        let main = file_name(path);
        Ok(Source {
            name: shown(path),
            files: Files::from([(main.clone(), Source::contents(path)?)]),
            main: Some(main),
            ..Source::default()
        })
    }

    /// Reads what a user has named: a source with the helpers beside it, a folder, or a binary.
    pub fn typed(path: &Path) -> Result<Source, Refusal> {
        let whole = std::path::absolute(path).unwrap_or_default();
        if path.is_dir() {
            let mut source = Source {
                name: shown(path),
                ..Source::default()
            };
            for file in visible(path)?.iter().filter(|file| file.is_file()) {
                source
                    .files
                    .insert(file_name(file), Source::contents(file)?);
            }
            return Ok(source);
        }
        let mut source = Source::of_file(path)?;
        let neighbours = whole.parent().and_then(|folder| visible(folder).ok());
        source.add_helpers(&neighbours.unwrap_or_default())?;
        source.executable = which::which(&whole).ok();
        Ok(source)
    }

    /// Reads a file of a source, unless it is past the limit.
    pub fn contents(path: &Path) -> Result<Vec<u8>, Refusal> {
        let most = MAX_SOURCE_MB << 20;
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
        let refusal = match read {
            Ok(length) if (length as u64) < most => return Ok(bytes),
            Ok(_) => Refusal::past_limit(text!(
                "a program's file may have at most {MAX_SOURCE_MB} MB",
                "файл программы не может быть больше {MAX_SOURCE_MB} МБ"
            )),
            Err(error) => cannot_read(&error),
        };
        Err(refusal.in_file(&shown(path)))
    }

    /// Adds those of the files that the source includes or imports, and those that they do.
    pub fn add_helpers(&mut self, offered: &[PathBuf]) -> Result<(), Refusal> {
        let main = PathBuf::from(self.main.clone().unwrap_or_default());
        let mut unread: Vec<String> = self.files.keys().cloned().collect();
        while let Some(file) = unread.pop() {
            let imports = imports(&self.files[&file]);
            for helper in offered {
                let name = file_name(helper);
                if is_imported(helper, &main, &imports) && !self.files.contains_key(&name) {
                    self.files.insert(name.clone(), Source::contents(helper)?);
                    unread.push(name);
                }
            }
        }
        Ok(())
    }

    /// Adds the files that a problem builds with every solution. If a main file is among them, the
    /// program starts from that.
    pub fn include(&mut self, files: &Files) {
        self.files.extend(files.clone());
        if files
            .keys()
            .any(|name| Source::rank_as_main(name).is_some())
        {
            self.main = None;
        }
    }

    /// How likely a file of this name is to be a program's main one; the least is the likeliest.
    pub(super) fn rank_as_main(name: &str) -> Option<usize> {
        let stem = Path::new(name).file_stem()?;
        MAIN_STEMS
            .iter()
            .position(|main| stem.eq_ignore_ascii_case(main))
    }

    /// Gives the main file another name.
    pub fn rename_main(&mut self, name: String) {
        if let Some(contents) = self.main.as_ref().and_then(|main| self.files.remove(main)) {
            self.files.insert(name.clone(), contents);
            self.main = Some(name);
        }
    }

    /// Whether the main file's first line names Python 2.
    pub(super) fn asks_for_python2(&self) -> bool {
        let main = self.main.as_ref().and_then(|main| self.files.get(main));
        let text = String::from_utf8_lossy(main.map_or(&[], Vec::as_slice));
        let first = text.lines().next().unwrap_or_default();
        first.starts_with("#!") && first.contains("python2")
    }

    /// The size of all its files, in bytes.
    pub fn size(&self) -> usize {
        self.files.values().map(Vec::len).sum()
    }
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// The lines of a source that may name other files.
fn imports(source: &[u8]) -> String {
    let mut imports = String::new();
    let mut is_in_uses = false;
    for line in encoding_rs::UTF_8.decode(source).0.lines() {
        let lowercase = line.trim_start().to_lowercase();
        let is_comment = lowercase.starts_with('#') && !lowercase.contains("include");
        let opens = !is_comment && IMPORT_WORDS.iter().any(|word| lowercase.starts_with(word));
        // Pascal's list of units goes on to a semicolon.
        is_in_uses |= lowercase.split_whitespace().any(|word| word == "uses");
        if opens || is_in_uses {
            imports.extend([line, "\n"]);
        }
        is_in_uses &= !line.rsplit("uses").next().unwrap_or(line).contains(';');
    }
    imports
}

/// Whether the `imports` name a helper: a header in full, or a module without its extension.
fn is_imported(helper: &Path, main: &Path, imports: &str) -> bool {
    let mut words = imports.split(|c: char| !c.is_alphanumeric() && !"_-.".contains(c));
    if has_extension(helper, &HEADER_EXTENSIONS) {
        return words.any(|word| word == file_name(helper));
    }
    let is_pascal = |file: &Path| has_extension(file, &["pas", "pp", "dpr"]);
    let has_modules = is_pascal(main) || has_extension(main, &["py", "rs"]);
    let is_alike = helper.extension() == main.extension() || (is_pascal(helper) && is_pascal(main));
    let module = helper.file_stem().unwrap_or_default();
    has_modules && is_alike && words.any(|word| module.eq_ignore_ascii_case(word))
}
