//! The editors' files, and the recovery files in the user's data folder.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use encoding_rs::Encoding;

use crate::cli::files;
use crate::cli::stream::{Stream, cannot_read};
use crate::editors::{Coding, CsvChoices, Source, extension_of};
use crate::ground::{Refusal, Text};
use crate::tui::editor::{Disk, RecoveryKey, Stamp};

/// The most characters of a file's name that go into the name of its recovery file.
const NAME_KEPT: usize = 40;

/// The editors' [`Disk`] on the real file system.
pub struct RealDisk {
    /// The coding of a file that has no BOM.
    pub coding: Coding,
    pub csv: CsvChoices,
    /// Whether the run has a screen. One without is offered no recovery files.
    pub is_attended: bool,
}

/// Opens a file to be read in pieces. A BOM overrides `coding`.
fn source(path: &Path, coding: Coding, csv: CsvChoices) -> Result<Source, Refusal> {
    let mut file = BufReader::new(File::open(path).map_err(|error| cannot_read(&error))?);
    let bom = Encoding::for_bom(file.fill_buf().map_err(|error| cannot_read(&error))?);
    let coding = bom.map_or(coding, |(encoding, _)| Coding {
        encoding,
        has_bom: true,
    });
    let pieces = Box::new(Stream::new(file, coding.encoding).verbatim());
    let own_path = path.to_owned();
    Ok(Source {
        extension: extension_of(path),
        coding,
        csv,
        pieces,
        bytes: Box::new(|| fs::read(own_path).map_err(|error| cannot_read(&error))),
    })
}

fn recovery_folder() -> PathBuf {
    files::data_folder().unwrap_or_default().join("recovery")
}

/// What the names of a document's recovery files start with.
fn recovery_stem(path: Option<&Path>) -> String {
    let Some(path) = path.map(files::resolved) else {
        return "untitled-".into();
    };
    let name: String = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .chars()
        .take(NAME_KEPT)
        .collect();
    format!(
        "{name}-{:08x}-",
        crc32fast::hash(path.as_os_str().as_encoded_bytes())
    )
}

impl Disk for RealDisk {
    fn read(&self, path: Option<&Path>, max_mb: u64) -> Result<Source, Refusal> {
        let extension = path.map(extension_of).unwrap_or_default();
        // olymp's own format has one encoding.
        let coding = if extension == "sheet" {
            Coding::UTF_8
        } else {
            self.coding
        };
        let blank = Source {
            csv: self.csv,
            ..Source::of("", &extension, coding)
        };
        let Some(path) = path else { return Ok(blank) };
        match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(blank),
            Err(error) => Err(cannot_read(&error)),
            Ok(found) if !found.is_file() => Err(text!(
                "it is a folder or a device, not a file",
                "это папка или устройство, а не файл"
            )
            .into()),
            Ok(found) if found.len().div_ceil(1 << 20) > max_mb => Err(Refusal::past_limit(text!(
                "this editor opens files of up to {max_mb} MB; split it",
                "этот редактор открывает файлы до {max_mb} МБ; разделите его"
            ))),
            Ok(_) => source(path, coding, self.csv),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Text> {
        files::write_atomically(path, |file| file.write_all(bytes))
            .map_err(|failure| failure.reason)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        files::stamp(path)
    }

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        files::resolved(one) == files::resolved(other)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let name = |entry: fs::DirEntry| {
            let ending = if entry.path().is_dir() {
                MAIN_SEPARATOR_STR
            } else {
                ""
            };
            Some(entry.file_name().into_string().ok()? + ending)
        };
        entries.filter_map(name).collect()
    }

    fn is_attended(&self) -> bool {
        self.is_attended
    }

    fn rescue(&self, key: RecoveryKey, bytes: &[u8]) -> Result<PathBuf, Text> {
        let name = format!("{}{}", recovery_stem(key.path), std::process::id());
        let stem = recovery_folder().join(name);
        let path = PathBuf::from(files::free_name(&stem.to_string_lossy(), key.extension));
        let mut folder = fs::DirBuilder::new();
        // The work may be from a file that others cannot read.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder
            .recursive(true)
            .create(recovery_folder())
            .map_err(|error| files::cannot_write(&path, &error).reason)?;
        self.write(&path, bytes).map(|()| path)
    }

    fn recoveries(&self, key: RecoveryKey) -> Vec<PathBuf> {
        if !self.is_attended {
            return Vec::new();
        }
        let stem = recovery_stem(key.path);
        let entries = fs::read_dir(recovery_folder())
            .into_iter()
            .flatten()
            .flatten();
        let entries =
            entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&stem));
        let mut found: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| files::has_extension(path, &[key.extension]))
            .collect();
        found.sort_by_key(|path| {
            std::cmp::Reverse(self.stamp(path).and_then(|stamp| stamp.modified))
        });
        found
    }

    fn read_recovery(&self, recovery: &Path) -> Result<Source, Refusal> {
        source(recovery, Coding::UTF_8, self.csv)
    }

    fn remove_recovery(&self, recovery: &Path) {
        // One that stays is only offered again.
        let _ = fs::remove_file(recovery);
    }
}
