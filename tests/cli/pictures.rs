use std::collections::BTreeSet;

use quick_xml::events::Event;

use crate::pixels::{Image, frames};
use crate::{Desk, olymp};

/// The last frame of what a command draws into this file.
fn drawn(command: &str, file: &str) -> Image {
    let desk = Desk::with(&[]);
    let outcome = desk.run(&format!("{command} --picture {file}"));
    assert_eq!(outcome.code, 0, "{command}: {}", outcome.err);
    frames(&desk.0.path().join(file)).pop().unwrap()
}

/// The width and height of the SVG that a command draws, and its words. It must be well-formed XML.
fn svg_of(command: &str) -> ([f64; 2], String) {
    let desk = Desk::with(&[]);
    desk.run(&format!("{command} --picture it.svg"));
    let svg = desk.read("it.svg");
    let mut reader = quick_xml::Reader::from_str(&svg);
    let mut size = None;
    let mut words = String::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if size.is_none() => {
                let number = |name| {
                    tag.try_get_attribute(name)
                        .unwrap()
                        .unwrap()
                        .value
                        .parse()
                        .unwrap()
                };
                size = Some(["width", "height"].map(number));
            }
            Event::Text(text) => words += &text,
            Event::Eof => return (size.unwrap(), words),
            _ => {}
        }
    }
}

#[test]
fn every_game_and_analysis_draws_the_same_in_each_format() {
    let games = olymp("game --json", "")
        .records()
        .into_iter()
        .map(|game| format!("game {}", game["name"].as_str().unwrap()));
    let others = [
        "game stones --heaps 7,S --moves +1,x2 --at-least 77",
        "grundy kayles --period",
        "solve dots 1 1 1",
        "solve doom 2 0 0 1 1 5 5 6 6 1 1 2 1 1 2",
    ];
    let games = games.map(|game| game.replace("stones", "stones --play") + " --seed 1");
    for command in games.chain(others.map(String::from)) {
        let command = command + " --lang ru";
        let ([width, height], words) = svg_of(&command);
        assert!(
            words.contains(|c| ('а'..='я').contains(&c)),
            "{command}: {words}"
        );
        let still = drawn(&command, "it.PNG");
        let shape = still.width as f64 / still.height() as f64;
        assert!((shape / (width / height) - 1.0).abs() < 0.01, "{command}");
        let colours: BTreeSet<_> = still.pixels.iter().collect();
        assert!(colours.len() > 20, "{command} is blank");
        let film = drawn(&command, "it.gif");
        assert_eq!(
            film.thumbnail().differences(&still.thumbnail()),
            [[0; 2]; 0],
            "{command}"
        );
    }
}

#[test]
fn a_piece_is_drawn_on_its_own_square() {
    let board = |queen: &str| drawn(&format!("game queens --moves {queen}"), "it.png");
    let centre_of_change = |from, to| {
        let (before, after) = (board(from), board(to));
        // The queen is dark, so where the picture has turned nearly black is where it now stands.
        let is_ink = |image: &Image, [column, row]: [usize; 2]| {
            image.pixels[row * image.width + column]
                .iter()
                .all(|&part| part < 40)
        };
        let mut inked = before.differences(&after);
        inked.retain(|&place| {
            place[1] < before.width && is_ink(&after, place) && !is_ink(&before, place)
        });
        [0, 1].map(|axis| {
            inked.iter().map(|place| place[axis] as f64).sum::<f64>()
                / inked.len() as f64
                / before.width as f64
        })
    };
    let [across, down] = centre_of_change("d4", "a8");
    assert!(across < 0.25 && down < 0.25, "a8 is at {across}, {down}");
    let [across, down] = centre_of_change("d4", "h2");
    assert!(across > 0.75 && down > 0.7, "h2 is at {across}, {down}");
}

#[test]
fn a_film_has_a_frame_for_each_position() {
    let desk = Desk::with(&[]);
    desk.run("game knight --size 5 --solve --picture tour.gif");
    let film = frames(&desk.0.path().join("tour.gif"));
    assert_eq!(film.len(), 26);
    assert!(
        film.windows(2)
            .all(|pair| !pair[0].differences(&pair[1]).is_empty())
    );
}

#[test]
fn a_picture_replaces_no_input_and_serves_no_batch() {
    let desk = Desk::with(&[("in.svg", "1\n1 1\n"), ("rules.txt", "0.77\n0.07\n")]);
    desk.run("solve dots -i in.svg --picture in.svg")
        .assert_refused("would be overwritten");
    desk.run("grundy -i rules.txt --picture all.svg")
        .assert_refused("cannot serve a batch");
    desk.run("game chess --picture board.jpg")
        .assert_refused(".svg, .png or .gif");
    desk.run("game hanoi --discs 20 --solve --picture long.gif")
        .assert_refused("for a GIF");
}
