//! Retrograde analysis. The positions are found layer by layer from the starts; values then spread
//! back from the finished games, the shortest first. No recursion is used, and cycles do no harm.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::horizon;
use crate::ground::Work;
use crate::stones::rules::{Fault, Fuel, Memory, Outcome, Position, Rules};

const NODES_BETWEEN_REPORTS: u32 = 1 << 16;
const NONE: u32 = u32::MAX;
/// For each position of the budget: how many moves may be kept, and how many tried.
const MOVES_KEPT: u64 = 8;
pub const MOVES_TRIED: u64 = 40;

/// How much must be known of each start.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// The game's length, if it is at most this many plies.
    LengthWithin(u32),
    Length,
    /// Only who wins: a length is then right in its parity, but perhaps not the least.
    Winner,
}

#[derive(Clone, Copy)]
struct Node {
    /// The latest of the moves that lead here.
    arrival: u32,
    /// How many moves go on from here; or one of the two marks below.
    exits: u32,
}

/// The marks of a node with a move that wins at once, and of one whose moves were not followed.
const WON: u32 = NONE - 1;
const OPEN: u32 = NONE;

/// A move, in the list of those that lead to one node.
struct Arrival {
    from: u32,
    earlier: u32,
}

/// The positions that the starts lead to, solved backwards from the game's end.
pub struct Graph<'a> {
    rules: &'a Rules,
    /// `width` numbers a node: its heaps, and its memory if the rules have any.
    keys: Vec<i64>,
    width: usize,
    index: HashTable<u32>,
    nodes: Vec<Node>,
    arrivals: Vec<Arrival>,
    lengths: Vec<u32>,
    budget: u64,
}

impl<'a> Graph<'a> {
    /// Solves the starts, and returns the graph with each start's node.
    pub fn solve(
        rules: &'a Rules,
        starts: impl ExactSizeIterator<Item = Position>,
        need: Need,
        budget: u64,
        work: &Work,
    ) -> Result<(Graph<'a>, Vec<u32>), Fault> {
        let width = rules.heaps + usize::from(rules.pass || rules.no_repeat.is_some());
        let index = HashTable::with_capacity(starts.len());
        let mut graph = Graph {
            rules,
            keys: vec![],
            width,
            index,
            nodes: vec![],
            arrivals: vec![],
            lengths: vec![],
            budget,
        };
        let roots: Vec<u32> = starts
            .map(|start| graph.node_at(&start))
            .collect::<Result<_, _>>()?;
        let fuel = Fuel::new(budget * MOVES_TRIED);
        let mut expanded = 0;
        let mut layers = 0;
        let mut checkpoint = 2 * graph.nodes.len();
        let mut seeks_dead_ends = false;
        loop {
            let layer = expanded..graph.nodes.len();
            expanded = layer.end;
            graph.expand(layer, seeks_dead_ends, &fuel, work)?;
            layers += 1;
            let is_whole = expanded == graph.nodes.len()
                || matches!(need, Need::LengthWithin(plies) if layers > plies);
            // Solving each time that the graph has doubled costs no more than solving it twice.
            seeks_dead_ends = graph.nodes.len() >= checkpoint;
            if is_whole || seeks_dead_ends {
                graph.spread_values();
                let is_settled = |&root: &u32| {
                    graph
                        .length_at(root)
                        .is_some_and(|plies| need == Need::Winner || plies <= layers)
                };
                if is_whole || roots.iter().all(is_settled) {
                    return Ok((graph, roots));
                }
                checkpoint = 2 * graph.nodes.len();
            }
        }
    }

    /// The game's length in plies with best play; `None` for a draw, or past the depth that was
    /// needed.
    pub fn length_at(&self, node: u32) -> Option<u32> {
        Some(self.lengths[node as usize]).filter(|&plies| plies != NONE)
    }

    pub fn length(&self, position: &Position) -> Option<u32> {
        let key = &self.key_of(position)[..self.width];
        let hash = hash_of(key, self.rules.heaps);
        self.length_at(
            *self
                .index
                .find(hash, |&node| key_at(&self.keys, self.width, node) == key)?,
        )
    }

    /// The size, without its sign, of the largest heap in a position that someone wins.
    pub fn largest_decided_heap(&self) -> u64 {
        let decided = (0..self.nodes.len() as u32).filter(|&node| self.length_at(node).is_some());
        let heaps = decided.flat_map(|node| self.position_at(node).heaps);
        heaps.map(i64::unsigned_abs).max().unwrap_or(0)
    }

    fn key_of(&self, position: &Position) -> [i64; 5] {
        let (
            [a, b, c, d],
            Memory {
                last_entries: [own, opponents],
                passed,
            },
        ) = (position.heaps, position.memory);
        let mut key = [a, b, c, d, 0];
        key[self.rules.heaps] = i32::from_le_bytes([own, opponents, passed.into(), 0]).into();
        key
    }

    fn position_at(&self, node: u32) -> Position {
        let (heaps, memory) = key_at(&self.keys, self.width, node).split_at(self.rules.heaps);
        let [own, opponents, passed, ..] =
            memory.first().map_or([0; 8], |memory| memory.to_le_bytes());
        Position {
            memory: Memory {
                last_entries: [own, opponents],
                passed: passed == 1,
            },
            ..Position::start(heaps)
        }
    }

    fn node_at(&mut self, position: &Position) -> Result<u32, Fault> {
        let key = &self.key_of(position)[..self.width];
        let width = self.width;
        let entry = self.index.entry(
            hash_of(key, self.rules.heaps),
            |&node| key_at(&self.keys, width, node).iter().eq(key),
            |&node| hash_of(key_at(&self.keys, width, node), self.rules.heaps),
        );
        let node = *entry.or_insert(self.nodes.len() as u32).get();
        if node as usize == self.nodes.len() {
            if u64::from(node) >= self.budget {
                return Err(Fault::OverBudget);
            }
            self.keys.extend(key);
            self.nodes.push(Node {
                arrival: NONE,
                exits: OPEN,
            });
        }
        Ok(node)
    }

    /// With `seeks_dead_ends`, a node from which the game provably never ends is left open, as a
    /// draw.
    fn expand(
        &mut self,
        layer: std::ops::Range<usize>,
        seeks_dead_ends: bool,
        fuel: &Fuel,
        work: &Work,
    ) -> Result<(), Fault> {
        let mut exits = Vec::new();
        for from in layer.map(|node| node as u32) {
            if work.is_cancelled() {
                return Err(Fault::Cancelled);
            }
            if (from + 1).is_multiple_of(NODES_BETWEEN_REPORTS) {
                work.report(from.into(), self.nodes.len() as u64)
                    .map_err(|_| Fault::Cancelled)?;
            }
            let position = self.position_at(from);
            if seeks_dead_ends && horizon::never_ends(self.rules, &position) {
                continue;
            }
            exits.clear();
            let room = usize::try_from(self.budget * MOVES_KEPT).unwrap_or(usize::MAX)
                - self.arrivals.len();
            let wins = self.rules.any_move(&position, fuel, |step| {
                if step.outcome == Outcome::GoesOn {
                    exits.push(step.to);
                }
                if exits.len() > room.min(self.budget as usize) {
                    Err(Fault::OverBudget)
                } else {
                    Ok(step.outcome == Outcome::Wins)
                }
            })?;
            self.nodes[from as usize].exits = if wins { WON } else { exits.len() as u32 };
            for exit in exits.iter().filter(|_| !wins) {
                let to = self.node_at(exit)?;
                let earlier = std::mem::replace(
                    &mut self.nodes[to as usize].arrival,
                    self.arrivals.len() as u32,
                );
                self.arrivals.push(Arrival { from, earlier });
            }
        }
        Ok(())
    }

    fn spread_values(&mut self) {
        self.lengths = vec![NONE; self.nodes.len()];
        let mut exits: Vec<u32> = self.nodes.iter().map(|node| node.exits).collect();
        let mut queue = Vec::new();
        for (mark, plies) in [(0, 0), (WON, 1)] {
            for node in (0..exits.len()).filter(|&node| exits[node] == mark) {
                self.lengths[node] = plies;
                queue.push(node as u32);
            }
        }
        let mut done = 0;
        while let Some(&node) = queue.get(done) {
            done += 1;
            let plies = self.lengths[node as usize];
            let mut arrival = self.nodes[node as usize].arrival;
            while let Some(&Arrival { from, earlier }) = self.arrivals.get(arrival as usize) {
                arrival = earlier;
                if self.lengths[from as usize] == NONE {
                    exits[from as usize] -= 1;
                    if plies.is_multiple_of(2) || exits[from as usize] == 0 {
                        self.lengths[from as usize] = plies + 1;
                        queue.push(from);
                    }
                }
            }
        }
    }
}

fn key_at(keys: &[i64], width: usize, node: u32) -> &[i64] {
    &keys[node as usize * width..][..width]
}

/// Positions are met in runs along the last heap, so eight in a row hash to neighbouring slots of
/// the index, and share a cache line. Their top bits, by which the table tells them apart, still
/// differ.
fn hash_of(key: &[i64], heaps: usize) -> u64 {
    let mut hasher = FxHasher::default();
    for (index, &number) in key.iter().enumerate() {
        hasher.write_i64(if index + 1 == heaps {
            number >> 3
        } else {
            number
        });
    }
    hasher
        .finish()
        .wrapping_add((key[heaps - 1] as u64 & 7) * ((1 << 57) | 1))
}
