//! A turn that is written as several words: `c1 - d2`, `Nf6, a3` or `Nf6 (a3)`. The position says which belong to it.

use super::{
    resolve::{NotationError, resolve},
    spelling::{Origin, Spelling},
    token::{Gap, Token, TokenKind},
};
use crate::rules::{Move, Position, Rank, Square, Turn, TurnError};

pub(super) struct Joined {
    /// With the marks of all its words.
    pub spelling: Spelling,
    pub turn: Result<Turn, NotationError>,
    /// How many tokens it takes.
    pub len: usize,
}

/// The turn that `first` starts, with `rest` after it. A push may stand apart by as much as `widest_gap`.
pub(super) fn join(position: &Position, first: Spelling, rest: &[Token], widest_gap: Gap) -> Joined {
    let (mut spelling, len) = match with_dashed_square(position, first, rest) {
        Some(both) => (both, 2),
        None => (first, 1),
    };
    let rest = &rest[len - 1..];
    let turn = resolve(position, spelling);

    if turn.is_err()
        && let Some(Move { from, to, .. }) = squares_apart(position, spelling, rest)
    {
        return Joined { spelling, turn: Err(NotationError::SquaresApart(from, to)), len: len + 1 };
    }
    let lacks_push = matches!(turn, Err(NotationError::Incomplete(_, TurnError::PushDue(_), _)));
    if spelling.push.is_none()
        && let Some((push, push_len)) = push_apart(rest, widest_gap)
        && (lacks_push || has_undue_push(position, rest))
    {
        spelling.push = push.as_push();
        spelling.glyph = spelling.glyph.or(push.glyph);
        spelling.claims_mate |= push.claims_mate;
        return Joined { spelling, turn: resolve(position, spelling), len: len + push_len };
    }
    Joined { spelling, turn, len }
}

/// `first` and the next word as one move, `c1 - d2`, if `first` is the square of one of the mover's men.
fn with_dashed_square(position: &Position, first: Spelling, rest: &[Token]) -> Option<Spelling> {
    let second = rest.first().filter(|next| next.gap == Gap::Dash)?.spelling()?;
    let step = first.step()?;
    let man = position.judge_pickup(step.to).ok()?;
    if step.origin.role.is_some_and(|role| role != man.role()) {
        return None;
    }
    first.leading_to(second)
}

/// The legal move that `first` and the next word would be, `e2 e4`, if more than a space stood between them.
fn squares_apart(position: &Position, first: Spelling, rest: &[Token]) -> Option<Move> {
    let second = rest.first().filter(|next| next.gap == Gap::Space)?.spelling()?;
    let mv = Move::new(lone_square(first)?, lone_square(second)?);
    position.judge(mv).is_ok().then_some(mv)
}

/// Where no push is due, a square in brackets is still meant for one if a push could reach it.
fn has_undue_push(position: &Position, rest: &[Token]) -> bool {
    if !position.variant().has_pushes() || position.push_follows() {
        return false;
    }
    let step = bracketed_push(rest).and_then(Spelling::step);
    step.is_some_and(|step| step.to.rank().relative_to(position.mover()) == Rank::Sixth)
}

fn lone_square(spelling: Spelling) -> Option<Square> {
    spelling.step().filter(|step| step.origin == Origin::default()).map(|step| step.to)
}

/// The word at the start of `tokens` that has the shape and the place of a push, and how many tokens that takes.
pub(super) fn push_apart(tokens: &[Token], widest_gap: Gap) -> Option<(Spelling, usize)> {
    if let Some(push) = bracketed_push(tokens) {
        return Some((push, 3));
    }
    let next = tokens.first()?;
    let is_near = matches!(next.gap, Gap::TightComma | Gap::Comma) || next.gap <= widest_gap;
    let push = next.spelling()?;
    (is_near && push.as_push().is_some()).then_some((push, 1))
}

pub(super) fn bracketed_push(tokens: &[Token]) -> Option<Spelling> {
    let [Token { kind: TokenKind::Open, .. }, push, Token { kind: TokenKind::Close, .. }, ..] = tokens else {
        return None;
    };
    push.spelling().filter(|push| push.as_push().is_some())
}
