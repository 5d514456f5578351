//! What a line of play does to the material.

use super::evaluation::material::{lead, worth};
use crate::rules::{Board, Color, Position, Role, Turn};

/// The change from one board to another, as one side sees it.
#[derive(Clone, Copy)]
pub(super) struct MaterialChange {
    side: Color,
    before: Board,
    after: Board,
}

impl MaterialChange {
    /// The worse and the better for the mover of `start`, of the last two positions of `line`. A line may stop in the
    /// middle of an exchange, so only what holds of both is sure.
    pub fn bounds(start: &Position, line: &[Turn]) -> [Self; 2] {
        let change = |turns: &[Turn]| {
            let end = turns.iter().fold(*start, |position, &turn| position.after(turn));
            Self { side: start.mover(), before: *start.board(), after: *end.board() }
        };
        let mut bounds = [change(line), change(&line[..line.len() - usize::from(line.len() > 2)])];
        bounds.sort_by_key(Self::hundredths);
        bounds
    }

    pub fn hundredths(&self) -> i32 {
        lead(&self.after, self.side) - lead(&self.before, self.side)
    }

    /// How many more free men of `role` are `side`'s.
    fn growth(&self, side: Color, role: Role) -> isize {
        let count = |board: &Board| board.free_stones(side).filter(|stone| stone.role() == role).count() as isize;
        count(&self.after) - count(&self.before)
    }

    /// The greatest man that `side` has come out ahead by, if it is about a pawn or more ahead in all.
    fn prize(&self, side: Color) -> Option<Role> {
        let gain = if side == self.side { self.hundredths() } else { -self.hundredths() };
        let is_prize = |&role: &Role| self.growth(side, role) > self.growth(!side, role);
        Role::ALL.into_iter().rfind(is_prize).filter(|_| gain >= worth(Role::Pawn) * 4 / 5)
    }

    pub fn gained(&self) -> Option<Role> {
        self.prize(self.side)
    }

    pub fn conceded(&self) -> Option<Role> {
        self.prize(!self.side)
    }

    /// Whether a man of `role` was taken from the side, rather than promoted or freed by the enemy.
    pub fn has_lost(&self, role: Role) -> bool {
        self.growth(self.side, role) < 0
    }
}
