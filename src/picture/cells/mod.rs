//! The board in characters: as blocks, or as glyphs.

mod blocks;
mod board;
mod glyphs;
mod pile;
mod sprites;
mod surface;

pub use board::{draw, draw_specimen, legend};
pub use surface::Cells;
