//! Static exchange evaluation: what a move wins if both sides go on taking on its square.
//!
//! In Russian Chess nothing leaves that square. Each climber adds to the stake, and the last one takes it all.

use cozy_chess::get_pawn_attacks;

use crate::{
    engine::evaluation::material::{stake, worth},
    rules::{BitBoard, Board, Carry, Color, Move, Position, Role, Square, ahead, on_top},
};

/// The material that `mv` takes or makes.
pub fn gain(position: &Position, mv: Move) -> i32 {
    let taken = position.victim(mv).map_or(0, |victim| stake(position.board(), mv.to).max(worth(victim.role())));
    taken + position.promotion(mv).map_or(0, |officer| worth(officer) - worth(Role::Pawn))
}

/// By the moves alone, as a player would count it.
pub fn exchange(position: &Position, mv: Move) -> i32 {
    weigh(position, mv, false)
}

/// In Avalanche, whoever comes to the square also pushes away a pawn that guards it.
pub fn exchange_with_pushes(position: &Position, mv: Move) -> i32 {
    weigh(position, mv, position.variant().has_pushes())
}

fn weigh(position: &Position, mv: Move, has_pushes: bool) -> i32 {
    let board = position.board();
    let mover = position.mover();
    let mut gain = gain(position, mv);
    if board.role(Role::King).has(mv.from) {
        return gain;
    }
    let has_towers = position.variant().has_towers();
    let occupied = board.occupied();
    let spent = mv.from.bitboard();
    let mut exchange = Exchange { board, square: mv.to, has_towers, has_pushes, occupied, spent };
    let mut at_stake = mv.promotion.map_or_else(|| stake(board, mv.from), worth);
    match mv.carry {
        Carry::All => exchange.occupied -= mv.from.bitboard(),
        Carry::Top(stones) => {
            let left = || board.beneath(mv.from).skip(usize::from(stones).saturating_sub(1));
            let left_behind: i32 = left().map(|stone| worth(stone.role())).sum();
            at_stake -= left_behind;
            match left().next() {
                Some(uncovered) if uncovered.color() != mover => gain -= left_behind,
                // The man that stays behind guards the one that went.
                Some(uncovered) if on_top(uncovered, mv.from).attacks(mv.from, occupied).has(mv.to) => {
                    exchange.spent = BitBoard::EMPTY;
                }
                _ => {}
            }
        }
    }
    if has_towers {
        at_stake += stake(board, mv.to);
    }
    gain - exchange.best_for(!mover, at_stake)
}

struct Exchange<'a> {
    board: &'a Board,
    square: Square,
    has_towers: bool,
    has_pushes: bool,
    occupied: BitBoard,
    /// The squares whose men have had their go.
    spent: BitBoard,
}

impl Exchange<'_> {
    /// What `side` wins by taking `at_stake`, or nothing if it had better not.
    fn best_for(&mut self, side: Color, at_stake: i32) -> i32 {
        if self.has_pushes
            && let Some(pawn) = self.pushable_guards(side).next_square()
        {
            self.spend(pawn);
        }
        let Some((role, from)) = self.least_attacker(side) else { return 0 };
        self.spend(from);
        if role == Role::King {
            return if self.attackers(!side).is_empty() { at_stake } else { 0 };
        }
        let next_stake = if self.has_towers { at_stake + worth(role) } else { worth(role) };
        (at_stake - self.best_for(!side, next_stake)).max(0)
    }

    fn spend(&mut self, square: Square) {
        self.spent |= square.bitboard();
        self.occupied -= square.bitboard();
    }

    fn pushable_guards(&self, side: Color) -> BitBoard {
        let guards = get_pawn_attacks(self.square, !side) & self.board.men(side, Role::Pawn);
        (guards & ahead(!self.occupied, !side)) - self.spent
    }

    fn attackers(&self, side: Color) -> BitBoard {
        self.board.attackers(self.square, side, self.occupied) - self.spent
    }

    fn least_attacker(&self, side: Color) -> Option<(Role, Square)> {
        let attackers = self.attackers(side);
        if attackers.is_empty() {
            return None;
        }
        Role::ALL.into_iter().find_map(|role| Some((role, (attackers & self.board.role(role)).next_square()?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Square::*, Variant, testing::position};

    #[test]
    fn the_last_climber_takes_the_whole_tower() {
        let takes = Move::new(D2, D5);
        let fen = "3rk3/8/8/3n4/8/8/3R4/3RK3 w - -";
        assert_eq!(exchange(&position(Variant::Chess, fen), takes), 310);
        assert_eq!(exchange(&position(Variant::Russian, fen), takes), 310);

        // A queen for a knight and a rook loses in chess. Among towers the queen is freed again.
        let fen = "3rk3/8/8/3n4/8/8/3Q4/3RK3 w - -";
        assert_eq!(exchange(&position(Variant::Chess, fen), takes), 310 - 950 + 500);
        assert_eq!(exchange(&position(Variant::Russian, fen), takes), 310);
        assert_eq!(exchange(&position(Variant::Russian, "3rk3/8/8/3n4/8/8/3Q4/4K3 w - -"), takes), -950);
    }

    #[test]
    fn a_pawn_that_can_be_pushed_away_is_no_guard() {
        let weigh = |fen| exchange_with_pushes(&position(Variant::Avalanche, fen), Move::new(D2, D5));
        assert_eq!(weigh("4k3/8/4p3/3n4/8/8/3R4/4K3 w - - 0 9"), 310);
        assert_eq!(weigh("4k3/8/4p3/3nP3/8/8/3R4/4K3 w - - 0 9"), 310 - 500);
        assert_eq!(weigh("4k3/8/2p1p3/3n4/8/8/3R4/4K3 w - - 0 9"), 310 - 500);
    }

    #[test]
    fn a_split_counts_the_man_that_it_uncovers() {
        let split = Move { carry: Carry::Top(1), ..Move::new(D2, D5) };
        assert_eq!(exchange(&position(Variant::Russian, "3rk3/8/8/3n4/8/8/3(RR)4/4K3 w - -"), split), 310);
        assert_eq!(exchange(&position(Variant::Russian, "4k3/8/8/3n4/8/8/3(rR)4/4K3 w - -"), split), 310 - 500);

        let promoting = Move { carry: Carry::Top(1), ..Move::new(D8, F8) };
        assert_eq!(exchange(&position(Variant::Russian, "3(P=QQ)1rk1/8/8/8/8/8/8/4K3 w - -"), promoting), 500);
    }
}
