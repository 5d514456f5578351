//! A pawn and its officer: which it is tied to, and when it turns over.

use cozy_chess::{Color, File, Rank, Square};

use super::{Role, Stone, Variant};

pub(super) const BACK_RANK: [Role; 8] =
    [Role::Rook, Role::Knight, Role::Bishop, Role::Queen, Role::King, Role::Bishop, Role::Knight, Role::Rook];

#[inline]
pub(super) fn is_last_rank(square: Square, color: Color) -> bool {
    square.rank() == Rank::Eighth.relative_to(color)
}

/// R5: a pawn is tied to the officer that starts behind it, and the king's pawn to the Amazon.
pub(super) fn pawn_of_file(variant: Variant, color: Color, file: File) -> Stone {
    if !variant.has_towers() {
        return Stone::new(color, Role::Pawn);
    }
    match BACK_RANK[file as usize] {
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
pub fn on_top(stone: Stone, square: Square) -> Stone {
    if is_last_rank(square, stone.color()) && stone.officer().is_some() { stone.flipped() } else { stone }
}

/// R7: a promoted pawn that is climbed is a pawn again.
#[inline(always)]
pub(super) fn covered(stone: Stone) -> Stone {
    if stone.is_promoted() { stone.flipped() } else { stone }
}
