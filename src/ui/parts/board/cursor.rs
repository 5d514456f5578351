//! The cursor, and its ways across the board as the screen shows it.

use crate::{
    rules::{BitBoard, Color, Square},
    ui::commands::Direction,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// It stays on its square as the turns go by.
    One(Square),
    /// Two people each find theirs where they left it.
    Each([Square; 2]),
}

impl Cursor {
    /// On the king's pawns.
    pub const HOME: [Square; 2] = [Square::E2, Square::E7];

    pub(super) fn of(self, mover: Color) -> Square {
        match self {
            Self::One(square) => square,
            Self::Each(squares) => squares[mover as usize],
        }
    }

    pub(super) fn set(&mut self, mover: Color, square: Square) {
        match self {
            Self::One(only) => *only = square,
            Self::Each(squares) => squares[mover as usize] = square,
        }
    }

    /// The square so many to the right and up, for a player who has `near` at the bottom. The edge stops it.
    pub fn step(from: Square, right: i8, up: i8, near: Color) -> Square {
        let sign = if near == Color::White { 1 } else { -1 };
        from.try_offset(sign * right, sign * up).unwrap_or(from)
    }

    /// The next of `stops` from left to right, and round again.
    pub(super) fn next_stop(from: Square, stops: BitBoard, direction: Direction, near: Color) -> Square {
        let number = |square: Square| 8 * square.file() as isize + square.rank() as isize;
        let sign = if near == Color::White { direction as isize } else { -(direction as isize) };
        // The square that the cursor is on comes last.
        let distance = |stop| (sign * (number(stop) - number(from)) - 1).rem_euclid(64);
        stops.into_iter().min_by_key(|&stop| distance(stop)).unwrap_or(from)
    }
}
