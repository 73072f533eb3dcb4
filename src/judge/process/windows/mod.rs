//! All that the judge knows of Windows.
//!
//! No second process is needed here: each program is put in a job object, and the system ends a
//! job's processes when the judge's handle on it closes, however the judge dies.

mod job;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::windows::io::OwnedHandle;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::Instant;

use tempfile::TempDir;

use super::order::{Order, OrderError};
use super::usage::{TICK, take_some};
use super::{Gap, Limits, Usage, scratch_fault};
use crate::ground::Refusal;
use job::Job;

/// An open file or pipe, as a program's stdin or stdout.
pub type Handle = OwnedHandle;

/// Starts programs and watches them.
pub struct Supervisor {
    running: Option<Running>,
    must_stop: Arc<AtomicBool>,
    folder: TempDir,
}

/// Stops a supervisor's program from another thread.
pub struct Stopper(Arc<AtomicBool>);

impl Stopper {
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A program that has been started.
struct Running {
    job: Job,
    leader: Child,
    begun: Instant,
    order: Order,
    stdout: File,
    /// The thread that reads its stderr.
    stderr: JoinHandle<Vec<u8>>,
}

impl Supervisor {
    pub fn start() -> Result<Supervisor, Refusal> {
        let folder = tempfile::Builder::new().prefix("olymp-judge-").tempdir();
        Ok(Supervisor {
            running: None,
            must_stop: Arc::default(),
            folder: folder.map_err(scratch_fault)?,
        })
    }

    /// A temporary folder, which lasts as long as the supervisor.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Starts a program.
    pub fn begin(
        &mut self,
        order: &Order,
        stdin: Handle,
        stdout: Handle,
    ) -> Result<(), OrderError> {
        self.must_stop.store(false, Ordering::Relaxed);
        let running = Running::start(order, stdin, stdout).map_err(OrderError::CannotStart)?;
        self.running = Some(running);
        Ok(())
    }

    /// Waits for the end of the program that was started.
    pub fn wait(&mut self) -> Result<Usage, OrderError> {
        let running = self.running.take().expect("a program has been started");
        let usage = running.finish(&self.must_stop);
        usage.map_err(|error| OrderError::SupervisorFailed(scratch_fault(error)))
    }

    pub fn stopper(&self) -> io::Result<Stopper> {
        Ok(Stopper(Arc::clone(&self.must_stop)))
    }
}

impl Running {
    fn start(order: &Order, stdin: Handle, stdout: Handle) -> io::Result<Running> {
        let (errors, stderr) = io::pipe()?;
        let mut command = Command::new(&order.words[0]);
        command
            .args(&order.words[1..])
            .current_dir(&order.folder)
            .envs(&order.environment);
        command
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr);
        let job = Job::new(order.limits.memory_mb)?;
        let leader = job.spawn(command)?;
        let stderr = std::thread::spawn(move || {
            let mut kept = Vec::new();
            while take_some(&errors, &mut kept) {}
            kept
        });
        Ok(Running {
            job,
            leader,
            begun: Instant::now(),
            order: order.clone(),
            stdout: stdout.into(),
            stderr,
        })
    }

    fn finish(mut self, must_stop: &AtomicBool) -> io::Result<Usage> {
        let limits = self.order.limits;
        let mut usage = Usage::default();
        loop {
            let has_ended = job::ends_within(&self.leader, TICK);
            self.job.measure(&self.leader, &mut usage);
            usage.is_past_memory = usage.memory_mb > limits.memory_mb;
            usage.is_overdue =
                !has_ended && self.begun.elapsed().as_secs_f64() > limits.wall_seconds();
            let is_past_a_limit = usage.excess(limits).is_some() || self.has_flooded(limits);
            if has_ended || is_past_a_limit || must_stop.load(Ordering::Relaxed) {
                break;
            }
        }
        self.job.end();
        usage.exit_code = self.leader.wait()?.code();
        let stderr = self.stderr.join().unwrap_or_default();
        usage.stderr = String::from_utf8_lossy(&stderr).into();
        Ok(usage)
    }

    /// Whether its stdout, or a file in its folder, is past the limit on output.
    fn has_flooded(&self, limits: Limits) -> bool {
        let entries = self.order.folder.read_dir().into_iter().flatten().flatten();
        let files = entries.map(|entry| fs::metadata(entry.path()));
        // The input's copy is as large as it is, and is older than the program.
        let age = self.begun.elapsed();
        let is_new = |file: &fs::Metadata| {
            let changed = file.created().ok().and_then(|time| time.elapsed().ok());
            changed.is_none_or(|changed| changed <= age)
        };
        let written = files.flatten().filter(is_new).chain(self.stdout.metadata());
        written.map(|file| file.len()).max() > Some(limits.output_bytes())
    }
}

/// Puts a file in a working folder. A link would need an administrator's rights.
pub fn link(file: &Path, place: &Path) -> io::Result<()> {
    if !file.is_dir() {
        return fs::copy(file, place).map(drop);
    }
    fs::create_dir(place)?;
    for entry in file.read_dir()? {
        let entry = entry?;
        link(&entry.path(), &place.join(entry.file_name()))?;
    }
    Ok(())
}

/// Lets a script be run, for which Windows needs nothing.
pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// What confinement cannot do on this system.
pub fn confinement_gap() -> Option<Gap> {
    Some(Gap::Everything)
}

/// Refuses to serve as a supervisor, which only Unix has.
pub fn supervise() -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}
