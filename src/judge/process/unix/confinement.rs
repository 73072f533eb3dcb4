//! Keeping a pupil's program to its own files and off the network, with Linux's Landlock.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::fs::{FileType, fstat};

use crate::judge::process::{Confinement, Gap};

/// The newest rights that are asked for. An older kernel enforces those that it has.
const RIGHTS: ABI = ABI::V6;
/// What every program may read and run. Those that a system lacks are passed over.
const SYSTEM: [&str; 13] = [
    "/bin",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/proc",
    "/sbin",
    "/sys",
    "/usr",
];

/// What confinement cannot do on this kernel.
pub fn confinement_gap() -> Option<Gap> {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict().handle_access(AccessFs::from_all(ABI::V1)).is_err() {
        Some(Gap::Everything)
    } else if strict().handle_access(AccessNet::ConnectTcp).is_err() {
        Some(Gap::Network)
    } else {
        None
    }
}

/// Makes the command start confined, with its temporary files in its working folder.
#[allow(unsafe_code)]
pub fn confine(
    command: &mut Command,
    confinement: &Confinement,
    folder: &Path,
    streams: &[OwnedFd; 2],
) -> io::Result<()> {
    let mut rules = Some(rules(confinement, folder, streams).map_err(io::Error::other)?);
    let restrict = move || {
        if let Some(rules) = rules.take() {
            rules.restrict_self().map_err(io::Error::other)?;
        }
        Ok(())
    };
    command.env("TMPDIR", folder);
    // SAFETY: the supervisor has one thread, so no lock can be held in the child after `fork`.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

fn rules(
    confinement: &Confinement,
    folder: &Path,
    [stdin, stdout]: &[OwnedFd; 2],
) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(RIGHTS);
    let all = AccessFs::from_all(RIGHTS) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let own = if confinement.may_write { all } else { read };
    let mut rules = Ruleset::default()
        .handle_access(AccessFs::from_all(RIGHTS))?
        .handle_access(AccessNet::from_all(RIGHTS))?
        .scope(Scope::from_all(RIGHTS))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&confinement.readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        .add_rules(path_beneath_rules([folder], own))?;
    // Some programs open `/dev/stdin` and `/dev/stdout`, which lead to the files behind them.
    let stream_rights = [
        (stdin, AccessFs::ReadFile.into()),
        (stdout, AccessFs::WriteFile | AccessFs::Truncate),
    ];
    for (stream, rights) in stream_rights {
        if fstat(stream).is_ok_and(|file| FileType::from_raw_mode(file.st_mode).is_file()) {
            rules = rules.add_rule(PathBeneath::new(stream, rights))?;
        }
    }
    Ok(rules)
}
