//! Reasons of every variant that claim no material: checks, squares, threats and far pawns.

use cozy_chess::get_king_moves;

use super::{Evidence, ROOM, capture::REACH, room_of};
use crate::{
    engine::{
        evaluation::pawns,
        exchange::exchange,
        played_line::{LEAST_GAIN, Man, PlayedLine},
        review::{
            mistake::TurnPart,
            reason::{ManReason::*, MenReason::*, Reason},
        },
    },
    rules::{BitBoard, Color, File, Rank, Right, Role, Setup},
};

/// Checks are counted over so many turns of one side.
const CHECKING_TURNS: usize = 3;
/// A tower that needs more single turns than this to bring its pawn home could be stopped on the way.
const CARRYING_TURNS: usize = 4;

pub fn checks_allowed(evidence: &Evidence) -> Option<Reason> {
    first_checker(&evidence.played, &evidence.better, !evidence.mover()).map(|man| Reason::OfMan(ChecksAllowed, man))
}

pub fn checks_missed(evidence: &Evidence) -> Option<Reason> {
    first_checker(&evidence.better, &evidence.played, evidence.mover()).map(|man| Reason::OfMan(ChecksMissed, man))
}

/// The man who starts it, if `side` gives two checks more in `line` than in `other`.
fn first_checker(line: &PlayedLine, other: &PlayedLine, side: Color) -> Option<Man> {
    let first = (1..=line.turns.len()).map(|turns| line.after(turns)).find(|it| it.mover() != side && it.in_check())?;
    let is_hunt = line.checks(side, CHECKING_TURNS) >= other.checks(side, CHECKING_TURNS) + 2;
    Man::greatest(first.board(), first.board().checkers(!side)).filter(|_| is_hunt)
}

/// The reply or the better turn sets a pawn off, who comes within a step of promoting, as none does in the other line.
pub fn runner(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let reaches = |line: &PlayedLine, side: Color| {
        let far = |turns| line.after(turns).board().men(side, Role::Pawn) & Rank::Seventh.relative_to(side).bitboard();
        (1..=REACH.min(line.turns.len())).find_map(|turns| Some((turns, (far(turns) - far(0)).next_square()?)))
    };
    let find = |line: &PlayedLine, side: Color, seen_after: usize| {
        let (turns, square) = reaches(line, side)?;
        let board = line.after(turns).board();
        let is_taken = (turns + 1..=turns + 2).any(|later| line.after(later).board().side(!side).has(square));
        let (pawn, is_buried) = line.trace(turns, (square, board.height(square) - 1), seen_after)?;
        let sets_off = line.turns.get(seen_after)?.mv.from == pawn.square;
        (sets_off && !is_taken && !is_buried && pawns::advance(pawn.square, side) < Rank::Seventh as u32)
            .then_some(pawn)
    };
    let mover = evidence.mover();
    let allowed = find(played, !mover, 1).filter(|_| reaches(better, !mover).is_none());
    let missed = || find(better, mover, 0).filter(|_| !evidence.is_about_push() && reaches(played, mover).is_none());
    allowed.map(|pawn| Reason::OfMan(RunnerAllowed, pawn)).or_else(|| Some(Reason::OfMan(RunnerMissed, missed()?)))
}

/// A tower takes an own pawn to the last rank in one line, and none does in the other.
pub fn carried_pawn(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let carrier = |line: &PlayedLine, side: Color| {
        let indices = (0..CARRYING_TURNS.min(line.turns.len())).filter(|&index| line.after(index).mover() == side);
        let mut arrivals = indices.filter_map(|index| Some((index, line.arrival(index)?)));
        let found = arrivals.find(|&(index, Man { square, .. })| {
            let has_pawn = |turns| {
                line.after(turns).board().beneath(square).any(|it| it.color() == side && it.role() == Role::Pawn)
            };
            let stays = !line.after(index + 2).board().side(!side).has(square);
            square.rank() == Rank::Eighth.relative_to(side) && has_pawn(index + 1) && !has_pawn(index) && stays
        });
        found.map(|(_, man)| man)
    };
    let mover = evidence.mover();
    let allowed = carrier(played, !mover).filter(|_| carrier(better, !mover).is_none());
    let missed =
        carrier(better, mover).filter(|&man| carrier(played, mover).is_none() && better.arrival(0) == Some(man));
    allowed.map(|man| Reason::OfMan(CarryAllowed, man)).or(missed.map(|man| Reason::OfMan(CarryMissed, man)))
}

/// The reply goes to a square that the better turn would have kept it from.
pub fn entry(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (mv, reply, comer) = (played.turns.first()?.mv, played.turns.get(1)?.mv, played.arrival(1)?);
    let (now, instead) = (played.after(1), better.after(1));
    let is_alike = [reply.from, reply.to].into_iter().all(|it| now.board().tower(it).eq(instead.board().tower(it)));
    let is_barred = instead.judge(reply).is_err() || exchange(instead, reply) <= -LEAST_GAIN;
    if evidence.is_about_push() || !is_alike || instead.in_check() || !is_barred || exchange(now, reply) < 0 {
        return None;
    }
    let guards = |turns| {
        let board = played.after(turns).board();
        board.attackers(reply.to, evidence.mover(), board.occupied())
    };
    Some(match guards(0).has(mv.from) && !guards(1).has(mv.to) {
        true => Reason::OfMen(EntryUnguarded, comer, played.departure(0)?),
        false => Reason::OfMen(EntryAllowed, comer, better.arrival(0)?),
    })
}

/// The reply brings a man up to the king, and the attack grows as it does not in the better line.
pub fn siege(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let besiegers = |line: &PlayedLine, turns| {
        let (board, mover) = (line.after(turns).board(), evidence.mover());
        let attackers =
            get_king_moves(board.king(mover)).into_iter().map(|it| board.attackers(it, !mover, board.occupied()));
        attackers.fold(BitBoard::EMPTY, |all, more| all | more) - board.role(Role::Pawn) - board.role(Role::King)
    };
    let comer = played.arrival(1).filter(|man| besiegers(played, 2).has(man.square))?;
    let is_new = !besiegers(played, 1).has(played.turns[1].mv.from);
    let (most, most_instead) = (besiegers(played, 4).len(), besiegers(better, 4).len());
    (is_new && most >= 2 && most > most_instead).then_some(Reason::OfMan(Siege, comer))
}

/// The king walks where the better line keeps the right to castle, or the better turn is to castle.
pub fn castling(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let mover = evidence.mover();
    let walks = |line: &PlayedLine, most: usize| {
        let mut own_turns = (0..line.turns.len().min(most)).step_by(2);
        let index = own_turns.find(|&index| line.turns[index].mv.from == line.after(index).board().king(mover))?;
        let setup = Setup::from(*line.after(index));
        let had_right = Right::ALL.into_iter().any(|right| right.0 == mover && setup.has_right(right));
        line.arrival(index).filter(|_| had_right && line.after(index).castling(line.turns[index].mv).is_none())
    };
    let castles = |line: &PlayedLine, index: usize| {
        line.turns.get(index).is_some_and(|it| line.after(index).castling(it.mv).is_some())
    };
    let keeps_right = Right::ALL.into_iter().any(|it| it.0 == mover && Setup::from(*better.after(3)).has_right(it));
    let lost = walks(played, 3).filter(|_| keeps_right || castles(better, 0) || castles(better, 2));
    let missed = better.departure(0).filter(|_| castles(better, 0) && !castles(played, 0));
    lost.map(|king| Reason::OfMan(CastlingLost, king)).or(missed.map(|king| Reason::OfMan(CastlingMissed, king)))
}

/// The better turn brings an officer out, or to where he has far more room.
pub fn activity(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let is_officer = |man: &Man| ![Role::Pawn, Role::King].contains(&man.role);
    let man = better.departure(0).filter(|man| is_officer(man) && evidence.is_about(TurnPart::Move))?;
    if better.after(0).victim(better.turns[0].mv).is_some() {
        return None;
    }
    let to = better.turns[0].mv.to;
    let gain = room_of(better.after(1).board(), to)? - room_of(played.after(1).board(), man.square)?;
    let is_home = |square| pawns::advance(square, evidence.mover()) == 0;
    let comes_out = [Role::Knight, Role::Bishop].contains(&man.role) && is_home(man.square) && !is_home(to);
    let kind = if comes_out { Some(Development) } else { (gain >= ROOM).then_some(RoomMissed) };
    Some(Reason::OfMan(kind.filter(|_| played.turns[0].mv.from != man.square)?, man))
}

/// The turn puts a knight on the edge of the board, with nothing to take or attack there.
pub fn knight_on_rim(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let on_rim = |line: &PlayedLine| {
        line.arrival(0).filter(|man| man.role == Role::Knight && [File::A, File::H].contains(&man.square.file()))
    };
    let is_idle = played.after(0).victim(played.turns.first()?.mv).is_none() && played.newly_attacked(0).is_none();
    let knight = on_rim(played).filter(|_| is_idle && on_rim(better).is_none() && evidence.is_about(TurnPart::Move))?;
    Some(Reason::OfMan(RoomRim, knight))
}
