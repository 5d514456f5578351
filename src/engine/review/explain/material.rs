//! Reasons of material: the difference between the two lines, once each is quiet.

use cozy_chess::get_between_rays;

use super::{
    Evidence,
    capture::{Capture, REACH, can_flee},
    tactics::forked,
};
use crate::{
    engine::{
        evaluation::material::worth,
        exchange::exchange,
        played_line::{Gain, GainKind, LEAST_GAIN, Man, PlayedLine},
        request::SHOWN_TURNS,
        review::{
            mistake::TurnPart,
            reason::{ExchangeReason::*, ManReason::*, MenReason, MenReason::*, Reason},
        },
    },
    rules::{Board, Role},
};

/// The material has to be one of so many parts of what was thrown away.
const PARTS: i32 = 4;
/// A line may take this many single turns to become quiet.
const LONGEST: usize = 12;

/// The first difference that shows when both lines are played on until they are quiet, with the lines so far.
pub fn difference(whole: &Evidence) -> Option<(Reason, Evidence)> {
    (SHOWN_TURNS..=LONGEST).find_map(|turns| {
        let (played, better) = (whole.played.quiet_after(turns)?, whole.better.quiet_after(turns)?);
        let quiet = Evidence { played, better, ..*whole };
        Some((reason(&quiet, whole)?, quiet))
    })
}

fn reason(evidence @ Evidence { played, better, .. }: &Evidence, whole: &Evidence) -> Option<Reason> {
    let (mover, thrown_away) = (evidence.mover(), evidence.thrown_away()?);
    let difference = better.balance(mover) - played.balance(mover);
    let material = difference.hundredths();
    // Far more material than the search thinks was lost means that it gets paid for, or that a line has gone astray.
    let is_in_scale = PARTS * material >= thrown_away && material <= 4 * thrown_away;
    let is_sure = material - played.pending(mover) - better.pending(!mover) >= LEAST_GAIN.max(material / 2);

    // The man must not come back later in his line, nor go the same way in the other.
    let only_in = |line: &PlayedLine, [longer, other]: [&PlayedLine; 2], winner, role| {
        let is_shared = |&gain: &Gain| {
            gain.kind == GainKind::Promotion && other.promotes_by(winner, gain.turn)
                || other.gains(winner, role).any(|it| other.man_of(it, 0) == longer.man_of(gain, 0))
        };
        let is_trade = |gain: &Gain| {
            matches!(gain.kind, GainKind::Capture | GainKind::Rescue)
                && Capture::at(longer, gain.turn).is_some_and(|it| !it.is_gain())
        };
        let gains = longer.gains(winner, role).filter(|gain| gain.turn < REACH.min(line.turns.len()));
        let mut gains = gains.filter(|gain| !is_shared(gain) && !is_trade(gain));
        gains.next().filter(|_| line.balance(winner).of(role) > 0)
    };
    let by_role = |role| {
        let price = difference.price_of(role);
        // Where a greater man goes the other way, this one is not the story.
        if Role::ALL.into_iter().any(|other| difference.of(other) < 0 && worth(other) >= worth(role)) {
            return None;
        }
        // An exchange has to be one that can be seen: the price is taken on the same square, just before or after.
        let is_paid = |line: &PlayedLine, payee, gain: &Gain| {
            let is_near = |it: Gain| {
                it.kind == GainKind::Capture
                    && it.turn.abs_diff(gain.turn) == 1
                    && line.turns[it.turn].mv.to == line.turns[gain.turn].mv.to
            };
            gain.kind != GainKind::Capture || price.is_none_or(|price| line.gains(payee, price).any(is_near))
        };
        let loss =
            only_in(played, [&whole.played, &whole.better], !mover, role).filter(|it| is_paid(played, mover, it));
        let miss =
            only_in(better, [&whole.better, &whole.played], mover, role).filter(|it| is_paid(better, !mover, it));
        loss.and_then(|gain| lost(evidence, played, gain, price)).or_else(|| missed(evidence, better, miss?, price))
    };
    let roles = Role::ALL.into_iter().rev().filter(|&role| difference.of(role) > 0 && 3 * worth(role) >= material);
    // A lesser man who goes later is not the story of a turn that hangs a greater one.
    let hung = Capture::at(played, 1).filter(|it| !it.is_in(better)).map_or(0, |it| it.net.min(worth(it.victim.role)));
    roles.filter(|&role| is_in_scale && is_sure && worth(role) + LEAST_GAIN > hung).find_map(by_role)
}

fn lost(evidence: &Evidence, line: &PlayedLine, gain: Gain, price: Option<Role>) -> Option<Reason> {
    let (man, is_buried) = line.man_of(gain, 1)?;
    // A man who goes to his doom later in the line is no fault of this turn's.
    let is_there = line.turns[gain.turn].mv.to == man.square;
    Some(match (gain.kind, price) {
        (GainKind::Promotion, _) if is_buried || line.unblocks_push(gain.turn) => return None,
        (GainKind::Promotion, _) => Reason::OfMan(PromotionAllowed, man),
        (GainKind::Uncovering, _) => Reason::OfMan(CaptiveUncovered, Some(man).filter(|_| gain.turn == 0)?),
        (GainKind::Capture, None) if is_trapped(line, man) => Reason::OfMen(LosesTrapped, man, line.arrival(1)?),
        _ if !is_there => return None,
        (GainKind::Rescue, _) => Reason::OfMan(CaptiveFreed, man),
        (GainKind::Capture, Some(price)) => Reason::Exchange(ExchangeAllowed, man, price),
        // Only among towers can a man take an officer, be taken back, and have won nothing by it.
        (GainKind::Capture, None) if line.own_victim(gain).is_some() => {
            Reason::OfMen(LosesRetaken, man, line.own_victim(gain).filter(|_| line.end().variant().has_towers())?)
        }
        (GainKind::Capture, None) if evidence.is_open_anyway(man) => return None,
        (GainKind::Capture, None) => {
            let (kind, other) = manner_of_loss(evidence, line, gain, man, is_buried)?;
            Reason::OfMen(kind, man, other)
        }
    })
}

fn manner_of_loss(
    evidence: &Evidence,
    line: &PlayedLine,
    gain: Gain,
    man: Man,
    is_buried: bool,
) -> Option<(MenReason, Man)> {
    let (push, reply, arrival) = (line.turns[0].push, line.turns.get(1)?.mv, line.arrival(1)?);
    if reply.to != man.square {
        let kind = match opening(line, 1, gain, man)? {
            Opening::Fork => LosesFork,
            Opening::Attack => LosesAttacked,
            Opening::Check => LosesCheck,
            Opening::Capture => LosesLater,
        };
        return Some((kind, arrival));
    }
    let (taker, way) = (line.departure(1)?, get_between_rays(reply.from, reply.to));
    let shield = evidence.better.turns[0].push.filter(|push| evidence.is_about_push() && way.has(push.to));
    Some(match (push, shield, evidence.deserter(man.square)) {
        _ if is_buried => (LosesTower, taker),
        (Some(push), ..) if push.to == reply.from && !push.promotes() => (LosesPushed, taker),
        (Some(push), ..) if way.has(push.from) => (LosesOpened, taker),
        (_, Some(shield), _) => (LosesUnshielded, Man::pawn(shield.to)),
        (.., Some(guard)) => (LosesUnguarded, guard),
        _ if gain.turn > 1 || line.is_taken_after(1) => (LosesOutnumbered, taker),
        _ if exchange(line.after(1), reply) < LEAST_GAIN => (LosesGuarded, taker),
        _ => (LosesHanging, taker),
    })
}

fn missed(evidence: &Evidence, line: &PlayedLine, gain: Gain, price: Option<Role>) -> Option<Reason> {
    let ((man, _), first) = (line.man_of(gain, 0)?, *line.turns.first()?);
    let is_there = line.turns[gain.turn].mv.to == man.square;
    let is_taken_at_once = first.mv.to == man.square;
    Some(match (gain.kind, price, first.push.filter(|_| evidence.is_about_push())) {
        (GainKind::Promotion, ..) => Reason::OfMan(PromotionMissed, man),
        (GainKind::Uncovering, ..) => return None,
        _ if !is_there || evidence.played.turns[0].mv.to == man.square => return None,
        (GainKind::Rescue, ..) => Reason::OfMan(CaptiveMissed, man),
        _ if is_taken_at_once && evidence.last_capture == Some(man.square) => Reason::OfMan(Recapture, man),
        (_, Some(price), _) => Reason::Exchange(ExchangeMissed, man, price),
        (.., Some(push)) => Reason::OfMen(MissesPush, man, Man::pawn(push.to)),
        _ if is_taken_at_once => Reason::OfMen(MissesHanging, man, line.departure(0)?),
        // The played turn brings the same man to the same square.
        _ if evidence.is_about(TurnPart::Stones) => return None,
        _ => {
            let kind = match opening(line, 0, gain, man)? {
                Opening::Fork => MissesFork,
                Opening::Attack => MissesAttacked,
                Opening::Check => MissesCheck,
                Opening::Capture => MissesLater,
            };
            Reason::OfMen(kind, man, line.arrival(0)?)
        }
    })
}

/// How a turn starts to win a man whom it does not take.
enum Opening {
    Fork,
    Attack,
    Check,
    Capture,
}

/// `None` if the turn at `index` has no plain part in the capture of `victim`.
fn opening(line: &PlayedLine, index: usize, gain: Gain, victim: Man) -> Option<Opening> {
    let (before, board, mv) = (line.after(index), line.after(index + 1).board(), line.turns[index].mv);
    let aims = |board: &Board, from| board.attackers(victim.square, before.mover(), board.occupied()).has(from);
    let is_attack = aims(board, mv.to) && !aims(before.board(), mv.from);
    let is_next = gain.turn == index + 2;
    match () {
        () if is_attack && is_next && forked(line, index).is_some_and(|it| it.contains(&victim)) => Some(Opening::Fork),
        () if board.checkers(!before.mover()).has(mv.to) => {
            Capture::at(line, gain.turn)?.is_forced(line, index).then_some(Opening::Check)
        }
        () if before.victim(mv).is_some() => is_next.then_some(Opening::Capture),
        () => (is_attack && is_next && !can_flee(line.after(index + 1), victim)).then_some(Opening::Attack),
    }
}

/// Whether the reply attacks an officer who is free to move, and loses material wherever he goes.
fn is_trapped(line: &PlayedLine, man: Man) -> bool {
    let is_attacked = line.newly_attacked(1) == Some(man) && worth(man.role) > worth(Role::Pawn);
    is_attacked && line.after(2).turns().iter().any(|it| it.mv.from == man.square) && !can_flee(line.after(2), man)
}

/// Whether `reason` already says what the push has to do with it.
pub fn names_the_push(reason: Reason) -> bool {
    matches!(reason, Reason::OfMen(LosesPushed | LosesOpened | LosesUnshielded, ..))
}
