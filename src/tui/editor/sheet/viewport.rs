//! Which cells are in sight: the titles, and after them the part that scrolls.

use ratatui::layout::{Position, Rect};

use super::look::PANEL_ROWS;
use crate::editors::sheet::{Address, COLUMNS, ROWS, SIZE, Sheet, USUAL_WIDTH};

/// A column that is in sight, with its left edge and the width that it gets.
#[derive(Clone, Copy)]
pub struct ShownColumn {
    pub column: u32,
    pub x: u16,
    pub width: u16,
}

/// The part of the sheet that is in sight, and where the last frame put things.
#[derive(Clone)]
pub struct Viewport {
    /// The top left cell in sight, apart from the titles.
    corner: Address,
    /// How many of the first columns and rows are shown before that cell.
    pub titles: [u32; 2],
    /// The area of the cells, without their names.
    pub area: Rect,
    /// Where each item of the open menu is.
    pub items: Vec<Rect>,
}

impl Default for Viewport {
    fn default() -> Viewport {
        Viewport {
            corner: Address::default(),
            titles: [0, 0],
            area: Rect::new(4, PANEL_ROWS + 1, 76, 17),
            items: Vec::new(),
        }
    }
}

impl Viewport {
    /// How many rows PgUp and PgDn go.
    pub fn page(&self) -> i32 {
        i32::from(self.area.height) - self.titles[ROWS] as i32
    }

    /// Scrolls by rows, and returns the pointer moved so that it keeps its place on the screen.
    pub fn scrolled(&mut self, pointer: Address, rows: i32) -> Address {
        self.corner = self.corner.moved([0, rows]);
        pointer.moved([0, rows])
    }

    /// The titles, without the columns or the rows if they leave no room for the other cells.
    pub fn titles_that_fit(&self, sheet: &Sheet, [columns, rows]: [u32; 2]) -> [u32; 2] {
        let width: u32 = (0..columns).map(|it| u32::from(sheet.width(it))).sum();
        let columns_fit = width + u32::from(USUAL_WIDTH) <= self.area.width.into();
        let rows_fit = rows < self.area.height.into();
        [
            if columns_fit { columns } else { 0 },
            if rows_fit { rows } else { 0 },
        ]
    }

    /// The columns, or the rows, in the order in which the screen has them.
    pub fn lines(&self, axis: usize) -> impl Iterator<Item = u32> {
        (0..self.titles[axis]).chain(self.corner.0[axis]..SIZE[axis])
    }

    pub fn columns(&self, sheet: &Sheet) -> Vec<ShownColumn> {
        let mut shown = Vec::new();
        let mut x = self.area.x;
        for column in self.lines(COLUMNS) {
            let mut width = u16::from(sheet.width(column)).min(self.area.width);
            // The first column that scrolls is shown however wide it is.
            if column == self.corner.column() {
                width = width.min(self.area.right() - x);
            }
            if x + width > self.area.right() {
                break;
            }
            shown.push(ShownColumn { column, x, width });
            x += width;
        }
        shown
    }

    pub fn address_at(&self, sheet: &Sheet, position: Position) -> Option<Address> {
        let is_under = |shown: &ShownColumn| (shown.x..shown.x + shown.width).contains(&position.x);
        let column = self.columns(sheet).into_iter().find(is_under)?.column;
        let row = self
            .lines(ROWS)
            .nth(position.y.checked_sub(self.area.y)?.into())?;
        self.area
            .contains(position)
            .then_some(Address([column, row]))
    }

    pub fn item_at(&self, position: Position) -> Option<usize> {
        self.items.iter().position(|item| item.contains(position))
    }

    /// Scrolls as little as brings the pointer into sight.
    pub fn follow(&mut self, sheet: &Sheet, pointer: Address, room: Rect) {
        self.area.height = room.height;
        let [_, title_rows] = self.titles_that_fit(sheet, sheet.titles());
        let height = u32::from(room.height) - title_rows;
        let top = self
            .corner
            .row()
            .clamp((pointer.row() + 1).saturating_sub(height), pointer.row())
            .max(title_rows);
        let margin = ((top + height).ilog10() as u16 + 2).max(4);
        self.area = Rect {
            x: room.x + margin,
            width: room.width - margin,
            ..room
        };
        self.titles = self.titles_that_fit(sheet, sheet.titles());
        let left = self.corner.column().clamp(
            pointer.column().saturating_sub(room.width.into()),
            pointer.column(),
        );
        self.corner = Address([left.max(self.titles[COLUMNS]), top]);
        while self
            .columns(sheet)
            .last()
            .is_some_and(|last| last.column < pointer.column())
        {
            self.corner = self.corner.moved([1, 0]);
        }
    }
}
