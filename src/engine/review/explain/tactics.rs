//! What a shot does without taking: a fork, a pin, a threat or a check. Nothing is claimed of what it comes to.

use cozy_chess::get_between_rays;

use super::{
    capture::Capture,
    shot::{Chance, Shot},
};
use crate::{
    engine::{
        evaluation::material::{stake, worth},
        played_line::{LEAST_GAIN, Man, PlayedLine, prey},
        review::{
            inquiry::Threat,
            reason::{ForkReason::*, ManReason::*, MenReason::*, Reason},
        },
    },
    rules::{BitBoard, Board, Role, Square},
};

/// Checks are counted over so many turns of one side.
const CHECKING_TURNS: usize = 3;

pub fn fork(shot: &Shot) -> Option<Reason> {
    Some(Reason::Fork(shot.pick(ForkAllowed, ForkMissed), shot.man, own_pair(shot, forked)?))
}

pub fn pin(shot: &Shot) -> Option<Reason> {
    Some(Reason::Fork(shot.pick(PinAllowed, PinMissed), shot.man, own_pair(shot, pinned)?))
}

/// The two men whom the shot hits, unless the other line hits them a move later, or loses the one who is won.
fn own_pair(shot: &Shot, hit: fn(&PlayedLine, usize) -> Option<[Man; 2]>) -> Option<[Man; 2]> {
    let Shot { line, other, index, mv, .. } = *shot;
    let goes_anyway = Capture::at(line, index + 2).is_some_and(|it| it.taker.square == mv.to && it.is_in(other));
    hit(line, index).filter(|&pair| !goes_anyway && hit(other, index + 2) != Some(pair))
}

/// The two greatest of the king and the officers whom the man who moves at `index` newly threatens, if he stays.
pub fn forked(line: &PlayedLine, index: usize) -> Option<[Man; 2]> {
    let (mv, board) = (line.turns.get(index)?.mv, line.after(index + 1).board());
    let (forker, earlier) = (board.top(mv.to)?, line.after(index).board());
    let new = forker.attacks(mv.to, board.occupied()) - earlier.top(mv.from)?.attacks(mv.from, earlier.occupied());
    let goes_on_to_win = Capture::at(line, index + 2).is_some_and(|it| it.taker.square == mv.to && it.is_gain());
    let is_threatened = |&square: &_| {
        // A guarded man is no prize among towers, unless the line shows that he is.
        let is_prize = !line.end().variant().has_towers() || goes_on_to_win;
        let is_greater = is_prize && stake(board, square) >= worth(forker.role()) + LEAST_GAIN;
        board.role(Role::King).has(square) || !is_guarded(board, square) || is_greater
    };
    let officers = new & board.side(!forker.color()) & !board.role(Role::Pawn);
    let targets: BitBoard = officers.into_iter().filter(is_threatened).collect();
    let king = Man::greatest(board, targets & board.role(Role::King));
    let first = king.or(Man::greatest(board, targets))?;
    let second = Man::greatest(board, targets - first.square.bitboard())?;
    // A king is easily kept off.
    (!line.is_taken_after(index) && (forker.role() != Role::King || goes_on_to_win)).then_some([first, second])
}

fn is_guarded(board: &Board, square: Square) -> bool {
    board.top(square).is_some_and(|man| !board.attackers(square, man.color(), board.occupied()).is_empty())
}

/// A pin or a skewer: the officer whom the man who moves at `index` attacks, and one behind who could be won if he went.
fn pinned(line: &PlayedLine, index: usize) -> Option<[Man; 2]> {
    let (mv, Man { role, square }) = (line.turns.get(index)?.mv, line.arrival(index)?);
    let (earlier, board) = (line.after(index).board(), line.after(index + 1).board());
    let stone = board.top(square).filter(|_| !line.is_taken_after(index))?;
    let (officers, direct) =
        (board.side(!stone.color()) - board.role(Role::Pawn), stone.attacks(square, board.occupied()));
    let new = direct - earlier.top(mv.from)?.attacks(mv.from, earlier.occupied());
    let pairs = (new & officers).into_iter().filter_map(|front| {
        let uncovered = (stone.attacks(square, board.occupied() - front.bitboard()) - direct) & officers;
        let back = uncovered.into_iter().find(|&back| get_between_rays(square, back).has(front))?;
        Some([Man::on(board, front)?, Man::on(board, back)?])
    });
    let is_prize = |back: Man| {
        back.role == Role::King || worth(back.role) > worth(role) + LEAST_GAIN || !is_guarded(board, back.square)
    };
    // A king steps aside, and often to where he guards the man behind.
    let is_won = |back: Man| Capture::at(line, index + 2).is_some_and(|it| it.victim == back);
    pairs
        .filter(|&[front, back]| if front.role == Role::King { is_won(back) } else { is_prize(back) })
        .max_by_key(|[front, _]| worth(front.role))
}

pub fn mate_threat(shot: &Shot) -> Option<Reason> {
    let is_threat = shot.key.threat == Some(Threat::Mate) && !shot.is_taken_next();
    is_threat.then_some(Reason::OfMan(shot.pick(SiegeAllowed, SiegeMissed), shot.man))
}

/// The man steps out of the way of another, or off him, who then could win an officer. The line takes that officer, or
/// else the man makes a gain or a threat of his own.
pub fn discovery(shot: &Shot) -> Option<Reason> {
    let (Shot { line, other, index, mv, .. }, [_, board]) = (*shot, shot.boards());
    let answer = line.turns.get(index + 1).map(|it| it.mv.to);
    let is_uncovered = |&target: &Square| {
        let attackers = board.attackers(target, shot.side(), board.occupied()) - mv.to.bitboard();
        let mut staying = attackers.into_iter().filter(|&it| answer != Some(it));
        staying.any(|it| it == mv.from || get_between_rays(it, target).has(mv.from))
    };
    let new = prey(&line.after(index + 1).without_turn()?) - prey(line.after(index)) - board.role(Role::Pawn);
    let victim = Man::greatest(board, new.into_iter().filter(is_uncovered).collect())?;
    let is_taken = Capture::at(line, index + 2).is_some_and(|it| it.victim == victim && !it.is_in(other));
    let is_double = Capture::at(line, index).is_some_and(Capture::is_gain)
        || line.newly_attacked(index).is_some_and(|it| it != victim && it.role != Role::Pawn);
    let reason = Reason::OfMen(shot.pick(DiscoveryAllowed, DiscoveryMissed), victim, shot.man);
    ((is_taken || is_double) && !shot.is_shared()).then_some(reason)
}

/// A capture, a way out of check or a king's step is not played for what it happens to threaten.
pub fn threat(shot: &Shot) -> Option<Reason> {
    let Some(Threat::Man(victim)) = shot.key.threat else { return None };
    let before = shot.line.after(shot.index);
    let board = shot.boards()[1];
    let is_attacked = board.attackers(victim.square, shot.side(), board.occupied()).has(shot.mv.to);
    let is_free = before.victim(shot.mv).is_none() && !before.in_check() && shot.man.role != Role::King;
    let is_aim = is_attacked && is_free && !prey(before).has(victim.square);
    (is_aim && !shot.is_taken_next() && !shot.is_shared()).then_some(Reason::OfMen(
        shot.pick(ThreatAllowed, ThreatMissed),
        victim,
        shot.man,
    ))
}

/// A threat that was not made is seldom the point, so it waits until all else has been tried.
pub fn threat_allowed(shot: &Shot) -> Option<Reason> {
    threat(shot).filter(|_| shot.chance == Chance::Allowed)
}

/// It starts a run of checks, where the other line has one at most.
pub fn checks(shot: &Shot) -> Option<Reason> {
    let (board, side) = (shot.boards()[1], shot.side());
    let is_hunt =
        shot.line.checks(side, CHECKING_TURNS) == CHECKING_TURNS && shot.other.checks(side, CHECKING_TURNS) <= 1;
    let checker = Man::greatest(board, board.checkers(!side)).filter(|_| is_hunt)?;
    Some(Reason::OfMan(shot.pick(ChecksAllowed, ChecksMissed), checker))
}

/// The reply gives check, where the better line has none.
pub fn check(shot: &Shot) -> Option<Reason> {
    let is_only = shot.boards()[1].checkers(!shot.side()).has(shot.mv.to) && shot.other.checks(shot.side(), 2) == 0;
    (is_only && shot.chance == Chance::Allowed).then_some(Reason::OfMan(CheckAllowed, shot.man))
}

/// The man who replies checks with his next move, where the better line has no check.
pub fn check_next(shot: &Shot) -> Option<Reason> {
    let Shot { line, other, index, mv, man, .. } = *shot;
    let checker = line.arrival(index + 2).filter(|_| line.turns[index + 2].mv.from == mv.to)?;
    let is_check = line.after(index + 3).board().checkers(!shot.side()).has(checker.square);
    let is_only = is_check && other.checks(shot.side(), CHECKING_TURNS) == 0;
    (is_only && shot.chance == Chance::Allowed).then_some(Reason::OfMen(CheckNext, checker, man))
}

/// The reply goes to a square that the man who made the mistake was guarding.
pub fn square_unguarded(shot: &Shot) -> Option<Reason> {
    let guard = shot.evidence.deserter(shot.mv.to).filter(|_| shot.key.is_new && shot.man.role != Role::King)?;
    Some(Reason::OfMen(EntryUnguarded, shot.man, guard))
}

/// The reply goes over the square that he has left.
pub fn line_vacated(shot: &Shot) -> Option<Reason> {
    let man = shot.evidence.played.departure(0).filter(|_| shot.key.is_new)?;
    get_between_rays(shot.mv.from, shot.mv.to).has(man.square).then_some(Reason::OfMen(EntryVacated, shot.man, man))
}
