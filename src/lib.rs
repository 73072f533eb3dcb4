//! School and first-year informatics: olympiad problems, game theory, exam tasks, games and models.
//!
//! This library is the engines of the program `olymp`. An engine never prints, reads a file or
//! looks at the clock, so it runs the same under a command line, in a web page or in your own
//! program.
//!
//! ```
//! use olymp::{Work, stones};
//!
//! let mut params = stones::Params::default();
//! params.heaps = vec!["S".into()];
//! params.moves = vec!["+1".into(), "x2".into()];
//! params.at_least = Some("29".into());
//! params.ask = vec!["W2:all".into()];
//!
//! let request = stones::Request::of_rules(&params)?;
//! let outcome = stones::analyse(&request, &Work::unwatched(1))?;
//! assert_eq!(outcome.answers(), [Some(vec![7, 13])]);
//! # Ok::<(), olymp::Refusal>(())
//! ```
//!
//! Each family has one call, from a request and a [`Work`] to an outcome or a [`Refusal`].
//!
//! | family | call | registry |
//! |---|---|---|
//! | olympiad problems | [`problems::solve`] | [`problems::all`] |
//! | Nim | [`impartial::nim::analyse`] | |
//! | Grundy values | [`impartial::grundy::analyse`] | |
//! | the exam's games | [`stones::analyse`] | |
//! | turn-based games | [`games::play`] | [`games::all`] |
//! | real-time games | [`games::arcade::play`] | [`games::arcade::all`] |
//! | models | [`models::simulate`] | [`models::all`] |
//!
//! An outcome serialises as the record that `--json` prints. It gives its words as a [`Text`], in
//! English and Russian at once, and its picture as a [`scene::Drawing`].
//!
//! The default feature `cli` adds the command line, the terminal views, the editors and the judge.
//! Without it, the library builds for `wasm32-unknown-unknown`.

// The engines have parts that only one front end calls.
#![cfg_attr(
    not(all(feature = "cli", feature = "page")),
    allow(dead_code, unused_imports)
)]

#[macro_use]
mod ground;

mod document;
mod expression;
pub mod games;
pub mod impartial;
pub mod models;
pub mod problems;
pub mod scene;
pub mod stones;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod disk;
#[cfg(feature = "cli")]
mod editors;
#[cfg(test)]
mod fuzz;
#[cfg(feature = "cli")]
mod judge;
#[cfg(any(feature = "page", all(test, feature = "cli")))]
#[doc(hidden)]
pub mod page;
#[cfg(feature = "cli")]
mod tui;

/// Runs the example of the manual as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

#[cfg(feature = "cli")]
pub use cli::run;
pub use ground::{Lang, Player, Refusal, RefusalKind, Text, Work};
