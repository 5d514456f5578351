//! A [`Scene`], and how it is drawn. Nothing here knows of screens.

mod abilities;
mod board;
mod cells;
mod grid;
mod look;
mod scene;
mod sprites;
mod stones;

pub use abilities::Abilities;
pub use board::draw;
pub use cells::Cells;
pub use grid::Grid;
pub use look::{Look, Paint, Palette};
pub use scene::{Mark, Scene};
pub use stones::draw_stone;
