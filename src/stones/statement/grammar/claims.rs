//! What a question says of the players: who can or cannot win, how soon, and against what play.
//!
//! Word order is free here, so the parts are read one by one and then gathered into claims.

use super::timing::{Timing, timing};
use super::{Cursor, Fact};
use crate::stones::statement::tokens::{NAME, NUMBER, ORDINAL, OWNER};

/// A player, as the text refers to them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    /// By the place in the cast.
    Named(usize),
    /// «Первый игрок» is 0.
    InTurn(usize),
}

/// One of the pieces from which a question's conditions are put together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// «И», «но», «причём».
    And,
    /// «Если», «когда», which only a question may leave loose.
    If,
    /// Any other word that only stands between claims.
    Link,
    /// «Выполняются два условия».
    Conditions(usize),
    /// «Кроме тех, при которых».
    Except,
    Subject(Who),
    Not,
    /// «Не может» at the end of its claim.
    Cannot,
    Can,
    Win,
    Won,
    Lose,
    Strategy,
    Surely,
    When(Timing),
    /// «Ответным ходом», which only the second player's first move can be.
    InReply,
    /// Whatever this player, or else the opponent, does.
    Against(Option<Who>),
    /// After a bad move, of this player if one is named.
    Erred(Option<Who>),
    /// After a first move of this player.
    After(Who),
}

/// One thing that is said of who wins and when.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Claim {
    pub player: Option<Who>,
    pub opponent: Option<Who>,
    pub timing: Option<Timing>,
    pub is_denied: bool,
    /// Whatever the opponent does.
    pub is_forced: bool,
    /// «Может выиграть».
    pub is_ability: bool,
    /// «Выиграл»: it happened once, so it is possible.
    pub is_past: bool,
    pub is_a_loss: bool,
    pub is_a_reply: bool,
    /// «После первого хода Вани» tells when, though not in moves of the player's own.
    pub follows_a_move: bool,
    pub names_a_strategy: bool,
    has_outcome: bool,
}

/// Someone's play that a sentence speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    /// Whose it is, if that is said.
    pub by: Option<Who>,
}

/// All the conditions that a question puts on a start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claims {
    pub list: Vec<Claim>,
    /// The bad move, if one was made.
    pub error: Option<Play>,
    /// How many claims the text promises in all.
    pub promised: Option<usize>,
    /// «Это возможно при любой игре Пети»: the play that an earlier sentence's claim holds against.
    pub against: Option<Play>,
    /// Whether the sentence begins with «при этом», and so goes on with the one before.
    pub is_an_addition: bool,
}

const PLAIN_PARTS: [(&str, Part); 13] = [
    ("and|but|also", Part::And),
    ("if|when|let", Part::If),
    (
        "item|together|thus|so? can? possible|start game|game start|fits conditions?|some (value \
         letter?|letter)|then|any count move|depending 1st? (move|game) (owner|opponent)?",
        Part::Link,
    ),
    ("except (value|values|letter)* when?", Part::Except),
    ("not|forbidden", Part::Not),
    ("can|enough", Part::Can),
    ("won game? | after game end", Part::Won),
    (
        "(surely|win)? strategy (game|win)? allow? | allow",
        Part::Strategy,
    ),
    ("win+ game?", Part::Win),
    ("lose game?", Part::Lose),
    ("surely | right game (both player?)?", Part::Surely),
    ("atonce", Part::When(Timing::AT_ONCE)),
    ("(reply|next) move", Part::InReply),
];

fn who(phrase: Cursor) -> Option<Who> {
    let named = phrase
        .value(NAME)
        .or(phrase.value(OWNER))
        .map(|player| Who::Named(player as usize));
    let in_turn = phrase
        .0
        .windows(2)
        .find(|pair| pair[0].gloss == ORDINAL && pair[1].gloss == "player");
    named.or(in_turn.map(|pair| Who::InTurn(pair[0].value as usize - 1)))
}

/// Whose move it is that was just spoken of. A name in the nominative is that only if no claim
/// follows it.
fn owner(cursor: &mut Cursor) -> Option<Who> {
    // «При любой игре первого».
    if let Some(token) = cursor
        .0
        .first()
        .filter(|token| ["первого", "второго"].contains(&token.written))
        && !cursor.sees("nth move")
    {
        cursor.eat("nth player?");
        return Some(Who::InTurn(token.value as usize - 1));
    }
    let is_a_slip = cursor.sees("@") && (cursor.0.len() == 1 || cursor.sees("@ (@|and|but|item)"));
    who(cursor.take(if is_a_slip {
        "@"
    } else {
        "(owner|opponent|(1st|2nd) player)?"
    })?)
}

pub fn part(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("known") {
        return Some(vec![Fact::Known]);
    }
    let part = if let Some(part) = cursor.attempt(play_of_the_opponent) {
        part
    } else if let Some(phrase) = cursor.take("(#|both|all #?)? conditions") {
        let count = phrase.value(NUMBER).or(phrase.has("both").then_some(2));
        count.map_or(Part::Link, |count| Part::Conditions(count as usize))
    } else if let Some(phrase) = cursor.take("@ | owner | (1st|2nd) player") {
        Part::Subject(who(phrase)?)
    } else if let Some(timing) = cursor.attempt(timing) {
        Part::When(timing)
    } else if cursor.sees("not can (and|but|item)") || cursor.0.len() == 2 && cursor.sees("not can")
    {
        cursor.eat("not can");
        Part::Cannot
    } else {
        cursor.choose(&PLAIN_PARTS)?
    };
    Some(vec![Fact::Part(part)])
}

/// «При любой игре Пети», «после неудачного хода Пети», «после первого хода Пети».
fn play_of_the_opponent(cursor: &mut Cursor) -> Option<Part> {
    if let Some(phrase) = cursor.take(
        "regardless what? (1st? move)? become? (@ become? (1st? move|play) | (1st? move|play) @ | \
         @ | owner) | what 1st? move nor @ | regardless opponent (move|play) | what nor 1st? move \
         owner? | @ nor (move|play)",
    ) {
        return Some(Part::Against(who(phrase)));
    }
    let any_play = "(after|by)? (any|each|all) (1st|possible|reply|next)* (move|game|answer|\
                    strategy|variant move?) | regardless what? become? (1st|next)? (move|play|\
                    game|answer|strategy)";
    if cursor.eat(any_play) {
        return Some(Part::Against(owner(cursor)));
    }
    if let Some(phrase) = cursor.take(
        "(after|if)? @ (1st? bad 1st? move | 1st? move bad) | after bad owner | such 1st? \
         move owner after",
    ) {
        return Some(Part::Erred(who(phrase)));
    }
    if cursor
        .eat("(after|result)? (some? 1st? bad 1st? move | bad game | (some|atleast 1) 1st? move)")
    {
        return Some(Part::Erred(owner(cursor)));
    }
    Some(Part::After(who(
        cursor.take("after 1st? move owner | @ 1st? move so")?
    )?))
}

/// Puts one `Claims` in place of a sentence's parts; `None` if they make no whole claims.
pub fn gathered(mut facts: Vec<Fact>) -> Option<Vec<Fact>> {
    let part_of = |fact: &Fact| {
        if let Fact::Part(part) = fact {
            Some(*part)
        } else {
            None
        }
    };
    let is_a_question = facts
        .iter()
        .any(|fact| fact.is_a_request() || matches!(fact, Fact::Known | Fact::Now));
    // Claims after a second request would be that one's alone.
    let second_request = facts
        .iter()
        .enumerate()
        .filter(|(_, fact)| fact.is_a_request())
        .nth(1);
    let late_parts = second_request.map_or(&[][..], |(at, _)| &facts[at..]);
    if late_parts
        .iter()
        .filter_map(part_of)
        .any(|part| !matches!(part, Part::And | Part::Link))
    {
        return None;
    }
    let parts: Vec<_> = facts.iter().filter_map(part_of).collect();
    let is_supposed = parts.first() == Some(&Part::If) && facts.iter().any(Fact::is_a_rule);
    if parts.contains(&Part::If)
        && !is_a_question
        && is_supposed | !parts.iter().any(Part::is_an_outcome)
    {
        return None;
    }
    let is_an_addition = facts.first() == Some(&Fact::Part(Part::And));
    facts.retain(|fact| part_of(fact).is_none());
    let claims = Claims::of(&parts)?;
    facts.extend(
        (claims != Claims::default()).then_some(Fact::Claims(Claims {
            is_an_addition,
            ..claims
        })),
    );
    Some(facts)
}

impl Part {
    fn is_an_outcome(&self) -> bool {
        matches!(self, Part::Win | Part::Won | Part::Lose | Part::Strategy)
    }
}

impl Claims {
    fn of(parts: &[Part]) -> Option<Claims> {
        let mut claims = Claims::default();
        let mut claim = Claim::default();
        let mut exception = None;
        for &part in parts.iter().chain([&Part::Link]) {
            // «Вторым ходом, но не первым» leaves out the verb.
            let is_elliptic = claim.is_denied
                && claim.timing.is_some()
                && !claims.list.is_empty()
                && exception.is_none();
            if (claim.has_outcome || is_elliptic && !part.is_an_outcome() && part != Part::Can)
                && claim.ends_before(part)
            {
                claim.player = Some(
                    claim
                        .player
                        .or(claims.list.last().and_then(|last| last.player))?,
                );
                claims.list.push(std::mem::take(&mut claim));
            }
            match part {
                Part::And | Part::If | Part::Link => {}
                Part::Conditions(count) => claims.promised = Some(claims.list.len() + count),
                Part::Erred(by) => claims.error = Some(Play { by }),
                Part::After(player) => {
                    (claim.opponent, claim.follows_a_move) = (Some(player), true);
                }
                Part::Except => {
                    exception = Some(claims.list.len());
                    claim.add(Part::Not)?;
                }
                _ => claim.add(part)?,
            }
        }
        if claims.list.is_empty()
            && claim
                == (Claim {
                    is_forced: true,
                    opponent: claim.opponent,
                    ..Claim::default()
                })
        {
            let by = std::mem::take(&mut claim).opponent;
            claims.against = Some(Play { by });
        }
        // Of two claims after «кроме», both might be excepted, or only the first.
        let is_clear = exception.is_none_or(|first| claims.list.len() == first + 1);
        (claim == Claim::default() && is_clear).then_some(claims)
    }
}

impl Claim {
    fn ends_before(&self, part: Part) -> bool {
        match part {
            Part::And | Part::If | Part::Link | Part::Conditions(_) | Part::Not | Part::Except => {
                true
            }
            Part::Subject(_) => self.player.is_some(),
            Part::Against(player @ Some(_)) => player == self.player && !self.is_a_loss,
            Part::After(player) => Some(player) == self.player,
            Part::Can | Part::Win | Part::Won | Part::Strategy => {
                self.timing.is_some() && self.is_ability
            }
            _ => false,
        }
    }

    fn add(&mut self, part: Part) -> Option<()> {
        match part {
            Part::Subject(player) if self.player.is_none() => self.player = Some(player),
            // «Может не выиграть» and «всегда не» are other claims than «не может выиграть».
            Part::Not if !self.is_denied && !self.is_ability && !self.is_forced => {
                self.is_denied = true;
            }
            Part::Cannot if !self.is_denied && !self.is_ability && self.has_outcome => {
                (self.is_denied, self.is_ability) = (true, true);
            }
            Part::When(timing)
                if self
                    .timing
                    .is_none_or(|said| said.claimed == timing.claimed) =>
            {
                self.timing = Some(timing);
            }
            Part::InReply if self.timing.is_none() => {
                (self.timing, self.is_a_reply) = (Some(Timing::AT_ONCE), true);
            }
            Part::Can => self.is_ability = true,
            Part::Lose if !self.has_outcome => (self.has_outcome, self.is_a_loss) = (true, true),
            _ if self.is_a_loss && part.is_an_outcome() => return None,
            Part::Win => self.has_outcome = true,
            Part::Won => (self.has_outcome, self.is_past) = (true, true),
            Part::Strategy => {
                (self.has_outcome, self.is_forced, self.names_a_strategy) = (true, true, true);
            }
            Part::Surely => self.is_forced = true,
            Part::Against(opponent) => (self.is_forced, self.opponent) = (true, opponent),
            _ => return None,
        }
        Some(())
    }
}
