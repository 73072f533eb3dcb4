//! The model's parameters and metrics, and its texts in both languages.

use super::{Life, Rule, parse_size, plain};
use crate::ground::Text;
use crate::models::{Info, Kind, Law, Metric, Nature, Offer, Parameter, Span, units};
use crate::scene::Colour;

/// The most cells, over all generations, that an explanation runs through plainly.
pub const MOST_CHECKED: u64 = 2_000_000;

const fn number(
    name: &'static str,
    default: &'static str,
    label: Text,
    meaning: Text,
) -> Parameter {
    Parameter::new(
        name,
        Kind::Number(Span::whole(0, 8, 1)),
        default,
        units::NONE,
        label,
        meaning,
    )
    .live()
    .instead_of(&["rule"])
}

pub static NUMBERS: [Parameter; 4] = [
    number(
        "n1",
        "2",
        Text::fixed("N1 survives from", "N1 выживает от"),
        Text::fixed(
            "A live cell with fewer neighbours dies",
            "Живая клетка умирает, если соседей меньше",
        ),
    ),
    number(
        "n2",
        "3",
        Text::fixed("N2 survives up to", "N2 выживает до"),
        Text::fixed(
            "A live cell with more neighbours dies",
            "Живая клетка умирает, если соседей больше",
        ),
    ),
    number(
        "n3",
        "3",
        Text::fixed("N3 is born from", "N3 рождается от"),
        Text::fixed(
            "The fewest neighbours on which a cell is born",
            "Наименьшее число соседей для рождения клетки",
        ),
    ),
    number(
        "n4",
        "3",
        Text::fixed("N4 is born up to", "N4 рождается до"),
        Text::fixed(
            "The most neighbours on which a cell is born",
            "Наибольшее число соседей для рождения клетки",
        ),
    ),
];
pub static RULE: Parameter = Parameter::new(
    "rule",
    Kind::Word {
        shape: Text::fixed("B3/S23", "B3/S23"),
        check: |rule| Rule::parse(rule).map(drop),
    },
    "",
    units::NONE,
    Text::fixed("rule", "правило"),
    Text::fixed(
        "The neighbours for birth and for survival",
        "Числа соседей для рождения (B) и выживания (S)",
    ),
)
.live()
.instead_of(&["n1", "n2", "n3", "n4"]);
pub static PATTERN: Parameter = Parameter::new(
    "pattern",
    Kind::File,
    "",
    units::NONE,
    Text::fixed("pattern", "узор"),
    Text::fixed(
        "Start with a pattern in RLE or plaintext",
        "Начать с узора в формате RLE или plaintext",
    ),
)
.instead_of(&["shape", "soup", "size"]);
pub static SHAPE: Parameter = Parameter::new(
    "shape",
    Kind::Word {
        shape: Text::fixed("NAME", "ИМЯ"),
        check: |name| super::shape(name).map(drop),
    },
    "r-pentomino",
    units::NONE,
    Text::fixed("shape", "фигура"),
    Text::fixed(
        "Start with r-pentomino, glider, acorn, diehard, spaceship, gun, or empty to draw on",
        "Начать с фигуры: r-pentomino, glider, acorn, diehard, spaceship, gun; empty — рисовать самому",
    ),
)
.instead_of(&["pattern", "soup", "size"])
.among(&super::SHAPE_NAMES).offering(&SHAPE_OFFERS);

static SHAPE_OFFERS: [Offer; 7] = [
    (
        "empty",
        Text::fixed("an empty field to draw on", "пустое поле"),
    ),
    ("r-pentomino", Text::fixed("r-pentomino", "Р-пентамино")),
    ("glider", Text::fixed("glider", "планер")),
    ("acorn", Text::fixed("acorn", "жёлудь")),
    ("diehard", Text::fixed("diehard", "крепкий орешек")),
    ("spaceship", Text::fixed("spaceship", "корабль")),
    ("gun", Text::fixed("glider gun", "планерное ружьё")),
];

pub static SOUP: Parameter = Parameter::new(
    "soup",
    Kind::Number(Span::real(0.0, 1.0, 0.05)),
    "",
    units::SHARE,
    Text::fixed("random cells", "случайных клеток"),
    Text::fixed(
        "Start with random cells of this density",
        "Начать со случайных клеток такой плотности",
    ),
)
.instead_of(&["pattern", "shape"]);
pub static SIZE: Parameter = Parameter::new(
    "size",
    Kind::Word {
        shape: Text::fixed("WxH", "ШxВ"),
        check: |size| parse_size(size).map(drop),
    },
    "48x30",
    units::CELLS,
    Text::fixed("their patch", "их участок"),
    Text::fixed(
        "The patch of random cells; unless given, all of a torus",
        "Участок случайных клеток; если не задан, весь тор",
    ),
)
.instead_of(&["pattern", "shape"]);
pub static TORUS: Parameter = Parameter::new(
    "torus",
    Kind::Word {
        shape: Text::fixed("WxH", "ШxВ"),
        check: |size| parse_size(size).map(drop),
    },
    "",
    units::CELLS,
    Text::fixed("torus", "тор"),
    Text::fixed(
        "A field whose opposite edges meet, up to 16384 a side; by default, the endless plane",
        "Поле со склеенными краями, со стороной до 16384; по умолчанию — бесконечная плоскость",
    ),
);

pub static INFO: Info = Info {
    name: "life",
    title: Text::fixed("Life", "Жизнь"),
    summary: Text::fixed(
        "Conway's Life, and any rule like it",
        "Игра «Жизнь» Конвея и похожие правила",
    ),
    rules: Text::fixed(
        "All cells change at once. A live cell with fewer than N1 or more than N2 live neighbours \
         of its eight dies, and a dead one with N3 to N4 is born. A live cell's colour shows its \
         neighbours: violet for none, then blue, green for 2, yellow for 3, orange, and red \
         for 5 or more.",
        "Все клетки меняются одновременно. Живая клетка умирает, если из восьми её соседей живых \
         меньше N1 или больше N2; мёртвая оживает, если их от N3 до N4. Цвет живой клетки \
         показывает число соседей: фиолетовый — ни одного, затем голубой, зелёный — 2, жёлтый — \
         3, оранжевый и красный — 5 и больше.",
    ),
    examples: &[
        "olymp simulate life --shape acorn --steps 5206",
        "olymp simulate life --shape gun --steps 1000000000",
        "olymp simulate life --soup 0.3 --torus 96x60 --rule B36/S23 --steps 100 --picture \
         soup.png --save soup.rle",
    ],
    parameters: &[
        &NUMBERS[0],
        &NUMBERS[1],
        &NUMBERS[2],
        &NUMBERS[3],
        &RULE,
        &PATTERN,
        &SHAPE,
        &SOUP,
        &SIZE,
        &TORUS,
    ],
    metrics: &[
        Metric::new("population", "population", "численность", units::CELLS).charted(Colour::GREEN),
    ],
    opening: &[],
    nature: Nature::Random,
    has_editor: true,
    start: super::start,
};

/// The population by the plain rules, unless that would take too long.
fn plain_population(life: &Life) -> Option<usize> {
    let tiles = life.origin.as_ref()?;
    let rule = life.universe.rule();
    let (mut cells, mut budget): (rustc_hash::FxHashSet<_>, _) =
        (tiles.cells().collect(), MOST_CHECKED);
    let field = life
        .universe
        .torus
        .filter(|_| rule.lives(false, 0))
        .map_or(1, |torus| torus.cells() as u64);
    for _ in 0..life.generation {
        budget = budget.checked_sub(cells.len() as u64 + field)?;
        cells = plain::next_generation(&cells, rule, life.universe.torus);
    }
    Some(cells.len())
}

pub fn laws(life: &Life) -> Vec<Law> {
    let rule = life.universe.rule();
    let law = match plain_population(life) {
        Some(population) => Law::new(text!(
            "The rule {rule} lists the neighbours for birth, then for survival. Applied cell by \
             cell, it must give what the fast engines do, which take 64 cells at once or reuse \
             the futures of squares seen before.",
            "В правиле {rule} перечислены числа соседей для рождения и для выживания. Применённое \
             к каждой клетке, оно должно дать то же, что быстрые методы, которые берут по 64 \
             клетки сразу или помнят будущее уже встречавшихся квадратов."
        ))
        .check(
            INFO.metrics[0].label.clone(),
            population,
            life.universe.population(),
        ),
        None => Law::new(text!(
            "The rule {rule} lists the neighbours for birth, then for survival. \
             This run is too large, or was changed on the way, to be checked cell by cell.",
            "В правиле {rule} перечислены числа соседей для рождения и для выживания. \
             Этот опыт слишком велик или менялся по ходу, поэтому по клеткам он не проверяется."
        )),
    };
    vec![law]
}
