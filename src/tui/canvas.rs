//! Painting in half-rows, which are about as tall as a column is wide.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::scene::Colour;

/// The Braille pattern with no dots. Each dot adds a bit to it.
const BLANK_BRAILLE: u32 = 0x2800;

/// The colours that a terminal takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Palette {
    None,
    Indexed,
    True,
}

impl Palette {
    /// The palette that `NO_COLOR` and `COLORTERM` ask for.
    pub fn of_terminal() -> Palette {
        let variable = |name| std::env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() {
            return Palette::None;
        }
        match variable("COLORTERM").as_str() {
            "truecolor" | "24bit" => Palette::True,
            _ => Palette::Indexed,
        }
    }

    /// The nearest colour that the terminal has.
    pub fn shade(self, Colour(red, green, blue): Colour) -> Color {
        match self {
            Palette::None => Color::Reset,
            Palette::Indexed => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
            }
            Palette::True => Color::Rgb(red, green, blue),
        }
    }
}

/// What one character of the screen is to show.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The colours of its upper and its lower half.
    halves: [Option<Colour>; 2],
    /// A character that covers them, with its colour and style.
    sign: Option<(char, Option<Colour>, Modifier)>,
    /// Braille dots, as bits, and their colour.
    dots: Option<(u8, Colour)>,
}

/// An area to paint on. `x` counts columns and `y` half-rows, from the top left. What falls outside
/// is dropped.
pub struct Canvas {
    area: Rect,
    places: Vec<Place>,
}

impl Canvas {
    pub fn new(area: Rect) -> Canvas {
        Canvas {
            area,
            places: vec![Place::default(); area.area() as usize],
        }
    }

    fn place(&mut self, x: i32, y: i32) -> Option<&mut Place> {
        let [width, height] = [self.area.width, self.area.height].map(i32::from);
        ((0..width).contains(&x) && (0..2 * height).contains(&y))
            .then(|| &mut self.places[(y / 2 * width + x) as usize])
    }

    /// Fills a rectangle, and wipes out the text and the dots in it.
    pub fn fill(&mut self, [left, top]: [i32; 2], [width, height]: [i32; 2], colour: Colour) {
        let [columns, rows] = [self.area.width, 2 * self.area.height].map(i32::from);
        let start = left.clamp(0, columns);
        let end = left.saturating_add(width).clamp(start, columns);
        let span = start as usize..end as usize;
        for y in top.max(0)..top.saturating_add(height).min(rows) {
            for place in &mut self.places[(y / 2 * columns) as usize..][span.clone()] {
                place.halves[y as usize % 2] = Some(colour);
                place.sign = None;
                place.dots = None;
            }
        }
    }

    /// Sets a Braille dot. Here `x` and `y` count dots, two to a column and two to a half-row.
    pub fn dot(&mut self, [x, y]: [i32; 2], colour: Colour) {
        const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        if let Some(place) = self.place(x >> 1, y >> 1) {
            place.dots = Some((
                place.dots.map_or(0, |(bits, _)| bits) | BITS[y as usize % 4][x as usize % 2],
                colour,
            ));
        }
    }

    /// Writes a text. With no `colour`, it takes whichever reads on what is painted there.
    pub fn write(
        &mut self,
        [left, y]: [i32; 2],
        text: &str,
        colour: Option<Colour>,
        modifier: Modifier,
    ) {
        for (x, sign) in (left..).zip(text.chars()) {
            if let Some(place) = self.place(x, y) {
                let ground = place.halves[y as usize % 2];
                *place = Place {
                    halves: [ground; 2],
                    dots: None,
                    sign: Some((sign, colour.or(ground.map(Colour::ink)), modifier)),
                };
            }
        }
    }

    pub fn write_centred(
        &mut self,
        [x, y]: [i32; 2],
        text: &str,
        colour: Option<Colour>,
        modifier: Modifier,
    ) {
        self.write(
            [x - text.chars().count() as i32 / 2, y],
            text,
            colour,
            modifier,
        );
    }

    /// Copies what is painted into the terminal's buffer.
    pub fn show(self, buffer: &mut Buffer, palette: Palette) {
        // Finding the nearest indexed colour is slow, and a scene has few.
        let mut shades = rustc_hash::FxHashMap::default();
        let mut shade = |colour: Option<Colour>| {
            colour.map_or(Color::Reset, |colour| {
                *shades
                    .entry(colour)
                    .or_insert_with(|| palette.shade(colour))
            })
        };
        for (position, place) in self.area.positions().zip(self.places) {
            let [upper, lower] = place.halves;
            let braille = place.dots.and_then(|(bits, ink)| {
                Some((
                    char::from_u32(BLANK_BRAILLE + u32::from(bits))?,
                    Some(ink),
                    Modifier::empty(),
                ))
            });
            let (sign, ink, ground, modifier) = match place.sign.or(braille) {
                Some((sign, ink, modifier)) => (sign, ink, upper, modifier),
                None if upper == lower || palette == Palette::None => {
                    (' ', None, upper, Modifier::empty())
                }
                None if lower.is_none() => ('▀', upper, None, Modifier::empty()),
                None => ('▄', lower, upper, Modifier::empty()),
            };
            buffer[position].set_char(sign).set_style(
                Style::new()
                    .fg(shade(ink))
                    .bg(shade(ground))
                    .add_modifier(modifier),
            );
        }
    }
}
