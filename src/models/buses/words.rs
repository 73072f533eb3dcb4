//! The model's parameters and metrics, and its texts in both languages.

use super::Buses;
use crate::ground::Text;
use crate::models::{Info, Kind, Law, Metric, Nature, Parameter, Reading, Span, units};
use crate::scene::Colour;

pub static STOPS: Parameter = Parameter::new(
    "stops",
    Kind::Number(Span::whole(2, 1000, 1)),
    "8",
    units::NONE,
    Text::fixed("stops", "остановок"),
    Text::fixed("How many stops the ring has", "Число остановок на кольце"),
);
static RATE_FIELD: [(Text, Span); 1] =
    [(Text::fixed("rate", "поток"), Span::real(0.0, 100.0, 0.01))];
pub static RATE: Parameter = Parameter::new(
    "rate",
    Kind::List {
        fields: &RATE_FIELD,
        most: 1000,
    },
    "",
    units::PER_STEP,
    Text::fixed("come to stop", "поток на ост."),
    Text::fixed(
        "How many passengers come to a stop: one number for all, or one for each; \
         by default 0.01 to 0.05",
        "Сколько пассажиров приходит на остановку: одно число для всех или своё для каждой; \
         обычно от 0.01 до 0.05",
    ),
);
pub static CAPACITY: Parameter = Parameter::new(
    "capacity",
    Kind::Number(Span::whole(1, 1_000_000, 5)),
    "25",
    units::PEOPLE,
    Text::fixed("places in a bus", "мест в автобусе"),
    Text::fixed("How many a bus holds", "Вместимость автобуса"),
);
pub static TRAVEL: Parameter = Parameter::new(
    "travel",
    Kind::Number(Span::whole(1, 1_000_000, 5)),
    "35",
    units::STEPS,
    Text::fixed("stop to stop", "перегон"),
    Text::fixed(
        "The time from one stop to the next",
        "Время от одной остановки до следующей",
    ),
);

pub static INFO: Info = Info {
    name: "buses",
    title: Text::fixed("Buses", "Автобусы"),
    summary: Text::fixed(
        "Two buses carry passengers round a ring",
        "Два автобуса возят пассажиров по кольцу",
    ),
    rules: Text::fixed(
        "Two buses run a ring in opposite directions. Passengers come to each stop at random, at \
         that stop's own rate, and board in order the first bus that has room. Each rides to any \
         of the other stops with equal chance. The longest wait is of those who are waiting now; \
         the mean wait is of all who have boarded.",
        "Два автобуса ходят по кольцу навстречу друг другу. На каждую остановку пассажиры \
         приходят случайно, со своей частотой, и по очереди садятся в первый автобус, где есть \
         место. Каждый с равной вероятностью едет до любой другой остановки. \
         Наибольшее ожидание считается по тем, кто ждёт сейчас, среднее — по всем, кто уже сел.",
    ),
    examples: &[
        "olymp simulate buses --rate 0.02,0.1,0.02,0.05 --steps 20000 --explain",
        "olymp simulate buses --sweep capacity=15..40:5 --repeat 10 --steps 10000 --plot wait.svg",
    ],
    parameters: &[&STOPS, &CAPACITY, &TRAVEL, &RATE],
    metrics: &[
        Metric::new("arrived", "have come", "пришли", units::PEOPLE),
        Metric::new("waiting", "waiting", "ждут", units::PEOPLE).charted(Colour::ORANGE),
        Metric::new("riding", "riding", "едут", units::PEOPLE).charted(Colour::GREEN),
        Metric::new("delivered", "delivered", "доехали", units::PEOPLE),
        Metric::new("max_wait", "longest wait", "дольше всех ждёт", units::STEPS)
            .charted(Colour::RED),
        Metric::new("mean_wait", "mean wait", "среднее ожидание", units::STEPS)
            .charted(Colour::SKY),
    ],
    opening: &[],
    nature: Nature::Random,
    has_editor: false,
    start: super::start,
};

pub fn laws(line: &Buses) -> Vec<Law> {
    let steps = line.steps as f64;
    let rate = line.rate();
    vec![
        Law::new(text!(
            "Everyone who has come is waiting, riding or delivered.",
            "Каждый пришедший либо ждёт, либо едет, либо доехал."
        ))
        .check(
            text!("people", "люди"),
            line.arrived,
            line.waiting() + line.riding() + line.delivered,
        ),
        Law::new(text!(
            "Arrivals are a Poisson stream: their number in a step has a mean and a variance \
             equal to the rate.",
            "Пассажиры образуют пуассоновский поток: у их числа за шаг и среднее, и дисперсия \
             равны интенсивности."
        ))
        .check(
            text!("mean", "среднее"),
            rate,
            Reading::mean(line.arrived as f64, steps),
        )
        .check(
            text!("variance", "дисперсия"),
            rate,
            line.arrival_variance(),
        ),
        Law::new(text!(
            "Little's law: while the buses cope, the mean number waiting is the rate times \
             the mean wait.",
            "Закон Литтла: пока автобусы справляются, среднее число ждущих равно интенсивности \
             потока, умноженной на среднее ожидание."
        ))
        .check(
            text!("waiting, over the run", "ждут, в среднем за опыт"),
            line.mean_wait().number().map(|wait| rate * wait),
            Reading::mean(line.queued, steps),
        ),
    ]
}
