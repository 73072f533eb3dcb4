//! Puts the facts about moves and the end together as rules.

use super::super::grammar::Fact;
use super::super::grammar::ending::{Case, Verdict};
use super::super::grammar::limits::{Limit, Which};
use super::super::grammar::moves::{Effect, Move, Place, Verb};
use super::super::grammar::size::{Size, Subject, Test};
use crate::i18n::Text;
use crate::stones::rules::{
    Action, Change, Condition, Entry, Kind, MAX_ENTRIES, Number, Op, Relation, Repeat, Rules, Target, Var,
};

/// What has been said of one game's rules.
#[derive(Default)]
pub struct Draft {
    moves: Vec<Move>,
    /// The moves, by place in the list, that equal heaps forbid.
    unequal: Vec<usize>,
    end: Option<Size>,
    verdicts: Vec<Verdict>,
    no_repeat: Option<Repeat>,
    pass: bool,
    stuck_loses: bool,
    is_on_a_plane: bool,
}

pub fn contradiction() -> Text {
    text!("it does not agree with what was said before", "оно не согласуется со сказанным раньше")
}

fn no_such_move() -> Text {
    text!("it speaks of a move that is not in the list", "в нём говорится о ходе, которого нет в списке")
}

impl Draft {
    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn add(&mut self, fact: Fact) -> Result<(), Text> {
        match fact {
            Fact::Moves(moves) => self.moves = moves,
            // The same move again might be meant as a limit on it.
            Fact::MoreMoves(more)
                if !more
                    .iter()
                    .any(|new| self.moves.iter().any(|old| is_alike(&old.effect, &new.effect))) =>
            {
                self.moves.extend(more)
            }
            Fact::StuckLoses => self.stuck_loses = true,
            Fact::Rounding(rounding) => {
                let rounded = self
                    .moves
                    .iter_mut()
                    .filter_map(|it| it.effect.rounded(rounding).map(|effect| it.effect = effect));
                rounded.last().ok_or_else(no_such_move)?;
            }
            Fact::Limit(limit) => self.limit(limit)?,
            Fact::NoRepeat(repeat) if self.no_repeat.is_none_or(|said| said == repeat) => {
                self.no_repeat = Some(repeat)
            }
            Fact::MayRepeat(repeat) if self.no_repeat != Some(repeat) => {}
            Fact::Pass => self.pass = true,
            Fact::OnAPlane => self.is_on_a_plane = true,
            Fact::End(size) => {
                self.end = Some(
                    self.end
                        .as_ref()
                        .map_or(Some(size.clone()), |end| restated(end, &size))
                        .ok_or_else(contradiction)?,
                )
            }
            Fact::Verdict(verdict) => self.verdicts.push(verdict),
            Fact::Excluded(size) if self.end.as_ref().is_some_and(|end| restated(end, &size).is_some()) => {}
            _ => return Err(contradiction()),
        }
        Ok(())
    }

    fn limit(&mut self, limit: Limit) -> Result<(), Text> {
        let chosen = |which: &Which| {
            let chosen: Vec<_> =
                (0..self.moves.len()).filter(|&at| is_meant(which, &self.moves[at].effect)).collect();
            if chosen.is_empty() || chosen.len() < which.effects.len() {
                Err(no_such_move())
            } else {
                Ok(chosen)
            }
        };
        match limit {
            Limit::OnlyIf(which, size) => {
                chosen(&which)?.into_iter().for_each(|at| self.moves[at].conditions.push(size.clone()))
            }
            Limit::OnlyIfUnequal(which) => self.unequal.extend(chosen(&which)?),
            Limit::EitherOnATie(which) => drop(chosen(&which)?),
            Limit::Confined(target)
                if self.has_moves() && self.moves.iter().all(|it| it.place == Some(Place::One(target))) => {}
            Limit::Confined(_) => return Err(contradiction()),
        }
        Ok(())
    }

    pub fn entries(&self, heaps: usize) -> Result<Vec<Entry>, Text> {
        if !(1..=MAX_ENTRIES).contains(&self.moves.len()) {
            return Err(text!(
                "the text has no list of moves; if it refers to task 19, put that before it",
                "в тексте нет списка ходов; если он ссылается на задание 19, вставьте сначала его"
            ));
        }
        self.moves.iter().enumerate().map(|(at, it)| entry(it, self.unequal.contains(&at), heaps)).collect()
    }

    pub fn end(&self, heaps: usize) -> Result<Condition, Text> {
        if self.end.is_none() && self.stuck_loses {
            return Ok(Condition::Const(false));
        }
        let end = self.end.as_ref().ok_or_else(|| {
            text!("the text does not say when the game ends", "в тексте не сказано, когда кончается игра")
        })?;
        on_position(end, heaps)
    }

    pub fn rules(&self, heaps: usize) -> Result<Rules, Text> {
        let (entries, end) = (self.entries(heaps)?, self.end(heaps)?);
        Ok(Rules {
            heaps,
            entries,
            end,
            loses_if: self.loses_if(heaps)?,
            no_repeat: self.no_repeat,
            pass: self.pass,
            negative: self.is_on_a_plane,
        })
    }

    fn loses_if(&self, heaps: usize) -> Result<Option<Condition>, Text> {
        let mut verdicts: Vec<_> = self.verdicts.iter().map(|it| (&it.case, it.last_mover_wins)).collect();
        verdicts.dedup();
        let (size, wins) = match verdicts[..] {
            [] if self.end.is_none() => return Ok(None),
            [(Case::Always, wins)] => return Ok((!wins).then_some(Condition::Const(true))),
            [(Case::If(size), wins), (Case::Otherwise, other)]
            | [(Case::Always, other), (Case::If(size), wins)]
                if wins != other =>
            {
                (size, wins)
            }
            [(Case::If(size), wins), (Case::If(rest), other)]
                if wins != other && size.negated().has_the_tests_of(rest) =>
            {
                (size, wins)
            }
            _ => {
                return Err(text!(
                    "the text does not say clearly who wins",
                    "в тексте не сказано ясно, кто выигрывает"
                ));
            }
        };
        let subject = self
            .end
            .as_ref()
            .filter(|end| size.subject == Subject::Unsaid && end.subject == Subject::Total)
            .map_or(size.subject, |end| end.subject);
        let size = Size { subject, ..size.clone() };
        on_position(&if wins { size.negated() } else { size }, heaps).map(Some)
    }
}

/// The end of the game, if its second wording agrees with the first.
fn restated(end: &Size, again: &Size) -> Option<Size> {
    let is_the_bound = matches!((&end.tests[..], &again.tests[..]), ([test], [Test::Bare(bare)]) if matches!(test.inclusive(), Test::Compare(_, bound) if bound == *bare));
    let subject = match (end.subject, again.subject) {
        (subject, Subject::Unsaid) | (Subject::Unsaid, subject) => subject,
        (subject, other) => Some(subject).filter(|_| subject == other)?,
    };
    (is_the_bound || end.has_the_tests_of(again)).then(|| Size { subject, ..end.clone() })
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

fn is_meant(which: &Which, effect: &Effect) -> bool {
    if !which.effects.is_empty() {
        return which.effects.iter().any(|named| is_alike(named, effect));
    }
    let kind = match unrounded(effect) {
        Effect::By(kind, _) | Effect::Between(kind, ..) | Effect::Share(kind, ..) => kind,
        Effect::Divide(_) => Kind::DivideDown,
        Effect::AtOnce(_) => Kind::Set,
    };
    // «Увеличение» and «уменьшение» alone could mean either kind of move.
    matches!(
        (which.verb, kind),
        (None, _)
            | (Some(Verb::Add), Kind::Add)
            | (Some(Verb::Take), Kind::Take)
            | (Some(Verb::Multiply), Kind::Multiply)
            | (Some(Verb::Divide), Kind::DivideDown)
    )
}

fn unclear_heap() -> Text {
    text!("it is not clear which heap a rule is about", "неясно, о какой куче говорится в правиле")
}

fn on_position(size: &Size, heaps: usize) -> Result<Condition, Text> {
    let tests: Vec<_> = size.tests.iter().map(|test| test.inclusive()).collect();
    let var = match (size.subject, tests.as_slice()) {
        (Subject::Distance, _) => {
            let ([Test::Compare(relation, bound)], 2) = (size.tests.as_slice(), heaps) else {
                return Err(unclear_heap());
            };
            let [x, y] = [0, 1].map(|axis| Op::Power.of(Number::Var(Var::Nth(axis)), Number::Const(2)));
            return Ok(Condition::Compare(Op::Add.of(x, y), *relation, Number::Const(bound * bound)));
        }
        (Subject::Gap, _) if heaps == 2 => {
            return Ok(Condition::Compare(
                Number::Var(Var::Nth(0)),
                Relation::Equal,
                Number::Var(Var::Nth(1)),
            ));
        }
        (Subject::Gap, _) => return Err(unclear_heap()),
        (Subject::Product, _) => Var::Product,
        _ if heaps == 1 => Var::Sum,
        (Subject::Total, _) => Var::Sum,
        (Subject::Nth(index), _) if index < heaps => Var::Nth(index),
        (Subject::Larger, _)
        | (Subject::AnyHeap, [Test::Compare(Relation::AtLeast, _)])
        | (Subject::EachHeap, [Test::Compare(Relation::AtMost, _)]) => Var::Max,
        (Subject::Smaller, _)
        | (Subject::AnyHeap, [Test::Compare(Relation::AtMost, _)])
        | (Subject::EachHeap, [Test::Compare(Relation::AtLeast, _)]) => Var::Min,
        (Subject::AnyHeap | Subject::EachHeap, _) => {
            let each = (0..heaps).map(|index| size.condition(&Number::Var(Var::Nth(index)))).collect();
            return Ok(if size.subject == Subject::AnyHeap {
                Condition::Any(each)
            } else {
                Condition::All(each)
            });
        }
        _ => return Err(unclear_heap()),
    };
    Ok(size.condition(&Number::Var(var)))
}

fn on_move(size: &Size, heaps: usize) -> Result<Condition, Text> {
    let own = Number::Var(if size.is_future { Var::New } else { Var::Heap });
    match size.subject {
        _ if heaps == 1 => Ok(size.condition(&own)),
        Subject::Unsaid => Ok(size.condition(&own)),
        Subject::Total if size.is_future => Ok(size.condition(&Op::Add.of(own, Number::Var(Var::Other)))),
        _ if size.is_future => Err(unclear_heap()),
        _ => on_position(size, heaps),
    }
}

fn entry(found: &Move, needs_unequal_heaps: bool, heaps: usize) -> Result<Entry, Text> {
    let heap = || Number::Var(Var::Heap);
    let comes_out_whole = |by: i64| {
        let tests = found
            .conditions
            .iter()
            .filter(|size| !size.is_future && !size.is_either)
            .flat_map(|size| &size.tests);
        let is_whole =
            tests.into_iter().any(|test| matches!(test, Test::Multiple(of, true) if by > 0 && of % by == 0));
        is_whole.then_some(Number::Const(by)).ok_or_else(|| {
            text!(
                "the text does not say how to round a division",
                "в тексте не сказано, как округлять при делении"
            )
        })
    };
    let (kind, amount, most) = match found.effect.clone() {
        Effect::By(_, Number::Var(Var::Other)) if heaps != 2 => return Err(unclear_heap()),
        Effect::AtOnce(changes)
            if changes.len() == heaps && found.conditions.is_empty() && !needs_unequal_heaps =>
        {
            return Ok(Entry { action: Action::All(changes), condition: None });
        }
        Effect::AtOnce(_) => return Err(unclear_heap()),
        Effect::By(kind, amount) => (kind, amount, None),
        Effect::Between(kind, least, most) => (kind, Number::Const(least), Some(most)),
        Effect::Divide(by) => (Kind::DivideDown, comes_out_whole(by)?, None),
        // As what is left, since a bound on S can be proved only from a move that names the heap once.
        Effect::Share(kind, parts, whole) => {
            match (if kind == Kind::Add { whole + parts } else { whole - parts }, comes_out_whole(whole)?) {
                (1, whole) => (Kind::DivideDown, whole, None),
                (left, whole) => {
                    (Kind::Set, Op::Divide.of(Op::Multiply.of(heap(), Number::Const(left)), whole), None)
                }
            }
        }
    };
    let action = match found.place.unwrap_or(Place::One(Target::Any)) {
        Place::One(Target::Nth(index)) if index >= heaps => return Err(unclear_heap()),
        Place::One(target) => Action::One(target, Change { kind, amount }, most),
        Place::Each if most.is_none() && found.conditions.is_empty() && !needs_unequal_heaps => {
            Action::All(vec![Change { kind, amount }; heaps])
        }
        Place::Each => return Err(unclear_heap()),
    };
    let mut conditions =
        found.conditions.iter().map(|size| on_move(size, heaps)).collect::<Result<Vec<_>, _>>()?;
    if needs_unequal_heaps {
        conditions.push(
            Some(Condition::Compare(heap(), Relation::Unequal, Number::Var(Var::Other)))
                .filter(|_| heaps == 2)
                .ok_or_else(unclear_heap)?,
        );
    }
    Ok(Entry {
        action,
        condition: if conditions.len() > 1 { Some(Condition::All(conditions)) } else { conditions.pop() },
    })
}
