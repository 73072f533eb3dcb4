//! Ctrl-C on Windows, where it is an event of the console. A program may have only one handler.
//! The C library's imitation of signals is not used, since it crashes under Wine.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::INTERRUPTED;

/// Has a Ctrl-C set the flag. One that finds it set ends the program.
pub fn note_ctrl_c(is_set: &Arc<AtomicBool>) -> io::Result<()> {
    let is_set = is_set.clone();
    let handler = move || {
        if is_set.swap(true, Ordering::SeqCst) {
            std::process::exit(INTERRUPTED.into());
        }
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// The same, since Windows makes no other request to end that a program may put off.
pub fn note_endings(is_set: &Arc<AtomicBool>) -> io::Result<()> {
    note_ctrl_c(is_set)
}

/// Ends the program for a Ctrl-C that was put off.
pub fn obey_ctrl_c() -> io::Result<()> {
    std::process::exit(INTERRUPTED.into())
}

/// Keeps this program alive when a Ctrl-C is meant for its child: the console tells both. It may
/// tell this one only after the child has ended, so the shield stays up for good.
pub struct Shield;

impl Shield {
    pub fn new() -> io::Result<Shield> {
        ctrlc::set_handler(|| {}).map_err(io::Error::other)?;
        Ok(Shield)
    }

    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
