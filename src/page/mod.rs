//! A game, or a file of exercises, as one web page that needs nothing else. Nothing here does I/O.

mod drawings;
mod frame;
mod game;
mod graph;
mod paragraphs;
mod style;
mod worksheet;

#[cfg(test)]
mod tests;

pub use game::game_page;
pub use style::PageStyle;
pub use worksheet::worksheet;
