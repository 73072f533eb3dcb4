//! English and Russian.
//!
//! A message is written in both languages at once, so neither can be missing, the compiler checks
//! the placeholders, and nothing is loaded at start-up. The language is picked only when printing.

use std::borrow::Cow;
use std::fmt;

/// Formats a [`Text`]. Plain values are captured as in `format!`; parts that are `Text` themselves
/// are listed after the two strings, as `name` or `name = expression`.
macro_rules! text {
    ($en:literal, $ru:literal $(, $name:ident $(= $part:expr)?)* $(,)?) => {{
        $($(let $name = &$part;)?)*
        $crate::ground::Text::formatted(
            format_args!($en $(, $name = $name.en())*),
            format_args!($ru $(, $name = $name.ru())*),
            &[$(&$name),*],
        )
    }};
}

/// A language that olymp speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "flags", derive(clap::ValueEnum))]
pub enum Lang {
    /// English.
    #[cfg_attr(feature = "flags", value(help = None))]
    En,
    /// Russian.
    #[cfg_attr(feature = "flags", value(help = None))]
    Ru,
}

impl Lang {
    /// The language of a locale's name, such as `ru`, `ru-RU` or `ru_RU.UTF-8`.
    pub(crate) fn of_locale(locale: &str) -> Lang {
        let language = locale.split(['_', '-', '.']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("ru") {
            Lang::Ru
        } else {
            Lang::En
        }
    }
}

/// One message in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    en: Cow<'static, str>,
    ru: Cow<'static, str>,
    /// The parameters of a request that it names, for [`Text::renamed`].
    parameters: Vec<&'static str>,
}

/// A parameter of a request, as a part of a message. Its name is its flag's without the dashes.
pub fn parameter(name: &'static str) -> Text {
    Text {
        parameters: vec![name],
        ..Text::same(format!("--{name}"))
    }
}

impl Text {
    /// A message from its English and its Russian.
    pub fn new(en: String, ru: String) -> Text {
        Text {
            en: en.into(),
            ru: ru.into(),
            parameters: Vec::new(),
        }
    }

    /// What `text!` calls. It is kept out of line, since thousands of copies would slow the build.
    #[inline(never)]
    pub(crate) fn formatted(en: fmt::Arguments, ru: fmt::Arguments, parts: &[&Text]) -> Text {
        let mut text = Text::new(fmt::format(en), fmt::format(ru));
        for part in parts {
            text.parameters.extend_from_slice(&part.parameters);
        }
        text
    }

    pub(crate) const fn fixed(en: &'static str, ru: &'static str) -> Text {
        Text {
            en: Cow::Borrowed(en),
            ru: Cow::Borrowed(ru),
            parameters: Vec::new(),
        }
    }

    /// A message that needs no translation, such as a figure or a formula.
    pub fn same(both: impl ToString) -> Text {
        Text::twice(both.to_string())
    }

    #[inline(never)]
    fn twice(both: String) -> Text {
        Text::new(both.clone(), both)
    }

    /// The message in English.
    pub fn en(&self) -> &str {
        &self.en
    }

    /// The message in Russian.
    pub fn ru(&self) -> &str {
        &self.ru
    }

    /// The message in the given language.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ru => &self.ru,
        }
    }

    /// The same message, with each parameter of a request called as `name_of` says.
    ///
    /// A message spells a parameter as its flag, `--budget`. A form would rather name its field.
    ///
    /// ```
    /// use olymp::{Text, impartial::nim};
    ///
    /// let mut params = nim::Params::default();
    /// params.heaps = vec![5];
    /// params.wythoff = true;
    /// let refusal = nim::analyse(params).unwrap_err();
    /// let message = refusal.message().renamed(|name| Text::same(format!("[{name}]")));
    /// assert_eq!(message.en(), "expected two heaps for [wythoff]; found 1");
    /// ```
    pub fn renamed(&self, name_of: impl Fn(&str) -> Text) -> Text {
        // One name may begin another, so the longer ones go first.
        let mut names = self.parameters.clone();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        let mut renamed = Text::new(self.en.to_string(), self.ru.to_string());
        for name in names {
            let flag = parameter(name);
            let own = name_of(name);
            renamed.en = renamed.en.replace(flag.en(), own.en()).into();
            renamed.ru = renamed.ru.replace(flag.ru(), own.ru()).into();
        }
        renamed
    }

    /// The parameter that the message names first.
    pub(crate) fn first_parameter(&self) -> Option<&'static str> {
        self.parameters.first().copied()
    }

    /// Remembers the parameters that a part of this message names.
    pub(crate) fn with_parameters_of(mut self, part: &Text) -> Text {
        self.parameters.extend_from_slice(&part.parameters);
        self
    }

    /// The message with a capital first letter, to open a sentence. A name such as `e4` stays as it
    /// is.
    pub(crate) fn capitalised(&self) -> Text {
        let capitalised = |text: &str| {
            let is_word = text.split(' ').next().is_some_and(|word| {
                !word.contains(|c: char| c.is_ascii_digit() || matches!(c, '.' | '/'))
            });
            let mut letters = text.chars();
            letters
                .next()
                .filter(|_| is_word)
                .map_or(text.to_owned(), |first| {
                    first.to_uppercase().chain(letters).collect()
                })
        };
        Text::new(capitalised(&self.en), capitalised(&self.ru)).with_parameters_of(self)
    }

    pub(crate) fn push(&mut self, more: &Text) {
        self.en.to_mut().push_str(&more.en);
        self.ru.to_mut().push_str(&more.ru);
        self.parameters.extend_from_slice(&more.parameters);
    }

    /// Adds `line` as a new line.
    pub(crate) fn line(&mut self, line: Text) {
        if !self.en.is_empty() {
            self.push(&Text::fixed("\n", "\n"));
        }
        self.push(&line);
    }

    /// Adds `paragraph` after an empty line.
    pub(crate) fn paragraph(&mut self, paragraph: Text) {
        self.line(Text::default());
        self.line(paragraph);
    }

    /// Adds the first `shown` of `lines`, indented, and says how many are left out.
    pub(crate) fn list(&mut self, shown: usize, lines: impl ExactSizeIterator<Item = Text>) {
        let left_out = lines.len().saturating_sub(shown);
        for line in lines.take(shown) {
            self.line(text!("  {line}", "  {line}", line));
        }
        if left_out > 0 {
            self.line(text!("  … and {left_out} more", "  … и ещё {left_out}"));
        }
    }

    /// The lines of the message. The two languages break theirs at the same places.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Text> {
        self.en
            .lines()
            .zip(self.ru.lines())
            .map(|(en, ru)| Text::new(en.to_owned(), ru.to_owned()).with_parameters_of(self))
    }

    pub(crate) fn join(parts: impl IntoIterator<Item = Text>, separator: &str) -> Text {
        let mut joined = Text::default();
        for (index, part) in parts.into_iter().enumerate() {
            joined.push_after(if index > 0 { separator } else { "" }, part);
        }
        joined
    }

    #[inline(never)]
    fn push_after(&mut self, separator: &str, part: Text) {
        self.en.to_mut().push_str(separator);
        self.ru.to_mut().push_str(separator);
        self.push(&part);
    }
}

/// A noun that is counted: its forms after 1 and 2 in English, and after 1, 2 and 5 in Russian.
pub struct Noun(pub [&'static str; 2], pub [&'static str; 3]);

impl Noun {
    /// The number with the noun in the form that follows it: "2 stones".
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_each_language() {
        let stones = Noun(["stone", "stones"], ["камень", "камня", "камней"]);
        let counted = Text::join(
            [0, 1, 2, 5, 11, 14, 21, 22, 111].map(|count| stones.count(count)),
            ", ",
        );
        assert_eq!(
            counted.ru(),
            "0 камней, 1 камень, 2 камня, 5 камней, 11 камней, 14 камней, 21 камень, 22 \
             камня, 111 камней"
        );
        assert!(counted.en().starts_with("0 stones, 1 stone, 2 stones"));
    }

    #[test]
    fn a_front_end_renames_parameters_and_no_other_text() {
        let advice = text!(
            "give {at} or {at_least}, not {typed}",
            "укажите {at} или {at_least}, а не {typed}",
            at = parameter("at"),
            at_least = parameter("at-least"),
            typed = Text::same("--far"),
        );
        assert_eq!(advice.en(), "give --at or --at-least, not --far");
        let in_a_form = Text::join([advice], "").renamed(|name| Text::same(format!("[{name}]")));
        assert_eq!(in_a_form.ru(), "укажите [at] или [at-least], а не --far");
    }

    #[test]
    fn locales_name_their_language() {
        assert_eq!(
            ["ru_RU.UTF-8", "RU", "ru-BY"].map(Lang::of_locale),
            [Lang::Ru; 3]
        );
        assert_eq!(["C", "rue-SK", ""].map(Lang::of_locale), [Lang::En; 3]);
    }
}
