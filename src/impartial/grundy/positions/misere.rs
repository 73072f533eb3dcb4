//! Misère play of any game. No theory adds such games up, so whole sums are searched.

use rustc_hash::FxHashMap;

use super::Playable;
use crate::expression::Fault;
use crate::ground::{Refusal, listed};
use crate::impartial::grundy::graph::cycle;
use crate::impartial::grundy::language::{Effort, Numbering};

/// The effort of listing a move or of trying one, and the further effort for each position.
const MOVE: u64 = 100;
const PART: u64 = 10;
/// The memory that a stored sum takes, apart from its positions.
const BYTES_OF_A_SUM: usize = 64;

/// The numbers of the positions that still have a move, ascending.
type State = Box<[u32]>;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// The sum is on the line of play that is being searched.
    Pending,
    Won,
    Lost,
}

/// A sum on the line of play, with the move that is being tried from it.
struct Frame {
    state: State,
    part: usize,
    option: usize,
}

/// Finds who wins sums of one game's positions, and remembers it.
pub struct Misere<'a> {
    game: Box<dyn Playable + 'a>,
    numbering: Numbering,
    has_a_move: Vec<bool>,
    options: FxHashMap<u32, Vec<State>>,
    statuses: FxHashMap<State, Status>,
    effort: Effort,
    bytes: usize,
}

impl<'a> Misere<'a> {
    pub fn new(game: Box<dyn Playable + 'a>, effort: Effort) -> Misere<'a> {
        Misere {
            numbering: Numbering::new(game.width()),
            game,
            has_a_move: Vec::new(),
            options: FxHashMap::default(),
            statuses: FxHashMap::default(),
            effort,
            bytes: 0,
        }
    }

    /// Whether the player to move wins the sum that has these numbers.
    pub fn is_won(&mut self, sum: &[i64]) -> Result<bool, Refusal> {
        let start = self.state(sum)?;
        let mut line = Vec::new();
        if !self.statuses.contains_key(&start) {
            line.push(self.enter(start.clone())?);
        }
        while let Some(frame) = line.last_mut() {
            let status = match self.next(frame)? {
                None if frame.state.is_empty() => Status::Won,
                None => Status::Lost,
                Some(next) => match self.statuses.get(&next) {
                    Some(Status::Lost) => Status::Won,
                    Some(Status::Won) => {
                        frame.option += 1;
                        continue;
                    }
                    Some(Status::Pending) => return Err(self.cycle(&line, &next)),
                    None => {
                        line.push(self.enter(next)?);
                        continue;
                    }
                },
            };
            if let Some(frame) = line.pop() {
                self.statuses.insert(frame.state, status);
            }
        }
        Ok(self.statuses[&start] == Status::Won)
    }

    fn state(&mut self, sum: &[i64]) -> Result<State, Refusal> {
        let mut state = Vec::new();
        for position in sum.chunks_exact(self.game.width()) {
            let number = self.numbering.number(position);
            if number as usize == self.has_a_move.len() {
                let mut has_a_move = false;
                self.game.each_move(position, &mut |_| {
                    has_a_move = true;
                    Ok(false)
                })?;
                self.has_a_move.push(has_a_move);
            }
            if self.has_a_move[number as usize] {
                state.push(number);
            }
        }
        state.sort_unstable();
        Ok(state.into())
    }

    fn enter(&mut self, state: State) -> Result<Frame, Refusal> {
        for &number in &state {
            if !self.options.contains_key(&number) {
                let options = self.options_of(number)?;
                self.options.insert(number, options);
            }
        }
        self.bytes += BYTES_OF_A_SUM + 2 * size_of_val(&state[..]);
        self.effort.progress[0] += 1;
        self.effort
            .hold(self.bytes + self.numbering.bytes())
            .map_err(Effort::refusal)?;
        self.statuses.insert(state.clone(), Status::Pending);
        Ok(Frame {
            state,
            part: 0,
            option: 0,
        })
    }

    fn options_of(&mut self, number: u32) -> Result<Vec<State>, Refusal> {
        let mut results = Vec::new();
        self.game
            .each_move(self.numbering.position(number), &mut |result| {
                results.push(result.to_vec());
                self.bytes += BYTES_OF_A_SUM;
                let spent: Result<(), Fault> =
                    self.effort.spend(MOVE).and(self.effort.hold(self.bytes));
                spent.map(|()| true).map_err(Effort::refusal)
            })?;
        let mut options: Vec<_> = results
            .iter()
            .map(|it| self.state(it))
            .collect::<Result<_, _>>()?;
        options.sort_unstable();
        options.dedup();
        Ok(options)
    }

    /// The sum that the frame's move leads to, or `None` once all its moves are tried.
    fn next(&mut self, frame: &mut Frame) -> Result<Option<State>, Refusal> {
        let state = &frame.state;
        self.effort
            .spend(MOVE + PART * state.len() as u64)
            .map_err(Effort::refusal)?;
        while let Some(number) = state.get(frame.part) {
            if let Some(result) = self.options[number].get(frame.option) {
                let mut next = [&state[..frame.part], result, &state[frame.part + 1..]].concat();
                next.sort_unstable();
                return Ok(Some(next.into()));
            }
            // Of equal positions, only the first is moved from.
            frame.part = state.partition_point(|other| other <= number);
            frame.option = 0;
        }
        Ok(None)
    }

    fn cycle(&self, line: &[Frame], repeated: &State) -> Refusal {
        let states = line
            .iter()
            .map(|frame| &frame.state)
            .skip_while(|&it| it != repeated);
        let named = |&number: &u32| self.game.named(self.numbering.position(number));
        cycle(
            states
                .chain([repeated])
                .map(|state| listed(state.iter().map(named), " + ", usize::MAX)),
        )
    }
}
