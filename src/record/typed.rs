//! Turns typed at the prompt, in any spelling that a file may have.

use super::{
    join::join,
    lex::Lexer,
    resolve::{NotationError, misnamed_man, resolve_push},
    spelling::Spelling,
    token::{Gap, Token, TokenKind},
};
use crate::rules::{Midturn, Position, Push, Turn};

/// The most tokens that one turn takes: `e2 - e4 (a6)`.
const LONGEST_TURN: usize = 5;

/// The first turn of a typed text.
#[derive(Debug, PartialEq, Eq)]
pub struct Typed<'a> {
    /// As it was typed.
    pub word: &'a str,
    pub turn: Result<Turn, NotationError>,
    /// The text from the next turn on, or nothing.
    pub rest: &'a str,
}

/// `None` if nothing in `text` is meant as a turn. Where a push is due, the next word may be that push.
pub fn read_typed<'a>(position: &Position, text: &'a str) -> Option<Typed<'a>> {
    let is_attempt = |token: &Token| {
        token.depth == 0
            && matches!(
                token.kind,
                TokenKind::Turn(_) | TokenKind::Typo | TokenKind::Prose | TokenKind::NullMove | TokenKind::Syntax(_)
            )
    };
    let mut tokens = Lexer::new(text);
    let first = tokens.find(is_attempt)?;
    let near: Vec<_> = tokens.by_ref().take(LONGEST_TURN - 1).collect();
    let joined = first.spelling().map(|spelling| join(position, spelling, &near, Gap::Space));
    let (mut turn, len) = joined.map_or((Err(NotationError::NotATurn), 1), |joined| (joined.turn, joined.len));
    // In a file this is only a note, but whoever is typing can put it right.
    if let Some((square, man)) = first.spelling().and_then(|spelling| misnamed_man(position, spelling)) {
        turn = Err(NotationError::OtherMan(square, man));
    }
    let end = near[..len - 1].last().unwrap_or(&first).span().end;
    let next = near.into_iter().skip(len - 1).chain(tokens).find(is_attempt);
    Some(Typed { word: &text[first.span().start..end], turn, rest: next.map_or("", |next| &text[next.span().start..]) })
}

/// A push typed by itself, as `a3` or `/a3`. The owner's choice may still be open.
pub fn read_typed_push(midturn: &Midturn, text: &str) -> Result<Push, NotationError> {
    let step = Spelling::parse(text.trim().trim_start_matches('/')).and_then(Spelling::as_push);
    Ok(resolve_push(midturn, step.ok_or(NotationError::NotATurn)?)?)
}
