//! All that the judge knows of Unix.
//!
//! Programs are started by a keeper: a second olymp process that does nothing else. A child's peak
//! memory starts from its parent's, so the parent has to be small; and when the judge dies, however
//! it dies, the keeper sees its pipe close and ends whatever is still running.

mod keeper;
mod processes;

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

pub use keeper::keep;

use super::runner::{Order, Usage, scratch_fault};
use crate::ground::Refusal;

/// As olymp's only argument, it makes that process a keeper.
pub const KEEPER_FLAG: &str = "--judge-keeper";
const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// A fault is the system's number for it.
type Reply<T> = Result<T, i32>;

/// The keepers that are running. A signal takes the lock for good.
static KEEPERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn keepers() -> MutexGuard<'static, Vec<Pid>> {
    KEEPERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A signal ends olymp only once the keepers have cleared up.
fn watch_signals() {
    let Ok(mut signals) = signal_hook::iterator::Signals::new(ENDING_SIGNALS) else {
        return;
    };
    std::thread::spawn(move || {
        let signal = signals.forever().next().unwrap_or(SIGTERM);
        let keepers = keepers();
        for &keeper in keepers.iter() {
            let _ = kill_process(keeper, Signal::TERM)
                .and_then(|()| waitpid(Some(keeper), WaitOptions::empty()));
        }
        signal_hook::low_level::emulate_default_handler(signal)
    });
}

pub struct Keeper {
    process: Child,
    replies: BufReader<ChildStdout>,
    /// The keeper removes it as it ends.
    pub folder: PathBuf,
}

impl Keeper {
    pub fn start() -> Result<Keeper, Refusal> {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(watch_signals);
        let mut command = Command::new(std::env::current_exe().map_err(lost)?);
        // In a group of its own, it does not get the terminal's Ctrl-C.
        command
            .arg(KEEPER_FLAG)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0);
        let mut running = keepers();
        let mut process = command.spawn().map_err(lost)?;
        running.push(Pid::from_child(&process));
        drop(running);
        let replies = BufReader::new(process.stdout.take().expect("stdout is piped"));
        let mut keeper = Keeper {
            process,
            replies,
            folder: PathBuf::new(),
        };
        keeper.folder = keeper.reply().map_err(lost)?.map_err(scratch_fault)?;
        Ok(keeper)
    }

    /// The inner fault is that of starting the program.
    pub fn run(&mut self, order: &Order) -> Result<io::Result<Usage>, Refusal> {
        let mut ask = || {
            let line = serde_json::to_string(order)? + "\n";
            self.process
                .stdin
                .iter_mut()
                .try_for_each(|orders| orders.write_all(line.as_bytes()))?;
            self.reply()
        };
        ask().map_err(lost)
    }

    fn reply<T: serde::de::DeserializeOwned>(&mut self) -> io::Result<io::Result<T>> {
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        Ok(serde_json::from_str::<Reply<T>>(&line)?.map_err(io::Error::from_raw_os_error))
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        let mut running = keepers();
        running.retain(|&keeper| keeper != Pid::from_child(&self.process));
        // Waiting closes its stdin first.
        let _ = self.process.wait();
    }
}

fn lost(error: io::Error) -> Refusal {
    text!(
        "the process that runs the programs has failed: {error}",
        "сбой процесса, который запускает программы: {error}"
    )
    .into()
}
