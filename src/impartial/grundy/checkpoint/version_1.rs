//! Reads what follows the rule in a checkpoint of version 1.
//!
//! That is a line with the number of values, the values as little-endian 16-bit numbers, and a
//! little-endian CRC-32 of the whole file before it.

use std::io::Read;

use crate::impartial::grundy::Value;
use crate::impartial::grundy::tabulator::MAX_HEAP;
use crate::impartial::grundy::values::chunks;

/// A file that claims more values than this is damaged.
const MAX_VALUES: u64 = 2 * MAX_HEAP;
/// The length of the CRC-32 that ends the file.
const CHECKSUM_BYTES: u64 = 4;

/// Reads the values that follow the header; `None` if they or their checksum are wrong.
pub fn values(file: &mut impl Read, count: usize, header: &str) -> Option<Vec<Value>> {
    if count as u64 > MAX_VALUES {
        return None;
    }
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(header.as_bytes());
    let mut values = Vec::new();
    for heaps in chunks(0..count) {
        let mut bytes = vec![0; 2 * heaps.len()];
        file.read_exact(&mut bytes).ok()?;
        checksum.update(&bytes);
        let (pairs, _) = bytes.as_chunks();
        values.extend(pairs.iter().map(|&pair| Value::from_le_bytes(pair)));
    }
    // One byte more is asked for, to notice anything after the checksum.
    let mut ending = Vec::new();
    file.take(CHECKSUM_BYTES + 1)
        .read_to_end(&mut ending)
        .ok()?;
    (ending == checksum.finalize().to_le_bytes()).then_some(values)
}
