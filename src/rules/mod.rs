//! The rules of all five variants. Nothing here does I/O or knows of the screen.
//!
//! Every variant attacks and blocks with the men that one sees from above, so one generator serves them all:
//! [`avalanche`] adds the push, and [`russian`] the stones beneath. Labels such as A4 and R3 are those of
//! `docs/rules.md`.

mod avalanche;
mod board;
mod ending;
mod error;
mod fen;
mod generate;
mod key;
mod orthodox;
mod pawn;
mod perft;
mod position;
mod referee;
mod russian;
mod setup;
mod sliders;
mod stone;
mod turn;
mod variant;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use avalanche::{Midturn, Risk};
pub use board::{Board, MAX_STONES, ahead};
pub use cozy_chess::{BitBoard, Color, File, Rank, Square};
pub use ending::{Ending, Outcome, Score};
pub use error::TurnError;
pub use fen::{FenError, FenField};
pub use key::PositionKey;
pub use orthodox::Wing;
pub use pawn::on_top;
pub use perft::perft;
pub use position::Position;
pub use setup::{Right, Setup, SetupError};
pub use sliders::{bishop_attacks, rook_attacks};
pub use stone::{Role, Stone};
pub use turn::{Carry, Move, Push, Turn};
pub use variant::{Family, Variant};
