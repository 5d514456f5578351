//! Playing out the captures at the end of a line, so that no position is judged in the middle of an exchange.

use super::{
    hash_table::Bound,
    history::ManToSquare,
    move_picker::{MovePicker, PickerPhase},
    pruning::MOST_QUIESCENCE_TURNS,
    state::Search,
    window::SearchWindow,
};
use crate::{
    engine::{Value, exchange::gain, limits::SearchStopped},
    rules::{Move, Position, Turn},
};

/// Delta pruning: what a capture may bring besides the man.
const MARGIN: i32 = 140;
/// Only so many moves are tried in one position, unless a check is still unanswered.
const MOST_TRIES: usize = 3;
/// The worst that a position is taken to be when not every turn from it was tried.
const UNPROVED_LOSS: i32 = -1500;

impl Search<'_> {
    /// `window.depth` counts down from 0.
    pub(super) fn quiesce(&mut self, position: &Position, mut window: SearchWindow) -> Result<Value, SearchStopped> {
        let ply = self.stack.ply();
        let in_check = position.in_check();
        if in_check && !position.has_move() {
            return Ok(-Value::win_at(ply));
        }
        let entry = self.memory.hash_table.get(self.stack.key(), ply);
        if !window.is_principal
            && let Some(entry) = entry
            && entry.settles(window.alpha, window.beta)
        {
            return Ok(entry.value);
        }
        let first_alpha = window.alpha;
        let is_last = window.depth <= -(MOST_QUIESCENCE_TURNS as i32);
        let floor = Value::of_hundredths(UNPROVED_LOSS);
        let standing = if !in_check {
            self.evaluate(position, entry)
        } else if is_last {
            self.stack.evaluate(position, None)
        } else if window.alpha >= floor {
            floor
        } else {
            self.stack.evaluate(position, None).min(floor)
        };
        if is_last {
            return Ok(standing);
        }
        let mut best = standing;
        let mut best_turn = None;
        if best >= window.beta {
            self.remember(position, None, best, Bound::AtLeast, 0);
            return Ok(best);
        }

        let is_worth_trying = |&mv: &Move| position.judge(mv).is_ok() && (in_check || gain(position, mv) > 0);
        let remembered = entry.and_then(|entry| entry.turn).map(|turn| turn.mv).filter(is_worth_trying);
        let mut picker = MovePicker::new(remembered, None, self.stack.recent());
        if !in_check {
            picker.skip_quiet();
        }
        let mut tried = 0;
        while best < window.beta {
            let needs_evasion = in_check && best_turn.is_none();
            if tried >= MOST_TRIES && !needs_evasion {
                break;
            }
            let Some(pick) = picker.next(position, &self.memory.history) else { break };
            let mv = pick.mv;
            if !self.notices(position, mv) {
                continue;
            }
            let is_too_little =
                pick.phase == PickerPhase::GoodCapture && standing + (gain(position, mv) + MARGIN) <= window.alpha;
            if !in_check && (pick.phase == PickerPhase::Postponed || is_too_little) {
                break;
            }
            let arrival = Some(ManToSquare::of(position, mv));
            let Some((push, next)) = self.memory.history.likely_ending(&position.after_move(mv), arrival) else {
                continue;
            };
            tried += 1;
            self.count_node()?;
            window.alpha = window.alpha.max(best);
            self.stack.enter(position, &next, position.touched_by(Turn { mv, push }), Some(mv));
            let reply = self.quiesce(&next, window.for_reply());
            self.stack.leave();
            let value = -reply?;
            // Only one of the owner's choices was tried.
            let is_unproved = value.is_win() && push.is_some_and(|push| push.promotes());
            let value = if is_unproved { -floor } else { value };
            if value > best {
                best = value;
                best_turn = Some(Turn { mv, push });
            }
        }
        let bound = if best >= window.beta { Bound::AtLeast } else { Bound::AtMost };
        let turn = if best > first_alpha { best_turn } else { None };
        self.remember(position, turn, best, bound, 0);
        Ok(best)
    }
}
