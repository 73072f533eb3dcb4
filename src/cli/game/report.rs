//! What a headless run prints and draws.

use serde_json::{Map, Value, json};

use super::request::Request;
use crate::cli::picture::Picture;
use crate::games::abilities::{Effort, Verdict};
use crate::games::{MOVES, Session};
use crate::i18n::{Lang, Text};
use crate::refusal::Refusal;
use crate::scene::{Board, Drawing, MAX_FRAMES, Paper};

/// In hundredths of a second: how long a film shows a position, and a frame of a move under way.
const POSITION_TIME: u16 = 70;
const HURRIED_TIME: u16 = 25;
const MOTION_TIME: u16 = 3;
/// A film of more moves than this hurries, and leaves out the moves' motion.
const LEISURELY_MOVES: usize = 64;

pub struct Report<'a> {
    session: &'a dyn Session,
    effort: &'a Effort,
    solution: Option<Verdict<String>>,
    hint: Option<Verdict<String>>,
    count: Option<u64>,
    /// The depth, and the count.
    perft: Option<(u64, u64)>,
    review: Option<Text>,
}

impl<'a> Report<'a> {
    pub fn of(
        session: &'a dyn Session,
        request: &Request,
        effort: &'a Effort,
    ) -> Result<Report<'a>, Refusal> {
        Ok(Report {
            session,
            effort,
            solution: if request.solve { session.solve(effort)? } else { None },
            hint: if request.hint { session.hint(effort)? } else { None },
            count: if request.count { session.count(effort)? } else { None },
            perft: request
                .perft
                .map(|depth| session.perft(depth, effort).map(|nodes| (depth, nodes)))
                .transpose()?,
            review: session.review(effort)?,
        })
    }

    fn hinted(&self) -> Option<&String> {
        self.hint.as_ref()?.moves()?.first()
    }

    pub fn record(&self) -> Map<String, Value> {
        let (mut record, plies) = (self.state(), &self.session.plies()[..self.session.played()]);
        record.insert("moves".into(), plies.iter().map(|ply| ply.written.clone()).collect());
        record
    }

    /// The record without the history.
    pub fn state(&self) -> Map<String, Value> {
        let (session, standing) = (self.session, self.session.standing());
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
        let tags: Map<_, _> =
            session.annotations().tags.iter().map(|(name, value)| (name.clone(), json!(value))).collect();
        keys.extend((!tags.is_empty()).then(|| ("tags", tags.into())));
        if let Some(solution) = &self.solution {
            keys.push(("solution", json!(solution.moves())));
            keys.extend(
                solution.moves().map(|_| ("shortest", json!(matches!(solution, Verdict::Shortest(_))))),
            );
        }
        keys.extend(self.hint.as_ref().map(|_| ("hint", json!(self.hinted()))));
        keys.extend(self.obstacle().map(|why| ("reason", json!(why.en()))));
        keys.extend(self.count.map(|count| ("count", json!(count))));
        keys.extend(
            self.perft
                .into_iter()
                .flat_map(|(depth, nodes)| [("perft", json!(depth)), ("nodes", json!(nodes))]),
        );
        keys.extend(self.review.as_ref().map(|review| ("review", json!(review.en()))));
        // A seed that was drawn is reported only where it has had a say.
        let is_by_chance = self.hint.is_some() && session.offer().opponent.is_some() || session.is_dealt();
        keys.extend(is_by_chance.then(|| ("seed", json!(self.effort.seed))));
        keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }

    fn obstacle(&self) -> Option<&Text> {
        let why = |verdict: &'_ Option<Verdict<String>>| matches!(verdict, Some(Verdict::Impossible(_)));
        match if why(&self.solution) { &self.solution } else { &self.hint } {
            Some(Verdict::Impossible(why)) => Some(why),
            _ => None,
        }
    }

    /// The board, and a line for each fact.
    pub fn in_full(&self) -> Result<Text, Refusal> {
        let mut report = Text::same(self.session.board().plain());
        report.paragraph(self.session.standing().words.capitalised());
        self.session.notes().into_iter().for_each(|note| report.line(note));
        let position = self.session.position();
        report.line(text!("Position: {position}", "Позиция: {position}"));
        self.answers().into_iter().for_each(|answer| report.line(answer));
        // Where a solution fills a chessboard, the board says more than the moves.
        let fills_a_board =
            self.session.info().sides.is_none() && self.session.board().paper == Paper::Chequered;
        if fills_a_board && !self.solution_moves().is_empty() {
            report.paragraph(Text::same(self.solved()?.board().plain()));
        }
        Ok(report)
    }

    fn solution_moves(&self) -> &[String] {
        self.solution.as_ref().and_then(Verdict::moves).unwrap_or_default()
    }

    fn solved(&self) -> Result<Box<dyn Session>, Refusal> {
        let mut session = self.session.copy();
        self.solution_moves().iter().try_for_each(|made| session.replay(made))?;
        Ok(session)
    }

    pub fn in_brief(&self) -> Text {
        Text::join([self.session.standing().words.capitalised()].into_iter().chain(self.answers()), " ")
    }

    fn answers(&self) -> Vec<Text> {
        let mut answers = Vec::new();
        if let Some((solution, moves)) = self.solution.as_ref().and_then(|it| Some((it, it.moves()?))) {
            let (count, moves) = (MOVES.count(moves.len() as u64), moves.join(" "));
            answers.push(match solution {
                _ if moves.is_empty() => text!("Nothing is left to solve.", "Решать уже нечего."),
                Verdict::Shortest(_) => text!(
                    "A shortest solution, {count}: {moves}",
                    "Кратчайшее решение, {count}: {moves}",
                    count
                ),
                _ => text!(
                    "A solution, perhaps not the shortest, {count}: {moves}",
                    "Решение, возможно не кратчайшее, {count}: {moves}",
                    count
                ),
            });
        }
        answers.extend(self.obstacle().map(|why| match self.solution {
            Some(_) => text!("No solution. {why}", "Решения нет. {why}", why = why.capitalised()),
            None => text!("No hint. {why}", "Подсказки нет. {why}", why = why.capitalised()),
        }));
        if let Some(hint) = self.hinted() {
            let name = self.session.describe(hint).ok().map(|(name, _)| name).filter(|name| name != hint);
            let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
            answers.push(text!("Hint: {hint}{name}", "Подсказка: {hint}{name}"));
        }
        answers.extend(self.count.map(|count| text!("Solutions: {count}", "Решений: {count}")));
        answers.extend(self.perft.map(|(depth, nodes)| {
            text!("Sequences of length {depth}: {nodes}", "Последовательностей длины {depth}: {nodes}")
        }));
        answers.extend(self.review.clone());
        answers
    }

    /// The end of the game, after the solution if one was asked for; or all of it, as a film.
    pub fn draw(&self, picture: &Picture, lang: Lang) -> anyhow::Result<()> {
        let last = self.session.played() + self.solution_moves().len();
        if picture.is_film() && last >= MAX_FRAMES {
            let wanted =
                text!("fewer than {MAX_FRAMES} moves for a GIF", "меньше {MAX_FRAMES} ходов для GIF");
            return Err(Refusal::expected(wanted, Text::same(last)).into());
        }
        let mut session = self.solved()?;
        if !picture.is_film() {
            return Ok(picture.write(captioned(&*session, &session.board(), lang))?);
        }
        let mut frames = Vec::new();
        for played in 0..=last {
            session.go_to(played);
            let motion = if last <= LEISURELY_MOVES { session.motion() } else { Vec::new() };
            let time =
                if last <= LEISURELY_MOVES && motion.is_empty() { POSITION_TIME } else { HURRIED_TIME };
            frames.extend(motion.iter().map(|board| (board.drawing(), MOTION_TIME)).map(
                |(mut drawing, time)| {
                    drawing.caption(&last_move(&*session));
                    (drawing, time)
                },
            ));
            frames.push((captioned(&*session, &session.board(), lang), time));
        }
        Ok(picture.write_film(&frames)?)
    }
}

/// `12… Nf6`.
fn last_move(session: &dyn Session) -> String {
    let dots = |player| if player == Some(crate::player::Player::Second) { "…" } else { "." };
    let last = session.plies()[..session.played()].last();
    last.map(|ply| format!("{}{} {}", ply.number, dots(ply.player), ply.name)).unwrap_or_default()
}

fn captioned(session: &dyn Session, board: &Board, lang: Lang) -> Drawing {
    let mut drawing = board.drawing();
    drawing.caption(
        format!("{}\n{}", last_move(session), session.standing().words.capitalised().get(lang)).trim_start(),
    );
    drawing
}
