//! How far a program must look: which starts it tries, and how deep its games go.

use rustc_hash::FxHashMap;

use crate::ground::{Refusal, Work};
use crate::stones::analysis::{Survey, extent};
use crate::stones::question::Class;
use crate::stones::rules::{Fuel, Outcome, Position, Rules};
use crate::stones::task::Task;

/// About as many positions as Python solves in a few seconds.
const MAX_POSITIONS: usize = 500_000;

/// What the questions about one game ask of its program.
#[derive(Default)]
pub struct Needs {
    /// The deepest search that a question makes.
    pub plies: u32,
    pub has_blunder: bool,
    /// The longest game, if a question asks who wins at any depth and every game ends.
    pub longest_game: Option<u32>,
    /// Whether the last start has shorter games than the first.
    pub is_shorter_at_the_end: bool,
    /// Where games need not end: every win is within so many plies, and within such heaps.
    pub horizon: Option<(u32, u64)>,
    pub start_count: usize,
    pub has_empty_heap: bool,
}

/// The least number from this one up that has one digit and then zeros.
pub fn rounded_up(number: i64) -> i64 {
    let unit = 10_i64.pow(number.max(10).ilog10());
    number.saturating_add(unit - 1) / unit * unit
}

/// The last value that a program tries. For an open range, it is well past every answer.
pub fn last_value(survey: &Survey) -> i64 {
    let range = survey.task.range;
    let examples = survey.answers.iter().flat_map(|answer| &answer.examples);
    let greatest = examples
        .map(|member| member.value)
        .fold(range.first, i64::max);
    let beyond = greatest
        .saturating_add(greatest.saturating_sub(range.first))
        .saturating_add(100);
    range.last.unwrap_or_else(|| {
        let last = survey.last.min(beyond);
        if survey.is_complete && survey.task.unknowns() == 1 {
            rounded_up(last)
        } else {
            last
        }
    })
}

/// The starts of a program at which the game is not over, by their unknowns.
pub fn starts(task: &Task, last: i64) -> Result<Vec<([i64; 2], Position)>, Refusal> {
    let values = task.range.first..=last;
    let unknowns: Vec<[i64; 2]> = match task.unknowns() {
        0 => vec![[0, 0]],
        1 => values.map(|value| [value; 2]).collect(),
        _ => values
            .clone()
            .flat_map(|k| values.clone().map(move |s| [s, k]))
            .collect(),
    };
    let mut starts = Vec::new();
    for unknowns in unknowns {
        let start = task.start(unknowns)?;
        if !task.rules_at(unknowns).is_over(&start)? {
            starts.push((unknowns, start));
        }
    }
    Ok(starts)
}

impl Needs {
    /// Takes in the questions of a task; with none, the question of who wins its one start.
    pub fn add(
        &mut self,
        task: &Task,
        starts: &[([i64; 2], Position)],
        work: &Work,
    ) -> Result<(), Refusal> {
        self.start_count += starts.len();
        self.has_empty_heap |= starts
            .iter()
            .any(|(_, it)| task.rules.sizes(it).iter().any(|&heap| heap <= 0));
        let mut is_of_any_depth = false;
        for class in task.asks.iter().flat_map(|ask| ask.classes.named()) {
            match class {
                Class::Lasts(plies) => self.plies = self.plies.max(plies.max(1)),
                Class::Blunder => self.has_blunder = true,
                Class::Won | Class::Lost => is_of_any_depth = true,
            }
        }
        if !is_of_any_depth && !task.asks.is_empty() {
            return Ok(());
        }
        // Each value of an unknown goal is a game of its own.
        let game_size = if task.rules.has_unknown_goal() {
            1
        } else {
            starts.len().max(1)
        };
        let games = starts.chunks(game_size).map(|game| {
            let positions: Vec<_> = game.iter().map(|&(_, start)| start).collect();
            (task.rules_at(game[0].0), positions)
        });
        let room = MAX_POSITIONS / starts.len().div_ceil(game_size).max(1);
        let plays = games
            .clone()
            .map(|(rules, starts)| longest_games(&rules, &starts, room));
        if is_of_any_depth && let Some(plays) = plays.collect::<Option<Vec<_>>>() {
            let plays = plays.concat();
            self.is_shorter_at_the_end = plays.last() < plays.first();
            self.longest_game = self.longest_game.max(plays.into_iter().max()).or(Some(0));
            return Ok(());
        }
        let (plies, heap) = self.horizon.get_or_insert((1, 0));
        for (rules, starts) in games {
            let found = extent(&rules, &starts, task.budget, work)?;
            *plies = found.lengths.into_iter().flatten().fold(*plies, u32::max);
            *heap = found.largest_heap.max(*heap);
        }
        self.plies = self.plies.max(*plies);
        Ok(())
    }
}

/// How long a game from each start can be made to last; `None` if one need not end, or if there are
/// more than `room` positions.
fn longest_games(rules: &Rules, starts: &[Position], room: usize) -> Option<Vec<u32>> {
    let fuel = Fuel::new(20 * room as u64);
    // A position whose moves are still being followed has no length yet.
    let mut lengths: FxHashMap<Position, Option<u32>> = FxHashMap::default();
    let mut stack: Vec<(Position, bool)> = starts.iter().map(|&start| (start, false)).collect();
    while let Some((position, is_followed)) = stack.pop() {
        match lengths.get(&position) {
            Some(Some(_)) => continue,
            Some(None) if !is_followed => return None,
            _ if lengths.len() > room => return None,
            _ => {}
        }
        let steps = rules.moves(&position, &fuel).ok()?;
        let next = steps
            .iter()
            .filter(|it| it.outcome == Outcome::GoesOn)
            .map(|it| it.to);
        if is_followed {
            let longest = next.filter_map(|to| lengths[&to]).max().unwrap_or(0);
            lengths.insert(position, Some(longest + 1));
        } else {
            lengths.insert(position, None);
            stack.push((position, true));
            stack.extend(next.map(|to| (to, false)));
        }
    }
    starts.iter().map(|start| lengths[start]).collect()
}
