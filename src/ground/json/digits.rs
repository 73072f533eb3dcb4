//! Writes and finds the decimal digits of a short number, with no branch on how many there are.

/// A short number has at most so many digits, which fill one machine word.
const SHORT_DIGITS: usize = 8;
/// The least number that is not short.
pub const PAST_SHORT: u64 = 10_u64.pow(SHORT_DIGITS as u32);

/// The two digits of each number below 100, the tens in the low byte.
const PAIRS: [u16; 100] = {
    let mut pairs = [0; 100];
    let mut number = 0;
    while number < 100 {
        pairs[number as usize] = u16::from_le_bytes([number / 10, number % 10]);
        number += 1;
    }
    pairs
};

/// Bytes that begin with the digits of a short number, and how many of them are its digits.
#[inline(always)]
pub fn short_digits(number: u32) -> ([u8; SHORT_DIGITS], usize) {
    let pair = |value: u32| u64::from(PAIRS[value as usize]);
    let four = |value: u32| pair(value / 100) | (pair(value % 100) << 16);
    let padded = four(number / 10_000) | (four(number % 10_000) << 32);
    // The first digit is the low byte. The last digit stays even if it is a zero.
    let leading_zeros = (padded.trailing_zeros() as usize / 8).min(SHORT_DIGITS - 1);
    let text = (padded >> (8 * leading_zeros)) | u64::from_le_bytes([b'0'; SHORT_DIGITS]);
    (text.to_le_bytes(), SHORT_DIGITS - leading_zeros)
}

/// How many digits the bytes begin with.
#[inline(always)]
pub fn leading_digits(bytes: &[u8]) -> usize {
    let each = |byte: u8| u64::from_le_bytes([byte; SHORT_DIGITS]);
    if let Some(&word) = bytes.first_chunk() {
        // Only a digit's value stays below 16 both before and after 6 is added.
        let values = u64::from_le_bytes(word) ^ each(b'0');
        let others = (values | values.wrapping_add(each(6))) & each(0xf0);
        if others != 0 {
            return others.trailing_zeros() as usize / 8;
        }
    }
    bytes
        .iter()
        .take_while(|byte| byte.is_ascii_digit())
        .count()
}
