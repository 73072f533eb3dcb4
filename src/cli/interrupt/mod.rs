//! Ctrl-C that waits until a piece of work is whole, or that is left to a child.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

pub use system::{Shield, note_endings};

/// The exit code of a program that Ctrl-C has stopped.
pub const INTERRUPTED: u8 = 130;

/// Whether a Ctrl-C ends the program at once. A Ctrl-C that is put off sets it for the next.
static IS_FATAL: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// Lets [`deferred`] put off a Ctrl-C. Until this is called, Ctrl-C waits for nothing.
pub fn watch() -> std::io::Result<()> {
    system::note_ctrl_c(IS_FATAL.get_or_init(|| Arc::new(true.into())))
}

/// Runs `write`, and only then obeys a Ctrl-C that came meanwhile. A second one does not wait.
pub fn deferred(write: impl FnOnce() -> std::io::Result<()>) -> std::io::Result<()> {
    let Some(is_fatal) = IS_FATAL.get() else {
        return write();
    };
    is_fatal.store(false, Ordering::SeqCst);
    let written = write();
    if is_fatal.swap(true, Ordering::SeqCst) {
        system::obey_ctrl_c()?;
    }
    written
}
