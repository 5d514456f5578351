//! The board as a picture.
//!
//! A scene becomes a list of [`figure`]s. The terminal gets the picture in tiles, and a tile is painted and sent only
//! when a figure on it has changed, so no whole picture is ever held in memory.

mod brush;
mod chessmen;
mod compose;
mod diagram;
mod figure;
mod frame;
mod height_badge;
mod paint;
mod protocol;
mod raster;
mod renderer;
mod shapes;
mod sixel;
mod stones;
mod svg;
mod tray;

#[cfg(test)]
mod tests;

pub use diagram::{Diagram, Medium};
pub(super) use frame::Frame;
pub use renderer::{Picture, PictureRenderer, Subject};
pub use svg::{SvgImage, SvgLibrary};
pub use tray::{TowerShelf, Tray};
