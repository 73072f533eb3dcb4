//! What a sheet keeps of a cell's style: its number format, and a label's alignment.

use calamine::{HorizontalAlignment, Style};

use crate::editors::sheet::{Format, MAX_DECIMALS, Notation};

#[derive(Clone, Copy)]
pub struct Look {
    /// The number format, or `None` if there is no such one here.
    pub format: Option<Format>,
    /// What a label starts with.
    pub prefix: char,
    /// Whether it has a font, a colour or a border that is lost.
    pub is_decorated: bool,
}

impl Look {
    pub const PLAIN: Look = Look {
        format: Some(Format::General),
        prefix: '\'',
        is_decorated: false,
    };

    pub fn of(style: &Style) -> Look {
        let code = style.number_format.as_ref().map(|it| &*it.format_code);
        let prefix = match style.alignment.as_ref().map(|it| &it.horizontal) {
            Some(HorizontalAlignment::Right) => '"',
            Some(HorizontalAlignment::Center) => '^',
            Some(HorizontalAlignment::Fill) => '\\',
            _ => '\'',
        };
        let has_a_font = style.font.as_ref().is_some_and(|font| {
            let has_colour = font.color.is_some_and(|colour| !colour.is_black());
            has_colour || font.is_bold() || font.is_italic() || font.has_underline()
        });
        let has_a_fill = style.fill.as_ref().is_some_and(|fill| fill.is_visible());
        let has_borders = style
            .borders
            .as_ref()
            .is_some_and(|it| it.has_visible_borders());
        Look {
            format: format(code.unwrap_or("General")),
            prefix,
            is_decorated: has_a_font || has_a_fill || has_borders,
        }
    }
}

/// The format with a code such as `#,##0.00`. Only the part for positive numbers counts.
fn format(code: &str) -> Option<Format> {
    if code == ";;;" {
        return Some(Format::Hidden);
    }
    let code = code.split(';').next()?.replace(['"', '\\'], "");
    if code.eq_ignore_ascii_case("General") || code == "@" {
        return Some(Format::General);
    }
    let (notation, digits) = [
        (Notation::Currency, code.strip_prefix("$#,##")),
        (Notation::Comma, code.strip_prefix("#,##")),
        (Notation::Percent, code.strip_suffix('%')),
        (Notation::Scientific, code.strip_suffix("E+00")),
    ]
    .into_iter()
    .find_map(|(notation, digits)| Some((notation, digits?)))
    .unwrap_or((Notation::Fixed, &code));
    let decimals = (0..=MAX_DECIMALS).find(|&it| digits == format!("{:.*}", it.into(), 0.0))?;
    Some(Format::Number(notation, decimals))
}
