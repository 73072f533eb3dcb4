//! The problem's statement and explanations, in both languages.

use super::letter;
use crate::ground::Text;
use crate::problems::Info;

pub const INFO: Info = Info {
    name: "gray",
    letter: 'D',
    summary: Text::fixed(
        "The k-th letter of abacabadabacaba…",
        "k-я буква строки abacabadabacaba…",
    ),
    statement: Text::fixed(
        "Start with an empty string. For each Latin letter in turn, write the string, the letter, \
         and the string again: a, aba, abacaba, and so on up to z.\n\nInput: k.\n\
         Output: the k-th letter of the last string, counting from 1.",
        "Начнём с пустой строки. Для каждой латинской буквы по очереди запишем строку, эту букву \
         и снова ту же строку: a, aba, abacaba и так далее до z.\n\nВвод: k.\n\
         Вывод: k-я буква последней строки, считая с 1.",
    ),
    limits: Text::fixed("k from 1 to 2^26 − 1.", "k от 1 до 2^26 − 1."),
    cost: Text::fixed(
        "O(log k) time, at most 25 halvings; O(1) memory, as the string is never built.",
        "время O(log k), не больше 25 делений; память O(1): сама строка не строится.",
    ),
    sample: ["12\n", "c\n"],
    sample_arguments: "12",
    sample_json: r#"{"k": 12}"#,
};

pub fn explain(k: u32) -> Text {
    let mut account = text!(
        "Every odd place of abacabadabacaba… holds a. Cross those out, and bcbdbcb… is\n\
         left: the same string, with each letter one later and each place halved.\n\
         So we halve k until it is odd, moving one letter on each time.\n",
        "На всех нечётных местах строки abacabadabacaba… стоит a. Вычеркнем их —\n\
         останется bcbdbcb…: та же строка, но буквы сдвинуты на одну, а номера мест\n\
         вдвое меньше. Значит, делим k пополам, пока делится, и каждый раз берём\n\
         следующую букву.\n"
    );
    let halvings = k.trailing_zeros();
    for halving in 0..halvings {
        let place = k >> halving;
        let half = k >> (halving + 1);
        let letter = letter(halving);
        account.line(text!(
            "  {place} is even, so it is not {letter}: halve it to {half}",
            "  {place} чётно, значит, это не {letter}: делим пополам, получаем {half}"
        ));
    }
    let place = k >> halvings;
    let letter = letter(halvings);
    account.line(text!(
        "  {place} is odd, so the letter is {letter}",
        "  {place} нечётно, значит, это буква {letter}"
    ));
    account
}
