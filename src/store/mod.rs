//! Where games live on disk.

mod document;
mod save;
mod shelf;

#[cfg(test)]
mod tests;

pub use document::{Document, Summary};
pub use save::Save;
pub use shelf::Shelf;
