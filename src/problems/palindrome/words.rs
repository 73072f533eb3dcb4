//! The problem's statement and explanations, in both languages.

use super::{Answer, Meeting, cells, compare_ends};
use crate::ground::{Noun, Text, quote};
use crate::problems::{Info, STEPS_SHOWN};

pub const INFO: Info = Info {
    name: "palindrome",
    letter: 'G',
    summary: Text::fixed(
        "Whether a pattern can become a palindrome",
        "Можно ли получить из шаблона палиндром",
    ),
    statement: Text::fixed(
        "A pattern has letters, digits, _ and wildcards: ? is one character, ! is exactly three, \
         and * is any number of them, or none. Can the wildcards be filled to make a palindrome? \
         Case matters.\n\n\
         Input: N, then N patterns, one a line; an empty line is a pattern too. \
         On the command line, each argument is a pattern.\nOutput: YES or NO for each.",
        "В шаблоне есть буквы, цифры, _ и особые знаки: ? заменяет один символ, ! — ровно три, \
         * — сколько угодно, даже ни одного. Можно ли заменить их так, чтобы получился палиндром? \
         Регистр важен.\n\n\
         Ввод: N, затем N шаблонов, по одному в строке; пустая строка — тоже шаблон. \
         В командной строке каждый аргумент — шаблон.\nВывод: YES или NO для каждого.",
    ),
    limits: Text::fixed(
        "Patterns of up to 255 characters, with Latin letters. Without --strict, olymp takes up \
         to 10^6 patterns of up to 10^6 characters, in any alphabet.",
        "Шаблоны длиной до 255 символов, буквы латинские. Без --strict olymp принимает до 10^6 \
         шаблонов длиной до 10^6 символов с любыми буквами.",
    ),
    cost: Text::fixed(
        "O(L) time and memory for a pattern of L characters.",
        "время и память O(L) на шаблон из L символов.",
    ),
    sample: ["3\nle?el\nab!ca\nno*on_\n", "YES\nNO\nNO\n"],
    sample_arguments: "'le?el' 'ab!ca' 'no*on_'",
    sample_json: r#"{"patterns": ["le?el", "ab!ca", "no*on_"]}"#,
};

pub fn explain(patterns: &[String], answer: &Answer) -> Text {
    let mut account = text!(
        "Write ! as ???, and compare the two ends, moving inwards; ? agrees with\n\
         anything. Once either side meets a *, the answer is YES: that star can spell\n\
         the mirror image of all that is left.\n",
        "Заменим ! на ??? и будем сравнивать символы с двух концов, двигаясь к середине;\n\
         знак ? подходит к чему угодно. Как только с одной из сторон встретится *,\n\
         ответ YES: звёздочка может стать зеркальным отражением всего остального.\n"
    );
    let agreeing = Noun(
        ["pair agrees", "pairs agree"],
        ["пара совпадает", "пары совпадают", "пар совпадает"],
    );
    let lines = patterns
        .iter()
        .zip(&answer.examples)
        .map(|(pattern, example)| {
            let (pattern, cells) = (quote(pattern), cells(pattern));
            let example = quote(example.as_deref().unwrap_or_default());
            match compare_ends(&cells) {
                Meeting::Clash { pairs, left, right } => {
                    let place = pairs + 1;
                    text!(
                        "{pattern}: NO, character {place} is {left} from the left, but {right} \
                         from the right",
                        "{pattern}: NO, символ {place} слева — {left}, а справа — {right}",
                        pattern
                    )
                }
                Meeting::Star { pairs } => text!(
                    "{pattern}: YES, {pairs} and then comes a *, as in {example}",
                    "{pattern}: YES, {pairs}, а дальше *; например, {example}",
                    pattern,
                    pairs = agreeing.count(pairs as u64),
                    example
                ),
                Meeting::Middle => text!(
                    "{pattern}: YES, all pairs agree, as in {example}",
                    "{pattern}: YES, все пары совпадают; например, {example}",
                    pattern,
                    example
                ),
            }
        });
    account.list(STEPS_SHOWN, lines);
    account
}
