//! The model's parameters and metrics, and its texts in both languages.

use super::Herd;
use crate::ground::Text;
use crate::models::physics::MAX_AGENTS;
use crate::models::{Info, Kind, Law, Metric, Nature, Parameter, Span, units};
use crate::scene::Colour;

const fn urge(name: &'static str, default: &'static str, label: Text, meaning: Text) -> Parameter {
    Parameter::new(
        name,
        Kind::Number(Span::real(0.0, 10.0, 0.1)),
        default,
        units::NONE,
        label,
        meaning,
    )
    .live()
}

pub static ANIMALS: Parameter = Parameter::new(
    "animals",
    Kind::Number(Span::whole(1, MAX_AGENTS, 10)),
    "50",
    units::NONE,
    Text::fixed("animals", "животных"),
    Text::fixed("How many animals there are", "Число животных"),
);
pub static TREES: Parameter = Parameter::new(
    "trees",
    Kind::Number(Span::whole(0, MAX_AGENTS, 5)),
    "25",
    units::NONE,
    Text::fixed("trees", "деревьев"),
    Text::fixed("How many trees there are", "Число деревьев"),
);
pub static COMFORT: Parameter = Parameter::new(
    "comfort",
    Kind::Number(Span::real(0.5, 50.0, 0.5)),
    "3",
    units::METRES,
    Text::fixed("comfort", "дистанция"),
    Text::fixed(
        "Animals part when they are closer than this",
        "Животные расходятся, если они ближе этого расстояния",
    ),
)
.live();
pub static FOOD: Parameter = urge(
    "food",
    "0.6",
    Text::fixed("to the food", "к корму"),
    Text::fixed("The weight of the urge to the food", "Сила тяги к корму"),
);
pub static COHESION: Parameter = urge(
    "cohesion",
    "1.5",
    Text::fixed("to each other", "друг к другу"),
    Text::fixed(
        "The weight of the urge to each other",
        "Сила тяги друг к другу",
    ),
);
pub static SEPARATION: Parameter = urge(
    "separation",
    "1",
    Text::fixed("out of a crush", "из тесноты"),
    Text::fixed(
        "The weight of the urge to part",
        "Сила стремления разойтись",
    ),
);
pub static SHYNESS: Parameter = urge(
    "shyness",
    "1.5",
    Text::fixed("off the trees", "от деревьев"),
    Text::fixed(
        "The weight of the urge away from trees",
        "Сила стремления обойти дерево",
    ),
);
pub static SIZE: Parameter = Parameter::new(
    "size",
    Kind::Number(Span::whole(20, 100_000, 20)),
    "160",
    units::METRES,
    Text::fixed("forest width", "ширина леса"),
    Text::fixed(
        "The forest's width; unless given, it grows with a crowd",
        "Ширина леса; если не задана, растёт с числом животных и деревьев",
    ),
);

pub static INFO: Info = Info {
    name: "herd",
    title: Text::fixed("Herd", "Стадо"),
    summary: Text::fixed(
        "A herd finds its way through a forest to food",
        "Стадо пробирается через лес к корму",
    ),
    rules: Text::fixed(
        "Animals and trees are scattered in a forest, with food along its right edge. Each animal \
         adds up four urges: to the food, to the others within three comfortable distances, away \
         from those too close, and away from trees. It has arrived once it has set foot on the \
         food. The spread is the root mean square of the distances from the herd's middle.",
        "По лесу разбросаны животные и деревья, а вдоль правого края растёт корм. Каждое животное \
         складывает четыре стремления: к корму, к соседям в пределах трёх удобных дистанций, \
         прочь от слишком близких и прочь от деревьев. Дошедшим считается тот, кто хоть раз \
         ступил на корм. Разброс — среднее квадратичное расстояний от середины стада.",
    ),
    examples: &[
        "olymp simulate herd --steps 1000 --every 200",
        "olymp simulate herd --sweep trees=0..100:25 --size 160 --repeat 5 --steps 600 --csv",
    ],
    parameters: &[
        &ANIMALS,
        &TREES,
        &COMFORT,
        &FOOD,
        &COHESION,
        &SEPARATION,
        &SHYNESS,
        &SIZE,
    ],
    metrics: &[
        Metric::new("arrived", "arrived", "дошли", units::ANIMALS).charted(Colour::GREEN),
        Metric::new("mean_distance", "way left", "осталось идти", units::METRES)
            .charted(Colour::ORANGE),
        Metric::new("spread", "spread", "разброс", units::METRES).charted(Colour::SKY),
    ],
    opening: &[],
    nature: Nature::Random,
    has_editor: false,
    start: super::start,
};

pub fn laws(herd: &Herd) -> Vec<Law> {
    vec![
        Law::new(text!(
            "While the food draws them, all the animals get there in the end.",
            "Пока животных тянет к корму, все они рано или поздно до него доходят."
        ))
        .check(
            text!("arrived", "дошли"),
            herd.animals.bodies.len(),
            herd.arrived(),
        ),
        Law::new(text!(
            "No animal is ever inside a tree.",
            "Ни одно животное не оказывается внутри дерева."
        ))
        .check(
            text!("inside trees", "внутри деревьев"),
            0_u64,
            herd.inside_trees(),
        ),
    ]
}
