//! One run of a program on one test, and its verdict.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::command::{INPUT_FILE, OUTPUT_FILE};
use super::crash::{NO_SUCH_FILE, diagnosed, pascal_error};
use super::system::Supervisor;
use super::usage::Usage;
use super::{Limits, Program, Test, Verdict};
use crate::ground::{Refusal, RefusalKind, Text, printable};

/// An order to the supervisor to run one program.
#[derive(Deserialize, Serialize)]
pub struct Order {
    /// The program's `words` and `mentioned` are those of a [`Program`].
    pub words: Vec<std::ffi::OsString>,
    pub mentioned: Vec<PathBuf>,
    pub folder: PathBuf,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub limits: Limits,
}

/// Why the supervisor did not carry out an order.
#[cfg_attr(not(unix), allow(dead_code))]
pub enum OrderError {
    /// The system would not start the program.
    CannotStart(io::Error),
    /// The supervisor itself has failed.
    SupervisorFailed(Refusal),
}

/// How a program did on one test.
pub struct Outcome {
    pub verdict: Verdict,
    /// Why the verdict is not OK, if it is not.
    pub reason: Option<Text>,
    pub usage: Usage,
    /// The program's answer, which is empty if it gave none.
    pub output: String,
}

/// How a program gets its input and gives its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    /// It reads stdin and writes stdout.
    Streams,
    /// It reads `input.txt` and writes `output.txt`.
    Files,
    /// It is given both, and `output.txt` counts if it has written one.
    Either,
}

/// Builds and runs programs one at a time, each in a temporary folder of its own.
pub struct Runner {
    supervisor: Supervisor,
    pub limits: Limits,
    channel: Channel,
    /// How many folders have been made, which names the next one.
    runs: u64,
}

/// The refusal for a failure of the temporary folder.
pub(super) fn scratch_fault(error: io::Error) -> Refusal {
    let reason = text!(
        "cannot use the temporary folder: {error}",
        "не удаётся работать во временной папке: {error}"
    );
    Refusal::from(reason).of_kind(RefusalKind::System)
}

impl Runner {
    /// Starts the supervisor process, which lasts until the runner is dropped.
    pub fn start(limits: Limits, channel: Channel) -> Result<Runner, Refusal> {
        Ok(Runner {
            supervisor: Supervisor::start()?,
            limits,
            channel,
            runs: 0,
        })
    }

    /// Makes an empty folder, which lasts no longer than the runner.
    pub(super) fn fresh_folder(&mut self) -> Result<PathBuf, Refusal> {
        self.runs += 1;
        let folder = self.supervisor.folder.join(self.runs.to_string());
        fs::create_dir(&folder).map_err(scratch_fault)?;
        Ok(folder)
    }

    /// Runs a program in `folder` with `input` on its stdin. Returns what it used, and the file
    /// that has its stdout.
    pub(super) fn execute(
        &mut self,
        program: &Program,
        folder: &Path,
        input: &str,
        limits: Limits,
    ) -> Result<(Usage, PathBuf), Refusal> {
        let [stdin, stdout] = ["stdin", "stdout"].map(|name| self.supervisor.folder.join(name));
        // A file that is cut short and written again would be flushed to the disk.
        for path in [&stdin, &stdout] {
            let _ = fs::remove_file(path);
        }
        fs::write(&stdin, input).map_err(scratch_fault)?;
        let Program { words, mentioned } = program.clone();
        let order = Order {
            words,
            mentioned,
            folder: folder.into(),
            stdin,
            stdout,
            limits,
        };
        match self.supervisor.run(&order) {
            Ok(usage) => Ok((usage, order.stdout)),
            Err(OrderError::CannotStart(error)) => Err(cannot_start(program, &error)),
            Err(OrderError::SupervisorFailed(refusal)) => Err(refusal),
        }
    }

    /// Runs a program on a test and judges it. A refusal is never the program's own fault.
    pub fn run(&mut self, program: &Program, test: &Test) -> Result<Outcome, Refusal> {
        let folder = self.fresh_folder()?;
        let stdin = self.hand_over(&test.input, &folder)?;
        let (usage, stdout) = self.execute(program, &folder, stdin, self.limits)?;
        let written = output_file(&folder);
        let is_flood = |path: &PathBuf| {
            path.metadata()
                .is_ok_and(|file| file.len() > self.limits.output_bytes())
        };
        let has_flooded = written.iter().chain([&stdout]).any(is_flood);
        let answer = match self.channel {
            Channel::Streams => Some(&stdout),
            Channel::Files => written.as_ref(),
            Channel::Either => written.as_ref().or(Some(&stdout)),
        };
        let bytes = answer.and_then(|path| fs::read(path).ok());
        let output = bytes
            .as_ref()
            .map(|bytes| encoding_rs::UTF_8.decode(bytes).0.into_owned());
        // What cannot go now goes with the supervisor's folder.
        let _ = fs::remove_dir_all(&folder);
        let mut fault = if has_flooded {
            let most = self.limits.output_mb;
            let reason = text!(
                "it printed more than {most} MB",
                "выведено больше {most} МБ"
            );
            Some((Verdict::Presentation, reason))
        } else if let Some(fault) = usage.fault(self.limits) {
            Some(diagnosed(fault, &usage, output.as_deref()))
        } else if let Some(output) = &output {
            test.solved.check(output).err().map(Verdict::of_rejection)
        } else {
            let reason = text!(
                "it did not write {OUTPUT_FILE}",
                "файл {OUTPUT_FILE} не создан"
            );
            Some((Verdict::Presentation, reason))
        };
        let wants_files = written.is_some()
            || usage.stderr.contains(INPUT_FILE)
            || pascal_error(&usage, output.as_deref()) == Some(NO_SUCH_FILE);
        if self.channel == Channel::Streams
            && wants_files
            && let Some((_, reason)) = &mut fault
        {
            reason.push(&text!(
                "; if it works with files, add --files or --either",
                "; если программа работает с файлами, добавьте --files или --either"
            ));
        }
        let (verdict, reason) = fault.unzip();
        Ok(Outcome {
            verdict: verdict.unwrap_or(Verdict::Ok),
            reason,
            usage,
            output: output.unwrap_or_default(),
        })
    }

    /// Writes the input file if the channel has one, and returns what is to go to stdin.
    fn hand_over<'a>(&self, input: &'a str, folder: &Path) -> Result<&'a str, Refusal> {
        if self.channel != Channel::Streams {
            // Programs from Windows spell these names in either case.
            for name in [INPUT_FILE.into(), INPUT_FILE.to_uppercase()] {
                fs::write(folder.join(name), input).map_err(scratch_fault)?;
            }
        }
        Ok(match self.channel {
            Channel::Files => "",
            Channel::Streams | Channel::Either => input,
        })
    }
}

/// The output file that a program has left in its folder, in whichever case it is spelled.
fn output_file(folder: &Path) -> Option<PathBuf> {
    let mut entries = folder.read_dir().ok()?.flatten();
    let entry = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(OUTPUT_FILE))?;
    Some(entry.path()).filter(|path| path.is_file())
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
