//! The supervisor's own life: it takes orders on stdin, and replies on stdout in lines of JSON.

use std::io::{self, PipeReader, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit, setsid};
use signal_hook::consts::SIGCHLD;
use signal_hook::low_level::pipe;

use super::mail::{self, Message};
use super::processes::Family;
use super::{ENDING_SIGNALS, Reply};
use crate::judge::process::order::Order;
use crate::judge::process::usage::{Limits, TICK, Usage, take_some};

/// The stack may take this many bytes for each megabyte of the memory limit, which is three
/// quarters. A deep recursion may then use most of the memory, and an endless one crashes before it
/// has all.
const STACK_BYTES_PER_MB: f64 = 786_432.0;
/// The least and the most bytes that the stack is given, whatever the memory limit.
const STACK_BOUNDS: [f64; 2] = [8e6, 1e9];

/// Sockets that become readable when a signal comes, so that one `poll` waits for everything.
struct Alarms {
    /// The supervisor is told to end.
    ending: UnixStream,
    /// A child has ended.
    child: UnixStream,
}

/// Serves as the supervisor, until stdin closes or a signal ends it.
pub fn supervise() -> io::Result<()> {
    let alarms = Alarms {
        ending: alarm(&ENDING_SIGNALS)?,
        child: alarm(&[SIGCHLD])?,
    };
    // Orphans then come to the supervisor instead of init, even those that have left their group.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    let folder = tempfile::Builder::new().prefix("olymp-judge-").tempdir();
    reply(folder.as_ref().map(|folder| folder.path()))?;
    let orders = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    while ready([&orders, &alarms.ending], None) == [true, false] {
        match mail::receive(&orders)? {
            Message::Run(order, streams) => match run(&order, streams, &alarms) {
                Ok(None) => break,
                outcome => reply(outcome.as_ref())?,
            },
            Message::Stop => {}
            Message::Closed => break,
        }
    }
    Ok(())
}

fn reply(outcome: Result<impl serde::Serialize, &io::Error>) -> io::Result<()> {
    let reply: Reply<_> = outcome.map_err(|error| error.raw_os_error().unwrap_or(libc::EIO));
    writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)
}

/// A socket that can be read once one of these signals has come.
fn alarm(signals: &[i32]) -> io::Result<UnixStream> {
    let (reader, writer) = UnixStream::pair()?;
    for &signal in signals {
        pipe::register(signal, writer.try_clone()?)?;
    }
    Ok(reader)
}

/// Waits until one of the sources can be read or is closed, and tells which. With no `patience` it
/// waits for ever.
fn ready<const N: usize>(sources: [&dyn AsFd; N], patience: Option<Duration>) -> [bool; N] {
    let mut watched = sources.map(|source| PollFd::from_borrowed_fd(source.as_fd(), PollFlags::IN));
    let patience = patience.and_then(|patience| Timespec::try_from(patience).ok());
    while poll(&mut watched, patience.as_ref()) == Err(rustix::io::Errno::INTR) {}
    watched.map(|source| !source.revents().is_empty())
}

/// Makes the command start in a session of its own, under the system's resource limits.
#[allow(unsafe_code)]
fn limit(command: &mut Command, limits: Limits) {
    let [least_stack, most_stack] = STACK_BOUNDS;
    let stack = (limits.memory_mb * STACK_BYTES_PER_MB).clamp(least_stack, most_stack);
    let caps = [
        (Resource::Core, 0),
        (Resource::Fsize, limits.output_bytes() + 1),
        // The supervisor stops a program sooner, where it can see its time.
        (Resource::Cpu, limits.seconds as u64 + 2),
        (Resource::Stack, stack as u64),
    ];
    let prepare = move || {
        for (resource, cap) in caps {
            let maximum = getrlimit(resource).maximum;
            // A cap that the system will not take leaves the supervisor's own watch.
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

/// Starts the program. Returns its family, and the pipe from its stderr.
fn start(order: &Order, streams: [OwnedFd; 2]) -> io::Result<(Family, PipeReader)> {
    let (errors, stderr) = io::pipe()?;
    let mut command = Command::new(&order.words[0]);
    command
        .args(&order.words[1..])
        .current_dir(&order.folder)
        .envs(&order.environment)
        .env("PWD", &order.folder);
    limit(&mut command, order.limits);
    #[cfg(target_os = "linux")]
    if let Some(confinement) = &order.confinement {
        super::confinement::confine(&mut command, confinement, &order.folder, &streams)?;
    }
    let [stdin, stdout] = streams;
    command.stdin(stdin).stdout(stdout).stderr(stderr);
    Ok((Family::of(Pid::from_child(&command.spawn()?)), errors))
}

/// Runs a program to its end, to a limit, or until the judge stops it or goes. Returns `None` if
/// the supervisor is told to end.
fn run(order: &Order, streams: [OwnedFd; 2], alarms: &Alarms) -> io::Result<Option<Usage>> {
    let (mut family, errors) = start(order, streams)?;
    let begun = Instant::now();
    let limits = order.limits;
    let mut errors = Some(errors);
    let mut next_look = begun + TICK;
    let mut stderr = Vec::new();
    let mut is_overdue = false;
    while family.status.is_none() {
        // Once stderr is closed, a source that is watched anyway takes its place.
        let stderr_or_else: &dyn AsFd = errors.as_ref().map_or(&alarms.ending, |errors| errors);
        let patience = next_look.saturating_duration_since(Instant::now());
        let [is_stopped, must_end, has_child_ended, has_stderr] = ready(
            [&io::stdin(), &alarms.ending, &alarms.child, stderr_or_else],
            Some(patience),
        );
        if must_end {
            return Ok(None);
        }
        if is_stopped {
            break;
        }
        if has_child_ended {
            let _signals = (&alarms.child).read(&mut [0; 256])?;
            family.reap();
        } else if has_stderr
            && let Some(pipe) = &errors
            && !take_some(pipe, &mut stderr)
        {
            errors = None;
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
    if let Some(pipe) = &errors {
        while ready([pipe], Some(Duration::ZERO))[0] && take_some(pipe, &mut stderr) {}
    }
    Ok(Some(Usage {
        seconds: family.seconds,
        memory_mb: family.memory_mb,
        is_past_memory: family.memory_mb > limits.memory_mb,
        is_overdue,
        exit_code: family.status.and_then(|status| status.code()),
        signal: family.status.and_then(|status| status.signal()),
        stderr: String::from_utf8_lossy(&stderr).into(),
    }))
}
