//! A shortest solution, by breadth-first search from both ends.
//!
//! Repainting all the cubes alike changes nothing in how they roll, so every layout is repainted to
//! make its first cube the standard one. That folds the twenty goals of each gap into one. A state
//! also follows one colour through the repaintings: from the start it is white, and from the goal
//! the final top. The two searches meet at a layout where those differ.

use super::cube::{Cube, FIRST_TOP, TURNS};
use super::{Cubes, Layout, gap};
use crate::games::abilities::{Solution, Solver};
use crate::games::effort::Effort;
use crate::ground::Refusal;

/// A state that is kept uses memory, so it counts in the budget as this many positions.
const KEPT_COST: u64 = 25;
/// The cells of the largest box.
const MAX_CELLS: usize = 25;
/// The most rolls that a layout has.
const MAX_ROLLS: u64 = 4;
/// The bits of a key that hold the colour.
const COLOUR_BITS: u32 = 3;
/// The bits of a key that hold one cube, or the gap.
const FIELD_BITS: u32 = 5;

/// A packed state. From the high bits, it holds the cubes after the first, the gap, and the colour.
type Key = u128;

#[derive(Clone, Copy)]
struct State {
    /// Each cell's cube. What stands in the gap's cell means nothing.
    cubes: [u8; MAX_CELLS],
    gap: usize,
    colour: u8,
}

/// The tables that the search reads in place of the rules.
struct Space {
    cells: usize,
    /// For each gap, the cells that can roll into it, with their directions.
    rolls: Vec<Vec<(usize, usize)>>,
    /// What each cube becomes by a roll in each direction.
    rolled: Vec<[u8; 4]>,
    /// For each first cube, what each cube and each colour is repainted to.
    repainted: Vec<([u8; TURNS], [u8; 6])>,
}

impl Space {
    fn of(game: &Cubes) -> Space {
        let repainting = |first: Cube| {
            (
                std::array::from_fn(|cube| Cube(cube as u8).repainted_by(first).0),
                std::array::from_fn(|colour| first.repaints(colour as u8)),
            )
        };
        Space {
            cells: game.files * game.ranks,
            rolls: (0..game.files * game.ranks)
                .map(|gap| game.rolls(gap).collect())
                .collect(),
            rolled: Cube::all()
                .map(|cube| std::array::from_fn(|direction| cube.rolled(direction).0))
                .collect(),
            repainted: Cube::all().map(repainting).collect(),
        }
    }

    /// The cells whose cubes a key holds.
    fn kept_cells(&self, gap: usize) -> impl DoubleEndedIterator<Item = usize> {
        (first_cell(gap) + 1..self.cells).filter(move |&cell| cell != gap)
    }

    fn key(&self, state: &State) -> Key {
        let (cubes, colours) = &self.repainted[usize::from(state.cubes[first_cell(state.gap)])];
        let fields = self.kept_cells(state.gap).fold(0, |key, cell| {
            (key << FIELD_BITS) | Key::from(cubes[usize::from(state.cubes[cell])])
        });
        (((fields << FIELD_BITS) | state.gap as Key) << COLOUR_BITS)
            | Key::from(colours[usize::from(state.colour)])
    }

    fn state(&self, mut key: Key) -> State {
        let mut take = |bits: u32| {
            let field = key as u8 & ((1 << bits) - 1);
            key >>= bits;
            field
        };
        let mut state = State {
            colour: take(COLOUR_BITS),
            gap: take(FIELD_BITS).into(),
            cubes: [Cube::FIRST.0; MAX_CELLS],
        };
        for cell in self.kept_cells(state.gap).rev() {
            state.cubes[cell] = take(FIELD_BITS);
        }
        state
    }

    fn neighbours(&self, key: Key) -> impl Iterator<Item = Key> {
        let state = self.state(key);
        self.rolls[state.gap].iter().map(move |&(from, direction)| {
            let mut next = state;
            next.gap = from;
            next.cubes[state.gap] = self.rolled[usize::from(state.cubes[from])][direction];
            self.key(&next)
        })
    }

    /// Adds the states one roll further out. Each layer is sorted.
    fn extend(&self, layers: &mut Vec<Vec<Key>>) {
        let mut next: Vec<_> = layers[layers.len() - 1]
            .iter()
            .flat_map(|&key| self.neighbours(key))
            .collect();
        next.sort_unstable();
        next.dedup();
        for earlier in layers.iter().rev().take(2) {
            let mut earlier = earlier.iter().peekable();
            next.retain(|key| {
                while earlier.next_if(|&old| old < key).is_some() {}
                earlier.peek() != Some(&key)
            });
        }
        next.shrink_to_fit();
        layers.push(next);
    }

    /// The gap's cells on the way from a state of the last layer back to the first.
    fn way_back(&self, layers: &[Vec<Key>], mut key: Key) -> Vec<usize> {
        let mut gaps = vec![self.state(key).gap];
        for layer in layers.iter().rev().skip(1) {
            key = self
                .neighbours(key)
                .find(|near| layer.binary_search(near).is_ok())
                .expect("a state comes from the layer before");
            gaps.push(self.state(key).gap);
        }
        gaps
    }
}

/// The cell of the first cube.
#[inline(always)]
fn first_cell(gap: usize) -> usize {
    if gap == 0 { 1 } else { 0 }
}

/// A state of each layer, with the same layout and different colours.
fn meeting(forward: &[Key], mut backward: &[Key]) -> Option<[Key; 2]> {
    let layout = |key: Key| key >> COLOUR_BITS;
    for &key in forward {
        let passed = backward
            .iter()
            .take_while(|&&other| layout(other) < layout(key))
            .count();
        backward = &backward[passed..];
        let mut alike = backward
            .iter()
            .take_while(|&&other| layout(other) == layout(key));
        if let Some(&other) = alike.find(|&&other| other != key) {
            return Some([key, other]);
        }
    }
    None
}

impl Solver for Cubes {
    fn solve(&self, layout: &Layout, effort: &Effort) -> Result<Solution<usize>, Refusal> {
        let space = Space::of(self);
        let cubes = std::array::from_fn(|cell| {
            layout.get(cell).copied().flatten().unwrap_or(Cube::FIRST).0
        });
        let start = State {
            cubes,
            gap: gap(layout),
            colour: FIRST_TOP,
        };
        let goals = (0..space.cells).map(|gap| {
            space.key(&State {
                cubes: [Cube::FIRST.0; MAX_CELLS],
                gap,
                colour: FIRST_TOP,
            })
        });
        let mut ends = [vec![vec![space.key(&start)]], vec![goals.collect()]];
        loop {
            let [forward, backward] = ends.each_ref().map(|layers| &layers[layers.len() - 1]);
            if let Some([from_start, from_goal]) = meeting(forward, backward) {
                // The gap moves to where each rolled cube stood.
                let to_start = space.way_back(&ends[0], from_start);
                let to_goal = space.way_back(&ends[1], from_goal);
                let outward = to_start.into_iter().rev().skip(1);
                let onward = to_goal.into_iter().skip(1);
                return Ok(Solution::Shortest(outward.chain(onward).collect()));
            }
            if forward.is_empty() || backward.is_empty() {
                return Ok(Solution::Impossible(text!(
                    "no rolls at all turn these cubes alike with a new colour on top.",
                    "никакие ходы не повернут эти кубики одинаково новым цветом вверх."
                )));
            }
            let smaller = if backward.len() < forward.len() { 1 } else { 0 };
            let coming = MAX_ROLLS * forward.len().min(backward.len()) as u64;
            let kept: u64 = ends.iter().flatten().map(|layer| layer.len() as u64).sum();
            effort.allows(KEPT_COST * (coming + kept))?;
            space.extend(&mut ends[smaller]);
        }
    }
}
