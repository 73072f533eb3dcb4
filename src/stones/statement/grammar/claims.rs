//! What a question says of the players: who can or cannot win, how soon, and against what play.
//!
//! Word order is free here, so the parts are read one by one and then gathered into claims.

use super::{Cursor, Fact};
use crate::stones::statement::tokens::{NAME, NUMBER, ORDINAL};

/// The winner's move that wins, as a set: bit k is the k-th, and the top bit all the later ones.
pub type Moments = u64;
pub const EVER: Moments = !1;
const LAST_MOMENT: i64 = 62;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Link,
    /// «Выполняются два условия».
    Conditions(usize),
    Subject(usize),
    Not,
    Can,
    Win,
    Won,
    Strategy,
    Surely,
    When(Moments),
    /// Whatever this player, or else the opponent, does.
    Against(Option<usize>),
    /// After a bad move, of this player if one is named.
    Erred(Option<usize>),
    /// After some first move of this player.
    After(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Claim {
    pub player: Option<usize>,
    pub is_denied: bool,
    pub moments: Option<Moments>,
    /// Whatever the opponent does.
    pub is_forced: bool,
    /// «Может выиграть».
    pub is_ability: bool,
    /// «Выиграл»: it happened once, so it is possible.
    pub is_past: bool,
    has_win: bool,
    opponent: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claims {
    pub list: Vec<Claim>,
    /// Whether a bad move was made, and by whom if that is said.
    pub error: Option<Option<usize>>,
}

const PLAIN_PARTS: [(&str, Part); 8] = [
    ("item|and|but|when|possible|can possible", Part::Link),
    ("not|forbidden", Part::Not),
    ("can", Part::Can),
    ("won | after game end", Part::Won),
    ("win? strategy (game|win)? allow? | allow", Part::Strategy),
    ("win+ game?", Part::Win),
    ("surely", Part::Surely),
    ("reply move", Part::When(1 << 1)),
];

pub fn part(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("known") {
        return Some(vec![Fact::Known]);
    }
    let name = |phrase: Cursor| phrase.value(NAME).map(|player| player as usize);
    let part = if let Some(phrase) = cursor.take(
        "after? any (1st|possible|reply)? (move|game|answer|strategy) (@|opponent) \
         | regardless (become? (1st? move|play|game) (@|opponent) | (@|opponent) become? (move|play))",
    ) {
        Part::Against(name(phrase))
    } else if let Some(phrase) = cursor
        .take("(after|result)? (1st? bad 1st? move|bad game) @? | after bad @ | after? @ bad 1st? move?")
    {
        Part::Erred(name(phrase))
    } else if let Some(phrase) = cursor.take("after 1st? move @ | @ 1st? move so") {
        Part::After(name(phrase)?)
    } else if let Some(phrase) = cursor.take("(#|both|all #?)? conditions") {
        phrase.value(NUMBER).map_or(Part::Link, |count| Part::Conditions(count as usize))
    } else if let Some(moments) = cursor.attempt(moments) {
        Part::When(moments)
    } else if cursor.eat("right game") {
        Part::Surely
    } else if let Some(phrase) = cursor.take("@") {
        Part::Subject(name(phrase)?)
    } else {
        cursor.choose(&PLAIN_PARTS)?
    };
    Some(vec![Fact::Part(part)])
}

fn moments(cursor: &mut Cursor) -> Option<Moments> {
    let phrase = cursor.take(
        "atleast? by? nth (move? or? by? nth)* move? | (only|exactly)* # (move? or? #)* move | (not more|less|greatest) than? # move",
    )?;
    let counts: Vec<_> = phrase.values(NUMBER).chain(phrase.values(ORDINAL)).collect();
    if counts.iter().any(|count| !(1..=LAST_MOMENT).contains(count)) {
        return None;
    }
    let most = counts.iter().max()? - i64::from(phrase.has("less"));
    let is_exact = phrase.has("nth|exactly") && !phrase.has("atleast");
    Some(if is_exact { counts.iter().fold(0, |set, count| set | 1 << count) } else { (2 << most) - 2 })
}

/// Puts one `Claims` in place of a sentence's parts; `None` if they make no whole claims.
pub fn gathered(mut facts: Vec<Fact>) -> Option<Vec<Fact>> {
    let part_of = |fact: &Fact| if let Fact::Part(part) = fact { Some(*part) } else { None };
    let parts: Vec<_> = facts.iter().filter_map(part_of).collect();
    facts.retain(|fact| part_of(fact).is_none());
    let (mut claims, mut claim, mut promised) = (Claims::default(), Claim::default(), 0);
    for part in parts.into_iter().chain([Part::Link]) {
        if claim.has_win && claim.ends_before(part) {
            claim.player = claim.player.or(claims.list.last().and_then(|last| last.player));
            if claim.player? == claim.opponent.unwrap_or(usize::MAX) {
                return None;
            }
            claims.list.push(std::mem::take(&mut claim));
        }
        match part {
            Part::Link => {}
            Part::Conditions(count) => promised = claims.list.len() + count,
            Part::Erred(player) => claims.error = Some(player),
            Part::After(player) => claim.opponent = Some(player),
            _ => claim.add(part)?,
        }
    }
    if claim != Claim::default() || promised > 0 && claims.list.len() != promised {
        return None;
    }
    facts.extend((claims != Claims::default()).then_some(Fact::Claims(claims)));
    Some(facts)
}

impl Claim {
    fn ends_before(&self, part: Part) -> bool {
        match part {
            Part::Link | Part::Conditions(_) | Part::Not => true,
            Part::Subject(_) => self.player.is_some(),
            Part::Against(player @ Some(_)) => player == self.player,
            Part::After(player) => Some(player) == self.player,
            Part::Can | Part::Win | Part::Won | Part::Strategy => self.moments.is_some() && self.is_ability,
            _ => false,
        }
    }

    fn add(&mut self, part: Part) -> Option<()> {
        match part {
            Part::Subject(player) if self.player.is_none() => self.player = Some(player),
            // «Может не выиграть» and «не всегда» are other claims than «не может выиграть».
            Part::Not if !self.is_denied && !self.is_ability && !self.is_forced && self.moments.is_none() => {
                self.is_denied = true
            }
            Part::When(moments) if self.moments.is_none() => self.moments = Some(moments),
            Part::Can => self.is_ability = true,
            Part::Win => self.has_win = true,
            Part::Won => (self.has_win, self.is_past) = (true, true),
            Part::Strategy => (self.has_win, self.is_forced) = (true, true),
            Part::Surely => self.is_forced = true,
            Part::Against(opponent) => (self.is_forced, self.opponent) = (true, opponent),
            _ => return None,
        }
        Some(())
    }
}
