//! The model's parameters and metrics, and its texts in both languages.

use super::{Solar, TAU};
use crate::ground::Text;
use crate::models::{Info, Kind, Law, Metric, Nature, Parameter, Span, units};
use crate::scene::Colour;

pub static PLANETS: Parameter = Parameter::new(
    "planets",
    Kind::Number(Span::whole(0, 50, 1)),
    "5",
    units::NONE,
    Text::fixed("planets at first", "планет вначале"),
    Text::fixed(
        "How many planets there are at first",
        "Сколько вначале планет",
    ),
);
pub static COMET_RATE: Parameter = Parameter::new(
    "comet-rate",
    Kind::Number(Span::real(0.0, 100.0, 0.002)),
    "0.006",
    units::PER_STEP,
    Text::fixed("new comets", "новых комет"),
    Text::fixed(
        "How many comets appear, on average",
        "Сколько в среднем появляется комет",
    ),
)
.live();

pub static COMETS: Parameter = Parameter::new(
    "comets",
    Kind::Number(Span::whole(0, 1000, 1)),
    "0",
    units::NONE,
    Text::fixed("comets at first", "комет вначале"),
    Text::fixed(
        "How many comets set out from the corner at once",
        "Сколько комет вылетает из угла сразу",
    ),
);
pub static SUN_MASS: Parameter = Parameter::new(
    "sun-mass",
    Kind::Number(Span::real(0.1, 5.0, 0.1)),
    "1",
    units::NONE,
    Text::fixed("Sun's mass ×", "масса Солнца ×"),
    Text::fixed(
        "The Sun's mass, in times the usual",
        "Масса Солнца: во сколько раз больше обычной",
    ),
);
static MASS_FIELD: [(Text, Span); 1] = [(Text::fixed("times", "раз"), Span::real(0.01, 30.0, 0.5))];
pub static PLANET_MASS: Parameter = Parameter::new(
    "planet-mass",
    Kind::List {
        fields: &MASS_FIELD,
        most: 50,
    },
    "1",
    units::NONE,
    Text::fixed("mass × of planet", "масса × планеты"),
    Text::fixed(
        "Each planet's mass, in times its usual; a short list is repeated",
        "Масса каждой планеты: во сколько раз больше обычной; короткий список повторяется",
    ),
);

pub static INFO: Info = Info {
    name: "solar",
    title: Text::fixed("Solar system", "Солнечная система"),
    summary: Text::fixed(
        "Comets fly through the planets' orbits",
        "Кометы летят сквозь орбиты планет",
    ),
    rules: Text::fixed(
        "Planets circle the Sun, not to scale; mass goes as the cube of size. Comets appear at \
         random times in the top left corner, heading anywhere into the system, and the Sun and \
         the planets pull them by Newton's law. A comet and a planet that collide both vanish, a \
         comet that hits the Sun vanishes alone, and one that leaves the picture is gone for \
         good. Tails point away from the Sun.",
        "Планеты обращаются вокруг Солнца; масштаб не соблюдён, масса пропорциональна кубу \
         размера. В левом верхнем углу в случайные моменты появляются кометы и летят в любую \
         сторону внутрь системы; Солнце и планеты притягивают их по закону Ньютона. При \
         столкновении комета исчезает вместе с планетой, на Солнце сгорает одна, а вылетев за \
         край, не возвращается. Хвосты направлены от Солнца.",
    ),
    examples: &[
        "olymp simulate solar --steps 5000 --seed 1 --explain",
        "olymp simulate solar --comet-rate 0.02 --steps 500 --picture comets.svg",
    ],
    parameters: &[&PLANETS, &COMET_RATE, &COMETS, &SUN_MASS, &PLANET_MASS],
    metrics: &[
        Metric::new("planets", "planets", "планеты", units::BODIES).charted(Colour::GREEN),
        Metric::new("comets", "comets", "кометы", units::BODIES).charted(Colour::SKY),
        Metric::new("spawned", "have appeared", "появилось", units::BODIES),
        Metric::new("escaped", "have left", "улетело", units::BODIES),
        Metric::new("hit_sun", "hit the Sun", "упало на Солнце", units::BODIES),
        Metric::new(
            "hit_planet",
            "hit a planet",
            "попало в планету",
            units::BODIES,
        ),
    ],
    opening: &[("comets", "1"), ("comet-rate", "0.01")],
    nature: Nature::Random,
    has_editor: false,
    start: super::start,
};

pub fn laws(system: &Solar) -> Vec<Law> {
    let mut orbits = Law::new(text!(
        "Kepler's third law: the square of a year goes as the cube of the orbit's radius, \
         T² = 4π²a³/GM.",
        "Третий закон Кеплера: квадрат года пропорционален кубу радиуса орбиты, T² = 4π²a³/GM."
    ));
    for (planet, number) in system.planets.iter().zip(1..) {
        let due = TAU * (planet.orbit.powi(3) / system.sun.pull()).sqrt();
        orbits = orbits.check(
            text!(
                "year of planet {number}, steps",
                "год планеты {number}, в шагах"
            ),
            due,
            planet.year(),
        );
    }
    if system.planets.is_empty() {
        orbits = Law::new(text!(
            "Around a bare Sun a comet's energy holds, on close passes too.",
            "У Солнца без планет энергия кометы сохраняется, даже при близком пролёте."
        ))
        .check(
            text!("the worst relative drift", "наибольший относительный уход"),
            0.0,
            system.worst_drift,
        );
    }
    let fates = system.comets.len() as u64 + system.escaped + system.hit_sun + system.hit_planet;
    let count = Law::new(text!(
        "Each comet that has appeared is flying, has left, or has hit the Sun or a planet.",
        "Каждая появившаяся комета либо летит, либо улетела, либо попала в Солнце или в планету."
    ));
    vec![
        orbits,
        count.check(text!("comets", "кометы"), system.spawned, fates),
    ]
}
