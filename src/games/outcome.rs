//! The family's one call: from a game's name and a request to how the game stands.

use serde_json::{Map, Value, json};

use super::abilities::Solution;
use super::{MOVES, Request, Session, Table, all, named};
use crate::ground::{Lang, Player, Refusal, Text, Work};
use crate::scene::Paper;

/// How a game stands after a request's moves, with the answers to what it asked.
pub struct Outcome {
    pub(crate) table: Table,
    findings: Findings,
}

/// What a request's searches have found. Each is `None` if it was not asked for.
#[derive(Default)]
struct Findings {
    solution: Option<Solution<String>>,
    hint: Option<Solution<String>>,
    count: Option<u64>,
    perft: Option<Perft>,
    /// The mistakes of a finished game, which are found unasked.
    review: Option<Text>,
}

/// How many sequences of moves there are of one length.
#[derive(Clone, Copy)]
struct Perft {
    depth: u64,
    nodes: u64,
}

/// Starts the game with this name, makes the request's moves, and answers what it asks.
///
/// ```
/// use olymp::{Player, Work, games};
///
/// let mut request = games::Request::default();
/// request.moves = vec!["f3 e5 g4".into()];
/// request.hint = true;
/// let outcome = games::play("chess", &request, &Work::unwatched(1))?;
/// assert_eq!(outcome.turn(), Some(Player::Second));
/// assert_eq!(outcome.hint(), Some("d8h4"));
/// # Ok::<(), olymp::Refusal>(())
/// ```
pub fn play(game: &str, request: &Request, work: &Work) -> Result<Outcome, Refusal> {
    let Some(game) = named(game) else {
        let names: Vec<_> = all().map(|info| info.name).collect();
        return Err(Refusal::unknown(
            text!("unknown game", "неизвестная игра"),
            game,
            &names,
        ));
    };
    request.check(game)?;
    Outcome::of(Table::start(game, request, 0, work.clone())?, request)
}

impl Outcome {
    /// Answers what the request asks of a game whose moves have been made.
    pub(crate) fn of(table: Table, request: &Request) -> Result<Outcome, Refusal> {
        let mut outcome = Outcome::unasked(table);
        outcome.ask(request)?;
        Ok(outcome)
    }

    /// A game of which nothing has been asked yet.
    pub(crate) fn unasked(table: Table) -> Outcome {
        Outcome {
            table,
            findings: Findings::default(),
        }
    }

    /// Answers a request anew, from where the game now stands.
    pub(crate) fn ask(&mut self, request: &Request) -> Result<(), Refusal> {
        let Table {
            session, effort, ..
        } = &self.table;
        let mut findings = Findings::default();
        if request.solve {
            findings.solution = session.solve(effort)?;
        }
        if request.hint {
            findings.hint = session.hint(effort)?;
        }
        if request.count {
            findings.count = session.count(effort)?;
        }
        if let Some(depth) = request.perft {
            findings.perft = Some(Perft {
                depth,
                nodes: session.perft(depth, effort)?,
            });
        }
        findings.review = session.review(effort)?;
        self.findings = findings;
        Ok(())
    }

    /// The position, as [`Request::position`] takes it back.
    pub fn position(&self) -> String {
        self.table.session.position()
    }

    /// The moves that are now open. There are none once the game has ended.
    pub fn legal(&self) -> Vec<String> {
        self.table.session.legal()
    }

    /// Whose turn it is; `None` in a puzzle, and once the game has ended.
    pub fn turn(&self) -> Option<Player> {
        self.table.session.standing().status.turn()
    }

    /// Who has won, if anyone has.
    pub fn winner(&self) -> Option<Player> {
        self.table.session.standing().status.winner()
    }

    /// The computer's move, if it was asked for and there is one.
    pub fn hint(&self) -> Option<&str> {
        let moves = self.findings.hint.as_ref()?.moves()?;
        moves.first().map(String::as_str)
    }

    /// The moves that finish the puzzle, if they were asked for and there are such.
    pub fn solution(&self) -> Option<&[String]> {
        self.findings.solution.as_ref()?.moves()
    }

    /// The JSON record without the list of the moves made.
    pub(crate) fn state(&self) -> Map<String, Value> {
        let session = &self.table.session;
        let standing = session.standing();
        let mut keys = vec![
            ("game", json!(session.info().name)),
            ("status", json!(standing.status.name())),
            ("winner", json!(standing.status.winner())),
            ("turn", json!(standing.status.turn())),
            ("position", json!(session.position())),
            ("legal", json!(session.legal())),
            ("message", json!(standing.words.capitalised().en())),
        ];
        keys.extend(session.details());
        let tags = session.annotations().tags.iter();
        let tags: Map<_, _> = tags
            .map(|(name, value)| (name.clone(), json!(value)))
            .collect();
        if !tags.is_empty() {
            keys.push(("tags", tags.into()));
        }
        keys.extend(self.keys_of_findings());
        // A seed that was drawn is reported only where it has had a say.
        let has_opponents_hint = self.findings.hint.is_some() && session.offer().opponent.is_some();
        if has_opponents_hint || session.is_dealt() {
            keys.push(("seed", json!(self.table.effort.seed)));
        }
        keys.into_iter()
            .map(|(key, value)| (key.to_owned(), value))
            .collect()
    }

    fn keys_of_findings(&self) -> Vec<(&'static str, Value)> {
        let Findings {
            solution,
            hint,
            count,
            perft,
            review,
        } = &self.findings;
        let mut keys = Vec::new();
        if let Some(solution) = solution {
            keys.push(("solution", json!(solution.moves())));
            if solution.moves().is_some() {
                keys.push(("shortest", json!(matches!(solution, Solution::Shortest(_)))));
            }
        }
        if hint.is_some() {
            keys.push(("hint", json!(self.hint())));
        }
        if let Some(why) = self.obstacle() {
            keys.push(("reason", json!(why.en())));
        }
        if let Some(count) = count {
            keys.push(("count", json!(count)));
        }
        if let Some(Perft { depth, nodes }) = perft {
            keys.extend([("perft", json!(depth)), ("nodes", json!(nodes))]);
        }
        if let Some(review) = review {
            keys.push(("review", json!(review.en())));
        }
        keys
    }

    /// Why there is no solution or no hint, if that is so.
    fn obstacle(&self) -> Option<&Text> {
        match (&self.findings.solution, &self.findings.hint) {
            (Some(Solution::Impossible(why)), _) | (_, Some(Solution::Impossible(why))) => {
                Some(why)
            }
            _ => None,
        }
    }

    /// The board as text, and a line for each fact.
    pub fn report(&self) -> Result<Text, Refusal> {
        let session = &self.table.session;
        let plain = |lang| session.board().in_language(lang).plain();
        let mut report = Text::new(plain(Lang::En), plain(Lang::Ru));
        report.paragraph(session.standing().words.capitalised());
        for note in session.notes() {
            report.line(note);
        }
        let position = session.position();
        report.line(text!("Position: {position}", "Позиция: {position}"));
        for answer in self.answers() {
            report.line(answer);
        }
        // Where a solution fills a chessboard, the board says more than the moves.
        let fills_a_board =
            session.info().sides.is_none() && session.board().paper == Paper::Chequered;
        if fills_a_board && !self.solution_moves().is_empty() {
            report.paragraph(Text::same(self.solved()?.board().plain()));
        }
        Ok(report)
    }

    /// The facts on one line, with no board.
    pub(crate) fn brief_report(&self) -> Text {
        let standing = self.table.session.standing().words.capitalised();
        Text::join([standing].into_iter().chain(self.answers()), " ")
    }

    /// The moves of the solution; none if there is none or it was not asked for.
    pub(super) fn solution_moves(&self) -> &[String] {
        self.solution().unwrap_or_default()
    }

    /// The game with the solution's moves made too.
    pub(super) fn solved(&self) -> Result<Box<dyn Session>, Refusal> {
        let mut session = self.table.session.copy();
        for made in self.solution_moves() {
            session.replay(made)?;
        }
        Ok(session)
    }

    /// A line for each finding.
    pub(crate) fn answers(&self) -> Vec<Text> {
        let Findings {
            solution,
            count,
            perft,
            review,
            ..
        } = &self.findings;
        let mut answers = Vec::new();
        if let Some(moves) = self.solution() {
            answers.push(solution_in_words(
                moves,
                matches!(solution, Some(Solution::Shortest(_))),
            ));
        }
        if let Some(why) = self.obstacle().map(Text::capitalised) {
            answers.push(match solution {
                Some(_) => text!("No solution. {why}", "Решения нет. {why}", why),
                None => text!("No hint. {why}", "Подсказки нет. {why}", why),
            });
        }
        if let Some(hint) = self.hint() {
            let name = match self.table.session.describe(hint) {
                Ok((name, _)) if name != hint => format!(" ({name})"),
                _ => String::new(),
            };
            answers.push(text!("Hint: {hint}{name}", "Подсказка: {hint}{name}"));
        }
        if let Some(count) = count {
            answers.push(text!("Solutions: {count}", "Решений: {count}"));
        }
        if let Some(Perft { depth, nodes }) = perft {
            answers.push(text!(
                "Sequences of length {depth}: {nodes}",
                "Последовательностей длины {depth}: {nodes}"
            ));
        }
        if let Some(review) = review {
            answers.push(review.clone());
        }
        answers
    }
}

fn solution_in_words(moves: &[String], is_shortest: bool) -> Text {
    if moves.is_empty() {
        return text!("Nothing is left to solve.", "Решать уже нечего.");
    }
    let count = MOVES.count(moves.len() as u64);
    let moves = moves.join(" ");
    if is_shortest {
        text!(
            "A shortest solution, {count}: {moves}",
            "Кратчайшее решение, {count}: {moves}",
            count
        )
    } else {
        text!(
            "A solution, perhaps not the shortest, {count}: {moves}",
            "Решение, возможно не кратчайшее, {count}: {moves}",
            count
        )
    }
}

impl serde::Serialize for Outcome {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let session = &self.table.session;
        let made = session.plies()[..session.played()]
            .iter()
            .map(|ply| ply.written.clone());
        let mut record = self.state();
        record.insert("moves".into(), made.collect());
        record.serialize(serializer)
    }
}

impl std::fmt::Debug for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Outcome")
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
