//! What a shot takes, at once or soon. Nothing is claimed of what it comes to in the end.

use super::{
    Evidence,
    capture::{Capture, can_flee, has_stood},
    shot::{Chance, Shot},
};
use crate::{
    engine::{
        evaluation::material::worth,
        exchange::exchange,
        played_line::{LEAST_GAIN, Man, prey},
        review::{
            inquiry::Threat,
            mistake::TurnPart,
            reason::{MenReason::*, Reason},
        },
    },
    rules::Role,
};

/// Both turns take on one square, and only the played one's man is lost there.
pub fn wrong_taker(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (wrong, right) = Capture::at(played, 0).zip(Capture::at(better, 0))?;
    let is_worse =
        evidence.is_about(TurnPart::Move) && wrong.victim == right.victim && wrong.net + LEAST_GAIN <= right.net;
    // A man who can be avenged is only traded, even if the line does something else first.
    let reply = played.turns.get(1)?.mv;
    let is_lost = played.is_taken_after(0) && exchange(played.after(1), reply) >= LEAST_GAIN;
    (is_worse && is_lost).then_some(Reason::OfMen(TakerWrong, played.arrival(0)?, right.taker))
}

/// It wins more than a pawn on the spot, and the other line keeps that man.
pub fn officer(shot: &Shot) -> Option<Reason> {
    at_once(shot, |it| it.net >= 2 * LEAST_GAIN && !it.is_in(shot.other))
}

/// The same for any gain.
pub fn gain(shot: &Shot) -> Option<Reason> {
    at_once(shot, |it| it.is_gain() && !it.is_in(shot.other))
}

/// An even trade or a sacrifice.
pub fn any(shot: &Shot) -> Option<Reason> {
    let takes_back = Capture::at(shot.line, 0).is_some_and(|it| it.victim.square == shot.mv.to);
    at_once(shot, |it| shot.pick(shot.key.is_new && !takes_back, true) && !it.is_in(shot.other))
}

fn at_once(shot: &Shot, counts: impl Fn(&Capture) -> bool) -> Option<Reason> {
    let Shot { evidence: evidence @ Evidence { played, .. }, line, .. } = shot;
    let capture @ Capture { victim, taker, .. } = Capture::at(line, shot.index).filter(counts)?;
    let is_played_square = Capture::at(played, 0).is_some_and(|it| it.victim.square == victim.square);
    let kind = match shot.chance {
        Chance::Missed if is_played_square => return None,
        Chance::Missed => {
            // Whoever has just won a greater man has not overlooked a capture.
            let is_greater = |it: Capture| it.is_gain() && worth(it.victim.role) > worth(victim.role);
            let has_won_more = Capture::at(played, 0).is_some_and(is_greater);
            let missed = (!has_won_more).then_some(Reason::OfMen(CaptureMissed, victim, taker));
            return attacker_missed(shot, victim).or(missed);
        }
        Chance::Allowed if evidence.is_open_anyway(victim) => return met(shot, victim).filter(|_| capture.is_gain()),
        Chance::Allowed if played.turns[0].push.is_some_and(|push| push.to == taker.square && !push.promotes()) => {
            let is_shared = Capture::from(shot.other, 1).any(|it| (it.taker, it.victim) == (taker, victim));
            return (!is_shared).then_some(Reason::OfMen(PushTakes, victim, taker));
        }
        Chance::Allowed if is_played_square => CaptureBack,
        Chance::Allowed if line.after(2).in_check() => CaptureCheck,
        Chance::Allowed => CaptureLeft,
    };
    let unguarded = evidence.deserter(victim.square).map(|guard| Reason::OfMen(CaptureUnguarded, victim, guard));
    Some(unguarded.unwrap_or(Reason::OfMen(kind, victim, taker)))
}

/// The better move makes it unwise to take an officer, who then stays in the game.
fn met(shot @ Shot { evidence, other, .. }: &Shot, victim: Man) -> Option<Reason> {
    let stays = Capture::from(other, 1).all(|it| it.victim.square != victim.square);
    let is_met = shot.key.is_new && evidence.is_about(TurnPart::Move) && victim.role != Role::Pawn && stays;
    Some(Reason::OfMen(CaptureMet, victim, other.arrival(0).filter(|_| is_met)?))
}

/// The man whom the better turn takes is about to win an officer.
fn attacker_missed(shot: &Shot, victim: Man) -> Option<Reason> {
    let (before, after) = (shot.line.after(0).without_turn()?, shot.line.after(1));
    let board = before.board();
    let attacked = board.top(victim.square)?.attacks(victim.square, board.occupied()) - board.role(Role::Pawn);
    let saved = Man::greatest(board, (attacked & prey(&before) & prey(shot.other.after(1))) - prey(after))?;
    Some(Reason::OfMen(CaptureAttacker, victim, saved))
}

/// With his next move, the same man wins one who has stood there all along, and the other line wins less.
pub fn next(shot: &Shot) -> Option<Reason> {
    let Shot { line, index, .. } = *shot;
    let Capture { turn, victim, taker, net, .. } =
        Capture::at(line, index + 2).filter(|it| it.is_gain() && !it.is_in(shot.other))?;
    let is_prepared = taker.square == shot.mv.to && has_stood(line, victim, index, turn);
    let is_only_threat = shot.key.threat == Some(Threat::Man(victim)) && can_flee(line.after(index + 1), victim);
    let is_matched = Capture::from(shot.other, index).any(|it| it.is_gain() && it.net + LEAST_GAIN > net);
    (is_prepared && !is_only_threat && !is_matched).then_some(Reason::OfMen(
        shot.pick(CaptureNext, CapturePrepared),
        victim,
        taker,
    ))
}
