//! What happens in a line of play. Reviews, hints, threats and puzzles say nothing that is not one of these events.

mod ending;
mod event;
mod material;
mod pushes;
mod way;

pub use ending::ending;
pub use event::{Draw, Event, EventKind, Gain, GainKind, Way};
pub use material::{gain, gain_beyond, lead};
pub use pushes::{few_pushes, hunt};
