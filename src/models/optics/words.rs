//! The model's parameters and metrics, and its texts in both languages.

use super::Bench;
use crate::ground::Text;
use crate::models::{Info, Kind, Law, Metric, Nature, Offer, Parameter, Span, units};
use crate::scene::Colour;

static LENS_FIELDS: [(Text, Span); 2] = [
    (
        Text::fixed("position", "место"),
        Span::real(0.0, 10_000.0, 1.0),
    ),
    (
        Text::fixed("focal", "фокус"),
        Span::real(-10_000.0, 10_000.0, 1.0),
    ),
];
pub static LENS: Parameter = Parameter::new(
    "lens",
    Kind::List {
        fields: &LENS_FIELDS,
        most: 20,
    },
    "20:10,45:-15,60:11,75:-40",
    units::CENTIMETRES,
    Text::fixed("lens", "линза"),
    Text::fixed(
        "A lens, or none; one with a negative focal length diverges",
        "Линза или слово «нет»; при отрицательном фокусе она рассеивает",
    ),
)
.live()
.offering(&LENS_SET);

/// The four lenses that the bench comes with, each at its usual place.
static LENS_SET: [Offer; 4] = [
    (
        "20:10",
        Text::fixed("converging, F = +10 cm", "собирающая, F = +10 см"),
    ),
    (
        "60:11",
        Text::fixed("converging, F = +11 cm", "собирающая, F = +11 см"),
    ),
    (
        "45:-15",
        Text::fixed("diverging, F = −15 cm", "рассеивающая, F = −15 см"),
    ),
    (
        "75:-40",
        Text::fixed("diverging, F = −40 cm", "рассеивающая, F = −40 см"),
    ),
];

pub static HEIGHT: Parameter = Parameter::new(
    "height",
    Kind::Number(Span::real(-1000.0, 1000.0, 0.5)),
    "4",
    units::CENTIMETRES,
    Text::fixed("source's height", "высота источника"),
    Text::fixed(
        "How high the source is above the axis",
        "Высота источника над осью",
    ),
)
.live();

pub static INFO: Info = Info {
    name: "optics",
    title: Text::fixed("Optical bench", "Оптическая скамья"),
    summary: Text::fixed(
        "Rays pass through lenses and form an image",
        "Лучи проходят через линзы и дают изображение",
    ),
    rules: Text::fixed(
        "A point of light stands at 0 on a bench of thin lenses. Each lens bends a ray by the \
         ray's height over the focal length. The image is real if the rays meet past the last \
         lens, and virtual if only their extensions do; parallel rays have none. \
         A negative magnification means that it is upside down.",
        "На скамье с тонкими линзами, у отметки 0, стоит точечный источник света. Каждая линза \
         меняет наклон луча на его высоту, делённую на фокусное расстояние. Изображение \
         действительное, если лучи сходятся за последней линзой, и мнимое, если сходятся только \
         их продолжения; у параллельных лучей его нет. \
         Отрицательное увеличение значит, что оно перевёрнуто.",
    ),
    examples: &[
        "olymp simulate optics --lens 30:10 --lens 65:10 --steps 0 --explain",
        "olymp simulate optics --lens 12:20 --steps 0 --picture magnifier.svg",
    ],
    parameters: &[&HEIGHT, &LENS],
    metrics: &[
        Metric::new(
            "image_position",
            "image at",
            "изображение",
            units::CENTIMETRES,
        )
        .charted(Colour::ORANGE),
        Metric::new("magnification", "magnification", "увеличение", units::NONE)
            .charted(Colour::SKY),
        Metric::new("real", "real", "действительное", units::NONE),
    ],
    opening: &[],
    nature: Nature::Still,
    has_editor: false,
    start: super::start,
};

pub fn laws(bench: &Bench) -> Vec<Law> {
    let mut law = Law::new(text!(
        "The thin-lens equation is 1/u + 1/v = 1/f, and each lens's image is the next one's \
         object. The measured image is where two traced rays meet.",
        "Формула тонкой линзы: 1/d + 1/f = 1/F; изображение от каждой линзы служит предметом для \
         следующей. В опыте ищется точка, где сходятся два построенных луча."
    ));
    for (index, (lens, due)) in bench
        .lenses
        .iter()
        .zip(bench.images_by_equation())
        .enumerate()
    {
        let position = lens.position;
        let name = text!(
            "image by the lens at {position} cm",
            "изображение от линзы на {position} см"
        );
        law = law.check(
            name,
            due.is_finite().then_some(due),
            bench.meeting(index + 1).map(|at| at.x),
        );
    }
    vec![law]
}
