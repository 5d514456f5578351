//! A [`Scene`], and three ways to draw it: as pixels, as blocks and as glyphs. Nothing here knows of screens, or does
//! I/O.

mod capabilities;
mod cells;
mod grid;
mod look;
mod palette;
mod pixels;
mod scene;
mod terminals;
mod text;
mod theme;

#[cfg(test)]
mod terminal_tests;
#[cfg(test)]
mod tests;

pub use capabilities::{CELL_QUESTION, Capabilities, LAST_QUESTION, QUESTIONS, TMUX_QUESTION};
pub use cells::{Cells, draw, draw_specimen, legend};
pub use grid::Grid;
pub use look::{Look, Renderer};
pub use palette::Palette;
pub use pixels::{Diagram, Medium, Picture, PictureRenderer, Subject, SvgImage, SvgLibrary, TowerShelf, Tray};
pub use scene::{LiftedStones, Mark, Scene};
pub use text::diagram_text;
#[cfg(test)]
pub use theme::Background;
pub use theme::Paint;
