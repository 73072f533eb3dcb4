//! Makes tasks of a telling's questions: for each, one task for every way to read it.

use super::super::grammar::Reference;
use super::super::grammar::amounts::Effect;
use super::super::grammar::request::{Want, Wanted};
use super::super::reading::{Doubt, Meaning, Question, Sought};
use super::super::{MAX_READINGS, too_many_readings};
use super::asking::{Asking, unfinished};
use super::draft::Draft;
use super::starts::{Starts, Unknowns};
use super::{Telling, classes};
use crate::ground::Text;
use crate::stones::params::{DEFAULT_BUDGET, Params};
use crate::stones::question::{Ask, Class, Pick};
use crate::stones::rules::{Condition, Kind, MAX_HEAPS, Number, Rules};
use crate::stones::task::{K, Range, S, Task};

/// The rules that a question is asked under, once for each way to read them.
type Drafts = Result<Vec<Draft>, Doubt>;

/// What one answer is to be. A question may ask for several.
#[derive(Clone, Copy)]
enum Part<'a> {
    Values(&'a Want),
    /// Who wins from the start at this place in the question's list.
    Winner(usize),
}

fn unclear_start() -> Text {
    text!(
        "the start or the range of S is not clear",
        "неясны начальная позиция или диапазон S"
    )
}

fn inexpressible() -> Text {
    text!(
        "no classes of starts (W1, L1, W2, L2, …, blunder) are surely what it asks for",
        "этот вопрос не сводится к тому, кто и за сколько ходов выигрывает"
    )
}

impl Telling {
    fn heaps(&self) -> usize {
        let of_questions = || {
            self.asked
                .iter()
                .find_map(|asking| asking.starts.heap_count())
        };
        self.draft
            .heaps
            .or(self.starts.heap_count())
            .or_else(of_questions)
            .unwrap_or(1)
    }

    /// The place in the cast of the player who moves first, if the text says so.
    pub fn starter(&self) -> Option<usize> {
        self.draft.starter
    }

    pub fn names_the_winner(&self) -> bool {
        !self.draft.winners.is_empty() || self.draft.ends.is_empty()
    }

    /// The common rules, once for each way to read them.
    pub fn rules(&self) -> Result<Vec<Rules>, Text> {
        self.rules_of(&self.draft)
    }

    /// Of several readings, those that the text's examples bear out.
    fn rules_of(&self, draft: &Draft) -> Result<Vec<Rules>, Text> {
        let mut readings = draft.readings(self.heaps())?;
        let is_borne_out = |rules: &Rules| {
            self.examples
                .iter()
                .all(|example| example.mismatch(rules).is_none())
        };
        if readings.len() > 1 && readings.iter().any(is_borne_out) {
            readings.retain(is_borne_out);
        }
        Ok(readings)
    }

    /// The game from its common start, with nothing asked.
    pub fn game(&self) -> Result<Task, Text> {
        let [rules] = <[Rules; 1]>::try_from(self.rules()?).map_err(|_| {
            text!(
                "the rules can be read in several ways; say how a division is rounded, and which \
                 heap ends the game",
                "правила можно понять по-разному; уточните, как округлять при делении и какая \
                 куча заканчивает игру"
            )
        })?;
        Ok(task(&self.draft, rules, &self.starts)?.0)
    }

    /// The questions, each with a request. What stands loose among them is joined to one, or spoils
    /// it.
    fn whole_questions(&self) -> Result<Vec<Asking>, Doubt> {
        let mut whole: Vec<Asking> = Vec::new();
        for (at, asking) in self.asked.iter().enumerate() {
            let blamed = |reason| Doubt {
                source: asking.source.clone(),
                reason,
            };
            let changes_rules =
                self.draft.changed(&asking.changes, false).as_ref() != Ok(&self.draft);
            let changes_start = asking.starts.over(&self.starts) != self.starts;
            let is_a_stump = asking.has_claims() || asking.doubt.is_some();
            let is_loose = asking.has_loose_rule && changes_rules
                || !asking.has_request && !asking.is_set_apart() && changes_start;
            match whole.as_mut_slice() {
                // A footnote to the only question.
                [only]
                    if is_loose
                        && !asking.has_request
                        && !is_a_stump
                        && at + 1 == self.asked.len() =>
                {
                    only.changes.extend(asking.changes.iter().cloned());
                    only.starts = only.starts.over(&asking.starts);
                }
                _ if is_loose && !is_a_stump => {
                    return Err(blamed(text!(
                        "it changes the game among the questions",
                        "оно меняет игру посреди вопросов"
                    )));
                }
                _ if asking.has_request => whole.push(asking.clone()),
                _ if !is_a_stump && !changes_rules && !changes_start => {}
                _ if asking.may_hide_a_rule && !asking.is_set_apart() => {
                    return Err(asking.doubt.clone().unwrap_or(blamed(unfinished())));
                }
                [.., last] if !asking.is_set_apart() => {
                    last.doubt
                        .get_or_insert(asking.doubt.clone().unwrap_or(blamed(unfinished())));
                }
                _ => whole.push(Asking {
                    doubt: asking.doubt.clone().or(Some(blamed(unfinished()))),
                    ..asking.clone()
                }),
            }
        }
        // A game with one known start and no question is there to be solved.
        if whole.is_empty()
            && self.starts.has_heaps()
            && self.starts.listed(self.heaps().min(MAX_HEAPS)).is_some()
            && self.draft.goal_letter().is_none()
        {
            whole.push(Asking {
                has_request: true,
                ..Asking::default()
            });
        }
        Ok(whole)
    }

    pub fn questions(&self) -> Result<Vec<Question>, Doubt> {
        self.rules()?;
        let asked = self.whole_questions()?;
        let mut questions = Vec::new();
        let mut drafts = Vec::<Drafts>::new();
        let mut carried = Ok(self.starts.clone());
        for (at, asking) in asked.iter().enumerate() {
            let blamed = |reason| Doubt {
                source: asking.source.clone(),
                reason,
            };
            let own_drafts = self.drafts(asking, &asked[..at], &drafts);
            // With no common start, a question that gives none goes on from the one before.
            let is_of_any_start = asking
                .wants
                .iter()
                .any(|want| matches!(want.wanted, Wanted::Total | Wanted::Starts));
            let starts = if asking.starts.has_heaps() || is_of_any_start {
                Ok(asking.starts.over(&self.starts))
            } else {
                carried.clone().map(|common| asking.starts.over(&common))
            };
            if !self.starts.has_heaps()
                && (asking.starts.has_heaps() || asking.doubt.is_some() && self.heaps() > 1)
            {
                carried = asking.doubt.clone().map_or(starts.clone(), Err);
            }
            let listed = starts
                .as_ref()
                .ok()
                .and_then(|starts| starts.listed(self.heaps().min(MAX_HEAPS)));
            let parts: Vec<_> = match asking.wants.as_slice() {
                [] => (0..listed.map_or(1, |positions| positions.len()))
                    .map(Part::Winner)
                    .collect(),
                wants => wants.iter().map(Part::Values).collect(),
            };
            for part in parts {
                let meanings = || match &asking.doubt {
                    Some(doubt) => Err(doubt.clone()),
                    None => self
                        .meanings(asking, part, &own_drafts.clone()?, &starts.clone()?)
                        .map_err(blamed),
                };
                let label = asking.label.clone();
                let source = asking.source.clone();
                questions.push(Question {
                    label,
                    source,
                    meanings: meanings(),
                    wants_strategy: asking.wants_strategy,
                });
            }
            drafts.push(
                asking
                    .doubt
                    .clone()
                    .filter(|_| asking.may_hide_a_rule)
                    .map_or(own_drafts, Err),
            );
        }
        Ok(questions)
    }

    /// A question that does not say whose game it is about may take over what the one before has
    /// changed.
    fn drafts(&self, asking: &Asking, earlier: &[Asking], their_drafts: &[Drafts]) -> Drafts {
        let common = vec![self.draft.clone()];
        let of = |at: Option<usize>| {
            at.and_then(|at| their_drafts.get(at))
                .cloned()
                .unwrap_or(Ok(common.clone()))
        };
        let labelled = |number| {
            earlier.iter().rposition(|it| {
                it.label
                    .as_ref()
                    .is_some_and(|label| label.number == number)
            })
        };
        let previous = earlier.len().checked_sub(1);
        let inherited = match asking.game {
            Some(Reference::Task(number)) => of(labelled(number).or(Some(0)))?,
            Some(Reference::Previous) => of(previous)?,
            Some(Reference::Above) | None => [common.clone(), of(previous)?].concat(),
        };
        let mut drafts = Vec::new();
        for draft in inherited {
            let changed = draft.changed(&asking.changes, asking.is_anew);
            let changed = changed.map_err(|reason| Doubt {
                source: asking.source.clone(),
                reason,
            })?;
            if !drafts.contains(&changed) && drafts.len() <= MAX_READINGS {
                drafts.push(changed);
            }
        }
        Ok(drafts)
    }

    fn meanings(
        &self,
        asking: &Asking,
        part: Part,
        drafts: &[Draft],
        starts: &Starts,
    ) -> Result<Vec<Meaning>, Text> {
        let mut meanings = Vec::new();
        for draft in drafts {
            // The common range was written for the common goal.
            let is_outgrown =
                draft.ends != self.draft.ends && !asking.starts.has_bounds() && starts.has_bounds();
            for starts in [
                Some(starts.clone()),
                is_outgrown.then(|| starts.without_bounds()),
            ]
            .iter()
            .flatten()
            {
                for rules in self.rules_of(draft)? {
                    let found = match part {
                        Part::Values(want) => values(asking, want, draft, rules, starts)?,
                        Part::Winner(place) => vec![winner(asking, place, draft, rules, starts)?],
                    };
                    meanings.extend(
                        found
                            .into_iter()
                            .filter(|meaning| !meanings.contains(meaning))
                            .collect::<Vec<_>>(),
                    );
                }
            }
        }
        (meanings.len() <= MAX_READINGS)
            .then_some(meanings)
            .ok_or_else(too_many_readings)
    }

    /// As much of the game as is understood: in words, and as flags.
    pub fn so_far(&self) -> (Text, Params) {
        let heaps = self.heaps().clamp(1, MAX_HEAPS);
        let entries = self.draft.entries(heaps).unwrap_or_default();
        let end = self.draft.end(heaps).ok();
        let unknowns = self
            .starts
            .unknowns(heaps, None, Some(1))
            .filter(|_| self.starts.has_heaps());
        let (starts, range) = unknowns.map_or(
            (
                Vec::new(),
                Range {
                    first: 1,
                    last: None,
                },
            ),
            |it| (it.sizes, it.range),
        );
        let bare = Rules {
            heaps,
            entries,
            end: end.clone().unwrap_or(Condition::Const(false)),
            loses_if: None,
            no_repeat: self.draft.no_repeat,
            pass: self.draft.pass,
            negative: self.draft.is_on_a_plane,
        };
        let whole = self
            .rules()
            .ok()
            .filter(|readings| readings.len() == 1)
            .and_then(|mut readings| readings.pop());
        let is_whole = whole.is_some() && self.names_the_winner();
        let task = Task {
            starts,
            range,
            rules: whole.unwrap_or(bare),
            asks: Vec::new(),
            budget: DEFAULT_BUDGET,
        };
        let parts = [
            (!task.starts.is_empty()).then(|| task.start_in_words()),
            (!task.rules.entries.is_empty()).then(|| task.rules.moves_in_words()),
            end.is_some().then(|| task.rules.end_in_words()),
            is_whole.then(|| task.rules.winner_in_words()),
        ];
        let flags = Params::of(&task);
        (
            Text::join(parts.into_iter().flatten(), "\n"),
            Params {
                end: flags.end.clone().filter(|_| end.is_some()),
                ..flags
            },
        )
    }
}

/// The task with nothing asked, and the text's letters for its unknowns.
fn task(draft: &Draft, rules: Rules, starts: &Starts) -> Result<(Task, Vec<usize>), Text> {
    let (rules, goal) = with_a_known_goal(draft, rules, starts);
    // A zero that is multiplied stays a zero, so nobody means such a start.
    let multiplies = draft
        .moves
        .iter()
        .any(|found| matches!(found.effect, Effect::By(Kind::Multiply, _)));
    let least = (!rules.negative).then_some(if draft.may_be_zero && !multiplies {
        0
    } else {
        1
    });
    let unknowns = starts
        .unknowns(rules.heaps, goal, least)
        .filter(|_| starts.suits(&rules));
    let Unknowns {
        sizes,
        range,
        letters,
    } = unknowns.ok_or_else(unclear_start)?;
    Ok((
        Task {
            starts: sizes,
            range,
            rules,
            asks: Vec::new(),
            budget: DEFAULT_BUDGET,
        },
        letters,
    ))
}

/// The rules with the goal's value put in, if the text gives one; otherwise, with the goal's
/// letter.
fn with_a_known_goal(draft: &Draft, rules: Rules, starts: &Starts) -> (Rules, Option<usize>) {
    match draft
        .goal_letter()
        .and_then(|letter| starts.value_of(letter))
    {
        Some(goal) => (rules.with_goal(goal), None),
        None => (rules, draft.goal_letter()),
    }
}

fn winner(
    asking: &Asking,
    place: usize,
    draft: &Draft,
    rules: Rules,
    starts: &Starts,
) -> Result<Meaning, Text> {
    let (rules, None) = with_a_known_goal(draft, rules, starts) else {
        return Err(unclear_start());
    };
    if asking.has_claims() {
        return Err(inexpressible());
    }
    let start = starts
        .listed(rules.heaps)
        .ok_or_else(unclear_start)?
        .swap_remove(place);
    let range = Range {
        first: 1,
        last: None,
    };
    let task = Task {
        starts: start,
        range,
        rules,
        asks: Vec::new(),
        budget: DEFAULT_BUDGET,
    };
    Ok(Meaning {
        starter: draft.starter.unwrap_or(0),
        task,
        sought: Sought::Winner,
    })
}

fn values(
    asking: &Asking,
    want: &Want,
    draft: &Draft,
    rules: Rules,
    starts: &Starts,
) -> Result<Vec<Meaning>, Text> {
    let (mut task, letters) = task(draft, rules, starts)?;
    if !is_answered_by(want, &task, &letters) {
        return Err(text!(
            "it asks for something other than the start's unknown",
            "в нём спрашивается не о неизвестном из начальной позиции"
        ));
    }
    if asking.claims.list.is_empty()
        || asking
            .claims
            .promised
            .is_some_and(|count| count != asking.claims.list.len())
    {
        return Err(unfinished());
    }
    let [least, most] = want.within;
    task.range.first = task.range.first.max(least.unwrap_or(i64::MIN));
    task.range.last = task.range.last.into_iter().chain(most).min();
    if task.range.last.is_some_and(|last| last < task.range.first) {
        return Err(unclear_start());
    }
    let starter = draft.starter.unwrap_or(0);
    let wants_one_value =
        matches!(want.pick, Pick::Least(1) | Pick::Greatest(1)) || want.promised == Some(1);
    // A blunder is answered by a move that ends the game and wins it, and is no overshoot itself.
    let has_other_blunders = task.rules.end == Condition::Const(false)
        || task.rules.loses_if == Some(Condition::Const(true))
        || draft.overshoot_is_a_move && want.pick != Pick::Least(1);
    let readings = classes::readings(&asking.claims, starter, wants_one_value).filter(|readings| {
        !has_other_blunders
            || readings
                .iter()
                .all(|it| !it.named().contains(&Class::Blunder))
    });
    let meaning = |classes| Meaning {
        starter,
        task: Task {
            asks: vec![Ask {
                classes,
                pick: want.pick,
            }],
            ..task.clone()
        },
        sought: Sought::Values {
            promised: want.promised,
            is_descending: want.is_descending,
        },
    };
    Ok(readings
        .ok_or_else(inexpressible)?
        .into_iter()
        .map(meaning)
        .collect())
}

/// A class's members are values of the one unknown, or of K+S.
fn is_answered_by(want: &Want, task: &Task, letters: &[usize]) -> bool {
    let is_an_unknown = |size: &Number| [S, K].contains(size);
    let is_plain = want.within == [None; 2];
    match want.wanted {
        Wanted::Unknown(letter) => letters == [letter],
        Wanted::Value => letters.len() == 1,
        Wanted::Heap(Some(index)) => {
            letters.len() == 1 && task.starts.get(index).is_some_and(is_an_unknown)
        }
        Wanted::Heap(None) => task.starts.len() == 1 && is_an_unknown(&task.starts[0]),
        Wanted::Total => {
            is_plain
                && want.pick != Pick::Count
                && [&[S][..], &[K, S], &[S, K]].contains(&task.starts.as_slice())
        }
        Wanted::Starts => {
            is_plain && (want.pick == Pick::Count || want.pick == Pick::All && letters.len() == 2)
        }
    }
}
