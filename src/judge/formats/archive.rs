//! Unpacking a zip into the cache.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};

use super::root::leads_outside;
use crate::disk::{cannot_read, cause};
use crate::ground::{Refusal, printable};
use crate::judge::cache::{Cache, Key};

const MAX_UNPACKED_GB: u64 = 8;
const MAX_ENTRIES: usize = 200_000;
/// The most bytes of the path that a link holds.
const MAX_LINK_BYTES: u64 = 4096;

type Archive = ZipArchive<FileReader>;

struct Entry {
    /// Its path, with `/` between the parts and no `..` among them.
    path: String,
    size: u64,
    is_link: bool,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

/// The folder that has a zip's files.
pub fn unpacked(zip: &Path, cache: &Cache) -> Result<PathBuf, Refusal> {
    let file = File::open(zip).map_err(|error| cannot_read(&error))?;
    cache.entry(Key::new("zip").with_file(zip), |folder| {
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let archive = ZipArchive::from_file(file, &mut buffer).map_err(|_| damaged())?;
        let mut links = Vec::new();
        for entry in entries(&archive, &mut buffer)? {
            let place = folder.join(&entry.path);
            let unpack = |links: &mut Vec<_>| {
                fs::create_dir_all(place.parent().unwrap_or(folder))?;
                let mut contents = contents(&archive, &entry)?;
                if !entry.is_link {
                    return io::copy(&mut contents, &mut File::create(&place)?).map(drop);
                }
                let mut target = String::new();
                contents.take(MAX_LINK_BYTES).read_to_string(&mut target)?;
                links.push((entry.path.clone(), target));
                Ok(())
            };
            unpack(&mut links)
                .map_err(|error| cannot_unpack(&error).in_file(&printable(&entry.path)))?;
        }
        follow_links(folder, links)
    })
}

/// The files of an archive. All that is wrong with the list is refused before anything is written.
fn entries(archive: &Archive, buffer: &mut [u8]) -> Result<Vec<Entry>, Refusal> {
    let mut entries = Vec::new();
    let mut size: u64 = 0;
    let mut headers = archive.entries(buffer);
    while let Some(header) = headers.next_entry().map_err(|_| damaged())? {
        let raw = header.file_path();
        // Russian Windows writes names in the code page of DOS.
        let name = str::from_utf8(raw.as_ref())
            .map_or_else(|_| encoding_rs::IBM866.decode(raw.as_ref()).0, Into::into);
        let path = within("", &name).ok_or_else(|| leads_outside().in_file(&printable(&name)))?;
        if name.ends_with(['/', '\\']) || path.starts_with("__MACOSX/") {
            continue;
        }
        if header.flags().is_encrypted() {
            return Err(text!(
                "the zip has a password; unpack it first",
                "архив защищён паролем; сначала распакуйте его"
            )
            .into());
        }
        size = size.saturating_add(header.uncompressed_size_hint());
        if size > MAX_UNPACKED_GB << 30 || entries.len() == MAX_ENTRIES {
            return Err(Refusal::past_limit(text!(
                "the zip unpacks to more than {MAX_UNPACKED_GB} GB or {MAX_ENTRIES} files; if you \
                 trust it, unpack it yourself",
                "в архиве больше {MAX_UNPACKED_GB} ГБ или {MAX_ENTRIES} файлов; если вы ему \
                 доверяете, распакуйте его сами"
            )));
        }
        entries.push(Entry {
            path,
            size: header.uncompressed_size_hint(),
            is_link: header.mode().is_symlink(),
            method: header.compression_method(),
            place: header.wayfinder(),
        });
    }
    Ok(entries)
}

/// An entry's bytes. One that is longer than its header says is cut off, and fails its check.
fn contents<'a>(archive: &'a Archive, entry: &Entry) -> io::Result<impl Read + use<'a>> {
    let stored = archive.get_entry(entry.place).map_err(io::Error::other)?;
    let packed: Box<dyn Read> = match entry.method {
        CompressionMethod::STORE => Box::new(stored.reader()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(stored.reader())),
        _ => return Err(io::ErrorKind::Unsupported.into()),
    };
    Ok(stored.verifying_reader(packed.take(entry.size)))
}

/// The path that `path` leads to from `folder`, unless it leads out of the archive.
fn within(folder: &str, path: &str) -> Option<String> {
    let has_drive = path.contains(':') && (cfg!(windows) || path.get(1..2) == Some(":"));
    if path.starts_with(['/', '\\']) || has_drive {
        return None;
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Makes each link a second name of its file, so that no link is left to lead anywhere.
fn follow_links(folder: &Path, mut links: Vec<(String, String)>) -> Result<(), Refusal> {
    // A link may lead to another, so those that cannot be followed yet wait for the next round.
    while let Some((first, _)) = links.first().cloned() {
        let count = links.len();
        let mut waiting = Vec::new();
        for (path, target) in links {
            let parent = path.rsplit_once('/').map_or("", |(parent, _)| parent);
            let file = within(parent, &target)
                .ok_or_else(|| leads_outside().in_file(&printable(&path)))?;
            if fs::hard_link(folder.join(file), folder.join(&path)).is_err() {
                waiting.push((path, target));
            }
        }
        if waiting.len() == count {
            let reason = text!(
                "this link does not lead to a file in the zip; unpack the zip yourself",
                "эта ссылка не ведёт к файлу в архиве; распакуйте архив сами"
            );
            return Err(Refusal::from(reason).in_file(&printable(&first)));
        }
        links = waiting;
    }
    Ok(())
}

fn damaged() -> Refusal {
    text!(
        "this is not a zip, or it is damaged; download it again",
        "это не архив zip, или он повреждён; скачайте его заново"
    )
    .into()
}

fn cannot_unpack(error: &io::Error) -> Refusal {
    if error.kind() == io::ErrorKind::Unsupported {
        return text!(
            "it is packed by a method that olymp lacks; unpack the zip yourself",
            "он сжат способом, которого olymp не знает; распакуйте архив сами"
        )
        .into();
    }
    if error.raw_os_error().is_none() {
        return damaged();
    }
    text!(
        "cannot unpack it: {why}",
        "не удаётся распаковать: {why}",
        why = cause(error)
    )
    .into()
}
