//! From a command or a source file to a program that can be run.

mod build;
mod command;
mod compiler_log;
mod java;
mod languages;
mod mending;
mod recipe;
mod source;
mod toolchain;

pub use build::{Author, Builder, Built};
pub use command::{INPUT_FILE, OUTPUT_FILE, Program};
pub use languages::Languages;
pub use source::{Files, Source};
