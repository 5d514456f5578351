//! Reasons that can be seen in the first turns: a capture, a fork or a threat that only one of the lines has.
//!
//! They say what happens, and not what it comes to in the end.

use super::{
    Evidence,
    capture::{Capture, REACH, has_stood, top_man},
};
use crate::{
    engine::{
        evaluation::material::{stake, worth},
        exchange::exchange,
        played_line::{LEAST_GAIN, Man, PlayedLine, prey},
        review::{
            mistake::TurnPart,
            reason::{ForkReason::*, ManReason::*, MenReason::*, Reason},
        },
    },
    rules::{BitBoard, Color, Move, Role, Turn},
};

/// Both turns take on one square, and only the played one's man is lost there.
pub fn wrong_taker(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (wrong, right) = Capture::at(played, 0).zip(Capture::at(better, 0))?;
    let is_worse =
        evidence.is_about(TurnPart::Move) && wrong.victim == right.victim && wrong.net + LEAST_GAIN <= right.net;
    let is_taken = Capture::at(played, 1)?.victim.square == wrong.victim.square;
    (is_worse && is_taken).then_some(Reason::OfMen(TakerWrong, played.arrival(0)?, right.taker))
}

pub fn officer_taken(evidence: &Evidence) -> Option<Reason> {
    capture(evidence, 2 * LEAST_GAIN)
}

pub fn pawn_taken(evidence: &Evidence) -> Option<Reason> {
    capture(evidence, LEAST_GAIN)
}

/// The earliest capture that wins at least `least` in one line, and is not in the other.
fn capture(evidence @ Evidence { played, better, .. }: &Evidence, least: i32) -> Option<Reason> {
    let counts = |capture: &Capture, other| capture.net >= least && !capture.is_in(other);
    let allowed =
        Capture::from(played, 1).filter(|it| counts(it, better)).find_map(|it| Some((it, allowed(evidence, it)?)));
    let mut missed = Capture::from(better, 0).filter(|it| counts(it, played) && !evidence.is_about_push());
    let missed = missed.find_map(|it| Some((it, self::missed(better, it)?)));
    let weight = |(it, _): &(Capture, Reason)| (it.turn / 2, -it.net);
    allowed.into_iter().chain(missed).min_by_key(weight).map(|(_, reason)| reason)
}

fn allowed(evidence @ Evidence { played: line, better, .. }: &Evidence, capture: Capture) -> Option<Reason> {
    let Capture { turn, victim, taker, .. } = capture;
    let (board, mv) = (line.after(1).board(), line.turns[turn].mv);
    if evidence.is_loose_anyway(victim) {
        let guard = better.arrival(0).filter(|_| turn == 1 && evidence.is_about(TurnPart::Move))?;
        return Some(Reason::OfMen(CaptureMet, victim, guard));
    }
    let is_own_taker = Capture::at(line, 0).is_some_and(|it| it.victim.square == victim.square);
    let has_stayed = |man| has_stood(line, man, 1, turn);
    let was_attacked = has_stayed(taker) && board.top(mv.from)?.attacks(mv.from, board.occupied()).has(mv.to);
    let is_loose = prey(line.after(1)).has(mv.to) || turn == 1 && victim.role != Role::Pawn;
    let kind = match () {
        () if !has_stayed(victim) => return None,
        () if turn == 1 && is_own_taker => CaptureBack,
        () if turn == 1 && line.after(2).in_check() => CaptureCheck,
        () if was_attacked && !is_own_taker && is_loose => CaptureLeft,
        () if turn == 3 && line.turns[1].mv.to == mv.from => CaptureNext,
        () => return None,
    };
    Some(Reason::OfMen(kind, victim, taker))
}

fn missed(line: &PlayedLine, Capture { turn, victim, taker, .. }: Capture) -> Option<Reason> {
    let is_threatened = || line.after(1).without_turn().is_some_and(|again| prey(&again).has(victim.square));
    let is_prepared =
        || turn == 2 && line.turns[0].mv.to == taker.square && has_stood(line, victim, 0, turn) && is_threatened();
    let kind = if turn == 0 { Some(CaptureMissed) } else { is_prepared().then_some(CapturePrepared) };
    Some(Reason::OfMen(kind?, victim, taker))
}

/// A pawn promotes soon in one line, and none of that side's does in the other.
pub fn promotion(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let mover = evidence.mover();
    let only = |line: &PlayedLine, other: &PlayedLine, side, seen_after| {
        let (turn, pawn) = promoting_pawn(line, side).filter(|&(turn, _)| turn < REACH && turn >= seen_after)?;
        let is_shared = promoting_pawn(other, side).is_some_and(|(later, _)| later <= turn + 2);
        let is_avoidable = line.after(turn).mover() != side && line.unblocks_push(turn);
        top_man(line, turn, pawn.square, seen_after).filter(|_| !is_shared && !is_avoidable)
    };
    let allowed = only(played, better, !mover, 1).map(|pawn| Reason::OfMan(PromotionAllowed, pawn));
    allowed.or_else(|| Some(Reason::OfMan(PromotionMissed, only(better, played, mover, 0)?)))
}

/// The first turn in which a pawn of `side` moves or is pushed to the last rank, and that pawn before it.
fn promoting_pawn(line: &PlayedLine, side: Color) -> Option<(usize, Man)> {
    let mut turns = line.turns.iter().enumerate();
    turns.find_map(|(index, turn)| {
        let before = line.after(index);
        let from = match before.mover() == side {
            true => before.promotion(turn.mv).map(|_| turn.mv.from),
            false => turn.push.filter(|push| push.promotes()).map(|push| push.from),
        };
        Some((index, Man::pawn(from?)))
    })
}

pub fn fork(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let only = |kind, line: &PlayedLine, other: &PlayedLine, index: usize| {
        let [first, second] = forked(line, index).filter(|_| !is_soon_in(other, line.turns[index].mv))?;
        Some(Reason::Fork(kind, line.arrival(index)?, [first, second]))
    };
    only(ForkAllowed, played, better, 1)
        .or_else(|| only(ForkMissed, better, played, 0).filter(|_| !evidence.is_about_push()))
}

/// The two greatest of the king and the officers whom the man who moves at `index` newly threatens, if he stays.
pub fn forked(line: &PlayedLine, index: usize) -> Option<[Man; 2]> {
    let (board, mv) = (line.after(index + 1).board(), line.turns.get(index)?.mv);
    let (forker, earlier) = (board.top(mv.to)?, line.after(index).board());
    let new = forker.attacks(mv.to, board.occupied()) - earlier.top(mv.from)?.attacks(mv.from, earlier.occupied());
    let is_threatened = |&square: &_| {
        let is_guarded = !board.attackers(square, !forker.color(), board.occupied()).is_empty();
        let is_greater =
            !line.end().variant().has_towers() && stake(board, square) >= worth(forker.role()) + LEAST_GAIN;
        board.role(Role::King).has(square) || !is_guarded || is_greater
    };
    let officers = new & board.side(!forker.color()) & !board.role(Role::Pawn);
    let targets: BitBoard = officers.into_iter().filter(is_threatened).collect();
    let king = Man::greatest(board, targets & board.role(Role::King));
    let first = king.or(Man::greatest(board, targets))?;
    let second = Man::greatest(board, targets - first.square.bitboard())?;
    (!is_taken_next(line, index)).then_some([first, second])
}

fn is_taken_next(line: &PlayedLine, index: usize) -> bool {
    matches!(line.turns.get(index..), Some([turn, next, ..]) if next.mv.to == turn.mv.to)
}

fn is_soon_in(line: &PlayedLine, mv: Move) -> bool {
    line.turns.iter().take(4).any(|turn| (turn.mv.from, turn.mv.to) == (mv.from, mv.to))
}

/// The reply threatens to win an officer, or the better turn would have.
pub fn threat(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let only = |kind, line: &PlayedLine, other: &PlayedLine, index: usize| {
        let (man, mv) = (line.newly_attacked(index).filter(|man| man.role != Role::Pawn)?, line.turns[index].mv);
        let is_safe = !prey(line.after(index + 1)).has(mv.to) && !is_taken_next(line, index);
        let is_shared = [index, index + 2].into_iter().any(|it| other.newly_attacked(it) == Some(man));
        (is_safe && !is_shared).then_some(Reason::OfMen(kind, man, line.arrival(index)?))
    };
    let missed = || only(AttackMissed, better, played, 0).filter(|_| !evidence.is_about_push());
    only(AttackAllowed, played, better, 1).or_else(missed)
}

/// An officer goes later in the played line, and not in the better one.
pub fn officer_taken_later(Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let is_prey = |it: &Capture| prey(better.after(1)).has(it.victim.square);
    let is_traded = |it: &Capture| Capture::at(played, 0).is_some_and(|own| own.victim.square == it.victim.square);
    let mut captures = Capture::from(played, 3).filter(|it| !is_prey(it) && !is_traded(it));
    let capture = captures.find(|it| it.net >= 2 * LEAST_GAIN && !it.is_in(better))?;
    let victim = Some(capture.victim).filter(|&man| has_stood(played, man, 1, capture.turn))?;
    // A king's step is seldom what wins a man.
    Some(Reason::OfMen(CaptureLater, victim, played.arrival(1).filter(|man| man.role != Role::King)?))
}

/// The reply or the better turn gives a check that the other line has not.
pub fn check(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let only = |kind, line: &PlayedLine, other: &PlayedLine, index: usize| {
        let (man, side) = (line.arrival(index)?, line.after(index).mover());
        let checks = line.after(index + 1).board().checkers(!side).has(man.square);
        (checks && other.checks(side, 1) == 0 && !is_soon_in(other, line.turns[index].mv))
            .then_some(Reason::OfMan(kind, man))
    };
    let missed = || only(CheckMissed, better, played, 0).filter(|_| !evidence.is_about_push());
    let is_open_anyway = |reply: &Turn| {
        let instead = better.after(1);
        instead.judge(reply.mv).is_ok() && exchange(instead, reply.mv) >= 0
    };
    only(CheckAllowed, played, better, 1).filter(|_| !played.turns.get(1).is_some_and(is_open_anyway)).or_else(missed)
}
