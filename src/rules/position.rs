use cozy_chess::{BitBoard, Color, Rank, Square};

use super::{Board, Stone, Turn, Variant, pawn};

/// Everything that decides which turns are legal. One is made only as the start of a game, from a
/// [`Setup`](super::Setup) that has been checked, or from another position, so it is always playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    /// The squares whose lowest stone is a pawn with its double step or a rook that may castle (R8, R9).
    pub(super) unmoved: BitBoard,
    pub(super) variant: Variant,
    pub(super) mover: Color,
    /// Set only while such a capture is legal, so that equal positions compare equal.
    pub(super) en_passant: Option<Square>,
    pub(super) quiet_turns: u32,
    pub(super) move_number: u32,
}

impl Position {
    pub fn start(variant: Variant) -> Self {
        let mut board = Board::EMPTY;
        let mut unmoved = BitBoard::CORNERS;
        for color in Color::ALL {
            for square in Rank::First.relative_to(color).bitboard() {
                board.put(square, Stone::new(color, pawn::BACK_RANK[square.file() as usize]));
            }
            for square in Rank::Second.relative_to(color).bitboard() {
                board.put(square, pawn::pawn_of_file(variant, color, square.file()));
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

    /// Single turns since the fifty-move count last restarted.
    pub fn quiet_turns(&self) -> u32 {
        self.quiet_turns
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

    /// The position if the mover could leave its whole turn out. There is none in check, or after a forfeit.
    pub fn without_turn(&self) -> Option<Self> {
        if self.in_check() || self.is_forfeit() {
            return None;
        }
        Some(Self { mover: !self.mover, en_passant: None, ..*self })
    }

    /// Every legal turn, with each choice of promotion apart.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.for_each_move(|mv| self.after_move(mv).for_each_ending(|push| turns.push(Turn { mv, push })));
        turns
    }

    /// Every turn that the mover can decide on, with a pushed pawn's promotion left open.
    pub fn movers_turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.for_each_move(|mv| turns.extend(self.after_move(mv).push_options().map(|push| Turn { mv, push })));
        turns
    }

    /// Whether the two are the same for the rule of repetition.
    pub fn repeats(&self, other: &Self) -> bool {
        self.mover == other.mover
            && self.unmoved == other.unmoved
            && self.en_passant == other.en_passant
            && self.board == other.board
    }
}
