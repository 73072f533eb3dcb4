//! Where there is no way to limit a program, none is run.

use std::io;
use std::path::PathBuf;

use super::runner::{Order, Usage};
use crate::ground::Refusal;

pub const KEEPER_FLAG: &str = "--judge-keeper";

pub struct Keeper {
    pub folder: PathBuf,
}

fn refusal() -> Refusal {
    text!(
        "olymp runs programs only on Linux and macOS; on Windows use WSL. \
         judge check, gen and export work here.",
        "olymp запускает программы только в Linux и macOS; в Windows используйте WSL. \
         Здесь работают judge check, gen и export."
    )
    .into()
}

impl Keeper {
    pub fn start() -> Result<Keeper, Refusal> {
        Err(refusal())
    }

    pub fn run(&mut self, _: &Order) -> Result<io::Result<Usage>, Refusal> {
        Err(refusal())
    }
}

pub fn keep() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
