//! Writes random statements, each with the command lines that it stands for.
//!
//! The commands are put together here as text, so they owe nothing to the reader.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// Each name in the nominative and the genitive.
const CASTS: [[&str; 4]; 4] = [
    ["Петя", "Пети", "Ваня", "Вани"],
    ["Оля", "Оли", "Игорь", "Игоря"],
    ["Лёва", "Лёвы", "Артём", "Артёма"],
    ["Марина", "Марины", "Андрей", "Андрея"],
];
const NUMERALS: [&str; 5] = ["один", "два", "три", "четыре", "пять"];

/// `[a|b]` is a choice. `{A}` and `{B}` are the players, and `{a}` and `{b}` the same in the
/// genitive.
const OPENING: &str = "[{A} и {B} играют в [такую игру|игру|камни]|Два игрока, {A} и {B}, [решили \
                       сыграть|играют] в игру]. [[Игроки|Они] ходят [по очереди|поочерёдно], \
                       [начинает {A}|первым ходит {A}]|Первый ход делает {A}, далее игроки \
                       ходят по очереди].";
const WINNER: &str = "[Побеждает тот, кто ходил последним|Выигрывает игрок, сделавший последний \
                      ход|Игрок, сделавший последний ход, [побеждает|объявляется победителем]].";
const CLAIMS: [(&str, &str); 5] = [
    (
        "W1",
        "{A} [выигрывает первым ходом|может выиграть за один ход]",
    ),
    (
        "blunder",
        "{B} [может выиграть|выигрывает] [своим |]первым ходом после [неудачного хода|ошибки] {a}",
    ),
    (
        "L1",
        "[{A} не может выиграть за один ход, но |][при любом ходе|после любого хода] {a} {B} \
         выигрывает [своим |]первым ходом",
    ),
    (
        "W2",
        "{A} не может [выиграть|победить] [за один ход|первым ходом], [но|однако] [выигрывает|\
         может выиграть] вторым ходом [при любой игре {b}|независимо от ходов {b}|как \
         бы ни играл {B}]",
    ),
    (
        "L2",
        "[у {b} есть стратегия, позволяющая выиграть|{B} выигрывает] первым или вторым ходом при \
         любой игре {a}, но [нет стратегии, позволяющей|не может] гарантированно \
         выиграть первым ходом",
    ),
];
const PICKS: [(&str, &str); 6] = [
    (
        "min",
        "[Найдите|Укажите|Определите] [наименьшее|минимальное] [значение |]S, при котором",
    ),
    (
        "max",
        "[Найдите|Назовите] [наибольшее|максимальное] [значение |]S, при котором",
    ),
    ("all", "[Найдите|Перечислите] все значения S, при которых"),
    (
        "min2",
        "Найдите два наименьших значения S, [при которых|когда]",
    ),
    (
        "minmax",
        "Укажите наименьшее и наибольшее значения S, при которых",
    ),
    (
        "count",
        "[Определите количество значений|Укажите, сколько существует значений] S, при которых",
    ),
];
/// A further rule, and its flag.
const RULES: [(&str, &str); 3] = [
    (
        "[Нельзя|Запрещено] повторять [последний|предыдущий] ход [соперника|противника].",
        " --no-repeat opponent",
    ),
    (
        "[Нельзя|Запрещено] повторять свой предыдущий ход.",
        " --no-repeat own",
    ),
    ("[Запас камней у игроков не ограничен.||]", ""),
];
const TITLE: &str = "[Проверочная работа, вариант 7|№ 4812 (Уровень: Базовый)|(А. \
                     Б.)|## Теория игр|Сборник задач. 11 класс]";
const RUNNING_HEAD: &str =
    "[Информатика, 11 класс. Вариант 3|school.example|- 12 -|Страница 4 из 9]";

pub struct Writer(Pcg64);

pub struct Written {
    pub sentences: Vec<String>,
    /// One for each question.
    pub commands: Vec<String>,
}

/// A game's sentences, and its flags.
struct Game {
    sentences: [String; 3],
    flags: String,
}

impl Writer {
    pub fn new(seed: u64) -> Writer {
        Writer(Pcg64::seed_from_u64(seed))
    }

    /// Makes every choice of a template, the innermost first.
    fn chosen(&mut self, template: &str) -> String {
        let mut text = template.to_owned();
        while let Some(end) = text.find(']') {
            let start = text[..end].rfind('[').unwrap();
            let options: Vec<_> = text[start + 1..end].split('|').map(str::to_owned).collect();
            text.replace_range(start..=end, options.choose(&mut self.0).unwrap());
        }
        text
    }

    /// A small number, and the template of its spellings.
    fn number(&mut self, least: usize, most: usize) -> (usize, String) {
        let number = self.0.random_range(least..=most);
        (number, format!("[{number}|{}]", NUMERALS[number - 1]))
    }

    fn game(&mut self) -> Game {
        let (step, step_words) = self.number(2, 4);
        let (factor, times) = self.number(2, 4);
        let goal = self.0.random_range(30..300);
        let lead = "[За один ход [игрок может|можно|разрешается]|В свой ход игрок может]";
        let ends = "Игра [кончается|заканчивается|завершается], [когда|как только]";
        let begins = "[В начале игры|Изначально|В начальный момент]";
        let at_least = format!(
            "[не [меньше|менее] {goal} камней|{goal} или больше камней|хотя бы {goal} камней]"
        );
        let bounds = "[1 ≤ S ≤ 19|0 < S < 20|1 <= S <= 19|S — целое число от 1 до 19]";
        match self.0.random_range(0..3) {
            0 => Game {
                sentences: [
                    format!(
                        "{lead} [[добавить|положить] в кучу|увеличить кучу на] {step_words} камня \
                         [или|либо] [увеличить [кучу|число камней] в {times} раза|умножить число \
                         камней на {factor}]."
                    ),
                    format!("{ends} в куче [станет|окажется] {at_least}."),
                    format!("{begins} в куче [было |]S камней, {bounds}."),
                ],
                flags: format!(
                    "--heaps S --range 1..19 --moves +{step},*{factor} --end sum>={goal}"
                ),
            },
            1 => Game {
                sentences: [
                    format!(
                        "{lead} добавить [в любую кучу|в одну из куч] {step_words} камня [или|\
                         либо] увеличить [любую кучу|число камней в одной из куч] в {times} раза."
                    ),
                    format!("{ends} [в сумме|в двух кучах вместе] [станет|окажется] {at_least}."),
                    format!(
                        "{begins} в первой куче {step_words} камня, [а |]во второй S \
                         камней, {bounds}."
                    ),
                ],
                flags: format!(
                    "--heaps {step},S --range 1..19 --moves +{step},*{factor} --end sum>={goal}"
                ),
            },
            _ => Game {
                sentences: [
                    format!(
                        "{lead} [убрать|взять] из кучи {step_words} камня [или|либо] уменьшить \
                         кучу в {times} раза [с округлением вниз|(остаток \
                         отбрасывается)|(результат округляется в меньшую сторону)]."
                    ),
                    format!(
                        "{ends} в куче [останется|станет] [не больше 19 камней|19 или \
                         меньше камней]."
                    ),
                    format!("{begins} в куче S камней, [S ≥ 20|S > 19]."),
                ],
                flags: format!("--heaps S --range 20.. --moves -{step},/{factor} --end sum<=19"),
            },
        }
    }

    pub fn statement(&mut self) -> Written {
        let Game {
            sentences: [moves, end, start],
            flags,
        } = self.game();
        let (rule, flag) = *RULES.choose(&mut self.0).unwrap();
        let mut templates = vec![
            OPENING.to_owned(),
            moves,
            rule.to_owned(),
            end,
            WINNER.to_owned(),
            start,
        ];
        let mut commands = Vec::new();
        for number in 19..=self.0.random_range(19..=21) {
            let (class, claim) = CLAIMS.choose(&mut self.0).unwrap();
            let (pick, request) = PICKS.choose(&mut self.0).unwrap();
            templates.push(format!(
                "[Задание {number}. |{number}) |]{request} {claim}."
            ));
            commands.push(format!("game stones {flags}{flag} --ask {class}:{pick}"));
        }
        let cast = CASTS.choose(&mut self.0).unwrap();
        let mut sentences = Vec::new();
        for template in templates {
            let mut sentence = self.chosen(&template);
            for (mark, name) in ["{A}", "{a}", "{B}", "{b}"].into_iter().zip(cast) {
                sentence = sentence.replace(mark, name);
            }
            sentences.push(sentence);
        }
        Written {
            sentences,
            commands,
        }
    }

    /// The text as a page would give it: with a title, hard line breaks, running heads and blanks.
    pub fn paged(&mut self, sentences: &[String]) -> String {
        let width = self.0.random_range(40..100);
        let mut lines = vec![self.chosen(TITLE)];
        for sentence in sentences {
            lines.push(String::new());
            for word in sentence.split(' ') {
                if lines.last().unwrap().chars().count() > width {
                    if self.0.random_bool(0.1) {
                        lines.push(self.chosen(RUNNING_HEAD));
                    }
                    lines.push(String::new());
                }
                *lines.last_mut().unwrap() += &format!("{word} ");
            }
            if sentence.contains("при котор") {
                lines.push(self.chosen("[Ответ: ______|Ответ:||]"));
            }
        }
        lines.join(&self.chosen("[\n|\r\n]"))
    }

    /// The text with one slip in a long word: a letter lost, doubled or swapped, or the space after
    /// it lost.
    pub fn mistyped(&mut self, text: &str) -> String {
        let is_long =
            |word: &&str| word.chars().count() > 6 && word.chars().all(char::is_lowercase);
        let word = *text
            .split(' ')
            .filter(is_long)
            .collect::<Vec<_>>()
            .choose(&mut self.0)
            .unwrap();
        let mut letters: Vec<_> = format!("{word} ").chars().collect();
        let at = self.0.random_range(1..letters.len() - 2);
        match self.0.random_range(0..4) {
            0 => drop(letters.remove(at)),
            1 => letters.insert(at, letters[at]),
            2 => letters.swap(at, at + 1),
            _ => drop(letters.pop()),
        }
        text.replacen(&format!("{word} "), &String::from_iter(letters), 1)
    }
}
