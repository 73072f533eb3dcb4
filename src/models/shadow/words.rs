//! The model's parameters and metrics, and its texts in both languages.

use super::{Field, PROBES};
use crate::ground::Text;
use crate::models::{Info, Kind, Law, Metric, Nature, Offer, Parameter, Span, units};
use crate::scene::Colour;

const Y: (Text, Span) = (Text::fixed("y", "y"), Span::real(0.0, 100.0, 2.0));
static LIGHT_FIELDS: [(Text, Span); 1] = [Y];
static SHUTTER_FIELDS: [(Text, Span); 3] = [
    (Text::fixed("x", "x"), Span::real(0.001, 100.0, 2.0)),
    Y,
    (Text::fixed("length", "длина"), Span::real(0.0, 200.0, 2.0)),
];
pub static LIGHT: Parameter = Parameter::new(
    "light",
    Kind::List {
        fields: &LIGHT_FIELDS,
        most: 50,
    },
    "36,50,64",
    units::CENTIMETRES,
    Text::fixed("light", "лампа"),
    Text::fixed(
        "A light's place along its side",
        "Место лампы на её стороне поля",
    ),
)
.live()
.offering(&NEW_LIGHT);
pub static SHUTTER: Parameter = Parameter::new(
    "shutter",
    Kind::List {
        fields: &SHUTTER_FIELDS,
        most: 50,
    },
    "56:62:20,76:22:10",
    units::CENTIMETRES,
    Text::fixed("shutter", "заслонка"),
    Text::fixed(
        "A shutter's centre and length, or none",
        "Центр и длина заслонки или слово «нет»",
    ),
)
.live()
.offering(&NEW_SHUTTER);

static NEW_LIGHT: [Offer; 1] = [("20", Text::fixed("a point of light", "точечная лампа"))];
static NEW_SHUTTER: [Offer; 1] = [(
    "30:50:16",
    Text::fixed("an opaque shutter", "непрозрачная заслонка"),
)];

pub static INFO: Info = Info {
    name: "shadow",
    title: Text::fixed("Shadow", "Тень"),
    summary: Text::fixed(
        "Shutters cast umbra and penumbra on a screen",
        "Заслонки отбрасывают на экран тень и полутень",
    ),
    rules: Text::fixed(
        "The field is 100 by 100, with point lights at x = 0 and a screen at x = 100. Opaque \
         shutters stand parallel to the screen. Its umbra sees no light, its penumbra some, and \
         the rest is lit by all. A light's illumination is the cosine of the slant over the \
         square of the distance, and 1 straight across from it.",
        "На поле 100 на 100 точечные лампы стоят при x = 0, а экран — при x = 100. Непрозрачные \
         заслонки параллельны экрану. Из тени не видно ни одной лампы, из полутени видны \
         некоторые, остальное освещено всеми. Освещённость от лампы — косинус угла падения, \
         делённый на квадрат расстояния; прямо напротив лампы она равна 1.",
    ),
    examples: &[
        "olymp simulate shadow --light 45 --light 55 --shutter 50:50:10 --steps 0 --explain",
        "olymp simulate shadow --steps 0 --picture shadow.png",
    ],
    parameters: &[&LIGHT, &SHUTTER],
    metrics: &[
        Metric::new("umbra", "umbra", "тень", units::SHARE).charted(Colour::VIOLET),
        Metric::new("penumbra", "penumbra", "полутень", units::SHARE).charted(Colour::SKY),
        Metric::new("lit", "fully lit", "полный свет", units::SHARE).charted(Colour::ORANGE),
    ],
    opening: &[],
    nature: Nature::Still,
    has_editor: false,
    start: super::start,
};

pub fn laws(field: &Field) -> Vec<Law> {
    let mut law = Law::new(text!(
        "By similar triangles, a shutter at x casts from each light a shadow 100/x times its own \
         length. The measure is of rays cast to {PROBES} points of the screen.",
        "Из подобия треугольников тень заслонки, стоящей в x, от каждой лампы в 100/x раз длиннее \
         её самой. В опыте лучи проводятся к {PROBES} точек экрана."
    ));
    for ((metric, due), measured) in INFO
        .metrics
        .iter()
        .zip(field.shares())
        .zip(field.shares_by_rays())
    {
        law = law.check(metric.label.clone(), due, measured);
    }
    vec![law]
}
