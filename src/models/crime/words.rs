//! The model's parameters and metrics, and its texts in both languages.

use super::{COLOURS, Crime};
use crate::ground::Text;
use crate::models::physics::MAX_AGENTS;
use crate::models::{Info, Kind, Law, Metric, Nature, Parameter, Reading, Span, units};

pub static LETTERS: [Text; 3] = [
    Text::fixed("w", "р"),
    Text::fixed("T", "В"),
    Text::fixed("P", "П"),
];

const fn count(name: &'static str, default: &'static str, label: Text, meaning: Text) -> Parameter {
    Parameter::new(
        name,
        Kind::Number(Span::whole(0, MAX_AGENTS, 1)),
        default,
        units::NONE,
        label,
        meaning,
    )
}

pub static WORKERS: Parameter = count(
    "workers",
    "30",
    Text::fixed("workers", "рабочих"),
    Text::fixed("How many workers there are", "Число рабочих"),
);
pub static THIEVES: Parameter = count(
    "thieves",
    "6",
    Text::fixed("thieves", "воров"),
    Text::fixed("How many thieves there are", "Число воров"),
);
pub static POLICE: Parameter = count(
    "police",
    "4",
    Text::fixed("police", "полицейских"),
    Text::fixed("How many officers there are", "Число полицейских"),
);
pub static SIZE: Parameter = Parameter::new(
    "size",
    Kind::Number(Span::whole(10, 100_000, 10)),
    "100",
    units::METRES,
    Text::fixed("square width", "ширина площади"),
    Text::fixed(
        "The square's width; unless given, it grows with a crowd",
        "Ширина площади; если не задана, растёт с числом людей",
    ),
);

pub static INFO: Info = Info {
    name: "crime",
    title: Text::fixed("Police and thieves", "Полиция и воры"),
    summary: Text::fixed(
        "Wallets pass from workers to thieves to police",
        "Кошельки переходят от рабочих к ворам и полиции",
    ),
    rules: Text::fixed(
        "Workers, thieves and police wander about a square, and each worker starts with one \
         wallet. When two come within 3 m, a thief takes all of a worker's wallets, an officer \
         takes all of a thief's, and an officer gives all to a worker. \
         The number on each person is their wallets. Where there is no room for it, the colour \
         tells: dim for none, and the paler, the more.",
        "По площади бродят рабочие, воры и полицейские; вначале у каждого рабочего один кошелёк. \
         Когда двое сходятся ближе 3 м, вор забирает все кошельки рабочего, полицейский — все \
         кошельки вора, а рабочему полицейский отдаёт всё. Число на человеке — его кошельки. \
         Где для числа нет места, говорит цвет: тусклый — пусто, чем светлее, тем больше.",
    ),
    examples: &[
        "olymp simulate crime --police 0 --steps 5000 --explain",
        "olymp simulate crime --sweep police=0..10:2 --repeat 20 --steps 2000 --plot police.png",
    ],
    parameters: &[&WORKERS, &THIEVES, &POLICE, &SIZE],
    metrics: &[
        Metric::new(
            "worker_wallets",
            "with workers",
            "у рабочих",
            units::WALLETS,
        )
        .charted(COLOURS[0]),
        Metric::new("thief_wallets", "with thieves", "у воров", units::WALLETS).charted(COLOURS[1]),
        Metric::new("police_wallets", "with police", "у полиции", units::WALLETS)
            .charted(COLOURS[2]),
    ],
    opening: &[],
    nature: Nature::Random,
    has_editor: false,
    start: super::start,
};

pub fn laws(town: &Crime) -> Vec<Law> {
    let [workers, thieves, police] = town.counts;
    let wallets = town.wallets();
    let mut laws = vec![
        Law::new(text!(
            "Wallets only change hands.",
            "Кошельки только переходят из рук в руки."
        ))
        .check(
            text!("all wallets", "всего кошельков"),
            workers,
            wallets.iter().sum::<u64>(),
        ),
    ];
    if thieves > 0 && police == 0 {
        let law = Law::new(text!(
            "Without police the thieves end up with everything.",
            "Без полиции всё в конце концов достаётся ворам."
        ));
        laws.push(law.check(INFO.metrics[1].label.clone(), workers, wallets[1]));
    } else if workers > 0 && thieves > 0 {
        let mut law = Law::new(text!(
            "A wallet waits the longer, the fewer there are to take it. \
             So over a long run the three groups hold about 1/thieves : 1/police : 1/workers.",
            "Кошелёк лежит тем дольше, чем меньше тех, кто может его забрать. Поэтому за долгий \
             опыт группы в среднем делят кошельки примерно как 1/воры : 1/полиция : 1/рабочие."
        ));
        let waits = [thieves, police, workers].map(|takers| 1.0 / takers as f64);
        for ((metric, wait), held) in INFO.metrics.iter().zip(waits).zip(town.held) {
            let due = workers as f64 * wait / waits.iter().sum::<f64>();
            law = law.check(
                metric.label.clone(),
                due,
                Reading::mean(held, town.steps as f64),
            );
        }
        laws.push(law);
    }
    laws
}
