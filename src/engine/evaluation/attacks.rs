//! The squares that one side attacks, by the kind of man.

use cozy_chess::get_king_moves;

use crate::rules::{BitBoard, Board, Color, Role, Square, Stone};

pub const OFFICERS: [Role; 5] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::Amazon];

pub struct Attacks {
    by_role: [BitBoard; Role::ALL.len()],
    pub once: BitBoard,
    pub twice: BitBoard,
}

impl Attacks {
    /// `visit` hears of each officer, and what he attacks.
    #[inline(always)]
    pub fn of(board: &Board, side: Color, mut visit: impl FnMut(Role, Square, BitBoard)) -> Self {
        let mut all = Self { by_role: Default::default(), once: BitBoard::EMPTY, twice: BitBoard::EMPTY };
        all.add(Role::Pawn, board.pawn_attacks(side));
        all.add(Role::King, get_king_moves(board.king(side)));
        for role in OFFICERS {
            for square in board.men(side, role) {
                let attacks = Stone::new(side, role).attacks(square, board.occupied());
                all.add(role, attacks);
                visit(role, square, attacks);
            }
        }
        all
    }

    #[inline(always)]
    fn add(&mut self, role: Role, attacks: BitBoard) {
        self.by_role[role as usize] |= attacks;
        self.twice |= self.once & attacks;
        self.once |= attacks;
    }

    #[inline(always)]
    pub fn by(&self, role: Role) -> BitBoard {
        self.by_role[role as usize]
    }
}
