//! The keeper's own life: it takes orders on stdin, a line of JSON each, and replies on stdout.

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit, setsid};
use signal_hook::consts::SIGCHLD;
use signal_hook::low_level::pipe;

use super::processes::Family;
use super::{ENDING_SIGNALS, Reply};
use crate::judge::runner::{Limits, Order, Usage};

/// How often a running program's time and memory are looked at.
const TICK: Duration = Duration::from_millis(20);
/// So many bytes are kept of the start of stderr, and as many of its end.
const STDERR_KEPT: usize = 4096;

struct Alarms {
    ending: UnixStream,
    child: UnixStream,
}

pub fn keep() -> io::Result<()> {
    let alarms = Alarms {
        ending: alarm(&ENDING_SIGNALS)?,
        child: alarm(&[SIGCHLD])?,
    };
    // Orphans then come to the keeper instead of init, even those that have left their group.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    let folder = tempfile::Builder::new().prefix("olymp-judge-").tempdir();
    reply(folder.as_ref().map(|folder| folder.path()))?;
    while ready([&io::stdin(), &alarms.ending], None) == [true, false] {
        let mut line = String::new();
        if io::stdin().read_line(&mut line)? == 0 {
            break;
        }
        match run(&serde_json::from_str(&line)?, &alarms) {
            Ok(None) => break,
            outcome => reply(outcome.as_ref())?,
        }
    }
    Ok(())
}

fn reply(outcome: Result<impl serde::Serialize, &io::Error>) -> io::Result<()> {
    let reply: Reply<_> = outcome.map_err(|error| error.raw_os_error().unwrap_or(libc::EIO));
    writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)
}

/// Can be read once one of these signals has come.
fn alarm(signals: &[i32]) -> io::Result<UnixStream> {
    let (ear, mouth) = UnixStream::pair()?;
    signals
        .iter()
        .try_for_each(|&signal| pipe::register(signal, mouth.try_clone()?).map(drop))?;
    Ok(ear)
}

/// Waits until one of them can be read, or is closed.
fn ready<const N: usize>(sources: [&dyn AsFd; N], patience: Option<Duration>) -> [bool; N] {
    let mut watched = sources.map(|source| PollFd::from_borrowed_fd(source.as_fd(), PollFlags::IN));
    let patience = patience.and_then(|patience| Timespec::try_from(patience).ok());
    while poll(&mut watched, patience.as_ref()) == Err(rustix::io::Errno::INTR) {}
    watched.map(|source| !source.revents().is_empty())
}

#[allow(unsafe_code)]
fn limit(command: &mut Command, limits: Limits) {
    let caps = [
        (Resource::Core, 0),
        (Resource::Fsize, limits.output_bytes() + 1),
        // The keeper stops a program sooner, where it can see its time.
        (Resource::Cpu, limits.seconds as u64 + 2),
        // A deep recursion may use most of the memory, and an endless one crashes before it has
        // all.
        (
            Resource::Stack,
            (limits.memory_mb * f64::from(3 << 18)).clamp(8e6, 1e9) as u64,
        ),
    ];
    let prepare = move || {
        for (resource, cap) in caps {
            let maximum = getrlimit(resource).maximum;
            // A cap that the system will not take leaves the keeper's own watch.
            let _ = setrlimit(
                resource,
                Rlimit {
                    current: Some(maximum.map_or(cap, |most| most.min(cap))),
                    maximum,
                },
            );
        }
        Ok(setsid().map(drop)?)
    };
    // SAFETY: between fork and exec, `prepare` makes only plain system calls: it takes no lock and
    // allocates nothing.
    unsafe { command.pre_exec(prepare) };
}

fn start(order: &Order) -> io::Result<(Family, PipeReader)> {
    for path in &order.mentioned {
        std::os::unix::fs::symlink(
            path,
            order.folder.join(path.file_name().unwrap_or_default()),
        )?;
    }
    let (errors, stderr) = io::pipe()?;
    let mut command = Command::new(&order.words[0]);
    command
        .args(&order.words[1..])
        .current_dir(&order.folder)
        .env("PWD", &order.folder);
    command
        .stdin(File::open(&order.stdin)?)
        .stdout(File::create(&order.stdout)?)
        .stderr(stderr);
    limit(&mut command, order.limits);
    Ok((Family::of(Pid::from_child(&command.spawn()?)), errors))
}

/// `None` if the judge has gone, or the keeper is told to end.
fn run(order: &Order, alarms: &Alarms) -> io::Result<Option<Usage>> {
    let (mut family, errors) = start(order)?;
    let begun = Instant::now();
    let limits = order.limits;
    let mut errors = Some(errors);
    let mut next_look = begun + TICK;
    let mut stderr = Vec::new();
    let mut is_overdue = false;
    while family.status.is_none() {
        let stderr_or_else: &dyn AsFd = errors.as_ref().map_or(&alarms.ending, |errors| errors);
        let patience = next_look.saturating_duration_since(Instant::now());
        match ready(
            [&io::stdin(), &alarms.ending, &alarms.child, stderr_or_else],
            Some(patience),
        ) {
            [true, ..] | [_, true, ..] => return Ok(None),
            [.., true, _] => {
                let _signals = (&alarms.child).read(&mut [0; 256])?;
                family.reap();
            }
            [.., true] => errors = errors.filter(|errors| take_some(errors, &mut stderr)),
            _ => {}
        }
        if Instant::now() >= next_look {
            is_overdue = begun.elapsed().as_secs_f64() > limits.wall_seconds();
            if family.has_passed(limits) || is_overdue {
                break;
            }
            next_look = Instant::now() + TICK;
        }
    }
    family.end();
    while errors.as_ref().is_some_and(|errors| {
        ready([errors], Some(Duration::ZERO))[0] && take_some(errors, &mut stderr)
    }) {}
    Ok(Some(Usage {
        seconds: family.seconds,
        memory_mb: family.memory_mb,
        is_overdue,
        exit_code: family.status.and_then(|status| status.code()),
        signal: family.status.and_then(|status| status.signal()),
        stderr: String::from_utf8_lossy(&stderr).into(),
    }))
}

/// Returns whether there may be more.
fn take_some(mut errors: &PipeReader, kept: &mut Vec<u8>) -> bool {
    let mut block = [0; 1 << 14];
    let length = errors.read(&mut block).unwrap_or(0);
    kept.extend(&block[..length]);
    if kept.len() > 2 * STDERR_KEPT {
        kept.drain(STDERR_KEPT..kept.len() - STDERR_KEPT);
    }
    length > 0
}
