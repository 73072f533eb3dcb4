//! Finds the games among the other tasks of a whole paper.

use super::grammar::{self, Fact};
use super::names::Cast;
use super::page::Page;
use super::pattern::Cursor;
use super::reader::{self, Role, Step};
use super::tokens::{ITEM, NUMBER, UNKNOWN, tokens};
use super::{MAX_STATEMENT_KB, margins, read, sentences};
use crate::document::PAGE_BREAK;
use crate::ground::{Refusal, Text};

/// The most text that a paper may hold.
pub const MAX_PAPER_MB: usize = 10;
/// How many lines above its first sentence a game's label and title may stand.
const LINES_ABOVE: usize = 3;
/// A sentence with this many unknown words, and none of a game, is another task's.
const FOREIGN_WORDS: usize = 3;

const OPENING: &str =
    "2 player | play (next? game|stone|#? heaps) | (2|unknown|@) play | move turns | turns move";
/// An opening that names the players, which a paragraph of theory does not.
const NAMING: &str = "2 player (@|unknown) and (@|unknown) | @ and @ play";
const OF_PLAYERS: &str = "@|owner|player|opponent|win|won|lose|strategy|misere";
/// Other tasks have coins and games too.
const OF_A_GAME: &str = "stone|heap|heaps|game";

/// One game of a paper.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Excerpt {
    /// The page on which it begins, if the paper has pages.
    pub page: Option<usize>,
    /// The number that it has in the paper.
    pub label: Option<String>,
    /// The line of the paper on which it begins.
    pub line: usize,
    /// Its lines, with those of other tasks left empty.
    pub text: String,
}

/// Where in a paper a game is, as keys of its record.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Place<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
}

impl Excerpt {
    pub(crate) fn place(&self) -> Place<'_> {
        Place {
            page: self.page,
            label: self.label.as_deref(),
        }
    }
}

impl Place<'_> {
    /// The page and the task's number in words, if either is known.
    pub fn words(self) -> Option<Text> {
        let page = self
            .page
            .map(|page| text!("page {page}", "страница {page}"));
        let label = self
            .label
            .map(|label| text!("task {label}", "задание {label}"));
        Some(Text::join(page.into_iter().chain(label), ", ")).filter(|words| !words.en().is_empty())
    }
}

/// Finds every game task in the text of a whole paper, whose pages are parted by form feeds. Each
/// one's text is a statement for [`Request::of_statement`](crate::stones::Request::of_statement).
pub fn find_games(paper: &str) -> Result<Vec<Excerpt>, Refusal> {
    if paper.len() > MAX_PAPER_MB << 20 {
        return Err(Refusal::past_limit(text!(
            "the paper has more than {MAX_PAPER_MB} MB of text; split it into several files",
            "в файле больше {MAX_PAPER_MB} МБ текста; разделите его на несколько"
        )));
    }
    let paged = margins::lines(paper);
    let lines: Vec<_> = paged
        .iter()
        .map(|line| {
            if line.is_a_running_head {
                ""
            } else {
                &line.text
            }
        })
        .collect();
    let starts = starts(&lines);
    let mut games: Vec<Excerpt> = Vec::new();
    for (at, &start) in starts.iter().enumerate() {
        let end = starts.get(at + 1).copied().unwrap_or(lines.len());
        let Some(text) = game_in(&lines[start..end]) else {
            continue;
        };
        match games.last_mut() {
            Some(last) if is_told_again(&last.text, &text) => {
                let gap = start + 1 - last.line - last.text.lines().count();
                last.text += &("\n".repeat(gap) + &text);
            }
            _ => games.push(Excerpt {
                page: paper.contains(PAGE_BREAK).then_some(paged[start].page),
                label: label_of(&text),
                line: start + 1,
                text,
            }),
        }
    }
    if games.is_empty() {
        return Err(text!(
            "the paper has no task about a game of two players",
            "в файле нет задания об игре двух игроков"
        )
        .into());
    }
    Ok(games)
}

/// The lines at which a game may begin: where players are introduced after a question has been put.
fn starts(lines: &[&str]) -> Vec<usize> {
    let cast = Cast::of("");
    let has = |line: &str, pattern| Cursor(&tokens(line, &cast)).has(pattern);
    let mut starts = Vec::<usize>::new();
    let mut is_in_the_rules = false;
    for (at, line) in lines.iter().enumerate() {
        let may_open = ["игр", "очеред"].iter().any(|stem| line.contains(stem));
        let opening = if is_in_the_rules { NAMING } else { OPENING };
        if may_open && has(line, opening) && !has(line, "game described") {
            let floor = starts.last().map_or(0, |last| last + 1);
            let above = (floor..at)
                .rev()
                .filter(|&above| !lines[above].is_empty())
                .take(LINES_ABOVE);
            starts.push(
                above
                    .take_while(|&above| is_a_heading(lines[above], &cast))
                    .last()
                    .unwrap_or(at),
            );
            is_in_the_rules = true;
        }
        is_in_the_rules =
            is_in_the_rules && !has(line, "find|what|howmany|who (player|win)|answer");
    }
    starts
}

/// Whether a line above a game is its label, or a title that may hold a rule.
fn is_a_heading(line: &str, cast: &Cast) -> bool {
    let tokens = tokens(line, cast);
    let mut words = Cursor(&tokens);
    let is_of_a_question = words.has("find|answer|values|value|win|strategy|order");
    let has_a_rule = words.has("misere|repeat|alarm") && tokens.len() < 10
        || words.has("heap|heaps|stone|player");
    let is_a_label = words.eat("((task|game) numero?|numero) (#|decimal) | (19|20|21|26|item)")
        && (words.is_empty() || line.contains("Задан"));
    let is_a_question = words.has("find|what|howmany");
    is_a_label && !is_a_question || has_a_rule && !is_of_a_question
}

fn label_of(game: &str) -> Option<String> {
    let tokens = tokens(game.lines().next()?, &Cast::of(""));
    match grammar::leading_label(&mut Cursor(&tokens)) {
        Some(Fact::Label(label)) => Some(label.written),
        _ => tokens
            .first()
            .filter(|first| {
                first.value > 0
                    && [NUMBER, ITEM].contains(&first.gloss)
                    && first.written.starts_with(char::is_numeric)
            })
            .map(|first| first.value.to_string()),
    }
}

/// The text of the game that these lines begin with, if they do tell of one.
fn game_in(lines: &[&str]) -> Option<String> {
    let mut length = 0;
    let fits = |line: &&&str| {
        length += line.len() + 1;
        length <= (MAX_STATEMENT_KB << 10) / 4
    };
    let lines: Vec<_> = lines.iter().take_while(fits).copied().collect();
    let text = lines.join("\n");
    let cast = Cast::of(&text);
    let steps = reader::steps(
        &sentences::sentences(&Page::of(&text, &cast).text, &cast),
        &cast,
    );
    let mut kept = String::new();
    let mut is_ours = vec![true; lines.len()];
    for (first, is_resumed) in turns(&steps, &cast) {
        is_ours[first - 1..].fill(is_resumed);
    }
    for (line, is_ours) in lines.iter().zip(is_ours) {
        kept += if is_ours { line } else { "" };
        kept.push('\n');
    }
    let tokens = tokens(&kept, &cast);
    let words = Cursor(&tokens);
    let has_moves = |step: &Step| match &step.role {
        Role::Task(parses) => parses[0]
            .facts
            .iter()
            .any(|fact| matches!(fact, Fact::Moves(..))),
        _ => false,
    };
    let is_a_task = words.has(NAMING) || words.has("@ and @") || steps.iter().any(has_moves);
    (is_a_task
        && words.has("move")
        && words.has("win|lose")
        && words.has("heap|heaps|stone|piece|strategy"))
    .then(|| kept.trim_end().to_owned() + "\n")
}

/// The lines at which the text leaves the game for another task (`false`), and comes back to it
/// (`true`).
fn turns(steps: &[Step], cast: &Cast) -> Vec<(usize, bool)> {
    let mut turns = Vec::new();
    let mut is_ours = true;
    let mut has_asked = false;
    // The line of the label that stands just above, and whether a question has been closed since
    // the last sentence.
    let mut label = None;
    let mut is_closed = false;
    for step in steps {
        let tokens = tokens(&step.source.text, cast);
        let words = Cursor(&tokens);
        let facts = if let Role::Task(parses) = &step.role {
            parses[0].facts.as_slice()
        } else {
            &[]
        };
        if let [Fact::Label(own)] = facts {
            label = Some((step.source.line, own.number));
            continue;
        }
        if matches!(step.role, Role::Furniture) {
            is_closed |= words.sees("answer|#");
            continue;
        }
        let is_numbered_apart =
            label.is_some_and(|(_, number)| !(19..=21).contains(&number)) || words.sees("#|item");
        let is_foreign = matches!(step.role, Role::Unread(_))
            && !words.has(OF_PLAYERS)
            && (!words.has(OF_A_GAME)
                || is_closed && words.values(UNKNOWN).count() >= FOREIGN_WORDS)
            && !label.is_some_and(|(_, number)| (20..=21).contains(&number))
            && (is_closed
                || is_numbered_apart
                || words.values(UNKNOWN).count() >= FOREIGN_WORDS
                    && !words.has("alarm|answer|values"));
        let is_of_the_game =
            words.has("game described") || words.has("@|owner") && words.has("win|won|strategy");
        if is_ours && has_asked && is_foreign || !is_ours && is_of_the_game {
            is_ours = !is_ours;
            turns.push((label.map_or(step.source.line, |(line, _)| line), is_ours));
        }
        has_asked |= words.has("find|what|howmany|who");
        (label, is_closed) = (None, false);
    }
    turns
}

/// Whether the second text repeats the game of the first, to ask something else.
fn is_told_again(first: &str, second: &str) -> bool {
    let (Ok(first), Ok(second)) = (read(first), read(second)) else {
        return false;
    };
    let is_asked_before = |question: &super::Question| {
        first
            .questions
            .iter()
            .any(|it| it.meanings == question.meanings)
    };
    let game = |reading: &super::Reading| {
        (
            reading.game.task.rules.clone(),
            reading.game.task.starts.clone(),
        )
    };
    game(&first) == game(&second) && !second.questions.iter().any(is_asked_before)
}
