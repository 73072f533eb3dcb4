//! A range as a few aligned blocks, which it shares with the ranges that overlap it.

use super::address::{Address, COLUMNS, ROWS, Range};

/// Calls `visit` with each of the blocks that make up a range.
pub fn for_each_block(range: Range, visit: &mut impl FnMut(Range)) {
    match parts(range) {
        Some([before, after]) => {
            for_each_block(before, visit);
            for_each_block(after, visit);
        }
        None => visit(range),
    }
}

/// The block of this size that holds an address. Each side of a block is a power of two, and
/// starts at a multiple of it.
pub fn block_around(Address(inside): Address, size: [u32; 2]) -> Range {
    Range {
        first: Address([COLUMNS, ROWS].map(|axis| inside[axis] & !(size[axis] - 1))),
        last: Address([COLUMNS, ROWS].map(|axis| inside[axis] | (size[axis] - 1))),
    }
}

/// Cuts off the smaller of the blocks at a range's two ends, which its neighbours are least likely
/// to share. A block has no parts.
pub fn parts(range: Range) -> Option<[Range; 2]> {
    [COLUMNS, ROWS].into_iter().find_map(|axis| {
        let start = range.first.0[axis];
        let end = range.last.0[axis] + 1;
        let [head, tail] =
            [start, end].map(|edge| 1 << edge.trailing_zeros().min((end - start).ilog2()));
        let at = if head < tail {
            start + head
        } else {
            end - tail
        };
        let mut before = range;
        let mut after = range;
        before.last.0[axis] = at.wrapping_sub(1);
        after.first.0[axis] = at;
        (head.min(tail) < end - start).then_some([before, after])
    })
}
