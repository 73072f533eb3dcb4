//! Ctrl-C on Unix, where it is a signal.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Has a Ctrl-C set the flag. One that finds it set ends the program.
pub fn note_ctrl_c(is_set: &Arc<AtomicBool>) -> io::Result<()> {
    note(SIGINT, is_set)
}

/// The same for Ctrl-C and for the system's request to end.
pub fn note_endings(is_set: &Arc<AtomicBool>) -> io::Result<()> {
    note(SIGINT, is_set)?;
    note(SIGTERM, is_set)
}

fn note(signal: i32, is_set: &Arc<AtomicBool>) -> io::Result<()> {
    flag::register_conditional_default(signal, is_set.clone())?;
    flag::register(signal, is_set.clone()).map(drop)
}

/// Ends the program as a Ctrl-C that nothing has caught would.
pub fn obey_ctrl_c() -> io::Result<()> {
    low_level::emulate_default_handler(SIGINT)
}

/// Keeps this program alive when a Ctrl-C is meant for its child: the terminal signals both.
pub struct Shield {
    is_down: Arc<AtomicBool>,
}

impl Shield {
    pub fn new() -> io::Result<Shield> {
        let is_down = Arc::new(AtomicBool::new(true));
        flag::register_conditional_default(SIGINT, is_down.clone())?;
        Ok(Shield { is_down })
    }

    /// Runs `work`, and passes over any Ctrl-C that comes meanwhile.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_down.store(false, Ordering::SeqCst);
        let result = work();
        self.is_down.store(true, Ordering::SeqCst);
        result
    }
}
