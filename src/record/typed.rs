//! Turns typed at the prompt, in any spelling that a file may have.

use super::{
    join::join,
    parse_spelling::parse_spelling,
    prose::Tokens,
    resolve::{NotationError, misnamed_man, resolve_push},
    spelling::Spelling,
    token::{Dots, Gap, Token, TokenKind},
};
use crate::rules::{Color, Midturn, Position, Push, Turn};

/// The most tokens that one turn takes: `e2 - e4 (a6)`.
const LONGEST_TURN: usize = 5;

/// The first turn of a typed text.
#[derive(Debug, PartialEq, Eq)]
pub struct Typed<'a> {
    pub number: Option<TypedNumber>,
    /// As it was typed.
    pub word: &'a str,
    pub turn: Result<Turn, NotationError>,
    /// The text from the next turn or its number on, or nothing.
    pub rest: &'a str,
}

/// The move number before a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedNumber {
    number: u32,
    /// It has three dots. With one, it may be either side's.
    is_blacks: bool,
}

impl TypedNumber {
    pub fn fits(self, position: &Position) -> bool {
        self.number == position.move_number() && (!self.is_blacks || position.mover() == Color::Black)
    }
}

/// `None` if nothing in `text` is meant as a turn. Where a push is due, the next word may be that push.
pub fn read_typed<'a>(position: &Position, text: &'a str) -> Option<Typed<'a>> {
    let mut tokens = Tokens::of(text);
    let (number, first) = next_attempt(&mut tokens)?;
    let number = match number.map(|token| token.kind) {
        Some(TokenKind::Number { number, dots }) => Some(TypedNumber { number, is_blacks: dots == Dots::Several }),
        _ => None,
    };
    let near: Vec<_> = tokens.by_ref().take(LONGEST_TURN - 1).collect();
    let joined = first.spelling().map(|spelling| join(position, spelling, &near, Gap::Space));
    let len = joined.as_ref().map_or(1, |joined| joined.len);
    let mut turn = joined.map_or(Err(NotationError::NotATurn), |joined| joined.turn);
    // In a file this is only a note, but whoever is typing can put it right.
    if let Some((square, man)) = first.spelling().and_then(|spelling| misnamed_man(position, spelling)) {
        turn = Err(NotationError::OtherMan(square, man));
    }
    let end = near[..len - 1].last().unwrap_or(&first).span().end;
    let mut later = near.into_iter().skip(len - 1).chain(tokens);
    let rest = match next_attempt(&mut later) {
        Some((next_number, next_turn)) => &text[next_number.unwrap_or(next_turn).span().start..],
        None => "",
    };
    Some(Typed { number, word: &text[first.span().start..end], turn, rest })
}

/// The next token that is meant as a turn, after its number if it has one.
fn next_attempt(tokens: &mut impl Iterator<Item = Token>) -> Option<(Option<Token>, Token)> {
    let mut number = None;
    for token in tokens.filter(|token| token.depth == 0) {
        match token.kind {
            TokenKind::Number { .. } => number = Some(token),
            TokenKind::Turn(_)
            | TokenKind::Misspelt
            | TokenKind::Words
            | TokenKind::NullMove
            | TokenKind::Syntax(_) => {
                return Some((number, token));
            }
            _ => {}
        }
    }
    None
}

/// A push typed by itself, as `a3` or `/a3`. The owner's choice may still be open.
pub fn read_typed_push(midturn: &Midturn, text: &str) -> Result<Push, NotationError> {
    let step = parse_spelling(text.trim().trim_start_matches('/')).and_then(Spelling::as_push);
    Ok(resolve_push(midturn, step.ok_or(NotationError::NotATurn)?)?)
}
