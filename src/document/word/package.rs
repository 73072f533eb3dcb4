//! The parts of the archive, and the links between them.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipSliceArchive};

use super::xml::{self, Element};
use crate::document::{MAX_UNPACKED_MB, damaged, too_much_inside};
use crate::ground::Refusal;

/// The zip archive that holds a document's parts.
pub struct Package<'a> {
    archive: ZipSliceArchive<&'a [u8]>,
    /// How many more bytes may be unpacked.
    room: usize,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Package<'a>, Refusal> {
        let archive = ZipArchive::from_slice(bytes).map_err(|_| damaged())?;
        Ok(Package {
            archive,
            room: MAX_UNPACKED_MB << 20,
        })
    }

    /// The root element of the part at `path`, if there is such a part.
    pub fn part(&mut self, path: &str) -> Result<Option<Element>, Refusal> {
        let Some(bytes) = self.unpack(path)? else {
            return Ok(None);
        };
        // A byte order mark, if there is one, overrides UTF-8.
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
        if has_errors {
            return Err(damaged());
        }
        xml::parse(&text).map(Some)
    }

    /// The path that the part at `source` links to by a link of this kind. The archive's own
    /// links have an empty `source`.
    pub fn related(&mut self, source: &str, kind: &str) -> Result<Option<String>, Refusal> {
        let (folder, name) = source.split_at(source.rfind('/').map_or(0, |slash| slash + 1));
        let links = self
            .part(&format!("{folder}_rels/{name}.rels"))?
            .unwrap_or_default();
        let is_wanted =
            |link: &&Element| link.attribute("Type").is_some_and(|it| it.ends_with(kind));
        let target = links
            .children
            .iter()
            .find(is_wanted)
            .and_then(|link| link.attribute("Target"));
        Ok(target.map(|target| match target.strip_prefix('/') {
            Some(from_root) => from_root.to_owned(),
            None => format!("{folder}{}", target.trim_start_matches("./")),
        }))
    }

    /// The part that such a link leads to, or an empty one.
    pub fn related_part(&mut self, source: &str, kind: &str) -> Result<Element, Refusal> {
        let Some(path) = self.related(source, kind)? else {
            return Ok(Element::default());
        };
        Ok(self.part(&path)?.unwrap_or_default())
    }

    fn unpack(&mut self, path: &str) -> Result<Option<Vec<u8>>, Refusal> {
        let mut headers = self.archive.entries();
        while let Some(header) = headers.next_entry().map_err(|_| damaged())? {
            if !header
                .file_path()
                .as_ref()
                .eq_ignore_ascii_case(path.as_bytes())
            {
                continue;
            }
            if header.uncompressed_size_hint() > self.room as u64 {
                return Err(too_much_inside());
            }
            let entry = self
                .archive
                .get_entry(header.wayfinder())
                .map_err(|_| damaged())?;
            let packed: Box<dyn Read> = match header.compression_method() {
                CompressionMethod::STORE => Box::new(entry.data()),
                CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
                _ => return Err(damaged()),
            };
            // A part that is longer than its header says is cut off here, and fails its check.
            let mut reader = entry.verifying_reader(packed.take(self.room as u64));
            let mut bytes = Vec::new();
            reader.read_to_end(&mut bytes).map_err(|_| damaged())?;
            self.room -= bytes.len();
            return Ok(Some(bytes));
        }
        Ok(None)
    }
}
