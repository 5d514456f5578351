//! The safe pushes that a side has left.

use super::event::{Event, EventKind};
use crate::{
    engine::{
        evaluation::pawns::{Road, RoadEnd, safe_pushes},
        played_line::PlayedLine,
    },
    rules::{Color, Position},
};

const FEW: u32 = 3;
/// The other line has to keep at least so many more.
const MORE: u32 = 2;
/// So many checks in a row are a hunt.
const HUNT_CHECKS: usize = 3;

/// The turn after which the opponent of `side` has the fewest safe pushes, if they are few, and `other` keeps more.
pub fn few_pushes(line: &PlayedLine, other: &PlayedLine, side: Color) -> Option<Event> {
    let (turn, left) = fewest(line, side)?;
    let length = line.turns().len();
    let is_worse = fewest(&other.cut(length), side).is_none_or(|(_, kept)| kept >= left + MORE);
    let lasts = until_harm(line.end(), side).is_some_and(|at_end| at_end <= FEW);
    (left <= FEW && is_worse && lasts).then_some(Event { turn, side, kind: EventKind::FewPushes(left) })
}

/// The check after which the opponent of `side` has the fewest safe pushes, if `side` has given nothing but checks,
/// and `other` keeps more.
pub fn hunt(line: &PlayedLine, other: &PlayedLine, side: Color) -> Option<Event> {
    let (turn, left) = fewest_under_checks(line, side)?;
    let is_worse = fewest_under_checks(other, side).is_none_or(|(_, kept)| kept >= left + MORE);
    let had = safe_pushes(line.start().board(), side);
    let is_hunt = line.start().variant().has_pushes() && left < FEW && left < had;
    (is_hunt && is_worse).then_some(Event { turn, side, kind: EventKind::Hunt(left) })
}

fn fewest_under_checks(line: &PlayedLine, side: Color) -> Option<(usize, u32)> {
    let own_turns = (0..line.turns().len()).filter(|&turn| line.after(turn).mover() == side);
    let checks = own_turns.take_while(|&turn| line.after(turn + 1).in_check());
    let counts = checks.skip(HUNT_CHECKS - 1).map(|turn| (turn, safe_pushes(line.after(turn + 1).board(), side)));
    counts.min_by_key(|&(_, left)| left)
}

fn fewest(line: &PlayedLine, owner: Color) -> Option<(usize, u32)> {
    let counts = (0..line.turns().len()).filter_map(|turn| Some((turn, until_harm(line.after(turn + 1), owner)?)));
    counts.min_by_key(|&(_, left)| left)
}

/// How often the pawns of `owner` can be pushed safely. `None` if they would all be blocked in the end, which does no harm.
fn until_harm(position: &Position, owner: Color) -> Option<u32> {
    let board = position.board();
    let is_harmful = |pawn| !matches!(Road::of(board, pawn, owner).end, RoadEnd::Blocked);
    let has_harm = position.variant().has_pushes() && board.free_pawns(owner).into_iter().any(is_harmful);
    has_harm.then(|| safe_pushes(board, owner))
}
