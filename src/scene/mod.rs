//! What to draw, as plain data.
//!
//! A [`Board`] is a grid of figures: the terminal paints it cell by cell, and it can be written as
//! plain text or laid out as a [`Drawing`]. A drawing is a list of shapes, and becomes SVG, PNG or a
//! frame of a GIF.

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

pub use board::{Board, Chessman, Face, Figure, Mark, Paper};
pub use cells::CELL;
pub use chart::{Chart, Series, Style, figure};
pub use colour::Colour;
pub use drawing::{Anchor, Drawing, Point, Shape};
pub use film::{Film, MAX_FRAMES, write_gif};
pub use font::text_width;
pub use plot::Plot;
pub use square::Square;
