//! The squares that sliding men attack, by obstruction difference. Unlike magic tables, its 4 KB stay in the cache
//! beside the engine's weights.

use cozy_chess::{BitBoard, Square};

/// The squares of one line through a square: those that are numbered lower than it, and those that are higher.
#[derive(Clone, Copy)]
struct Line {
    lower: u64,
    higher: u64,
}

static DIAGONALS: [[Line; 2]; Square::NUM] = lines([(1, 1), (-1, 1)]);
static STRAIGHTS: [[Line; 2]; Square::NUM] = lines([(1, 0), (0, 1)]);

#[inline(always)]
pub fn bishop_attacks(square: Square, occupied: BitBoard) -> BitBoard {
    let [first, second] = DIAGONALS[square as usize];
    first.reach(occupied) | second.reach(occupied)
}

#[inline(always)]
pub fn rook_attacks(square: Square, occupied: BitBoard) -> BitBoard {
    let [first, second] = STRAIGHTS[square as usize];
    first.reach(occupied) | second.reach(occupied)
}

impl Line {
    /// To subtract the nearest blocker on the lower side flips every bit from there to the nearest on the higher.
    #[inline(always)]
    fn reach(self, BitBoard(occupied): BitBoard) -> BitBoard {
        let nearest_lower = 1 << ((self.lower & occupied) | 1).ilog2();
        let higher = self.higher & occupied;
        BitBoard((self.lower | self.higher) & (higher ^ higher.wrapping_sub(nearest_lower)))
    }
}

/// Each of `steps` is in files and ranks, and leads to a higher square.
const fn lines(steps: [(i8, i8); 2]) -> [[Line; 2]; Square::NUM] {
    const fn ray(from: Square, files: i8, ranks: i8) -> u64 {
        match from.try_offset(files, ranks) {
            Some(next) => next.bitboard().0 | ray(next, files, ranks),
            None => 0,
        }
    }
    let mut lines = [[Line { lower: 0, higher: 0 }; 2]; Square::NUM];
    let mut index = 0;
    while index < 2 * Square::NUM {
        let square = Square::ALL[index / 2];
        let (files, ranks) = steps[index % 2];
        lines[index / 2][index % 2] = Line { lower: ray(square, -files, -ranks), higher: ray(square, files, ranks) };
        index += 1;
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sliders_reach_what_cozy_chess_says() {
        let mut rng = fastrand::Rng::with_seed(1);
        for square in Square::ALL {
            for occupied in (0..200).map(|_| BitBoard(rng.u64(..) & rng.u64(..))).chain([BitBoard::EMPTY]) {
                assert_eq!(bishop_attacks(square, occupied), cozy_chess::get_bishop_moves(square, occupied));
                assert_eq!(rook_attacks(square, occupied), cozy_chess::get_rook_moves(square, occupied));
            }
        }
    }
}
