//! What Russian Chess changes about where men may go. [`Board`](super::Board) does the stacking (R1 to R3).

use cozy_chess::BitBoard;

use super::{Position, Role, Variant};

/// Where the mover's men may end a move.
#[derive(Clone, Copy)]
pub(super) struct Landings {
    pub officer: BitBoard,
    pub pawn_straight: BitBoard,
    pub pawn_diagonal: BitBoard,
}

impl Position {
    /// R1: any man but a king can be climbed. R4: the two variants differ in how a pawn climbs its own side.
    #[inline(always)]
    pub(super) fn landings(&self) -> Landings {
        let kings = self.board.role(Role::King);
        let empty = !self.board.occupied();
        let own = self.board.side(self.mover) - kings;
        let enemy = self.board.side(!self.mover) - kings;
        match self.variant {
            Variant::Russian => Landings { officer: !kings, pawn_straight: empty, pawn_diagonal: enemy | own },
            Variant::Tavreli => Landings { officer: !kings, pawn_straight: empty | own, pawn_diagonal: enemy },
            Variant::Avalanche | Variant::AvalancheOriginal | Variant::Chess => {
                Landings { officer: empty | enemy, pawn_straight: empty, pawn_diagonal: enemy }
            }
        }
    }

    /// R8, R9: the men that never left their squares and are not covered now.
    #[inline(always)]
    pub(super) fn unmoved_on_top(&self) -> BitBoard {
        self.unmoved - self.board.towers()
    }
}
