use crate::{Desk, olymp};

#[test]
fn every_game_and_analysis_draws_in_each_format() {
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
    let desk = Desk::with(&[]);
    for command in games
        .map(|game| game.replace("stones", "stones --play"))
        .chain(others.map(String::from))
    {
        for (file, magic) in [
            ("it.svg", &b"<svg"[..]),
            ("it.PNG", b"\x89PNG"),
            ("it.gif", b"GIF89a"),
        ] {
            let outcome = desk.run(&format!("{command} --lang ru --picture {file}"));
            let path = desk.0.path().join(file);
            let bytes =
                std::fs::read(&path).unwrap_or_else(|_| panic!("{command}: {}", outcome.err));
            assert!(
                bytes.starts_with(magic) && bytes.len() > 500,
                "{command} {file}"
            );
            std::fs::remove_file(path).unwrap();
        }
    }
}

#[test]
fn a_film_has_a_frame_for_each_position() {
    let desk = Desk::with(&[]);
    desk.run("game knight --size 5 --solve --picture tour.gif");
    let film =
        gif::Decoder::new(std::fs::File::open(desk.0.path().join("tour.gif")).unwrap()).unwrap();
    assert_eq!(film.into_iter().count(), 26);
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
