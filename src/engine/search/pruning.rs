//! What the search leaves out or looks at less deep. Margins are in hundredths of a pawn.

use super::{
    history::MOST_HISTORY,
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

/// Climbs never run out, as captures do, so quiescence has to have an end.
pub(super) const MOST_QUIESCENCE_TURNS: usize = 6;

// Each kind of pruning is done up to its depth, with a margin for each turn of depth that is left.
const REVERSE_FUTILITY_DEPTH: i32 = 6;
const REVERSE_FUTILITY_MARGIN: i32 = 70;
const RAZORING_DEPTH: i32 = 3;
const RAZORING_MARGIN: i32 = 250;
const FUTILITY_DEPTH: i32 = 5;
const FUTILITY_MARGIN: i32 = 95;
const HISTORY_PRUNING_DEPTH: i32 = 3;
const HISTORY_MARGIN: i32 = MOST_HISTORY / 4;
const BAD_CAPTURE_MARGIN: i32 = 120;
const PUSH_MARGIN: i32 = 110;
const FIRST_MOVES_PUSH_MARGIN: i32 = 150;

/// The margin of reverse futility is smaller by this for a mover who is improving.
const IMPROVING_BONUS: i32 = 50;
/// The margin of futility starts at this.
const FUTILITY_BASE: i32 = 75;
/// A quiet move may lose this much in an exchange, times the square of the depth that is left.
const QUIET_EXCHANGE_MARGIN: i32 = 32;
/// A null move is searched a turn less deep for each such lead over beta.
const LEAD_PER_NULL_MOVE_REDUCTION: i32 = 200;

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
    has_few_moves || (must_push && safe_pushes(board, !mover) < 2)
}

/// In a pawn ending every tempo counts, and there are too few moves for leaving some out to save much.
fn is_pawn_ending(position: &Position) -> bool {
    let board = position.board();
    !position.variant().has_pushes() && board.occupied() == board.role(Role::Pawn) | board.role(Role::King)
}

impl StaticEvaluation {
    /// Reverse futility pruning: the lead is more than the turns that are left can lose.
    pub fn is_reverse_futile(self, window: SearchWindow) -> bool {
        let margin = REVERSE_FUTILITY_MARGIN * window.depth - IMPROVING_BONUS * i32::from(self.is_improving);
        window.depth <= REVERSE_FUTILITY_DEPTH && self.evaluation + -margin >= window.beta
    }

    /// Razoring: so far behind that only a capture could help.
    pub fn is_hopeless(self, position: &Position, window: SearchWindow) -> bool {
        let is_far_behind =
            window.depth <= RAZORING_DEPTH && self.evaluation + RAZORING_MARGIN * window.depth < window.alpha;
        is_far_behind && !window.alpha.is_win() && !is_hunt(position) && !is_pawn_ending(position)
    }

    pub fn null_move_reduction(self, window: SearchWindow) -> i32 {
        let lead = self.evaluation.hundredths() - window.beta.hundredths();
        3 + window.depth / 3 + (lead / LEAD_PER_NULL_MOVE_REDUCTION).min(2)
    }

    /// Late move pruning and futility pruning, once so many moves have been `tried`.
    pub fn are_quiet_moves_futile(self, position: &Position, tried: usize, window: SearchWindow) -> bool {
        let depth = window.depth;
        let enough_moves = (5 + depth * depth) * (2 + 2 * i32::from(self.is_improving)) / 3;
        let is_late = tried as i32 >= enough_moves;
        let left = depth - reduction(depth, tried);
        let margin = FUTILITY_BASE + FUTILITY_MARGIN * left;
        let is_far_behind = left <= FUTILITY_DEPTH && self.evaluation + margin <= window.alpha;
        (is_late || is_far_behind) && !is_pawn_ending(position)
    }

    /// What to leave out when `pick` comes up: because it is futile, has a bad history, or loses an exchange.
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
            PickerPhase::Postponed => (pick.merit < -BAD_CAPTURE_MARGIN * depth).then_some(MovePruning::This),
            PickerPhase::Quiet if is_pawn_ending(position) => None,
            PickerPhase::Quiet => {
                let has_bad_history = depth <= HISTORY_PRUNING_DEPTH && pick.merit < -HISTORY_MARGIN * depth;
                if self.are_quiet_moves_futile(position, tried, window) || has_bad_history {
                    return Some(MovePruning::Quiet);
                }
                let left = depth - reduction(depth, tried);
                let loses_too_much = exchange_with_pushes(position, pick.mv) < -QUIET_EXCHANGE_MARGIN * left * left;
                loses_too_much.then_some(MovePruning::This)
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
    let by_history = if pick.phase == PickerPhase::Quiet { (pick.merit / (MOST_HISTORY / 2)).clamp(-2, 2) } else { 0 };
    let reduction = reduction(window.depth, tried) + 1 + i32::from(window.expects_cutoff)
        - by_history
        - i32::from(gives_check)
        - i32::from(window.is_principal);
    reduction.clamp(0, window.depth - 1)
}

/// One push seldom differs from another by much, and never by much that a shallow search can see.
pub(super) fn is_push_futile(best: Value, tried: usize, is_first_move: bool, window: SearchWindow) -> bool {
    let margin = window.depth * if is_first_move { FIRST_MOVES_PUSH_MARGIN } else { PUSH_MARGIN };
    let has_tried_enough = tried as i32 > window.depth + 1;
    !window.is_principal && (has_tried_enough || best + margin < window.alpha)
}

pub(super) fn late_push_reduction(tried: usize, window: SearchWindow) -> i32 {
    (reduction(window.depth, 2 * tried + 1) + 1).clamp(0, window.depth - 1)
}

/// How much less deep to search a choice that comes after `tried` others. It grows with the logarithms of both numbers.
fn reduction(depth: i32, tried: usize) -> i32 {
    let half_steps = |number: u32| number.max(1).saturating_pow(2).ilog2() as i32;
    (half_steps(depth as u32) * half_steps(tried as u32 + 1) + 12) / 19
}
