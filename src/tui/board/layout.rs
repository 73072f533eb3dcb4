//! Where a board's squares go on the screen.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::scene::{Board, Paper, Square};
use crate::tui::Palette;

/// The most rows that a square may take.
const TALLEST: i32 = 21;

/// Where a board is on the screen. `cell` and `corner` are in the canvas's units, columns and
/// half-rows, from the top left of `area`.
#[derive(Clone, Default)]
pub struct Layout {
    pub area: Rect,
    /// The squares on the screen: all of them, unless the board is too large and scrolls.
    pub files: Range<usize>,
    pub ranks: Range<usize>,
    /// The width and the height of a square.
    pub cell: [i32; 2],
    /// The top left of the first square on the screen.
    pub corner: [i32; 2],
    /// Whether lines part the squares, as they do where there is no colour.
    pub is_lined: bool,
}

impl Layout {
    /// The largest squares that fit `room`. The result is placed at the left of it, and halfway
    /// down. `earlier` is kept where it still shows `focus`.
    pub fn fit(
        board: &Board,
        room: Rect,
        palette: Palette,
        focus: Square,
        earlier: &Layout,
    ) -> Layout {
        let margin = board
            .rank_names
            .iter()
            .map(|name| name.chars().count() as i32 + 1)
            .fold(1, i32::max);
        let footer = i32::from(!board.file_names.is_empty());
        let [columns, rows] = [
            i32::from(room.width) - margin - 1,
            i32::from(room.height) - footer,
        ];
        let (text_width, text_height) = board.figure_size();
        let files = board.files as i32;
        let ranks = board.ranks as i32;
        let is_lined = |height: i32| is_lined(board, palette, height);
        let width_at = |height: i32| {
            if board.is_wide() {
                // An odd width has a middle column for the peg.
                ((columns / files).min(40 * height) - 1) | 1
            } else {
                square_width(board.paper, height, text_width as i32, is_lined(height))
            }
        };
        // A square of even height starts mid-row, so that a whole row of text is at its centre.
        let fits = |&height: &i32| {
            ranks * height + 1 - height % 2 <= rows && files * width_at(height) <= columns
        };
        let least = text_height as i32;
        let most = if board.is_wide() {
            (rows / 14).max(1)
        } else {
            TALLEST
        };
        let suits = |&height: &i32| palette != Palette::None || height == least || height % 2 == 0;
        let height = (least..=most)
            .rev()
            .filter(suits)
            .find(fits)
            .unwrap_or(least);
        let width = width_at(height);
        let files = window(
            &earlier.files,
            board.files,
            (columns / width) as usize,
            focus.file,
        );
        let ranks = window(
            &earlier.ranks,
            board.ranks,
            (rows / height) as usize,
            focus.rank,
        );
        let used_width = (margin + files.len() as i32 * width + 1) as u16;
        let used_height = (ranks.len() as i32 * height + 1 - height % 2 + footer) as u16;
        Layout {
            area: Rect::new(
                room.x,
                room.y + room.height.saturating_sub(used_height) / 2,
                used_width,
                used_height,
            )
            .intersection(room),
            files,
            ranks,
            cell: [width, 2 * height],
            corner: [margin, 1 - height % 2],
            is_lined: is_lined(height),
        }
    }

    /// The squares that are on the screen.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.ranks
            .clone()
            .flat_map(|rank| self.files.clone().map(move |file| Square::new(file, rank)))
    }

    /// The top left of the square at a file and rank, which may be fractions.
    pub fn corner_at(&self, [file, rank]: [f32; 2]) -> [i32; 2] {
        let right = file - self.files.start as f32;
        let down = self.ranks.end as f32 - 1.0 - rank;
        [
            self.corner[0] + (right * self.cell[0] as f32) as i32,
            self.corner[1] + down.round() as i32 * self.cell[1],
        ]
    }

    /// The top left of a square.
    pub fn corner_of(&self, square: Square) -> [i32; 2] {
        self.corner_at([square.file as f32, square.rank as f32])
    }

    /// Where a single character stands in the square that has this corner.
    pub fn centre(&self, [left, top]: [i32; 2]) -> [i32; 2] {
        [
            left + (self.cell[0] - i32::from(!self.is_lined)) / 2,
            top + self.cell[1] / 2,
        ]
    }

    /// The square under a place on the screen, if there is one.
    pub fn square_at(&self, position: Position) -> Option<Square> {
        let x = i32::from(position.x) - i32::from(self.area.x);
        let y = 2 * (i32::from(position.y) - i32::from(self.area.y)) + 1;
        self.squares().find(|&square| {
            let [left, top] = self.corner_of(square);
            (left..left + self.cell[0]).contains(&x) && (top..top + self.cell[1]).contains(&y)
        })
    }
}

/// Whether lines part squares that are `height` rows tall.
fn is_lined(board: &Board, palette: Palette, height: i32) -> bool {
    palette == Palette::None && height % 2 == 0 && !board.is_wide() && board.paper != Paper::Ruled
}

/// The columns that make a square of `height` rows look square, and hold a figure's text.
fn square_width(paper: Paper, height: i32, text_width: i32, is_lined: bool) -> i32 {
    if is_lined {
        return (2 * height + 1).max(text_width + 3) & !1;
    }
    if height == 1 && paper == Paper::Ruled {
        return 2;
    }
    // A small square gets an odd width, so that it has a middle column.
    let is_small = paper != Paper::Ruled && height < 5;
    let width = if is_small { 2 * height + 1 } else { 2 * height };
    let padding = if height == 1 && text_width > 1 { 1 } else { 2 };
    width.max(text_width + padding)
}

/// A window of `shown` out of `count` lines, moved from `earlier` just enough to hold `focus` and
/// its neighbours.
fn window(earlier: &Range<usize>, count: usize, shown: usize, focus: usize) -> Range<usize> {
    let shown = shown.clamp(1, count);
    let slack = 2.min((shown - 1) / 2);
    let start = earlier
        .start
        .min(focus.saturating_sub(slack))
        .max((focus + slack + 1).saturating_sub(shown))
        .min(count - shown);
    start..start + shown
}
