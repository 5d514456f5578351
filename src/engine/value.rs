use std::{
    fmt,
    ops::{Add, Neg},
};

use crate::{
    game::Evaluation,
    rules::{Color, Family, Position, Score},
};

/// The most single turns that a search looks ahead.
pub(super) const MAX_PLY: usize = 96;

/// How good a position is for one side: hundredths of a pawn or, at either end of the range, a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i16);

impl Value {
    pub const DRAW: Self = Self(0);
    pub(super) const INFINITE: Self = Self(32_000);
    /// The best that a position can be without a forced win.
    const MOST_LEAD: i16 = 9_900;
    const WIN: i16 = 30_000;

    pub fn of_hundredths(hundredths: i32) -> Self {
        Self(hundredths.clamp((-Self::MOST_LEAD).into(), Self::MOST_LEAD.into()) as i16)
    }

    /// A forced result counts as more than any lead.
    pub fn hundredths(self) -> i32 {
        self.0.into()
    }

    /// A win that is complete `ply` turns from the root. Sooner is better.
    pub(super) fn win_at(ply: usize) -> Self {
        Self(Self::WIN - ply as i16)
    }

    /// For the mover of a position that has no legal turn.
    pub(super) fn of_ended(position: &Position, ply: usize) -> Self {
        match position.decision().map(|outcome| outcome.score) {
            Some(Score::Win(side)) if side == position.mover() => Self::win_at(ply),
            Some(Score::Win(_)) => -Self::win_at(ply),
            Some(Score::Draw) | None => Self::DRAW,
        }
    }

    pub fn is_win(self) -> bool {
        self >= Self::win_at(2 * MAX_PLY)
    }

    pub fn is_loss(self) -> bool {
        (-self).is_win()
    }

    /// In how many single turns the game is decided, if that is forced.
    pub(super) fn plies_to_end(self) -> Option<i16> {
        (self.is_win() || self.is_loss()).then(|| Self::WIN - self.0.abs())
    }

    /// In how many of its own turns the side wins, if that is forced.
    pub fn turns_to_win(self) -> Option<u8> {
        if !self.is_win() {
            return None;
        }
        self.plies_to_end().map(|plies| (plies as u8).div_ceil(2))
    }

    /// The same result as seen from `plies` nearer to it.
    pub(super) fn nearer(self, plies: i16) -> Self {
        if self.plies_to_end().is_some() { Self(self.0 + plies * self.0.signum()) } else { self }
    }

    /// For the side that has just played, as seen from before its turn.
    pub(super) fn before_turn(self) -> Self {
        (-self).nearer(-1)
    }

    /// As files and screens have it, if this is the value for `mover`. A win counts the winner's own turns.
    pub fn evaluation(self, mover: Color) -> Evaluation {
        match self.plies_to_end() {
            Some(turns) if self.is_win() => Evaluation::Mate { by: mover, moves: turns.unsigned_abs().div_ceil(2) },
            Some(turns) => Evaluation::Mate { by: !mover, moves: turns.unsigned_abs() / 2 },
            None => Evaluation::Lead(f32::from(if mover == Color::White { self.0 } else { -self.0 }) / 100.0),
        }
    }

    /// The share of a point to expect.
    pub fn chances(self, family: Family) -> f32 {
        self.evaluation(Color::White).share(Color::White, family)
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Value {
    type Output = Self;

    fn add(self, hundredths: i32) -> Self {
        Self((i32::from(self.0) + hundredths).clamp((-Self::INFINITE.0).into(), Self::INFINITE.0.into()) as i16)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.evaluation(Color::White) {
            Evaluation::Mate { moves, .. } => write!(f, "{} in {moves}", if self.is_win() { "wins" } else { "loses" }),
            Evaluation::Lead(pawns) => write!(f, "{pawns:+.2}"),
        }
    }
}
