//! Gathers what is said of one game's rules, and sees that it agrees.

use super::super::grammar::Fact;
use super::super::grammar::amounts::{Effect, Place, Verb};
use super::super::grammar::ending::{Case, Winner};
use super::super::grammar::limits::{Limit, Which};
use super::super::grammar::moves::{Listing, Move};
use super::super::grammar::size::{Size, Subject, Test};
use crate::ground::Text;
use crate::stones::rules::{Kind, Number, Relation, Repeat};

/// What the text has said of the game so far.
#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    pub heaps: Option<usize>,
    pub starter: Option<usize>,
    pub moves: Vec<Move>,
    /// What must hold for every move.
    pub ceilings: Vec<Size>,
    /// The moves, by place in the list, that equal heaps forbid.
    pub unequal: Vec<usize>,
    /// The game ends when any of these holds.
    pub ends: Vec<Size>,
    pub winners: Vec<Winner>,
    pub no_repeat: Option<Repeat>,
    pub pass: bool,
    pub stuck_loses: bool,
    pub is_on_a_plane: bool,
    pub may_be_zero: bool,
    pub overshoot_is_a_move: bool,
}

pub fn contradiction() -> Text {
    text!(
        "it does not agree with what was said before",
        "оно не согласуется со сказанным раньше"
    )
}

pub fn no_such_move() -> Text {
    text!(
        "it speaks of a move that is not in the list",
        "в нём говорится о ходе, которого нет в списке"
    )
}

/// Keeps what was said, unless it is said otherwise now.
pub fn agree<T: PartialEq>(said: &mut Option<T>, now: Option<T>) -> Result<(), Text> {
    match now {
        Some(now) if said.as_ref().is_some_and(|said| *said != now) => return Err(contradiction()),
        Some(now) => *said = Some(now),
        None => {}
    }
    Ok(())
}

impl Draft {
    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether a game could be played by it.
    pub fn is_whole(&self) -> bool {
        self.has_moves() && (!self.ends.is_empty() || self.stuck_loses || !self.winners.is_empty())
    }

    pub fn add(&mut self, fact: Fact) -> Result<(), Text> {
        match fact {
            Fact::Heaps(heaps) => agree(&mut self.heaps, Some(heaps))?,
            Fact::Starter(player) => agree(&mut self.starter, Some(player))?,
            Fact::NoRepeat(repeat) => agree(&mut self.no_repeat, Some(repeat))?,
            Fact::MayRepeat(repeat) if self.no_repeat != Some(repeat) => {}
            Fact::Moves(listing, moves) => self.add_moves(listing, moves)?,
            Fact::Rounding(rounding) => {
                let rounded: Vec<_> = self
                    .moves
                    .iter()
                    .map(|it| it.effect.rounded(rounding))
                    .collect();
                let is_restated =
                    |it: &Move| matches!(it.effect, Effect::By(kind, _) if kind == rounding.kind);
                if rounded.iter().all(Option::is_none) && !self.moves.iter().any(is_restated) {
                    return Err(no_such_move());
                }
                for (found, effect) in self.moves.iter_mut().zip(rounded) {
                    found.effect = effect.unwrap_or(found.effect.clone());
                }
            }
            Fact::Limit(limit) => self.limit(limit)?,
            Fact::End(sizes) => {
                let sizes: Vec<_> = sizes.into_iter().map(|size| self.directed(size)).collect();
                self.ends = if self.ends.is_empty() {
                    sizes
                } else {
                    self.restated(&sizes).ok_or_else(contradiction)?
                };
            }
            Fact::Winner(rule) if self.winners.contains(&rule) => {}
            Fact::Winner(rule) => self.winners.push(rule),
            Fact::Excluded(size) if self.restated(std::slice::from_ref(&size)).is_some() => {}
            Fact::Pass => self.pass = true,
            Fact::StuckLoses => self.stuck_loses = true,
            Fact::OnAPlane => self.is_on_a_plane = true,
            Fact::MayBeZero => self.may_be_zero = true,
            Fact::OvershootIsAMove => self.overshoot_is_a_move = true,
            _ => return Err(contradiction()),
        }
        Ok(())
    }

    /// The rules of a question that says some of them anew. Only «теперь» lets it name other moves.
    pub fn changed(&self, changes: &[Fact], is_anew: bool) -> Result<Draft, Text> {
        let mut draft = self.clone();
        for change in changes {
            match change {
                Fact::Starter(_) => draft.starter = None,
                Fact::NoRepeat(_) if is_anew => draft.no_repeat = None,
                Fact::MayRepeat(repeat) if self.no_repeat == Some(*repeat) => {
                    draft.no_repeat = None;
                }
                Fact::End(_) => draft.ends.clear(),
                Fact::Winner(Winner {
                    case: Case::Always | Case::Otherwise,
                    ..
                }) => draft.winners.clear(),
                Fact::Moves(Listing::Whole, _) if is_anew && self.unequal.is_empty() => {
                    draft.moves.clear();
                }
                // «Можно добавить 3» could be one more move, or the only one.
                Fact::Moves(Listing::Open, moves) if *moves != self.moves => {
                    return Err(contradiction());
                }
                _ => {}
            }
        }
        for change in changes {
            draft.add(change.clone())?;
        }
        if let ([new], [old]) = (draft.ends.as_mut_slice(), self.ends.as_slice()) {
            if new.is_a_condition() != old.is_a_condition() {
                return Err(contradiction());
            }
            if new.subject == Subject::Unsaid {
                new.subject = old.subject;
            }
            if new.subject == old.subject && new.has_the_tests_of(old) {
                *new = old.clone();
            }
        }
        Ok(draft)
    }

    fn add_moves(&mut self, listing: Listing, moves: Vec<Move>) -> Result<(), Text> {
        let is_known = |new: &Move| {
            self.moves
                .iter()
                .any(|old| is_alike(&old.effect, &new.effect) && old.place == new.place)
        };
        match listing {
            _ if self.moves == moves => {}
            _ if self.moves.is_empty() => self.moves = moves,
            // The same move again might be meant as a limit on it.
            Listing::More | Listing::Open if !moves.iter().any(is_known) => {
                let items = self.moves.last().map_or(0, |last| last.item + 1);
                self.moves.extend(moves.into_iter().map(|found| Move {
                    item: items + found.item,
                    ..found
                }));
            }
            _ => return Err(contradiction()),
        }
        Ok(())
    }

    /// Puts a comparison for «достигает»: a heap reaches a number from the side that it comes from.
    fn directed(&self, size: Size) -> Size {
        let is_shrinking = self.has_moves()
            && self
                .moves
                .iter()
                .all(|it| matches!(kind_of(&it.effect), Kind::Take | Kind::DivideDown));
        let relation = if is_shrinking {
            Relation::AtMost
        } else {
            Relation::AtLeast
        };
        let directed = |&test: &Test| {
            if let Test::Reach(bound) = test {
                Test::Compare(relation, bound)
            } else {
                test
            }
        };
        Size {
            tests: size.tests.iter().map(directed).collect(),
            is_future: false,
            ..size
        }
    }

    /// The end of the game, if its second wording agrees with the first.
    fn restated(&self, again: &[Size]) -> Option<Vec<Size>> {
        let agreed = |(end, again): (&Size, &Size)| {
            let is_the_bound = match (&end.tests[..], &again.tests[..]) {
                ([test], [Test::Bare(bare)]) => {
                    matches!(test.inclusive(), Test::Compare(_, bound) if bound == *bare)
                }
                _ => false,
            };
            let subject = end.subject.joined(again.subject)?;
            (is_the_bound || end.has_the_tests_of(again)).then(|| Size {
                subject,
                ..end.clone()
            })
        };
        (self.ends.len() == again.len())
            .then(|| self.ends.iter().zip(again).map(agreed).collect())?
    }

    fn limit(&mut self, limit: Limit) -> Result<(), Text> {
        match limit {
            Limit::OnlyIf(Which::All, size) if self.ceilings.contains(&size) => {}
            Limit::OnlyIf(Which::All, size) => self.ceilings.push(size),
            Limit::OnlyIf(which, size) => {
                for at in self.chosen(&which)? {
                    if !self.moves[at].conditions.contains(&size) {
                        self.moves[at].conditions.push(size.clone());
                    }
                }
            }
            Limit::OnlyIfUnequal(which) => self.unequal.extend(self.chosen(&which)?),
            Limit::EitherOnATie(which) => drop(self.chosen(&which)?),
            Limit::Confined(target)
                if self.has_moves()
                    && self
                        .moves
                        .iter()
                        .all(|it| it.place == Some(Place::One(target))) => {}
            Limit::Confined(_) => return Err(contradiction()),
        }
        Ok(())
    }

    /// The places in the list of the moves that a limit is about.
    fn chosen(&self, which: &Which) -> Result<Vec<usize>, Text> {
        let last_item = self.moves.last().map(|last| last.item);
        let is_meant = |found: &Move| match which {
            Which::All => true,
            Which::Last => Some(found.item) == last_item,
            Which::Marked(mark) => found.mark == *mark,
            Which::Named(_, effects) if !effects.is_empty() => {
                effects.iter().any(|named| is_alike(named, &found.effect))
            }
            // «Увеличение» and «уменьшение» alone could mean either kind of move.
            Which::Named(verb, _) => matches!(
                (verb, kind_of(&found.effect)),
                (Verb::Add, Kind::Add)
                    | (Verb::Take, Kind::Take)
                    | (Verb::Multiply, Kind::Multiply)
                    | (Verb::Divide, Kind::DivideDown)
            ),
        };
        let chosen: Vec<_> = (0..self.moves.len())
            .filter(|&at| is_meant(&self.moves[at]))
            .collect();
        let is_found = match which {
            Which::Last => chosen.len() == 1,
            Which::Named(_, effects) => chosen.len() >= effects.len().max(1),
            _ => !chosen.is_empty(),
        };
        is_found.then_some(chosen).ok_or_else(no_such_move)
    }
}

fn unrounded(effect: &Effect) -> Effect {
    match *effect {
        Effect::By(Kind::DivideDown | Kind::DivideUp, Number::Const(by))
        | Effect::Share(Kind::Take, 1, by @ 2) => Effect::Divide(by),
        _ => effect.clone(),
    }
}

fn is_alike(one: &Effect, other: &Effect) -> bool {
    unrounded(one) == unrounded(other)
}

fn kind_of(effect: &Effect) -> Kind {
    match unrounded(effect) {
        Effect::By(kind, _) | Effect::Between(kind, ..) | Effect::Share(kind, ..) => kind,
        Effect::Divisor(kind, ..) | Effect::Detour(kind) => kind,
        Effect::Scale(times, by) if times > by => Kind::Multiply,
        Effect::Divide(_) | Effect::Scale(..) => Kind::DivideDown,
        Effect::AtOnce(_) => Kind::Set,
    }
}
