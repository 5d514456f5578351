//! A line of play with all its positions.

use super::exchange::{exchange, gain};
use crate::rules::{BitBoard, Carry, Move, Position, Turn};

/// In hundredths of a pawn: less than any officer, and more than a pawn.
const OFFICER: i32 = 160;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedLine {
    turns: Vec<Turn>,
    /// Before each turn, and after the last.
    positions: Vec<Position>,
}

impl PlayedLine {
    pub fn new(start: &Position, turns: &[Turn]) -> Self {
        let mut positions = vec![*start];
        for (index, &turn) in turns.iter().enumerate() {
            positions.push(positions[index].after(turn));
        }
        Self { turns: turns.to_vec(), positions }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position after so many turns, or else the last.
    pub fn after(&self, turns: usize) -> &Position {
        &self.positions[turns.min(self.turns.len())]
    }

    pub fn start(&self) -> &Position {
        self.after(0)
    }

    pub fn end(&self) -> &Position {
        self.after(usize::MAX)
    }

    pub fn cut(&self, turns: usize) -> Self {
        Self::new(self.start(), &self.turns[..turns.min(self.turns.len())])
    }

    /// Whether no exchange is under way after so many turns: the position is quiet, and the next turn takes nothing.
    pub fn is_settled_after(&self, turns: usize) -> bool {
        let position = self.after(turns);
        let is_eventful = |turn: &Turn| gain(position, turn.mv) > 0 || turn.push.is_some_and(|push| push.promotes());
        if position.decision().is_some() {
            return true;
        }
        is_quiet(position) && !self.turns.get(turns).is_some_and(is_eventful)
    }

    /// The line without any exchange that it leaves unfinished. `None` if nothing is left of it.
    pub fn settled(&self) -> Option<Self> {
        (1..=self.turns.len()).rfind(|&turns| self.is_settled_after(turns)).map(|turns| self.cut(turns))
    }
}

/// Whether no more than a pawn can change hands: no check, no officer to win at once, and no two in danger.
/// In Avalanche some pawn is nearly always loose, so a stricter test would seldom be met.
fn is_quiet(position: &Position) -> bool {
    let Some(passed) = position.without_turn() else { return false };
    loose_officers(position).is_empty() && loose_officers(&passed).len() <= 1
}

/// The squares on which the mover wins more than a pawn.
fn loose_officers(position: &Position) -> BitBoard {
    let mut squares = BitBoard::EMPTY;
    position.for_each_move(|mv| {
        let is_free = || mv.carry == Carry::All && gain(position, mv) >= OFFICER && !can_take_back(position, mv);
        if exchange(position, mv) >= OFFICER || is_free() {
            squares |= mv.to.bitboard();
        }
    });
    squares
}

/// An exchange counts a guard who is pinned. This does not.
fn can_take_back(position: &Position, capture: Move) -> bool {
    let mut can = false;
    position.after(capture.into()).for_each_move_onto(capture.to.bitboard(), |_| can = true);
    can
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Square, Variant, testing::position};

    #[test]
    fn a_man_whose_guard_is_pinned_is_loose() {
        for (rook, is_loose) in [("K3R3", true), ("K2R4", false)] {
            let start = position(Variant::Chess, &format!("4k3/4r1n1/8/8/8/2B5/8/{rook} w - -"));
            assert_eq!(loose_officers(&start).has(Square::G7), is_loose, "{start}");
        }
    }
}
