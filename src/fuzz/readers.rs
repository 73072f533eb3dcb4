//! Each reader with its samples. Where there is a writer too, what is read must write and read
//! back.

use serde_json::Value;

use super::{fields, fuzz};
use crate::editors::draw::{Figure, Sketch};
use crate::editors::sheet::Sheet;
use crate::editors::{self, Document};
use crate::games::arcade::{self, Replay};
use crate::games::record::{self, Records};
use crate::games::{self, GAMES, Save, Setup};
use crate::ground::{Refusal, Work};
use crate::impartial::{grundy, heaps};
use crate::models::{Pattern, PatternFormat};
use crate::problems::{PROBLEMS, solve_text};
use crate::stones::{self, Params, Survey};
use crate::tui::editor::tests::Memory;
use crate::tui::editor::{DrawEditor, Script, SheetEditor, TextEditor};

fn no_such_part() -> Refusal {
    crate::ground::Text::default().into()
}

/// Such a number may ask for long work, and rightly get it.
fn has_long_number(text: &str, digits: usize) -> bool {
    text.split(|c: char| !c.is_ascii_digit())
        .any(|number| number.len() >= digits)
}

#[test]
fn contest_inputs_and_outputs() {
    let samples = PROBLEMS.map(|it| format!("{}¦{}", it.info().name, it.info().sample.join("¦")));
    fuzz(samples, |text| {
        let [name, input, output] = fields(text);
        let problem = PROBLEMS
            .into_iter()
            .find(|it| it.info().name == name)
            .ok_or_else(no_such_part)?;
        if name == "primes" && has_long_number(input, 7) {
            return Ok(());
        }
        let strictly = solve_text(problem, input, true).map(drop);
        let solved =
            solve_text(problem, input, false).inspect_err(|_| assert!(strictly.is_err()))?;
        let _ = (solved.check(output), solved.explain());
        assert!(solved.check(&solved.to_string()).is_ok());
        Ok(())
    });
}

#[test]
fn impartial_rules_heaps_and_graphs() {
    let rules =
        "take:1,3-5,9¦0.137¦4.07¦take:squares¦take:powers-of-2¦lasker¦grundy¦kayles".split('¦');
    fuzz(
        rules.chain(["3 4, 5 # heaps", "a b\nb -> c\n\"d e\";a"]),
        |text| {
            let rule = grundy::Rule::parse(text).map(|rule| {
                assert_eq!(
                    grundy::Rule::parse(&rule.to_string()).unwrap().to_string(),
                    rule.to_string()
                );
            });
            let values = grundy::ValuedGraph::of(text.lines().map(|line| Ok(line.to_owned())));
            values.map(drop).or(heaps::parse(text).map(drop)).or(rule)
        },
    );
}

#[test]
fn written_rules_and_their_positions() {
    let samples = [
        "[n] -> [n-d] for d in divisors(n) if d<n; nothing if prime(n)¦12 30¦n%2==0",
        "[w,h] -> [k,h]+[w-k,h] for k in 1..w-1 step 2; [w,h/2] # halves¦6,8 (3, 3)¦w<=h or not h>2",
        "[a,b] -> [a-i,b-j] for i in {0,1,ones(b)}, j in 0..min(a,xor(b,1)) if gcd(i,j)^2<=isqrt(a)¦[4,5]¦abs(a-b)<twos(a)",
    ];
    fuzz(samples, |text| {
        let [rule, positions, condition] = fields(text);
        let mut params = grundy::Params {
            rule: Some(rule.into()),
            budget: Some(1),
            ..Default::default()
        };
        let written = params.subject()?.text();
        let mut again = params.clone();
        again.rule = Some(written.clone());
        assert_eq!(again.subject().unwrap().text(), written);
        if has_long_number(text, 3) {
            return Ok(());
        }
        let analysis = grundy::analyse(&params.with_line(positions)?, &Work::unwatched(1))?;
        let _ = (analysis.report(), analysis.explanation());
        params.losing = true;
        params.upto = Some(3);
        params.condition = Some(condition.into());
        grundy::analyse(&params, &Work::unwatched(1)).map(drop)
    });
}

#[test]
fn exam_rules() {
    let samples = [
        "S¦+1,x2¦sum>=29¦W2:all,L1&blunder:min¦1..28",
        "7,S¦larger:+1,(+1,+2),x2 if heap%2==0,+other¦sum>=40 or prime(max)¦L2:minmax¦1..30",
        "K,S¦-1..3,/2 up,/3 exact¦(a*b-2)/3<=min and not a==b¦W:count¦1..12",
    ];
    fuzz(samples, |text| {
        let [heaps, moves, end, ask, range] = fields(text).map(|field| vec![field.to_owned()]);
        let params = Params {
            heaps,
            moves,
            end: Some(end.concat()),
            ask,
            range,
            budget: Some(3000),
            ..Params::default()
        };
        let task = params.task()?;
        // Written out in full, long rules may pass the limit on a flag's length.
        assert!(text.len() > 300 || Params::of(&task).task().as_ref() == Ok(&task));
        Survey::of(&task, false, &Work::unwatched(1)).map(drop)
    });
}

#[test]
fn exam_statements() {
    let manual = include_str!("../../docs/stones.ru.md");
    let pasted = manual
        .split("<<END\n")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once("\nEND")?.0.to_owned()))
        .filter(|pasted| pasted.contains("Петя"));
    assert!(pasted.clone().count() >= 2);
    let variants = stones::Variants::mixed(8, 1).unwrap();
    let generated = variants.all().iter().map(stones::Variant::statement);
    fuzz(pasted.chain(generated), |text| stones::read(text).map(drop));
}

#[test]
fn tables_of_answers() {
    let variants = stones::Variants::mixed(2, 1).unwrap();
    let tables = [
        "11А\nФИО;Вариант;19;20;21\nОля;1;5;\"7,13\";\n",
        "A,2,5,7 13,12\n",
    ];
    fuzz(tables.map(String::from), |text| {
        variants.mark(text).map(|marks| drop(marks.report()))
    });
}

#[test]
fn positions_and_moves() {
    let samples = GAMES.iter().map(|game| {
        let mut session = game.start(&Setup::usual(1)).unwrap();
        let start = session.position();
        for _ in 0..6 {
            if let Some(made) = session.legal().pop() {
                session.play(&made).unwrap();
            }
        }
        let moves: Vec<_> = session
            .plies()
            .iter()
            .map(|ply| ply.written.as_str())
            .collect();
        format!("{}¦{start}¦{}", game.info().name, moves.join(" "))
    });
    fuzz(samples, |text| {
        let [name, position, moves] = fields(text);
        let game = games::named(name).ok_or_else(no_such_part)?;
        let mut session = game.start(&Setup {
            position: Some(position.into()),
            ..Setup::usual(1)
        })?;
        let played = session.play_all(moves);
        let _ = (
            session.legal(),
            session.board(),
            session.standing(),
            session.notes(),
        );
        let resumed = Save::of(&*session, None, None)
            .resume(game, &Value::Null)
            .unwrap();
        assert_eq!(resumed.position(), session.position());
        played
    });
}

fn records_of(name: &str, samples: [&str; 2]) {
    let game = games::named(name).unwrap();
    let format = game.offer().format.unwrap();
    let replayed =
        |record: Result<record::Record, Refusal>| record?.replay(game, format, &Setup::usual(0));
    fuzz(samples, |text| {
        for record in Records::new(text, format) {
            let session = replayed(record)?;
            let written = record::write(&*session, format);
            let again = replayed(Records::new(&written, format).next().unwrap()).unwrap();
            assert_eq!(again.position(), session.position());
        }
        Ok(())
    });
}

#[test]
fn pgn() {
    records_of(
        "chess",
        [
            "[Event \"a \\\"b\\\"\"]\n\n1. e4 {c} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3! $1 Nc6 ; d\n\
             3. Bc4 Nf6 4. O-O 1-0\n\n1.d4 *",
            "[FEN \"r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9\"]\n%e\n\
             9. exd6 0-0 10. bxa8=Q Rxa8 1/2-1/2",
        ],
    );
}

#[test]
fn pdn() {
    records_of(
        "checkers",
        [
            "[GameType \"25\"]\n\n1. c3-d4 {a} f6-e5 2. d4:f6 g7:e5 (2... e7:g5) 2-0",
            "[FEN \"W:WKa1,h2:Bc3,f4,b8\"]\n1. a1xe5xg3 b8-a7 *",
        ],
    );
}

#[test]
fn saves() {
    let lines = include_str!("../../tests/samples/games.v1.jsonl").lines();
    fuzz(
        lines.map(|line| serde_json::from_str::<Value>(line).unwrap()["save"].to_string()),
        |text| {
            let game = *GAMES
                .iter()
                .find(|game| text.contains(game.info().name))
                .ok_or_else(no_such_part)?;
            Save::read(text, game)?
                .resume(game, &Value::Null)
                .map(|session| drop(session.board()))
        },
    );
}

#[test]
fn replays() {
    fuzz(
        include_str!("../../tests/samples/replays.v1.jsonl").lines(),
        |text| {
            let game = text
                .split('"')
                .find_map(arcade::named)
                .ok_or_else(no_such_part)?;
            if text
                .split("tick:")
                .skip(1)
                .any(|rest| has_long_number(rest.split(' ').next().unwrap(), 5))
            {
                return Ok(());
            }
            Replay::resume(text, game).map(drop)
        },
    );
}

#[test]
fn life_patterns() {
    fuzz(
        [
            "#N a\nx = 3, y = 3, rule = B36/S23:T20,9\nbo$2bo2$3o!",
            "!Name: a\n.O\n..O\nOOO\n",
        ],
        |text| {
            let written = Pattern::read(text)?.write(PatternFormat::Rle)?;
            assert_eq!(
                Pattern::read(&written)
                    .unwrap()
                    .write(PatternFormat::Rle)
                    .unwrap(),
                written
            );
            Ok(())
        },
    );
}

/// Also writes it in another format, which may refuse.
fn document<D: Document>(text: &str, extension: &str, other: &str) -> Result<(), Refusal> {
    let document: D = editors::read(text, extension)?;
    let kept = String::from_utf8(document.rescued()).unwrap();
    assert_eq!(
        editors::read::<D>(&kept, D::EXTENSION).unwrap().rescued(),
        kept.as_bytes()
    );
    document.written(other).map(drop)
}

#[test]
fn sheets_and_formulas() {
    let formulas = "olymp sheet 1\nA1 \"-2^0.5*(3+$B$1)/4%\"\n\
                    B1 \"@IF(A2>1#AND##NOT#C1<>2,@ROUND(@AVG(C1..D9,5),2),@NA)\"\n\
                    C1 \"@MOD(@INT(7.5),@ABS(-2))+@SQRT(@MAX(A$2..A9))\"";
    let samples = [
        include_str!("../../tests/samples/budget.v1.sheet"),
        include_str!("../../tests/samples/marks.v2.sheet"),
        formulas,
    ];
    fuzz(samples, |text| document::<Sheet>(text, "sheet", "xlsx"));
}

#[test]
fn tables() {
    let samples = [
        "Title\n\nname;sum\r\n\"a;\"\"b\";1 200,50\r\n=c;-3%\r\n",
        "a,b\n1.5,\"2\n3\"\n",
        "sep=|\na|1e3\n",
    ];
    fuzz(samples, |text| document::<Sheet>(text, "csv", "csv"));
}

#[test]
fn drawings() {
    let svg = "<?xml version=\"1.0\"?><svg viewBox=\"0 0 160 100\"><g><line x1=\"1\" y1=\"2\" \
               x2=\"30\" y2=\"4.5\" stroke=\"red\"/></g><circle cx=\"9\" cy=\"9\" r=\"5\" \
               style=\"fill:#00f\"/><rect x=\"1\" y=\"1\" width=\"8\" height=\"8\"/></svg>";
    fuzz([svg, "circle:50,50,20:red", "segment:0,0,10,10"], |text| {
        Figure::parse(text)
            .map(drop)
            .or_else(|_| document::<Sketch>(text, "svg", "svg"))
    });
}

#[test]
fn keys() {
    let samples = [
        "ab~ёж{SHIFT-UP}{CTRL-X}{DOWN \
         2}{CTRL-V}{CTRL-F}a~{F3}{F7}{F6}{CTRL-G}2~{BS}{CTRL-Z}{CTRL-Y}{CTRL-S}{~}{}}",
        "1{DOWN}@sum({UP}.{UP}{F4})~/C~B1..C3~/MA1~D4~/WIR~/WDC~/RFF2~~\
         /WCS12~{F5}C9~{F2}{END}{HOME}/FINa~/FSb~",
        "c~{RIGHT 3}~f2s~{SHIFT-DOWN}~l~{LEFT}~{TAB}+-{DEL}{CTRL-Z}{CTRL-E}p.svg~{CTRL-Q}n",
    ];
    fuzz(samples, |text| {
        Script::parse(text)?;
        if !has_long_number(text, 4) {
            let disk = Memory::with(&[("a", "1,x\r\n漢,2\n")]);
            let _ = (
                disk.desk::<TextEditor>(&["a"], text),
                disk.desk::<SheetEditor>(&[], text),
            );
            disk.desk::<DrawEditor>(&[], text);
        }
        Ok(())
    });
}
