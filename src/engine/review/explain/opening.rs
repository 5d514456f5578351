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
    rules::{Right, Role, Setup},
};

/// After this move, a man at home is more likely to have work there.
const LAST_MOVE: u32 = 12;

/// The king walks where the better line keeps the right to castle, or the better turn is to castle.
pub fn castling(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let mover = evidence.mover();
    let walks = |line: &PlayedLine, most: usize| {
        let mut own_turns = (0..line.turns.len().min(most)).step_by(2);
        let index = own_turns.find(|&index| line.turns[index].mv.from == line.after(index).board().king(mover))?;
        let setup = Setup::from(*line.after(index));
        let had_right = Right::ALL.into_iter().any(|right| right.0 == mover && setup.has_right(right));
        line.arrival(index).filter(|_| had_right && line.after(index).castling(line.turns[index].mv).is_none())
    };
    let castles = |line: &PlayedLine, index: usize| {
        line.turns.get(index).is_some_and(|it| line.after(index).castling(it.mv).is_some())
    };
    let keeps_right = Right::ALL.into_iter().any(|it| it.0 == mover && Setup::from(*better.after(3)).has_right(it));
    let lost = walks(played, 3).filter(|_| keeps_right || castles(better, 0) || castles(better, 2));
    let missed =
        better.departure(0).filter(|_| castles(better, 0) && !castles(played, 0) && Capture::at(played, 0).is_none());
    lost.map(|king| Reason::OfMan(CastlingLost, king)).or(missed.map(|king| Reason::OfMan(CastlingMissed, king)))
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
