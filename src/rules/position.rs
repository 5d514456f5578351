use cozy_chess::{BitBoard, Color, Rank, Square};

use super::{Board, Move, Role, Stone, Turn, Variant, orthodox, russian};

/// Everything that decides which turns are legal. Only FEN and legal turns make one, so it is always playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    /// The squares whose lowest stone is a pawn with its double step or a rook that may castle (R8, R9).
    pub(super) unmoved: BitBoard,
    pub(super) variant: Variant,
    pub(super) mover: Color,
    /// Set only while such a capture is legal, so that equal positions compare equal.
    pub(super) en_passant: Option<Square>,
    /// Single turns since the fifty-move count last restarted.
    pub(super) quiet_turns: u32,
    pub(super) move_number: u32,
}

impl Position {
    pub fn start(variant: Variant) -> Self {
        let mut board = Board::EMPTY;
        let mut unmoved = BitBoard::CORNERS;
        for color in Color::ALL {
            for square in Rank::First.relative_to(color).bitboard() {
                board.put(square, Stone::new(color, orthodox::BACK_RANK[square.file() as usize]));
            }
            for square in Rank::Second.relative_to(color).bitboard() {
                board.put(square, russian::pawn_of_file(variant, color, square.file()));
                unmoved |= square.bitboard();
            }
        }
        Self { board, unmoved, variant, mover: Color::White, en_passant: None, quiet_turns: 0, move_number: 1 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side whose turn it is.
    pub fn mover(&self) -> Color {
        self.mover
    }

    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    pub fn in_check(&self) -> bool {
        !self.board.checkers(self.mover).is_empty()
    }

    /// The position after `turn`, which must be legal.
    pub fn after(&self, turn: Turn) -> Self {
        let mut next = *self;
        next.make_move(turn.mv);
        if let Some(push) = turn.push {
            next.make_push(push);
        }
        next
    }

    /// Every legal turn, with each choice of promotion apart.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.for_each_move(|mv| self.after_move(mv).for_each_ending(|push| turns.push(Turn { mv, push })));
        turns
    }

    /// The enemy man that `mv` captures or climbs.
    pub fn victim(&self, mv: Move) -> Option<Stone> {
        let square = if self.is_en_passant(mv) { orthodox::en_passant_victim(mv) } else { mv.to };
        self.board.top(square).filter(|stone| stone.color() != self.mover)
    }

    /// What the man that leads `mv` turns into, by choice or without one.
    pub fn promotion(&self, mv: Move) -> Option<Role> {
        let officer = || self.board.top(mv.from)?.officer().filter(|_| orthodox::is_last_rank(mv.to, self.mover));
        mv.promotion.or_else(officer)
    }

    /// The position with the other side to move. No rule allows that; a search uses it to see what is threatened.
    pub fn after_pass(&self) -> Self {
        Self { mover: !self.mover, en_passant: None, ..*self }
    }

    /// A number that is equal for positions that repeat each other, and almost never otherwise.
    pub fn key(&self) -> u64 {
        let state = self.mover as u64 | self.en_passant.map_or(0, |square| square as u64) << 1;
        self.board.words().chain([self.unmoved.0, state]).fold(0, |key, word| {
            let product = u128::from(key ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
    }

    /// Whether the two are the same for the rule of repetition.
    pub fn repeats(&self, other: &Self) -> bool {
        self.mover == other.mover
            && self.unmoved == other.unmoved
            && self.en_passant == other.en_passant
            && self.board == other.board
    }
}
