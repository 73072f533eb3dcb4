//! `--picture`: a drawing into a file, in the format that its name gives.

use std::path::PathBuf;

use super::batch::Input;
use super::failure::Failure;
use super::files;
use crate::ground::{Refusal, help, quote};
use crate::scene::{Drawing, write_gif};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    Png,
    Gif,
}

/// A file to draw into.
#[derive(Clone)]
pub struct Picture {
    pub path: PathBuf,
    format: Format,
}

pub fn value_name() -> &'static str {
    help("FILE", "ФАЙЛ")
}

impl Picture {
    pub fn parse(name: &str) -> Result<Picture, Refusal> {
        let path = PathBuf::from(name);
        let formats = [
            ("svg", Format::Svg),
            ("png", Format::Png),
            ("gif", Format::Gif),
        ];
        let found = formats
            .into_iter()
            .find(|(extension, _)| files::has_extension(&path, &[extension]));
        let wanted = text!(
            "a file named .svg, .png or .gif",
            "файл с расширением .svg, .png или .gif"
        );
        found
            .map(|(_, format)| Picture { path, format })
            .ok_or_else(|| Refusal::expected(wanted, quote(name)))
    }

    pub fn is_film(&self) -> bool {
        self.format == Format::Gif
    }

    /// Refuses a picture that many cases would share, that would replace the input, or that cannot
    /// be written.
    pub fn check(&self, inputs: &[Input], has_lines_for_cases: bool) -> anyhow::Result<()> {
        let is_batch = inputs.len() > 1
            || inputs
                .iter()
                .any(|input| input.is_json || has_lines_for_cases);
        if is_batch {
            return Err(files::not_for_a_batch("--picture").into());
        }
        for input in inputs {
            files::keep_apart(&self.path, &input.path)?;
        }
        Ok(files::check_writable(&self.path)?)
    }

    pub fn write(&self, drawing: Drawing) -> Result<(), Failure> {
        match self.format {
            Format::Svg => files::write_atomically(&self.path, |file| drawing.write_svg(file)),
            Format::Png => files::write_atomically(&self.path, |file| drawing.write_png(file)),
            Format::Gif => self.write_film(&[(drawing, 0)]),
        }
    }

    /// Writes frames, each with its time in hundredths of a second.
    pub fn write_film(&self, frames: &[(Drawing, u16)]) -> Result<(), Failure> {
        files::write_atomically(&self.path, |file| write_gif(frames, file))
    }
}
