//! The model's parameters and metrics, and its texts in both languages.

use super::Tank;
use crate::ground::Text;
use crate::models::{Info, Kind, Law, Metric, Nature, Parameter, Span, units};
use crate::scene::Colour;

pub static INFLOW: Parameter = Parameter::new(
    "inflow",
    Kind::Number(Span::real(0.0, 1000.0, 0.5)),
    "2",
    units::LITRES_PER_STEP,
    Text::fixed("inflow", "приток"),
    Text::fixed("How much flows in", "Сколько жидкости втекает"),
)
.live();
pub static OUTFLOW: Parameter = Parameter::new(
    "outflow",
    Kind::Number(Span::real(0.0, 1000.0, 0.5)),
    "8",
    units::LITRES_PER_STEP,
    Text::fixed("outflow if full", "сток из полного"),
    Text::fixed(
        "How much the valve lets out of a full tank",
        "Сколько вытекает через клапан из полного бака",
    ),
)
.live();
pub static OPEN_AT: Parameter = Parameter::new(
    "open-at",
    Kind::Number(Span::real(0.0, 1.0, 0.05)),
    "0.8",
    units::SHARE,
    Text::fixed("opens at", "открывает на"),
    Text::fixed(
        "The height of the sensor that opens the valve",
        "Высота датчика, который открывает клапан",
    ),
)
.live();
pub static CLOSE_AT: Parameter = Parameter::new(
    "close-at",
    Kind::Number(Span::real(0.0, 1.0, 0.05)),
    "0.3",
    units::SHARE,
    Text::fixed("closes at", "закрывает на"),
    Text::fixed(
        "The height of the sensor that closes the valve",
        "Высота датчика, который закрывает клапан",
    ),
)
.live();

pub static INFO: Info = Info {
    name: "tank",
    title: Text::fixed("Tank", "Бак"),
    summary: Text::fixed(
        "Two sensors keep the level in a tank",
        "Два датчика поддерживают уровень в баке",
    ),
    rules: Text::fixed(
        "Liquid flows into an empty tank of 1,000 litres, and out through a valve below, at a \
         rate that goes as the root of the level. One sensor opens the valve while it is \
         submerged; the other closes it while it is dry. If they are crossed, the closing one \
         wins, and the level stays at it. What does not fit is spilled.",
        "В пустой бак на 1000 литров втекает жидкость, а через клапан внизу вытекает; сток \
         пропорционален корню из уровня. Один датчик открывает клапан, пока он затоплен, другой \
         закрывает, пока он сухой. Если закрывающий датчик выше, побеждает он, и уровень держится \
         около него. Лишнее переливается через край.",
    ),
    examples: &[
        "olymp simulate tank --steps 3000 --explain",
        "olymp simulate tank --at 1000:inflow=4 --steps 3000 --plot level.svg",
    ],
    parameters: &[&INFLOW, &OPEN_AT, &CLOSE_AT, &OUTFLOW],
    metrics: &[
        Metric::new("level", "level", "уровень", units::SHARE).charted(Colour::SKY),
        Metric::new("volume", "volume", "объём", units::LITRES),
        Metric::new("inflow", "inflow", "приток", units::LITRES_PER_STEP),
        Metric::new("valve_open", "valve open", "клапан открыт", units::NONE),
        Metric::new("total_in", "has flowed in", "втекло", units::LITRES),
        Metric::new("total_out", "has flowed out", "вытекло", units::LITRES),
        Metric::new("spilled", "has spilled", "перелилось", units::LITRES),
    ],
    opening: &[],
    nature: Nature::Certain,
    has_editor: false,
    start: super::start,
};

pub fn laws(tank: &Tank) -> Vec<Law> {
    let balance = Law::new(text!(
        "All that has flowed in is in the tank, has flowed out, or has spilled.",
        "Всё, что втекло, либо находится в баке, либо вытекло, либо перелилось."
    ));
    let balance = balance.check(
        text!("litres", "литры"),
        tank.total_in,
        tank.volume + tank.total_out + tank.spilled,
    );
    let level = match tank.due_cycle() {
        Some(due) => Law::new(text!(
            "The level cycles between the sensors: it rises evenly, and falls as Torricelli's law \
             has it, with an outflow that goes as √level. A sensor acts up to a step late.",
            "Уровень колеблется между датчиками: растёт равномерно, а падает по закону \
             Торричелли, со стоком, пропорциональным √уровня. \
             Датчик срабатывает с опозданием до одного шага."
        ))
        .check(
            text!("a cycle, steps", "период, в шагах"),
            due,
            tank.cycle(),
        ),
        None => Law::new(text!(
            "On these settings there is no cycle. The level settles where Torricelli's outflow, \
             which goes as √level, equals the inflow, or else at the closing sensor or the brim.",
            "При этих параметрах колебаний нет. Уровень устанавливается там, где сток по \
             Торричелли, пропорциональный √уровня, равен притоку, либо у закрывающего \
             датчика или у края."
        ))
        .check(
            text!("level", "уровень"),
            (tank.inflow > 0.0).then(|| {
                (tank.inflow / tank.full_outflow)
                    .powi(2)
                    .clamp(tank.close_at, 1.0)
            }),
            tank.level(),
        ),
    };
    vec![balance, level]
}
