//! Painting in half-rows, which are about as tall as a column is wide.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::scene::Colour;

/// The colours that a terminal takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Palette {
    None,
    Indexed,
    True,
}

impl Palette {
    pub fn of_terminal() -> Palette {
        let variable = |name| std::env::var(name).unwrap_or_default();
        match variable("COLORTERM").as_str() {
            _ if !variable("NO_COLOR").is_empty() => Palette::None,
            "truecolor" | "24bit" => Palette::True,
            _ => Palette::Indexed,
        }
    }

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

#[derive(Clone, Copy, Default)]
struct Place {
    halves: [Option<Colour>; 2],
    sign: Option<(char, Option<Colour>, Modifier)>,
}

/// `x` counts columns and `y` half-rows, from the top left. What falls outside is dropped.
pub struct Canvas {
    area: Rect,
    places: Vec<Place>,
}

impl Canvas {
    pub fn new(area: Rect) -> Canvas {
        Canvas { area, places: vec![Place::default(); area.area() as usize] }
    }

    fn place(&mut self, x: i32, y: i32) -> Option<&mut Place> {
        let [width, height] = [self.area.width, self.area.height].map(i32::from);
        ((0..width).contains(&x) && (0..2 * height).contains(&y))
            .then(|| &mut self.places[(y / 2 * width + x) as usize])
    }

    pub fn fill(&mut self, [left, top]: [i32; 2], [width, height]: [i32; 2], colour: Colour) {
        for (x, y) in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
            if let Some(place) = self.place(x, y) {
                (place.halves[y as usize % 2], place.sign) = (Some(colour), None);
            }
        }
    }

    /// With no `colour`, the text takes whichever reads on what is painted there.
    pub fn write(&mut self, [left, y]: [i32; 2], text: &str, colour: Option<Colour>, modifier: Modifier) {
        for (x, sign) in (left..).zip(text.chars()) {
            if let Some(place) = self.place(x, y) {
                let ground = place.halves[y as usize % 2];
                *place = Place {
                    halves: [ground; 2],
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
        self.write([x - text.chars().count() as i32 / 2, y], text, colour, modifier);
    }

    pub fn show(self, buffer: &mut Buffer, palette: Palette) {
        let shade = |colour: Option<Colour>| colour.map_or(Color::Reset, |colour| palette.shade(colour));
        for (position, Place { halves: [upper, lower], sign }) in self.area.positions().zip(self.places) {
            let (sign, ink, ground, modifier) = match sign {
                Some((sign, ink, modifier)) => (sign, ink, upper, modifier),
                None if upper == lower || palette == Palette::None => (' ', None, upper, Modifier::empty()),
                None if lower.is_none() => ('▀', upper, None, Modifier::empty()),
                None => ('▄', lower, upper, Modifier::empty()),
            };
            buffer[position]
                .set_char(sign)
                .set_style(Style::new().fg(shade(ink)).bg(shade(ground)).add_modifier(modifier));
        }
    }
}
