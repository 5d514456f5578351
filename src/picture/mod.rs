//! A [`Scene`], and three ways to draw it: as pixels, as blocks and as glyphs. Nothing here knows of screens, or does
//! I/O.

mod abilities;
mod cells;
mod grid;
mod locale;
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

pub use abilities::{Abilities, CELL_QUESTION, LAST_QUESTION, QUESTIONS, TMUX_QUESTION};
pub use cells::{Cells, draw, draw_specimen, legend};
pub use grid::Grid;
pub use look::{Look, Renderer};
pub use palette::Palette;
pub use pixels::{Easel, Picture, diagram_png};
pub use scene::{Hand, Mark, Scene};
pub use text::diagram_text;
#[cfg(test)]
pub use theme::Ground;
pub use theme::Paint;
