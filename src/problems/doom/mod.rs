//! H. The least times between caves joined by teleports.
//!
//! Only the caves' centres matter, so this is a graph with distances for weights. Dijkstra's search
//! runs once for each distinct start, and stops at its last target: O(starts · M log N).

mod caves;
mod judging;
mod map;
mod routes;
mod words;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::reader::Limits;
use super::{Draw, Info, Options, Problem, Reader, counted_rows};
use crate::ground::{Refusal, Text};
use caves::Cave;
use routes::{Network, Search};

const CAVES: Limits = Limits {
    contest: 1..=250,
    ours: 1..=100_000,
};
const MAX_TELEPORTS: i64 = 1_000_000;
const TRIPS: Limits = Limits {
    contest: 0..=10_000,
    ours: 0..=1_000_000,
};
const COORDINATE: Limits = Limits::fixed(-1_000_000, 1_000_000);
/// The most that the distinct starts times the teleports may come to.
const MAX_EFFORT: u64 = 1_000_000_000;

pub struct Doom;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    caves: Vec<[i64; 4]>,
    teleports: Vec<[i64; 2]>,
    trips: Vec<[i64; 2]>,
}

/// Caves are numbered from 0 here.
pub struct Level {
    caves: Vec<Cave>,
    teleports: Vec<[u32; 2]>,
    trips: Vec<[u32; 2]>,
}

#[derive(Serialize)]
pub struct Answer {
    times: Vec<Option<f64>>,
}

impl Problem for Doom {
    const INFO: &'static Info = &words::INFO;
    const DRAW: Option<Draw<Doom>> = Some(map::drawn);
    type Fields = Fields;
    type Input = Level;
    type Answer = Answer;

    fn write(fields: Fields) -> Result<String, Refusal> {
        Ok(counted_rows(&fields.caves)
            + &counted_rows(&fields.teleports)
            + &counted_rows(&fields.trips))
    }

    fn read(reader: &mut Reader) -> Result<Level, Refusal> {
        let caves = read_caves(reader)?;
        let limits = Limits {
            contest: 0..=(caves.len() as i64).pow(2),
            ours: 0..=MAX_TELEPORTS,
        };
        let count = reader.number_line(&limits, || {
            text!("M, the number of teleports", "количество телепортов M")
        })?;
        let teleports = read_pairs(
            reader,
            count,
            caves.len(),
            text!("of teleport", "в телепорте"),
        )?;
        let count = reader.number_line(&TRIPS, || {
            text!("K, the number of trips", "количество запросов K")
        })?;
        let trips = read_pairs(reader, count, caves.len(), text!("of trip", "в запросе"))?;
        Ok(Level {
            caves,
            teleports,
            trips,
        })
    }

    fn solve(level: &Level, options: &Options) -> Result<Answer, Refusal> {
        let mut order: Vec<usize> = (0..level.trips.len()).collect();
        order.sort_by_key(|&trip| level.trips[trip][0]);
        let by_start: Vec<&[usize]> = order
            .chunk_by(|&a, &b| level.trips[a][0] == level.trips[b][0])
            .collect();
        let starts = by_start.len() as u64;
        let teleports = level.teleports.len() as u64;
        if starts * teleports > MAX_EFFORT {
            let wanted = text!(
                "distinct starts × teleports ≤ 10^9",
                "разных стартов × телепортов ≤ 10^9"
            );
            let found = Text::same(format!("{starts} × {teleports}"));
            return Err(
                Refusal::expected(wanted, found).of_kind(crate::ground::RefusalKind::PastLimit)
            );
        }
        let network = Network::new(&level.caves, &level.teleports);
        let found = options.work.map(
            by_start.len(),
            || Search::new(&network),
            |search, group| {
                options.work.report(group as u64, starts)?;
                let targets: Vec<u32> = by_start[group]
                    .iter()
                    .map(|&trip| level.trips[trip][1])
                    .collect();
                search.run(level.trips[by_start[group][0]][0], &targets);
                Ok(targets
                    .iter()
                    .map(|&target| search.time_to(target))
                    .collect())
            },
        );
        let found: Vec<Vec<_>> = found.into_iter().collect::<Result<_, Refusal>>()?;
        let mut times = vec![None; order.len()];
        for (&trip, time) in order.iter().zip(found.into_iter().flatten()) {
            times[trip] = time;
        }
        Ok(Answer { times })
    }

    fn explain(level: &Level, _: &Answer) -> Text {
        words::explain(level)
    }
}

fn read_caves(reader: &mut Reader) -> Result<Vec<Cave>, Refusal> {
    let count: usize = reader.number_line(&CAVES, || {
        text!("N, the number of caves", "количество пещер N")
    })?;
    let mut caves = Vec::new();
    for place in 1..=count {
        let corners: Vec<i32> = reader.row(4, &COORDINATE, |index| {
            let name = ["X1", "Y1", "X2", "Y2"][index - 1];
            text!("{name} of cave {place}", "{name} пещеры {place}")
        })?;
        let cave = Cave {
            left: corners[0],
            bottom: corners[1],
            right: corners[2],
            top: corners[3],
        };
        if cave.left > cave.right || cave.bottom > cave.top {
            let wanted = text!(
                "the lower left corner of cave {place}, then its upper right one",
                "левый нижний угол пещеры {place}, затем правый верхний"
            );
            return Err(reader.refuse(Refusal::expected(
                wanted,
                Text::same(super::row(corners).trim_end()),
            )));
        }
        caves.push(cave);
    }
    if let Some([first, second]) = caves::touching(&caves).map(|pair| pair.map(|cave| cave + 1)) {
        reader.object(text!(
            "caves {first} and {second} touch or overlap, which the problem rules out; \
             only teleports join caves",
            "пещеры {first} и {second} касаются или пересекаются, хотя по условию не должны; \
             связывают их только телепорты"
        ))?;
    }
    Ok(caves)
}

fn read_pairs(
    reader: &mut Reader,
    count: usize,
    caves: usize,
    owner: Text,
) -> Result<Vec<[u32; 2]>, Refusal> {
    let limits = Limits::fixed(1, caves as i64);
    let read_pair = |place| {
        let field = || {
            text!(
                "a cave {owner} {place} of {count}",
                "номер пещеры {owner} {place} из {count}",
                owner
            )
        };
        let first: u32 = reader.number(&limits, field)?;
        let second: u32 = reader.number_line(&limits, field)?;
        Ok([first - 1, second - 1])
    };
    (1..=count).map(read_pair).collect()
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for time in &self.times {
            match time {
                Some(time) => writeln!(f, "{time:.3}")?,
                None => writeln!(f, "Impossible")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::ground::Work;
    use crate::problems::tests::seeded;
    use crate::problems::{AnyProblem, Dice};

    #[test]
    fn the_trap_for_a_search_for_each_trip_makes_every_search_long() {
        let traps = Doom.traps(&mut Dice::new(1, 1.0));
        let input = Doom.input_from_value(&traps.last().unwrap().1).unwrap();
        let mut lines = input.lines().map(|line| Ok(line.to_owned()));
        let level = Doom::read(&mut Reader::new(&mut lines, true)).unwrap();
        let network = Network::new(&level.caves, &level.teleports);
        assert_eq!(level.trips.len(), 10_000);
        for &[start, target] in level.trips.iter().step_by(997) {
            let mut improvements = 0;
            Search::new(&network).run_watched(start, &[target], |step| {
                improvements += usize::from(matches!(step, routes::Step::Improves { .. }));
            });
            assert!(improvements > 14_000, "{improvements}");
        }
    }

    #[test]
    fn agrees_with_floyd_and_warshall() {
        let mut random = seeded();
        for round in 0..300 {
            let count = random.random_range(1..14_u32);
            let mut corner = || random.random_range(-50..50);
            let caves: Vec<_> = (0..count)
                .map(|_| Cave {
                    left: corner(),
                    bottom: corner(),
                    right: 51,
                    top: 60,
                })
                .collect();
            let mut pairs = |count_of_pairs| -> Vec<[u32; 2]> {
                (0..count_of_pairs)
                    .map(|_| [random.random_range(0..count), random.random_range(0..count)])
                    .collect()
            };
            let level = Level {
                teleports: pairs(round % 25),
                trips: pairs(20),
                caves,
            };
            let mut best = [[f64::INFINITY; 14]; 14];
            for (cave, row) in best.iter_mut().enumerate() {
                row[cave] = 0.0;
            }
            for [a, b] in level
                .teleports
                .iter()
                .map(|pair| pair.map(|cave| cave as usize))
            {
                let from = level.caves[a];
                let to = level.caves[b];
                best[a][b] =
                    f64::from(from.left - to.left).hypot(f64::from(from.bottom - to.bottom)) / 2.0;
                best[b][a] = best[a][b];
            }
            for step in 0..14 * 14 * 14 {
                let via = step / 196;
                let a = step / 14 % 14;
                let b = step % 14;
                best[a][b] = best[a][b].min(best[a][via] + best[via][b]);
            }
            let options = Options {
                work: &Work::unwatched(1 + round % 2),
                count_only: false,
            };
            for (time, &[from, to]) in <Doom as Problem>::solve(&level, &options)
                .unwrap()
                .times
                .iter()
                .zip(&level.trips)
            {
                let wanted = best[from as usize][to as usize];
                assert!(time.map_or(wanted.is_infinite(), |time| (time - wanted).abs() < 1e-9));
            }
        }
    }
}
