//! The practice opponent: its levels, and its place in a game.

mod computer_side;
mod ladder;
mod level;

pub use computer_side::ComputerSide;
pub use ladder::Rung;
pub use level::Level;
