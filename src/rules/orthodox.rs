//! Making a move, with the parts of chess that are not plain steps: castling, en passant and promotion.

use cozy_chess::{BitBoard, Color, File, Rank, Square, get_between_rays, get_pawn_attacks};

use super::{Carry, Move, Position, Role, Stone, TurnError, pawn::is_last_rank};

/// How far apart the numbers of a double step's two squares are.
const DOUBLE_STEP: u8 = 2 * File::NUM as u8;

/// The side of the board that a king castles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    King,
    Queen,
}

impl Wing {
    pub(super) const ALL: [Self; 2] = [Self::King, Self::Queen];

    pub fn king_move(self, color: Color) -> Move {
        self.home_move(color, (File::E, File::G), (File::E, File::C))
    }

    pub(super) fn rook_move(self, color: Color) -> Move {
        self.home_move(color, (File::H, File::F), (File::A, File::D))
    }

    #[inline]
    fn home_move(self, color: Color, short: (File, File), long: (File, File)) -> Move {
        let (from, to) = if self == Self::King { short } else { long };
        let rank = Rank::First.relative_to(color);
        Move::new(Square::new(from, rank), Square::new(to, rank))
    }
}

pub(super) fn en_passant_victim(mv: Move) -> Square {
    Square::new(mv.to.file(), mv.from.rank())
}

impl Position {
    /// The enemy man that `mv` captures or climbs.
    pub fn victim(&self, mv: Move) -> Option<Stone> {
        let square = if self.is_en_passant(mv) { en_passant_victim(mv) } else { mv.to };
        self.board.top(square).filter(|stone| stone.color() != self.mover)
    }

    /// What the man that leads `mv` turns into, by choice or without one.
    pub fn promotion(&self, mv: Move) -> Option<Role> {
        if mv.promotion.is_some() || !is_last_rank(mv.to, self.mover) {
            return mv.promotion;
        }
        self.board.top(mv.from)?.officer()
    }

    /// The wing, if `mv` has the shape of castling.
    #[inline]
    pub fn castling(&self, mv: Move) -> Option<Wing> {
        if !self.board.role(Role::King).has(mv.from) {
            return None;
        }
        Wing::ALL.into_iter().find(|wing| {
            let castling = wing.king_move(self.mover);
            (castling.from, castling.to) == (mv.from, mv.to)
        })
    }

    /// The castling, legal or not, that puts the mover's king on `king` together with its rook on `rook`.
    pub fn castling_with(&self, king: Square, rook: Square) -> Option<Move> {
        let wing = Wing::ALL.into_iter().find(|wing| wing.rook_move(self.mover).from == rook)?;
        let has_men = self.board.king(self.mover) == king && self.board.men(self.mover, Role::Rook).has(rook);
        let mv = wing.king_move(self.mover);
        (has_men && mv.from == king).then_some(mv)
    }

    #[inline]
    pub(super) fn is_en_passant(&self, mv: Move) -> bool {
        self.en_passant == Some(mv.to) && self.board.role(Role::Pawn).has(mv.from) && mv.from.file() != mv.to.file()
    }

    /// Whether the mover has to say what the pawn that makes `mv` becomes.
    pub fn needs_promotion(&self, mv: Move) -> bool {
        !self.variant.has_towers() && self.board.role(Role::Pawn).has(mv.from) && is_last_rank(mv.to, self.mover)
    }

    pub(super) fn judge_castling(&self, wing: Wing) -> Result<(), TurnError> {
        let king = wing.king_move(self.mover);
        let rook = wing.rook_move(self.mover);
        let occupied = self.board.occupied();
        if !self.unmoved.has(rook.from) {
            return Err(TurnError::CastlingRightLost);
        }
        if let Some(square) = (get_between_rays(king.from, rook.from) & occupied).next_square() {
            return Err(TurnError::CastlingBlocked(square));
        }
        if self.board.towers().has(rook.from) {
            return Err(TurnError::CastlingRookCovered);
        }
        let is_attacked = |&square: &Square| !self.board.attackers(square, !self.mover, occupied).is_empty();
        match [king.from, rook.to, king.to].into_iter().find(is_attacked) {
            Some(square) => Err(TurnError::CastlingAttacked(square)),
            None => Ok(()),
        }
    }

    /// Makes `mv` and passes the turn. It must have the right shape, but may leave the king attacked.
    #[inline(always)]
    pub(super) fn make_move(&mut self, mv: Move) {
        let mover = self.mover;
        let by_pawn = self.board.role(Role::Pawn).has(mv.from);
        let restarts_count = by_pawn || self.board.side(!mover).has(mv.to);

        if self.is_en_passant(mv) {
            // On the skipped square the pawn is taken, or climbed, like any other (R10).
            self.board.carry(en_passant_victim(mv), mv.to, 1);
        } else if self.board.role(Role::King).has(mv.from) {
            self.unmoved -= Rank::First.relative_to(mover).bitboard();
            if let Some(rook) = self.castling(mv).map(|wing| wing.rook_move(mover)) {
                self.board.carry(rook.from, rook.to, 1);
            }
        }

        if self.variant.has_towers() {
            self.board.carry(mv.from, mv.to, mv.carry.stones(self.board.height(mv.from)));
        } else if let Some(stone) = self.board.remove_top(mv.from) {
            self.board.remove_top(mv.to);
            self.board.set_top(mv.to, mv.promotion.map_or(stone, |role| Stone::new(mover, role)));
            self.unmoved -= mv.to.bitboard();
        }
        self.unmoved &= self.board.occupied();

        self.quiet_turns = if restarts_count { 0 } else { self.quiet_turns.saturating_add(1) };
        self.move_number = self.move_number.saturating_add((mover == Color::Black).into());
        self.mover = !mover;
        self.en_passant = None;
        if by_pawn && (mv.from as u8).abs_diff(mv.to as u8) == DOUBLE_STEP {
            self.offer_en_passant(Square::new(mv.to.file(), Rank::Third.relative_to(mover)));
        }
    }

    /// Notes the square that a pawn has just skipped, if the mover can capture there.
    #[inline]
    pub(super) fn offer_en_passant(&mut self, skipped: Square) {
        if self.variant.has_pushes() || self.en_passant_capturers(skipped).is_empty() {
            return;
        }
        // The square has to be set for the captures to be tried out.
        self.en_passant = Some(skipped);
        if self.en_passant_captures(skipped).next().is_none() {
            self.en_passant = None;
        }
    }

    #[inline]
    fn en_passant_capturers(&self, skipped: Square) -> BitBoard {
        get_pawn_attacks(skipped, !self.mover) & self.board.men(self.mover, Role::Pawn)
    }

    /// En passant changes three squares, which masks do not cover, so each capture is tried out.
    pub(super) fn en_passant_captures(&self, skipped: Square) -> impl Iterator<Item = Move> {
        let moves = self.en_passant_capturers(skipped).into_iter().flat_map(move |from| {
            let height = self.board.height(from);
            (1..=height).map(move |stones| Move { carry: Carry::of(stones, height), ..Move::new(from, skipped) })
        });
        moves.filter(|&mv| self.after(mv.into()).board.checkers(self.mover).is_empty())
    }
}
