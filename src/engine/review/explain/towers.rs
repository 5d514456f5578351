//! Reasons of Russian Chess that claim no material: which of one's own men are buried, and which are in play.

use super::{Evidence, capture::Capture, shot::Shot};
use crate::{
    engine::{
        evaluation::material::worth,
        played_line::{Man, PlayedLine},
        review::{
            mistake::TurnPart,
            reason::{ManReason::*, MenReason::*, Reason},
        },
    },
    rules::{Role, Stone},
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

/// The shot is a split that brings a rook or a greater man into play.
pub fn great_man_uncovered(shot: &Shot) -> Option<Reason> {
    let (Shot { other, index, mv, .. }, [_, board]) = (*shot, shot.boards());
    let man = Man::on(board, mv.from).filter(|man| board.side(shot.side()).has(man.square))?;
    let is_shared = (index + 1..=index + 3).any(|turns| Man::on(other.after(turns).board(), mv.from) == Some(man));
    (worth(man.role) >= worth(Role::Rook) && !is_shared)
        .then_some(Reason::OfMan(shot.pick(StoneUncovered, StoneIdle), man))
}

/// A captive whom the split uncovers, or else the mover's greatest man that only one of the two turns takes along.
pub fn stones(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (board, square) = (played.after(0).board(), played.turns.first()?.mv.from);
    let count = |line: &PlayedLine| Some(usize::from(line.turns.first()?.mv.carry.stones(board.height(square))));
    let (carried, right) = count(played).zip(count(better)).filter(|_| evidence.is_about(TurnPart::Stones))?;
    let mut between = board.tower(square).take(carried.max(right)).skip(carried.min(right));
    let is_own = |stone: &Stone| stone.color() == evidence.mover();
    if let Some(captive) = board.tower(square).nth(carried).filter(|it| carried < right && !is_own(it)) {
        return Some(Reason::OfMan(CaptiveUncovered, Man { role: captive.role(), square }));
    }
    let role = match carried > right {
        true => between.next().filter(is_own)?.role(),
        false => between.filter(is_own).max_by_key(|stone| worth(stone.role()))?.role(),
    };
    Some(Reason::OfMan(if carried > right { StoneCarried } else { StoneLeft }, Man { role, square }))
}

/// The turn climbs an own queen or Amazon, and the enemy takes the tower.
pub fn great_man_buried(evidence @ Evidence { played, .. }: &Evidence) -> Option<Reason> {
    let reason @ Reason::OfMan(_, man) = buried(evidence)? else { return None };
    let is_lost = Capture::from(played, 1).any(|it| it.victim.square == man.square);
    (worth(man.role) >= worth(Role::Queen) && is_lost).then_some(reason)
}

/// The turn climbs an own officer, who stays buried for the next move too.
pub fn buried(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (square, board) = (played.turns.first()?.mv.to, played.after(0).board());
    let man =
        Man::on(board, square).filter(|man| man.role != Role::Pawn && board.side(evidence.mover()).has(square))?;
    let is_on_top = |line: &PlayedLine| Man::on(line.after(3).board(), square) == Some(man);
    (is_on_top(better) && !is_on_top(played)).then_some(Reason::OfMan(StoneBuried, man))
}
