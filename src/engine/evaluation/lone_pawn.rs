//! King and pawn against king in chess, solved. Every pawn ending comes down to it, and no network gets it right.

use std::sync::OnceLock;

use cozy_chess::{get_king_moves, get_pawn_attacks};

use super::pawns::{advance, beside};
use crate::rules::{BitBoard, Color, Family, File, Position, Rank, Role, Square, ahead};

/// In hundredths of a pawn. A win grows as the pawn goes on, and stays less than the queen that it brings.
const WIN: i32 = 1000;
const STEP: i32 = 80;

/// With a white pawn on one square: by the mover and by White's king, the squares of Black's king on which Black loses.
type Wins = [[BitBoard; Square::NUM]; 2];
const WHITE_MOVES: usize = 0;
const BLACK_MOVES: usize = 1;

/// The value for the mover, if this is that ending.
#[inline]
pub fn value(position: &Position) -> Option<i32> {
    static FILES: [OnceLock<Vec<Wins>>; File::NUM] = [const { OnceLock::new() }; File::NUM];
    let board = position.board();
    let pawn = board.role(Role::Pawn).next_square()?;
    if board.occupied().len() != 3 || position.variant().family() != Family::Chess {
        return None;
    }
    let side = board.top(pawn)?.color();
    let rank = advance(pawn, side);
    let is_mover = position.mover() == side;
    let wins = &FILES[pawn.file() as usize].get_or_init(|| solve(pawn.file()))[rank as usize];
    let [king, enemy] = [side, !side].map(|it| board.king(it).relative_to(side));
    let mover = if is_mover { WHITE_MOVES } else { BLACK_MOVES };
    let lead = if wins[mover][king as usize].has(enemy) { WIN + STEP * rank as i32 } else { 0 };
    Some(if is_mover { lead } else { -lead })
}

/// By the pawn's rank, worked out from the last one back.
fn solve(file: File) -> Vec<Wins> {
    let mut ranks = vec![[[BitBoard::EMPTY; Square::NUM]; 2]; Rank::NUM];
    // A pawn that has promoted wins unless Black's king can take it.
    let beside_queen = get_king_moves(Square::new(file, Rank::Eighth));
    ranks[Rank::Eighth as usize][BLACK_MOVES] =
        Square::ALL.map(|king| if beside_queen.has(king) { BitBoard::FULL } else { !beside_queen });
    for rank in (Rank::Second as usize..Rank::Eighth as usize).rev() {
        let on = |rank| Square::new(file, Rank::index(rank));
        let pushed = Square::ALL.map(|king| {
            let wins_by_step = |to: usize| {
                if king == on(to) { BitBoard::EMPTY } else { ranks[to][BLACK_MOVES][king as usize] - on(to).bitboard() }
            };
            let ahead = on(rank + 1);
            let has_double_step = rank == Rank::Second as usize && king != ahead;
            let by_double_step =
                if has_double_step { wins_by_step(rank + 2) - ahead.bitboard() } else { BitBoard::EMPTY };
            wins_by_step(rank + 1) | by_double_step
        });
        while widen(&mut ranks[rank], on(rank), &pushed) {}
    }
    ranks
}

/// Adds the wins that are one turn longer, and says whether there were any. `pushed` are those by a move of the pawn.
fn widen(wins: &mut Wins, pawn: Square, pushed: &[BitBoard; Square::NUM]) -> bool {
    let before = *wins;
    let guarded = get_pawn_attacks(pawn, Color::White);
    for king in !pawn.bitboard() {
        let apart = !(get_king_moves(king) | king.bitboard());
        // White needs one move that wins.
        let mut by_any_move = pushed[king as usize];
        for to in get_king_moves(king) {
            by_any_move |= wins[BLACK_MOVES][to as usize];
        }
        let lost = by_any_move & (apart - pawn.bitboard() - guarded);
        wins[WHITE_MOVES][king as usize] = lost;
        // Black loses where it has a move, and none that escapes.
        let flights = apart - guarded;
        let cannot_escape = around(flights) - around(flights - lost);
        wins[BLACK_MOVES][king as usize] = cannot_escape & (apart - pawn.bitboard());
    }
    *wins != before
}

/// The squares that are a king's step from one of `squares`.
fn around(squares: BitBoard) -> BitBoard {
    let row = squares | beside(squares);
    beside(squares) | ahead(row, Color::White) | ahead(row, Color::Black)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Variant, testing::position};

    #[test]
    fn the_opposition_the_square_and_the_corner_decide() {
        for (fen, sign) in [
            ("8/8/4k3/8/4K3/4P3/8/8 w", 0),
            ("8/8/4k3/8/4K3/4P3/8/8 b", -1),
            ("8/8/4p3/4k3/8/4K3/8/8 w", -1),
            ("8/8/8/6k1/1P6/8/8/K7 w", 1),
            ("8/8/8/5k2/1P6/8/8/7K b", 0),
            ("8/8/8/8/8/7k/1P6/K7 w", 1),
            ("k7/8/K7/P7/8/8/8/8 w", 0),
            ("4k3/4P3/4K3/8/8/8/8/8 b", 0),
        ] {
            assert_eq!(value(&position(Variant::Chess, &format!("{fen} - -"))).map(i32::signum), Some(sign), "{fen}");
        }
    }
}
