//! A pawn who gets far in one line, as none of his side does in the other.

use super::{
    capture::{REACH, top_man},
    shot::{Chance, Shot},
};
use crate::{
    engine::{
        evaluation::pawns::advance,
        played_line::{Man, PlayedLine},
        review::reason::{ManReason::*, Reason},
    },
    rules::{Rank, Role},
};

/// A tower that needs more single turns than this to bring its pawn home could be stopped on the way.
const CARRYING_TURNS: usize = 4;

pub fn promotion(shot: &Shot) -> Option<Reason> {
    let (line, side) = (shot.line, shot.side());
    let (turn, pawn) = line.promoting_pawn(side).filter(|(turn, _)| (shot.index..REACH).contains(turn))?;
    let is_shared = shot.other.promotes_by(side, turn + 2);
    let is_avoidable = line.after(turn).mover() != side && line.unblocks_push(turn);
    let pawn = top_man(line, turn, pawn.square, shot.index).filter(|_| !is_shared && !is_avoidable)?;
    Some(Reason::OfMan(shot.pick(PromotionAllowed, PromotionMissed), pawn))
}

/// The shot brings a pawn within a step of promoting, and he is not taken there.
pub fn runner(shot: &Shot) -> Option<Reason> {
    let (side, square) = (shot.side(), shot.mv.to);
    let is_far = shot.man.role == Role::Pawn && advance(square, side) == Rank::Seventh as u32;
    let is_shared = (1..=REACH).any(|turns| shot.other.after(turns).board().men(side, Role::Pawn).has(square));
    let pawn = shot.line.departure(shot.index).filter(|_| is_far && !is_shared && !shot.is_taken_next())?;
    Some(Reason::OfMan(shot.pick(RunnerAllowed, RunnerMissed), pawn))
}

/// A tower takes an own pawn to the last rank.
pub fn carried_pawn(shot: &Shot) -> Option<Reason> {
    let side = shot.side();
    let carrier = |line: &PlayedLine| {
        let indices = (0..CARRYING_TURNS.min(line.turns.len())).filter(|&index| line.after(index).mover() == side);
        let mut arrivals = indices.filter_map(|index| Some((index, line.arrival(index)?)));
        let found = arrivals.find(|&(index, Man { square, .. })| {
            let has_pawn = |turns| {
                line.after(turns).board().beneath(square).any(|it| it.color() == side && it.role() == Role::Pawn)
            };
            let stays = !line.after(index + 2).board().side(!side).has(square);
            square.rank() == Rank::Eighth.relative_to(side) && has_pawn(index + 1) && !has_pawn(index) && stays
        });
        found.map(|(_, man)| man)
    };
    let man = carrier(shot.line).filter(|&man| shot.chance == Chance::Allowed || man == shot.man)?;
    carrier(shot.other).is_none().then_some(Reason::OfMan(shot.pick(CarryAllowed, CarryMissed), man))
}
