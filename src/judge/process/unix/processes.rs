//! A program with all the processes that it starts: what they use, and their end.

use std::collections::BTreeMap;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, Signal, getpid, kill_process, kill_process_group};

use crate::judge::process::Limits;

const MB: f64 = 1_048_576.0;
/// The number of bytes in the unit that `ru_maxrss` is counted in.
const MEMORY_UNIT: f64 = if cfg!(target_os = "macos") {
    1.0
} else {
    1024.0
};
/// Processes share pages, so their sizes are only added up against this many times the limit.
const CROWD_ALLOWANCE: f64 = 4.0;

/// A running program and its descendants. Dropping it kills them all.
pub struct Family {
    leader: Pid,
    /// How the leader ended, once it has.
    pub status: Option<ExitStatus>,
    /// The processor time of the processes that have ended.
    pub seconds: f64,
    /// The peak of the largest process.
    pub memory_mb: f64,
    /// Whether no child is left to wait for.
    is_gone: bool,
}

struct Process {
    pid: Pid,
    seconds: f64,
    memory_mb: f64,
}

impl Family {
    /// The family of a process that has just been started, and leads its own group.
    pub fn of(leader: Pid) -> Family {
        Family {
            leader,
            status: None,
            seconds: 0.0,
            memory_mb: 0.0,
            is_gone: false,
        }
    }

    /// Takes in the children that have ended.
    #[allow(unsafe_code)]
    pub fn reap(&mut self) {
        loop {
            let mut status = 0;
            // SAFETY: `rusage` is plain numbers, so zeros are a value of it; `wait4` writes only to
            // the two locals.
            let (pid, usage) = unsafe {
                let mut usage: libc::rusage = std::mem::zeroed();
                (
                    libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage),
                    usage,
                )
            };
            if pid <= 0 {
                self.is_gone = pid < 0;
                return;
            }
            let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
            self.seconds += seconds(usage.ru_utime) + seconds(usage.ru_stime);
            self.memory_mb = self
                .memory_mb
                .max(usage.ru_maxrss as f64 * MEMORY_UNIT / MB);
            if pid == self.leader.as_raw_pid() {
                self.status = Some(ExitStatus::from_raw(status));
            }
        }
    }

    /// Measures the living processes, and tells whether the family is past its time or its memory.
    pub fn has_passed(&mut self, limits: Limits) -> bool {
        let living = descendants();
        let together: f64 = living.iter().map(|process| process.memory_mb).sum();
        self.memory_mb = living
            .iter()
            .map(|process| process.memory_mb)
            .fold(self.memory_mb, f64::max);
        if together > CROWD_ALLOWANCE * limits.memory_mb {
            self.memory_mb = together;
        }
        let seconds = self.seconds + living.iter().map(|process| process.seconds).sum::<f64>();
        self.memory_mb > limits.memory_mb || seconds > limits.seconds
    }

    /// Kills every process of the family, and waits until all are gone.
    pub fn end(&mut self) {
        // Killing what has already ended fails, which is as good.
        let _ = kill_process_group(self.leader, Signal::KILL);
        self.reap();
        while !self.is_gone {
            for process in descendants() {
                let _ = kill_process(process.pid, Signal::KILL);
            }
            std::thread::sleep(std::time::Duration::from_micros(200));
            self.reap();
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.is_gone {
            self.end();
        }
    }
}

/// All that descend from this process. Without Linux's `/proc`, none are seen.
fn descendants() -> Vec<Process> {
    let mut children = BTreeMap::<i32, Vec<Process>>::new();
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    for (parent, process) in
        entries.filter_map(|entry| described(entry.file_name().to_str()?.parse().ok()?))
    {
        children.entry(parent).or_default().push(process);
    }
    let mut found = children.remove(&getpid().as_raw_pid()).unwrap_or_default();
    let mut next = 0;
    while let Some(process) = found.get(next) {
        found.extend(
            children
                .remove(&process.pid.as_raw_pid())
                .unwrap_or_default(),
        );
        next += 1;
    }
    found
}

/// Reads a process, and its parent's id, from `/proc`.
fn described(pid: i32) -> Option<(i32, Process)> {
    // The fields are numbered as in proc(5). The second, a name, may hold anything, so they are
    // counted from the one after it.
    const AFTER_NAME: usize = 3;
    const PARENT: usize = 4;
    const TIMES: [usize; 4] = [14, 15, 16, 17];
    const RESIDENT_PAGES: usize = 24;
    let stat = std::fs::read(format!("/proc/{pid}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - AFTER_NAME)?.parse::<f64>().ok();
    let ticks = TIMES.into_iter().map(field).sum::<Option<f64>>()?;
    Some((
        field(PARENT)? as i32,
        Process {
            pid: Pid::from_raw(pid)?,
            seconds: ticks / clock_ticks_per_second() as f64,
            memory_mb: field(RESIDENT_PAGES)? * page_size() as f64 / MB,
        },
    ))
}
