//! Films a run, frame by frame, into a GIF.

use std::io;

use super::Run;
use crate::ground::Lang;
use crate::scene::Film;

/// How long a frame is shown, in hundredths of a second.
const DELAY: u16 = 7;
/// Room for a caption that grows by a line, in pixels.
const SPARE_HEIGHT: f32 = 24.0;

/// Gathers a run's pictures into a film.
pub struct Camera {
    lang: Lang,
    /// The film is begun by the first frame, which gives its size.
    film: Option<Film<Vec<u8>>>,
}

impl Camera {
    pub fn new(lang: Lang) -> Camera {
        Camera { lang, film: None }
    }

    pub fn shoot(&mut self, run: &mut Run) -> io::Result<()> {
        let frame = run.picture(self.lang);
        let film = match self.film.take() {
            Some(film) => film,
            None => Film::new([frame.width, frame.height + SPARE_HEIGHT], Vec::new())?,
        };
        self.film.insert(film).add(&frame, DELAY)
    }

    /// The bytes of the GIF, which ends with the run as it is now; `None` if no frame was shot.
    pub fn finish(self, run: &mut Run) -> io::Result<Option<Vec<u8>>> {
        self.film
            .map(|film| film.finish(&run.picture(self.lang)))
            .transpose()
    }
}
