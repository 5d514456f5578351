//! A game: its tree of turns, its players, its clocks and its outcome.

mod clock;
mod exercise;
mod markup;
mod notes;
mod review_marks;
mod tags;
mod titles;
mod tree;
mod whole_game;

#[cfg(test)]
mod tests;

pub use clock::{Clocks, LOW_TIME, TimeControl, format_time, parse_time};
pub use exercise::{MOST_EXERCISES, is_only_text, orientation, solvers_start};
pub use markup::{Evaluation, Markup, Pen};
pub use notes::{Glyph, Notes};
pub use review_marks::{LineKind, ReviewRemark};
pub use tags::{Tag, Tags};
pub use titles::titles;
pub use tree::{NodeId, Tree};
pub use whole_game::Game;
