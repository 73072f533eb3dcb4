//! What the bytes of a PDF string mean in a font.

use std::sync::Arc;

use hayro_font::hayro_cmap::BfString;
use hayro_font::hayro_syntax::object::dict::keys::BASE_FONT;
use hayro_font::hayro_syntax::object::{Dict, Name};
use hayro_font::{CMapResolverFn, FontCache, FontGlyph, FontQuery, FontResolverFn, UNITS_PER_EM};

use crate::document::UNREADABLE;
use crate::document::signs::Typeface;

/// The width, in ems, that is given to a glyph of a missing font.
const USUAL_WIDTH: f64 = 0.5;
/// A glyph stands for one character, or for the few of a ligature.
const MAX_GLYPH_CHARACTERS: usize = 8;

/// Loads each of a document's fonts once.
pub struct Fonts<'a> {
    cache: FontCache<'a>,
    stand_ins: FontResolverFn,
    /// The predefined character maps are for East Asian scripts, and are left out.
    character_maps: CMapResolverFn,
}

impl<'a> Fonts<'a> {
    pub fn new() -> Fonts<'a> {
        let stand_ins: FontResolverFn = Arc::new(|query| match query {
            FontQuery::Standard(font) => Some(font.get_font_data()),
            FontQuery::Fallback(font) => Some(font.pick_standard_font().get_font_data()),
        });
        Fonts {
            cache: FontCache::new(),
            stand_ins,
            character_maps: Arc::new(|_| None),
        }
    }

    pub fn load(&self, font: &Dict<'a>) -> Font<'a> {
        Font {
            program: self.cache.font(font, &self.stand_ins, &self.character_maps),
            typeface: font
                .get::<Name>(BASE_FONT)
                .map(|name| Typeface::named(name.as_str()))
                .unwrap_or_default(),
        }
    }
}

/// The default is a font that is missing, all of whose glyphs are unreadable.
#[derive(Clone, Default)]
pub struct Font<'a> {
    program: Option<hayro_font::Font<'a>>,
    typeface: Typeface,
}

/// What one code of a string stands for.
pub struct Character {
    pub text: String,
    /// In ems.
    pub width: f64,
    /// How many bytes of the string it takes.
    pub length: usize,
}

impl Font<'_> {
    pub fn character_at(&self, string: &[u8], offset: usize) -> Character {
        let Some(program) = &self.program else {
            return Character {
                text: UNREADABLE.to_string(),
                width: USUAL_WIDTH,
                length: 1,
            };
        };
        let (code, length) = program.read_code(string, offset);
        let meaning = match program.glyph(program.map_code(code), code) {
            FontGlyph::Outline(glyph) => glyph.as_unicode(),
            FontGlyph::Type3(glyph) => glyph.as_unicode(),
        };
        let mut characters: Vec<char> = match meaning {
            Some(BfString::Char(c)) => vec![c],
            Some(BfString::String(text)) if !text.is_empty() => {
                text.chars().take(MAX_GLYPH_CHARACTERS).collect()
            }
            _ => vec![UNREADABLE],
        };
        // Word names each letter of a formula twice.
        characters.dedup_by(|second, first| second == first && *first > '\u{ffff}');
        Character {
            text: characters.into_iter().map(|c| self.sign(c)).collect(),
            width: program.code_advance(code).x / f64::from(UNITS_PER_EM),
            length,
        }
    }

    fn sign(&self, c: char) -> char {
        match c {
            // A soft hyphen that is drawn is a hyphen.
            '\u{ad}' => '-',
            // Symbol has none of these, so they are its own codes for ≤, ≥, ×, ≠ and ÷.
            '£' | '³' | '´' | '¹' | '¸' => self.typeface.sign(c),
            _ if self.typeface == Typeface::Dingbats => self.typeface.sign(c),
            _ => self.typeface.plain(c),
        }
    }
}
