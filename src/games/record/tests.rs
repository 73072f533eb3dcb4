use super::{Records, write};
use crate::games::tests::random_games;
use crate::games::{Session, Setup, named};
use crate::ground::Refusal;

const ANNOTATED: &str = concat!(
    r#"[Event "A \"friendly\" game"]"#,
    "\n[Result \"1-0\"]\n\n",
    "{An old trap.} 1. e4 e5 2.Bc4 $1 Nc6 (2... Nf6 {is (much) safer} 3. d3 (3. d4)) ",
    "3. Qh5!? ; threatening mate\n",
    "3... Nf6?? 4. Qxf7# 1-0\n",
);

fn read(name: &str, text: &str) -> Vec<Result<Box<dyn Session>, Refusal>> {
    let game = named(name).unwrap();
    Records::new(text, game.offer().format.unwrap())
        .map(|record| record?.replay(game, game.offer().format.unwrap(), &Setup::usual(0)))
        .collect()
}

fn written(session: &dyn Session) -> String {
    write(session, session.offer().format.unwrap())
}

#[test]
fn random_games_are_read_back_as_they_were_written() {
    for (game, session) in random_games(6, 200).filter(|(game, _)| game.offer().format.is_some()) {
        let again = read(game.info().name, &written(&*session))
            .remove(0)
            .unwrap();
        assert_eq!(
            (again.position(), written(&*again)),
            (session.position(), written(&*session))
        );
    }
}

#[test]
fn remarks_survive_until_the_game_takes_another_turn() {
    let mut session = read("chess", ANNOTATED).remove(0).unwrap();
    let text = written(&*session).replace('\n', " ");
    for kept in [
        r#""A \"friendly\" game""#,
        "{An old trap.}",
        "$1",
        "(2... Nf6 {is (much) safer} 3. d3 (3. d4))",
        "{threatening mate}",
        "Qxf7# 1-0",
    ] {
        assert!(text.contains(kept), "{kept}: {text}");
    }
    session.play_all("undo undo undo Nf3").unwrap();
    let text = written(&*session);
    assert!(
        text.contains("safer") && !text.contains("threatening") && text.ends_with("Nf3 *\n"),
        "{text}"
    );
}

#[test]
fn a_bad_game_is_refused_on_its_line_and_the_next_is_read() {
    let file = format!(
        "{ANNOTATED}\n[Event \"?\"]\n1. e4 e5\n2. Ke3 *\n\n[Event \"?\"]\n1. d4 {{open\n\n\
         {ANNOTATED}"
    );
    let lines: Vec<_> = read("chess", &file)
        .into_iter()
        .map(|game| game.err().and_then(|refusal| refusal.line))
        .collect();
    assert_eq!(lines, [None, Some(9), Some(12), None]);
}

#[test]
fn another_variant_is_not_played_by_these_rules() {
    for (name, text) in [
        ("checkers", "[GameType \"20\"]\n1. 32-28 *"),
        ("chess", "[Variant \"Chess960\"]\n1. e4 *"),
    ] {
        assert!(
            read(name, text)
                .remove(0)
                .err()
                .unwrap()
                .to_string()
                .contains("variant")
        );
    }
    let session = read(
        "checkers",
        "[GameType \"25,W,8,8,A0,0\"]\n[FEN \"B:Wc3:Bd4\"]\n1... d4:b2 0-2",
    )
    .remove(0)
    .unwrap();
    assert_eq!(session.position(), "W:W:Bb2");
}

#[test]
fn what_a_file_says_beside_its_moves_is_written_again() {
    for (text, kept) in [
        (
            "[Result \"1-0\"]\n\n1. e4 e5",
            "[Result \"1-0\"]\n\n1. e4 e5 1-0",
        ),
        ("[Result \"0-1\"]\n\n1. e4 *", "1. e4 0-1"),
        ("[Result \"+/-\"]\n\n*", "[Result \"+/-\"]"),
        ("1. e4 e5 1-0 {the flag fell}\n", "e5 {the flag fell} 1-0"),
        ("1. e4 1-0\n\n{at the end}\n", "e4 {at the end} 1-0"),
        (
            "[Event \"a\"]\n[By \"p\"]\n[By \"q\"]\n\n1. e4 *",
            "[By \"p\"]\n[By \"q\"]\n\n1. e4",
        ),
        (
            r#"[Event "a [\"b\"] c"] 1. e4 *"#,
            r#"[Event "a [\"b\"] c"]"#,
        ),
        (r#"[Site "C:\"] 1. e4 *"#, r#"[Site "C:\\"]"#),
        ("1. e4 e5*", "1. e4 e5 *"),
        ("1. f3 e5 2. g4 Qh4#0-1", "Qh4# 0-1"),
        (
            "1. e4!⩲ e5 ∞ 2. Nf3+- N *",
            "1. e4 $1 ⩲ 1... e5 ∞ 2. Nf3 +- N *",
        ),
        ("1. d4 d5 2. -- Nf6 3. c4 Z0 *", "2. -- Nf6 3. c4 -- *"),
        (
            "[FEN \"r3k3/8/8/8/8/8/8/R5K1 w KQkq e6 0 1\"] *",
            "R5K1 w q - 0 1",
        ),
    ] {
        let mut games = read("chess", text);
        assert_eq!(games.len(), 1, "{text}");
        let written = written(&*games.remove(0).unwrap());
        assert!(written.contains(kept), "{written}");
    }
    assert_eq!(
        read("chess", "[Event \"a\"]\n\n[Event \"b\"]\n\n1. e4 *").len(),
        2
    );
    let mut session = read("chess", "[Result \"1-0\"]\n1. e4").remove(0).unwrap();
    assert!(session.play("--").is_err());
    session.play("e5").unwrap();
    assert!(written(&*session).contains("[Result \"*\"]"));
}

#[test]
fn numbered_squares_are_the_lettered_ones() {
    let position = |text: &str| read("checkers", text).remove(0).map(|game| game.position());
    let due = position("1. c3-d4 f6-e5 2. d4:f6 *").unwrap();
    for text in [
        "1. 22-18 11-15 2. 18x11 0-0",
        "[GameType \"25\"]\n[FEN \"W:W21-32:B1-12\"]\n1.22-18* 11-15 2. 18:11 *",
        "[FEN \"W:W29,30,31,32,21-28:B01,2-12.\"]\n1. c3-d4 f6-e5 2. d4:f6",
    ] {
        assert_eq!(position(text).as_ref(), Ok(&due), "{text}");
    }
    for text in [
        "[FEN \"W:W18:B1\"]\n1. 18-15 *",
        "[GameType \"25,W,8,8,N0,0\"]\n*",
        "1. 32-33 *",
    ] {
        assert!(position(text).is_err(), "{text}");
    }
}
