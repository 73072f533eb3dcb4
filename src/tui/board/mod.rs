//! Paints a board: with characters in small squares, and in pixels in large ones.

mod layout;

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::canvas::{Canvas, Palette};
use super::sprites;
use crate::scene::{Board, Chessman, Colour, Face, Figure, Mark, Paper, Square};
pub use layout::Layout;

const BOLD: Modifier = Modifier::BOLD;
const PLAIN: Modifier = Modifier::empty();
const CURSOR: Colour = Colour(0, 215, 255);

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
            colour.mixed(CURSOR, 0.55)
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
            _ if *self.board.figure(square) != Figure::Empty => {}
            Paper::Ruled => self.canvas.write([x, y], "·", Some(Colour::GREY), PLAIN),
            _ if !self.has_colour => {
                self.canvas
                    .write([x, y], self.board.blank(square), None, PLAIN);
            }
            _ => {}
        }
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

    fn figure(&mut self, figure: &Figure, corner: [i32; 2], square: Option<Square>) {
        let [left, top] = corner;
        let [width, height] = self.layout.cell;
        let [x, y] = self.layout.centre(corner);
        if !self.has_colour {
            let lines = figure.lines(width as usize - 2);
            for (line, y) in lines
                .iter()
                .zip((y - lines.len() as i32 / 2 * 2..).step_by(2))
            {
                self.canvas.write_centred([x, y], line, None, BOLD);
            }
            return;
        }
        match *figure {
            Figure::Empty => {}
            Figure::Chessman { kind, is_white } => self.chessman(kind, is_white, corner),
            Figure::Disc { colour, sign, .. } => self.disc(colour, sign, corner),
            Figure::Label(ref text) => self.canvas.write_centred([x, y], text, None, PLAIN),
            Figure::Tile(colour, ref text) => {
                let colour = self.lit(
                    square.map_or(colour, |square| self.board.tinted(colour, square)),
                    square,
                );
                let gap = i32::from(height >= 6);
                self.canvas.fill(
                    [left + gap, top + gap],
                    [width - 2 * gap, height - 2 * gap],
                    colour,
                );
                self.canvas.write_centred([x, y], text, None, BOLD);
            }
            Figure::Bar {
                colour,
                ref label,
                share,
            } => {
                let length =
                    (((width - 2) as f32 * share) as i32).max(label.chars().count() as i32) | 1;
                self.canvas
                    .fill([x - length / 2, top], [length, height], colour);
                self.canvas.write_centred([x, y], label, None, BOLD);
            }
            Figure::Cube { top, sides } => self.cube(top, sides, corner),
        }
    }

    fn chessman(&mut self, kind: Chessman, is_white: bool, [left, top]: [i32; 2]) {
        let [width, height] = self.layout.cell;
        let colour = if is_white { Colour::WHITE } else { Colour::INK };
        let scale = height / sprites::SIDE;
        if scale == 0 {
            return self.canvas.write(
                self.layout.centre([left, top]),
                &kind.glyph(is_white).to_string(),
                Some(colour),
                BOLD,
            );
        }
        let rows = sprites::rows(kind);
        let [left, top] = [left + width / 2, top + height / 2]
            .map(|middle| middle - scale * rows.len() as i32 / 2);
        for (y, row) in (0..).zip(rows) {
            for (x, _) in (0..).zip(row.bytes()).filter(|&(_, pixel)| pixel == b'#') {
                self.canvas
                    .fill([left + x * scale, top + y * scale], [scale; 2], colour);
            }
        }
    }

    fn disc(&mut self, colour: Colour, sign: char, [left, top]: [i32; 2]) {
        let [width, height] = self.layout.cell;
        let [x, y] = self.layout.centre([left, top]);
        if width < 5 && self.board.paper == Paper::Ruled {
            return self
                .canvas
                .write([x, y], &sign.to_string(), Some(colour), BOLD);
        }
        if height <= 4 {
            let reach = i32::from(width > 3);
            self.canvas
                .fill([x - reach, y & !1], [2 * reach + 1, 2], colour);
        } else {
            self.round_disc(colour, [left, top]);
        }
        self.canvas.write([x, y], &sign.to_string(), None, BOLD);
    }

    /// Fills the half blocks of a disc, in a square that is tall enough for it to look round.
    fn round_disc(&mut self, colour: Colour, [left, top]: [i32; 2]) {
        let [width, height] = self.layout.cell;
        let [x, _] = self.layout.centre([left, top]);
        // A small disc is centred on its sign, and a large one on its square.
        let (radius, middle) = if height <= 6 {
            (2.8, (x - left) as f32)
        } else {
            (0.41 * height as f32, (width - 1) as f32 / 2.0)
        };
        for dy in 0..height {
            for dx in 0..width {
                if (dx as f32 - middle).hypot(dy as f32 - (height - 1) as f32 / 2.0) <= radius {
                    self.canvas.fill([left + dx, top + dy], [1, 1], colour);
                }
            }
        }
    }

    /// Draws a cube's top, with each side folded out beside it.
    fn cube(&mut self, top_face: Face, sides: [Face; 4], corner: [i32; 2]) {
        let [width, height] = self.layout.cell;
        let [x, y] = self.layout.centre(corner);
        let flap = 2 * (height / 12).max(1);
        let middle = y & !1;
        let half_height = (height - 2 * flap - 2 - 2 * i32::from(height > 6)).max(0) / 4 * 2;
        let half_width = ((width - 1) / 2 - flap - 1).max(1);
        let left = x - half_width;
        let top = middle - half_height;
        let size = [2 * half_width + 1, 2 * half_height + 2];
        let faces = [
            (top_face, [left, top], size),
            (sides[0], [left, top - flap], [size[0], flap]),
            (sides[1], [left + size[0], top], [flap, size[1]]),
            (sides[2], [left, top + size[1]], [size[0], flap]),
            (sides[3], [left - flap, top], [flap, size[1]]),
        ];
        for (index, (Face(colour, letter), [left, top], size)) in faces.into_iter().enumerate() {
            self.canvas.fill([left, top], size, colour);
            let (letter, modifier) = if index == 0 {
                (letter, BOLD)
            } else {
                (letter.to_ascii_lowercase(), PLAIN)
            };
            self.canvas.write(
                [
                    left + (size[0] - i32::from(index == 2)) / 2,
                    top + size[1] / 2,
                ],
                &letter.to_string(),
                None,
                modifier,
            );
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
