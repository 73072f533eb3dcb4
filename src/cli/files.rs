//! Paths, and reading whole files.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use etcetera::BaseStrategy;

pub use super::saving::{cannot_write, check_writable, stamp, write_atomically, write_json};
use super::stream::Stream;
pub use crate::disk::{has_extension, shown, visible};
use crate::ground::{Refusal, Text};

const MAX_FILE_MB: usize = 256;
/// A longer chain of symbolic links is taken for a loop.
const MAX_LINKS: usize = 64;
/// How a jury's answers are named, so that they are not taken for inputs.
pub const ANSWER_EXTENSIONS: [&str; 3] = ["ans", "out", "a"];

/// Where a path really leads, even if the file at its end is yet to be made.
pub fn resolved(path: &Path) -> PathBuf {
    let links = std::iter::successors(std::path::absolute(path).ok(), |link| {
        Some(link.parent()?.join(link.read_link().ok()?))
    });
    let unmade = || {
        let end = links.take(MAX_LINKS).last()?;
        Some(end.parent()?.canonicalize().ok()?.join(end.file_name()?))
    };
    path.canonicalize()
        .ok()
        .or_else(unmade)
        .unwrap_or_else(|| path.to_owned())
}

/// Where olymp keeps what it remembers between runs.
pub fn data_folder() -> Option<PathBuf> {
    etcetera::choose_base_strategy()
        .ok()
        .map(|folders| folders.data_dir().join("olymp"))
}

/// All the text of a stream, unless it is past the limit.
pub fn whole(stream: &mut Stream) -> Result<&str, Refusal> {
    let text = stream.whole(MAX_FILE_MB << 20)?;
    if text.len() > MAX_FILE_MB << 20 {
        return Err(text!(
            "the file is larger than {MAX_FILE_MB} MB; split it",
            "файл больше {MAX_FILE_MB} МБ; разделите его"
        )
        .into());
    }
    Ok(text)
}

/// What `parse` makes of a file; a fault is placed in that file.
pub fn read<T>(
    path: &Path,
    encoding: &'static Encoding,
    parse: impl FnOnce(&str) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    Stream::open(path, encoding)
        .and_then(|mut stream| parse(whole(&mut stream)?))
        .map_err(|refusal| refusal.in_file(&shown(path)))
}

/// A folder's files in natural order, without the hidden ones.
pub fn listed(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    Ok(visible(folder)?
        .into_iter()
        .filter(|entry| !entry.is_dir())
        .collect())
}

/// `chess.json`, or the first of `chess-2.json`, … that is free.
pub fn free_name(stem: &str, extension: &str) -> String {
    let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
    let mut names = [format!("{stem}.{extension}")].into_iter().chain(numbered);
    names
        .find(|name| !Path::new(name).exists())
        .unwrap_or_default()
}

pub fn saved_to(path: &Path) -> Text {
    let path = shown(path);
    text!("Saved to {path}.", "Сохранено в {path}.")
}

/// Refuses an output that is another file of the same command.
pub fn keep_apart(output: &Path, other: &Path) -> Result<(), Refusal> {
    if resolved(output) != resolved(other) {
        return Ok(());
    }
    let path = shown(output);
    Err(text!(
        "{path} would be overwritten, and the command also uses it; choose another name",
        "{path} был бы перезаписан, а он нужен этой же команде; выберите другое имя"
    )
    .into())
}

/// Refuses a flag that names one file where there are many cases.
pub fn not_for_a_batch(flag: &str) -> Refusal {
    text!(
        "one {flag} cannot serve a batch",
        "один {flag} не годится для пакета"
    )
    .into()
}
