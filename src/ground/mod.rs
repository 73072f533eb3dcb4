//! What every part shares: messages, refusals, work, JSON and the choice of vector instructions.
//!
//! Nothing here knows of any problem, game or model.

#[macro_use]
mod i18n;

#[cfg(feature = "flags")]
pub mod fields;
pub mod flags;
mod formula_guard;
pub mod json;
pub mod kernel;
mod lookalikes;
mod player;
mod quoting;
mod refusal;
pub mod table;
mod work;
mod wrap;

pub use flags::help;
pub use formula_guard::{TELEPHONE_DIGITS, guarded, unguarded};
pub use i18n::{Lang, Noun, Text, parameter};
pub use lookalikes::{as_cyrillic, as_latin};
pub use player::Player;
pub use quoting::{excerpt, is_hidden, listed, printable, quote};
pub use refusal::{Refusal, RefusalKind, whole_number};
pub use work::{Work, locked};
pub use wrap::wrapped;
