//! Goes through a task's starts, and answers its questions.

use std::borrow::Cow;
use std::ops::Range;

use super::graph::{Graph, Need};
use super::{Depth, Mark, horizon, marks};
use crate::ground::{Refusal, Text, Work, parameter};
use crate::stones::question::{Ask, Class, Classes, Pick, USUAL, USUAL_PLIES};
use crate::stones::rules::{Fault, Op, Position, Rules};
use crate::stones::task::Task;

/// Where the rules prove no bound, this many starts are tried; fewer first, if only the least are
/// wanted.
const FAR: [u64; 3] = [1_000, 30_000, 1_000_000];

/// A bound that is past the budget is looked for up to here.
const FARTHEST_BOUND: i64 = 1 << 60;

/// Each value of an unknown goal is a game of its own, so fewer of them are tried.
const MAX_GOALS: u64 = 100_000;

/// The class of each start in a task's range, and the answers that follow.
pub struct Survey<'a> {
    pub task: &'a Task,
    is_of_pairs: bool,
    is_of_goals: bool,
    /// The last value of the unknowns that was tried.
    pub last: i64,
    /// Whether `last` is known to be past every member of the usual classes, and of those asked
    /// about.
    pub is_complete: bool,
    /// Whether the rules prove a bound that the budget does not reach.
    pub is_cut_by_budget: bool,
    /// The starts at which the game is not over, by their place in the range.
    starts: Vec<u32>,
    marks: Vec<Mark>,
    /// Whether the marks go deep enough for the usual classes.
    pub has_usual_classes: bool,
    pub answers: Vec<Answer>,
}

/// What one question comes to.
pub struct Answer {
    pub values: Vec<i64>,
    /// The starts behind the first and the last of the values; for a total, the class's first and
    /// last.
    pub examples: Vec<Member>,
    /// With two unknowns, each K and S behind the values.
    pub pairs: Vec<[i64; 2]>,
    pub class_size: usize,
    /// False if a start past those tried might change it.
    pub is_proved: bool,
}

/// A start that belongs to a class.
#[derive(Clone, Copy, PartialEq)]
pub struct Member {
    /// S; or K+S.
    pub value: i64,
    /// S and K.
    pub unknowns: [i64; 2],
}

/// What is known of where a class ends.
#[derive(Clone, Copy, PartialEq)]
enum Bound {
    /// It has no member past this value of the unknowns.
    At(i64),
    PastBudget,
    Unknown,
}

impl Bound {
    /// `limit` is the last value of the unknowns that the budget reaches.
    fn of(task: &Task, set: &Classes, limit: i64) -> Bound {
        let proved = |limit| horizon::last_possible_in(task, set, limit);
        match task.range.last.or_else(|| proved(limit)) {
            Some(last) => Bound::At(last),
            None if limit < FARTHEST_BOUND
                && task.range.first > -FARTHEST_BOUND
                && proved(FARTHEST_BOUND).is_some() =>
            {
                Bound::PastBudget
            }
            None => Bound::Unknown,
        }
    }

    fn last(self) -> Option<i64> {
        match self {
            Bound::At(last) => Some(last),
            _ => None,
        }
    }
}

/// The last value of the unknowns in a range of so many starts.
fn last_of_so_many(task: &Task, starts: u64) -> Result<i64, Fault> {
    let values = if task.unknowns() == 2 {
        starts.isqrt()
    } else {
        starts
    };
    Ok(Op::Add.apply(task.range.first, values as i64)? - 1)
}

/// The refusal of a range with more than `most` starts.
fn too_wide(task: &Task, most: u64) -> Refusal {
    let budget = task.budget;
    if most < budget {
        return Refusal::past_limit(text!(
            "the range has more than {MAX_GOALS} values of X; narrow it",
            "в диапазоне больше {MAX_GOALS} значений X; сузьте его"
        ));
    }
    Refusal::budget_spent(text!(
        "the range has more than {budget} starts; narrow it, or raise {budget_name}",
        "в диапазоне больше {budget} начальных позиций; сузьте его или увеличьте {budget_name}",
        budget_name = parameter("budget")
    ))
}

impl<'a> Survey<'a> {
    /// Without `wants_usual_classes`, only what the questions need is worked out.
    pub fn of(
        task: &'a Task,
        wants_usual_classes: bool,
        work: &Work,
    ) -> Result<Survey<'a>, Refusal> {
        let most = if task.rules.has_unknown_goal() {
            task.budget.min(MAX_GOALS)
        } else {
            task.budget
        };
        let limit = last_of_so_many(task, most)?;
        Op::Add
            .apply(limit, task.budget as i64)
            .and(Op::Subtract.apply(task.range.first, 1))?;
        let asked: Vec<_> = task
            .asks
            .iter()
            .map(|ask| Bound::of(task, &ask.classes, limit))
            .collect();
        let usual: Vec<_> = USUAL
            .iter()
            .filter(|_| wants_usual_classes)
            .map(|&class| Bound::of(task, &Classes::One(class), limit))
            .collect();
        let bounds = || asked.iter().chain(&usual);
        let proved_last = bounds()
            .filter_map(|bound| bound.last())
            .max()
            .unwrap_or(task.range.first);
        // Only the least members can be known from a part of a class.
        let is_hopeless = |(ask, bound): (&Ask, &Bound)| {
            *bound == Bound::PastBudget && !matches!(ask.pick, Pick::Least(_))
        };
        if proved_last > limit
            || task.asks.iter().zip(&asked).any(is_hopeless)
            || (task.asks.is_empty() && usual.contains(&Bound::PastBudget))
        {
            return Err(too_wide(task, most));
        }
        let is_complete = bounds().all(|bound| bound.last().is_some());
        let mut reaches = if is_complete {
            vec![1]
        } else {
            FAR.map(|reach| reach.min(most)).to_vec()
        };
        if asked.contains(&Bound::PastBudget) {
            reaches.push(most);
        }
        reaches.dedup();
        let mut reaches = reaches.into_iter();
        loop {
            let last = proved_last.max(last_of_so_many(task, reaches.next().unwrap_or(1))?);
            let mut survey = Survey::up_to(task, last, wants_usual_classes, work)?;
            survey.is_complete = is_complete;
            survey.is_cut_by_budget = bounds().any(|bound| *bound == Bound::PastBudget);
            let answers = task
                .asks
                .iter()
                .zip(&asked)
                .map(|(ask, bound)| survey.answer(ask, bound.last().is_some(), work));
            survey.answers = answers.collect::<Result<_, _>>()?;
            if survey.is_proved() {
                return survey.checked();
            }
            if reaches.len() == 0 {
                let is_cut = |(answer, bound): (&Answer, &Bound)| {
                    !answer.is_proved && *bound == Bound::PastBudget
                };
                if survey.answers.iter().zip(&asked).any(is_cut) {
                    return Err(too_wide(task, most));
                }
                return survey.checked();
            }
        }
    }

    fn up_to(
        task: &'a Task,
        last: i64,
        wants_usual_classes: bool,
        work: &Work,
    ) -> Result<Survey<'a>, Refusal> {
        let mut survey = Survey {
            task,
            is_of_pairs: task.unknowns() == 2,
            is_of_goals: task.rules.has_unknown_goal(),
            last,
            is_complete: true,
            is_cut_by_budget: false,
            starts: vec![],
            marks: vec![],
            has_usual_classes: false,
            answers: vec![],
        };
        for place in 0..(survey.width() as u32).pow(task.unknowns()) {
            let unknowns = survey.unknowns_at(place);
            if !survey.rules_at(unknowns).is_over(&task.start(unknowns)?)? {
                survey.starts.push(place);
            }
        }
        let asked = || task.asks.iter().flat_map(|ask| ask.classes.named());
        let plies = asked()
            .filter_map(|class| {
                if let Class::Lasts(plies) = class {
                    Some(plies)
                } else {
                    None
                }
            })
            .max();
        let needed = Depth {
            plies,
            blunder: asked().any(|class| class == Class::Blunder),
        };
        let usual = Depth {
            plies: plies.max(Some(USUAL_PLIES)),
            blunder: true,
        };
        let marked = |depth| {
            survey.in_each_game(
                survey.starts.len(),
                |index| index,
                |rules, indices, budget| {
                    marks(
                        rules,
                        indices.len(),
                        |at| survey.position(indices.start + at),
                        depth,
                        budget,
                        work,
                    )
                },
            )
        };
        // An answer is not withheld because the deeper table beside it cannot be made.
        let (marks, has_usual_classes) = match wants_usual_classes.then(|| marked(usual)) {
            Some(Ok(marks)) => (marks, true),
            Some(Err(fault))
                if fault == Fault::Cancelled || task.asks.is_empty() || usual == needed =>
            {
                return Err(fault.into());
            }
            _ => (marked(needed)?, false),
        };
        Ok(Survey {
            marks,
            has_usual_classes,
            ..survey
        })
    }

    fn rules_at(&self, unknowns: [i64; 2]) -> Cow<'a, Rules> {
        if self.is_of_goals {
            self.task.rules_at(unknowns)
        } else {
            Cow::Borrowed(&self.task.rules)
        }
    }

    /// Marks `count` starts, whose places in the list `index_of` gives. They go to `mark` all at
    /// once; or, if each has a goal of its own, one by one with a share of the budget.
    fn in_each_game(
        &self,
        count: usize,
        index_of: impl Fn(usize) -> usize,
        mark: impl Fn(&Rules, Range<usize>, u64) -> Result<Vec<Mark>, Fault>,
    ) -> Result<Vec<Mark>, Fault> {
        if !self.is_of_goals {
            return mark(&self.task.rules, 0..count, self.task.budget);
        }
        let mut marks = Vec::with_capacity(count);
        for at in 0..count {
            let rules = self.rules_at(self.unknowns_at(self.starts[index_of(at)]));
            marks.extend(mark(&rules, at..at + 1, self.task.budget / count as u64)?);
        }
        Ok(marks)
    }

    /// Whether no start past those tried could change the answers or, with no questions, the
    /// classes.
    pub fn is_proved(&self) -> bool {
        self.is_complete
            || !self.answers.is_empty() && self.answers.iter().all(|answer| answer.is_proved)
    }

    /// Refuses what would be no answer.
    fn checked(self) -> Result<Survey<'a>, Refusal> {
        let first = self.task.range.first;
        let last = self.last;
        let name = self.task.unknown_name();
        if self.starts.is_empty()
            && (self.task.range.last.is_some() || horizon::last_going(self.task, last).is_some())
        {
            return Err(text!(
                "the game is already over at every start; \
                 check the range and the condition that ends the game",
                "игра уже закончена во всех начальных позициях; \
                 проверьте диапазон и условие конца игры"
            )
            .into());
        }
        for (ask, answer) in self.task.asks.iter().zip(&self.answers) {
            let is_far = |member: &Member| {
                member
                    .unknowns
                    .iter()
                    .any(|value| value - first > (last - first) / 10)
            };
            if !answer.is_proved
                && !matches!(ask.pick, Pick::Least(_))
                && answer.examples.iter().any(is_far)
            {
                return Err(Refusal::from(text!(
                    "the class is still growing at {name} = {last}; \
                     give the range an end, or ask for min",
                    "класс всё ещё растёт при {name} = {last}; \
                     задайте конец диапазона или спросите min"
                ))
                .within(Text::same(ask)));
            }
        }
        Ok(self)
    }

    fn width(&self) -> i64 {
        self.last - self.task.range.first + 1
    }

    fn unknowns_at(&self, place: u32) -> [i64; 2] {
        let first = self.task.range.first;
        let place = i64::from(place);
        let width = self.width();
        if self.is_of_pairs {
            [first + place % width, first + place / width]
        } else {
            [first + place; 2]
        }
    }

    fn position(&self, index: usize) -> Position {
        self.task
            .start(self.unknowns_at(self.starts[index]))
            .expect("every start was made once before")
    }

    /// The members at these places in the list of starts, ascending.
    fn sorted(&self, indices: impl Iterator<Item = usize>) -> Result<Vec<i64>, Fault> {
        let mut values: Vec<i64> = indices
            .map(|index| Ok(self.member(index)?.value))
            .collect::<Result<_, _>>()?;
        values.sort_unstable();
        Ok(values)
    }

    fn member(&self, index: usize) -> Result<Member, Fault> {
        let unknowns @ [s, k] = self.unknowns_at(self.starts[index]);
        Ok(Member {
            value: if self.is_of_pairs {
                Op::Add.apply(s, k)?
            } else {
                s
            },
            unknowns,
        })
    }

    /// The members of one of the usual classes, ascending.
    pub fn members(&self, class: Class) -> Result<Vec<i64>, Fault> {
        self.sorted((0..self.marks.len()).filter(|&index| self.marks[index].is(class)))
    }

    /// Every start at which the game is not over, in the range's order.
    pub fn marked_starts(&self) -> impl Iterator<Item = (Member, Mark)> {
        (0..self.marks.len())
            .filter_map(|index| Some((self.member(index).ok()?, self.marks[index])))
    }

    /// The starts in a set that one of the task's questions is about, ascending.
    pub fn starts_in(&self, set: &Classes, work: &Work) -> Result<Vec<Member>, Fault> {
        let places = self.matching(set, work)?.into_iter();
        let mut members: Vec<Member> = places
            .map(|it| self.member(it as usize))
            .collect::<Result<_, _>>()?;
        members.sort_by_key(|member| member.value);
        Ok(members)
    }

    /// The places of a set's members in the list of starts. A game is solved to its end only where
    /// the marks leave that open.
    fn matching(&self, set: &Classes, work: &Work) -> Result<Vec<u32>, Fault> {
        let mut matching = Vec::new();
        let mut open = Vec::new();
        for (mark, index) in self.marks.iter().zip(0..) {
            match set.holds(&|class| (!class.is_of_any_depth()).then(|| mark.is(class))) {
                Some(true) => matching.push(index),
                Some(false) => {}
                None => open.push(index),
            }
        }
        if open.is_empty() {
            return Ok(matching);
        }
        let solve = |rules: &Rules, places: Range<usize>, budget| {
            let starts = open[places]
                .iter()
                .map(|&index| self.position(index as usize));
            let (graph, roots) = Graph::solve(rules, starts, Need::Winner, budget, work)?;
            Ok(roots
                .into_iter()
                .map(|root| Mark {
                    length: graph.length_at(root),
                    blunder: false,
                })
                .collect())
        };
        for (solved, &index) in self
            .in_each_game(open.len(), |at| open[at] as usize, solve)?
            .iter()
            .zip(&open)
        {
            let mark_for = |class: Class| {
                if class.is_of_any_depth() {
                    solved
                } else {
                    &self.marks[index as usize]
                }
            };
            if set.holds(&|class| Some(mark_for(class).is(class))) == Some(true) {
                matching.push(index);
            }
        }
        matching.sort_unstable();
        Ok(matching)
    }

    fn answer(&self, ask: &Ask, is_bounded: bool, work: &Work) -> Result<Answer, Fault> {
        let matching = self.matching(&ask.classes, work)?;
        let indices = matching.iter().map(|&index| index as usize);
        let members = self.sorted(indices.clone())?;
        let values = ask.pick.from(&members)?;
        let shown = if ask.pick.is_a_total() {
            &members
        } else {
            &values
        };
        let start_of = |value: &i64| {
            indices
                .clone()
                .filter_map(|index| self.member(index).ok())
                .find(|member| member.value == *value)
        };
        let mut examples: Vec<_> = [shown.first(), shown.last()]
            .into_iter()
            .flatten()
            .filter_map(start_of)
            .collect();
        examples.dedup();
        let mut pairs = Vec::new();
        for index in indices.filter(|_| self.is_of_pairs) {
            let Member {
                value,
                unknowns: [s, k],
            } = self.member(index)?;
            if shown.binary_search(&value).is_ok() {
                pairs.push([k, s]);
            }
        }
        // Of pairs, only those with a sum up to here have all been tried.
        let tried_to = if self.is_of_pairs {
            self.last.saturating_add(self.task.range.first)
        } else {
            self.last
        };
        let is_proved = is_bounded
            || matches!(ask.pick, Pick::Least(count) if values.len() == count && values[count - 1] <= tried_to);
        Ok(Answer {
            values,
            examples,
            pairs,
            class_size: members.len(),
            is_proved,
        })
    }
}
