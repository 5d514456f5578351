//! Reasons of the opening: castling, and bringing the men out.

use super::{Evidence, capture::Capture};
use crate::{
    engine::{
        evaluation::pawns::advance,
        played_line::{Man, PlayedLine},
        review::{
            mistake::TurnPart,
            reason::{ManReason::*, Reason},
        },
    },
    rules::{Position, Right, Role, Setup},
};

/// After this move, a man at home is more likely to have work there.
const LAST_MOVE: u32 = 12;

/// The king walks, at once or out of the reply's check, where the better line keeps the right to castle or uses it.
pub fn castling_lost(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let mover = evidence.mover();
    let has_right = |position: &Position| {
        Right::ALL.into_iter().any(|right| right.0 == mover && Setup::from(*position).has_right(right))
    };
    let is_kings = |index: usize| {
        played.turns.get(index).is_some_and(|turn| turn.mv.from == played.after(index).board().king(mover))
    };
    let index = if played.after(2).in_check() && !is_kings(0) { 2 } else { 0 };
    let index = Some(index).filter(|&it| is_kings(it) && has_right(played.after(it)) && !castles(played, it))?;
    let is_kept = has_right(better.after(3)) || castles(better, 0) || castles(better, 2);
    Some(Reason::OfMan(CastlingLost, played.arrival(index).filter(|_| is_kept)?))
}

pub fn castling_missed(Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let is_missed = castles(better, 0) && !castles(played, 0) && Capture::at(played, 0).is_none();
    Some(Reason::OfMan(CastlingMissed, better.departure(0).filter(|_| is_missed)?))
}

fn castles(line: &PlayedLine, index: usize) -> bool {
    line.turns.get(index).is_some_and(|turn| line.after(index).castling(turn.mv).is_some())
}

/// The better turn brings out a knight or a bishop, who stays at home for two more moves in the played line.
pub fn development(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let is_minor = |man: &Man| [Role::Knight, Role::Bishop].contains(&man.role);
    let man = better.departure(0).filter(|man| is_minor(man) && evidence.is_about(TurnPart::Move))?;
    let is_home = |square| advance(square, evidence.mover()) == 0;
    let comes_out = is_home(man.square) && !is_home(better.turns[0].mv.to);
    let stays = played.turns.iter().take(3).all(|turn| turn.mv.from != man.square);
    let is_calm = Capture::at(better, 0).is_none() && Capture::at(played, 1).is_none() && !played.after(2).in_check();
    let does_as_much = played.departure(0).is_some_and(|it| is_minor(&it) && is_home(it.square));
    let is_due = comes_out && !does_as_much && stays && is_calm && played.after(0).move_number() <= LAST_MOVE;
    is_due.then_some(Reason::OfMan(Development, man))
}
