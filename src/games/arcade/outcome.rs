//! The family's one call: from a game's name and its moves to how it stands.

use std::time::Duration;

use super::{Playthrough, Replay, Request, all, named};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::scene::Drawing;

/// How much of the game's time passes between two frames of a film.
const FRAME_TIME: Duration = Duration::from_millis(50);
/// A longer game is hurried to fit this many frames.
const MAX_FILM_FRAMES: u32 = 1200;
/// How long a film shows the start, in hundredths of a second.
const START_TIME: u16 = 30;
/// The width and height of the blank strip above a caption, which widens a narrow field for it.
const CAPTION_GAP: [f32; 2] = [400.0, 10.0];

/// How a real-time game stands after a request's moves.
pub struct Outcome {
    run: Box<dyn Playthrough>,
}

/// Starts the game with this name, and plays the request's moves.
///
/// ```
/// use olymp::Work;
/// use olymp::games::arcade;
///
/// let mut request = arcade::Request::default();
/// request.moves = vec!["up tick:1000".into()];
/// let outcome = arcade::play("snake", &request, &Work::unwatched(1))?;
/// assert!(outcome.is_over());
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
    request.start(game, 0, work).map(Outcome::of)
}

impl Outcome {
    pub(crate) fn of(run: Box<dyn Playthrough>) -> Outcome {
        Outcome { run }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        !self.run.standing().status.is_playing()
    }

    /// The score; `None` in a game of two people.
    pub fn score(&self) -> Option<u64> {
        self.run.score()
    }

    /// How the game stands, a fact a line.
    pub fn report(&self) -> Text {
        let seed = self.run.setup().seed;
        let ticks = self.run.ticks();
        let mut lines = summary(&*self.run);
        lines.extend(self.run.notes());
        lines.push(text!(
            "Ticks: {ticks}; seed: {seed}",
            "Тактов: {ticks}; --seed {seed}"
        ));
        Text::join(lines, "\n")
    }

    /// The status and the score, on one line.
    pub(crate) fn brief_report(&self) -> Text {
        Text::join(summary(&*self.run), " ")
    }

    /// The game as its file holds it.
    pub(crate) fn replay(&self) -> Replay {
        Replay::of(&*self.run)
    }

    /// The field as it is now.
    pub fn drawing(&self, lang: Lang) -> Drawing {
        captioned(&*self.run, lang)
    }

    /// The frames of the whole game, each with its time in hundredths of a second.
    pub(crate) fn film(&self, lang: Lang) -> Vec<(Drawing, u16)> {
        let mut tape = self.run.tape();
        let mut length = Duration::ZERO;
        while let Some(tick) = tape.advance() {
            length += tick;
        }
        let stride = FRAME_TIME.max(length / MAX_FILM_FRAMES);
        let mut tape = self.run.tape();
        let mut frames = vec![(captioned(tape.shown(), lang), START_TIME)];
        let mut elapsed = Duration::ZERO;
        while let Some(tick) = tape.advance() {
            elapsed += tick;
            if elapsed >= stride {
                let shown_for = FRAME_TIME.mul_f64(elapsed.div_duration_f64(stride));
                frames.push((
                    captioned(tape.shown(), lang),
                    (shown_for.as_millis() / 10) as u16,
                ));
                elapsed = Duration::ZERO;
            }
        }
        frames.push((self.drawing(lang), 0));
        frames
    }
}

/// The status line, and the score if there is one.
fn summary(run: &dyn Playthrough) -> Vec<Text> {
    let mut summary = vec![run.standing().words];
    if let Some(score) = run.score() {
        summary.push(text!("Score: {score}", "Счёт: {score}"));
    }
    summary
}

fn captioned(run: &dyn Playthrough, lang: Lang) -> Drawing {
    let [width, height] = CAPTION_GAP;
    let mut drawing = run.drawing(lang);
    drawing.stack(Drawing::new(width, height));
    drawing.caption(Text::join(summary(run), " ").get(lang));
    drawing
}

impl serde::Serialize for Outcome {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.run.record().serialize(serializer)
    }
}

impl std::fmt::Debug for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Outcome")
            .field("ticks", &self.run.ticks())
            .finish_non_exhaustive()
    }
}
