//! Where there is no way to limit a program, none is run.

use std::io;
use std::path::PathBuf;

use super::runner::{Order, OrderError};
use super::usage::Usage;
use crate::ground::Refusal;

/// The flag is known here too, so that it fails as it should.
pub const SUPERVISOR_FLAG: &str = "--judge-keeper";

/// A supervisor that never starts.
pub struct Supervisor {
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

impl Supervisor {
    pub fn start() -> Result<Supervisor, Refusal> {
        Err(refusal())
    }

    pub fn run(&mut self, _: &Order) -> Result<Usage, OrderError> {
        Err(OrderError::SupervisorFailed(refusal()))
    }
}

pub fn supervise() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
