//! A problem, whichever format it has come from.

use std::path::PathBuf;

use super::checking::{Arbiter, Checker, Comparison};
use super::labels::Labelled;
use super::programs::{Files, INPUT_FILE, OUTPUT_FILE};
use super::scoring::Member;
use super::time_limit::TimeRule;
use super::{Limits, Role, Scoring, Test, Tool, Verdict};
use crate::disk::has_extension;
use crate::ground::{Refusal, Text, listed, printable, quote};

/// The limits where a problem gives none. The one on output is raised to fit its answers.
const USUAL_LIMITS: Limits = Limits {
    seconds: 2.0,
    memory_mb: 256.0,
    output_mb: 64.0,
};
/// The most names of tests that a message offers.
const NAMES_OFFERED: usize = 12;
/// What a problem is worth if it does not say.
pub const USUAL_POINTS: u32 = 100;

pub struct Problem {
    pub title: String,
    pub limits: Limits,
    /// How the time limit follows from the jury's solutions, if it is not given.
    pub time_rule: Option<TimeRule>,
    /// Whether the limit on output is given, and so is not to be raised.
    pub has_output_limit: bool,
    pub channel: Channel,
    pub tests: Vec<Test>,
    /// The refusal for the first test that has no answer. Only an interactor can do without one.
    pub unanswered: Option<Refusal>,
    pub checker: Checker,
    pub interactor: Option<Arbiter>,
    /// How many times a checker may have a program run on one test.
    pub passes: u32,
    pub scoring: Scoring,
    pub rules: Rules,
    pub jury: Jury,
    /// What the user should be warned of.
    pub warnings: Vec<Text>,
}

/// How a program gets its input and gives its answer. Without a file's name, it is a stream.
#[derive(Clone, Default)]
pub struct Channel {
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// Whether the streams will do too: the input then comes both ways, and the output file counts
    /// if there is one.
    pub takes_streams_too: bool,
}

impl Channel {
    /// `input.txt` and `output.txt`.
    pub fn usual_files() -> Channel {
        Channel {
            input_file: Some(INPUT_FILE.into()),
            output_file: Some(OUTPUT_FILE.into()),
            takes_streams_too: false,
        }
    }

    /// Takes a name for the input or the output file, which must stay in the working folder.
    pub fn file_name(name: &str) -> Result<String, Refusal> {
        if name.contains(['/', '\\', ':']) || name.trim_matches(['.', ' ']).is_empty() {
            let wanted = text!("a file's name without a folder", "имя файла без папки");
            return Err(Refusal::expected(wanted, quote(name)));
        }
        Ok(name.into())
    }
}

/// What a problem asks of a solution's source.
#[derive(Default)]
pub struct Rules {
    /// The languages that are allowed, unless all are.
    pub languages: Option<Vec<String>>,
    pub most_code_kb: Option<f64>,
    pub forbids_writing: bool,
    /// The first of these that is for a solution's language is built with it.
    pub included: Vec<Included>,
}

/// Files that are built with every solution, such as a grader.
pub struct Included {
    /// The languages that they are for; none means all.
    pub languages: Vec<String>,
    pub files: Files,
    /// Whether they expect the solution's file to be named `solution`.
    pub renames_solution: bool,
}

/// What a package holds besides the tests and their checker.
#[derive(Default)]
pub struct Jury {
    pub solutions: Vec<Labelled>,
    /// The solution that makes the answers.
    pub main: Option<Tool>,
    pub validators: Vec<Validator>,
    /// Tests of the validators and of the checker.
    pub probes: Vec<Probe>,
    pub generators: Vec<Tool>,
    /// The inputs that are not stored.
    pub unmade_inputs: Vec<Generation>,
    /// The places of the tests whose answers are not stored.
    pub unmade_answers: Vec<usize>,
    /// The program that adds up a group's results, where the package has its own.
    pub grader: Option<Tool>,
    /// Why some solutions could not be read. It stops only those who ask for the solutions.
    pub unreadable: Vec<Refusal>,
    /// The files that lie among the solutions and have no label.
    pub unlabelled: Vec<String>,
}

/// A program that reads an input, and tells whether the problem allows it.
pub struct Validator {
    pub tool: Tool,
    /// The exit codes that mean yes.
    pub accepting: &'static [i32],
}

/// A test that is there to try the jury's own programs.
pub struct Probe {
    pub test: Test,
    pub kind: ProbeKind,
}

pub enum ProbeKind {
    /// Some validator must refuse its input.
    InvalidInput,
    /// The checker must take this output, or must not.
    Output { file: PathBuf, is_valid: bool },
}

/// How one input is made.
pub struct Generation {
    /// The test's place in the problem.
    pub test: usize,
    /// The generator's place in the jury's list.
    pub generator: usize,
    pub arguments: Vec<String>,
    /// The file that the generator writes it to, unless it prints it.
    pub file: Option<String>,
}

impl Problem {
    /// A problem with the usual limits, whose outputs are compared as words.
    pub fn new(title: String, tests: Vec<Test>) -> Problem {
        Problem {
            title,
            limits: USUAL_LIMITS,
            time_rule: None,
            has_output_limit: false,
            channel: Channel::default(),
            tests,
            unanswered: None,
            checker: Checker::Compare(Comparison::default()),
            interactor: None,
            passes: 1,
            scoring: Scoring::Even {
                points: USUAL_POINTS,
                bonus: 0,
            },
            rules: Rules::default(),
            jury: Jury::default(),
            warnings: Vec::new(),
        }
    }

    /// The jury's programs that every run needs.
    pub(super) fn tools(&self) -> Vec<&Tool> {
        let arbiters = self.checker.arbiters().iter().chain(&self.interactor);
        (arbiters
            .map(|arbiter| &arbiter.tool)
            .chain(&self.jury.grader))
        .collect()
    }

    /// A solution that the package says is right.
    pub fn reference(&self) -> Option<Tool> {
        let solutions = self.jury.solutions.iter();
        let mut accepted = solutions.filter(|solution| solution.expected == Verdict::Ok.code());
        // C++ is the likeliest to be installed.
        let in_cpp = accepted
            .clone()
            .find(|it| has_extension(it.name.as_ref(), &["cpp", "cc"]));
        let main = self.jury.main.as_ref().map(|main| &main.source);
        let source = main.or(in_cpp.or(accepted.next()).map(|solution| &solution.source))?;
        Some(Tool::new(Role::Solution, source.clone()))
    }

    /// Leaves one test, and no groups.
    pub fn keep_only(&mut self, place: usize) {
        self.tests = vec![self.tests.swap_remove(place)];
        self.scoring = Scoring::pass_fail(vec![Member::Test(0)]);
    }

    /// The place of the test that a user names: in full, without its folder, or by its number.
    pub fn place_of(&self, name: &str) -> Result<usize, Refusal> {
        let names: Vec<&str> = self.tests.iter().map(|test| test.name.as_str()).collect();
        if let Some(place) = names.iter().position(|own| *own == name) {
            return Ok(place);
        }
        let is_meant = |own: &str| {
            let last = own.rsplit('/').next().unwrap_or(own);
            let number = last.parse::<u64>().ok();
            last == name || (number.is_some() && number == name.parse().ok())
        };
        let meant: Vec<_> = (0..names.len())
            .filter(|&place| is_meant(names[place]))
            .collect();
        if let [place] = meant[..] {
            return Ok(place);
        }
        let (what, offered) = if meant.is_empty() {
            (text!("there is no test", "нет теста"), names)
        } else {
            let what = text!("several tests are named", "несколько тестов называются");
            (what, meant.iter().map(|&place| names[place]).collect())
        };
        let offered = listed(offered.into_iter().map(printable), ", ", NAMES_OFFERED);
        Err(text!(
            "{what} {name}; choose from: {offered}",
            "{what} {name}; есть такие: {offered}",
            what,
            name = quote(name)
        )
        .into())
    }
}
