//! The model's parameters and metrics, and its texts in both languages.

use super::Gas;
use crate::ground::Text;
use crate::models::physics::MAX_AGENTS;
use crate::models::{Info, Kind, Law, Metric, Nature, Parameter, Span, units};
use crate::scene::Colour;

pub static MOLECULES: Parameter = Parameter::new(
    "molecules",
    Kind::Number(Span::whole(1, MAX_AGENTS, 20)),
    "200",
    units::NONE,
    Text::fixed("molecules", "молекул"),
    Text::fixed(
        "How many molecules start on the left",
        "Сколько молекул вначале слева",
    ),
);
pub static PARTITION: Parameter = Parameter::new(
    "partition",
    Kind::Number(Span::real(0.02, 0.98, 0.05)),
    "0.5",
    units::SHARE,
    Text::fixed("partition", "перегородка"),
    Text::fixed(
        "Where the partition stands, across the width",
        "Место перегородки по ширине сосуда",
    ),
)
.live();
pub static HOLE: Parameter = Parameter::new(
    "hole",
    Kind::Number(Span::real(0.0, 1.0, 0.05)),
    "0.3",
    units::SHARE,
    Text::fixed("hole", "отверстие"),
    Text::fixed(
        "How much of the height the hole takes",
        "Какую часть высоты занимает отверстие",
    ),
)
.live();
pub static SIZE: Parameter = Parameter::new(
    "size",
    Kind::Number(Span::whole(20, 100_000, 20)),
    "240",
    units::RADII,
    Text::fixed("box width", "ширина сосуда"),
    Text::fixed(
        "The box's width; unless given, it grows with a crowd",
        "Ширина сосуда; если не задана, растёт с числом молекул",
    ),
);

pub static INFO: Info = Info {
    name: "gas",
    title: Text::fixed("Gas", "Газ"),
    summary: Text::fixed(
        "Molecules spread through a hole in a partition",
        "Молекулы расходятся через отверстие в перегородке",
    ),
    rules: Text::fixed(
        "Molecules are discs of mass m and radius r that bounce off the walls and each other with \
         no loss of energy. All start on the left, at one speed. A partition that is moved glides \
         to its new place and pushes them, so it heats or cools the gas. \
         A pressure is the mean of about the last 500 steps.",
        "Молекулы — диски массы m и радиуса r; они без потерь энергии отскакивают от стенок и \
         друг от друга. Вначале все они слева и скорости у них равны. Сдвинутая перегородка \
         плавно едет на новое место и толкает молекулы, нагревая или охлаждая газ. \
         Давление усредняется примерно по 500 последним шагам.",
    ),
    examples: &[
        "olymp simulate gas --steps 10000 --seed 1 --explain",
        "olymp simulate gas --hole 0 --at 500:partition=0.25 --steps 1500 --every 250",
        "olymp simulate gas --sweep molecules=100..400:100 --hole 0 --repeat 3 --steps 1000 \
         --plot pressure.svg",
    ],
    parameters: &[&MOLECULES, &PARTITION, &HOLE, &SIZE],
    metrics: &[
        Metric::new("left", "on the left", "слева", units::MOLECULES).charted(Colour::ORANGE),
        Metric::new("right", "on the right", "справа", units::MOLECULES).charted(Colour::SKY),
        Metric::new("energy", "energy", "энергия", units::ENERGY),
        Metric::new(
            "pressure_left",
            "left pressure",
            "давл. слева",
            units::PRESSURE,
        )
        .charted(Colour::ORANGE),
        Metric::new(
            "pressure_right",
            "right pressure",
            "давл. справа",
            units::PRESSURE,
        )
        .charted(Colour::SKY),
    ],
    opening: &[("molecules", "100"), ("size", "120")],
    nature: Nature::Random,
    has_editor: false,
    start: super::start,
};

pub fn laws(gas: &Gas) -> Vec<Law> {
    let count = gas.molecules.bodies.len() as f64;
    let mixing = Law::new(text!(
        "With the hole open, the molecules come to be shared in the ratio of the areas, \
         give or take √N/2.",
        "При открытом отверстии молекулы со временем делятся в отношении площадей, с \
         точностью до √N/2."
    ));
    let mut laws =
        vec![
        Law::new(text!(
            "Bounces lose nothing: the energy is the first energy plus the partition's work.",
            "При ударах ничего не теряется: энергия равна начальной плюс работа перегородки."
        ))
        .check(text!("energy", "энергия"), gas.first_energy() + gas.work_done, gas.energy()),
        Law::new(text!(
            "Collisions bring the speeds to Maxwell's distribution, whose mean in a \
             plane is √(πkT/2m).",
            "Столкновения приводят скорости к распределению Максвелла; \
             на плоскости его среднее равно √(πkT/2m)."
        ))
        .check(
            text!("mean speed", "средняя скорость"),
            (std::f64::consts::FRAC_PI_2 * gas.temperature()).sqrt(),
            gas.mean_speed(),
        ),
        Law::new(text!(
            "Pressure times area is NkT, and a little more, since the discs themselves take room.",
            "Давление, умноженное на площадь, равно NkT с поправкой на место, занятое \
             самими дисками."
        ))
        .check(text!("left pressure", "давл. слева"), gas.due_pressure(), gas.pressures()[0]),
    ];
    if gas.hole > 0.0 {
        laws.insert(
            1,
            mixing.check(
                text!("on the left", "слева"),
                count * gas.partition / gas.size.x,
                gas.left(),
            ),
        );
    }
    laws
}
