//! Judging a position without looking ahead. Each term is here because it wins matches: see `docs/engine.md`.

use super::{Effort, Value};
use crate::rules::{BitBoard, Board, Color, Family, Position, Role, Square, Stone, Variant};

/// In hundredths of a pawn.
pub(super) fn worth(role: Role) -> i32 {
    [100, 310, 320, 500, 950, 1300, 0][role as usize]
}

/// How much each term counts beside material. A term with no weight is not computed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weights {
    /// For each square that an officer reaches.
    pub mobility: i32,
    /// For attacks on the squares around the enemy king.
    pub king_attack: i32,
    /// For pawns near promotion.
    pub advance: i32,
    /// For a king that stays on its own ranks while the enemy has officers.
    pub king_at_home: i32,
    /// Avalanche: for a pawn with an open road, the more as the opponent runs out of other pushes.
    pub runner: i32,
    /// Avalanche: for each harmless push that is left to make.
    pub spare_pushes: i32,
    /// Avalanche: for each pawn whose push would expose the opponent's king.
    pub fatal_pushes: i32,
    /// Russian Chess: the percentage of its worth that a man keeps under its own side's stone.
    pub held: i32,
    /// Russian Chess: the same under an enemy's top stone.
    pub captive: i32,
    /// Russian Chess: the percentage more for a man right beneath the top, which one split frees.
    pub next_to_free: i32,
}

impl Weights {
    pub fn of(variant: Variant) -> Self {
        let chess = Self { mobility: 4, king_attack: 3, advance: 4, king_at_home: 12, ..Self::default() };
        match variant.family() {
            Family::Chess => chess,
            Family::Avalanche => Self { runner: 40, spare_pushes: 4, fatal_pushes: 20, ..chess },
            Family::Russian => Self { held: 75, captive: 20, next_to_free: 15, ..chess },
        }
    }
}

pub(super) struct Evaluator {
    weights: Weights,
    blur: (u16, u64),
}

impl Evaluator {
    pub fn new(variant: Variant, effort: Effort) -> Self {
        Self { weights: effort.weights.unwrap_or_else(|| Weights::of(variant)), blur: effort.blur }
    }

    /// For the side to move.
    pub fn evaluate(&self, position: &Position) -> Value {
        let (board, mover) = (position.board(), position.mover());
        let side = |side| self.men(board, side) + self.pawns(board, side) + self.pushes(board, side);
        Value::of_hundredths(side(mover) - side(!mover) + self.buried(board, mover) + self.misjudgement(position))
    }

    /// Whether the mover is sure enough to have a move that does no harm.
    pub fn can_afford_to_pass(position: &Position) -> bool {
        let board = position.board();
        let has_officers = (board.side(position.mover()) - board.role(Role::Pawn)).len() > 1;
        has_officers && (!position.push_follows() || board.free_pawns(!position.mover()).len() > 2)
    }

    fn misjudgement(&self, position: &Position) -> i32 {
        match self.blur {
            (0, _) => 0,
            (most, seed) => fastrand::Rng::with_seed(position.key() ^ seed).i32(-i32::from(most)..=most.into()),
        }
    }

    fn men(&self, board: &Board, side: Color) -> i32 {
        let (occupied, enemy_king) = (board.occupied(), board.king(!side));
        let around_king = board.top(enemy_king).map_or(BitBoard::EMPTY, |king| king.attacks(enemy_king, occupied));
        let (mut material, mut squares, mut attackers, mut attacks) = (0, 0, 0, 0);
        for square in board.side(side) - board.role(Role::Pawn) - board.role(Role::King) {
            let Some(stone) = board.top(square) else { continue };
            let reach = stone.attacks(square, occupied);
            material += worth(stone.role());
            squares += (reach - board.side(side)).len().min(14) as i32;
            if !reach.is_disjoint(around_king) {
                attackers += 1;
                attacks += (reach & around_king).len() as i32;
            }
        }
        let enemy_king_out = rank(enemy_king, !side).min(3) * material.min(2400) / 1200;
        let Weights { mobility, king_attack, king_at_home, .. } = self.weights;
        material + mobility * squares + king_attack * attackers * attacks + king_at_home * enemy_king_out
    }

    fn pawns(&self, board: &Board, side: Color) -> i32 {
        let pawn = |square| {
            let officer = board.top(square).and_then(|pawn| pawn.officer()).unwrap_or(Role::Queen);
            let nearness = [0, 0, 1, 2, 5, 12, 28, 0][rank(square, side) as usize];
            worth(Role::Pawn) + self.weights.advance * nearness * worth(officer) / worth(Role::Queen)
        };
        board.men(side, Role::Pawn).into_iter().map(pawn).sum()
    }

    /// What the opponent's duty to push them makes the pawns of `owner` worth.
    fn pushes(&self, board: &Board, owner: Color) -> i32 {
        let Weights { runner, spare_pushes, fatal_pushes, .. } = self.weights;
        if (runner, spare_pushes, fatal_pushes) == (0, 0, 0) {
            return 0;
        }
        let pusher_king = board.king(!owner);
        let checking = Stone::new(!owner, Role::Pawn).attacks(pusher_king, BitBoard::EMPTY);
        let (mut spare, mut runners, mut fatal) = (0, 0, 0);
        for square in board.free_pawns(owner) {
            let road = board.road(square, owner);
            let is_fatal = !road.is_disjoint(checking);
            let is_runner = rank(square, owner) + road.len() as i32 == 7;
            spare += road.len() as i32 - i32::from(is_runner || is_fatal);
            runners += i32::from(is_runner);
            fatal += i32::from(is_fatal);
        }
        let urgency = (8 - spare).max(0);
        runner * runners.min(2) * urgency + fatal_pushes * fatal * (2 + urgency) / 4
            - spare_pushes * spare.min(12) * (runners + fatal).min(1)
    }

    /// A buried man is not gone: it counts by who holds it and how easily it is freed.
    fn buried(&self, board: &Board, mover: Color) -> i32 {
        let Weights { held, captive, next_to_free, .. } = self.weights;
        let mut above: Option<Square> = None;
        let stone_value = |(square, stone): (Square, Stone)| {
            let is_next = above.replace(square) != Some(square);
            let share = if board.side(stone.color()).has(square) { held } else { captive };
            let value = worth(stone.role()) * (share + if is_next { next_to_free } else { 0 }) / 100;
            if stone.color() == mover { value } else { -value }
        };
        board.buried().rev().map(stone_value).sum()
    }
}

/// How far up the board `square` is for `side`, from 0.
fn rank(square: Square, side: Color) -> i32 {
    square.rank().relative_to(side) as i32
}
