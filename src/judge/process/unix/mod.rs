//! All that the judge knows of Unix.
//!
//! Programs are started by a supervisor: a second olymp process that does nothing else. A child's
//! peak memory starts from its parent's, so the parent has to be small; and when the judge dies,
//! however it dies, the supervisor sees its pipe close and ends whatever is still running.

#[cfg(target_os = "linux")]
mod confinement;
mod mail;
mod processes;
mod supervisor;

use std::fs::Permissions;
use std::io::{self, BufRead, BufReader};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, Once};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

#[cfg(target_os = "linux")]
pub use confinement::confinement_gap;
pub use std::os::unix::fs::symlink as link;
pub use supervisor::supervise;

use super::order::{Order, OrderError};
use super::{SUPERVISOR_FLAG, Usage, scratch_fault};
use crate::ground::{Refusal, RefusalKind, locked};

/// An open file or pipe, as a program's stdin or stdout.
pub type Handle = OwnedFd;

const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// A line that the supervisor answers with. An error is the system's number for it.
type Reply<T> = Result<T, i32>;

/// The supervisors that are running. A signal takes the lock for good.
static SUPERVISORS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// Sees to it that a signal ends olymp only once the supervisors have cleared up.
fn watch_signals() {
    let Ok(mut signals) = signal_hook::iterator::Signals::new(ENDING_SIGNALS) else {
        return;
    };
    std::thread::spawn(move || {
        let signal = signals.forever().next().unwrap_or(SIGTERM);
        let supervisors = locked(&SUPERVISORS);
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
    orders: UnixStream,
    replies: BufReader<ChildStdout>,
    folder: PathBuf,
}

/// Stops a supervisor's program from another thread.
pub struct Stopper(UnixStream);

impl Stopper {
    pub fn stop(&self) {
        // If the supervisor has gone, so has its program.
        let _ = mail::send_stop(&self.0);
    }
}

impl Supervisor {
    /// Starts the process, and waits for it to name its folder.
    pub fn start() -> Result<Supervisor, Refusal> {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(watch_signals);
        let (orders, inbox) = UnixStream::pair().map_err(lost)?;
        let mut command = Command::new(std::env::current_exe().map_err(lost)?);
        // In a group of its own, it does not get the terminal's Ctrl-C.
        command
            .arg(SUPERVISOR_FLAG)
            .stdin(OwnedFd::from(inbox))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0);
        let mut running = locked(&SUPERVISORS);
        let mut process = command.spawn().map_err(lost)?;
        running.push(Pid::from_child(&process));
        drop(running);
        let replies = BufReader::new(process.stdout.take().expect("stdout is piped"));
        let mut supervisor = Supervisor {
            process,
            orders,
            replies,
            folder: PathBuf::new(),
        };
        supervisor.folder = supervisor
            .reply()
            .map_err(lost)?
            .map_err(|code| scratch_fault(io::Error::from_raw_os_error(code)))?;
        Ok(supervisor)
    }

    /// A temporary folder, which the supervisor removes as it ends.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Has a program started.
    pub fn begin(
        &mut self,
        order: &Order,
        stdin: Handle,
        stdout: Handle,
    ) -> Result<(), OrderError> {
        mail::send_order(&self.orders, order, [stdin, stdout])
            .map_err(|error| OrderError::SupervisorFailed(lost(error)))
    }

    /// Waits for the end of the program that was started.
    pub fn wait(&mut self) -> Result<Usage, OrderError> {
        let reply = self
            .reply()
            .map_err(|error| OrderError::SupervisorFailed(lost(error)))?;
        reply.map_err(|code| OrderError::CannotStart(io::Error::from_raw_os_error(code)))
    }

    pub fn stopper(&self) -> io::Result<Stopper> {
        self.orders.try_clone().map(Stopper)
    }

    fn reply<T: serde::de::DeserializeOwned>(&mut self) -> io::Result<Reply<T>> {
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let mut running = locked(&SUPERVISORS);
        running.retain(|&supervisor| supervisor != Pid::from_child(&self.process));
        let _ = self.orders.shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}

/// Lets a script be run.
pub fn make_executable(script: &Path) -> io::Result<()> {
    std::fs::set_permissions(script, Permissions::from_mode(0o755))
}

/// What confinement cannot do on this system.
#[cfg(not(target_os = "linux"))]
pub fn confinement_gap() -> Option<super::Gap> {
    Some(super::Gap::Everything)
}

fn lost(error: io::Error) -> Refusal {
    let reason = text!(
        "the process that runs the programs has failed: {error}",
        "сбой процесса, который запускает программы: {error}"
    );
    Refusal::from(reason).of_kind(RefusalKind::System)
}
