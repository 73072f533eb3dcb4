//! All that the judge knows of Unix.
//!
//! Programs are started by a supervisor: a second olymp process that does nothing else. A child's
//! peak memory starts from its parent's, so the parent has to be small; and when the judge dies,
//! however it dies, the supervisor sees its pipe close and ends whatever is still running.

mod processes;
mod supervisor;

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

pub use supervisor::supervise;

use super::runner::{Order, OrderError, scratch_fault};
use super::usage::Usage;
use crate::ground::{Refusal, RefusalKind};

/// As olymp's only argument, it makes that process a supervisor.
pub const SUPERVISOR_FLAG: &str = "--judge-keeper";
const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// A line that the supervisor answers with. An error is the system's number for it.
type Reply<T> = Result<T, i32>;

/// The supervisors that are running. A signal takes the lock for good.
static SUPERVISORS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn supervisors() -> MutexGuard<'static, Vec<Pid>> {
    SUPERVISORS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sees to it that a signal ends olymp only once the supervisors have cleared up.
fn watch_signals() {
    let Ok(mut signals) = signal_hook::iterator::Signals::new(ENDING_SIGNALS) else {
        return;
    };
    std::thread::spawn(move || {
        let signal = signals.forever().next().unwrap_or(SIGTERM);
        let supervisors = supervisors();
        for &supervisor in supervisors.iter() {
            let _ = kill_process(supervisor, Signal::TERM)
                .and_then(|()| waitpid(Some(supervisor), WaitOptions::empty()));
        }
        signal_hook::low_level::emulate_default_handler(signal)
    });
}

/// The judge's handle on a supervisor process. Dropping it ends that process.
pub struct Supervisor {
    process: Child,
    replies: BufReader<ChildStdout>,
    /// A temporary folder, which the supervisor removes as it ends.
    pub folder: PathBuf,
}

impl Supervisor {
    /// Starts the process, and waits for it to name its folder.
    pub fn start() -> Result<Supervisor, Refusal> {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(watch_signals);
        let mut command = Command::new(std::env::current_exe().map_err(lost)?);
        // In a group of its own, it does not get the terminal's Ctrl-C.
        command
            .arg(SUPERVISOR_FLAG)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0);
        let mut running = supervisors();
        let mut process = command.spawn().map_err(lost)?;
        running.push(Pid::from_child(&process));
        drop(running);
        let replies = BufReader::new(process.stdout.take().expect("stdout is piped"));
        let mut supervisor = Supervisor {
            process,
            replies,
            folder: PathBuf::new(),
        };
        supervisor.folder = supervisor
            .reply()
            .map_err(lost)?
            .map_err(|code| scratch_fault(io::Error::from_raw_os_error(code)))?;
        Ok(supervisor)
    }

    /// Has a program run, and waits for its end.
    pub fn run(&mut self, order: &Order) -> Result<Usage, OrderError> {
        let failed = |error| OrderError::SupervisorFailed(lost(error));
        self.send(order).map_err(failed)?;
        let reply = self.reply().map_err(failed)?;
        reply.map_err(|code| OrderError::CannotStart(io::Error::from_raw_os_error(code)))
    }

    fn send(&mut self, order: &Order) -> io::Result<()> {
        let line = serde_json::to_string(order)? + "\n";
        if let Some(orders) = &mut self.process.stdin {
            orders.write_all(line.as_bytes())?;
        }
        Ok(())
    }

    fn reply<T: serde::de::DeserializeOwned>(&mut self) -> io::Result<Reply<T>> {
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let mut running = supervisors();
        running.retain(|&supervisor| supervisor != Pid::from_child(&self.process));
        // Waiting closes its stdin first.
        let _ = self.process.wait();
    }
}

fn lost(error: io::Error) -> Refusal {
    let reason = text!(
        "the process that runs the programs has failed: {error}",
        "сбой процесса, который запускает программы: {error}"
    );
    Refusal::from(reason).of_kind(RefusalKind::System)
}
