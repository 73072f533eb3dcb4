//! `--picture`: the last step of a run, or a film of it all.

use crate::cli::files;
use crate::cli::picture::Picture;
use crate::i18n::Lang;
use crate::models::Run;
use crate::scene::Film;

const MOST_FRAMES: u64 = 150;
/// In hundredths of a second.
const DELAY: u16 = 7;
/// Room for a caption that grows by a line.
const SPARE_HEIGHT: f32 = 24.0;

pub struct Camera<'a> {
    picture: &'a Picture,
    lang: Lang,
    film: Option<Film<Vec<u8>>>,
}

impl<'a> Camera<'a> {
    pub fn new(picture: &'a Picture, lang: Lang) -> Camera<'a> {
        Camera { picture, lang, film: None }
    }

    /// The steps between frames in a run of this length; none for a still.
    pub fn stride(&self, steps: u64) -> Option<u64> {
        self.picture.is_film().then(|| steps.div_ceil(MOST_FRAMES).max(1))
    }

    pub fn shoot(&mut self, run: &mut Run) -> std::io::Result<()> {
        let frame = run.picture(self.lang);
        let film = match self.film.take() {
            Some(film) => film,
            None => Film::new([frame.width, frame.height + SPARE_HEIGHT], Vec::new())?,
        };
        self.film.insert(film).add(&frame, DELAY)
    }

    pub fn finish(self, run: &mut Run) -> anyhow::Result<()> {
        let last = run.picture(self.lang);
        Ok(match self.film {
            Some(film) => {
                files::write_atomically(&self.picture.path, |file| file.write_all(&film.finish(&last)?))
            }
            None => self.picture.write(last),
        }?)
    }
}
