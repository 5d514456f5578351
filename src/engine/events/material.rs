//! What a line does to the material. A captive counts as lost.

use std::cmp::Reverse;

use super::{
    event::{Event, EventKind, Gain, GainKind},
    way::way,
};
use crate::{
    engine::{evaluation::material::worth, played_line::PlayedLine},
    rules::{Board, Color, Position, Risk, Role, Square, Turn},
};

/// Less than this is no pawn, but the difference between a bishop and a knight.
const LEAST_GAIN: i32 = 80;
/// To give more than this for a man makes it an exchange.
const SMALL_CHANGE: i32 = 150;
/// What happens later in a line than this many single turns is not put down to its first.
const REACH: usize = 9;

/// One man more for a side, or one less for the other.
#[derive(Clone, Copy)]
struct Change {
    turn: usize,
    side: Color,
    role: Role,
    square: Square,
    /// `None` for what has no name of its own, such as the pawn that a promotion uses up.
    kind: Option<GainKind>,
}

/// The greatest man that `side` wins in `line`, if it comes out ahead.
pub fn gain(line: &PlayedLine, side: Color) -> Option<Event> {
    gain_beyond(line, &line.cut(0), side)
}

/// The same, of what `side` does not win in `other` too.
pub fn gain_beyond(line: &PlayedLine, other: &PlayedLine, side: Color) -> Option<Event> {
    let all = changes(line);
    let mut ours = all.clone();
    let mut theirs = changes(other);
    drop_shared(&mut ours, &mut theirs, |one, twin| one.square == twin.square);
    drop_trades(&mut ours);
    drop_trades(&mut theirs);
    drop_shared(&mut ours, &mut theirs, |_, _| true);

    let signed_worth = |change: &Change| if change.side == side { worth(change.role) } else { -worth(change.role) };
    let net: i32 = ours.iter().map(signed_worth).sum();
    let gains = ours.iter().filter(|change| change.side == side);
    let &Change { turn, role, square, kind, .. } =
        gains.min_by_key(|change| (Reverse(worth(change.role)), change.turn))?;
    if turn >= REACH || net < LEAST_GAIN {
        return None;
    }
    let kind = kind?;
    // To name a lesser man than the one whom the player sees fall would mislead, however the count comes out.
    let is_in_view = |change: &&Change| change.turn == turn || (role == Role::Pawn && change.turn < turn);
    if all.iter().filter(is_in_view).any(|change| worth(change.role) >= worth(role) + LEAST_GAIN) {
        return None;
    }
    let is_taken = matches!(kind, GainKind::Capture | GainKind::Tower);
    let way = if is_taken { way(line, turn) } else { None };
    let is_exchange = is_taken && net < worth(role) - SMALL_CHANGE;
    Some(Event { turn, side, kind: EventKind::Gain(Gain { kind, role, square, is_exchange, way }) })
}

/// By how much the free stones of `side` are worth more than the enemy's.
pub fn lead(position: &Position, side: Color) -> i32 {
    let free = |side| position.board().free_stones(side).map(|stone| worth(stone.role())).sum::<i32>();
    free(side) - free(!side)
}

/// One change for each man that a side gains or loses on the way through `line`. A captive counts as lost.
fn changes(line: &PlayedLine) -> Vec<Change> {
    let mut changes = Vec::new();
    for (index, &turn) in line.turns().iter().enumerate() {
        let before = line.after(index);
        let after = line.after(index + 1);
        for owner in Color::ALL {
            for role in Role::ALL {
                let count = |position: &Position| {
                    position.board().free_stones(owner).filter(|stone| stone.role() == role).count()
                };
                let had = count(before);
                let has = count(after);
                if has == had {
                    continue;
                }
                let change = if has > had {
                    let (square, kind) = how_added(before, turn, after, owner, role);
                    Change { turn: index, side: owner, role, square, kind }
                } else {
                    let kind = how_taken(before, turn, owner, role);
                    Change { turn: index, side: !owner, role, square: turn.mv.to, kind }
                };
                changes.extend(std::iter::repeat_n(change, had.abs_diff(has)));
            }
        }
    }
    changes
}

fn has_stone(board: &Board, square: Square, owner: Color, role: Role) -> bool {
    board.tower(square).any(|stone| stone.color() == owner && stone.role() == role)
}

fn how_taken(before: &Position, turn: Turn, owner: Color, role: Role) -> Option<GainKind> {
    let victim = before.victim(turn.mv).filter(|victim| victim.color() == owner)?;
    if before.board().height(turn.mv.to) > 1 {
        has_stone(before.board(), turn.mv.to, owner, role).then_some(GainKind::Tower)
    } else {
        (victim.role() == role).then_some(GainKind::Capture)
    }
}

fn how_added(before: &Position, turn: Turn, after: &Position, owner: Color, role: Role) -> (Square, Option<GainKind>) {
    let Turn { mv, push } = turn;
    let is_mover = before.mover() == owner;
    if is_mover && before.promotion(mv) == Some(role) {
        return (mv.to, Some(GainKind::Promotion));
    }
    if let Some(push) = push.filter(|push| push.promotion == Some(role)) {
        let midturn = before.after_move(mv);
        let has_choice = midturn.pushes().any(|other| !other.promotes() && midturn.risk(other) == Risk::Safe);
        return (push.to, Some(if has_choice { GainKind::PushedPromotion } else { GainKind::ForcedPromotion }));
    }
    let uncovered = after.board().top(mv.from);
    if uncovered.is_some_and(|stone| stone.is_promoted() && stone.color() == owner && stone.role() == role) {
        return (mv.from, Some(GainKind::Promotion));
    }
    // A captive is freed by a climb on his tower, or by a split of it.
    let square = if is_mover { mv.to } else { mv.from };
    let is_held = before.board().top(square).is_some_and(|holder| holder.color() != owner);
    let is_freed = is_held && has_stone(before.board(), square, owner, role);
    (square, is_freed.then_some(GainKind::Freed))
}

/// A knight for a bishop is even.
fn is_even(one: Role, other: Role) -> bool {
    (worth(one) - worth(other)).abs() < LEAST_GAIN
}

/// Leaves out what happens in both lines.
fn drop_shared(ours: &mut Vec<Change>, theirs: &mut Vec<Change>, is_alike: impl Fn(&Change, &Change) -> bool) {
    ours.retain(|one| {
        let is_twin = |other: &Change| other.side == one.side && is_even(other.role, one.role) && is_alike(one, other);
        let Some(place) = theirs.iter().position(is_twin) else { return true };
        theirs.remove(place);
        false
    });
}

/// Leaves out men who are traded for each other, and first those who are traded on one square.
fn drop_trades(changes: &mut Vec<Change>) {
    for is_on_one_square in [true, false] {
        let mut unpaid: Vec<Change> = Vec::new();
        for &change in changes.iter() {
            let is_paid_for = |earlier: &Change| {
                earlier.side != change.side
                    && is_even(earlier.role, change.role)
                    && (earlier.square == change.square || !is_on_one_square)
            };
            if let Some(place) = unpaid.iter().rposition(is_paid_for) {
                unpaid.remove(place);
            } else {
                unpaid.push(change);
            }
        }
        *changes = unpaid;
    }
}
