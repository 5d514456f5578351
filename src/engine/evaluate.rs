//! Judging a position without looking ahead. Each term is here because it wins matches: see `docs/engine.md`.

use super::{Effort, Value};
use crate::rules::{BitBoard, Board, Color, Family, Position, Role, Square, Stone, Variant};

/// In hundredths of a pawn.
pub(super) fn worth(role: Role) -> i32 {
    [100, 310, 320, 500, 950, 1300, 0][role as usize]
}

/// How much each term counts beside material.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weights {
    /// For each square that an officer reaches.
    pub mobility: i32,
    /// Not in Russian Chess: for pawns near promotion.
    pub advance: i32,
    /// Not in Russian Chess: for a king that stays on its own ranks while the enemy has officers.
    pub king_at_home: i32,
    /// Avalanche: for a pawn with an open road, the more as the opponent runs out of safe pushes.
    pub runner: i32,
    /// Russian Chess: the percentage of its worth that a man keeps under its own side's stone.
    pub held: i32,
    /// Russian Chess: the same under an enemy's top stone.
    pub captive: i32,
    /// Russian Chess: the percentage more for a man right beneath the top, which one split frees.
    pub next_to_free: i32,
}

impl Weights {
    pub fn of(variant: Variant) -> Self {
        let shared = Self { mobility: 6, ..Self::default() };
        let chess = Self { advance: 4, king_at_home: 12, ..shared };
        match variant.family() {
            Family::Chess => chess,
            Family::Avalanche => Self { runner: 35, ..chess },
            Family::Russian => Self { held: 85, captive: 20, next_to_free: 12, ..shared },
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
        let side = |side| self.officers(board, side) + self.pawns(board, side) + self.runners(board, side);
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

    fn officers(&self, board: &Board, side: Color) -> i32 {
        let (mut material, mut squares) = (0, 0);
        for square in board.side(side) - board.role(Role::Pawn) - board.role(Role::King) {
            let Some(stone) = board.top(square) else { continue };
            material += worth(stone.role());
            squares += (stone.attacks(square, board.occupied()) - board.side(side)).len().min(14) as i32;
        }
        // The enemy king is the worse off away from home, the more officers there are to hunt it.
        let enemy_king_out = rank(board.king(!side), !side).min(3) * material.min(2400) / 1200;
        material + self.weights.mobility * squares + self.weights.king_at_home * enemy_king_out
    }

    fn pawns(&self, board: &Board, side: Color) -> i32 {
        let nearness = |square| [0, 0, 1, 2, 5, 12, 28, 0][rank(square, side) as usize];
        board
            .men(side, Role::Pawn)
            .into_iter()
            .map(|square| worth(Role::Pawn) + self.weights.advance * nearness(square))
            .sum()
    }

    /// A pawn of `owner` with an open road must be pushed to promotion, once the opponent's safe pushes run out.
    fn runners(&self, board: &Board, owner: Color) -> i32 {
        if self.weights.runner == 0 {
            return 0;
        }
        let checking = Stone::new(!owner, Role::Pawn).attacks(board.king(!owner), BitBoard::EMPTY);
        let (mut safe_pushes, mut runners) = (0, 0);
        for square in board.free_pawns(owner) {
            let road = board.road(square, owner);
            let is_runner = rank(square, owner) + road.len() as i32 == 7;
            safe_pushes += road.len() as i32 - i32::from(is_runner || !road.is_disjoint(checking));
            runners += i32::from(is_runner);
        }
        self.weights.runner * runners.min(2) * (8 - safe_pushes).max(0)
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
