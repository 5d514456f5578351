//! Reasons that end the game.

use super::Evidence;
use crate::{
    engine::{
        evaluation::pawns::safe_pushes,
        played_line::{Man, PlayedLine},
        review::reason::{CountedReason::*, ManReason::*, Reason},
    },
    game::Evaluation,
    rules::{Carry, Color, Position, PositionKey, Role, Square, Turn},
};

/// So many checks in a row are a hunt.
const HUNT: usize = 3;
const FEW_PUSHES: u32 = 2;
/// In single turns.
const SOON: usize = 9;
/// A perpetual check is proved only if it repeats after so many checks at most.
const PERPETUAL_CHECKS: usize = 5;

pub fn ending(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (mover, after) = (evidence.mover(), played.after(1));
    Some(match (evidence.kept, evidence.left) {
        _ if after.is_forfeit() => Reason::OfMan(Forfeit, checker(after, mover)?),
        _ if is_stalemate(after) => Reason::OfMan(Stalemate, king(after)),
        _ if evidence.repeats => Reason::OfMan(Repetition, played.arrival(0)?),
        (_, Evaluation::Mate { by, moves }) if by != mover => {
            let is_mate = !played.end().is_forfeit() && !played.end().has_move();
            Reason::Counted(Mated, moves, checker(played.end(), mover).filter(|_| is_mate)?)
        }
        (Evaluation::Mate { by, moves }, _) if by == mover => {
            Reason::Counted(WinMissed, moves.saturating_add(1), better.departure(0)?)
        }
        (_, Evaluation::Lead(0.0)) if is_perpetual(played, !mover) => Reason::OfMan(Perpetual, played.arrival(1)?),
        (_, Evaluation::Lead(0.0)) if is_stalemate(played.end()) => Reason::OfMan(StalemateAllowed, king(played.end())),
        _ => return None,
    })
}

fn is_stalemate(position: &Position) -> bool {
    !position.is_forfeit() && !position.has_move() && !position.in_check()
}

/// Of the player whose turn it is.
fn king(position: &Position) -> Man {
    Man { role: Role::King, square: position.board().king(position.mover()) }
}

/// Whether the line is all checks by `side`, and no defence gets away from the man who gives the first.
fn is_perpetual(line: &PlayedLine, side: Color) -> bool {
    line.checks(side, usize::MAX) == (line.turns.len() / 2).max(3)
        && checks_repeat(*line.after(2), line.turns[1].mv.to, &[])
}

/// Whether `position` is a check from which the man on `checker` can go on checking until one of his `earlier` recurs.
fn checks_repeat(position: Position, checker: Square, earlier: &[PositionKey]) -> bool {
    let is_repeated = earlier.contains(&position.key());
    if !position.in_check() || is_repeated || earlier.len() == PERPETUAL_CHECKS {
        return is_repeated;
    }
    let earlier = [earlier, &[position.key()]].concat();
    position.turns().into_iter().map(|defence| position.after(defence)).all(|defended| {
        // A split or a push would have to be undone before anything could repeat.
        let is_plain = |turn: &Turn| turn.mv.from == checker && turn.mv.carry == Carry::All && turn.push.is_none();
        let mut turns = defended.turns().into_iter().filter(is_plain);
        defended.is_forfeit() || turns.any(|turn| checks_repeat(defended.after(turn), turn.mv.to, &earlier))
    })
}

fn checker(position: &Position, king: Color) -> Option<Man> {
    Man::greatest(position.board(), position.board().checkers(king))
}

/// The mover forfeits by force, or is kept in check until few safe pushes are left.
pub fn pushes_hunted(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let (enemy, is_lost) = (!evidence.mover(), evidence.thrown_away().is_none());
    if let Some(last) =
        (2..played.turns.len()).step_by(2).find(|&index| is_lost && played.after(index + 1).is_forfeit())
    {
        return pushes_until(evidence, last);
    }
    let run = |line: &PlayedLine| (1..).take_while(|&turns| line.checks(enemy, turns) == turns).count();
    let left = |line: &PlayedLine, turns| safe_pushes(line.after(turns).board(), enemy);
    let fewest = |line: &PlayedLine| (1..=2 * run(line) + 1).map(|turns| left(line, turns)).min();
    let is_worse = run(played) > run(better) + 1 || fewest(played) < fewest(better);
    let is_hunt =
        run(played) >= HUNT && fewest(played) <= Some(FEW_PUSHES) && is_worse && played.turns[0].push.is_some();
    Some(Reason::Counted(PushesDwindle, left(played, 1) as u16, played.arrival(1).filter(|_| is_hunt)?))
}

/// Soon, every push of the mover's would promote.
pub fn pushes_run_out(evidence @ Evidence { played, better, .. }: &Evidence) -> Option<Reason> {
    let must_promote = |line: &PlayedLine, most: usize| {
        (2..line.turns.len().min(most)).step_by(2).find(|&index| {
            let mut pushes = line.after(index).after_move(line.turns[index].mv).pushes().peekable();
            pushes.peek().is_some() && pushes.all(|push| push.promotes())
        })
    };
    let last = must_promote(played, SOON).filter(|&last| !played.unblocks_push(last))?;
    pushes_until(evidence, Some(last).filter(|_| must_promote(better, usize::MAX).is_none())?)
}

/// `last` is the index of the mover's turn whose push does harm.
fn pushes_until(evidence @ Evidence { played, .. }: &Evidence, last: usize) -> Option<Reason> {
    let (pawn, _) = played.trace(last, (played.turns[last].push?.from, 0), 1)?;
    let safe_turns = last / 2 - 1;
    // A turn has no push while every pawn is blocked.
    let safe = (2..last).step_by(2).filter(|&index| played.turns[index].push.is_some()).count();
    let is_counted = safe_pushes(played.after(1).board(), !evidence.mover()) == safe as u32;
    let kind = match (is_counted, safe_turns > 0 && played.checks(!evidence.mover(), safe_turns) == safe_turns) {
        (true, true) => PushesLeftChecks,
        (true, false) => PushesLeft,
        (false, true) => PushesGoneChecks,
        (false, false) => PushesGone,
    };
    Some(Reason::Counted(kind, safe as u16, pawn))
}
