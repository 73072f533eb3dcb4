//! What the command line and the judge both need of paths and folders.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::ground::{Refusal, Text, printable};

/// Windows and macOS hide these without a leading dot.
const HIDDEN_NAMES: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

/// A path as it is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A folder's files and subfolders in natural order, without the hidden ones.
pub fn visible(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    let entries = folder
        .read_dir()
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.map_err(|error| cannot_read(&error))?;
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with('.') && !HIDDEN_NAMES.contains(&name.as_ref())
    });
    alphanumeric_sort::sort_path_slice(&mut files);
    Ok(files)
}

/// Whether the name ends in one of these extensions, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| {
        extensions
            .iter()
            .any(|known| found.eq_ignore_ascii_case(known))
    })
}

/// The refusal for a file or a folder that the system will not read.
pub fn cannot_read(error: &io::Error) -> Refusal {
    text!(
        "cannot read it: {why}",
        "не удаётся прочитать: {why}",
        why = cause(error)
    )
    .into()
}

/// Why the system refused, in the user's language for the usual causes.
pub fn cause(error: &io::Error) -> Text {
    match error.kind() {
        ErrorKind::NotFound => text!("no such file or folder", "нет такого файла или папки"),
        ErrorKind::PermissionDenied => text!("permission denied", "нет прав доступа"),
        ErrorKind::IsADirectory => text!("it is a folder", "это папка"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            text!(
                "a file stands where a folder is needed",
                "на месте нужной папки находится файл"
            )
        }
        ErrorKind::StorageFull => text!("the disk is full", "на диске нет места"),
        ErrorKind::FileTooLarge | ErrorKind::QuotaExceeded => {
            text!(
                "the file is larger than is allowed here",
                "файл больше, чем здесь разрешено"
            )
        }
        ErrorKind::ReadOnlyFilesystem => {
            text!("the disk is read-only", "диск доступен только для чтения")
        }
        ErrorKind::InvalidFilename => {
            text!(
                "the name is too long or not allowed",
                "имя слишком длинное или недопустимое"
            )
        }
        _ if let Some(code) = error.raw_os_error() => {
            text!("{error}", "ошибка системы с кодом {code}")
        }
        _ => Text::same(error),
    }
}
