//! Judging one move, plainly and with a reason: check its shape, make it, then look at the king.

use cozy_chess::{BitBoard, Square, get_between_rays, get_pawn_attacks};

use super::{Carry, Move, Position, Role, Stone, TurnError, Variant, board::ahead};

impl Position {
    /// The stone that would lead a move from `square`, if it is the mover's.
    pub fn judge_pickup(&self, square: Square) -> Result<Stone, TurnError> {
        if self.is_forfeit() {
            return Err(TurnError::GameOver);
        }
        match self.board.top(square) {
            None => Err(TurnError::EmptySquare(square)),
            Some(stone) if stone.color() == self.mover => Ok(stone),
            Some(stone) if self.board.towers().has(square) => Err(TurnError::EnemyTower(stone)),
            Some(stone) => Err(TurnError::EnemyMan(stone)),
        }
    }

    /// Whether `mv` is legal, and if not, the first thing that is wrong with it.
    pub fn judge(&self, mv: Move) -> Result<(), TurnError> {
        let stone = self.judge_pickup(mv.from)?;
        if let Carry::Top(stones) = mv.carry {
            self.judge_carry(mv.from, stones)?;
        }
        match self.castling(mv) {
            Some(wing) => self.judge_castling(wing)?,
            None if stone.role() == Role::Pawn => self.judge_pawn(mv)?,
            None => self.judge_officer(stone, mv)?,
        }
        self.judge_king_safety(stone, mv)?;
        self.judge_promotion(mv)
    }

    fn judge_promotion(&self, mv: Move) -> Result<(), TurnError> {
        let is_due = self.needs_promotion(mv);
        match mv.promotion {
            None if is_due => Err(TurnError::PromotionDue),
            None => Ok(()),
            Some(role) if is_due && Role::PROMOTIONS.contains(&role) => Ok(()),
            Some(_) => {
                let tied_officer = self.promotion(Move { promotion: None, ..mv });
                Err(tied_officer.map_or(TurnError::NoPromotion, TurnError::TiedPromotion))
            }
        }
    }

    /// Whether the tower on `square` has `stones` to carry.
    pub fn judge_carry(&self, square: Square, stones: u8) -> Result<(), TurnError> {
        let height = self.board.height(square);
        if (1..=height).contains(&stones) { Ok(()) } else { Err(TurnError::StoneCount { square, height }) }
    }

    fn judge_way(&self, mv: Move) -> Result<(), TurnError> {
        let in_the_way = get_between_rays(mv.from, mv.to) & self.board.occupied();
        in_the_way.next_square().map_or(Ok(()), |square| Err(TurnError::Blocked(square)))
    }

    fn judge_landing(&self, to: Square) -> Result<(), TurnError> {
        if self.landings().officer.has(to) {
            Ok(())
        } else if self.variant.has_towers() {
            Err(TurnError::KingClimbed)
        } else {
            Err(TurnError::OwnMan(to))
        }
    }

    fn judge_officer(&self, stone: Stone, mv: Move) -> Result<(), TurnError> {
        if !stone.attacks(mv.from, BitBoard::EMPTY).has(mv.to) {
            return Err(TurnError::WrongWay(stone.role()));
        }
        self.judge_way(mv)?;
        self.judge_landing(mv.to)
    }

    fn judge_pawn(&self, mv: Move) -> Result<(), TurnError> {
        let single = ahead(mv.from.bitboard(), self.mover);
        if get_pawn_attacks(mv.from, self.mover).has(mv.to) {
            return self.judge_diagonal_step(mv);
        }
        if ahead(single, self.mover).has(mv.to) {
            if !self.unmoved_on_top().has(mv.from) {
                return Err(TurnError::NoDoubleStep);
            }
            self.judge_way(mv)?;
        } else if !single.has(mv.to) {
            return Err(TurnError::WrongWay(Role::Pawn));
        }
        if self.landings().pawn_straight.has(mv.to) {
            return Ok(());
        }
        match self.variant {
            Variant::Russian => Err(TurnError::PawnClimbsDiagonally),
            Variant::Tavreli => self.judge_landing(mv.to).and(Err(TurnError::TavreliPawn)),
            Variant::Avalanche | Variant::AvalancheOriginal | Variant::Chess => Err(TurnError::PawnBlocked(mv.to)),
        }
    }

    fn judge_diagonal_step(&self, mv: Move) -> Result<(), TurnError> {
        let is_behind_pawn = ahead(self.board.men(!self.mover, Role::Pawn), self.mover).has(mv.to);
        if self.landings().pawn_diagonal.has(mv.to) || self.is_en_passant(mv) {
            Ok(())
        } else if self.board.occupied().has(mv.to) {
            self.judge_landing(mv.to).and(Err(TurnError::TavreliPawn))
        } else if self.variant.has_pushes() && is_behind_pawn {
            Err(TurnError::NoEnPassant)
        } else {
            Err(TurnError::PawnFindsNothing(mv.to))
        }
    }

    fn judge_king_safety(&self, stone: Stone, mv: Move) -> Result<(), TurnError> {
        let board = self.after(mv.into()).board;
        let Some(square) = board.checkers(self.mover).next_square() else { return Ok(()) };
        let Some(attacker) = board.top(square) else { return Ok(()) };
        Err(if self.board.top(square) != Some(attacker) {
            TurnError::Uncovers(attacker)
        } else if stone.role() == Role::King {
            TurnError::IntoCheck(attacker, square)
        } else if self.board.checkers(self.mover).has(square) {
            TurnError::StaysInCheck(attacker, square)
        } else {
            TurnError::Pinned(attacker, square)
        })
    }
}
