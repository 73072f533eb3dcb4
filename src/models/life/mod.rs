//! Conway's Life, and any rule like it.

mod board;
mod editor;
mod kernel;
mod look;
mod pattern;
mod plain;
mod rule;
#[cfg(test)]
mod tests;
mod tiles;
mod tree;
mod universe;
mod words;

use rand::distr::{Bernoulli, Distribution};

use super::{Law, Look, Model, Reading, Settings, Stage, Started, Value, physics};
use crate::ground::{Refusal, Text, Work, parameter, printable};
pub use editor::{Edit, Editor};
use look::Window;
use pattern::parse_size;
pub use pattern::{Pattern, PatternFormat};
use rule::Rule;
use tiles::{Area, Cell, TILE, Tiles};
use universe::Universe;
pub use words::INFO;
use words::{NUMBERS, PATTERN, RULE, SHAPE, SIZE, SOUP, TORUS};

/// The most live cells that are listed or saved. Scattered ones cost the most memory.
const MAX_LISTED: u64 = 2_000_000;
const MAX_SAVED: u64 = 20_000_000;

const SHAPE_NAMES: [&str; 7] = [
    "r-pentomino",
    "glider",
    "acorn",
    "diehard",
    "spaceship",
    "gun",
    "empty",
];
/// The shapes as RLE, in the order of their names.
const SHAPES: [&str; 7] = [
    "b2o$2o$bo!",
    "bo$2bo$3o!",
    "bo$3bo$2o2b3o!",
    "6bo$2o$bo3b3o!",
    "bo2bo$o$o3bo$4o!",
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    "b!",
];

struct Life {
    universe: Universe,
    /// The rule that the pattern came with.
    own_rule: Option<Rule>,
    generation: u64,
    /// The first cells, if they are few enough to be run plainly, and nothing has been changed
    /// since.
    origin: Option<Tiles>,
    window: Option<Window>,
    cursor: Cell,
    /// Whether the mouse is drawing, rather than erasing.
    is_drawing: bool,
}

fn start(settings: &mut Settings, seed: u64) -> Started {
    Ok(Box::new(Life::new(settings, seed)?))
}

fn shape(name: &str) -> Result<Pattern, Refusal> {
    match SHAPE_NAMES
        .iter()
        .position(|known| known.eq_ignore_ascii_case(name))
    {
        Some(index) => Pattern::read(SHAPES[index]),
        None => Err(Refusal::unknown(
            text!("unknown shape", "неизвестная фигура"),
            name,
            &SHAPE_NAMES,
        )),
    }
}

fn soup(density: f64, [width, height]: [i64; 2], seed: u64) -> Tiles {
    let mut chance = physics::chance(seed);
    let is_alive = Bernoulli::new(density).expect("a density is from 0 to 1");
    let mut tiles = Tiles::default();
    for y in 0..height {
        for left in (0..width).step_by(TILE as usize) {
            let mut row = 0;
            for x in 0..TILE.min(width - left) {
                row |= u16::from(is_alive.sample(&mut chance)) << x;
            }
            tiles.add_row([left, y], row);
        }
    }
    tiles
}

/// Flags come before the pattern's own rule.
fn chosen_rule(settings: &mut Settings, own: Option<Rule>) -> Result<Rule, Refusal> {
    let has_numbers = NUMBERS
        .iter()
        .any(|number| settings.given(number).is_some());
    let by_numbers = Rule::of_numbers(NUMBERS.each_ref().map(|number| settings.count(number)));
    let rule = match settings.word(&RULE) {
        Some(rule) => Rule::parse(&rule)?,
        None => own.filter(|_| !has_numbers).unwrap_or(by_numbers),
    };
    settings.derive(&RULE, Some(Value::Word(rule.to_string())));
    for number in &NUMBERS {
        settings.derive(
            number,
            (rule != by_numbers).then(|| Value::Word("—".into())),
        );
    }
    Ok(rule)
}

impl Life {
    fn new(settings: &mut Settings, seed: u64) -> Result<Life, Refusal> {
        let size = |parameter| {
            settings
                .word(parameter)
                .map(|size| parse_size(&size))
                .transpose()
        };
        let torus = size(&TORUS)?;
        if settings.given(&SIZE).is_some() && settings.given(&SOUP).is_none() {
            return Err(SIZE.blame(text!(
                "it is the size of {soup}, which is not given",
                "это размер участка для {soup}, а он не задан",
                soup = parameter("soup")
            )));
        }
        let pattern = match (settings.given(&PATTERN), settings.numbers(&SOUP).first()) {
            (Some(Value::File { name, text }), _) => {
                Pattern::read(text).map_err(|refusal| refusal.in_file(&printable(name)))?
            }
            (_, Some(&density)) => {
                let size = torus
                    .filter(|_| settings.given(&SIZE).is_none())
                    .or(size(&SIZE)?)
                    .unwrap_or_default();
                Pattern {
                    tiles: soup(density, size, seed),
                    ..Pattern::default()
                }
            }
            _ => shape(&settings.word(&SHAPE).unwrap_or_default())?,
        };
        let torus = torus
            .or(pattern.torus)
            .map(|size| Area::sized([0, 0], size));
        let tiles = match torus {
            Some(torus) => centred(pattern.tiles, torus)?,
            None => pattern.tiles,
        };
        let has_shape = settings.given(&PATTERN).or(settings.given(&SOUP)).is_none();
        settings.derive(&SHAPE, (!has_shape).then(|| Value::Word("—".into())));
        let rule = chosen_rule(settings, pattern.rule)?;
        Ok(Life {
            cursor: torus.or(tiles.bounds()).map_or([0, 0], Area::middle),
            origin: (tiles.population() <= words::MOST_CHECKED).then(|| tiles.clone()),
            universe: Universe::new(tiles, rule, torus)?,
            own_rule: pattern.rule,
            generation: 0,
            window: None,
            is_drawing: true,
        })
    }

    fn tiles_up_to(&self, most: u64) -> Result<Tiles, Refusal> {
        let population = self.universe.population();
        if population > most {
            let wanted = text!(
                "at most {most} live cells to write out",
                "для записи не больше {most} живых клеток"
            );
            return Err(Refusal::expected(wanted, Text::same(population)));
        }
        Ok(self.universe.tiles(Area::EVERYWHERE, 0))
    }
}

fn centred(tiles: Tiles, torus: Area) -> Result<Tiles, Refusal> {
    let Some(bounds) = tiles.bounds() else {
        return Ok(Tiles::default());
    };
    let [x, y] =
        [0, 1].map(|axis| (torus.size()[axis] - bounds.size()[axis]) / 2 - bounds.least[axis]);
    if !torus.holds(bounds.shifted([x, y])) {
        let [width, height] = bounds.size();
        let reason = text!(
            "the pattern needs {width}x{height}, and does not fit",
            "узору нужно {width}x{height}, и он не помещается"
        );
        return Err(TORUS.blame(reason));
    }
    Ok(if [x, y] == [0, 0] {
        tiles
    } else {
        tiles
            .cells()
            .map(|cell| [cell[0] + x, cell[1] + y])
            .collect()
    })
}

impl Model for Life {
    fn advance(&mut self, most: u64, work: &Work) -> Result<u64, Refusal> {
        let taken = self.universe.advance(most, work)?;
        self.generation += taken;
        Ok(taken)
    }

    fn adjust(&mut self, settings: &mut Settings) -> Result<(), Refusal> {
        self.origin.take_if(|_| self.generation > 0);
        self.universe
            .set_rule(chosen_rule(settings, self.own_rule)?)
    }

    fn readings(&self) -> Vec<Reading> {
        vec![self.universe.population().into()]
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        let cells: Vec<_> = self.tiles_up_to(MAX_LISTED)?.cells().collect();
        Ok(serde_json::json!({ "rule": self.universe.rule().to_string(), "cells": cells }))
    }

    fn ending(&self) -> Option<Text> {
        (self.generation > 0 && self.universe.population() == 0)
            .then(|| text!("No cell is left alive.", "Живых клеток не осталось."))
    }

    fn laws(&self) -> Vec<Law> {
        words::laws(self)
    }

    fn draw(&mut self, look: Look) -> Stage {
        look::scene(self, look)
    }

    fn editor(&mut self) -> Option<&mut (dyn Editor + 'static)> {
        Some(self)
    }
}
