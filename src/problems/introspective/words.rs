//! The problem's statement and explanations, in both languages.

use super::{Answer, FIRST_PATTERNED, counted_at, symbol};
use crate::ground::Text;
use crate::problems::Info;

pub const INFO: Info = Info {
    name: "introspective",
    letter: 'I',
    summary: Text::fixed(
        "A number that counts its own digits",
        "Число, которое считает собственные цифры",
    ),
    statement: Text::fixed(
        "Find a Q-digit number in base Q whose first digit says how many ones it has, the second \
         how many twos, and so on, and whose last digit says how many zeros.\n\nInput: Q.\n\
         Output: the number, in the digits 0-9 and A-Z, or 0 if there is none.",
        "Найдите Q-значное число в системе с основанием Q, в котором первая цифра равна \
         количеству единиц в нём, вторая — количеству двоек и так далее, а последняя — количеству \
         нулей.\n\nВвод: Q.\n\
         Вывод: это число цифрами 0-9 и A-Z или 0, если такого числа нет.",
    ),
    limits: Text::fixed("Q from 2 to 36.", "Q от 2 до 36."),
    cost: Text::fixed(
        "O(Q) time from base 7 up; below it, at most 6^6 numbers are tried.",
        "время O(Q) при основании от 7; при меньшем перебирается не больше 6^6 чисел.",
    ),
    sample: ["8\n", "21010004\n"],
    sample_arguments: "8",
    sample_json: r#"{"q": 8}"#,
};

pub fn explain(&Answer { q, ref number }: &Answer) -> Text {
    let mut account = if q < FIRST_PATTERNED {
        let all = q.pow(q as u32);
        text!(
            "In a base below 7 there are few numbers, so we try them all: here {all}.",
            "При основании меньше 7 чисел немного, и можно перебрать все: здесь их {all}."
        )
    } else {
        let zeros = q - 4;
        text!(
            "The digits count all Q places, so they add up to Q, and most must be 0. Let\n\
             there be Q − 4 = {zeros} zeros. That digit occurs once, so a 1 is needed to count\n\
             it. One 1 alone would miscount itself, but two work: the 2 that counts them\n\
             is counted by the second 1. That makes exactly four digits that are not 0.",
            "Цифры пересчитывают все Q разрядов, так что их сумма равна Q и почти все они —\n\
             нули. Пусть нулей Q − 4 = {zeros}. Эта цифра встречается один раз, и для её учёта\n\
             нужна единица. Одна единица сосчитала бы себя неверно, а две подходят: их\n\
             считает двойка, а двойку — вторая единица. Ненулевых цифр как раз четыре."
        )
    };
    let Some(number) = number else {
        account.line(text!(
            "None of them describes itself.",
            "Ни одно из них себя не описывает."
        ));
        return account;
    };
    account.paragraph(text!("Check {number}:", "Проверим {number}:"));
    for (index, digit) in number
        .chars()
        .enumerate()
        .filter(|&(_, digit)| digit != '0')
    {
        let place = index + 1;
        let counted = symbol(counted_at(index, q));
        let found = number.matches(counted).count();
        account.line(text!(
            "  place {place} holds {digit}, and the count of the digit {counted} is {found}",
            "  на месте {place} стоит {digit}, и количество цифр {counted} равно {found}"
        ));
    }
    account.line(text!(
        "  the other places hold 0, and their digits do not occur",
        "  на остальных местах нули, и таких цифр в числе нет"
    ));
    account
}
