//! What Russian Chess changes about the men. [`Board`](super::Board) does the stacking (R1 to R3).

use cozy_chess::{BitBoard, Color, File, Square};

use super::{Position, Role, Stone, Variant, orthodox};

/// R5: a pawn is tied to the officer that starts behind it, and the king's pawn to the Amazon.
pub(super) fn pawn_of_file(variant: Variant, color: Color, file: File) -> Stone {
    match orthodox::BACK_RANK[file as usize] {
        _ if !variant.has_towers() => Stone::new(color, Role::Pawn),
        Role::King => Stone::pawn_tied_to(color, Role::Amazon),
        officer => Stone::pawn_tied_to(color, officer),
    }
}

impl Stone {
    /// Whether this is a pawn that is tied to another officer than the file of `square` suggests.
    pub fn has_left_its_file(self, square: Square) -> bool {
        self.officer().is_some() && self != pawn_of_file(Variant::Russian, self.color(), square.file())
    }
}

/// R6: a pawn on top on its last rank is flipped, however it came to be there.
#[inline(always)]
pub(super) fn on_top(stone: Stone, square: Square) -> Stone {
    if orthodox::is_last_rank(square, stone.color()) && stone.officer().is_some() { stone.flipped() } else { stone }
}

/// R7: a promoted pawn that is climbed is a pawn again.
#[inline(always)]
pub(super) fn covered(stone: Stone) -> Stone {
    if stone.is_promoted() { stone.flipped() } else { stone }
}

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
        let (own, enemy) = (self.board.side(self.mover) - kings, self.board.side(!self.mover) - kings);
        match self.variant {
            Variant::Russian => Landings { officer: !kings, pawn_straight: empty, pawn_diagonal: enemy | own },
            Variant::Tavreli => Landings { officer: !kings, pawn_straight: empty | own, pawn_diagonal: enemy },
            _ => Landings { officer: empty | enemy, pawn_straight: empty, pawn_diagonal: enemy },
        }
    }

    /// R8, R9: the men that never left their squares and are not covered now.
    #[inline(always)]
    pub(super) fn unmoved_on_top(&self) -> BitBoard {
        self.unmoved - self.board.towers()
    }
}
