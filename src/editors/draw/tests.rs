use rand::{RngExt, SeedableRng};

use super::*;
use crate::editors::read;

#[test]
fn random_edits_survive_a_save_and_undo_to_the_start() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(2);
    let mut sketch = Sketch::default();
    let blank = sketch.rescued();
    for _ in 0..300 {
        let [from, to] = [(); 2].map(|()| {
            DVec2::new(
                random.random_range(-99.0..300.0),
                random.random_range(-99.0..99.0),
            )
        });
        let outline = [Kind::Segment, Kind::Circle, Kind::Square][random.random_range(0..3)]
            .stretched(from, to);
        let fill = random.random::<bool>().then_some(Colour::SKY);
        sketch
            .add(Figure {
                outline,
                paint: Paint {
                    fill,
                    ..Paint::USUAL
                },
            })
            .unwrap();
        let index = random.random_range(0..sketch.figures.len());
        let figure = sketch.figures[index];
        match random.random_range(0..3) {
            0 => sketch.remove(index),
            _ => sketch.alter(
                index,
                Figure {
                    outline: figure.outline.moved(from).grown(to.y),
                    ..figure
                },
            ),
        }
    }
    let (opened, foreign) = svg::read(&svg::written(&sketch)).unwrap();
    assert_eq!((&opened.figures, foreign), (&sketch.figures, None));
    assert_eq!(opened.rescued(), sketch.rescued());
    while sketch.undo().is_some() {}
    assert_eq!(sketch.rescued(), blank);
}

#[test]
fn what_cannot_be_kept_is_named_and_what_is_hidden_is_not_drawn() {
    let (sketch, foreign) = svg::read(
        r#"<?xml version="1.0"?><svg width="90px" height="90">
        <defs><circle r="9"/></defs><text>a</text>
        <g stroke="red"><circle cx="1" r="2" opacity=".5"/></g><rect width="1" height="2"/>
        <line x2="5" style="display:none"/><circle r="1" transform="scale(1,2)"/></svg>"#,
    )
    .unwrap();
    let paint = Paint {
        stroke: Some(Colour(255, 0, 0)),
        fill: Some(Colour(0, 0, 0)),
        width: 1.0,
    };
    assert_eq!(
        sketch.figures,
        [Figure {
            outline: Outline::Circle(DVec2::X, 2.0),
            paint
        }]
    );
    assert!(
        foreign
            .unwrap()
            .en()
            .ends_with("<circle>, <defs>, <g>, <line>, <rect>, <text>, …")
    );
}

#[test]
fn styles_and_transforms_are_applied() {
    let (sketch, _) = svg::read(
        r#"<svg><g transform="translate(10,5)" style="fill: none; stroke:#ff0000">
        <circle cx="1" r="2" stroke="blue" style="stroke:lime" transform="scale(2)"/>
        <rect x="1" width="3" height="3" transform="rotate(90)"/>
        <rect width="3" height="3" transform="rotate(45)"/></g></svg>"#,
    )
    .unwrap();
    let figure = |outline, colour, width| Figure {
        outline,
        paint: Paint {
            stroke: Some(colour),
            fill: None,
            width,
        },
    };
    assert_eq!(
        sketch.figures,
        [
            figure(
                Outline::Circle(DVec2::new(12.0, 5.0), 4.0),
                Colour(0, 255, 0),
                2.0
            ),
            figure(
                Outline::Square(DVec2::new(7.0, 6.0), 3.0),
                Colour(255, 0, 0),
                1.0
            ),
        ]
    );
}

#[test]
fn broken_files_and_figures_are_refused() {
    for text in [
        "<svg>\n<circle r='1'/>",
        "<svg></g>",
        "<html/>",
        "words",
        "<svg a=1/>",
        "<svg/><svg/>",
    ] {
        assert!(read::<Sketch>(text, "svg").is_err(), "{text}");
    }
    for typed in [
        "circle:1,2",
        "circle:1,2,0",
        "square:nan,1,1",
        "segment:0,0,1,1e9",
        "oval:1",
        "circle:1,1,1:rde",
    ] {
        assert!(Figure::parse(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_square_is_stretched_towards_the_cursor_and_picked_by_its_line() {
    let outline = Kind::Square.stretched(DVec2::splat(10.0), DVec2::new(4.0, 12.0));
    assert_eq!(outline, Outline::Square(DVec2::new(4.0, 10.0), 6.0));
    assert_eq!(
        [DVec2::new(7.0, 13.0), DVec2::new(1.0, 6.0)].map(|point| outline.distance(point)),
        [3.0, 5.0]
    );
}
