//! The caves and teleports as a drawing, with the route of the first trip that has one.

use super::routes::{Network, Search};
use super::{Answer, Level};
use crate::ground::{Lang, Refusal, Text, parameter};
use crate::scene::{Anchor, Colour, Drawing, Plot};

const LONGER_SIDE: f64 = 720.0;
const SHORTER_SIDE: f64 = 160.0;
const MAX_SHAPES: usize = 200_000;
/// With more caves than this, only those on the route are numbered.
const MAX_NUMBERED: usize = 60;

pub fn drawn(level: &Level, answer: &Answer, lang: Lang) -> Result<Drawing, Refusal> {
    if level.caves.len() + level.teleports.len() > MAX_SHAPES {
        return Err(text!(
            "{picture} draws at most {MAX_SHAPES} caves and teleports",
            "{picture} рисует не больше {MAX_SHAPES} пещер и телепортов",
            picture = parameter("picture")
        )
        .into());
    }
    let trip = level
        .trips
        .iter()
        .zip(&answer.times)
        .find_map(|(&trip, time)| Some((trip, (*time)?)).filter(|_| trip[0] != trip[1]));
    let route = trip.map_or(Vec::new(), |([start, target], _)| {
        let network = Network::new(&level.caves, &level.teleports);
        let mut search = Search::new(&network);
        search.run(start, &[target]);
        search.route_to(target)
    });
    let mut plot = axes(level);
    let centres: Vec<_> = level
        .caves
        .iter()
        .map(|cave| plot.place(cave.centre()))
        .collect();
    for cave in &level.caves {
        let [[left, top], [right, bottom]] = [[cave.left, cave.top], [cave.right, cave.bottom]]
            .map(|corner| plot.place(corner.map(f64::from)));
        plot.drawing.rectangle(
            [left - 1.0, top - 1.0],
            [right - left + 2.0, bottom - top + 2.0],
            2.0,
            Colour::LIGHT_SQUARE,
        );
    }
    let mut drawing = plot.drawing;
    for ends in &level.teleports {
        drawing.line(ends.map(|cave| centres[cave as usize]), 1.0, Colour::SKY);
    }
    drawing.line(
        route
            .iter()
            .map(|&cave| centres[cave as usize])
            .collect::<Vec<_>>(),
        3.5,
        Colour::RED,
    );
    let numbered = if centres.len() <= MAX_NUMBERED {
        (0..centres.len() as u32).collect::<Vec<_>>()
    } else {
        route.clone()
    };
    for cave in numbered.into_iter().take(MAX_NUMBERED) {
        let centre = centres[cave as usize];
        let colour = if route.contains(&cave) {
            Colour::RED
        } else {
            Colour::BLUE
        };
        let number = (cave + 1).to_string();
        drawing.circle(centre, 6.0 + 2.5 * number.len() as f32, colour);
        drawing.text(number, centre, Anchor::Middle, 11.0, Colour::WHITE);
    }

    drawing.caption(caption(trip).get(lang));
    Ok(drawing)
}

/// Both axes have one scale.
fn axes(level: &Level) -> Plot {
    let span = |ends: fn(&super::Cave) -> [i32; 2]| {
        let ends = level.caves.iter().flat_map(ends).map(f64::from);
        [
            ends.clone().fold(f64::MAX, f64::min),
            ends.fold(f64::MIN, f64::max),
        ]
    };
    let spans = [
        span(|cave| [cave.left, cave.right]),
        span(|cave| [cave.bottom, cave.top]),
    ];
    let scale = 0.9 * LONGER_SIDE
        / spans
            .iter()
            .map(|[least, most]| most - least)
            .fold(1.0, f64::max);
    let sides =
        spans.map(|[least, most]| ((most - least) * scale + 0.1 * LONGER_SIDE).max(SHORTER_SIDE));
    let range = |axis: usize| {
        let middle = f64::midpoint(spans[axis][0], spans[axis][1]);
        let reach = sides[axis] / scale / 2.0;
        middle - reach..=middle + reach
    };
    Plot::new(
        [range(0), range(1)],
        ["x", "y"],
        sides.map(|side| side as f32),
    )
}

/// Names the trip whose route is shown, given its ends and its time.
fn caption(trip: Option<([u32; 2], f64)>) -> Text {
    match trip.map(|(ends, time)| (ends.map(|cave| cave + 1), time)) {
        Some(([from, to], time)) => text!(
            "The thick route, from {from} to {to}: {time:.3}",
            "Выделен путь из {from} в {to}: {time:.3}"
        ),
        None => {
            text!(
                "No trip has a route to show.",
                "Ни для одного запроса нет пути, который можно показать."
            )
        }
    }
}
