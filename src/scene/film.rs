//! Drawings as an animated GIF.

use std::io::{self, Write};

use gif::{Encoder, Frame, Repeat};
use tiny_skia::{IntRect, Pixmap};

use super::{Drawing, Point};

/// The most frames that a film may have.
pub const MAX_FRAMES: usize = 5000;
/// How long the last frame stays, in hundredths of a second.
const FINAL_DELAY: u16 = 300;
/// How roughly a frame's colours are sampled for its palette, from 1 to 30.
const PALETTE_SPEED: i32 = 10;

/// A GIF that is written frame by frame. Only what changes is stored.
pub struct Film<W: Write> {
    encoder: Encoder<W>,
    size: Point,
    shown: Option<Pixmap>,
}

impl<W: Write> Film<W> {
    /// Begins a GIF of `size` pixels that repeats for ever.
    pub fn new(size: Point, out: W) -> io::Result<Film<W>> {
        let size = size.map(|side| side.ceil().max(1.0));
        let mut encoder = Encoder::new(out, size[0] as u16, size[1] as u16, &[]).map_err(to_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(to_io)?;
        Ok(Film {
            encoder,
            size,
            shown: None,
        })
    }

    /// Adds a frame. `delay` is its time on screen, in hundredths of a second.
    pub fn add(&mut self, drawing: &Drawing, delay: u16) -> io::Result<()> {
        let pixels = drawing.pixels(self.size, 1.0);
        let area = changed_area(self.shown.as_ref(), &pixels);
        let mut patch = pixels
            .clone_rect(area)
            .expect("the area is within the picture");
        let [width, height] = [area.width(), area.height()].map(|side| side as u16);
        let frame = Frame {
            left: area.x() as u16,
            top: area.y() as u16,
            delay,
            ..Frame::from_rgba_speed(width, height, patch.data_mut(), PALETTE_SPEED)
        };
        self.shown = Some(pixels);
        self.encoder.write_frame(&frame).map_err(to_io)
    }

    /// Adds the last frame, which stays longer, and ends the file.
    pub fn finish(mut self, last: &Drawing) -> io::Result<W> {
        self.add(last, FINAL_DELAY)?;
        self.encoder.into_inner().map_err(to_io)
    }
}

/// Writes drawings, each with its delay, as a GIF that is large enough for them all.
pub fn write_gif(frames: &[(Drawing, u16)], out: &mut dyn Write) -> io::Result<()> {
    let Some(((last, _), earlier)) = frames.split_last() else {
        return Ok(());
    };
    let size = frames
        .iter()
        .fold([0.0f32; 2], |[width, height], (drawing, _)| {
            [width.max(drawing.width), height.max(drawing.height)]
        });
    let mut film = Film::new(size, out)?;
    for (drawing, delay) in earlier {
        film.add(drawing, *delay)?;
    }
    film.finish(last).map(drop)
}

/// The least rectangle that holds every changed pixel; one pixel if there is none.
fn changed_area(before: Option<&Pixmap>, after: &Pixmap) -> IntRect {
    let width = after.width() as usize;
    let is_changed = |&index: &usize| {
        before.is_none_or(|before| before.pixels()[index] != after.pixels()[index])
    };
    let changed = (0..after.pixels().len())
        .filter(is_changed)
        .map(|index| (index % width, index / width));
    // The pixels come row by row, so the first is the highest and the last is the lowest.
    let bounds = changed
        .map(|(x, y)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]]);
    let [left, top, right, bottom] = bounds.unwrap_or_default().map(|edge| edge as i32);
    IntRect::from_ltrb(left, top, right + 1, bottom + 1).expect("the area is not empty")
}

fn to_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Colour;

    #[test]
    fn a_frame_holds_only_what_moved() {
        let frame = |left| {
            let mut drawing = Drawing::new(40.0, 30.0);
            drawing.rectangle([left, 10.0], [5.0, 4.0], 0.0, Colour::BLUE);
            (drawing, 7)
        };
        let mut file = Vec::new();
        write_gif(&[frame(0.0), frame(10.0), frame(10.0)], &mut file).unwrap();
        let frames = gif::Decoder::new(&file[..])
            .unwrap()
            .into_iter()
            .map(Result::unwrap);
        let found: Vec<_> = frames
            .map(|frame| {
                [
                    frame.left,
                    frame.top,
                    frame.width,
                    frame.height,
                    frame.delay,
                ]
            })
            .collect();
        assert_eq!(
            found,
            [
                [0, 0, 40, 30, 7],
                [0, 10, 15, 4, 7],
                [0, 0, 1, 1, FINAL_DELAY]
            ]
        );
    }
}
