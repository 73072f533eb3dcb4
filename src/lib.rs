//! School and first-year informatics in one program. The command line is the stable interface;
//! `docs/architecture.md` is the map of the code.

#[macro_use]
mod i18n;

mod cli;
mod document;
mod editors;
mod flags;
#[cfg(test)]
mod fuzz;
mod games;
mod impartial;
mod json;
mod judge;
mod kernel;
mod models;
mod player;
mod problems;
mod refusal;
mod scene;
mod stones;
mod tui;
mod work;

pub use cli::run;
