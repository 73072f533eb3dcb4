//! A table of values as a heat map, in which the lost positions stand out.

use super::words::slice_name;
use super::{Losing, Table};
use crate::ground::{Lang, Text};
use crate::impartial::grundy::scatter::scatter;
use crate::scene::{Anchor, Colour, Drawing, Point};

/// The width of all the maps in a row, and the room around each, in pixels.
const WIDTH: f32 = 720.0;
const MARGIN: f32 = 56.0;
/// A cell is at most this large, and has its value written in it from the other size on.
const LARGEST_CELL: f32 = 40.0;
const LABELLED_CELL: f32 = 20.0;
/// A smaller cell than this stands for several positions.
const SMALLEST_CELL: f32 = 2.0;
/// The least distance between the numbers on an axis.
const TICK_GAP: f32 = 36.0;
/// A table of three or more numbers is drawn as maps of the last two, in so many rows and columns.
const MAPS_IN_A_ROW: usize = 3;

/// What is to be drawn.
struct Map<'a> {
    names: &'a [String],
    last: u64,
    /// The value at each place in the table.
    value: &'a dyn Fn(usize) -> u32,
    /// The largest value; `None` if only 0 means anything.
    largest: Option<u32>,
}

impl Table {
    pub fn drawing(&self, rule: &str, lang: Lang) -> Drawing {
        let largest = self.values.iter().copied().max();
        let map = Map {
            names: &self.names,
            last: self.last,
            value: &|place| self.values[place],
            largest,
        };
        map.drawing(rule, lang)
    }
}

impl Losing {
    pub fn drawing(&self, rule: &str, lang: Lang) -> Drawing {
        let value = |place: usize| self.places.binary_search(&(place as u32)).is_err().into();
        let map = Map {
            names: &self.names,
            last: self.last,
            value: &value,
            largest: None,
        };
        map.drawing(rule, lang)
    }
}

impl Map<'_> {
    fn drawing(&self, rule: &str, lang: Lang) -> Drawing {
        let mut caption = text!(
            "{rule}\nA red position is lost for the player to move.",
            "{rule}\nКрасная позиция проигрышна для того, чей ход."
        );
        let mut drawing = match self.names {
            [name] => {
                let value = |number: u64| Some((self.value)(number as usize).into());
                let up = match self.largest {
                    Some(_) => text!("Grundy value", "значение Гранди"),
                    None => text!("0 for a loss, 1 for a win", "0 — проигрыш, 1 — выигрыш"),
                };
                scatter(self.last, &value, [name, up.get(lang)]).0.drawing
            }
            _ => self.maps(&mut caption),
        };
        drawing.caption(caption.get(lang));
        drawing
    }

    fn maps(&self, caption: &mut Text) -> Drawing {
        let side = self.last as usize + 1;
        let all = side.pow(self.names.len() as u32 - 2);
        let count = all.min(MAPS_IN_A_ROW * MAPS_IN_A_ROW);
        let columns = count.min(MAPS_IN_A_ROW);
        let room = WIDTH / columns as f32;
        let block = (side as f32 * SMALLEST_CELL / room).ceil() as usize;
        let cells = side.div_ceil(block);
        let cell = (room / cells as f32).floor().min(LARGEST_CELL);
        let pitch = cell * cells as f32 + MARGIN;
        let mut drawing = Drawing::new(
            (pitch * columns as f32 + MARGIN / 2.0).max(WIDTH * 0.75),
            pitch * count.div_ceil(columns) as f32 + MARGIN / 4.0,
        );
        for index in 0..count {
            let corner = [index % columns, index / columns].map(|it| it as f32 * pitch + MARGIN);
            self.draw_cells(&mut drawing, index, corner, cell, block);
            self.draw_axes(&mut drawing, index, corner, cell / block as f32);
        }
        if let Some(largest) = self.largest.filter(|&it| it > 1) {
            caption.line(text!(
                "The darker the blue, the larger the value, up to {largest}.",
                "Чем темнее синий, тем больше значение; наибольшее — {largest}."
            ));
        }
        if count < all {
            caption.line(text!(
                "These are the first {count} of {all} tables.",
                "Показаны первые {count} таблиц из {all}."
            ));
        }
        drawing
    }

    /// A cell stands for `block` by `block` positions, and shows the least of their values.
    fn draw_cells(
        &self,
        drawing: &mut Drawing,
        index: usize,
        corner: Point,
        cell: f32,
        block: usize,
    ) {
        let side = self.last as usize + 1;
        let span = |cell: usize| cell * block..side.min((cell + 1) * block);
        let cells = side.div_ceil(block);
        for (row, column) in (0..cells * cells).map(|at| (at / cells, at % cells)) {
            let places = span(row).flat_map(|row| {
                span(column).map(move |column| (index * side + row) * side + column)
            });
            let value = places.map(self.value).min().unwrap_or(0);
            let share = self
                .largest
                .map_or(0.0, |largest| value as f32 / largest.max(2) as f32);
            let colour = match value {
                0 => Colour::RED,
                _ => Colour::WHITE.mixed(Colour::BLUE, 0.1 + 0.9 * share),
            };
            let place = [
                corner[0] + column as f32 * cell,
                corner[1] + row as f32 * cell,
            ];
            let is_labelled = cell >= LABELLED_CELL;
            drawing.rectangle(
                place,
                [cell - f32::from(u8::from(is_labelled)); 2],
                0.0,
                colour,
            );
            if is_labelled && self.largest.is_some() {
                let ink = if value == 0 || share > 0.6 {
                    Colour::WHITE
                } else {
                    Colour::INK
                };
                let label = value.to_string();
                let size = cell * (1.3 / label.len() as f32).min(0.5);
                drawing.text(
                    label,
                    place.map(|it| it + cell / 2.0),
                    Anchor::Middle,
                    size,
                    ink,
                );
            }
        }
    }

    /// `step` is how many pixels one more in a number takes.
    fn draw_axes(&self, drawing: &mut Drawing, index: usize, [left, top]: Point, step: f32) {
        let round = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let least = if step >= LABELLED_CELL { 0.0 } else { TICK_GAP };
        let every = round
            .into_iter()
            .find(|&it| it as f32 * step >= least)
            .unwrap_or(1);
        for number in (0..=self.last).step_by(every) {
            let along = (number as f32 + 0.5) * step;
            drawing.text(
                number.to_string(),
                [left + along, top - 10.0],
                Anchor::Middle,
                12.0,
                Colour::GREY,
            );
            drawing.text(
                number.to_string(),
                [left - 6.0, top + along],
                Anchor::End,
                12.0,
                Colour::GREY,
            );
        }
        let width = self.names.len();
        let mut title = format!("{} ↓   {} →", self.names[width - 2], self.names[width - 1]);
        if width > 2 {
            title = format!("{}:   {title}", slice_name(self.names, index, self.last));
        }
        drawing.text(title, [left, top - 30.0], Anchor::Start, 15.0, Colour::INK);
    }
}
