//! Generations on 64 cells at a time: neighbours are added bit by bit, as a circuit would add them.
//!
//! The loops are plain, and [`Kernel::run`] compiles them for each set of vector instructions.

use super::rule::Rule;
use crate::ground::kernel::Kernel;

/// How many words are taken at a time, so that their sums stay in the nearest cache.
const PIECE: usize = 768;

/// The sums of each cell and the two beside it: their ones, and their twos.
pub type Sums = [Vec<u64>; 2];

/// Takes rows of `stride` words some generations on. The edges know no neighbours, so what is
/// within `generations` cells of a side, or one more of the top or the bottom, comes out wrong.
pub fn evolve(
    cells: &mut [u64],
    stride: usize,
    generations: usize,
    rule: Rule,
    kernel: Kernel,
    sums: &mut Sums,
) {
    for row in sums.iter_mut() {
        row.resize(cells.len().min(PIECE + 2 * stride), 0);
    }
    if rule == Rule::CONWAY {
        // Counting the cell itself, it lives on 3, or on 4 if it lives now.
        return kernel.run(
            #[inline(always)]
            || {
                sweep(
                    cells,
                    stride,
                    generations,
                    sums,
                    |alive, [ones, twos, fours, _]| {
                        (ones & twos & !fours) | (alive & !ones & !twos & fours)
                    },
                );
            },
        );
    }
    let mask = |is_alive, neighbours| {
        if rule.lives(is_alive, neighbours) {
            u64::MAX
        } else {
            0
        }
    };
    let fates: [_; 10] = std::array::from_fn(|total| {
        (
            mask(false, total as u32),
            mask(true, (total as u32).max(1) - 1),
        )
    });
    kernel.run(
        #[inline(always)]
        || {
            sweep(
                cells,
                stride,
                generations,
                sums,
                #[inline(always)]
                |alive, [ones, twos, fours, eights]| {
                    let fate = |total: usize| pick(alive, fates[total].0, fates[total].1);
                    let pair = |total| pick(ones, fate(total), fate(total + 1));
                    let below_eight = pick(
                        fours,
                        pick(twos, pair(0), pair(2)),
                        pick(twos, pair(4), pair(6)),
                    );
                    pick(eights, below_eight, pair(8))
                },
            );
        },
    );
}

#[inline(always)]
fn pick(choice: u64, if_clear: u64, if_set: u64) -> u64 {
    if_clear ^ (choice & (if_clear ^ if_set))
}

/// The ones and the twos of a sum of three.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> [u64; 2] {
    [a ^ b ^ c, (a & b) | (c & (a ^ b))]
}

/// `fate` gets the cells, and the bits of each one's total over its three by three block.
#[inline(always)]
fn sweep(
    cells: &mut [u64],
    stride: usize,
    generations: usize,
    [ones, twos]: &mut Sums,
    fate: impl Fn(u64, [u64; 4]) -> u64,
) {
    for generation in 0..generations {
        let count = cells.len() - 2 * generation * stride;
        let cells = &mut cells[generation * stride..][..count];
        // The sums start a row above the piece; those of its first two rows are left from the piece
        // before.
        add_across(cells, &mut ones[1..2 * stride], &mut twos[1..2 * stride]);
        for start in (stride..count - stride).step_by(PIECE) {
            let length = PIECE.min(count - stride - start);
            let fresh = 2 * stride..2 * stride + length.min(count - stride - start - 1);
            add_across(
                &cells[start + stride - 1..],
                &mut ones[fresh.clone()],
                &mut twos[fresh],
            );
            add_down(&mut cells[start..][..length], stride, ones, twos, &fate);
            ones.copy_within(length..length + 2 * stride, 0);
            twos.copy_within(length..length + 2 * stride, 0);
        }
    }
}

#[inline(always)]
fn add_across(cells: &[u64], ones: &mut [u64], twos: &mut [u64]) {
    let count = ones.len();
    let before = &cells[..count];
    let own = &cells[1..][..count];
    let after = &cells[2..][..count];
    let twos = &mut twos[..count];
    for word in 0..count {
        let left = (own[word] << 1) | (before[word] >> 63);
        let right = (own[word] >> 1) | (after[word] << 63);
        [ones[word], twos[word]] = add(left, own[word], right);
    }
}

#[inline(always)]
fn add_down(
    cells: &mut [u64],
    stride: usize,
    ones: &[u64],
    twos: &[u64],
    fate: &impl Fn(u64, [u64; 4]) -> u64,
) {
    let count = cells.len();
    let ones = (
        &ones[..count],
        &ones[stride..][..count],
        &ones[2 * stride..][..count],
    );
    let twos = (
        &twos[..count],
        &twos[stride..][..count],
        &twos[2 * stride..][..count],
    );
    for (word, cells) in (0..count).zip(cells) {
        let [units, carry] = add(ones.0[word], ones.1[word], ones.2[word]);
        let [pairs, fours] = add(twos.0[word], twos.1[word], twos.2[word]);
        *cells = fate(
            *cells,
            [
                units,
                pairs ^ carry,
                fours ^ (pairs & carry),
                fours & pairs & carry,
            ],
        );
    }
}
