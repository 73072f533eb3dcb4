//! The model's parameters and metrics, and its texts in both languages.

use super::Brownian;
use crate::ground::Text;
use crate::models::physics::MAX_AGENTS;
use crate::models::{Info, Kind, Law, Metric, Nature, Parameter, Span, units};
use crate::scene::Colour;

pub static MOLECULES: Parameter = Parameter::new(
    "molecules",
    Kind::Number(Span::whole(0, MAX_AGENTS, 20)),
    "300",
    units::NONE,
    Text::fixed("molecules", "молекул"),
    Text::fixed("How many molecules there are", "Число молекул"),
);
static MASS: [(Text, Span); 1] = [(
    Text::fixed("mass", "масса"),
    Span::real(1.0, 1_000_000.0, 10.0),
)];
pub static MASSES: Parameter = Parameter::new(
    "masses",
    Kind::List {
        fields: &MASS,
        most: 1000,
    },
    "20,50,100",
    units::MASSES,
    Text::fixed("particle", "частица"),
    Text::fixed(
        "A mass for each large particle",
        "Масса каждой из крупных частиц",
    ),
);
pub static SIZE: Parameter = Parameter::new(
    "size",
    Kind::Number(Span::whole(24, 100_000, 20)),
    "200",
    units::RADII,
    Text::fixed("box width", "ширина сосуда"),
    Text::fixed(
        "The box's width; unless given, it grows with a crowd",
        "Ширина сосуда; если не задана, растёт с числом тел",
    ),
);

pub static INFO: Info = Info {
    name: "brownian",
    title: Text::fixed("Brownian motion", "Броуновское движение"),
    summary: Text::fixed(
        "Molecules jostle a few large particles",
        "Молекулы толкают несколько крупных частиц",
    ),
    rules: Text::fixed(
        "Molecules of mass m and radius r, and particles of radius 7r, bounce off the walls and \
         each other with no loss of energy. The particles start at rest, and each draws its last \
         3,000 steps as a trail. The metric msd is the mean square of their distances from \
         where they began.",
        "Молекулы массы m и радиуса r и частицы радиуса 7r без потерь энергии отскакивают от \
         стенок и друг от друга. Вначале частицы покоятся; за каждой тянется след из последних \
         3000 шагов. Величина msd — средний квадрат их удаления от начального места.",
    ),
    examples: &[
        "olymp simulate brownian --masses 50,100,200 --steps 10000 --explain",
        "olymp simulate brownian --steps 3000 --seed 1 --picture trails.png",
    ],
    parameters: &[&MOLECULES, &MASSES, &SIZE],
    metrics: &[
        Metric::new("energy", "energy", "энергия", units::ENERGY),
        Metric::new(
            "molecule_energy",
            "per molecule",
            "на молекулу",
            units::ENERGY,
        )
        .charted(Colour::SKY),
        Metric::new(
            "particle_energy",
            "per particle",
            "на частицу",
            units::ENERGY,
        )
        .charted(Colour::ORANGE),
        Metric::new("msd", "mean square shift", "квадрат смещения", units::AREA)
            .charted(Colour::GREEN),
    ],
    opening: &[("molecules", "100"), ("size", "120")],
    nature: Nature::Random,
    has_editor: false,
    start: super::start,
};

pub fn laws(dish: &Brownian) -> Vec<Law> {
    vec![
        Law::new(text!(
            "Bounces lose nothing, so the energy holds.",
            "При ударах ничего не теряется, и энергия сохраняется."
        ))
        .check(text!("energy", "энергия"), dish.first_energy, dish.energy()),
        Law::new(text!(
            "Over a long time a particle has the same mean energy as a molecule, \
             whatever its mass.",
            "За долгое время средняя энергия частицы такая же, как у молекулы, какой бы ни \
             была её масса."
        ))
        .check(
            text!(
                "a particle's energy over the run",
                "энергия частицы за весь опыт"
            ),
            dish.equal_share(),
            dish.particle_energy_over_time(),
        ),
    ]
}
