//! A turn that is written as several words: `c1 - d2`, `Nf6, a3` or `Nf6 (a3)`. The position says which belong to it.

use super::{
    resolve::{NotationError, resolve},
    spelling::{Origin, Spelling, WrittenStep},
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
    let is_own_man = |step: &WrittenStep| {
        position.judge_pickup(step.to).is_ok_and(|man| step.origin.role.is_none_or(|role| role == man.role()))
    };
    let second = rest.first().filter(|next| next.gap == Gap::Dash).and_then(Token::spelling);
    let long = match second {
        Some(second) if first.step().as_ref().is_some_and(is_own_man) => first.leading_to(second),
        _ => None,
    };
    let (mut spelling, len) = long.map_or((first, 1), |long| (long, 2));

    let rest = &rest[len - 1..];
    let apart = if spelling.push.is_none() { push_apart(rest, widest_gap) } else { None };
    let turn = resolve(position, spelling);
    let spaced = rest.first().filter(|next| next.gap == Gap::Space).and_then(Token::spelling);
    if let (Err(_), Some(from), Some(to)) = (&turn, lone_square(spelling), spaced.and_then(lone_square))
        && position.judge(Move::new(from, to)).is_ok()
    {
        return Joined { spelling, turn: Err(NotationError::SquaresApart(from, to)), len: len + 1 };
    }
    // Where no push is due, a square in brackets is still meant for one if a push could reach it.
    let is_meant = |push: Spelling| {
        let pushed_to = push.step().map(|step| step.to.rank().relative_to(position.mover()));
        position.variant().has_pushes() && !position.push_follows() && pushed_to == Some(Rank::Sixth)
    };
    match apart {
        Some((push, more))
            if matches!(turn, Err(NotationError::Incomplete(_, TurnError::PushDue(_), _)))
                || bracketed_push(rest).is_some_and(is_meant) =>
        {
            spelling = Spelling {
                push: push.as_push(),
                glyph: spelling.glyph.or(push.glyph),
                claims_mate: spelling.claims_mate || push.claims_mate,
                ..spelling
            };
            Joined { spelling, turn: resolve(position, spelling), len: len + more }
        }
        _ => Joined { spelling, turn, len },
    }
}

fn lone_square(spelling: Spelling) -> Option<Square> {
    spelling.step().filter(|step| step.origin == Origin::default()).map(|step| step.to)
}

/// The word at the start of `tokens` that has the shape and the place of a push, and how many tokens that takes.
pub(super) fn push_apart(tokens: &[Token], widest_gap: Gap) -> Option<(Spelling, usize)> {
    let is_near = |push: &&Token| matches!(push.gap, Gap::TightComma | Gap::Comma) || push.gap <= widest_gap;
    let next = || tokens.first().filter(is_near)?.spelling().filter(|push| push.as_push().is_some());
    bracketed_push(tokens).map(|push| (push, 3)).or_else(|| Some((next()?, 1)))
}

pub(super) fn bracketed_push(tokens: &[Token]) -> Option<Spelling> {
    let [Token { kind: TokenKind::Open, .. }, push, Token { kind: TokenKind::Close, .. }, ..] = tokens else {
        return None;
    };
    push.spelling().filter(|push| push.as_push().is_some())
}
