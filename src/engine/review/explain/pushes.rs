//! Reasons of Avalanche that claim no material: what a push opens, shuts or attacks.

use cozy_chess::{get_between_rays, get_knight_moves};

use super::{
    Evidence,
    capture::{Capture, REACH, has_stood, top_man},
    shot::{Chance, Shot},
};
use crate::{
    engine::{
        evaluation::pawns::{advance, passed},
        played_line::{Man, PlayedLine},
        review::{
            mistake::TurnPart,
            reason::{CountedReason::RunnerPushed, ManReason::*, MenReason::*, Reason},
        },
    },
    rules::{BitBoard, Board, Color, File, Move, Push, Rank, Role},
};

/// The push that was made, and the better one, if only they differ.
fn two_pushes(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<(Push, Push)> {
    played.turns.first()?.push.zip(better.turns.first()?.push).filter(|_| evidence.is_about_push())
}

fn is_made_soon(line: &PlayedLine, push: Push) -> bool {
    line.turns.iter().take(REACH).any(|turn| turn.push == Some(push))
}

fn way_of(mv: Move) -> BitBoard {
    get_between_rays(mv.from, mv.to) | mv.to.bitboard()
}

/// The reply needs the push that was made, or the better push would have stopped it.
pub fn reply_let_in(shot: &Shot) -> Option<Reason> {
    let Shot { evidence: evidence @ Evidence { played, .. }, mv, man, .. } = *shot;
    let (push, better) = two_pushes(evidence).filter(|_| shot.chance == Chance::Allowed)?;
    let victim = Capture::at(played, 1).map(|it| it.victim);
    Some(match victim {
        Some(victim) if mv.from == better.from => Reason::OfMen(PushUnbarred, victim, Man::pawn(better.to)),
        _ if man.role == Role::Pawn => return None,
        _ if way_of(mv).has(push.from) => Reason::OfMan(EntryOpened, man),
        _ if way_of(mv).has(better.to) => Reason::OfMen(EntryUnshut, man, Man::pawn(better.to)),
        _ => return None,
    })
}

/// The pushed pawn attacks an officer, who then goes away or is taken.
pub fn pawn_armed(evidence: &Evidence) -> Option<Reason> {
    let (push, _) = two_pushes(evidence).filter(|(push, _)| !push.promotes())?;
    let board = evidence.played.after(1).board();
    let attacked = board.top(push.to)?.attacks(push.to, board.occupied()) & officers(board, evidence.mover());
    let man = Man::greatest(board, attacked).filter(|&man| !has_stood(&evidence.played, man, 1, 4))?;
    Some(Reason::OfMen(AttackPushed, man, Man::pawn(push.to)))
}

/// The mover's next move in the better line needs the better push, or is barred by the one that was made.
pub fn way(evidence @ Evidence { better, .. }: &Evidence) -> Option<Reason> {
    let ((push, better_push), next, goer) = (two_pushes(evidence)?, better.turns.get(2)?.mv, better.arrival(2)?);
    let way = get_between_rays(next.from, next.to);
    if way.has(better_push.from) {
        return Some(Reason::OfMen(WayMissed, goer, Man::pawn(better_push.to)));
    }
    way.has(push.to).then_some(Reason::OfMan(WayShut, goer))
}

fn officers(board: &Board, side: Color) -> BitBoard {
    board.side(side) - board.role(Role::Pawn) - board.role(Role::King)
}

/// The reply's push puts a pawn in the way of the better move.
pub fn way_barred(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (push, mv) = (played.turns.get(1)?.push?, better.turns.first()?.mv);
    let man = better.departure(0).filter(|&man| man.role != Role::Pawn && has_stood(played, man, 0, 2))?;
    let is_barred = evidence.is_about(TurnPart::Move) && way_of(mv).has(push.to);
    is_barred.then_some(Reason::OfMen(WayBarred, man, Man::pawn(push.to)))
}

/// The better push takes the best square of a knight who is still at home.
pub fn knight_barred(evidence @ Evidence { played, .. }: &Evidence) -> Option<Reason> {
    let ((push, better), enemy) = (two_pushes(evidence)?, !evidence.mover());
    let barred = |Push { to, .. }| {
        let at_home = played.after(0).board().men(enemy, Role::Knight) & Rank::First.relative_to(enemy).bitboard();
        let is_best = [File::C, File::F].contains(&to.file()) && advance(to, enemy) == Rank::Third as u32;
        (at_home & get_knight_moves(to)).next_square().filter(|_| is_best)
    };
    let square = barred(better).filter(|_| barred(push).is_none())?;
    Some(Reason::OfMen(WayUnbarred, Man { role: Role::Knight, square }, Man::pawn(better.to)))
}

/// One of the two pawns takes or is taken, as it does not after the other push.
pub fn pawn_in_capture(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (push, better_push) = two_pushes(evidence)?;
    let stood_on = |line, capture: &Capture, man: Man| top_man(line, capture.turn, man.square, 1).map(|it| it.square);
    let harm = Capture::from(played, 1).filter(|it| it.taker.role == Role::Pawn && !it.is_in(better)).find_map(|it| {
        let from = stood_on(played, &it, it.taker)?;
        let (kind, pushed) = match from {
            _ if from == push.to => (PushTakes, push),
            _ if from == better_push.from => (PushUnbarred, better_push),
            _ => return None,
        };
        // An officer who walks up to the pawn later is not lost by the push.
        let is_there = it.victim.role == Role::Pawn || has_stood(played, it.victim, 1, it.turn);
        (it.net >= 0 && is_there).then_some(Reason::OfMen(kind, it.victim, Man::pawn(pushed.to)))
    });
    let takes_pushed =
        Capture::from(played, 2).any(|it| stood_on(played, &it, it.victim) == Some(push.to) && it.is_gain());
    let mut prizes = Capture::from(better, 2).filter(|it| it.is_gain() && !it.is_in(played) && !takes_pushed);
    harm.or_else(|| {
        prizes.find_map(|it| match stood_on(better, &it, it.victim).filter(|&square| square == it.victim.square)? {
            square if square == push.from => Some(Reason::OfMen(PushRescued, it.victim, it.taker)),
            square => (square == better_push.to).then_some(Reason::OfMan(PushLured, it.victim)),
        })
    })
}

/// In the first turns a push leads straight to a capture: the pushed pawn takes, or the enemy's push feeds him a pawn.
/// It is no reason if the better line soon makes the same push.
pub fn push_into_capture(Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let is_pushed = |index: usize, man: Man| {
        let push = played.turns.get(index).and_then(|it| it.push).filter(|it| it.to == man.square);
        push.is_some_and(|push| !is_made_soon(better, push)) && man.role == Role::Pawn
    };
    let gain = |turn| Capture::at(played, turn).filter(|it| it.is_gain() && !it.is_in(better));
    let armed = gain(1).filter(|it| is_pushed(0, it.taker)).map(|it| Reason::OfMen(PushTakes, it.victim, it.taker));
    let fed = gain(3).filter(|it| is_pushed(1, it.victim)).map(|it| Reason::OfMen(PushDoomed, it.victim, it.taker));
    armed.or(fed)
}

/// The pawn that was pushed is near promoting, or has no enemy pawn in its way, and the other is less of a danger.
/// It is no reason if the better line soon makes the same push.
pub fn pawn_advanced(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let ((push, better_push), owner) = (two_pushes(evidence)?, !evidence.mover());
    let steps = |push: Push| Rank::Eighth as u32 - advance(push.to, owner);
    if is_made_soon(better, push) {
        return None;
    }
    if (1..=2).contains(&steps(push)) && steps(push) < steps(better_push) {
        return Some(Reason::Counted(RunnerPushed, steps(push) as u16, Man::pawn(push.to)));
    }
    let is_passed = |line: &PlayedLine, push: Push| passed(line.after(1).board(), owner).has(push.to);
    let is_far = (1..=3).contains(&steps(push));
    (is_far && is_passed(played, push) && !is_passed(better, better_push))
        .then_some(Reason::OfMan(PushPassed, Man::pawn(push.to)))
}
