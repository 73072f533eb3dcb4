//! Makes rules of a draft: one set, or several if the text leaves something open.

use super::super::grammar::amounts::Effect;
use super::super::grammar::ending::Case;
use super::super::grammar::size::{Size, Subject, Test};
use super::conditions::{may_both_hold, on_position, unclear_heap};
use super::draft::Draft;
use super::entries::entry;
use crate::ground::Text;
use crate::stones::rules::{
    Action, Change, Condition, Entry, Kind, MAX_ENTRIES, MAX_HEAPS, Number, Relation, Rules,
    Target, Var,
};

const ROUNDINGS: [Kind; 3] = [Kind::DivideDown, Kind::DivideUp, Kind::DivideExactly];

impl Draft {
    /// The rules, once for each way to round a division and to take «в куче» where there are
    /// several.
    pub fn readings(&self, heaps: usize) -> Result<Vec<Rules>, Text> {
        if !(1..=MAX_HEAPS).contains(&heaps) {
            return Err(text!(
                "the text does not name one to {MAX_HEAPS} heaps",
                "в тексте не названо число куч от одной до {MAX_HEAPS}"
            ));
        }
        let subjects: &[Subject] = match self.with_a_plain_end().ends.as_slice() {
            [
                Size {
                    subject: Subject::Unsaid,
                    ..
                },
            ] if heaps > 1 => &[Subject::Total, Subject::AnyHeap],
            [
                Size {
                    subject: Subject::Both,
                    ..
                },
            ] => &[Subject::Total, Subject::EachHeap],
            _ => &[Subject::Unsaid],
        };
        let mut readings = Vec::new();
        for rounding in ROUNDINGS {
            for &subject in subjects {
                let mut draft = self.with_a_plain_end().rounded(rounding);
                if let Some(end) = draft
                    .ends
                    .first_mut()
                    .filter(|_| subject != Subject::Unsaid)
                {
                    end.subject = subject;
                }
                let rules = draft.rules(heaps)?;
                if !readings.contains(&rules) {
                    readings.push(rules);
                }
            }
        }
        Ok(readings)
    }

    /// The letter that stands for the number that ends the game.
    pub fn goal_letter(&self) -> Option<usize> {
        let mut tests = self.ends.iter().flat_map(|end| &end.tests);
        tests.find_map(|test| {
            if let Test::Goal(_, letter) = test {
                Some(*letter)
            } else {
                None
            }
        })
    }

    /// «Если в куче стало 50 или больше, игрок выиграл» tells the end too, if nothing else does.
    fn with_a_plain_end(&self) -> Draft {
        let mut draft = self.clone();
        if let ([], [rule]) = (self.ends.as_slice(), draft.winners.as_mut_slice())
            && let Case::If(size) = std::mem::replace(&mut rule.case, Case::Always)
        {
            draft.ends.push(size);
        }
        draft
    }

    fn rounded(mut self, rounding: Kind) -> Draft {
        for found in &mut self.moves {
            let is_a_division = matches!(
                found.effect,
                Effect::Divide(_) | Effect::Share(Kind::Take, 1, 2)
            );
            if let Some(by) = found.unrounded_divisor().filter(|_| is_a_division) {
                found.effect = Effect::By(rounding, Number::Const(by));
            }
        }
        self
    }

    pub fn entries(&self, heaps: usize) -> Result<Vec<Entry>, Text> {
        if !(1..=MAX_ENTRIES).contains(&self.moves.len()) {
            return Err(text!(
                "the text has no list of moves; if it refers to task 19, put that before it",
                "в тексте нет списка ходов; если он ссылается на задание 19, вставьте сначала его"
            ));
        }
        let mut entries = Vec::new();
        for (at, found) in self.moves.iter().enumerate() {
            let mut found = found.clone();
            found.conditions.extend(self.ceilings.iter().cloned());
            let mut conditions = Vec::new();
            if self.unequal.contains(&at) {
                let unequal = Condition::Compare(
                    Number::Var(Var::Heap),
                    Relation::Unequal,
                    Number::Var(Var::Other),
                );
                conditions.push(
                    Some(unequal)
                        .filter(|_| heaps == 2)
                        .ok_or_else(unclear_heap)?,
                );
            }
            entries.push(entry(&found, self.moves[..at].last(), conditions, heaps)?);
        }
        Ok(entries)
    }

    pub fn end(&self, heaps: usize) -> Result<Condition, Text> {
        let mut ends = self
            .ends
            .iter()
            .map(|end| on_position(end, heaps))
            .collect::<Result<Vec<_>, _>>()?;
        match ends.len() {
            0 if self.stuck_loses => Ok(Condition::Const(false)),
            0 => Err(text!(
                "the text does not say when the game ends",
                "в тексте не сказано, когда кончается игра"
            )),
            1 => Ok(ends.remove(0)),
            _ => Ok(Condition::Any(ends)),
        }
    }

    /// A game of taking at most a part of the heap can end with none left only if the last stone
    /// may be taken.
    fn last_stone(&self) -> Option<Entry> {
        let ([only], [end]) = (self.moves.as_slice(), self.ends.as_slice()) else {
            return None;
        };
        let takes_a_part = matches!(only.effect, Effect::Between(Kind::Take, 1, Number::Op(..)));
        let ends_empty = matches!(end.tests[..], [Test::Compare(_, 0) | Test::Bare(0)]);
        if !takes_a_part || !ends_empty || !only.conditions.is_empty() || self.stuck_loses {
            return None;
        }
        Some(Entry {
            action: Action::One(
                Target::Any,
                Change {
                    kind: Kind::Take,
                    amount: Number::Const(1),
                },
                None,
            ),
            condition: None,
        })
    }

    fn rules(&self, heaps: usize) -> Result<Rules, Text> {
        let rules = Rules {
            heaps,
            entries: self
                .entries(heaps)?
                .into_iter()
                .chain(self.last_stone())
                .collect(),
            end: self.end(heaps)?,
            loses_if: self.loses_if(heaps)?,
            no_repeat: self.no_repeat,
            pass: self.pass,
            negative: self.is_on_a_plane,
        };
        let has_a_range = rules
            .entries
            .iter()
            .any(|entry| matches!(entry.action, Action::One(_, _, Some(_))));
        if self.no_repeat.is_some() && has_a_range {
            return Err(text!(
                "it is not clear whether the ban on repeats is on one amount or on all",
                "неясно, запрещено ли повторять то же количество или любой такой ход"
            ));
        }
        if self.overshoot_is_a_move && !has_a_safe_move(&rules) {
            return Err(text!(
                "olymp cannot count a forced loss as the opponent's move",
                "olymp не умеет засчитывать вынужденный проигрыш как ход противника"
            ));
        }
        Ok(rules)
    }

    fn loses_if(&self, heaps: usize) -> Result<Option<Condition>, Text> {
        let unclear = || {
            text!(
                "the text does not say clearly who wins",
                "в тексте не сказано ясно, кто выигрывает"
            )
        };
        let winners: Vec<_> = self
            .winners
            .iter()
            .map(|it| (&it.case, it.last_mover_wins))
            .collect();
        let (size, wins) = match winners[..] {
            [] | [(Case::Always, true)] => return Ok(None),
            [(Case::Always, false)] if !self.ends.is_empty() => {
                return Ok(Some(Condition::Const(true)));
            }
            [(Case::If(size), false)] => (size, false),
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
            _ => return Err(unclear()),
        };
        let [end] = self.ends.as_slice() else {
            return Err(unclear());
        };
        let is_of_the_end = matches!(size.subject, Subject::Unsaid | Subject::Both);
        let size = Size {
            subject: if is_of_the_end {
                end.subject
            } else {
                size.subject
            },
            ..size.clone()
        };
        // A case that no end of the game falls under would be one more way to end it.
        if !may_both_hold(&size, end) || !may_both_hold(&size.negated(), end) {
            return Err(unclear());
        }
        on_position(&if wins { size.negated() } else { size }, heaps).map(Some)
    }
}

/// Whether a player can always move without losing at once, so that nobody is forced to overshoot.
fn has_a_safe_move(rules: &Rules) -> bool {
    let least_total = |condition: &Condition| match *condition {
        Condition::Compare(Number::Var(Var::Sum), Relation::AtLeast, Number::Const(bound)) => {
            Some(bound)
        }
        Condition::Compare(Number::Var(Var::Sum), Relation::Greater, Number::Const(bound)) => {
            Some(bound + 1)
        }
        _ => None,
    };
    let Some((goal, too_many)) =
        least_total(&rules.end).zip(rules.loses_if.as_ref().and_then(least_total))
    else {
        return false;
    };
    let is_safe = |entry: &&Entry| match (&entry.action, &entry.condition) {
        (Action::One(Target::Any, change, _), None) => {
            change.kind == Kind::Add
                && matches!(change.amount, Number::Const(step) if goal - 1 + step < too_many)
        }
        _ => false,
    };
    rules.entries.iter().filter(is_safe).count() > usize::from(rules.no_repeat.is_some())
}
