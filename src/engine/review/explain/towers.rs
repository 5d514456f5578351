//! Reasons of Russian Chess that claim no material: which of one's own men are buried, and which are in play.

use super::{Evidence, capture::Capture};
use crate::{
    engine::{
        evaluation::material::worth,
        played_line::{Man, PlayedLine},
        review::{
            mistake::TurnPart,
            reason::{ManReason::*, MenReason::*, Reason},
        },
    },
    rules::Role,
};

/// The better split leaves a man to guard those who go, and without him they are taken.
pub fn guard_left(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let mv = played.turns.first()?.mv;
    let guards = |line: &PlayedLine| {
        let board = line.after(1).board();
        board.attackers(mv.to, evidence.mover(), board.occupied()).has(mv.from)
    };
    let is_lost = Capture::from(played, 1).any(|it| it.victim.square == mv.to && it.is_gain());
    let guard = Man::on(better.after(1).board(), mv.from).filter(|_| evidence.is_about(TurnPart::Stones))?;
    (is_lost && guards(better) && !guards(played)).then_some(Reason::OfMen(StoneGuard, guard, played.arrival(0)?))
}

/// The reply climbs a rook or a greater man with a lesser one. The tower is taken back, but he stays under both.
pub fn great_man_covered(Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let capture @ Capture { victim, taker, .. } = Capture::at(played, 1).filter(|it| !it.is_in(better))?;
    let is_great = worth(victim.role) >= worth(Role::Rook) && worth(taker.role) < worth(victim.role);
    let is_taken_back = Capture::at(played, 2)?.victim.square == victim.square && !capture.is_gain();
    let has_towers = played.end().variant().has_towers();
    (has_towers && is_great && is_taken_back).then_some(Reason::OfMen(StoneCovered, victim, taker))
}

/// The reply or the better turn is a split that brings a rook or a greater man into play.
pub fn great_man_uncovered(Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let only = |kind, line: &PlayedLine, other: &PlayedLine, index: usize| {
        let (mv, board) = (line.turns.get(index)?.mv, line.after(index + 1).board());
        let man = Man::on(board, mv.from).filter(|man| board.side(line.after(index).mover()).has(man.square))?;
        let is_shared = (index + 1..=index + 3).any(|turns| Man::on(other.after(turns).board(), mv.from) == Some(man));
        (worth(man.role) >= worth(Role::Rook) && !is_shared).then_some(Reason::OfMan(kind, man))
    };
    only(StoneUncovered, played, better, 1).or_else(|| only(StoneIdle, better, played, 0))
}

/// The greatest man that only one of the two turns takes along.
pub fn stones(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (board, square) = (played.after(0).board(), played.turns.first()?.mv.from);
    let count = |line: &PlayedLine| Some(usize::from(line.turns.first()?.mv.carry.stones(board.height(square))));
    let (carried, right) = count(played).zip(count(better)).filter(|_| evidence.is_about(TurnPart::Stones))?;
    let mut between = board.tower(square).take(carried.max(right)).skip(carried.min(right));
    let role = match carried > right {
        true => between.next().filter(|stone| stone.color() == evidence.mover())?.role(),
        false => between.max_by_key(|stone| worth(stone.role()))?.role(),
    };
    Some(Reason::OfMan(if carried > right { StoneCarried } else { StoneLeft }, Man { role, square }))
}

/// The turn climbs an own officer, or the better one would have uncovered one.
pub fn buried(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (mv, better_mv) = (played.turns.first()?.mv, better.turns.first()?.mv);
    let officer = |line: &PlayedLine, turns, square| {
        let board = line.after(turns).board();
        Man::on(board, square).filter(|man| man.role != Role::Pawn && board.side(evidence.mover()).has(square))
    };
    let climbed = officer(played, 0, mv.to).filter(|_| better_mv.to != mv.to);
    let uncovered = officer(better, 1, better_mv.from).filter(|&man| officer(played, 1, man.square) != Some(man));
    climbed.map(|man| Reason::OfMan(StoneBuried, man)).or(uncovered.map(|man| Reason::OfMan(StoneIdle, man)))
}
