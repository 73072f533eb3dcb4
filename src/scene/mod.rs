//! What to draw, as plain data.
//!
//! Every outcome that has a picture gives it as a [`Drawing`]: a list of shapes, which a front end
//! paints itself or writes as SVG or PNG. Inside olymp, a board of figures and a chart are laid out
//! as drawings too.
//!
//! ```
//! use olymp::{Lang, Work, games};
//!
//! let outcome = games::play("chess", &games::Request::default(), &Work::unwatched(1))?;
//! let mut svg = Vec::new();
//! outcome.drawing(Lang::En)?.write_svg(&mut svg)?;
//! assert!(String::from_utf8(svg)?.contains("White to move"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cells;
mod chart;
mod colour;
mod drawing;
mod film;
mod font;
mod illustration;
mod plain;
mod plot;
mod raster;
mod square;
mod svg;

pub(crate) use board::{Board, Chessman, Face, Figure, Mark, Paper};
pub(crate) use cells::CELL;
pub(crate) use chart::{Chart, Series, Style, figure};
pub use colour::Colour;
pub use drawing::{Anchor, Drawing, Point, Shape};
pub(crate) use film::{Film, MAX_FRAMES, write_gif};
pub(crate) use font::text_width;
pub(crate) use plot::Plot;
pub(crate) use square::Square;

pub(crate) use svg::emblem_contours;
