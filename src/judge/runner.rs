//! One run of a program on one test, and its verdict.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::command::{INPUT_FILE, OUTPUT_FILE};
use super::crash::{NO_SUCH_FILE, diagnosed, pascal_error};
use super::system::Keeper;
use super::{Program, Test};
use crate::ground::{Refusal, Text, printable};
use crate::problems::Rejection;

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Limits {
    /// Of the processor.
    pub seconds: f64,
    pub memory_mb: f64,
    pub output_mb: f64,
}

impl Limits {
    /// Ends a program that waits instead of working, with room for a busy machine.
    pub fn wall_seconds(self) -> f64 {
        2.0 * self.seconds + 1.0
    }

    pub fn output_bytes(self) -> u64 {
        (self.output_mb * f64::from(1 << 20)) as u64
    }
}

/// What the keeper is to run.
#[derive(Deserialize, Serialize)]
pub struct Order {
    pub words: Vec<std::ffi::OsString>,
    pub mentioned: Vec<PathBuf>,
    pub folder: PathBuf,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub limits: Limits,
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Usage {
    pub seconds: f64,
    pub memory_mb: f64,
    pub is_overdue: bool,
    pub exit_code: Option<i32>,
    pub signal: Option<i32>,
    /// The end of it.
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "&str")]
pub(crate) enum Verdict {
    Ok,
    WrongAnswer,
    Presentation,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> &'static str {
        ["OK", "WA", "PE", "TL", "ML", "RE", "CE"][verdict as usize]
    }
}

impl Verdict {
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Text {
        match self {
            Verdict::Ok => text!("accepted", "принято"),
            Verdict::WrongAnswer => text!("wrong answer", "неверный ответ"),
            Verdict::Presentation => text!("badly formed output", "неверный формат вывода"),
            Verdict::TimeLimit => text!("too slow", "превышено время"),
            Verdict::MemoryLimit => text!("too much memory", "превышена память"),
            Verdict::RuntimeError => text!("runtime error", "ошибка выполнения"),
            Verdict::CompileError => text!("does not compile", "ошибка компиляции"),
        }
    }

    pub fn of_rejection(rejection: Rejection) -> (Verdict, Text) {
        match rejection {
            Rejection::Wrong(reason) => (Verdict::WrongAnswer, reason),
            Rejection::Malformed(reason) => (Verdict::Presentation, reason),
        }
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub reason: Option<Text>,
    pub usage: Usage,
    pub output: String,
}

/// How a program gets its input and gives its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    Streams,
    /// `input.txt` and `output.txt`.
    Files,
    /// It is given both, and `output.txt` counts if it has written one.
    Either,
}

pub struct Runner {
    keeper: Keeper,
    pub limits: Limits,
    channel: Channel,
    runs: u64,
}

pub(super) fn scratch_fault(error: io::Error) -> Refusal {
    text!(
        "cannot use the temporary folder: {error}",
        "не удаётся работать во временной папке: {error}"
    )
    .into()
}

impl Runner {
    pub fn start(limits: Limits, channel: Channel) -> Result<Runner, Refusal> {
        Ok(Runner {
            keeper: Keeper::start()?,
            limits,
            channel,
            runs: 0,
        })
    }

    /// It lasts no longer than the runner.
    pub(super) fn fresh_folder(&mut self) -> Result<PathBuf, Refusal> {
        self.runs += 1;
        let folder = self.keeper.folder.join(self.runs.to_string());
        fs::create_dir(&folder)
            .map_err(scratch_fault)
            .map(|()| folder)
    }

    /// Also returns the file that has the program's stdout.
    pub(super) fn execute(
        &mut self,
        program: &Program,
        folder: &Path,
        input: &str,
        limits: Limits,
    ) -> Result<(Usage, PathBuf), Refusal> {
        let [stdin, stdout] = ["stdin", "stdout"].map(|name| self.keeper.folder.join(name));
        // A file that is cut short and written again would be flushed to the disk.
        let _ = [&stdin, &stdout].map(fs::remove_file);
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
        let usage = self
            .keeper
            .run(&order)?
            .map_err(|error| cannot_start(program, &error))?;
        Ok((usage, order.stdout))
    }

    pub fn run(&mut self, program: &Program, test: &Test) -> Result<Outcome, Refusal> {
        let folder = self.fresh_folder()?;
        // Programs from Windows spell these names in either case.
        for name in [INPUT_FILE.into(), INPUT_FILE.to_uppercase()]
            .iter()
            .filter(|_| self.channel != Channel::Streams)
        {
            fs::write(folder.join(name), &test.input).map_err(scratch_fault)?;
        }
        let (usage, stdout) = self.execute(
            program,
            &folder,
            if self.channel == Channel::Files {
                ""
            } else {
                &test.input
            },
            self.limits,
        )?;
        let written = folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .find(|entry| entry.file_name().eq_ignore_ascii_case(OUTPUT_FILE));
        let written = written
            .map(|entry| entry.path())
            .filter(|path| path.is_file());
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
        // What cannot go now goes with the keeper's folder.
        let _ = fs::remove_dir_all(&folder);
        let mut fault = match &output {
            _ if has_flooded => {
                let most = self.limits.output_mb;
                Some((
                    Verdict::Presentation,
                    text!(
                        "it printed more than {most} MB",
                        "выведено больше {most} МБ"
                    ),
                ))
            }
            _ if let Some(fault) = usage.fault(self.limits) => {
                Some(diagnosed(fault, &usage, output.as_deref()))
            }
            None => Some((
                Verdict::Presentation,
                text!(
                    "it did not write {OUTPUT_FILE}",
                    "файл {OUTPUT_FILE} не создан"
                ),
            )),
            Some(output) => test.solved.check(output).err().map(Verdict::of_rejection),
        };
        let wants_files = written.is_some()
            || usage.stderr.contains(INPUT_FILE)
            || pascal_error(&usage, output.as_deref()) == Some(NO_SUCH_FILE);
        if let Some((_, reason)) = fault
            .as_mut()
            .filter(|_| self.channel == Channel::Streams && wants_files)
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
}

impl Usage {
    pub(super) fn fault(&self, limits: Limits) -> Option<(Verdict, Text)> {
        let (
            Limits {
                seconds, memory_mb, ..
            },
            wall,
            worked,
        ) = (limits, limits.wall_seconds(), self.seconds);
        Some(match (self.exit_code, self.signal) {
            _ if self.memory_mb > memory_mb => (
                Verdict::MemoryLimit,
                text!(
                    "it took more than {memory_mb} MB",
                    "занято больше {memory_mb} МБ"
                ),
            ),
            _ if self.seconds > seconds => (
                Verdict::TimeLimit,
                text!(
                    "it worked for more than {seconds} s",
                    "работа заняла больше {seconds} с"
                ),
            ),
            _ if self.is_overdue => (
                Verdict::TimeLimit,
                text!(
                    "it had not ended after {wall:.1} s, of which it worked for {worked:.1}",
                    "программа не завершилась за {wall:.1} с, из которых работала {worked:.1}"
                ),
            ),
            (Some(0), _) => return None,
            (Some(code), _) => (
                Verdict::RuntimeError,
                text!(
                    "it ended with exit code {code}",
                    "программа завершилась с кодом {code}"
                ),
            ),
            (None, signal) => {
                let name = signal
                    .and_then(signal_hook::low_level::signal_name)
                    .unwrap_or("?");
                let cause = match name {
                    "SIGSEGV" | "SIGBUS" => text!(
                        ": a bad index or pointer, or too deep a recursion",
                        ": неверный индекс или указатель либо слишком глубокая рекурсия"
                    ),
                    "SIGFPE" => text!(": a division by zero", ": деление на ноль"),
                    _ => Text::default(),
                };
                (
                    Verdict::RuntimeError,
                    text!(
                        "it crashed with {name}{cause}",
                        "программа упала с {name}{cause}",
                        cause
                    ),
                )
            }
        })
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
