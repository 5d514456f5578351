//! What the search leaves out or looks at less deep. Margins are in hundredths of a pawn.

use super::{
    history::MOST,
    move_picker::{PickedMove, PickerPhase, is_hunt},
    window::SearchWindow,
};
use crate::{
    engine::{
        Value,
        evaluation::{
            material::{officers, worth},
            pawns::safe_pushes,
        },
        exchange::exchange_with_pushes,
    },
    rules::{Midturn, Position, Role},
};

/// How the mover stands, when it is not in check.
#[derive(Clone, Copy)]
pub(super) struct StaticEvaluation {
    pub evaluation: Value,
    pub is_improving: bool,
}

#[derive(PartialEq, Eq)]
pub(super) enum MovePruning {
    This,
    /// This move and all other quiet ones.
    Quiet,
}

/// Whether having to play may itself do harm, so that standing well proves nothing.
pub(super) fn risks_zugzwang(position: &Position) -> bool {
    let board = position.board();
    let mover = position.mover();
    let has_few_moves = officers(board, mover) <= worth(Role::Bishop);
    let must_push = position.push_follows() && !board.free_pawns(!mover).is_empty();
    has_few_moves || must_push && safe_pushes(board, !mover) < 2
}

/// There every tempo counts, and there are too few moves for leaving some out to save much.
fn is_pawn_ending(position: &Position) -> bool {
    let board = position.board();
    !position.variant().has_pushes() && board.occupied() == board.role(Role::Pawn) | board.role(Role::King)
}

impl StaticEvaluation {
    /// Reverse futility pruning: the lead is more than the turns that are left can lose.
    pub fn is_reverse_futile(self, window: SearchWindow) -> bool {
        window.depth <= 6 && self.evaluation + (-70 * window.depth + 50 * i32::from(self.is_improving)) >= window.beta
    }

    /// Razoring: so far behind that only a capture could help.
    pub fn is_hopeless(self, position: &Position, window: SearchWindow) -> bool {
        let is_far_behind = window.depth <= 3 && self.evaluation + 250 * window.depth < window.alpha;
        is_far_behind && !window.alpha.is_win() && !is_hunt(position) && !is_pawn_ending(position)
    }

    pub fn null_move_reduction(self, window: SearchWindow) -> i32 {
        3 + window.depth / 3 + ((self.evaluation.hundredths() - window.beta.hundredths()) / 200).min(2)
    }

    /// Late move pruning and futility pruning, once so many moves have been `tried`.
    pub fn are_quiet_moves_futile(self, position: &Position, tried: usize, window: SearchWindow) -> bool {
        let depth = window.depth;
        let is_late = tried as i32 >= (5 + depth * depth) * (2 + 2 * i32::from(self.is_improving)) / 3;
        let left = depth - reduction(depth, tried);
        (is_late || left <= 5 && self.evaluation + (75 + 95 * left) <= window.alpha) && !is_pawn_ending(position)
    }

    /// The same, and pruning by history and by exchange.
    pub fn skip(
        self,
        position: &Position,
        pick: PickedMove,
        tried: usize,
        window: SearchWindow,
    ) -> Option<MovePruning> {
        let depth = window.depth;
        match pick.phase {
            PickerPhase::Remembered | PickerPhase::GoodCapture | PickerPhase::Check => None,
            PickerPhase::BadCapture => (pick.merit < -120 * depth).then_some(MovePruning::This),
            PickerPhase::Quiet if is_pawn_ending(position) => None,
            PickerPhase::Quiet => {
                if self.are_quiet_moves_futile(position, tried, window) || depth <= 3 && pick.merit < -MOST / 4 * depth
                {
                    return Some(MovePruning::Quiet);
                }
                let left = depth - reduction(depth, tried);
                (exchange_with_pushes(position, pick.mv) < -32 * left * left).then_some(MovePruning::This)
            }
        }
    }
}

pub(super) fn late_move_reduction(
    position: &Position,
    midturn: &Midturn,
    pick: PickedMove,
    tried: usize,
    window: SearchWindow,
) -> i32 {
    if pick.phase < PickerPhase::Quiet || window.depth < 2 || is_pawn_ending(position) {
        return 0;
    }
    let gives_check = !midturn.board().checkers(midturn.owner()).is_empty();
    let by_history = if pick.phase == PickerPhase::Quiet { (pick.merit / (MOST / 2)).clamp(-2, 2) } else { 0 };
    let reduction = reduction(window.depth, tried) + 1 + i32::from(window.expects_cutoff)
        - by_history
        - i32::from(gives_check)
        - i32::from(window.is_principal);
    reduction.clamp(0, window.depth - 1)
}

/// One push seldom differs from another by much, and never by much that a shallow search can see.
pub(super) fn is_push_futile(best: Value, tried: usize, is_first_move: bool, window: SearchWindow) -> bool {
    let margin = window.depth * if is_first_move { 150 } else { 110 };
    !window.is_principal && (tried as i32 > window.depth + 1 || best + margin < window.alpha)
}

pub(super) fn late_push_reduction(tried: usize, window: SearchWindow) -> i32 {
    (reduction(window.depth, 2 * tried + 1) + 1).clamp(0, window.depth - 1)
}

/// Grows with the logarithm of each, for a choice that comes after `tried` others.
fn reduction(depth: i32, tried: usize) -> i32 {
    let half_steps = |number: u32| number.max(1).saturating_pow(2).ilog2() as i32;
    (half_steps(depth as u32) * half_steps(tried as u32 + 1) + 12) / 19
}
