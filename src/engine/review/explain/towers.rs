//! Reasons of Russian Chess that claim no material: which of one's own men are buried, and which are in play.

use super::Evidence;
use crate::{
    engine::{
        evaluation::material::worth,
        played_line::{Man, PlayedLine},
        review::{
            mistake::TurnPart,
            reason::{ManReason::*, Reason},
        },
    },
    rules::Role,
};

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
