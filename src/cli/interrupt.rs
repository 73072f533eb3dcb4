//! Ctrl-C that waits until a piece of output is written whole, or that is left to a child.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

/// Whether a Ctrl-C ends the program at once. A Ctrl-C that is put off sets it for the next.
static IS_FATAL: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// Lets [`deferred`] put off a Ctrl-C. Until this is called, Ctrl-C waits for nothing.
pub fn watch() -> std::io::Result<()> {
    let is_fatal = IS_FATAL.get_or_init(|| Arc::new(true.into()));
    flag::register_conditional_default(SIGINT, is_fatal.clone())?;
    flag::register(SIGINT, is_fatal.clone()).map(drop)
}

/// Runs `write`, and only then obeys a Ctrl-C that came meanwhile. A second one does not wait.
pub fn deferred(write: impl FnOnce() -> std::io::Result<()>) -> std::io::Result<()> {
    let Some(is_fatal) = IS_FATAL.get() else {
        return write();
    };
    is_fatal.store(false, Ordering::SeqCst);
    let written = write();
    if is_fatal.swap(true, Ordering::SeqCst) {
        low_level::emulate_default_handler(SIGINT)?;
    }
    written
}

/// Keeps this program alive when a Ctrl-C is meant for its child: the terminal signals both.
pub struct Shield {
    is_down: Arc<AtomicBool>,
}

impl Shield {
    pub fn new() -> std::io::Result<Shield> {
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
