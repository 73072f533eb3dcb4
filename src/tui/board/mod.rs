//! Paints a board: with characters in small squares, and in pixels in large ones.

mod figures;
mod layout;

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::canvas::{Canvas, Palette};

use crate::scene::{Board, Colour, Figure, Mark, Paper, Square};
pub use layout::Layout;

const BOLD: Modifier = Modifier::BOLD;
const PLAIN: Modifier = Modifier::empty();
const CURSOR: Colour = Colour(0, 215, 255);
/// On a chequered board, white pieces must show on the cursor too.
const DARK_CURSOR: Colour = Colour(0, 110, 220);
const GRID: Colour = Colour(165, 155, 130);

/// Paints the squares in `layout`, with their figures, marks and coordinates.
pub fn paint(
    board: &Board,
    layout: &Layout,
    cursor: Option<Square>,
    palette: Palette,
    buffer: &mut Buffer,
) {
    let mut painter = Painter {
        board,
        layout,
        cursor,
        canvas: Canvas::new(layout.area),
        has_colour: palette != Palette::None,
    };
    for square in layout.squares() {
        painter.ground(square);
        painter.figure(board.figure(square), layout.corner_of(square), Some(square));
    }
    if let Some((figure, place)) = &board.floating {
        painter.figure(figure, layout.corner_at(*place), None);
    }
    // In narrow squares, neighbours share the room for brackets, and the cursor's come last.
    let mut marks: Vec<_> = layout
        .squares()
        .filter_map(|square| Some((board.mark_at(square)?, square)))
        .collect();
    marks.sort();
    for (mark, square) in marks {
        painter.mark(mark, square);
    }
    if let Some(square) = cursor {
        let is_selected = board.mark_at(square) == Some(Mark::Selected);
        painter.brackets(square, if is_selected { ['{', '}'] } else { ['[', ']'] });
    }
    painter.coordinates();
    painter.scroll_arrows();
    painter.canvas.show(buffer, palette);
}

struct Painter<'a> {
    board: &'a Board,
    layout: &'a Layout,
    cursor: Option<Square>,
    canvas: Canvas,
    has_colour: bool,
}

impl Painter<'_> {
    /// A colour, tinted if it is on the cursor's square.
    fn lit(&self, colour: Colour, square: Option<Square>) -> Colour {
        if square.is_some() && square == self.cursor {
            let is_chequered = self.board.paper == Paper::Chequered;
            colour.mixed(if is_chequered { DARK_CURSOR } else { CURSOR }, 0.55)
        } else {
            colour
        }
    }

    fn ground(&mut self, square: Square) {
        let [left, top] = self.layout.corner_of(square);
        let [width, height] = self.layout.cell;
        let [x, y] = self.layout.centre([left, top]);
        if self.has_colour {
            self.canvas.fill(
                [left, top],
                self.layout.cell,
                self.lit(self.board.ground(square), Some(square)),
            );
        }
        if self.layout.is_lined {
            self.frame(square);
        }
        match self.board.paper {
            Paper::Pegs if self.has_colour && square.rank + 1 < self.board.ranks => self
                .canvas
                .fill([left + width / 2, top], [1, height], Colour::DARK_SQUARE),
            Paper::Ruled if self.has_colour => self.crossing(square),
            _ if *self.board.figure(square) != Figure::Empty => {}
            Paper::Ruled => self.canvas.write([x, y], "·", Some(Colour::GREY), PLAIN),
            _ if !self.has_colour => {
                self.canvas
                    .write([x, y], self.board.blank(square), None, PLAIN);
            }
            _ => {}
        }
    }

    /// Draws the two lines of ruled paper that cross in a square's middle.
    fn crossing(&mut self, square: Square) {
        const JOINTS: [[char; 3]; 3] = [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']];
        let [left, top] = self.layout.corner_of(square);
        let [width, height] = self.layout.cell;
        let [x, y] = self.layout.centre([left, top]);
        // It is 0 at the board's first line, 2 at its last, and 1 between them.
        let side =
            |line: usize, count: usize| usize::from(line > 0) + usize::from(line + 1 == count);
        let across = side(square.file, self.board.files);
        let up = side(square.rank, self.board.ranks);
        let mut put = |at, sign: char| self.canvas.write(at, &sign.to_string(), Some(GRID), PLAIN);
        for column in
            (left..left + width).filter(|&at| (at > x || across > 0) && (at < x || across < 2))
        {
            put([column, y], '─');
        }
        for row in (top..top + height).filter(|&at| (at > y || up < 2) && (at < y || up > 0)) {
            put([x, row], '│');
        }
        put([x, y], JOINTS[up][across]);
    }

    /// Draws the lines round a square.
    fn frame(&mut self, square: Square) {
        let Layout {
            files,
            ranks,
            cell: [width, height],
            ..
        } = self.layout;
        let [left, top] = self.layout.corner_of(square);
        for (y, rank) in [(top, square.rank + 1), (top + height, square.rank)] {
            let [first, inner, last] = if rank == ranks.end {
                ['┌', '┬', '┐']
            } else if rank == ranks.start {
                ['└', '┴', '┘']
            } else {
                ['├', '┼', '┤']
            };
            let joint = |file| {
                if file == files.start {
                    first
                } else if file == files.end {
                    last
                } else {
                    inner
                }
            };
            let line = format!(
                "{}{}{}",
                joint(square.file),
                "─".repeat(*width as usize - 1),
                joint(square.file + 1)
            );
            self.canvas.write([left, y], &line, None, PLAIN);
        }
        for y in (top + 2..top + height).step_by(2) {
            for x in [left, left + width] {
                self.canvas.write([x, y], "│", None, PLAIN);
            }
        }
    }

    fn mark(&mut self, mark: Mark, square: Square) {
        let is_empty = *self.board.figure(square) == Figure::Empty;
        match mark {
            Mark::Target if is_empty => self.canvas.write(
                self.layout.centre(self.layout.corner_of(square)),
                "•",
                None,
                BOLD,
            ),
            // The list of moves says it too.
            Mark::LastMove if self.has_colour => {}
            _ => self.brackets(square, mark.brackets()),
        }
    }

    fn brackets(&mut self, square: Square, brackets: [char; 2]) {
        let [left, top] = self.layout.corner_of(square);
        let width = self.layout.cell[0];
        let [x, y] = self.layout.centre([left, top]);
        let length = self
            .board
            .figure(square)
            .lines(0)
            .iter()
            .map(|line| line.chars().count() as i32)
            .fold(1, i32::max);
        let ends = [
            (left + i32::from(self.layout.is_lined)).min(x - length / 2 - 1),
            (left + width - 1).max(x - length / 2 + length),
        ];
        for (x, bracket) in ends.into_iter().zip(brackets) {
            self.canvas.write([x, y], &bracket.to_string(), None, BOLD);
        }
    }

    fn coordinates(&mut self) {
        let Layout {
            files,
            ranks,
            area,
            corner,
            cell,
            ..
        } = self.layout;
        let mut taken = i32::MIN;
        for (file, name) in self
            .board
            .file_names
            .iter()
            .enumerate()
            .filter(|(file, _)| files.contains(file))
        {
            let [x, _] = self
                .layout
                .centre(self.layout.corner_of(Square::new(file, ranks.start)));
            let length = name.chars().count() as i32;
            // Where long names would run together, every other one is left out.
            if x - length / 2 > taken || length < cell[0] {
                self.canvas.write_centred(
                    [x, 2 * i32::from(area.height) - 1],
                    name,
                    None,
                    Modifier::DIM,
                );
                taken = x - length / 2 + length;
            }
        }
        for (rank, name) in self
            .board
            .rank_names
            .iter()
            .enumerate()
            .filter(|(rank, _)| ranks.contains(rank))
        {
            let [_, y] = self
                .layout
                .centre(self.layout.corner_of(Square::new(files.start, rank)));
            self.canvas.write(
                [corner[0] - 1 - name.chars().count() as i32, y],
                name,
                None,
                Modifier::DIM,
            );
        }
    }

    /// Points to each side on which more of the board is out of sight.
    fn scroll_arrows(&mut self) {
        let Layout {
            files,
            ranks,
            area,
            corner,
            cell,
            ..
        } = self.layout;
        let right = i32::from(area.width) - 1;
        let bottom = corner[1] + ranks.len() as i32 * cell[1] - 1;
        let beyond = [
            (ranks.end < self.board.ranks, [right, 0], "↑"),
            (ranks.start > 0, [right, bottom], "↓"),
            (files.start > 0, [0, bottom + 2], "←"),
            (files.end < self.board.files, [right, bottom + 2], "→"),
        ];
        for (has_more, at, arrow) in beyond {
            if has_more {
                self.canvas.write(at, arrow, None, BOLD);
            }
        }
    }
}
