//! Random games and a plain minimax for them, which tests hold the engine to.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::{Params, Task};
use crate::ground::json::Object;

pub fn params(case: &Value) -> Params {
    Object::parse(&case.to_string()).unwrap().read().unwrap()
}

pub fn task(case: &Value) -> Task {
    params(case).task().unwrap()
}

/// The new sizes of a heap, from it and the other one.
type PlainMove = fn(i64, i64) -> Vec<i64>;
type PlainCondition = fn(i64, i64) -> bool;

const GROWING: &[(&str, PlainMove)] = &[
    ("+1", |h, _| vec![h + 1]),
    ("+2..3", |h, _| vec![h + 2, h + 3]),
    ("*2", |h, _| vec![h * 2]),
    ("*3 if new%2==1", |h, _| {
        Vec::from_iter((h % 2 == 1).then_some(h * 3))
    }),
    ("+other", |h, o| vec![h + o]),
    ("+1..heap/3", |h, _| (h + 1..=h + h / 3).collect()),
    ("=heap*2+1 if heap<=other+4", |h, o| {
        Vec::from_iter((h <= o + 4).then_some(h * 2 + 1))
    }),
];
const SHRINKING: &[(&str, PlainMove)] = &[
    ("-1", |h, _| vec![h - 1]),
    ("-3", |h, _| vec![h - 3]),
    ("/2", |h, _| vec![h / 2]),
    ("/3 up", |h, _| vec![(h + 2) / 3]),
    ("/2 exact", |h, _| {
        Vec::from_iter((h % 2 == 0).then_some(h / 2))
    }),
    ("-1..heap/2", |h, _| (h - h / 2..h).collect()),
    ("larger:-2", |h, o| {
        Vec::from_iter((h >= o).then_some(h - 2))
    }),
];
const LOSING: &[(&str, PlainCondition)] = &[
    ("false", |_, _| false),
    ("true", |_, _| true),
    ("sum%3==0", |a, b| (a + b) % 3 == 0),
];

/// The heaps, the last entries of the mover and of the other player, and whether the pass is left.
pub type PlainState = ([i64; 2], [usize; 2], bool);

/// Minimax straight from the definitions, sharing nothing with the parser or the rules.
pub struct Plain {
    heaps: usize,
    moves: Vec<PlainMove>,
    pub ends: Box<dyn Fn(i64, i64) -> bool>,
    pub loses: PlainCondition,
    barred: Option<usize>,
    memory: HashMap<(PlainState, u32), bool>,
}

impl Plain {
    pub fn next(&self, (heaps, last, may_pass): PlainState) -> Vec<PlainState> {
        let mut next = Vec::from_iter(may_pass.then_some((heaps, [last[1], last[0]], false)));
        for (entry, change) in self
            .moves
            .iter()
            .enumerate()
            .filter(|(entry, _)| self.barred.is_none_or(|who| last[who] != *entry))
        {
            for heap in 0..self.heaps {
                for size in change(heaps[heap], heaps[1 - heap])
                    .into_iter()
                    .filter(|&size| size >= 0 && size != heaps[heap])
                {
                    let mut heaps = heaps;
                    heaps[heap] = size;
                    next.push((heaps, [last[1], entry], may_pass));
                }
            }
        }
        next
    }

    /// With odd `plies`, whether the mover wins within them; with even, whether the other player
    /// does.
    pub fn within(&mut self, state: PlainState, plies: u32) -> bool {
        if let Some(&known) = self.memory.get(&(state, plies)) {
            return known;
        }
        let mut good = self.next(state).into_iter().map(|next @ ([a, b], ..)| {
            if (self.ends)(a, b) {
                (self.loses)(a, b) == plies.is_multiple_of(2)
            } else {
                plies > 0 && self.within(next, plies - 1)
            }
        });
        let result = if plies % 2 == 1 {
            good.any(|good| good)
        } else {
            good.all(|good| good)
        };
        self.memory.insert((state, plies), result);
        result
    }

    pub fn is(&mut self, state: PlainState, class: &str) -> bool {
        let ending = |([a, b], ..): PlainState| (self.ends)(a, b);
        let plies = match class {
            _ if ending(state) => return false,
            "blunder" => {
                let can_win = |next| {
                    self.next(next)
                        .into_iter()
                        .any(|last| ending(last) && !(self.loses)(last.0[0], last.0[1]))
                };
                return self
                    .next(state)
                    .into_iter()
                    .any(|next| !ending(next) && can_win(next));
            }
            "W" => return self.within(state, 61),
            "L" => return self.within(state, 60),
            _ => class[1..].parse::<u32>().unwrap() * 2 - u32::from(class.starts_with('W')),
        };
        self.within(state, plies) && !(plies >= 2 && self.within(state, plies - 2))
    }
}

/// A game's JSON case, the same game for the plain minimax, and the size of its second heap.
pub fn random_game(random: &mut Pcg64) -> (Value, Plain, i64) {
    let heaps = random.random_range(1..=2);
    let grows = random.random();
    let goal = random.random_range(0..20);
    let count = random.random_range(1..=3);
    let (written, moves): (Vec<_>, Vec<_>) = if grows { GROWING } else { SHRINKING }
        .sample(random, count)
        .copied()
        .unzip();
    let (end, ends): (_, Box<dyn Fn(i64, i64) -> bool>) = match (grows, random.random()) {
        (true, true) => (
            format!("sum>={goal}+9"),
            Box::new(move |a, b| a + b >= goal + 9),
        ),
        (true, false) => (
            format!("max>{goal}+5"),
            Box::new(move |a, b| a.max(b) > goal + 5),
        ),
        (false, true) => (
            format!("sum<={goal}/2"),
            Box::new(move |a, b| a + b <= goal / 2),
        ),
        (false, false) => (
            format!("sum=={goal}/3"),
            Box::new(move |a, b| a + b == goal / 3),
        ),
    };
    let (loses_if, loses) = *LOSING.choose(random).unwrap();
    let barred = *[None, None, Some(0), Some(1)].choose(random).unwrap();
    let other = if heaps == 2 {
        random.random_range(1..5)
    } else {
        0
    };
    let case = json!({
        "heaps": if heaps == 2 { format!("S,{other}") } else { "S".into() },
        "moves": written, "end": end, "loses_if": loses_if, "pass": random.random_ratio(1, 4),
        "no_repeat": barred.map(|who| ["own", "opponent"][who]),
    });
    (
        case,
        Plain {
            heaps,
            moves,
            ends,
            loses,
            barred,
            memory: HashMap::new(),
        },
        other,
    )
}
