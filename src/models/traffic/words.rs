//! The model's parameters and metrics, and its texts in both languages.

use super::Traffic;
use crate::ground::Text;
use crate::models::{Info, Kind, Law, Metric, Nature, Parameter, Span, units};
use crate::scene::Colour;

pub static RATE: Parameter = Parameter::new(
    "rate",
    Kind::Number(Span::real(0.0, 10.0, 0.01)),
    "0.05",
    units::PER_STEP,
    Text::fixed("new vehicles", "новых машин"),
    Text::fixed(
        "How many vehicles come, on all four approaches together",
        "Сколько машин подъезжает со всех четырёх сторон",
    ),
)
.live();
pub static TROLLEY_SHARE: Parameter = Parameter::new(
    "trolley-share",
    Kind::Number(Span::real(0.0, 1.0, 0.05)),
    "0.2",
    units::SHARE,
    Text::fixed("trolleybuses", "троллейбусов"),
    Text::fixed(
        "How many of the vehicles are trolleybuses",
        "Какую часть машин составляют троллейбусы",
    ),
)
.live();
pub static GREEN: Parameter = Parameter::new(
    "green",
    Kind::Number(Span::whole(1, 1_000_000, 10)),
    "90",
    units::STEPS,
    Text::fixed("green lasts", "зелёный горит"),
    Text::fixed(
        "How long each approach has green",
        "Сколько горит зелёный для каждой стороны",
    ),
)
.live();

pub static INFO: Info = Info {
    name: "traffic",
    title: Text::fixed("Crossing", "Перекрёсток"),
    summary: Text::fixed(
        "Cars and trolleybuses pass a traffic light",
        "Автомобили и троллейбусы проезжают светофор",
    ),
    rules: Text::fixed(
        "Two roads cross, each with two lanes each way. The light gives green to one approach at \
         a time, in equal turns, and between them is red for all until the crossing is clear. \
         Long, slow trolleybuses keep to the right lane and go straight on. A car overtakes one \
         on the left and returns, and at the crossing goes left, straight or right with equal \
         chance. A vehicle that finds its approach full is turned away. \
         The wait is the time that one stood still.",
        "Пересекаются две дороги, у каждой по две полосы в обе стороны. Зелёный горит для одной \
         стороны, всем по очереди и поровну; между очередями всем горит красный, пока перекрёсток \
         не опустеет. Длинные медленные троллейбусы едут по правой полосе и только прямо. \
         Автомобиль обгоняет их слева и возвращается, а на перекрёстке с равной вероятностью едет \
         налево, прямо или направо. Машина, которой негде встать, не въезжает. \
         Ожидание — время, которое машина простояла.",
    ),
    examples: &[
        "olymp simulate traffic --steps 20000 --explain",
        "olymp simulate traffic --sweep green=20..200:20 --repeat 5 --steps 10000 --plot green.svg",
    ],
    parameters: &[&RATE, &TROLLEY_SHARE, &GREEN],
    metrics: &[
        Metric::new("entered", "have entered", "въехало", units::VEHICLES),
        Metric::new("exited", "have left", "выехало", units::VEHICLES),
        Metric::new("vehicles", "on the roads", "на дорогах", units::VEHICLES)
            .charted(Colour::ORANGE),
        Metric::new("turned_left", "turned left", "налево", units::VEHICLES),
        Metric::new("went_straight", "went straight", "прямо", units::VEHICLES),
        Metric::new("turned_right", "turned right", "направо", units::VEHICLES),
        Metric::new("overtakes", "overtakes", "обгонов", units::NONE),
        Metric::new("mean_wait", "mean wait", "среднее ожидание", units::STEPS)
            .charted(Colour::SKY),
        Metric::new(
            "turned_away",
            "turned away",
            "не поместилось",
            units::VEHICLES,
        ),
    ],
    opening: &[],
    nature: Nature::Random,
    has_editor: false,
    start: super::start,
};

pub fn laws(roads: &Traffic) -> Vec<Law> {
    let counts = &roads.counts;
    let mut turns = Law::new(text!(
        "Cars go each of three ways with equal chance, give or take √(2N)/3.",
        "Автомобили с равной вероятностью выбирают один из трёх путей; разброс около √(2N)/3."
    ));
    for (metric, turned) in INFO.metrics[3..].iter().zip(counts.turns) {
        turns = turns.check(
            metric.label.clone(),
            counts.turns.iter().sum::<u64>() as f64 / 3.0,
            turned,
        );
    }
    vec![
        Law::new(text!(
            "Each vehicle that has entered has left or is on the roads, and no two \
             are in one place.",
            "Каждая въехавшая машина либо выехала, либо ещё на дороге, и никакие две не \
             занимают одно место."
        ))
        .check(
            text!("vehicles", "машины"),
            counts.entered,
            counts.exited + roads.vehicles.len() as u64,
        )
        .check(text!("overlaps", "наложения"), 0_u64, roads.overlaps()),
        turns,
    ]
}
