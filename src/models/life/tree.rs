//! Gosper's HashLife: a quadtree in which equal squares are one node, and each node remembers its
//! future.
//!
//! A node of level n is a square of side 2ⁿ. Its middle half can be known up to 2ⁿ⁻² generations
//! on, as nothing outside reaches it sooner. The leaves are tiles, of level 4; level 5 is computed
//! outright.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::kernel::{Sums, evolve};
use super::rule::Rule;
use super::tiles::{Area, Cell, Tile, Tiles, tile_population};
use crate::ground::kernel::Kernel;

/// An empty square of any level is 0, and a leaf has the top bit set.
type Id = u32;
const EMPTY: Id = 0;
const LEAF: Id = 1 << 31;
const LEAF_LEVEL: u32 = 4;
/// Top left, top right, bottom left, bottom right.
type Quarters = [Id; 4];

#[derive(Clone, Copy, Default)]
struct Node {
    quarters: Quarters,
    /// It saturates.
    population: u64,
    /// The middle half after 2ⁿ generations, with that n.
    future: Option<(Id, u8)>,
}

/// The plane as a quadtree in which equal squares are one node.
pub struct Tree {
    nodes: Vec<Node>,
    leaves: Vec<Tile>,
    node_ids: HashTable<Id>,
    leaf_ids: HashTable<Id>,
    /// It is centred on the origin.
    root: Id,
    level: u32,
    rule: Rule,
    kernel: Kernel,
    sums: Sums,
}

fn hash(value: impl std::hash::Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// Where a quarter of this side starts, within its node.
fn offset(quarter: usize, side: i64) -> Cell {
    [quarter as i64 % 2 * side, quarter as i64 / 2 * side]
}

impl Tree {
    pub fn new(tiles: &Tiles, rule: Rule, kernel: Kernel) -> Tree {
        let mut tree = Tree {
            nodes: vec![Node::default()],
            leaves: Vec::new(),
            node_ids: HashTable::new(),
            leaf_ids: HashTable::new(),
            root: EMPTY,
            level: LEAF_LEVEL,
            rule,
            kernel,
            sums: Sums::default(),
        };
        let mut squares: Vec<_> = tiles
            .0
            .iter()
            .map(|(corner, &tile)| (corner.map(|it| it >> LEAF_LEVEL), tree.leaf(tile)))
            .collect();
        while squares
            .iter()
            .any(|(place, _)| place.iter().any(|it| !(-1..=0).contains(it)))
        {
            let mut parents = FxHashMap::<Cell, Quarters>::default();
            for ([x, y], id) in squares {
                parents.entry([x >> 1, y >> 1]).or_default()[(2 * (y & 1) + (x & 1)) as usize] = id;
            }
            squares = parents
                .into_iter()
                .map(|(place, quarters)| (place, tree.join(quarters)))
                .collect();
            tree.level += 1;
        }
        let mut quarters = [EMPTY; 4];
        for ([x, y], id) in squares {
            quarters[(2 * y + x + 3) as usize] = id;
        }
        (tree.root, tree.level) = (tree.join(quarters), tree.level + 1);
        tree
    }

    /// How many nodes and leaves it holds.
    pub fn size(&self) -> usize {
        self.nodes.len() + self.leaves.len()
    }

    fn leaf(&mut self, tile: Tile) -> Id {
        if tile == Tile::default() {
            return EMPTY;
        }
        let leaves = &self.leaves;
        let new = self.leaves.len() as Id;
        let entry = self.leaf_ids.entry(
            hash(tile),
            |&id| leaves[id as usize] == tile,
            |&id| hash(leaves[id as usize]),
        );
        let id = *entry.or_insert(new).get();
        self.leaves.extend((id == new).then_some(tile));
        id | LEAF
    }

    fn join(&mut self, quarters: Quarters) -> Id {
        if quarters == [EMPTY; 4] {
            return EMPTY;
        }
        let nodes = &self.nodes;
        let new = self.nodes.len() as Id;
        let of = |id: Id| nodes[id as usize].quarters;
        let id = *self
            .node_ids
            .entry(hash(quarters), |&id| of(id) == quarters, |&id| hash(of(id)))
            .or_insert(new)
            .get();
        if id == new {
            let population = quarters.iter().fold(0_u64, |sum, &quarter| {
                sum.saturating_add(self.population_of(quarter))
            });
            self.nodes.push(Node {
                quarters,
                population,
                future: None,
            });
        }
        id
    }

    fn tile(&self, id: Id) -> Tile {
        if id == EMPTY {
            Tile::default()
        } else {
            self.leaves[(id ^ LEAF) as usize]
        }
    }

    fn quarters(&self, id: Id) -> Quarters {
        self.nodes[id as usize].quarters
    }

    fn population_of(&self, id: Id) -> u64 {
        if id & LEAF != 0 {
            tile_population(&self.tile(id))
        } else {
            self.nodes[id as usize].population
        }
    }

    pub fn population(&self) -> u64 {
        self.population_of(self.root)
    }

    /// The middle of four leaves after up to eight generations.
    fn middle_tile(&mut self, quarters: Quarters, generations: usize) -> Id {
        let tiles = quarters.map(|id| self.tile(id));
        let mut rows = [0; 34];
        for row in 0..32 {
            rows[row + 1] = u64::from(tiles[row / 16 * 2][row % 16])
                | (u64::from(tiles[row / 16 * 2 + 1][row % 16]) << 16);
        }
        evolve(
            &mut rows[8 - generations..26 + generations],
            1,
            generations,
            self.rule,
            self.kernel,
            &mut self.sums,
        );
        self.leaf(std::array::from_fn(|row| (rows[row + 9] >> 8) as u16))
    }

    /// The middle half, as it is now, of the square of this level with these quarters.
    fn middle(&mut self, quarters: Quarters, level: u32) -> Id {
        if level == LEAF_LEVEL + 1 {
            return self.middle_tile(quarters, 0);
        }
        self.join([0, 1, 2, 3].map(|quarter| self.quarters(quarters[quarter])[3 - quarter]))
    }

    /// The middle half after 2^`pace` generations, or as many as the level allows. None if the tree
    /// would outgrow `limit`.
    fn future(&mut self, id: Id, level: u32, pace: u32, limit: usize) -> Option<Id> {
        let node = self.nodes[id as usize];
        let pace = pace.min(level - 2);
        match node.future {
            _ if id == EMPTY => return Some(EMPTY),
            Some((future, known)) if u32::from(known) == pace => return Some(future),
            _ if self.size() > limit => return None,
            _ => {}
        }
        let future = if level == LEAF_LEVEL + 1 {
            self.middle_tile(node.quarters, 1 << pace)
        } else {
            let [a, b, c, d] = node.quarters.map(|quarter| self.quarters(quarter));
            let sixteen = [
                a[0], a[1], b[0], b[1], a[2], a[3], b[2], b[3], c[0], c[1], d[0], d[1], c[2], c[3],
                d[2], d[3],
            ];
            let mut nine = [EMPTY; 9];
            for (later, first) in nine.iter_mut().zip([0, 1, 2, 4, 5, 6, 8, 9, 10]) {
                let square = self.join([0, 1, 4, 5].map(|step| sixteen[first + step]));
                *later = self.future(square, level - 1, pace, limit)?;
            }
            let mut four = [EMPTY; 4];
            for (later, first) in four.iter_mut().zip([0, 1, 3, 4]) {
                let quarters = [0, 1, 3, 4].map(|step| nine[first + step]);
                *later = if pace == level - 2 {
                    let square = self.join(quarters);
                    self.future(square, level - 1, pace, limit)?
                } else {
                    self.middle(quarters, level - 1)
                };
            }
            self.join(four)
        };
        self.nodes[id as usize].future = Some((future, pace as u8));
        Some(future)
    }

    /// Doubles the root's side around the same cells.
    fn widen(&mut self) {
        let inner = self.quarters(self.root);
        let quarters = [0, 1, 2, 3].map(|quarter| {
            self.join(std::array::from_fn(|it| {
                if it == 3 - quarter {
                    inner[quarter]
                } else {
                    EMPTY
                }
            }))
        });
        (self.root, self.level) = (self.join(quarters), self.level + 1);
    }

    fn has_empty_border(&self) -> bool {
        let quarters = self
            .quarters(self.root)
            .map(|quarter| self.quarters(quarter));
        (0..16).all(|part| part % 4 == 3 - part / 4 || quarters[part / 4][part % 4] == EMPTY)
    }

    /// Goes 2^`pace` generations on, unless it would outgrow `limit`. Returns whether it did.
    pub fn leap(&mut self, pace: u32, limit: usize) -> bool {
        while self.level < (pace + 2).max(LEAF_LEVEL + 2) || !self.has_empty_border() {
            self.widen();
        }
        let before = (self.root, self.level);
        self.widen();
        let future = self.future(self.root, self.level, pace, limit);
        (self.root, self.level) = (future.unwrap_or(before.0), before.1);
        future.is_some()
    }

    /// The same cells under `rule`, without all that is not part of them now.
    pub fn compacted(&self, rule: Rule) -> Tree {
        let mut fresh = Tree::new(&Tiles::default(), rule, self.kernel);
        (fresh.root, fresh.level) = (
            self.copy(self.root, &mut fresh, &mut vec![EMPTY; self.nodes.len()]),
            self.level,
        );
        fresh
    }

    fn copy(&self, id: Id, fresh: &mut Tree, copies: &mut [Id]) -> Id {
        if id == EMPTY || id & LEAF != 0 {
            return fresh.leaf(self.tile(id));
        }
        if copies[id as usize] == EMPTY {
            let quarters = self
                .quarters(id)
                .map(|quarter| self.copy(quarter, fresh, copies));
            copies[id as usize] = fresh.join(quarters);
        }
        copies[id as usize]
    }

    fn area(&self) -> Area {
        Area::sized([-1 << (self.level - 1); 2], [1 << self.level; 2])
    }

    pub fn set(&mut self, cell: Cell, is_alive: bool) {
        while !self.area().holds(Area::sized(cell, [1, 1])) {
            self.widen();
        }
        self.root = self.with_cell(
            self.root,
            self.level,
            cell.map(|it| it + (1 << (self.level - 1))),
            is_alive,
        );
    }

    fn with_cell(&mut self, id: Id, level: u32, [x, y]: Cell, is_alive: bool) -> Id {
        if level == LEAF_LEVEL {
            let mut tile = self.tile(id);
            let row = (y & 15) as usize;
            let bit = x & 15;
            tile[row] = tile[row] & !(1 << bit) | (u16::from(is_alive) << bit);
            return self.leaf(tile);
        }
        let mut quarters = self.quarters(id);
        let quarter = (2 * ((y >> (level - 1)) & 1) + ((x >> (level - 1)) & 1)) as usize;
        quarters[quarter] = self.with_cell(quarters[quarter], level - 1, [x, y], is_alive);
        self.join(quarters)
    }

    pub fn bounds(&self) -> Option<Area> {
        Some(
            self.bounds_of(self.root, self.level, &mut FxHashMap::default())?
                .shifted(self.area().least),
        )
    }

    fn bounds_of(
        &self,
        id: Id,
        level: u32,
        known: &mut FxHashMap<Id, Option<Area>>,
    ) -> Option<Area> {
        if id == EMPTY || level == LEAF_LEVEL {
            return Area::of_tile(&self.tile(id));
        }
        known.get(&id).copied().unwrap_or_else(|| {
            let part = |(index, quarter)| {
                Some(
                    self.bounds_of(quarter, level - 1, known)?
                        .shifted(offset(index, 1 << (level - 1))),
                )
            };
            let bounds = self
                .quarters(id)
                .into_iter()
                .enumerate()
                .filter_map(part)
                .reduce(Area::joined);
            known.insert(id, bounds);
            bounds
        })
    }

    /// The tiles that meet an area. A square of side 2^`grain`, if that is more than a tile, stands
    /// as one cell.
    pub fn tiles(&self, area: Area, grain: u32) -> Tiles {
        let mut tiles = Tiles::default();
        let mut squares = vec![(self.root, self.level, self.area().least)];
        while let Some((id, level, corner)) = squares.pop() {
            let square = Area::sized(corner, [1 << level; 2]);
            if id == EMPTY || !square.meets(area) {
                continue;
            } else if level == LEAF_LEVEL {
                tiles.0.insert(corner, self.tile(id));
            } else if level <= grain && level < self.level {
                tiles.add_run(corner, 1);
            } else {
                let quarter = |(index, quarter)| {
                    (
                        quarter,
                        level - 1,
                        square.shifted(offset(index, 1 << (level - 1))).least,
                    )
                };
                squares.extend(self.quarters(id).into_iter().enumerate().map(quarter));
            }
        }
        tiles
    }
}
