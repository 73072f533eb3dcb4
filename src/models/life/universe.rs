//! The cells and their rule, on whichever engine is doing better.
//!
//! A compact pattern starts on the dense board. The tree is tried once the board is mostly empty or
//! has run for long, and is dropped again, for four times as long, if it turns out to cost more.

use std::borrow::Borrow;

use super::board::{BURST, Board};
use super::rule::Rule;
use super::tiles::{Area, Cell, Tiles};
use super::tree::Tree;
use crate::ground::kernel::Kernel;
use crate::ground::{Refusal, Work, parameter};

/// 64 MB of cells.
const MAX_BOARD_CELLS: f64 = (1_u64 << 29) as f64;
/// About 300 MB of nodes.
const MAX_TREE_SIZE: usize = 7_000_000;
/// Making one node takes about as long as a generation of this many cells on the board.
const CELLS_PER_NODE: f64 = 20_000.0;
/// A board with more cells than this to each live one is mostly empty.
const SPARSE: f64 = 300.0;
/// The generations that a board runs for before the tree is first tried.
const FIRST_PATIENCE: u64 = 4096;
/// For this many generations a tree has little to reuse, so only a very dear leap counts against
/// it.
const WARM_UP: u64 = 64;
/// A leap that makes more nodes than this is not followed by a longer one, so progress keeps
/// showing.
const BUSY_LEAP: usize = 1 << 19;

enum Engine {
    Board(Board),
    Tree(Box<Tree>),
}

/// Finds a torus's period by Brent's method: a copy is kept for twice as long each time.
struct Watch {
    copy: Board,
    age: u64,
    term: u64,
}

/// The cells, on the board or in the tree.
pub struct Universe {
    engine: Engine,
    rule: Rule,
    pub torus: Option<Area>,
    pub kernel: Kernel,
    pub tree_limit: usize,
    /// The generations since the engine took over, and how many a board has before the tree is
    /// tried again.
    engine_age: u64,
    patience: u64,
    /// The next leap is at most 2^this generations.
    pace: u32,
    watch: Option<Watch>,
}

fn is_sparse(area: Area, population: u64) -> bool {
    area.cells() > SPARSE * population as f64
}

/// A board on which these cells can grow for a while, unless it would be too large.
fn board_for<T: Borrow<Tiles>>(bounds: Option<Area>, tiles: impl FnOnce() -> T) -> Option<Board> {
    let bounds = bounds.unwrap_or(Area::sized([0, 0], [1, 1]));
    let roomy = bounds.grown(2 * BURST as i64 + bounds.size().into_iter().min().unwrap_or(0) / 32);
    let area = Area {
        least: roomy.least.map(|edge| edge & -16),
        most: roomy.most,
    };
    (area.cells() <= MAX_BOARD_CELLS).then(|| Board::new(area, tiles().borrow()))
}

impl Universe {
    /// On a torus, the cells must be within it.
    pub fn new(tiles: Tiles, rule: Rule, torus: Option<Area>) -> Result<Universe, Refusal> {
        let kernel = Kernel::fastest();
        let bounds = tiles.bounds();
        let board = match torus {
            Some(torus) => Some(Board::new(torus, &tiles)),
            None if bounds.is_some_and(|bounds| is_sparse(bounds, tiles.population())) => None,
            None => board_for(bounds, || &tiles),
        };
        let mut universe = Universe {
            engine: board.map_or_else(
                || Engine::Tree(Box::new(Tree::new(&tiles, rule, kernel))),
                Engine::Board,
            ),
            rule,
            torus,
            kernel,
            tree_limit: MAX_TREE_SIZE,
            engine_age: 0,
            patience: FIRST_PATIENCE,
            pace: 0,
            watch: None,
        };
        universe.set_rule(rule).map(|()| universe)
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn set_rule(&mut self, rule: Rule) -> Result<(), Refusal> {
        if rule.lives(false, 0) && self.torus.is_none() {
            return Err(text!(
                "under {rule} cells are born with no neighbours, which fills the whole plane; \
                 give {torus}",
                "по правилу {rule} клетки рождаются без соседей и заполняют всю плоскость; \
                 задайте {torus}",
                torus = parameter("torus")
            )
            .into());
        }
        if let Engine::Tree(tree) = &mut self.engine
            && rule != self.rule
        {
            **tree = tree.compacted(rule);
        }
        (self.rule, self.watch) = (rule, None);
        Ok(())
    }

    pub fn population(&self) -> u64 {
        match &self.engine {
            Engine::Board(board) => board.population(self.kernel),
            Engine::Tree(tree) => tree.population(),
        }
    }

    pub fn bounds(&self) -> Option<Area> {
        match &self.engine {
            Engine::Board(board) => board.bounds(),
            Engine::Tree(tree) => tree.bounds(),
        }
    }

    /// The tiles that meet an area; cells within one square of side 2^`grain` may stand as one.
    pub fn tiles(&self, area: Area, grain: u32) -> Tiles {
        match &self.engine {
            Engine::Board(board) => board.tiles(area),
            Engine::Tree(tree) => tree.tiles(area, grain),
        }
    }

    /// Off a torus there is no cell to set.
    pub fn set(&mut self, cell: Cell, is_alive: bool) {
        self.watch = None;
        match &mut self.engine {
            Engine::Board(board) if board.area.holds(Area::sized(cell, [1, 1])) => {
                board.set(cell, is_alive);
            }
            Engine::Board(_) if self.torus.is_some() => {}
            Engine::Board(_) => {
                self.take_to_tree();
                self.set(cell, is_alive);
            }
            Engine::Tree(tree) => tree.set(cell, is_alive),
        }
    }

    fn take_to_tree(&mut self) {
        let tree = Tree::new(&self.tiles(Area::EVERYWHERE, 0), self.rule, self.kernel);
        (self.engine, self.engine_age, self.pace) = (Engine::Tree(Box::new(tree)), 0, 3);
    }

    /// Takes from one to `most` generations, and says how many.
    pub fn advance(&mut self, most: u64, work: &Work) -> Result<u64, Refusal> {
        let burst = most.min(BURST);
        if self.torus.is_none() {
            self.make_room(burst);
        }
        let Engine::Board(board) = &mut self.engine else {
            return self.leap(most);
        };
        board.advance(burst, self.rule, self.kernel, work);
        self.engine_age += burst;
        if self.torus.is_none() {
            return Ok(burst);
        }
        let watch = self.watch.get_or_insert_with(|| Watch {
            copy: board.clone(),
            age: 0,
            term: 0,
        });
        watch.age += burst;
        if watch.term > 0 && watch.copy == *board {
            let period = std::mem::take(&mut watch.age);
            return Ok(burst + (most - burst) / period * period);
        }
        if watch.age > watch.term {
            *watch = Watch {
                copy: board.clone(),
                age: 0,
                term: 2 * watch.age,
            };
        }
        Ok(burst)
    }

    /// Sees to it that a board's cells cannot reach its edge in so many generations, or leaves the
    /// board.
    fn make_room(&mut self, generations: u64) {
        let Engine::Board(board) = &mut self.engine else {
            return;
        };
        if self.engine_age >= self.patience {
            return self.take_to_tree();
        }
        let bounds = board.bounds();
        if bounds.is_none_or(|bounds| board.area.holds(bounds.grown(generations as i64))) {
            return;
        }
        let suits_tree =
            self.patience == FIRST_PATIENCE && is_sparse(board.area, board.population(self.kernel));
        match (!suits_tree)
            .then(|| board_for(bounds, || board.tiles(Area::EVERYWHERE)))
            .flatten()
        {
            Some(larger) => *board = larger,
            None => self.take_to_tree(),
        }
    }

    fn leap(&mut self, most: u64) -> Result<u64, Refusal> {
        let Engine::Tree(tree) = &mut self.engine else {
            return Ok(0);
        };
        let mut pace = self.pace.min(most.ilog2());
        let mut size = tree.size();
        let mut is_compact = false;
        while !tree.leap(pace, self.tree_limit) {
            if is_compact && pace == 0 {
                return Err(text!(
                    "the pattern has grown too large and too irregular for memory; \
                     try {torus}, or fewer steps",
                    "узор стал слишком большим и беспорядочным и не помещается в память; \
                     попробуйте {torus} или меньше шагов",
                    torus = parameter("torus")
                )
                .into());
            }
            **tree = tree.compacted(self.rule);
            (pace, size, is_compact) = (pace.saturating_sub(is_compact.into()), tree.size(), true);
        }
        if tree.population() == u64::MAX {
            return Err(text!(
                "the population is past 2⁶⁴; take fewer steps",
                "клеток стало больше 2⁶⁴; уменьшите число шагов"
            )
            .into());
        }
        let made = tree.size() - size;
        let taken = 1_u64 << pace;
        self.pace = pace + u32::from(made < BUSY_LEAP && !is_compact);
        let is_dearer =
            |bounds: &Area| made as f64 * CELLS_PER_NODE > bounds.grown(64).cells() * taken as f64;
        let is_fair_trial = made
            > if self.engine_age < WARM_UP {
                50_000
            } else {
                1000
            };
        self.engine_age += taken;
        if is_fair_trial
            && let Some(bounds) = tree.bounds().filter(is_dearer)
            && let Some(board) = board_for(Some(bounds), || tree.tiles(Area::EVERYWHERE, 0))
        {
            (self.engine, self.engine_age, self.patience) =
                (Engine::Board(board), 0, self.patience.saturating_mul(4));
        }
        Ok(taken)
    }

    #[cfg(test)]
    pub fn on_tree(mut self) -> Universe {
        self.take_to_tree();
        self
    }
}
