//! The model's parameters and metrics, and its texts in both languages.

use super::Wolves;
use crate::ground::{Text, parameter};
use crate::models::physics::MAX_AGENTS;
use crate::models::{Info, Kind, Law, Metric, Nature, Parameter, Span, units};
use crate::scene::Colour;

const fn count(name: &'static str, default: &'static str, label: Text, meaning: Text) -> Parameter {
    Parameter::new(
        name,
        Kind::Number(Span::whole(0, MAX_AGENTS, 50)),
        default,
        units::NONE,
        label,
        meaning,
    )
}

const fn time(name: &'static str, default: &'static str, label: Text, meaning: Text) -> Parameter {
    Parameter::new(
        name,
        Kind::Number(Span::whole(1, 1_000_000_000, 5)),
        default,
        units::STEPS,
        label,
        meaning,
    )
}

pub static HARES: Parameter = count(
    "hares",
    "2000",
    Text::fixed("hares at first", "зайцев вначале"),
    Text::fixed(
        "How many hares there are at first",
        "Сколько вначале зайцев",
    ),
);
pub static WOLVES: Parameter = count(
    "wolves",
    "100",
    Text::fixed("wolves at first", "волков вначале"),
    Text::fixed(
        "How many wolves there are at first",
        "Сколько вначале волков",
    ),
);
pub static HARE_LIFE: Parameter = time(
    "hare-life",
    "375",
    Text::fixed("a hare lives", "заяц живёт"),
    Text::fixed(
        "The age at which a hare dies",
        "В каком возрасте умирает заяц",
    ),
);
pub static WOLF_LIFE: Parameter = time(
    "wolf-life",
    "600",
    Text::fixed("a wolf lives", "волк живёт"),
    Text::fixed(
        "The age at which a wolf dies",
        "В каком возрасте умирает волк",
    ),
);
pub static HARE_BIRTH: Parameter = time(
    "hare-birth",
    "150",
    Text::fixed("a leveret every", "зайчонок раз в"),
    Text::fixed(
        "The time between a hare's births",
        "Через какое время заяц приносит детёныша",
    ),
);
pub static WOLF_BIRTH: Parameter = time(
    "wolf-birth",
    "110",
    Text::fixed("a cub every", "волчонок раз в"),
    Text::fixed(
        "The time between a wolf's births",
        "Через какое время волк приносит детёныша",
    ),
);
pub static STARVE: Parameter = time(
    "starve",
    "65",
    Text::fixed("a wolf starves in", "волк без еды"),
    Text::fixed(
        "How long a wolf lasts without food",
        "Сколько волк живёт без еды",
    ),
);
pub static SPEED: Parameter = Parameter::new(
    "speed",
    Kind::Number(Span::real(0.0, 10.0, 0.05)),
    "0.3",
    units::METRES,
    Text::fixed("stride", "длина шага"),
    Text::fixed(
        "How far an animal goes in a step",
        "Сколько животное проходит за шаг",
    ),
);
pub static REACH: Parameter = Parameter::new(
    "reach",
    Kind::Number(Span::real(0.1, 10.0, 0.1)),
    "4",
    units::METRES,
    Text::fixed("a wolf's reach", "прыжок волка"),
    Text::fixed(
        "From how far a wolf catches a hare",
        "С какого расстояния волк ловит зайца",
    ),
);
pub static SIZE: Parameter = Parameter::new(
    "size",
    Kind::Number(Span::whole(20, 100_000, 20)),
    "400",
    units::METRES,
    Text::fixed("field width", "ширина поля"),
    Text::fixed(
        "The field's width; unless given, it grows with a crowd",
        "Ширина поля; если не задана, растёт с числом животных",
    ),
);
pub static CAP: Parameter = Parameter::new(
    "cap",
    Kind::Number(Span::whole(1, 10_000_000, 100_000)),
    "2000000",
    units::ANIMALS,
    Text::fixed("population cap", "предел"),
    Text::fixed(
        "A run with more animals than this is stopped",
        "Опыт останавливается, если животных стало больше",
    ),
);

pub static INFO: Info = Info {
    name: "wolves",
    title: Text::fixed("Wolves and hares", "Волки и зайцы"),
    summary: Text::fixed(
        "Wolves and hares rise and fall by turns",
        "Численности волков и зайцев колеблются по очереди",
    ),
    rules: Text::fixed(
        "Hares and wolves wander in a closed field, and a wolf eats a hare that it meets, one in \
         a step. Each animal bears one young at fixed intervals and dies at a fixed age; the \
         first ones' ages are random. A wolf also dies after a set time without food, and a cub \
         is born as hungry as its parent.",
        "Зайцы и волки бродят по замкнутому полю; волк съедает встреченного зайца, не больше \
         одного за шаг. Каждое животное через равные промежутки приносит детёныша и умирает в \
         заданном возрасте; начальные возрасты случайны. \
         Волк умирает и от голода, а волчонок рождается таким же голодным, как его родитель.",
    ),
    examples: &[
        "olymp simulate wolves --steps 4000 --seed 1 --plot cycles.svg",
        "olymp simulate wolves --wolves 0 --hares 100 --steps 1875 --explain",
    ],
    parameters: &[
        &HARES,
        &WOLVES,
        &HARE_LIFE,
        &WOLF_LIFE,
        &HARE_BIRTH,
        &WOLF_BIRTH,
        &STARVE,
        &SPEED,
        &REACH,
        &SIZE,
        &CAP,
    ],
    metrics: &[
        Metric::new("hares", "hares", "зайцы", units::ANIMALS).charted(Colour::SKY),
        Metric::new("wolves", "wolves", "волки", units::ANIMALS).charted(Colour::ORANGE),
        Metric::new(
            "hare_age",
            "hares' mean age",
            "возраст зайцев",
            units::STEPS,
        ),
        Metric::new(
            "wolf_age",
            "wolves' mean age",
            "возраст волков",
            units::STEPS,
        ),
    ],
    opening: &[("hares", "250"), ("wolves", "15"), ("size", "160")],
    nature: Nature::Cyclic,
    has_editor: false,
    start: super::start,
};

pub fn laws(field: &Wolves) -> Vec<Law> {
    let growth = Law::new(text!(
        "Hares alone grow as e^(rt), where r solves Euler and Lotka's Σ e^(−r·age) = 1 over the \
         ages at which they bear. It is measured from one hare's life after the last wolf; \
         try {wolves} 0.",
        "Без волков число зайцев растёт как e^(rt), где r — корень уравнения Эйлера — Лотки Σ \
         e^(−r·возраст) = 1 по возрастам рождений. Измерение начинается через одну заячью жизнь \
         после гибели волков; попробуйте {wolves} 0.",
        wolves = parameter("wolves")
    ));
    let hunger = Law::new(text!(
        "A cub is as hungry as its parent, so no wolf outlives the last meal by more than \
         {starve} steps; try {hares} 0.",
        "Волчонок так же голоден, как родитель, поэтому после последней добычи волки живут не \
         дольше {starve} шагов; попробуйте {hares} 0.",
        starve = parameter("starve"),
        hares = parameter("hares")
    ));
    let outlived = field
        .wolves_gone
        .filter(|&gone| gone > 0)
        .map(|gone| (gone - field.last_meal) as f64);
    vec![
        growth.check(
            text!("r, per step", "r, за шаг"),
            field.hare.growth_rate(),
            field.hare_growth(),
        ),
        hunger.check(
            text!("steps from the last meal", "шагов от последней добычи"),
            u64::from(field.wolf.starve),
            outlived,
        ),
    ]
}
