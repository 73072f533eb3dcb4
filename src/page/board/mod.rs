//! The page of a turn-based game.
//!
//! Nothing is kept between calls: each brings the game as its save, and takes the next save away.
//! So a search can be stopped by ending its worker, and the address can hold the game.

mod view;

use serde::Deserialize;
use serde_json::{Value, json};

use super::form::{self, Values};
use super::{Reply, damaged_link};
use crate::games::record::{self, Records};
use crate::games::{self, AnyGame, Outcome, Picking, Request, Resumed, Setup, Sides, Table};
use crate::ground::{Refusal, Text, Work};
use crate::scene::Square;
use view::View;

/// A square as the browser holds it: its file and its rank.
type Place = [usize; 2];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Call {
    name: String,
    start: Start,
    /// Whom the computer plays from now on, and how well.
    computer: Option<Sides>,
    level: Option<u64>,
    /// Whether the board is turned round; by default so that the player's side is near.
    is_turned: Option<bool>,
    act: Act,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Start {
    /// A new game. The seed serves if the form has none.
    Settings { values: Values, seed: u64 },
    /// The text of a save, or of another program's record.
    Save(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Act {
    Show,
    Pick {
        picked: Vec<Place>,
        square: Place,
    },
    /// Picks a square if that takes a figure up, and not if it makes a move, since the press may yet
    /// turn into a scroll.
    Lift {
        picked: Vec<Place>,
        square: Place,
    },
    /// Makes the move that a square names by itself, if its figure travels, as a tile does.
    Push(Place),
    /// Picks a square while a start is being laid out.
    Swap {
        picked: Vec<Place>,
        square: Place,
    },
    Play(String),
    Step(isize),
    GoTo(usize),
    /// Marks the squares of a move.
    Point(String),
    /// Searches, and gives moves or words and no view.
    Find(Search),
    /// Gives the record that other programs read.
    Export,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Search {
    Hint,
    Solution,
    Count,
    Review,
}

fn square([file, rank]: Place) -> Square {
    Square::new(file, rank)
}

impl Call {
    pub fn answer(self, reply: &mut Reply, work: &Work) -> Result<Value, Refusal> {
        let mut view = View::of(self.table(work)?);
        let session = &mut view.table.session;
        match self.act {
            Act::Show => {}
            Act::Pick {
                picked,
                square: last,
            } => {
                view.picked = picked.into_iter().map(square).collect();
                match session.pick_next(&view.picked, square(last)) {
                    Picking::Squares(squares) => view.picked = squares,
                    Picking::Moves(moves) if moves.len() == 1 => view.play(&moves[0])?,
                    Picking::Moves(moves) => view.choices = moves,
                    Picking::Refused(rule) => return Err(rule.into()),
                }
            }
            Act::Lift {
                picked,
                square: last,
            } => {
                let picked: Vec<_> = picked.into_iter().map(square).collect();
                match session.pick_next(&picked, square(last)) {
                    Picking::Squares(squares) if !squares.is_empty() => view.picked = squares,
                    _ => return Ok(Value::Null),
                }
            }
            Act::Push(place) => {
                if let Picking::Moves(moves) = session.pick_next(&[], square(place)) {
                    view.play(&moves[0])?;
                }
                if !view.has_travelled() {
                    return Ok(Value::Null);
                }
            }
            Act::Swap {
                picked,
                square: last,
            } => {
                view.is_arranging = true;
                match picked
                    .first()
                    .and_then(|&first| session.swapped([first, last].map(square)))
                {
                    Some(position) => {
                        let setup = Setup {
                            position: Some(position),
                            ..session.setup().clone()
                        };
                        *session = view.table.game.start(&setup)?;
                    }
                    None => view.picked = vec![square(last)],
                }
            }
            Act::Play(text) => view.play(text.trim())?,
            Act::Step(by) => view.table.step(by)?,
            Act::GoTo(played) => session.go_to(played),
            Act::Point(text) => view.hint = Some(session.describe(&text)?),
            Act::Find(search) => return find(view.table, search, reply),
            Act::Export => {
                let format = session.offer().format.ok_or_else(damaged_link)?;
                return Ok(json!(record::write(&**session, format)));
            }
        }
        Ok(view.shown(self.is_turned, reply))
    }

    fn table(&self, work: &Work) -> Result<Table, Refusal> {
        let game = games::named(&self.name).ok_or_else(damaged_link)?;
        let mut request = Request {
            computer: self.computer,
            level: self.level,
            ..Request::default()
        };
        match &self.start {
            Start::Save(text) => Table::resume(game, resumed(game, text)?, &request, work.clone()),
            Start::Settings { values, seed } => {
                let mut values = values.clone();
                request.position = form::take(&mut values, "position");
                request.seed = form::take_seed(&mut values)?;
                request.params = form::read(&values, game.flags().from_json)?;
                // One who opens a game alone expects someone to play against.
                request.computer = request.computer.or(Some(Sides::Second));
                Table::start(game, &request, *seed, work.clone())
            }
        }
    }
}

/// Reads a save, or the one game of a PGN or PDN file.
fn resumed(game: &dyn AnyGame, text: &str) -> Result<Resumed, Refusal> {
    let usual = Setup::usual(0);
    // A record may open with a comment in braces too, but not with a key in quotation marks.
    let is_json = text
        .trim_start()
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with('"'));
    let Some(format) = game.offer().format.filter(|_| !is_json) else {
        return Resumed::of_save(text, game, &usual.params);
    };
    let mut records = Records::new(text, format);
    let first = records
        .next()
        .ok_or_else(|| text!("the file holds no game", "в файле нет партий"))??;
    if records.next().is_some() {
        return Err(text!(
            "the file holds several games; keep one in it, or choose one on the command line",
            "в файле несколько партий; оставьте в нём одну или выберите её в командной строке"
        )
        .into());
    }
    Ok(first.replay(game, format, &usual)?.into())
}

fn find(table: Table, search: Search, reply: &Reply) -> Result<Value, Refusal> {
    let request = Request {
        hint: search == Search::Hint,
        solve: search == Search::Solution,
        count: search == Search::Count,
        ..Request::default()
    };
    let outcome = Outcome::of(table, &request)?;
    let moves: Vec<_> = match outcome.solution() {
        Some(moves) => moves.iter().map(String::as_str).collect(),
        None => outcome.hint().into_iter().collect(),
    };
    Ok(json!({ "moves": moves, "words": reply.say(&Text::join(outcome.answers(), "\n")) }))
}
