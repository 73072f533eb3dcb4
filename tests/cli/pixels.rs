//! Decodes the pictures that olymp writes, so that tests can look at them.

use std::path::Path;

/// Antialiasing may differ by this much, in one channel, from one processor to another.
const SLIGHT: u8 = 24;

#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The places, as column and row, at which two images of one size plainly differ.
    pub fn differences(&self, other: &Image) -> Vec<[usize; 2]> {
        assert_eq!([self.width, self.height()], [other.width, other.height()]);
        let differs = |&at: &usize| {
            (0..3).any(|channel| {
                self.pixels[at][channel].abs_diff(other.pixels[at][channel]) > SLIGHT
            })
        };
        (0..self.pixels.len())
            .filter(differs)
            .map(|at| [at % self.width, at / self.width])
            .collect()
    }

    /// The mean colour of each cell of a coarse grid, which is alike at any resolution.
    pub fn thumbnail(&self) -> Image {
        const SIDE: usize = 8;
        let mut sums = [[0; 4]; SIDE * SIDE];
        for (at, &[red, green, blue]) in self.pixels.iter().enumerate() {
            let column = at % self.width * SIDE / self.width;
            let row = at / self.width * SIDE / self.height();
            for (sum, part) in sums[row * SIDE + column]
                .iter_mut()
                .zip([red, green, blue, 1])
            {
                *sum += usize::from(part);
            }
        }
        let mean = |[red, green, blue, count]: [usize; 4]| {
            [red, green, blue].map(|sum| (sum / count) as u8)
        };
        Image {
            width: SIDE,
            pixels: sums.map(mean).into(),
        }
    }
}

/// The one frame of a PNG file, or each frame of a GIF as it looks over those before it.
pub fn frames(path: &Path) -> Vec<Image> {
    let bytes = std::fs::read(path).unwrap();
    if let Ok(png) = tiny_skia::Pixmap::decode_png(&bytes) {
        let pixels = png
            .pixels()
            .iter()
            .map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
        return vec![Image {
            width: png.width() as usize,
            pixels: pixels.collect(),
        }];
    }
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let film = options.read_info(&bytes[..]).unwrap();
    let width = usize::from(film.width());
    let mut screen = Image {
        width,
        pixels: vec![[0; 3]; width * usize::from(film.height())],
    };
    let mut frames = Vec::new();
    for frame in film.into_iter().map(Result::unwrap) {
        let [left, top, frame_width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &[red, green, blue, opacity]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if opacity > 0 {
                screen.pixels[(top + at / frame_width) * width + left + at % frame_width] =
                    [red, green, blue];
            }
        }
        frames.push(screen.clone());
    }
    frames
}
