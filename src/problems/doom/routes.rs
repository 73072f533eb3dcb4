//! Dijkstra's search over the teleports.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::caves::Cave;

/// For each cave, its neighbours and the time to each. Repeated teleports are dropped.
pub struct Network(Vec<Vec<(u32, f64)>>);

impl Network {
    pub fn new(caves: &[Cave], teleports: &[[u32; 2]]) -> Network {
        let mut neighbours = vec![Vec::new(); caves.len()];
        for &[a, b] in teleports {
            neighbours[a as usize].push(b);
            neighbours[b as usize].push(a);
        }
        let timed = |(cave, mut neighbours): (&Cave, Vec<u32>)| {
            neighbours.sort_unstable();
            neighbours.dedup();
            neighbours
                .into_iter()
                .map(|other| (other, cave.distance_to(caves[other as usize])))
                .collect()
        };
        Network(caves.iter().zip(neighbours).map(timed).collect())
    }
}

/// What a search does, for an explanation to follow.
pub enum Step {
    /// The nearest cave that is not yet taken is taken, and its time is final.
    Takes { cave: u32, time: f64 },
    /// A teleport from the cave just taken gives another a better time than it had.
    Improves { cave: u32, time: f64, before: f64 },
}

/// A search that can be run again at the cost of what it reaches, not of all the caves.
pub struct Search<'a> {
    network: &'a Network,
    times: Vec<f64>,
    came_from: Vec<u32>,
    is_awaited: Vec<bool>,
    reached: Vec<u32>,
}

impl Search<'_> {
    pub fn new(network: &Network) -> Search<'_> {
        let caves = network.0.len();
        let times = vec![f64::INFINITY; caves];
        let came_from = vec![0; caves];
        let is_awaited = vec![false; caves];
        Search {
            network,
            times,
            came_from,
            is_awaited,
            reached: Vec::new(),
        }
    }

    pub fn run(&mut self, start: u32, targets: &[u32]) {
        self.run_watched(start, targets, |_| {});
    }

    pub fn run_watched(&mut self, start: u32, targets: &[u32], mut watch: impl FnMut(Step)) {
        for cave in self.reached.drain(..) {
            self.times[cave as usize] = f64::INFINITY;
        }
        let is_new =
            |&&target: &&u32| !std::mem::replace(&mut self.is_awaited[target as usize], true);
        let mut awaited = targets.iter().filter(is_new).count();
        self.reach(start, start, 0.0);
        // Times are never negative, so their bits sort as they do.
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        while awaited > 0
            && let Some(Reverse((bits, cave))) = queue.pop()
        {
            let time = f64::from_bits(bits);
            if time > self.times[cave as usize] {
                continue;
            }
            watch(Step::Takes { cave, time });
            awaited -= usize::from(std::mem::take(&mut self.is_awaited[cave as usize]));
            for &(next, hop) in &self.network.0[cave as usize] {
                let before = self.times[next as usize];
                if time + hop < before {
                    watch(Step::Improves {
                        cave: next,
                        time: time + hop,
                        before,
                    });
                    self.reach(next, cave, time + hop);
                    queue.push(Reverse(((time + hop).to_bits(), next)));
                }
            }
        }
        for &target in targets {
            self.is_awaited[target as usize] = false;
        }
    }

    fn reach(&mut self, cave: u32, from: u32, time: f64) {
        if std::mem::replace(&mut self.times[cave as usize], time).is_infinite() {
            self.reached.push(cave);
        }
        self.came_from[cave as usize] = from;
    }

    pub fn time_to(&self, target: u32) -> Option<f64> {
        Some(self.times[target as usize]).filter(|time| time.is_finite())
    }

    /// The caves from the start to a target that was reached.
    pub fn route_to(&self, target: u32) -> Vec<u32> {
        let previous =
            |&cave: &u32| Some(self.came_from[cave as usize]).filter(|&previous| previous != cave);
        let mut route: Vec<u32> = std::iter::successors(Some(target), previous).collect();
        route.reverse();
        route
    }

    pub fn reached(&self) -> &[u32] {
        &self.reached
    }
}
