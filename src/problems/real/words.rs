//! The problem's statement and explanations, in both languages.

use super::State;
use crate::ground::{Text, excerpt, quote};
use crate::problems::{Info, STEPS_SHOWN};

pub const INFO: Info = Info {
    name: "real",
    letter: 'E',
    summary: Text::fixed(
        "Whether a real number is well written",
        "Правильно ли записано вещественное число",
    ),
    statement: Text::fixed(
        "A number is well written if it is 0, or has: one digit from 1 to 9; then perhaps a point \
         and digits, the last of them not 0; then perhaps e or E, a sign, and digits, the first \
         of them not 0.\n\n\
         Input: a count, then that many lines. A line is judged whole, spaces and all. Without \
         --strict, an input of one line is the number itself. \
         On the command line, each argument is a number.\nOutput: YES or NO for each.",
        "Число записано правильно, если это 0 или если в нём идут: одна цифра от 1 до 9; затем, \
         возможно, точка и цифры, последняя из которых не 0; \
         затем, возможно, e или E, знак и цифры, первая из которых не 0.\n\n\
         Ввод: количество строк, затем строки. Строка проверяется целиком, вместе с пробелами. \
         Без --strict ввод из одной строки — это само число. \
         В командной строке каждый аргумент — число.\nВывод: YES или NO для каждого.",
    ),
    limits: Text::fixed(
        "Lines of up to 255 characters. Without --strict, olymp takes up to 10^6 lines of up to \
         10^6 characters.",
        "Строки длиной до 255 символов. Без --strict olymp принимает до 10^6 строк длиной до \
         10^6 символов.",
    ),
    cost: Text::fixed(
        "O(L) time for a line of L characters; the automaton needs O(1) memory.",
        "время O(L) на строку из L символов; автомату нужна память O(1).",
    ),
    sample: ["3\n6.02e+23\n1.50\n1e5\n", "YES\nNO\nNO\n"],
    sample_arguments: "6.02e+23 1.50 1e5",
    sample_json: r#"{"numbers": ["6.02e+23", "1.50", "1e5"]}"#,
};

const LINES_SHOWN: usize = 6;

impl State {
    fn name(self) -> Text {
        match self {
            State::Start => text!("start", "начало"),
            State::Zero => text!("the number 0", "число 0"),
            State::FirstDigit => text!("first digit", "первая цифра"),
            State::Point => text!("point", "точка"),
            State::FractionZero => text!("fraction that ends in 0", "дробная часть с 0 на конце"),
            State::Fraction => text!("fraction", "дробная часть"),
            State::LetterE => text!("letter e", "буква e"),
            State::Sign => text!("sign", "знак"),
            State::Exponent => text!("exponent", "порядок"),
        }
    }

    fn wanted_next(self) -> Text {
        match self {
            State::Start | State::Point | State::FractionZero => text!("a digit", "цифра"),
            State::Zero => text!("the end", "конец строки"),
            State::FirstDigit => text!("a point, e or the end", "точка, e или конец строки"),
            State::Fraction => text!("a digit, e or the end", "цифра, e или конец строки"),
            State::LetterE => text!("+ or -", "знак + или -"),
            State::Sign => text!("a digit from 1 to 9", "цифра от 1 до 9"),
            State::Exponent => text!("a digit or the end", "цифра или конец строки"),
        }
    }
}

pub fn explain(lines: &[String]) -> Text {
    let mut account = text!(
        "An automaton reads a line from left to right and remembers one thing: which\n\
         part of the number it is in. That state says which characters may come next,\n\
         and whether the line may end here.",
        "Автомат читает строку слева направо и помнит только одно: в какой части числа\n\
         он находится. От этого состояния зависит, какие символы могут идти дальше\n\
         и может ли строка здесь закончиться."
    );
    for line in lines.iter().take(LINES_SHOWN) {
        account.paragraph(quote(line));
        trace(line, &mut account);
    }
    if let left_out @ 1.. = lines.len().saturating_sub(LINES_SHOWN) {
        account.paragraph(text!(
            "Lines not shown: {left_out}.",
            "Не показано строк: {left_out}."
        ));
    }
    account
}

fn trace(line: &str, account: &mut Text) {
    let mut state = State::Start;
    let mut stretches: Vec<(State, String)> = Vec::new();
    let mut stopper = None;
    for (place, character) in (1_usize..).zip(line.chars()) {
        let Some(next) = state.after(character) else {
            stopper = Some((place, character));
            break;
        };
        match stretches.last_mut() {
            Some((_, read)) if next == state => read.push(character),
            _ => stretches.push((next, character.into())),
        }
        state = next;
    }
    let steps = stretches.iter().map(|(state, read)| {
        let read = excerpt(read, 9);
        text!(
            "{read:<10} → {state}",
            "{read:<10} → {state}",
            state = state.name()
        )
    });
    account.list(STEPS_SHOWN, steps);
    account.line(match stopper {
        Some((place, character)) => text!(
            "  NO: character {place} is {found}, where {wanted} must come.",
            "  NO: символ {place} — {found}, а здесь ожидается {wanted}.",
            found = quote(&character.to_string()),
            wanted = state.wanted_next()
        ),
        None if state.may_end() => {
            text!(
                "  YES: the line may end here.",
                "  YES: здесь строка может закончиться."
            )
        }
        None if state == State::FractionZero => {
            text!(
                "  NO: a fraction may not end in 0.",
                "  NO: дробная часть не может кончаться нулём."
            )
        }
        None => text!(
            "  NO: the line ends where {wanted} must come.",
            "  NO: строка кончилась, а здесь ожидается {wanted}.",
            wanted = state.wanted_next()
        ),
    });
}
