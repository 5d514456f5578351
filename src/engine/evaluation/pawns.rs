//! What the pawns of one side come to: their structure, and in Avalanche the pushes that they can take.

use cozy_chess::get_pawn_attacks;

use crate::rules::{BitBoard, Board, Color, File, Rank, Role, Square};

/// Where pushes take a pawn, while nothing else moves.
pub struct Road {
    pub safe_pushes: u32,
    pub end: RoadEnd,
}

#[derive(Clone, Copy)]
pub enum RoadEnd {
    Blocked,
    /// The next push would attack the pusher's king.
    Forfeit,
    Promotion,
}

impl Road {
    #[inline(always)]
    pub fn of(board: &Board, pawn: Square, owner: Color) -> Self {
        let checking = get_pawn_attacks(board.king(!owner), !owner);
        let road = board.road(pawn, owner);
        let rank = advance(pawn, owner);
        let length = road.len();
        match (road & checking).next_square() {
            Some(check) => Self { safe_pushes: advance(check, owner) - rank - 1, end: RoadEnd::Forfeit },
            None if rank + length == Rank::Eighth as u32 => Self { safe_pushes: length - 1, end: RoadEnd::Promotion },
            None => Self { safe_pushes: length, end: RoadEnd::Blocked },
        }
    }
}

/// How many times the pawns of `owner` can be pushed before one promotes or attacks the pusher's king.
pub fn safe_pushes(board: &Board, owner: Color) -> u32 {
    board.free_pawns(owner).into_iter().map(|pawn| Road::of(board, pawn, owner).safe_pushes).sum()
}

/// The pawns of `side` that no enemy pawn can stop.
#[inline(always)]
pub fn passed(board: &Board, side: Color) -> BitBoard {
    board.men(side, Role::Pawn) - onward(board.men(!side, Role::Pawn) | board.pawn_attacks(!side), !side)
}

/// `squares`, and all ahead of them the way that the pawns of `side` go.
#[inline(always)]
pub fn onward(BitBoard(mut squares): BitBoard, side: Color) -> BitBoard {
    for shift in [8, 16, 32] {
        squares |= if side == Color::White { squares << shift } else { squares >> shift };
    }
    BitBoard(squares)
}

/// The whole files of `squares`.
#[inline(always)]
pub fn files(squares: BitBoard) -> BitBoard {
    onward(squares, Color::White) | onward(squares, Color::Black)
}

/// The squares to the left and to the right of `squares`.
#[inline(always)]
pub fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

/// How far up the board `square` is for `side`, from 0.
#[inline(always)]
pub fn advance(square: Square, side: Color) -> u32 {
    square.rank().relative_to(side) as u32
}
