//! Paints what stands on a square.

use super::{BOLD, PLAIN, Painter};
use crate::scene::{Chessman, Colour, Face, Figure, Square};
use crate::tui::{console, sprites};

impl Painter<'_> {
    pub(super) fn figure(&mut self, figure: &Figure, corner: [i32; 2], square: Option<Square>) {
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
                // The outline of a white symbol is too thin to see, so the solid one is painted white.
                // A bare console shows each symbol as a letter, and needs them told apart.
                &kind.glyph(is_white && console::is_bare()).to_string(),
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
                (Face(colour, letter).small(), PLAIN)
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
}
