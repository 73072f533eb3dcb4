//! Stage 5: puts the facts together as rules and questions.

mod classes;
mod rules;
mod starts;

use super::grammar::Fact;
use super::grammar::claims::Claims;
use super::grammar::request::{Refinement, Request, Wanted};
use crate::i18n::Text;
use crate::stones::params::{DEFAULT_BUDGET, Params};
use crate::stones::question::{Ask, Class, Classes, Pick};
use crate::stones::rules::{Condition, MAX_HEAPS, Number, Rules};
use crate::stones::task::{K, S, Task};
use rules::{Draft, contradiction};
use starts::{Starts, agree};

/// One question, as a task with one ask.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub label: Option<i64>,
    pub task: Task,
    /// How many values the text promises.
    pub promised: Option<usize>,
    pub is_descending: bool,
}

/// What is wrong, and with which sentence if it is one's fault.
pub struct Doubt {
    pub sentence: Option<usize>,
    pub reason: Text,
}

impl From<Text> for Doubt {
    fn from(reason: Text) -> Doubt {
        Doubt { sentence: None, reason }
    }
}

/// What has been said towards one question.
#[derive(Default)]
struct Asking {
    label: Option<i64>,
    starts: Starts,
    claims: Claims,
    request: Option<Request>,
    /// The sentence with the request; until then, the last with a claim.
    sentence: usize,
    /// Whether «известно, что» makes the claims before the request a part of it.
    has_premises: bool,
}

/// One telling of the rules, with the questions that follow it.
#[derive(Default)]
pub struct Telling {
    draft: Draft,
    heaps: Option<usize>,
    starter: Option<usize>,
    may_be_zero: bool,
    overshoot_is_a_move: bool,
    starts: Starts,
    asked: Vec<Asking>,
    /// A label that stands above the rules is the first question's.
    heading: Option<i64>,
}

impl Telling {
    /// Whether this fact belongs to a new telling, as when a site repeats the rules for each question.
    pub fn ends_before(&self, fact: &Fact) -> bool {
        self.draft.has_moves() && matches!(fact, Fact::Opening | Fact::Moves(_))
    }

    /// The telling after this one, which takes over a label that has no question yet.
    pub fn next(&mut self) -> Telling {
        let heading = self.asked.pop_if(|last| last.request.is_none() && last.claims == Claims::default());
        Telling { heading: heading.and_then(|it| it.label), ..Telling::default() }
    }

    /// The question that is being put, or a new one if the last is finished.
    fn asking(&mut self, sentence: usize) -> &mut Asking {
        if self.asked.last().is_none_or(|last| last.request.is_some() && last.sentence != sentence) {
            self.asked.push(Asking { label: self.heading.take(), ..Asking::default() });
        }
        self.asked.last_mut().expect("a question was just opened")
    }

    fn starts(&mut self, sentence: usize) -> &mut Starts {
        if self.asked.is_empty() { &mut self.starts } else { &mut self.asking(sentence).starts }
    }

    pub fn add(&mut self, fact: Fact, sentence: usize) -> Result<(), Text> {
        match fact {
            Fact::Opening | Fact::Solution | Fact::Part(_) => {}
            Fact::Label(number) if !self.draft.has_moves() => self.heading = self.heading.or(Some(number)),
            Fact::Label(number) => {
                let asking = self.asking(sentence);
                if asking.claims != Claims::default() || asking.request.is_some() {
                    return Err(unfinished());
                }
                asking.label = Some(number);
            }
            Fact::SameGame => drop(self.asking(sentence)),
            Fact::Known => self.asking(sentence).has_premises = true,
            Fact::Heaps(heaps) => agree(&mut self.heaps, Some(heaps))?,
            Fact::Starter(player) => agree(&mut self.starter, Some(player))?,
            Fact::MayBeZero => self.may_be_zero = true,
            Fact::OvershootIsAMove => self.overshoot_is_a_move = true,
            Fact::Start(sizes) => {
                agree(&mut self.heaps, Some(sizes.len()))?;
                agree(&mut self.starts(sentence).heaps, Some(sizes))?;
            }
            Fact::Bound(bound) => self.starts(sentence).bound(bound)?,
            Fact::Claims(claims) => {
                let asking = self.asking(sentence);
                if asking.request.is_some() && asking.claims != Claims::default() && !asking.has_premises {
                    return Err(unfinished());
                }
                asking.claims.list.extend(claims.list);
                asking.claims.error = asking.claims.error.or(claims.error);
                asking.sentence = sentence;
            }
            Fact::Request(request) => {
                let asking = self.asking(sentence);
                agree(&mut asking.request, Some(request))?;
                asking.sentence = sentence;
            }
            Fact::Refinement(refinement) => {
                let request = self.asked.last_mut().and_then(|last| last.request.as_mut());
                refine(request.ok_or_else(unfinished)?, refinement).ok_or_else(contradiction)?;
            }
            // A rule among the questions might hold for some of them only.
            _ if self.asked.iter().any(|asking| asking.request.is_some() || asking.label.is_some()) => {
                return Err(text!(
                    "it changes the rules among the questions",
                    "оно меняет правила посреди вопросов"
                ));
            }
            rule => self.draft.add(rule)?,
        }
        Ok(())
    }

    /// The player who moves first. Petya does in every task that has him and leaves it unsaid.
    pub fn starter(&self, default: Option<usize>) -> Result<usize, Text> {
        self.starter.or(default).ok_or_else(|| {
            text!("the text does not say who moves first", "в тексте не сказано, кто ходит первым")
        })
    }

    pub fn rules(&self) -> Result<Rules, Text> {
        let heaps = self.heaps.unwrap_or(1);
        let rules = self.draft.rules(heaps.clamp(1, MAX_HEAPS))?;
        let is_known = self.heaps == Some(rules.heaps);
        is_known.then_some(rules).ok_or_else(|| {
            text!(
                "the text does not name one to {MAX_HEAPS} heaps",
                "в тексте не названо число куч от одной до {MAX_HEAPS}"
            )
        })
    }

    fn task(&self, starts: &Starts, asks: Vec<Ask>) -> Result<Task, Text> {
        let rules = self.rules()?;
        let unclear =
            || text!("the start or the range of S is not clear", "неясны начальная позиция или диапазон S");
        let sizes = starts.sizes(rules.heaps).filter(|_| starts.suits(&rules)).ok_or_else(unclear)?;
        let least = (!rules.negative).then_some(i64::from(!self.may_be_zero));
        let range = starts.range(&sizes, least).ok_or_else(unclear)?;
        Ok(Task { starts: sizes, range, rules, asks, budget: DEFAULT_BUDGET })
    }

    /// The game from its common start, with nothing asked.
    pub fn game(&self) -> Result<Task, Text> {
        self.task(&self.starts, Vec::new())
    }

    pub fn questions(&self, starter: usize) -> Result<Vec<Question>, Doubt> {
        self.rules()?;
        let (mut questions, mut common) = (Vec::new(), self.starts.clone());
        for asking in &self.asked {
            let blamed = |reason| Doubt { sentence: Some(asking.sentence), reason };
            let Some(request) = &asking.request else {
                let is_a_bare_label =
                    asking.claims == Claims::default() && asking.starts == Starts::default();
                if is_a_bare_label { continue } else { return Err(unfinished().into()) }
            };
            let starts = asking.starts.over(&common);
            // With no common start, a question that gives none goes on from the one before.
            if self.starts.heaps.is_none() && asking.starts.heaps.is_some() {
                common = starts.clone();
            }
            let classes = classes::classes(&asking.claims, starter)
                .filter(|classes| {
                    !self.overshoot_is_a_move
                        || !classes.contains(&Class::Blunder)
                        || request.pick == Pick::Least(1)
                })
                .ok_or_else(|| blamed(inexpressible()))?;
            let task = self
                .task(
                    &starts,
                    vec![Ask {
                        classes: Classes::all(classes.into_iter().map(Classes::One).collect()),
                        pick: request.pick,
                    }],
                )
                .map_err(blamed)?;
            if task.rules.end == Condition::Const(false)
                && task.asks[0].classes.named().contains(&Class::Blunder)
            {
                return Err(blamed(inexpressible()));
            }
            if !is_answered_by(request, &task) {
                return Err(blamed(text!(
                    "it asks for something other than the start's unknown",
                    "в нём спрашивается не о неизвестном из начальной позиции"
                )));
            }
            questions.push(Question {
                label: asking.label,
                task,
                promised: request.promised,
                is_descending: request.is_descending,
            });
        }
        Ok(questions)
    }

    /// The flags for as much as is understood.
    pub fn so_far(&self) -> Params {
        if let Ok(game) = self.game() {
            return Params::of(&game);
        }
        let heaps = self.heaps.unwrap_or(1).clamp(1, MAX_HEAPS);
        let sizes = self.starts.heaps.clone().unwrap_or_default();
        let range = self.starts.range(&sizes, Some(1));
        Params {
            heaps: sizes.iter().map(Number::as_start).collect(),
            range: range.iter().map(ToString::to_string).collect(),
            moves: self.draft.entries(heaps).iter().flatten().map(ToString::to_string).collect(),
            end: self.draft.end(heaps).ok().map(|end| end.to_string()),
            ..Params::default()
        }
    }
}

fn inexpressible() -> Text {
    text!(
        "no one class of starts (W1, L1, W2, L2, …, blunder) is surely what it asks for",
        "ни один класс позиций (W1, L1, W2, L2, …, blunder) не выражает этот вопрос наверняка"
    )
}

fn unfinished() -> Text {
    text!("a question is not complete", "вопрос не закончен")
}

fn refine(request: &mut Request, refinement: Refinement) -> Option<()> {
    match (refinement, request.pick) {
        (Refinement::Descending(is_descending), _) => request.is_descending = is_descending,
        (Refinement::Extremes(is_descending), Pick::Least(2) | Pick::Greatest(2) | Pick::Extremes) => {
            request.is_descending = is_descending
        }
        (Refinement::Extremes(is_descending), Pick::All) => {
            (request.pick, request.is_descending) = (Pick::Extremes, is_descending)
        }
        (Refinement::Pick(pick), said) if said == pick || said == Pick::All => {
            (request.pick, request.promised) = (pick, None)
        }
        _ => return None,
    }
    Some(())
}

/// A class's members are values of the one unknown, or of K+S.
fn is_answered_by(request: &Request, task: &Task) -> bool {
    match request.wanted {
        Wanted::Unknown(unknown) => task.unknown_name() == ["S", "K"][unknown],
        Wanted::Value => task.unknowns() == 1,
        Wanted::Total => {
            request.pick != Pick::Count && [&[S][..], &[K, S], &[S, K]].contains(&task.starts.as_slice())
        }
        Wanted::Starts => request.pick == Pick::Count,
    }
}
