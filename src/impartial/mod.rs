//! Impartial games: both players have the same moves, and the one who cannot move loses.

pub mod grundy;
pub(crate) mod heaps;
pub mod nim;
