//! Stage 5: reads a sentence as a row of clauses, each of which gives facts. Every token must be
//! used.

pub mod amounts;
pub mod claims;
pub mod ending;
mod essay;
mod frame;
pub mod limits;
pub mod moves;
mod odd_moves;
mod plane;
mod repeats;
pub mod request;
pub mod rounding;
mod setting;
pub mod size;
pub mod start;
pub mod timing;

use super::pattern::Cursor;
use crate::stones::rules::{Number, Repeat};
use claims::Part;

/// A question's number in its paper.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub number: i64,
    /// With its decimals: «19.2».
    pub written: String,
}

/// Where a question's game is described.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reference {
    Task(i64),
    Previous,
    Above,
}

/// One thing that a sentence says.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    // The frame.
    /// The players are introduced, so a task begins.
    Opening,
    /// Words that only set the scene.
    Scenery,
    Label(Label),
    SameGame(Reference),
    /// A worked solution follows.
    Solution,
    /// The place for an answer, or the answer itself.
    Blank,
    /// «Пусть теперь»: the rules that follow are for one question.
    Now,
    /// The sentence can be read in two ways.
    Either(Box<[Fact; 2]>),

    // The rules.
    Heaps(usize),
    MayBeZero,
    OnAPlane,
    Starter(usize),
    Moves(moves::Listing, Vec<moves::Move>),
    Rounding(rounding::Rounding),
    Limit(limits::Limit),
    NoRepeat(Repeat),
    /// The moves of this player may be repeated.
    MayRepeat(Repeat),
    Pass,
    /// A player with no move loses.
    StuckLoses,
    /// The game ends when any of these holds.
    End(Vec<size::Size>),
    Winner(ending::Winner),
    /// Ending the game and losing it counts as the opponent's move.
    OvershootIsAMove,
    /// What no start is, which must be the game's end.
    Excluded(size::Size),

    // The start. Its unknowns are numbered as in `LETTERS`.
    Start(Vec<Number>),
    /// The size of one heap among several.
    StartOf(usize, Number),
    Bound(start::Bound),
    /// Several starts, each to be solved on its own.
    Positions(Vec<Vec<Number>>),
    /// Several values of an unknown, each to be solved on its own.
    Values(usize, Vec<i64>),

    // The questions.
    /// «Известно, что»: what follows belongs to a question.
    Known,
    Part(Part),
    Claims(claims::Claims),
    Request(request::Request),
    WhoWins,
    /// «За сколько ходов».
    HowSoon,
    /// The strategy is to be written out.
    Depict,
}

impl Fact {
    pub fn is_a_rule(&self) -> bool {
        use Fact::*;
        matches!(
            self,
            Heaps(_) | MayBeZero | OnAPlane | Starter(_) | Rounding(_) | NoRepeat(_) | MayRepeat(_)
        ) || matches!(self, Pass | StuckLoses | OvershootIsAMove | Excluded(_))
            || self.has_conditions()
    }

    /// Whether it is a rule that a size or a bound after it might be meant to narrow.
    fn has_conditions(&self) -> bool {
        matches!(
            self,
            Fact::Moves(..) | Fact::Limit(_) | Fact::End(_) | Fact::Winner(_) | Fact::Either(_)
        )
    }

    /// Whether it only says who plays, and with what.
    pub fn is_of_the_setting(&self) -> bool {
        matches!(
            self,
            Fact::Opening | Fact::Scenery | Fact::Label(_) | Fact::Heaps(_) | Fact::Starter(_)
        )
    }

    pub fn is_a_start(&self) -> bool {
        matches!(
            self,
            Fact::Start(_)
                | Fact::StartOf(..)
                | Fact::Bound(_)
                | Fact::Positions(_)
                | Fact::Values(..)
        )
    }

    pub fn is_a_request(&self) -> bool {
        matches!(self, Fact::Request(_) | Fact::WhoWins)
    }
}

type Clause = fn(&mut Cursor) -> Option<Vec<Fact>>;

/// Of the clauses that fit at one place the longest is taken, and of those the first.
const CLAUSES: [Clause; 28] = [
    frame::label,
    frame::same_game,
    frame::stock_phrase,
    setting::players,
    setting::starter,
    setting::heaps,
    rounding::clause,
    moves::list,
    odd_moves::towards,
    odd_moves::divisors,
    plane::clause,
    limits::condition,
    limits::ceiling,
    limits::on_ties,
    limits::truism,
    repeats::ban,
    repeats::pass,
    ending::end,
    ending::who_wins,
    start::heaps,
    start::bound,
    essay::starts,
    essay::who_wins,
    essay::write_up,
    request::clause,
    request::extra,
    claims::part,
    setting::scenery,
];

/// The label that a sentence begins with, whatever follows it.
pub fn leading_label(cursor: &mut Cursor) -> Option<Fact> {
    let label = cursor
        .attempt(frame::bare_label)
        .or_else(|| cursor.attempt(frame::label)?.pop());
    label.filter(|fact| matches!(fact, Fact::Label(_)))
}

/// The facts of a sentence; or, if it cannot be read, the tokens from the place where reading
/// stopped.
pub fn facts(sentence: Cursor) -> Result<Vec<Fact>, Cursor> {
    if frame::is_a_definition(sentence) {
        return Ok(Vec::new());
    }
    let mut cursor = sentence;
    let mut facts = Vec::from_iter(cursor.attempt(frame::bare_label));
    while !cursor.is_empty() {
        let readings = CLAUSES.iter().filter_map(|clause| {
            let mut rest = cursor;
            Some((clause(&mut rest)?, rest)).filter(|_| rest.0.len() < cursor.0.len())
        });
        let (found, rest) = readings
            .min_by_key(|(_, rest)| rest.0.len())
            .ok_or(cursor)?;
        // In «можно удвоить, S < 10» the bound may be a part of the rule, and no start.
        let may_narrow_a_rule = found.iter().any(Fact::is_a_start)
            && facts.iter().any(Fact::has_conditions)
            && !facts
                .iter()
                .any(|fact| fact.is_a_start() || fact.is_a_request())
            && !cursor.up_to(rest).has("start");
        // After a rule or a claim, any word may be a part of it.
        let is_out_of_place = found == [Fact::Scenery] && !facts.iter().all(is_background);
        if may_narrow_a_rule || is_out_of_place {
            return Err(cursor);
        }
        facts.extend(found);
        cursor = rest;
    }
    // In «было S камней, и известно, что S > 9» no question begins.
    if facts.first().is_some_and(Fact::is_a_start)
        && facts
            .iter()
            .all(|fact| is_background(fact) || *fact == Fact::Known)
    {
        facts.retain(|fact| *fact != Fact::Known);
    }
    // Only a sentence that introduces the players may both set the scene and say more.
    let has_scenery = facts.contains(&Fact::Scenery);
    if has_scenery && !facts.contains(&Fact::Opening) && !facts.iter().all(is_background) {
        return Err(sentence);
    }
    claims::gathered(facts).ok_or(cursor)
}

fn is_background(fact: &Fact) -> bool {
    fact.is_of_the_setting()
        || fact.is_a_start()
        || matches!(fact, Fact::Part(Part::And | Part::Link))
}

/// The facts of a sentence, once for each way to read it.
pub fn readings(facts: Vec<Fact>) -> Vec<Vec<Fact>> {
    let mut readings = vec![Vec::new()];
    for fact in facts {
        let options = match fact {
            Fact::Either(options) => options.to_vec(),
            fact => vec![fact],
        };
        let extended = |reading: &Vec<Fact>| {
            options
                .iter()
                .map(|option| [reading.clone(), vec![option.clone()]].concat())
                .collect::<Vec<_>>()
        };
        readings = readings
            .iter()
            .flat_map(extended)
            .take(super::MAX_READINGS + 1)
            .collect();
    }
    readings
}
