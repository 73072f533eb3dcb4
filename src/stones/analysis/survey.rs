//! Goes through a task's starts, and answers its questions.

use super::graph::{Graph, Need};
use super::{Depth, Mark, horizon, marks};
use crate::i18n::Text;
use crate::refusal::Refusal;
use crate::stones::question::{Ask, Class, Pick, USUAL, USUAL_PLIES};
use crate::stones::rules::{Fault, Op, Position};
use crate::stones::task::Task;
use crate::work::Work;

/// Where the rules prove no bound, this many starts are tried; fewer first, if only the least are wanted.
const FAR: [u64; 3] = [1_000, 30_000, 1_000_000];

pub struct Survey<'a> {
    pub task: &'a Task,
    is_of_pairs: bool,
    /// The last value of the unknowns that was tried.
    pub last: i64,
    /// Whether `last` is known to be past every member of the usual classes, and of those asked about.
    pub is_complete: bool,
    /// The starts at which the game is not over, by their place in the range.
    starts: Vec<u32>,
    marks: Vec<Mark>,
    /// Whether the marks go deep enough for the usual classes.
    pub has_usual_classes: bool,
    pub answers: Vec<Answer>,
}

pub struct Answer {
    pub values: Vec<i64>,
    /// The starts behind the first and the last of the values; for a total, the class's first and last.
    pub examples: Vec<Member>,
    pub class_size: usize,
    /// False if a start past those tried might change it.
    pub is_proved: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Member {
    /// S; or K+S.
    pub value: i64,
    /// S and K.
    pub unknowns: [i64; 2],
}

impl<'a> Survey<'a> {
    /// Without `wants_usual_classes`, only what the questions need is worked out.
    pub fn of(task: &'a Task, wants_usual_classes: bool, work: &Work) -> Result<Survey<'a>, Refusal> {
        let after = |starts: u64| {
            let values = if task.unknowns() == 2 { starts.isqrt() } else { starts };
            Op::Add.apply(task.range.first, values as i64).map(|end| end - 1)
        };
        let limit = after(task.budget)?;
        Op::Add.apply(limit, task.budget as i64).and(Op::Subtract.apply(task.range.first, 1))?;
        let bound = |class: &Class| task.range.last.or_else(|| horizon::last_possible(task, *class, limit));
        let asked: Vec<_> = task.asks.iter().map(|ask| ask.classes.iter().filter_map(bound).min()).collect();
        let usual: Vec<_> = USUAL.iter().filter(|_| wants_usual_classes).map(bound).collect();
        let proved_last = asked.iter().chain(&usual).flatten().copied().max().unwrap_or(task.range.first);
        if proved_last > limit {
            let budget = task.budget;
            return Err(text!(
                "the range has more than {budget} starts; narrow it, or raise --budget",
                "в диапазоне больше {budget} начальных позиций; сузьте его или увеличьте --budget"
            )
            .into());
        }
        let is_complete = asked.iter().chain(&usual).all(Option::is_some);
        let mut survey;
        let mut reaches = FAR.iter().peekable();
        loop {
            let reach =
                if is_complete { 1 } else { reaches.next().map_or(1, |&reach| reach.min(task.budget)) };
            survey = Survey::up_to(task, proved_last.max(after(reach)?), wants_usual_classes, work)?;
            survey.is_complete = is_complete;
            let answers =
                task.asks.iter().zip(&asked).map(|(ask, bound)| survey.answer(ask, bound.is_some(), work));
            survey.answers = answers.collect::<Result<_, _>>()?;
            let is_enough = !task.asks.is_empty() && survey.answers.iter().all(|answer| answer.is_proved);
            if is_complete || is_enough || reaches.peek().is_none() {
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
            last,
            is_complete: true,
            starts: vec![],
            marks: vec![],
            has_usual_classes: false,
            answers: vec![],
        };
        for place in 0..(survey.width() as u32).pow(task.unknowns()) {
            if !task.rules.is_over(&task.start(survey.unknowns_at(place))?)? {
                survey.starts.push(place);
            }
        }
        let asked = || task.asks.iter().flat_map(|ask| &ask.classes);
        let plies = asked()
            .filter_map(|class| if let Class::Lasts(plies) = class { Some(*plies) } else { None })
            .max();
        let needed = Depth { plies, blunder: asked().any(|&class| class == Class::Blunder) };
        let usual = Depth { plies: plies.max(Some(USUAL_PLIES)), blunder: true };
        let marked = |depth| {
            marks(&task.rules, survey.starts.len(), |index| survey.position(index), depth, task.budget, work)
        };
        // An answer is not withheld because the deeper table beside it cannot be made.
        let (marks, has_usual_classes) = match wants_usual_classes.then(|| marked(usual)) {
            Some(Ok(marks)) => (marks, true),
            Some(Err(fault)) if task.asks.is_empty() || usual == needed => return Err(fault.into()),
            _ => (marked(needed)?, false),
        };
        Ok(Survey { marks, has_usual_classes, ..survey })
    }

    /// Whether no start past those tried could change the answers or, with no questions, the classes.
    pub fn is_proved(&self) -> bool {
        self.is_complete || !self.answers.is_empty() && self.answers.iter().all(|answer| answer.is_proved)
    }

    /// Refuses what would be no answer.
    fn checked(self) -> Result<Survey<'a>, Refusal> {
        let (first, last, name) = (self.task.range.first, self.last, self.task.unknown_name());
        if self.starts.is_empty()
            && (self.task.range.last.is_some()
                || horizon::last_possible(self.task, Class::Won, last).is_some())
        {
            return Err(text!(
                "the game is already over at every start; check the range and the condition that ends the game",
                "игра уже закончена во всех начальных позициях; проверьте диапазон и условие конца игры"
            ).into());
        }
        for (ask, answer) in self.task.asks.iter().zip(&self.answers) {
            let is_far =
                |member: &Member| member.unknowns.iter().any(|value| value - first > (last - first) / 10);
            if !answer.is_proved && !matches!(ask.pick, Pick::Least(_)) && answer.examples.iter().any(is_far)
            {
                return Err(Refusal::from(text!(
                    "the class is still growing at {name} = {last}; give the range an end, or ask for min",
                    "класс всё ещё растёт при {name} = {last}; задайте конец диапазона или спросите min"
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
        let (first, place, width) = (self.task.range.first, i64::from(place), self.width());
        if self.is_of_pairs { [first + place % width, first + place / width] } else { [first + place; 2] }
    }

    fn position(&self, index: usize) -> Position {
        self.task.start(self.unknowns_at(self.starts[index])).expect("every start was made once before")
    }

    /// The members at these places in the list of starts, ascending.
    fn sorted(&self, indices: impl Iterator<Item = usize>) -> Result<Vec<i64>, Fault> {
        let mut values: Vec<i64> =
            indices.map(|index| Ok(self.member(index)?.value)).collect::<Result<_, _>>()?;
        values.sort_unstable();
        Ok(values)
    }

    fn member(&self, index: usize) -> Result<Member, Fault> {
        let unknowns @ [s, k] = self.unknowns_at(self.starts[index]);
        Ok(Member { value: if self.is_of_pairs { Op::Add.apply(s, k)? } else { s }, unknowns })
    }

    /// The members of one of the usual classes, ascending.
    pub fn members(&self, class: Class) -> Result<Vec<i64>, Fault> {
        self.sorted((0..self.marks.len()).filter(|&index| self.marks[index].is(class)))
    }

    /// Every start at which the game is not over, in the range's order.
    pub fn marked_starts(&self) -> impl Iterator<Item = (Member, Mark)> {
        (0..self.marks.len()).filter_map(|index| Some((self.member(index).ok()?, self.marks[index])))
    }

    fn answer(&self, ask: &Ask, is_bounded: bool, work: &Work) -> Result<Answer, Fault> {
        let (any_depth, fixed): (Vec<Class>, Vec<Class>) =
            ask.classes.iter().partition(|class| matches!(class, Class::Won | Class::Lost));
        let mut matching: Vec<u32> = (0..self.marks.len() as u32).collect();
        matching.retain(|&index| fixed.iter().all(|&class| self.marks[index as usize].is(class)));
        if !any_depth.is_empty() {
            let starts = matching.iter().map(|&index| self.position(index as usize));
            let (graph, roots) =
                Graph::solve(&self.task.rules, starts, Need::Winner, self.task.budget, work)?;
            let mut marks =
                roots.into_iter().map(|root| Mark { length: graph.length_at(root), blunder: false });
            matching
                .retain(|_| marks.next().is_some_and(|mark| any_depth.iter().all(|&class| mark.is(class))));
        }
        let indices = matching.iter().map(|&index| index as usize);
        let members = self.sorted(indices.clone())?;
        let values = ask.pick.from(&members)?;
        let shown =
            if matches!(ask.pick, Pick::Count | Pick::Sum | Pick::Product) { &members } else { &values };
        let start_of = |value: &i64| {
            indices.clone().filter_map(|index| self.member(index).ok()).find(|member| member.value == *value)
        };
        let mut examples: Vec<_> =
            [shown.first(), shown.last()].into_iter().flatten().filter_map(start_of).collect();
        examples.dedup();
        // Of pairs, only those with a sum up to here have all been tried.
        let tried_to =
            if self.is_of_pairs { self.last.saturating_add(self.task.range.first) } else { self.last };
        let is_proved = is_bounded
            || matches!(ask.pick, Pick::Least(count) if values.len() == count && values[count - 1] <= tried_to);
        Ok(Answer { values, examples, class_size: members.len(), is_proved })
    }
}
