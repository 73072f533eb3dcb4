//! Running a program under limits. Only `unix` and `windows` call the system.

mod crash;
mod order;
mod runner;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use crash::{NO_SUCH_FILE, diagnosed, pascal_error};
pub use order::{Confinement, Gap};
pub use runner::{Call, Purpose, Runner, scratch_fault};
pub use system::{confinement_gap, make_executable, supervise};
pub use usage::{Limits, Usage};

/// As olymp's only argument, it makes that process a supervisor.
pub const SUPERVISOR_FLAG: &str = "--judge-keeper";
