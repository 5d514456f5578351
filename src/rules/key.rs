//! Zobrist hashing: a number for each position, which a turn changes only where it touches the board.

use cozy_chess::{BitBoard, Square};

use super::{Position, Turn, orthodox::en_passant_victim};

/// Equal for positions that repeat each other, and almost never otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionKey(pub u64);

impl PositionKey {
    /// The key of `after`, if this is the key of `before` and their boards differ only on `touched`.
    #[inline]
    pub fn updated(self, before: &Position, after: &Position, touched: BitBoard) -> Self {
        Self(self.0 ^ before.hash(touched) ^ after.hash(touched))
    }
}

impl Position {
    pub fn key(&self) -> PositionKey {
        PositionKey(self.hash(self.board.occupied()))
    }

    /// The squares whose stones `turn` changes.
    #[inline]
    pub fn touched_by(&self, Turn { mv, push }: Turn) -> BitBoard {
        let both = |from: Square, to: Square| from.bitboard() | to.bitboard();
        let mut touched = both(mv.from, mv.to);
        if let Some(push) = push {
            touched |= both(push.from, push.to);
        }
        if let Some(rook) = self.castling(mv).map(|wing| wing.rook_move(self.mover)) {
            touched |= both(rook.from, rook.to);
        }
        if self.is_en_passant(mv) {
            touched |= en_passant_victim(mv).bitboard();
        }
        touched
    }

    /// The hash of the stones on `squares`, and of all that is not on the board.
    #[inline]
    fn hash(&self, squares: BitBoard) -> u64 {
        let en_passant = self.en_passant.map_or(0, |square| square as u64);
        let state = self.mover as u64 | (self.variant as u64) << 1 | en_passant << 4;
        // No unmoved man stands on the middle ranks, which leaves those bits for the rest.
        let mut hash = scramble(self.unmoved.0 | state << 24 | 1 << 40);
        for square in squares & self.board.occupied() {
            self.board.for_each_stone(square, |depth, stone| {
                hash ^= scramble((depth as u64) << 16 | (square as u64) << 8 | u64::from(stone.bits()));
            });
        }
        hash
    }
}

/// Stands in for a table of random numbers, which would need a row for each depth of a tower.
#[inline]
fn scramble(word: u64) -> u64 {
    let fold = |word: u64| {
        let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    fold(fold(word ^ 0x243f_6a88_85a3_08d3))
}
