//! Where games live on disk.

mod document;
mod now;
mod save;
mod shelf;

#[cfg(test)]
mod tests;

pub use document::{Cause, Document, Summary, Unreadable};
pub use now::today;
pub use save::{Save, Transcript};
pub use shelf::Shelf;
