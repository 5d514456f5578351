//! Reasons of material: the difference between the two lines, once each is quiet.

use cozy_chess::get_between_rays;

use super::Evidence;
use crate::{
    engine::{
        evaluation::material::worth,
        exchange::exchange,
        played_line::{Gain, GainKind, LEAST_GAIN, Man, PlayedLine},
        request::SHOWN_TURNS,
        review::reason::{ExchangeReason::*, ManReason::*, MenReason, MenReason::*, Reason},
    },
    rules::{Role, Square},
};

/// What changes hands later than this many single turns is too unsure to be named.
const REACH: usize = 10;

/// The material has to be one of so many parts of what was thrown away: to be the reason, or for want of a better.
pub const LARGE: i32 = 3;
pub const SMALL: i32 = 6;

/// The first difference that shows when both lines are played on until they are quiet, with the lines so far.
pub fn difference(whole: &Evidence, parts: i32) -> Option<(Reason, Evidence)> {
    (SHOWN_TURNS..=REACH + 2).find_map(|turns| {
        let (played, better) = (whole.played.quiet_after(turns)?, whole.better.quiet_after(turns)?);
        let quiet = Evidence { played, better, ..*whole };
        Some((reason(&quiet, whole, parts)?, quiet))
    })
}

fn reason(evidence @ Evidence { played, better, .. }: &Evidence, whole: &Evidence, parts: i32) -> Option<Reason> {
    let (mover, thrown_away) = (evidence.mover(), evidence.thrown_away()?);
    let difference = better.balance(mover) - played.balance(mover);
    let material = difference.hundredths();
    // Far more material than the search thinks was lost means that it gets paid for, or that a line has gone astray.
    let is_in_scale = parts * material >= thrown_away && material <= 4 * thrown_away;
    let is_sure = material - played.pending(mover) - better.pending(!mover) >= LEAST_GAIN.max(material / 2);

    // The man must not come back later in his line, nor go the same way in the other.
    let only_in = |line: &PlayedLine, [longer, other]: [&PlayedLine; 2], winner, role| {
        let is_shared =
            |&gain: &Gain| other.gains(winner, role).any(|it| other.man_of(it, 0) == longer.man_of(gain, 0));
        let mut gains =
            longer.gains(winner, role).filter(|gain| gain.turn < REACH.min(line.turns.len()) && !is_shared(gain));
        gains.next().filter(|_| line.balance(winner).of(role) > 0)
    };
    let by_role = |role| {
        let price = difference.price_of(role);
        // Where a greater man goes the other way, this one is not the story.
        if price.is_some_and(|price| worth(price) >= worth(role)) {
            return None;
        }
        // An exchange has to be one that can be seen: the price is taken in the same line, and at about the same time.
        let is_paid = |line: &PlayedLine, payee, gain: &Gain| {
            let is_near = |it: Gain| it.kind == GainKind::Capture && it.turn.abs_diff(gain.turn) <= 3;
            gain.kind != GainKind::Capture || price.is_none_or(|price| line.gains(payee, price).any(is_near))
        };
        let loss =
            only_in(played, [&whole.played, &whole.better], !mover, role).filter(|it| is_paid(played, mover, it));
        let miss =
            only_in(better, [&whole.better, &whole.played], mover, role).filter(|it| is_paid(better, !mover, it));
        loss.and_then(|gain| lost(evidence, played, gain, price)).or_else(|| missed(evidence, better, miss?, price))
    };
    let roles = Role::ALL.into_iter().rev().filter(|&role| difference.of(role) > 0 && 3 * worth(role) >= material);
    roles.filter(|_| is_in_scale && is_sure).find_map(by_role)
}

fn lost(evidence: &Evidence, line: &PlayedLine, gain: Gain, price: Option<Role>) -> Option<Reason> {
    let (man, is_buried) = line.man_of(gain, 1)?;
    Some(match (gain.kind, price) {
        (GainKind::Promotion, _) => Reason::OfMan(PromotionAllowed, man),
        (GainKind::Uncovering, _) if gain.turn == 0 => Reason::OfMan(CaptiveUncovered, man),
        (GainKind::Rescue | GainKind::Uncovering, _) => Reason::OfMan(CaptiveFreed, man),
        (GainKind::Capture, Some(price)) => Reason::Exchange(ExchangeAllowed, man, price),
        // Only among towers can a man take an officer, be taken back, and have won nothing by it.
        (GainKind::Capture, None) if line.own_victim(gain).is_some() => {
            Reason::OfMen(LosesRetaken, man, line.own_victim(gain).filter(|_| line.end().variant().has_towers())?)
        }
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
        let kind = match () {
            () if is_buried => LosesBuried,
            () if is_fork(line, 1, gain, man.square) => LosesFork,
            () if is_trapped(line, man) => LosesTrapped,
            () if line.after(2).in_check() && line.after(2).board().checkers(evidence.mover()).has(reply.to) => {
                LosesCheck
            }
            () => LosesLater,
        };
        return Some((kind, arrival));
    }
    let (taker, way) = (line.departure(1)?, get_between_rays(reply.from, reply.to));
    let shield = evidence.better.turns[0].push.filter(|push| evidence.is_about_push() && way.has(push.to));
    Some(match (push, shield) {
        _ if is_buried => (LosesTower, taker),
        (Some(push), _) if push.to == reply.from && !push.promotes() => (LosesPushed, taker),
        (Some(push), _) if way.has(push.from) => (LosesOpened, taker),
        (_, Some(shield)) => (LosesUnshielded, Man::pawn(shield.to)),
        _ if gain.turn > 1 || line.turns.get(2).is_some_and(|turn| turn.mv.to == reply.to) => (LosesOutnumbered, taker),
        _ => (LosesHanging, taker),
    })
}

fn missed(evidence: &Evidence, line: &PlayedLine, gain: Gain, price: Option<Role>) -> Option<Reason> {
    let ((man, is_buried), first) = (line.man_of(gain, 0)?, *line.turns.first()?);
    let starter = line.departure(0)?;
    let is_taken_at_once = first.mv.to == man.square;
    Some(match (gain.kind, price, first.push.filter(|_| evidence.is_about_push())) {
        (GainKind::Promotion, ..) => Reason::OfMan(PromotionMissed, man),
        (GainKind::Rescue | GainKind::Uncovering, ..) => Reason::OfMan(CaptiveMissed, man),
        _ if evidence.last_capture == Some(man.square) => Reason::OfMan(Recapture, man),
        (_, Some(price), _) => Reason::Exchange(ExchangeMissed, man, price),
        _ if line.own_victim(gain).is_some() => return None,
        _ if is_buried => Reason::OfMen(MissesBuried, man, starter),
        (.., Some(push)) => Reason::OfMen(MissesPush, man, Man::pawn(push.to)),
        _ if is_taken_at_once => Reason::OfMen(MissesHanging, man, starter),
        _ if is_fork(line, 0, gain, man.square) => Reason::OfMen(MissesFork, man, starter),
        _ => Reason::OfMen(MissesLater, man, starter),
    })
}

/// Whether the turn at `index` attacks `victim` and another officer or the king, and the same man then takes him.
fn is_fork(line: &PlayedLine, index: usize, gain: Gain, victim: Square) -> bool {
    let (board, from) = (line.after(index + 1).board(), line.turns[index].mv.to);
    let Some(forker) = board.top(from) else { return false };
    let targets = forker.attacks(from, board.occupied()) & board.side(!forker.color());
    let capture = line.turns[gain.turn].mv;
    let has_second = !(targets - victim.bitboard() - board.role(Role::Pawn)).is_empty();
    gain.turn == index + 2 && (capture.from, capture.to) == (from, victim) && targets.has(victim) && has_second
}

/// Whether the reply attacks an officer who is free to move, and loses material wherever he goes.
fn is_trapped(line: &PlayedLine, man: Man) -> bool {
    let (position, mut outcomes) = (line.after(2), Vec::new());
    position.for_each_move(|mv| outcomes.extend((mv.from == man.square).then(|| exchange(position, mv))));
    let is_attacked = line.newly_attacked(1) == Some(man) && worth(man.role) > worth(Role::Pawn);
    is_attacked && outcomes.into_iter().max().is_some_and(|best| best <= -LEAST_GAIN)
}
