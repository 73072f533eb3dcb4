//! The values of a checkpoint, and the line that says how many there are.
//!
//! The values are bytes up to the first that does not fit one, and little-endian 16-bit numbers from
//! there on. So any of them can be read in place, and more can be added at the end. The line is
//! rewritten only once they are there: a run that is killed leaves a file that is whole as far as
//! the line says.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use crate::impartial::grundy::Value;
use crate::impartial::grundy::tabulator::MAX_ARCHIVED_HEAP;
use crate::impartial::grundy::values::{Values, chunks, largest_of};

/// What a checkpoint holds, and where.
#[derive(Clone, PartialEq, Eq)]
pub struct Contents {
    /// The lines with the format and the rule.
    title: String,
    /// How many values there are.
    pub count: usize,
    /// How many of the first are bytes.
    narrow: usize,
    /// The CRC-32 of the values' bytes.
    checksum: u32,
}

impl Contents {
    /// No values, after these lines.
    pub fn after(title: String) -> Contents {
        Contents {
            title,
            count: 0,
            narrow: 0,
            checksum: 0,
        }
    }

    /// Reads the line that follows the title; `None` if either is damaged.
    pub fn parse(title: String, line: &str) -> Option<Contents> {
        let mut fields = line.split(' ');
        let contents = Contents {
            count: fields.next()?.parse().ok()?,
            narrow: fields.next()?.parse().ok()?,
            checksum: u32::from_str_radix(fields.next()?, 16).ok()?,
            title,
        };
        let is_possible =
            contents.narrow <= contents.count && contents.count as u64 <= 2 * MAX_ARCHIVED_HEAP;
        (is_possible && contents.header() == format!("{}{line}", contents.title))
            .then_some(contents)
    }

    /// All that comes before the values. Its length is the same for any count, and it ends with its
    /// own CRC-32.
    pub fn header(&self) -> String {
        let start = format!(
            "{}{:013} {:013} {:08x} ",
            self.title, self.count, self.narrow, self.checksum
        );
        format!("{start}{:08x}\n", crc32fast::hash(start.as_bytes()))
    }

    /// How many bytes the values before this heap take.
    fn bytes_before(&self, heap: usize) -> u64 {
        heap as u64 + heap.saturating_sub(self.narrow) as u64
    }

    fn seek(&self, file: &mut impl Seek, heap: usize) -> io::Result<u64> {
        let place = self.header().len() as u64 + self.bytes_before(heap);
        file.seek(SeekFrom::Start(place))
    }

    fn bytes(&self, file: &mut impl Read, heaps: &Range<usize>) -> io::Result<Vec<u8>> {
        let length = self.bytes_before(heaps.end) - self.bytes_before(heaps.start);
        let mut bytes = vec![0; length as usize];
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    /// Whether the values that follow the header are all there, and have their checksum.
    pub fn is_whole(&self, file: &mut impl Read) -> bool {
        let mut checksum = crc32fast::Hasher::new();
        for heaps in chunks(0..self.count) {
            let Ok(bytes) = self.bytes(file, &heaps) else {
                return false;
            };
            checksum.update(&bytes);
        }
        checksum.finalize() == self.checksum
    }

    /// The values of these heaps.
    pub fn read(
        &self,
        file: &mut (impl Read + Seek),
        heaps: Range<usize>,
    ) -> io::Result<Vec<Value>> {
        self.seek(file, heaps.start)?;
        let bytes = self.bytes(file, &heaps)?;
        let (narrow, wide) =
            bytes.split_at(self.narrow.clamp(heaps.start, heaps.end) - heaps.start);
        let mut values: Vec<_> = narrow.iter().map(|&byte| Value::from(byte)).collect();
        values.extend(
            wide.as_chunks()
                .0
                .iter()
                .map(|&pair| Value::from_le_bytes(pair)),
        );
        Ok(values)
    }

    /// Writes the values that are not yet held, and counts them in.
    pub fn add(&mut self, values: &Values, out: &mut dyn Write) -> io::Result<()> {
        for heaps in chunks(self.count..values.len()) {
            let more = values.stretch(heaps);
            values.check().map_err(io::Error::other)?;
            let fitting = if self.narrow < self.count {
                0
            } else if largest_of(&more, 0) <= u8::MAX.into() {
                more.len()
            } else {
                more.iter().take_while(|&&it| it <= u8::MAX.into()).count()
            };
            let mut bytes: Vec<_> = more[..fitting].iter().map(|&value| value as u8).collect();
            bytes.extend(more[fitting..].iter().flat_map(|value| value.to_le_bytes()));
            out.write_all(&bytes)?;
            let mut checksum = crc32fast::Hasher::new_with_initial(self.checksum);
            checksum.update(&bytes);
            self.checksum = checksum.finalize();
            self.narrow += fitting;
            self.count += more.len();
        }
        Ok(())
    }

    /// Adds the values that are not yet held to the end of the file. They count only once
    /// [`Contents::commit`] has been called.
    pub fn append(&mut self, values: &Values, file: &mut (impl Write + Seek)) -> io::Result<()> {
        self.seek(file, self.count)?;
        self.add(values, file)
    }

    /// Rewrites the header.
    pub fn commit(&self, file: &mut (impl Write + Seek)) -> io::Result<()> {
        file.rewind()?;
        file.write_all(self.header().as_bytes())
    }
}
