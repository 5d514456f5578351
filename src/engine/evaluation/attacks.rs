//! The squares that one side attacks, by the kind of man.

use cozy_chess::get_king_moves;

use crate::rules::{BitBoard, Board, Color, Role, Square, Stone};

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
        // Spelt out, each kind gets code of its own, with no jump by role that the processor must guess.
        all.add_officers(board, side, Role::Knight, &mut visit);
        all.add_officers(board, side, Role::Bishop, &mut visit);
        all.add_officers(board, side, Role::Rook, &mut visit);
        all.add_officers(board, side, Role::Queen, &mut visit);
        all.add_officers(board, side, Role::Amazon, &mut visit);
        all
    }

    #[inline(always)]
    fn add_officers(&mut self, board: &Board, side: Color, role: Role, visit: &mut impl FnMut(Role, Square, BitBoard)) {
        for square in board.men(side, role) {
            let attacks = Stone::new(side, role).attacks(square, board.occupied());
            self.add(role, attacks);
            visit(role, square, attacks);
        }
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
