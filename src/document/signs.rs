//! How the signs of both formats are written in plain text.

use super::UNREADABLE;

/// What the Symbol font draws for the codes from 0x20 and from 0xa0, sixteen to a row. The pieces
/// of tall brackets mean nothing alone.
const SYMBOL_FROM_20: &str = concat!(
    " !∀#∃%&∋()*+,−./",
    "0123456789:;<=>?",
    "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟ",
    "ΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
    "‾αβχδεφγηιϕκλμνο",
    "πθρστυϖωξψζ{|}∼",
);
const SYMBOL_FROM_A0: &str = concat!(
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓",
    "°±″≥×∝∂•÷≠≡≈…⏐⎯↵",
    "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉",
    "∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓",
    "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪",
    "\u{fffd}⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
);
/// The codes of Wingdings that lists use as bullets.
const BULLETS: [u8; 10] = [0x6c, 0x6e, 0x6f, 0x71, 0x75, 0x76, 0x9f, 0xa7, 0xd8, 0xfc];

/// What a font's codes stand for. Fonts of signs put them where text fonts have letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typeface {
    #[default]
    Text,
    Symbol,
    Dingbats,
}

impl Typeface {
    /// Takes a name such as `Symbol` or `ABCDEF+SymbolMT`.
    pub fn named(name: &str) -> Typeface {
        let name = name
            .rsplit('+')
            .next()
            .unwrap_or_default()
            .to_lowercase()
            .replace([' ', '-'], "");
        if name.starts_with("symbol") && !name.starts_with("symbola") {
            Typeface::Symbol
        } else if ["wingdings", "webdings", "mtextra"]
            .iter()
            .any(|font| name.starts_with(font))
        {
            Typeface::Dingbats
        } else {
            Typeface::Text
        }
    }

    /// Reads a character that may be one of this font's own codes.
    pub fn sign(self, c: char) -> char {
        match u8::try_from(c) {
            Ok(code) if code > b' ' && code != 0xa0 && self != Typeface::Text => self.sign_at(code),
            _ => self.plain(c),
        }
    }

    /// Reads a character of Unicode. Word moves the codes of sign fonts to U+F000 and up; where the
    /// font is not named, it is taken to be Symbol.
    pub fn plain(self, c: char) -> char {
        let code = u32::from(c);
        match c {
            '\u{f020}'..='\u{f0ff}' => self.sign_at(code as u8),
            '\u{e000}'..='\u{f8ff}' => UNREADABLE,
            // Formulas have bold and italic alphabets and digits of their own.
            '\u{1d400}'..='\u{1d6a3}' => match ((code - 0x1d400) % 52) as u8 {
                capital @ 0..26 => char::from(b'A' + capital),
                small => char::from(b'a' + small - 26),
            },
            '\u{1d7ce}'..='\u{1d7ff}' => char::from(b'0' + ((code - 0x1d7ce) % 10) as u8),
            _ if c.is_whitespace() => ' ',
            _ if c.is_control() => UNREADABLE,
            _ => c,
        }
    }

    fn sign_at(self, code: u8) -> char {
        let sign = match (self, code) {
            (_, b' ') => Some(' '),
            (Typeface::Dingbats, _) => BULLETS.contains(&code).then_some('•'),
            (_, 0x20..0x80) => SYMBOL_FROM_20.chars().nth(usize::from(code - 0x20)),
            (_, 0xa0..) => SYMBOL_FROM_A0.chars().nth(usize::from(code - 0xa0)),
            _ => None,
        };
        sign.unwrap_or(UNREADABLE)
    }
}

/// Where text stands against its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Base,
    Raised,
    Lowered,
}

/// A line being written, in which raised and lowered text gets its mark.
#[derive(Default)]
pub struct Line {
    written: String,
    /// The latest text, which is all on `level` and is not marked yet.
    pending: String,
    level: Level,
}

impl Line {
    pub fn push(&mut self, text: &str, level: Level) {
        if level != self.level && !text.is_empty() {
            self.flush();
            self.level = level;
        }
        self.pending.push_str(text);
    }

    pub fn finish(mut self) -> String {
        self.flush();
        self.written
    }

    fn flush(&mut self) {
        let text = std::mem::take(&mut self.pending);
        // A digit right after an exponent is not a part of it.
        if self.level == Level::Base
            && !self.written.is_empty()
            && text.starts_with(char::is_numeric)
        {
            self.written.push(' ');
        }
        if self.level == Level::Base || !text.contains(char::is_alphanumeric) {
            self.written.push_str(&text);
            return;
        }
        self.written.push(if self.level == Level::Raised {
            '^'
        } else {
            '_'
        });
        self.written.push_str(&grouped(text.trim()));
        self.written.push_str(&text[text.trim_end().len()..]);
    }
}

/// Puts a part of a formula in brackets, unless it is one number or one sign.
pub fn grouped(part: &str) -> String {
    let is_atom = part.chars().count() == 1 || part.chars().all(|c| c.is_ascii_digit());
    if is_atom {
        part.to_owned()
    } else {
        format!("({part})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_symbol_font_is_read_by_its_codes() {
        assert_eq!(
            [SYMBOL_FROM_20, SYMBOL_FROM_A0].map(|signs| signs.chars().count()),
            [95, 95]
        );
        let moved = "\u{f0a3}\u{f0b3}\u{f0b4}\u{f02d}\u{f0b9}\u{f037}\u{f0b7}\u{f090}";
        assert_eq!(
            moved
                .chars()
                .map(|c| Typeface::Text.sign(c))
                .collect::<String>(),
            "≤≥×−≠7•\u{fffd}"
        );
        assert_eq!(Typeface::named("ABCDEF+SymbolMT").sign('£'), '≤');
        assert_eq!(Typeface::named("Segoe UI Symbol").sign('£'), '£');
        assert_eq!(Typeface::named("Wingdings").sign('\u{f0a3}'), UNREADABLE);
    }

    #[test]
    fn the_alphabets_of_formulas_become_plain() {
        assert_eq!(
            "𝑆𝑘𝐀𝟕"
                .chars()
                .map(|c| Typeface::Text.plain(c))
                .collect::<String>(),
            "SkA7"
        );
    }

    #[test]
    fn an_exponent_is_marked_once_and_kept_apart() {
        let mut line = Line::default();
        line.push("2", Level::Base);
        line.push("1", Level::Raised);
        line.push("0", Level::Raised);
        line.push("5 x", Level::Base);
        line.push("n+1 ", Level::Lowered);
        line.push("y", Level::Base);
        assert_eq!(line.finish(), "2^10 5 x_(n+1) y");
    }
}
