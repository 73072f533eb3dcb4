//! What is kept of a failed test, to show it: a little of the input, the answer and the output.

use std::io::{self, Read, SeekFrom};

use super::checking::{Difference, Place};
use super::process::scratch_fault;
use super::test::Data;
use crate::ground::Refusal;

/// The most bytes that are kept of the start of a text.
const HEAD_BYTES: u64 = 1 << 20;
/// So many bytes are read on each side of a difference.
const WINDOW_BYTES: u64 = 4096;
/// So many lines are kept on each side of a difference.
const LINES_AROUND: usize = 3;
/// So many characters are kept before a difference in its own line.
const CHARACTERS_BEFORE: usize = 30;
/// A difference within so many lines is seen in the start of a text.
const NEAR_THE_TOP: u64 = 10;

#[derive(Clone)]
pub struct Evidence {
    pub input: Excerpt,
    /// An interactive program has no output to show, nor an answer to compare it with.
    pub answer: Option<Excerpt>,
    pub output: Option<Excerpt>,
}

#[derive(Clone)]
pub struct Excerpt {
    pub head: String,
    /// Whether the text goes on after its head.
    pub is_clipped: bool,
    /// The lines around the first difference, if it is far from the start.
    pub window: Option<Window>,
}

#[derive(Clone)]
pub struct Window {
    /// The lines with their numbers.
    pub lines: Vec<(u64, String)>,
    /// The number of the line that has the difference.
    pub marked: u64,
}

impl Evidence {
    pub(super) fn of(
        input: &Data,
        compared: Option<[&Data; 2]>,
        difference: Option<&Difference>,
    ) -> Result<Evidence, Refusal> {
        let mut evidence = Evidence {
            input: Excerpt::of(input, None)?,
            answer: None,
            output: None,
        };
        if let Some([answer, output]) = compared {
            evidence.answer = Some(Excerpt::of(
                answer,
                difference.map(|found| found.in_answer),
            )?);
            evidence.output = Some(Excerpt::of(
                output,
                difference.map(|found| found.in_output),
            )?);
        }
        Ok(evidence)
    }
}

impl Excerpt {
    pub(super) fn of(data: &Data, difference: Option<Place>) -> Result<Excerpt, Refusal> {
        let mut contents = data.open()?;
        let mut part = |start: u64, length: u64| -> io::Result<String> {
            let mut bytes = Vec::new();
            contents.seek(SeekFrom::Start(start))?;
            contents.by_ref().take(length).read_to_end(&mut bytes)?;
            Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
        };
        let mut window = None;
        if let Some(Place { line, offset }) = difference {
            let start = offset.saturating_sub(WINDOW_BYTES);
            let before = part(start, offset - start).map_err(scratch_fault)?;
            let after = part(offset, WINDOW_BYTES).map_err(scratch_fault)?;
            window = Window::around(&before, &after, line, start == 0);
        }
        Ok(Excerpt {
            head: part(0, HEAD_BYTES).map_err(scratch_fault)?,
            is_clipped: data.size() > HEAD_BYTES,
            window,
        })
    }
}

impl Window {
    /// The window on a place in line `marked`, given the text on its two sides.
    fn around(before: &str, after: &str, marked: u64, is_from_the_start: bool) -> Option<Window> {
        let mut earlier: Vec<&str> = before.split('\n').collect();
        let lead: Vec<char> = earlier.pop()?.chars().collect();
        let is_far_right = lead.len() > 2 * CHARACTERS_BEFORE;
        if marked <= NEAR_THE_TOP && !is_far_right {
            return None;
        }
        if !is_from_the_start && !earlier.is_empty() {
            // Only the end of that line was read.
            earlier.remove(0);
        }
        let lead: String = if is_far_right {
            ['…']
                .iter()
                .chain(&lead[lead.len() - CHARACTERS_BEFORE..])
                .collect()
        } else {
            lead.iter().collect()
        };
        let earlier = &earlier[earlier.len().saturating_sub(LINES_AROUND)..];
        let mut later = after.lines();
        let own = lead + later.next().unwrap_or_default();
        let lines = (earlier.iter().map(|line| line.trim_end_matches('\r')))
            .chain([own.as_str()])
            .chain(later.take(LINES_AROUND))
            .map(String::from);
        Some(Window {
            lines: (marked - earlier.len() as u64..).zip(lines).collect(),
            marked,
        })
    }
}
