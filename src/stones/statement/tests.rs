use super::*;
use crate::stones::{Params, exercises};
use crate::work::Work;

const OPENING: &str = "Оля и Игорь играют в игру. Игроки ходят по очереди, начинает Оля.";
const MOVES: &str = "За один ход можно добавить 1 камень или удвоить число камней.";
const END: &str =
    "Игра кончается, когда в куче станет не меньше 40 камней. Побеждает тот, кто ходил последним.";
const START: &str = "В начале игры в куче S камней, 1 ≤ S ≤ 39.";
const TWO_HEAPS: &str = "Игра кончается, когда в сумме станет 50 или больше камней. Побеждает тот, кто ходил последним. \
    В начале в первой куче пять камней, во второй S.";

fn game(parts: &[&str]) -> Params {
    let text = format!("{OPENING} {}", parts.join("\n"));
    Params::of(&read(&text).unwrap_or_else(|refusal| panic!("{text}\n{refusal}")).game)
}

fn plain_task(more: &str) -> Result<Reading, Refusal> {
    read(&[OPENING, MOVES, END, START, more].join("\n"))
}

#[track_caller]
fn assert_refused(reading: Result<Reading, Refusal>, message: &str) {
    match reading {
        Ok(reading) => panic!("read as {}", Params::of(&reading.game).command_line()),
        Err(refusal) => assert!(refusal.to_string().contains(message), "{refusal}"),
    }
}

#[test]
fn moves_on_one_heap() {
    for (words, flags) in [
        ("положить в кучу одну, две или двадцать пять конфет", "+1,+2,+25"),
        ("увеличить кучу на 2 камня либо в три раза или в четыре раза", "+2,*3,*4"),
        ("а) утроить число камней; б) прибавить от 2 до 4 камней", "*3,+2..4"),
        (":\n1. Убрать 2 камня.\n2. Уменьшить кучу вдвое с округлением вверх", "-2,/2 up"),
        ("уменьшить кучу в 3 раза. Остаток от деления отбрасывается", "/3"),
        (
            "забрать половину камней (если их число нечётно, остаётся на 1 камень больше, чем убирается)",
            "/2 up",
        ),
        ("взять не более половины камней", "-1..heap/2"),
        ("убрать две трети камней, если их число кратно трём, или убрать 1 камень", "/3 if heap%3==0,-1"),
        (
            ": 1) если число камней чётно, увеличить его в 1,5 раза; 2) добавить 1",
            "=heap*3/2 if heap%2==0,+1",
        ),
        ("увеличить кучу втрое и убрать один камень или добавить 2", "=heap*3-1,+2"),
        (
            "добавить 1 или удвоить. Удваивать можно только когда в куче нечётное число камней",
            "+1,*2 if heap%2<>0",
        ),
        (
            "добавить 1 или удвоить. Нельзя делать ход, после которого в куче будет больше 60 камней",
            "+1 if new<=60,*2 if new<=60",
        ),
        ("добавить 3. Число камней в куче не должно превышать 45", "+3 if new<=45"),
        ("добавить 1. Если число камней чётно, можно также удвоить кучу", "+1,*2 if heap%2==0"),
        ("изменить число камней на 2 в сторону числа 40", "+2 if heap<40,-2 if heap>40"),
    ] {
        assert_eq!(game(&[&format!("За один ход можно {words}."), END, START]).moves.join(","), flags);
    }
}

#[test]
fn moves_on_two_heaps() {
    for (words, flags) in [
        ("добавить 2 камня в одну из куч или удвоить любую кучу", "+2,*2"),
        ("добавить в любую кучу столько камней, сколько в другой", "+other"),
        ("добавить в меньшую кучу 1 камень или утроить её", "smaller:+1,smaller:*3"),
        ("добавить 1 камень в первую кучу или 3 камня во вторую", "1:+1,2:+3"),
        ("добавить в каждую кучу по 2 камня", "(+2,+2)"),
        ("добавить 1 камень в одну из куч и 2 камня в другую", "(+1,+2),(+2,+1)"),
        ("удвоить большую кучу. Если кучи равны, удвоение запрещено", "larger:*2 if heap<>other"),
        ("добавить 4. После хода в двух кучах должно быть не больше 52 камней", "+4 if new+other<=52"),
    ] {
        assert_eq!(game(&[&format!("За один ход можно {words}."), TWO_HEAPS]).moves.join(","), flags);
    }
}

#[test]
fn ends_and_winners() {
    let last = "Побеждает тот, кто ходил последним.";
    for (words, more, end, loses_if) in [
        ("число камней в кучах превысит 33", last, "sum>33", None),
        ("хотя бы в одной куче окажется 30 и более камней", last, "max>=30", None),
        ("в каждой куче станет не меньше 9 камней", last, "min>=9", None),
        ("число камней в кучах станет одинаковым", last, "a==b", None),
        ("произведение чисел камней достигнет 99", last, "product>=99", None),
        ("в кучах ровно 21 камень", "Выигрывает игрок, первым получивший 21 камень.", "sum==21", None),
        (
            "в кучах больше 30 камней",
            "Если их не больше 44, побеждает тот, кто ходил последним, иначе побеждает соперник.",
            "sum>30",
            Some("sum>44"),
        ),
    ] {
        let read = game(&[
            MOVES,
            &format!("Игра кончается, когда {words}."),
            more,
            "Игра начинается из позиции (3; 2S).",
        ]);
        assert_eq!((read.end.as_deref(), read.loses_if.as_deref()), (Some(end), loses_if));
        assert_eq!(read.heaps, ["3", "2*S"]);
    }
    assert!(game(&[MOVES, "Проигрывает тот, кто первым получит 40 или больше камней.", START]).misere);
}

#[test]
fn repeats_the_pass_and_the_plane() {
    let with = |rule| game(&[MOVES, rule, END, START]);
    assert_eq!(with("Нельзя повторять последний ход соперника.").no_repeat.unwrap(), "opponent");
    assert_eq!(with("Запрещено повторять свой предыдущий ход.").no_repeat.unwrap(), "own");
    assert!(with("За всю игру можно один раз пропустить ход.").pass);
    let plane = game(&[
        "На плоскости стоит фишка. За один ход игрок может переместить фишку из точки (x, y) в одну из двух точек: (2x, y) или (x-1, y+3).",
        "Выигрывает игрок, после хода которого расстояние от фишки до начала координат больше 9.",
        "В начале фишка стоит в точке (-2, S), -5 ≤ S ≤ 5.",
    ]);
    assert_eq!(
        plane.command_line(),
        r#"olymp game stones --heaps "-2,S" --range "-5..5" --moves "(*2,+0),(-1,+3)" --end "a^2+b^2>81" --negative"#
    );
}

#[test]
fn questions_of_every_class_and_pick() {
    for (words, ask) in [
        ("При каком наибольшем S Оля выигрывает первым ходом?", "W1:max"),
        (
            "Сколько есть значений S, при которых при любом ходе Оли Игорь выигрывает первым ходом?",
            "L1:count",
        ),
        (
            "Найдите сумму всех S, при которых Оля побеждает своим третьим ходом при любой игре Игоря.",
            "W3:sum",
        ),
        ("Найдите три наибольших S, при которых у Игоря есть выигрышная стратегия.", "L:max3"),
        ("Игорь выиграл первым ходом после ошибки Оли. При каком наименьшем S это возможно?", "blunder:min"),
        (
            "Оля могла выиграть за один ход, но ошиблась, и победил Игорь. Найдите все такие S.",
            "W1&blunder:all",
        ),
        (
            "Найдите S, при котором Оля выигрывает не более чем за три хода, но не может выиграть за два хода. Если таких значений несколько, запишите наименьшее.",
            "W3:min",
        ),
        (
            "Укажите наименьшее и наибольшее S, при которых Игорь наверняка выигрывает вторым ходом.",
            "L2:minmax",
        ),
    ] {
        let reading = plain_task(words).unwrap_or_else(|refusal| panic!("{refusal}"));
        assert_eq!(Params::of(&reading.game).ask, [ask]);
    }
}

#[test]
fn questions_that_could_mean_two_things_are_refused() {
    for claim in [
        "Игорь может выиграть первым ходом",
        "Игорь выигрывает первым или вторым ходом",
        "Оля может не выиграть первым ходом",
        "Оля не может выиграть первым ходом",
        "Оля выиграла вторым ходом после ошибки Игоря",
        "Оля не может выиграть за один ход, но Игорь выигрывает после её ошибки",
        "выполняются два условия: Оля выигрывает вторым ходом",
    ] {
        assert_refused(
            plain_task(&format!("Найдите наименьшее S, при котором {claim}.")),
            "cannot use this sentence",
        );
    }
}

#[test]
fn a_question_may_bring_its_own_start_and_order() {
    let text = format!(
        "{OPENING} {MOVES} Игра кончается, когда в сумме станет 30 или больше камней. Побеждает тот, кто ходил последним.
        В начале в первой куче K камней, во второй S; 1 ≤ K ≤ 20, 1 ≤ S ≤ 20.
        Вопрос 1. При K = 4 найдите два значения S, при которых Оля выигрывает вторым ходом. Запишите их по убыванию.
        Вопрос 2. Сколько есть пар (K, S), при которых Оля выигрывает первым ходом?"
    );
    let questions = read(&text).unwrap().questions;
    let summary = |it: &Question| (it.task.written_starts().join(","), it.promised, it.is_descending);
    assert_eq!(
        questions.iter().map(summary).collect::<Vec<_>>(),
        [("4,S".into(), Some(2), true), ("K,S".into(), None, false)]
    );
}

#[test]
fn a_site_may_repeat_the_rules_but_not_change_them() {
    let page = |number, moves, moment| {
        format!(
            "Тип {number} № 123\ni\n(Автор) {OPENING} {moves} {END} {START}\nНайдите S, при котором Оля выигрывает {moment} ходом.\n\
             Решение. Переберём все позиции с конца.\nОтвет: 7\nАналоги к заданию № 123: 4 5\n"
        )
    };
    let reading = read(&(page(19, MOVES, "первым") + &page(20, MOVES, "вторым"))).unwrap();
    assert_eq!(reading.questions.iter().map(|it| it.label).collect::<Vec<_>>(), [Some(19), Some(20)]);
    assert_refused(
        read(&(page(19, MOVES, "первым") + &page(20, &MOVES.replace('1', "2"), "вторым"))),
        "two different games",
    );
}

#[test]
fn examples_are_checked_against_the_moves() {
    let warnings = |results| {
        plain_task(&format!("Например, пусть в куче 7 камней. Тогда за один ход можно получить {results}."))
            .unwrap()
            .warnings
    };
    assert_eq!(warnings("8 или 14 камней"), []);
    assert!(warnings("9 или 14 камней")[0].en().contains("(9) (14), but the moves as read give (8) (14)"));
}

#[test]
fn no_rule_can_hide_in_an_example_or_after_a_solution() {
    for tail in [
        "но повторять ход нельзя",
        "а Игорь может только добавлять",
        "а также убрать 1 камень",
        "а если камней больше 20, удвоение запрещено",
    ] {
        assert_refused(
            plain_task(&format!("Например, из 7 камней можно получить 8 или 14, {tail}.")),
            "cannot use",
        );
    }
    let question = "Найдите S, при котором Оля выигрывает вторым ходом.";
    for change in ["Игра кончается, когда в куче 50 камней.", "Ответ: 7\nДальше всё наоборот."]
    {
        assert_refused(
            plain_task(&format!("{question}\nРешение. Переберём позиции.\n{change}\nЗадание 20. {question}")),
            "cannot use",
        );
    }
}

#[test]
fn each_bad_text_is_told_what_is_wrong() {
    assert_refused(read("Сколько единиц в двоичной записи числа 100?"), "not the Russian text of a task");
    assert_refused(
        read(&[OPENING, MOVES, &END.replace("40 камней", ""), START].join(" ")),
        "lost its numbers",
    );
    assert_refused(read(&"ход ".repeat(60_000)), "longer than 200 KB");
    assert_refused(
        read(&[OPENING, "За один ход можно уменьшить кучу вдвое.", END, START].join(" ")),
        "how to round",
    );
    assert_refused(plain_task("Выигрывает игрок, первым получивший 41 или больше камней."), "does not agree");
    let refusal = plain_task("По вторникам удваивать нельзя.").unwrap_err();
    assert_eq!(refusal.line, Some(5));
    assert!(refusal.to_string().contains("«По вторникам удваивать нельзя.»"));
    assert!(refusal.to_string().ends_with(r#"--range "1..39" --moves "+1,*2" --end "sum>=40""#));
}

#[test]
fn every_generated_statement_reads_back_to_its_own_task() {
    for exercise in exercises(4, &Work::unwatched(1)).take(150) {
        let reading = read(&exercise.statement).unwrap_or_else(|refusal| panic!("{refusal}"));
        let asks = reading.questions.iter().flat_map(|question| question.task.asks.clone()).collect();
        assert_eq!(Task { asks, ..reading.game }, exercise.task);
    }
}

#[test]
fn no_change_to_a_statement_goes_unnoticed() {
    let strange_rules = [
        "Трижды за игру можно добавить 9 камней.",
        "Петя не может удваивать.",
        "Камни нельзя трогать руками.",
    ];
    for exercise in exercises(5, &Work::unwatched(1)).take(3) {
        let (original, words) =
            (read(&exercise.statement), exercise.statement.split(' ').collect::<Vec<_>>());
        for (at, word) in words.iter().enumerate() {
            let mut changes = vec![format!("не {word}")];
            let digits = word.trim_end_matches(['.', ',', ';']);
            changes.extend(digits.parse().map(|number: i64| word.replace(digits, &(number + 1).to_string())));
            changes.extend(
                strange_rules.iter().filter(|_| word.ends_with('.')).map(|rule| format!("{word} {rule}")),
            );
            for change in changes {
                let text = [&words[..at], &[change.as_str()], &words[at + 1..]].concat().join(" ");
                assert_ne!(read(&text), original, "{text}");
            }
        }
    }
}
