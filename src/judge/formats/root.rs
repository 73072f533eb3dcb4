//! A package's folder, out of which no path may lead.

use std::path::{Path, PathBuf};

use crate::disk::{cannot_read, visible};
use crate::ground::{Refusal, printable};
use crate::judge::programs::Files;
use crate::judge::{Source, yaml};

/// The most folders that may lie one within another.
pub const MAX_DEPTH: usize = 16;

/// Paths within it are written with `/`, on every system.
pub struct Root {
    pub folder: PathBuf,
    /// How the user has named it.
    pub name: String,
}

impl Root {
    pub fn new(folder: &Path, name: String) -> Result<Root, Refusal> {
        let folder =
            dunce::canonicalize(folder).map_err(|error| cannot_read(&error).in_file(&name))?;
        Ok(Root { folder, name })
    }

    /// How messages name a path in the package.
    pub fn shown(&self, path: &str) -> String {
        format!(
            "{}/{}",
            self.name.trim_end_matches(['/', '\\']),
            printable(path)
        )
    }

    /// Whether there is anything at a path, even a broken link.
    pub fn has(&self, path: &str) -> bool {
        self.folder.join(path).symlink_metadata().is_ok()
    }

    pub fn is_folder(&self, path: &str) -> bool {
        self.folder.join(path).is_dir()
    }

    /// Where a path really leads, which must be to a file or a folder in the package.
    pub fn resolve(&self, path: &str) -> Result<PathBuf, Refusal> {
        let refusal = match dunce::canonicalize(self.folder.join(path)) {
            Ok(real) if !real.starts_with(&self.folder) => leads_outside(),
            Ok(real) if real.is_file() || real.is_dir() => return Ok(real),
            Ok(_) => text!("it is not a plain file", "это не обычный файл").into(),
            Err(error) => cannot_read(&error),
        };
        Err(refusal.in_file(&self.shown(path)))
    }

    /// The names in a folder, in the order of their bytes. A missing folder has none.
    pub fn names(&self, folder: &str) -> Result<Vec<String>, Refusal> {
        if !self.has(folder) {
            return Ok(Vec::new());
        }
        let real = self.resolve(folder)?;
        let is_loop = (Path::new(folder).ancestors().skip(1))
            .any(|outer| dunce::canonicalize(self.folder.join(outer)).is_ok_and(|it| it == real));
        if is_loop || folder.matches('/').count() > MAX_DEPTH {
            return Err(too_deep().in_file(&self.shown(folder)));
        }
        let entries = visible(&real).map_err(|refusal| refusal.in_file(&self.shown(folder)))?;
        let names = entries.iter().filter_map(|entry| entry.file_name());
        let mut names: Vec<String> = names.map(|name| name.to_string_lossy().into()).collect();
        names.sort();
        Ok(names)
    }

    /// The files in a folder and its subfolders, by their paths from it.
    pub fn files_under(&self, folder: &str) -> Result<Vec<(String, PathBuf)>, Refusal> {
        let mut files = Vec::new();
        for name in self.names(folder)? {
            let path = format!("{folder}/{name}");
            if !self.is_folder(&path) {
                files.push((name, self.resolve(&path)?));
            } else if name != "__pycache__" {
                let inner = self.files_under(&path)?.into_iter();
                files.extend(inner.map(|(inner, file)| (format!("{name}/{inner}"), file)));
            }
        }
        Ok(files)
    }

    /// The contents of those files.
    pub fn contents_under(&self, folder: &str) -> Result<Files, Refusal> {
        let files = self.files_under(folder)?.into_iter();
        files
            .map(|(name, file)| Ok((name, Source::contents(&file)?)))
            .collect()
    }

    /// The program that is a file or a folder. A file takes the helpers that it names from beside
    /// it, or else from `shared`.
    pub fn source(&self, path: &str, shared: &[PathBuf]) -> Result<Source, Refusal> {
        let mut source = Source {
            name: printable(path),
            ..Source::default()
        };
        if self.is_folder(path) {
            source.files = self.contents_under(path)?;
            return Ok(source);
        }
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        source
            .files
            .insert(name.into(), Source::contents(&self.resolve(path)?)?);
        source.main = Some(name.into());
        let mut offered = visible(&self.resolve(folder)?)?;
        offered
            .retain(|file| dunce::canonicalize(file).is_ok_and(|it| it.starts_with(&self.folder)));
        offered.extend_from_slice(shared);
        source.add_helpers(&offered)?;
        Ok(source)
    }

    /// What `parse` makes of a file of settings; a fault is placed in that file.
    pub fn settings<T>(
        &self,
        path: &str,
        parse: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let parsed = yaml::text_of(&self.resolve(path)?).and_then(|text| parse(&text));
        parsed.map_err(|refusal| refusal.in_file(&self.shown(path)))
    }
}

pub fn leads_outside() -> Refusal {
    text!(
        "this path leads outside the package",
        "этот путь ведёт за пределы пакета"
    )
    .into()
}

pub fn too_deep() -> Refusal {
    Refusal::past_limit(text!(
        "a link makes a loop, or folders lie more than {MAX_DEPTH} deep",
        "ссылка образует цикл или вложенность папок больше {MAX_DEPTH}"
    ))
}
