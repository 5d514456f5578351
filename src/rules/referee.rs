//! Judging one move, plainly and with a reason: check its shape, make it, then look at the king.

use cozy_chess::{BitBoard, Square, get_between_rays, get_pawn_attacks};

use super::{Carry, Illegal, Move, Position, Role, Stone, Variant, board::ahead};

impl Position {
    /// The stone that would lead a move from `square`, if it is the mover's.
    pub fn judge_pickup(&self, square: Square) -> Result<Stone, Illegal> {
        match self.board.top(square) {
            _ if self.is_forfeit() => Err(Illegal::GameOver),
            None => Err(Illegal::EmptySquare(square)),
            Some(stone) if stone.color() == self.mover => Ok(stone),
            Some(stone) if self.board.towers().has(square) => Err(Illegal::EnemyTower(stone)),
            Some(stone) => Err(Illegal::EnemyMan(stone)),
        }
    }

    /// Whether `mv` is legal, and if not, the first thing that is wrong with it.
    pub fn judge(&self, mv: Move) -> Result<(), Illegal> {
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
        match (self.needs_promotion(mv), mv.promotion) {
            (true, None) => Err(Illegal::PromotionDue),
            (true, Some(role)) if Role::PROMOTIONS.contains(&role) => Ok(()),
            (false, None) => Ok(()),
            (_, Some(_)) => {
                Err(self.promotion(Move { promotion: None, ..mv }).map_or(Illegal::NoPromotion, Illegal::TiedPromotion))
            }
        }
    }

    /// Whether the tower on `square` has `stones` to carry.
    pub fn judge_carry(&self, square: Square, stones: u8) -> Result<(), Illegal> {
        let height = self.board.height(square);
        if (1..=height).contains(&stones) { Ok(()) } else { Err(Illegal::StoneCount { square, height }) }
    }

    fn judge_way(&self, mv: Move) -> Result<(), Illegal> {
        let in_the_way = get_between_rays(mv.from, mv.to) & self.board.occupied();
        in_the_way.next_square().map_or(Ok(()), |square| Err(Illegal::Blocked(square)))
    }

    fn judge_landing(&self, to: Square) -> Result<(), Illegal> {
        if self.landings().officer.has(to) {
            Ok(())
        } else if self.variant.has_towers() {
            Err(Illegal::KingClimbed)
        } else {
            Err(Illegal::OwnMan(to))
        }
    }

    fn judge_officer(&self, stone: Stone, mv: Move) -> Result<(), Illegal> {
        if !stone.attacks(mv.from, BitBoard::EMPTY).has(mv.to) {
            return Err(Illegal::WrongWay(stone.role()));
        }
        self.judge_way(mv)?;
        self.judge_landing(mv.to)
    }

    fn judge_pawn(&self, mv: Move) -> Result<(), Illegal> {
        let single = ahead(mv.from.bitboard(), self.mover);
        if get_pawn_attacks(mv.from, self.mover).has(mv.to) {
            return self.judge_diagonal_step(mv);
        } else if ahead(single, self.mover).has(mv.to) {
            if !self.unmoved_on_top().has(mv.from) {
                return Err(Illegal::NoDoubleStep);
            }
            self.judge_way(mv)?;
        } else if !single.has(mv.to) {
            return Err(Illegal::WrongWay(Role::Pawn));
        }
        match self.variant {
            _ if self.landings().pawn_straight.has(mv.to) => Ok(()),
            Variant::Russian => Err(Illegal::PawnClimbsDiagonally),
            Variant::Tavreli => self.judge_landing(mv.to).and(Err(Illegal::TavreliPawn)),
            Variant::Avalanche | Variant::AvalancheOriginal | Variant::Chess => Err(Illegal::PawnBlocked(mv.to)),
        }
    }

    fn judge_diagonal_step(&self, mv: Move) -> Result<(), Illegal> {
        let is_behind_pawn = ahead(self.board.men(!self.mover, Role::Pawn), self.mover).has(mv.to);
        if self.landings().pawn_diagonal.has(mv.to) || self.is_en_passant(mv) {
            Ok(())
        } else if self.board.occupied().has(mv.to) {
            self.judge_landing(mv.to).and(Err(Illegal::TavreliPawn))
        } else if self.variant.has_pushes() && is_behind_pawn {
            Err(Illegal::NoEnPassant)
        } else {
            Err(Illegal::PawnFindsNothing(mv.to))
        }
    }

    fn judge_king_safety(&self, stone: Stone, mv: Move) -> Result<(), Illegal> {
        let board = self.after(mv.into()).board;
        let Some((attacker, square)) = board.checkers(self.mover).into_iter().find_map(|at| Some((board.top(at)?, at)))
        else {
            return Ok(());
        };
        Err(if self.board.top(square) != Some(attacker) {
            Illegal::Uncovers(attacker)
        } else if stone.role() == Role::King {
            Illegal::IntoCheck(attacker, square)
        } else if self.board.checkers(self.mover).has(square) {
            Illegal::StaysInCheck(attacker, square)
        } else {
            Illegal::Pinned(attacker, square)
        })
    }
}
