//! Running one program, or two that talk to each other, in temporary folders.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, PipeReader, PipeWriter};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::order::{Order, OrderError};
use super::system::{self, Handle, Supervisor};
use super::{Limits, Usage};
use crate::disk::{cannot_read, cause, shown};
use crate::ground::{Refusal, RefusalKind, Text, printable};
use crate::judge::Program;

/// An empty file in the temporary folder, for a program that is given no input.
const NO_INPUT: &str = "nothing";

/// One start of a program.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub program: &'a Program,
    /// The working folder.
    pub folder: &'a Path,
    pub limits: Limits,
}

/// How a program and its interactor have ended.
pub struct Conversation {
    pub program: Usage,
    pub interactor: Usage,
    /// Whether the interactor ended while the program was still running.
    pub has_interactor_left_first: bool,
}

/// What a temporary folder is for. A runner has one of each at a time.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The working folder of the program that is judged.
    Solution,
    /// That of its checker and its interactor.
    Feedback,
    /// That of any other program.
    Errand,
}

/// Runs programs one at a time. Each thread has a runner of its own.
pub struct Runner {
    supervisor: Supervisor,
    /// The supervisor of interactors, which is started when the first is run.
    partner: Option<Supervisor>,
    /// The last folder for each [`Purpose`], with its permissions as it was made.
    folders: [Option<(PathBuf, Permissions)>; 3],
    /// How many folders have been made, which names the next one.
    made: u64,
}

/// The refusal for a failure of the temporary folder.
pub fn scratch_fault(error: io::Error) -> Refusal {
    let reason = text!(
        "cannot use the temporary folder: {why}",
        "не удаётся работать во временной папке: {why}",
        why = cause(&error)
    );
    Refusal::from(reason).of_kind(RefusalKind::System)
}

impl Runner {
    /// Starts the supervisor, which lasts until the runner is dropped.
    pub fn start() -> Result<Runner, Refusal> {
        let supervisor = Supervisor::start()?;
        File::create(supervisor.folder().join(NO_INPUT)).map_err(scratch_fault)?;
        Ok(Runner {
            supervisor,
            partner: None,
            folders: Default::default(),
            made: 0,
        })
    }

    /// An empty folder, in place of the last one for this purpose. Making a folder is a good part of
    /// a small test's cost, so one that was left as it was made is used again.
    pub fn fresh_folder(&mut self, purpose: Purpose) -> Result<PathBuf, Refusal> {
        if let Some((folder, permissions)) = &self.folders[purpose as usize] {
            let is_empty = folder
                .read_dir()
                .is_ok_and(|mut entries| entries.next().is_none());
            let found = fs::symlink_metadata(folder);
            if is_empty && found.is_ok_and(|found| found.permissions() == *permissions) {
                return Ok(folder.clone());
            }
            // What cannot go now goes with the supervisor's folder.
            let _ = fs::remove_dir_all(folder);
        }
        self.made += 1;
        let folder = self.supervisor.folder().join(self.made.to_string());
        let made = fs::create_dir(&folder).and_then(|()| fs::metadata(&folder));
        let permissions = made.map_err(scratch_fault)?.permissions();
        self.folders[purpose as usize] = Some((folder.clone(), permissions));
        Ok(folder)
    }

    /// The path for a temporary file. Any earlier file of that name is removed, since one that is
    /// cut short and written again would be flushed to the disk.
    pub fn fresh_file(&self, name: &str) -> PathBuf {
        let path = self.supervisor.folder().join(name);
        let _ = fs::remove_file(&path);
        path
    }

    /// Runs a program from one file into another.
    pub fn execute(
        &mut self,
        call: Call,
        stdin: Option<&Path>,
        stdout: &Path,
    ) -> Result<Usage, Refusal> {
        let no_input = self.supervisor.folder().join(NO_INPUT);
        let stdin = stdin.unwrap_or(&no_input);
        let stdin =
            File::open(stdin).map_err(|error| cannot_read(&error).in_file(&shown(stdin)))?;
        let stdout = File::create(stdout).map_err(scratch_fault)?;
        begin(&mut self.supervisor, call, stdin.into(), stdout.into())?;
        self.supervisor.wait().map_err(|error| refusal(call, error))
    }

    /// Runs a program likewise, in a folder of its own.
    pub fn capture(
        &mut self,
        program: &Program,
        limits: Limits,
        stdin: Option<&Path>,
        stdout: &Path,
    ) -> Result<Usage, Refusal> {
        let folder = self.fresh_folder(Purpose::Errand)?;
        let call = Call {
            program,
            folder: &folder,
            limits,
        };
        self.execute(call, stdin, stdout)
    }

    /// Runs two programs, each reading what the other writes. If the interactor ends with any exit
    /// code but `accepting`, the program is stopped.
    pub fn converse(
        &mut self,
        program: Call,
        interactor: Call,
        accepting: i32,
    ) -> Result<Conversation, Refusal> {
        let partner = match &mut self.partner {
            Some(partner) => partner,
            absent => absent.insert(Supervisor::start()?),
        };
        let [program_ends, interactor_ends] = Ends::crossed().map_err(scratch_fault)?;
        program_ends.begin(&mut self.supervisor, program)?;
        interactor_ends.begin(partner, interactor)?;
        let stopper = self.supervisor.stopper().map_err(scratch_fault)?;
        let is_interactor_first = OnceLock::new();
        let (program_usage, interactor_usage) = std::thread::scope(|scope| {
            let waiting = scope.spawn(|| {
                let usage = partner.wait();
                let _ = is_interactor_first.set(true);
                if !matches!(&usage, Ok(usage) if usage.exit_code == Some(accepting)) {
                    stopper.stop();
                }
                interactor_ends.close();
                usage
            });
            let usage = self.supervisor.wait();
            let _ = is_interactor_first.set(false);
            program_ends.close();
            (usage, waiting.join().expect("waiting does not panic"))
        });
        Ok(Conversation {
            program: program_usage.map_err(|error| refusal(program, error))?,
            interactor: interactor_usage.map_err(|error| refusal(interactor, error))?,
            has_interactor_left_first: is_interactor_first.get() == Some(&true),
        })
    }
}

/// The judge's own copy of one side's pipes. While it is held, the other side cannot notice that
/// this one has ended, so the judge knows for certain which ended first.
struct Ends {
    reads: PipeReader,
    writes: PipeWriter,
}

impl Ends {
    fn crossed() -> io::Result<[Ends; 2]> {
        let (first_reads, second_writes) = io::pipe()?;
        let (second_reads, first_writes) = io::pipe()?;
        let pairs = [(first_reads, first_writes), (second_reads, second_writes)];
        Ok(pairs.map(|(reads, writes)| Ends { reads, writes }))
    }

    fn begin(&self, supervisor: &mut Supervisor, call: Call) -> Result<(), Refusal> {
        let stdin = self.reads.try_clone().map_err(scratch_fault)?;
        let stdout = self.writes.try_clone().map_err(scratch_fault)?;
        begin(supervisor, call, stdin.into(), stdout.into())
    }

    /// Ends the other side's input, and reads all that it still writes, so that it never blocks.
    fn close(mut self) {
        drop(self.writes);
        let _ = io::copy(&mut self.reads, &mut io::sink());
    }
}

fn begin(
    supervisor: &mut Supervisor,
    call: Call,
    stdin: Handle,
    stdout: Handle,
) -> Result<(), Refusal> {
    for file in &call.program.mentioned {
        let link = call.folder.join(file.file_name().unwrap_or_default());
        if !link.exists() {
            system::link(file, &link).map_err(scratch_fault)?;
        }
    }
    let order = Order {
        words: call.program.words.clone(),
        environment: call.program.environment.clone(),
        folder: call.folder.into(),
        limits: Limits {
            memory_mb: call.limits.memory_mb + call.program.extra_memory_mb,
            ..call.limits
        },
        confinement: call.program.confinement.clone(),
    };
    let begun = supervisor.begin(&order, stdin, stdout);
    begun.map_err(|error| refusal(call, error))
}

fn refusal(call: Call, error: OrderError) -> Refusal {
    match error {
        OrderError::CannotStart(error) => cannot_start(call.program, &error),
        OrderError::SupervisorFailed(refusal) => refusal,
    }
}

fn cannot_start(program: &Program, error: &io::Error) -> Refusal {
    let name = printable(&program.words[0].to_string_lossy());
    let why = match error.kind() {
        ErrorKind::NotFound if program.words.len() == 1 && name.contains(' ') => text!(
            "there is no such file; if this is a command with arguments, leave out the quotes",
            "такого файла нет; если это команда с аргументами, уберите кавычки"
        ),
        ErrorKind::NotFound if name.contains('/') => text!(
            "there is no such file, or no interpreter that it names",
            "нет такого файла или указанного в нём интерпретатора"
        ),
        ErrorKind::NotFound => text!(
            "it is not installed; if it is a file in this folder, write ./{name}",
            "такая программа не установлена; если это файл из этой папки, пишите ./{name}"
        ),
        ErrorKind::PermissionDenied => {
            text!("it is not an executable file", "это не исполняемый файл")
        }
        _ => Text::same(error),
    };
    text!(
        "cannot start {name}: {why}",
        "не удаётся запустить {name}: {why}",
        why
    )
    .into()
}
