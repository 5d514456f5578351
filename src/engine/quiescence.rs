//! Playing out the captures at the end of a line, so that no position is judged in the middle of an exchange.

use super::{
    Value,
    ordering::{gain, risk},
    search::{Search, Stopped, Window},
};
use crate::rules::{BitBoard, Midturn, Position, Push, Rank, Risk};

/// Climbs never run out, as captures do, so there has to be an end.
const MOST_TURNS: i32 = 5;
/// What a capture may bring besides the man.
const MARGIN: i32 = 200;

impl Search<'_> {
    /// `window.depth` counts down from 0.
    pub fn quiesce(&mut self, position: &Position, mut window: Window) -> Result<Value, Stopped> {
        let in_check = position.in_check();
        let standing = self.evaluator.evaluate(position);
        if window.depth <= -MOST_TURNS || !in_check && standing >= window.beta {
            return Ok(standing);
        }
        let mut best = if in_check { -Value::win_at(window.ply) } else { standing };

        let (first, mover) = (self.moves.0.len(), position.mover());
        let loud = position.board().side(!mover) | Rank::Eighth.relative_to(mover).bitboard();
        position.for_each_move_onto(if in_check { BitBoard::FULL } else { loud }, |mv| {
            let gain = gain(position, mv);
            if in_check || gain > 0 && standing + (gain + MARGIN) > window.alpha && risk(position, mv) <= gain + 50 {
                self.moves.0.push((self.ordering.priority(position, mv, None, window.ply), mv));
            }
        });

        let mut index = first;
        while let Some((_, mv)) = self.moves.select(index).filter(|_| best < window.beta) {
            index += 1;
            window.alpha = window.alpha.max(best);
            let Some(next) = after_harmless_push(&position.after_move(mv)) else {
                best = best.max(-Value::win_at(window.ply + 1));
                continue;
            };
            self.count_node()?;
            // Only one push was tried, so what looks like a forced loss may not be one.
            best = best.max(-self.quiesce(&next, window.passed())?).max(-Value::BEST_GUESS);
            if in_check && index > first + 3 {
                break;
            }
        }
        self.moves.0.truncate(first);
        Ok(best)
    }
}

/// The position after the push of the least advanced pawn that does not lose at once, if there is one.
fn after_harmless_push(midturn: &Midturn) -> Option<Position> {
    if let Some(next) = midturn.without_push() {
        return Some(*next);
    }
    let is_safe = |&push: &Push| midturn.risk(push) == Risk::Safe;
    let advance = |push: &Push| push.to.rank().relative_to(midturn.owner());
    // The least advanced is nearly always safe, which saves looking at the others.
    let push = midturn.pushes().min_by_key(advance).filter(is_safe);
    let push = push.or_else(|| midturn.pushes().filter(is_safe).min_by_key(advance))?;
    push.choices().next().map(|choice| midturn.after_push(choice))
}
