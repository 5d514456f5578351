//! The squares that sliding men attack. Inlined, these would copy their table of 700 KB into each unit of the build.

use cozy_chess::{BitBoard, Square};

#[inline(never)]
pub fn bishop_attacks(square: Square, occupied: BitBoard) -> BitBoard {
    cozy_chess::get_bishop_moves(square, occupied)
}

#[inline(never)]
pub fn rook_attacks(square: Square, occupied: BitBoard) -> BitBoard {
    cozy_chess::get_rook_moves(square, occupied)
}
