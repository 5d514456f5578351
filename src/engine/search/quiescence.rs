//! Playing out the captures at the end of a line, so that no position is judged in the middle of an exchange.

use super::{
    Search,
    exchange::gain,
    history::ManToSquare,
    move_picker::{MovePicker, PickerPhase},
    window::SearchWindow,
};
use crate::{
    engine::{Value, limits::SearchStopped},
    rules::{Position, Turn},
};

/// Climbs never run out, as captures do, so there has to be an end.
pub(super) const MOST_TURNS: usize = 6;
/// Delta pruning: what a capture may bring besides the man.
const MARGIN: i32 = 200;
const MOST_TRIES: usize = 3;
/// The worst that a position is taken to be when not every turn from it was tried.
const UNPROVED_LOSS: i32 = -1500;

impl Search<'_> {
    /// `window.depth` counts down from 0.
    pub(super) fn quiesce(&mut self, position: &Position, mut window: SearchWindow) -> Result<Value, SearchStopped> {
        let (ply, in_check) = (self.stack.ply(), position.in_check());
        if in_check && !position.has_move() {
            return Ok(-Value::win_at(ply));
        }
        let standing = self.stack.evaluate(position);
        if window.depth <= -(MOST_TURNS as i32) || !in_check && standing >= window.beta {
            return Ok(standing);
        }
        let mut best = if in_check { standing.min(Value::of_hundredths(UNPROVED_LOSS)) } else { standing };
        let floor = best;

        let mut picker = MovePicker::new(None, None, self.stack.recent());
        if !in_check {
            picker.skip_quiet();
        }
        let mut tried = 0;
        while best < window.beta
            && (tried < MOST_TRIES || best == floor && in_check)
            && let Some(pick) = picker.next(position, &self.memory.history)
        {
            let mv = pick.mv;
            if !in_check
                && (pick.phase == PickerPhase::BadCapture || standing + (gain(position, mv) + MARGIN) <= window.alpha)
            {
                break;
            }
            let Some((push, next)) = self.memory.history.likely_ending(&position.after_move(mv)) else { continue };
            tried += 1;
            self.count_node()?;
            window.alpha = window.alpha.max(best);
            self.stack.enter(
                position,
                &next,
                position.touched_by(Turn { mv, push }),
                Some(ManToSquare::of(position, mv)),
            );
            let reply = self.quiesce(&next, window.for_reply());
            self.stack.leave();
            let value = -reply?;
            // Only one of the owner's choices was tried.
            let is_unproved = value.is_win() && push.is_some_and(|push| push.promotes());
            best = best.max(if is_unproved { -Value::of_hundredths(UNPROVED_LOSS) } else { value });
        }
        Ok(best)
    }
}
