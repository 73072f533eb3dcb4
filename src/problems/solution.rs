//! The family's one call: from an input in the contest's format to its answer.

use std::fmt::{self, Write};

use serde::Serialize;

use super::{AnyProblem, Info, Options, PROBLEMS, Reader, Solved};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::scene::Drawing;

/// An input of a problem, and how to treat it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// The input, in the contest's format.
    pub input: String,
    /// Whether to hold the input to the contest's exact format and limits.
    pub strict: bool,
    /// Whether to leave a long list out of the answer, and give only its length.
    pub count_only: bool,
}

/// The answer to one input of a problem.
pub struct Solution {
    pub(crate) solved: Box<dyn Solved>,
    warnings: Vec<Text>,
}

/// The ten problems, in the contest's order.
pub fn all() -> impl Iterator<Item = &'static Info> {
    PROBLEMS.iter().map(|problem| problem.info())
}

/// Solves the problem with this name.
///
/// ```
/// use olymp::{Work, problems};
///
/// let mut request = problems::Request::default();
/// request.input = "1000000".into();
/// request.count_only = true;
/// let solution = problems::solve("primes", &request, &Work::unwatched(1))?;
/// assert_eq!(solution.output()?, "8169\n");
/// # Ok::<(), olymp::Refusal>(())
/// ```
pub fn solve(problem: &str, request: &Request, work: &Work) -> Result<Solution, Refusal> {
    let Some(&problem) = PROBLEMS.iter().find(|known| known.info().name == problem) else {
        let names: Vec<_> = all().map(|info| info.name).collect();
        return Err(Refusal::unknown(
            text!("unknown problem", "неизвестная задача"),
            problem,
            &names,
        ));
    };
    let mut lines = request.input.lines().map(|line| Ok(line.to_owned()));
    solve_lines(
        problem,
        Reader::new(&mut lines, request.strict),
        request.count_only,
        work,
    )
}

/// Does what [`solve`] does, on an input that is read as it comes.
pub fn solve_lines(
    problem: &dyn AnyProblem,
    mut reader: Reader,
    count_only: bool,
    work: &Work,
) -> Result<Solution, Refusal> {
    let solved = problem.solve(&mut reader, &Options { work, count_only })?;
    Ok(Solution {
        solved,
        warnings: reader.warnings,
    })
}

impl Solution {
    /// The answer in the contest's format. A long list is found as it is written, which a cancel
    /// stops.
    pub fn output(&self) -> Result<String, Refusal> {
        let mut output = String::new();
        write!(output, "{}", self.solved).map_err(|fmt::Error| Refusal::cancelled())?;
        Ok(output)
    }

    /// What was doubtful in the input, though it was answered.
    pub fn warnings(&self) -> &[Text] {
        &self.warnings
    }

    /// The reasoning on this very input.
    pub fn explanation(&self) -> Text {
        self.solved.explain()
    }

    /// The picture of the answer, if the problem has one.
    pub fn drawing(&self, lang: Lang) -> Result<Option<Drawing>, Refusal> {
        self.solved.drawing(lang)
    }
}

impl Serialize for Solution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.solved
            .record()
            .map_err(serde::ser::Error::custom)?
            .serialize(serializer)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solution").finish_non_exhaustive()
    }
}
