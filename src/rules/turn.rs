use cozy_chess::Square;

use super::Role;

/// How much of a tower a move takes along (R3). Outside Russian Chess it is always `All`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Carry {
    All,
    /// This many from the top, with at least one left behind.
    Top(u8),
}

impl Carry {
    /// `stones` from a tower of `height`.
    pub fn of(stones: u8, height: u8) -> Self {
        if stones == height { Self::All } else { Self::Top(stones) }
    }

    pub fn stones(self, height: u8) -> u8 {
        match self {
            Self::All => height,
            Self::Top(stones) => stones,
        }
    }
}

/// A move of one's own men. Castling is the king's move of two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub carry: Carry,
    /// The mover's choice. Russian Chess has none (R6).
    pub promotion: Option<Role>,
}

impl Move {
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, carry: Carry::All, promotion: None }
    }
}

/// The second part of a turn in Avalanche: an enemy pawn goes one square ahead (A1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Push {
    pub from: Square,
    pub to: Square,
    /// The choice of the pawn's owner (A6).
    pub promotion: Option<Role>,
}

/// All that a player does before the other's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub mv: Move,
    pub push: Option<Push>,
}

impl Turn {
    /// What the mover decides: all but the promotion of a pushed pawn.
    pub fn movers_part(self) -> Self {
        Self { push: self.push.map(|push| Push { promotion: None, ..push }), ..self }
    }
}

impl From<Move> for Turn {
    fn from(mv: Move) -> Self {
        Self { mv, push: None }
    }
}
