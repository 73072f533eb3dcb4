//! English and Russian.
//!
//! A message is written in both languages at once, so neither can be missing, the compiler checks
//! the placeholders, and nothing is loaded at start-up. The language is picked only when printing.

use std::borrow::Cow;
use std::sync::OnceLock;

/// Formats a [`Text`]. Plain values are captured as in `format!`; parts that are `Text` themselves
/// are listed after the two strings, as `name` or `name = expression`.
macro_rules! text {
    ($en:literal, $ru:literal $(, $name:ident $(= $part:expr)?)* $(,)?) => {{
        $($(let $name = &$part;)?)*
        $crate::i18n::Text::new(format!($en $(, $name = $name.en())*), format!($ru $(, $name = $name.ru())*))
    }};
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    En,
    Ru,
}

impl Lang {
    /// The language of a locale's name, such as `ru`, `ru-RU` or `ru_RU.UTF-8`.
    pub fn of_locale(locale: &str) -> Lang {
        let language = locale.split(['_', '-', '.']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("ru") { Lang::Ru } else { Lang::En }
    }
}

/// clap's derives take no arguments, so the help's language has to be global.
pub static HELP_LANG: OnceLock<Lang> = OnceLock::new();

/// A piece of `--help`.
pub fn help(en: &'static str, ru: &'static str) -> &'static str {
    if HELP_LANG.get() == Some(&Lang::Ru) { ru } else { en }
}

/// One message in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    en: Cow<'static, str>,
    ru: Cow<'static, str>,
}

impl Text {
    pub fn new(en: String, ru: String) -> Text {
        Text { en: en.into(), ru: ru.into() }
    }

    pub const fn fixed(en: &'static str, ru: &'static str) -> Text {
        Text { en: Cow::Borrowed(en), ru: Cow::Borrowed(ru) }
    }

    /// Figures and formulas, which need no translation.
    pub fn same(both: impl ToString) -> Text {
        Text::new(both.to_string(), both.to_string())
    }

    pub fn en(&self) -> &str {
        &self.en
    }

    pub fn ru(&self) -> &str {
        &self.ru
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ru => &self.ru,
        }
    }

    pub fn as_help(&self) -> String {
        self.get(HELP_LANG.get().copied().unwrap_or(Lang::En)).to_owned()
    }

    /// With a capital first letter, to open a sentence. A name such as `e4` stays as it is.
    pub fn capitalised(&self) -> Text {
        let capitalised = |text: &str| {
            let is_word = text
                .split(' ')
                .next()
                .is_some_and(|word| !word.contains(|c: char| c.is_ascii_digit() || matches!(c, '.' | '/')));
            let mut letters = text.chars();
            letters
                .next()
                .filter(|_| is_word)
                .map_or(text.to_owned(), |first| first.to_uppercase().chain(letters).collect())
        };
        Text::new(capitalised(&self.en), capitalised(&self.ru))
    }

    pub fn push(&mut self, more: &Text) {
        self.en.to_mut().push_str(&more.en);
        self.ru.to_mut().push_str(&more.ru);
    }

    /// Adds `line` as a new line.
    pub fn line(&mut self, line: Text) {
        if !self.en.is_empty() {
            self.push(&Text::fixed("\n", "\n"));
        }
        self.push(&line);
    }

    /// Adds `paragraph` after an empty line.
    pub fn paragraph(&mut self, paragraph: Text) {
        self.line(Text::default());
        self.line(paragraph);
    }

    /// Adds the first `shown` of `lines`, indented, and says how many are left out.
    pub fn list(&mut self, shown: usize, lines: impl ExactSizeIterator<Item = Text>) {
        let left_out = lines.len().saturating_sub(shown);
        for line in lines.take(shown) {
            self.line(text!("  {line}", "  {line}", line));
        }
        if left_out > 0 {
            self.line(text!("  … and {left_out} more", "  … и ещё {left_out}"));
        }
    }

    /// The two languages break their lines at the same places.
    pub fn lines(&self) -> impl Iterator<Item = Text> {
        self.en.lines().zip(self.ru.lines()).map(|(en, ru)| Text::new(en.to_owned(), ru.to_owned()))
    }

    pub fn join(parts: impl IntoIterator<Item = Text>, separator: &str) -> Text {
        let (en, ru): (Vec<_>, Vec<_>) = parts.into_iter().map(|part| (part.en, part.ru)).unzip();
        Text::new(en.join(separator), ru.join(separator))
    }
}

/// A noun that is counted: its forms after 1 and 2 in English, and after 1, 2 and 5 in Russian.
pub struct Noun(pub [&'static str; 2], pub [&'static str; 3]);

impl Noun {
    pub fn count(&self, count: u64) -> Text {
        let en = self.0[usize::from(count != 1)];
        let ru = match (count % 10, count % 100) {
            (_, 11..=14) => self.1[2],
            (1, _) => self.1[0],
            (2..=4, _) => self.1[1],
            _ => self.1[2],
        };
        text!("{count} {en}", "{count} {ru}")
    }
}

/// Whether a character commands a terminal, or changes the text around it unseen.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// A user's text with control characters spelled out, so that it cannot command the terminal.
pub fn printable(raw: &str) -> String {
    let mut shown = String::with_capacity(raw.len());
    for c in raw.chars() {
        if is_hidden(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// A lone sign, and a telephone number, do not.
fn looks_like_a_formula(text: &str) -> bool {
    let is_harmless = text == "-"
        || text
            .strip_prefix('+')
            .is_some_and(|rest| rest.len() > 9 && rest.bytes().all(|byte| byte.is_ascii_digit()));
    !is_harmless && text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A user's text for CSV, after an apostrophe if a spreadsheet would run it.
pub fn guarded(raw: &str) -> String {
    if looks_like_a_formula(raw) { format!("'{raw}") } else { raw.to_owned() }
}

pub fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| looks_like_a_formula(rest)).unwrap_or(field)
}

/// The first `length` characters of a user's text, made printable.
pub fn excerpt(raw: &str, length: usize) -> String {
    match raw.char_indices().nth(length) {
        Some((cut, _)) => printable(&raw[..cut]) + "…",
        None => printable(raw),
    }
}

/// The start of a user's text, in quotation marks.
pub fn quote(raw: &str) -> Text {
    let shown = excerpt(raw, 48);
    text!("'{shown}'", "«{shown}»")
}

/// The first `shown` items with `separator` between them, and an ellipsis if there are more.
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str, shown: usize) -> String {
    let mut items = items.into_iter();
    let mut parts: Vec<String> = items.by_ref().take(shown).map(|item| item.to_string()).collect();
    parts.extend(items.next().map(|_| "…".to_owned()));
    parts.join(separator)
}

/// Text broken into lines of at most `width` characters, where its words allow.
pub fn wrapped(text: &str, width: u16) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.split('\n') {
        let first = lines.len();
        for word in paragraph.split(' ') {
            match lines[first..]
                .last_mut()
                .filter(|line| line.chars().count() + word.chars().count() < usize::from(width))
            {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.to_owned()),
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_each_language() {
        let stones = Noun(["stone", "stones"], ["камень", "камня", "камней"]);
        let counted = Text::join([0, 1, 2, 5, 11, 14, 21, 22, 111].map(|count| stones.count(count)), ", ");
        assert_eq!(
            counted.ru(),
            "0 камней, 1 камень, 2 камня, 5 камней, 11 камней, 14 камней, 21 камень, 22 камня, 111 камней"
        );
        assert!(counted.en().starts_with("0 stones, 1 stone, 2 stones"));
    }

    #[test]
    fn quoting_disarms_and_shortens() {
        assert_eq!(quote("a\x1b[2J").en(), r"'a\u{1b}[2J'");
        assert_eq!(excerpt("щука", 2), "щу…");
    }

    #[test]
    fn locales_name_their_language() {
        assert_eq!(["ru_RU.UTF-8", "RU", "ru-BY"].map(Lang::of_locale), [Lang::Ru; 3]);
        assert_eq!(["C", "rue-SK", ""].map(Lang::of_locale), [Lang::En; 3]);
    }
}
