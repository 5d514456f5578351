//! Reasons of Avalanche that claim no material: what a push opens, shuts, attacks or lays bare.

use cozy_chess::{get_between_rays, get_king_moves};

use super::{
    Evidence, ROOM,
    capture::{Capture, REACH, has_stood, top_man},
    room_of,
};
use crate::{
    engine::{
        evaluation::pawns::{advance, passed},
        played_line::{Man, PlayedLine},
        review::reason::{CountedReason::RunnerPushed, ManReason::*, MenReason::*, Reason},
    },
    rules::{BitBoard, Board, Color, Midturn, Move, Push, Rank, Role},
};

/// The push that was made, and the better one, if only they differ.
fn two_pushes(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<(Push, Push)> {
    played.turns.first()?.push.zip(better.turns.first()?.push).filter(|_| evidence.is_about_push())
}

fn way_of(mv: Move) -> BitBoard {
    get_between_rays(mv.from, mv.to) | mv.to.bitboard()
}

/// The reply goes along a line that the push has opened, or that the better push would have shut.
pub fn line_of_reply(evidence @ Evidence { played, .. }: &Evidence) -> Option<Reason> {
    let (push, better) = two_pushes(evidence)?;
    let (way, comer) = (way_of(played.turns.get(1)?.mv), played.arrival(1).filter(|man| man.role != Role::Pawn)?);
    if way.has(push.from) {
        return Some(Reason::OfMan(EntryOpened, comer));
    }
    way.has(better.to).then(|| Reason::OfMen(EntryUnshut, comer, Man::pawn(better.to)))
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

/// The officer of `side` who has most more room on the board `more` than on `less`, if that is enough to matter.
fn roomier(more: &Board, less: &Board, side: Color) -> Option<Man> {
    let gain = |square| Some((room_of(more, square)? - room_of(less, square)?, square));
    let gains = (officers(more, side) & officers(less, side)).into_iter().filter_map(gain);
    Man::on(more, gains.max().filter(|&(gain, _)| gain >= ROOM)?.1)
}

/// One of the two pushes gives an officer room, or takes it from him.
pub fn room(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (pawn, mover) = (Man::pawn(two_pushes(evidence)?.1.to), evidence.mover());
    let moved = played.after(0).after_move(played.turns[0].mv);
    let (before, now, instead) = (moved.board(), played.after(1).board(), better.after(1).board());
    let [given, lost] = [roomier(now, before, !mover), roomier(before, now, mover)];
    let [unshut, unopened] = [roomier(before, instead, !mover), roomier(instead, before, mover)];
    // Both pushes may do the same to one man.
    let differs = |man: &Man| {
        room_of(now, man.square).zip(room_of(instead, man.square)).is_some_and(|it| (it.0 - it.1).abs() >= ROOM)
    };
    let of_push =
        [(RoomGiven, given), (RoomLost, lost)].map(|(kind, man)| Some(Reason::OfMan(kind, man.filter(differs)?)));
    let of_better = [(RoomUnshut, unshut), (RoomUnopened, unopened)]
        .map(|(kind, man)| Some(Reason::OfMen(kind, man.filter(differs)?, pawn)));
    of_push.into_iter().chain(of_better).flatten().next()
}

/// The king of `owner`, if `push` takes a pawn away from his side.
fn bared_king(board: &Board, owner: Color, push: Push) -> Option<Man> {
    let ring = get_king_moves(board.king(owner));
    Man::on(board, board.king(owner)).filter(|_| ring.has(push.from) && !ring.has(push.to))
}

pub fn king_cover(evidence: &Evidence) -> Option<Reason> {
    let ((push, better), board, owner) = (two_pushes(evidence)?, evidence.played.after(0).board(), !evidence.mover());
    let king = bared_king(board, owner, better).filter(|_| bared_king(board, owner, push).is_none())?;
    Some(Reason::OfMen(CoverMissed, king, Man::pawn(better.to)))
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
        (it.net >= 0).then_some(Reason::OfMen(kind, it.victim, Man::pawn(pushed.to)))
    });
    let mut prizes = Capture::from(better, 2).filter(|it| it.is_gain() && !it.is_in(played));
    harm.or_else(|| {
        prizes.find_map(|it| match stood_on(better, &it, it.victim).filter(|&square| square == it.victim.square)? {
            square if square == push.from => Some(Reason::OfMen(PushRescued, it.victim, it.taker)),
            square => (square == better_push.to).then_some(Reason::OfMan(PushLured, it.victim)),
        })
    })
}

/// In the first turns a push leads straight to a capture: the pushed pawn takes, or the enemy's push feeds him a pawn.
pub fn push_into_capture(Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let is_pushed = |index: usize, man: Man| {
        let lands =
            |line: &PlayedLine| line.turns.get(index).and_then(|it| it.push).is_some_and(|it| it.to == man.square);
        lands(played) && !lands(better) && man.role == Role::Pawn
    };
    let gain = |turn| Capture::at(played, turn).filter(|it| it.is_gain() && !it.is_in(better));
    let armed = gain(1).filter(|it| is_pushed(0, it.taker)).map(|it| Reason::OfMen(PushTakes, it.victim, it.taker));
    let fed = gain(3).filter(|it| is_pushed(1, it.victim)).map(|it| Reason::OfMen(PushDoomed, it.victim, it.taker));
    armed.or(fed)
}

/// The pawn that was pushed is near promoting, or has no enemy pawn in its way, and the other is less of a danger.
pub fn pawn_advanced(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let ((push, better_push), owner) = (two_pushes(evidence)?, !evidence.mover());
    let steps = |push: Push| Rank::Eighth as u32 - advance(push.to, owner);
    if (1..=2).contains(&steps(push)) && steps(push) < steps(better_push) {
        return Some(Reason::Counted(RunnerPushed, steps(push) as u16, Man::pawn(push.to)));
    }
    let is_passed = |line: &PlayedLine, push: Push| passed(line.after(1).board(), owner).has(push.to);
    let is_far = (1..=3).contains(&steps(push));
    (is_far && is_passed(played, push) && !is_passed(better, better_push))
        .then_some(Reason::OfMan(PushPassed, Man::pawn(push.to)))
}

/// The pushed pawn guards the square that an officer goes to, and he goes there in no other case.
pub fn pawn_supports(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let ((push, _), board) = (two_pushes(evidence)?, played.after(1).board());
    let guarded = board.top(push.to).filter(|_| !push.promotes())?.attacks(push.to, board.occupied());
    let mut comers = (1..REACH).step_by(2).filter(|&index| has_stood(played, Man::pawn(push.to), 1, index));
    let comer = comers.find_map(|index| {
        played.arrival(index).filter(|man| guarded.has(man.square) && ![Role::Pawn, Role::King].contains(&man.role))
    })?;
    let is_shared = better.turns.iter().take(REACH).any(|turn| turn.mv.to == comer.square);
    (!is_shared).then_some(Reason::OfMen(PushSupports, comer, Man::pawn(push.to)))
}

/// The enemy's next push and the board before it, unless the better line has that push too.
fn push_of_reply(Evidence { played, better, .. }: &Evidence) -> Option<(Midturn, Push)> {
    let reply = *played.turns.get(1)?;
    let push = reply.push.filter(|&push| better.turns.iter().all(|it| it.push != Some(push)))?;
    Some((played.after(1).after_move(reply.mv), push))
}

pub fn reply_checks(evidence: &Evidence) -> Option<Reason> {
    let (moved, push) = push_of_reply(evidence)?;
    moved.checking_pushes().has(push.from).then_some(Reason::OfMan(PushCheck, Man::pawn(push.to)))
}

/// The enemy's next push bares the king, or shuts an officer in.
pub fn reply_cramps(evidence @ Evidence { played, .. }: &Evidence) -> Option<Reason> {
    let ((moved, push), mover) = (push_of_reply(evidence)?, evidence.mover());
    let pawn = Man::pawn(push.to);
    let bared = bared_king(moved.board(), mover, push).map(|king| Reason::OfMen(CoverAllowed, king, pawn));
    bared.or_else(|| Some(Reason::OfMen(RoomShut, roomier(moved.board(), played.after(2).board(), mover)?, pawn)))
}
