//! The mark that a turn earns. It depends on the loss alone.

use crate::{
    engine::value::Value,
    game::Glyph,
    rules::{Family, Position},
};

/// How much of a point a turn throws away to earn `??`.
const BLUNDER: f32 = 0.25;
/// A mistake that leaves less than this share of a point has lost the game, however little there was to lose.
const LOST: f32 = 0.05;
/// With this share of a point, a position counts as won.
pub const WON: f32 = 0.75;

/// How much of a point a turn throws away to earn `?`. In the variants, values swing more from one search to the next.
pub(super) fn least_mistake(position: &Position) -> f32 {
    if position.variant().family() == Family::Chess { 0.09 } else { 0.13 }
}

/// How much of a point it costs the mover of `position` to get `played` where `best` was to be had.
pub(super) fn loss(position: &Position, best: Value, played: Value) -> f32 {
    let family = position.variant().family();
    best.chances(family) - played.chances(family)
}

pub(super) fn mark(position: &Position, best: Value, played: Value) -> Option<Glyph> {
    let loss = loss(position, best, played);
    let is_mistake = loss >= least_mistake(position);
    let is_lost = played.chances(position.variant().family()) < LOST;
    let allows_mate = played == -Value::win_at(2) && best > played;
    let misses_mate = best == Value::win_at(1) && played < best;
    // Against a lone king the win is still there, though it has gone out of the search's sight.
    let lets_win_go = best.is_win() && !played.is_win() && position.board().side(!position.mover()).len() > 1;
    let loses_game = is_mistake && is_lost;
    let allows_needless_mate = allows_mate && !best.is_loss();
    if loss >= BLUNDER || loses_game || allows_needless_mate {
        Some(Glyph::BLUNDER)
    } else if is_mistake || allows_mate || misses_mate || lets_win_go {
        Some(Glyph::MISTAKE)
    } else {
        None
    }
}
