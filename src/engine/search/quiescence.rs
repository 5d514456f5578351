//! Playing out the captures at the end of a line, so that no position is judged in the middle of an exchange.

use super::{
    Search,
    hash_table::Bound,
    history::ManToSquare,
    move_picker::{MovePicker, PickerPhase},
    window::SearchWindow,
};
use crate::{
    engine::{Value, exchange::gain, limits::SearchStopped},
    rules::{Position, Turn},
};

/// Climbs never run out, as captures do, so there has to be an end.
pub(super) const MOST_TURNS: usize = 6;
/// Delta pruning: what a capture may bring besides the man.
const MARGIN: i32 = 140;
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
        if let Some(entry) = entry.filter(|entry| !window.is_principal && entry.settles(window.alpha, window.beta)) {
            return Ok(entry.value);
        }
        let first_alpha = window.alpha;
        let is_last = window.depth <= -(MOST_TURNS as i32);
        let floor = Value::of_hundredths(UNPROVED_LOSS);
        let standing = match in_check {
            true if is_last => self.stack.evaluate(position, None),
            true if window.alpha >= floor => floor,
            true => self.stack.evaluate(position, None).min(floor),
            false => self.evaluate(position, entry),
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

        let remembered =
            entry.and_then(|entry| entry.turn).map(|turn| turn.mv).filter(|&mv| position.judge(mv).is_ok());
        let mut picker =
            MovePicker::new(remembered.filter(|&mv| in_check || gain(position, mv) > 0), None, self.stack.recent());
        if !in_check {
            picker.skip_quiet();
        }
        let mut tried = 0;
        while best < window.beta
            && (tried < MOST_TRIES || best_turn.is_none() && in_check)
            && let Some(pick) = picker.next(position, &self.memory.history)
        {
            let mv = pick.mv;
            if !self.notices(position, mv) {
                continue;
            }
            let is_too_little =
                pick.phase == PickerPhase::GoodCapture && standing + (gain(position, mv) + MARGIN) <= window.alpha;
            if !in_check && (pick.phase == PickerPhase::BadCapture || is_too_little) {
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
                (best, best_turn) = (value, Some(Turn { mv, push }));
            }
        }
        let bound = if best >= window.beta { Bound::AtLeast } else { Bound::AtMost };
        self.remember(position, best_turn.filter(|_| best > first_alpha), best, bound, 0);
        Ok(best)
    }
}
