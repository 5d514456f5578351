//! Turns typed at the prompt, in any spelling that a file may have.

use super::{
    Misread, move_text,
    notation::push_text,
    resolve::{resolve, resolve_push},
    scan::Token,
    spelling::Spelling,
    words::{Kind, Word, Words},
};
use crate::rules::{Midturn, Position, Push, Turn};

/// The first turn of a typed text.
#[derive(Debug, PartialEq, Eq)]
pub struct Typed<'a> {
    /// As it was typed.
    pub word: &'a str,
    pub turn: Result<Turn, Misread>,
    /// The text from the next turn on, or nothing.
    pub rest: &'a str,
}

/// The words that are meant as turns: not numbers, tags, comments or variations.
fn attempts(text: &str) -> impl Iterator<Item = Word> {
    let is_attempt = |kind| matches!(kind, Kind::Flaw(_) | Kind::Token(Token::Turn(_) | Token::Unknown));
    Words::of_moves(text).filter(move |word| word.depth == 0 && is_attempt(word.kind))
}

/// `None` if nothing in `text` is meant as a turn. Where a push is due, the next word may be that push.
pub fn read_typed<'a>(position: &Position, text: &'a str) -> Option<Typed<'a>> {
    let mut words = attempts(text).peekable();
    let word = words.next()?;
    let turn = match word.kind {
        Kind::Token(Token::Turn(spelling)) => {
            resolve(position, spelling, words.peek().and_then(Word::as_push)).map(|(turn, is_joined)| {
                words.next_if(|_| is_joined);
                turn
            })
        }
        _ => Err(Misread::NotATurn),
    };
    Some(Typed { word: &text[word.span], turn, rest: words.next().map_or("", |next| &text[next.span.start..]) })
}

/// A push typed by itself, as `a3` or `/a3`. The owner's choice may still be open.
pub fn read_typed_push(midturn: &Midturn, text: &str) -> Result<Push, Misread> {
    let step = Spelling::parse(text.trim().trim_start_matches('/')).and_then(Spelling::as_push);
    Ok(resolve_push(midturn, step.ok_or(Misread::NotATurn)?)?)
}

/// The ways to go on from `start`: the moves that it begins, or, once it is one whole move, that move's pushes.
pub fn completions(position: &Position, start: &str) -> Vec<String> {
    let plain = |text: &str| text.replace(['x', '-'], "");
    let mut moves = Vec::new();
    position.for_each_move(|mv| moves.push((move_text(position, mv), mv)));
    let (start_of_move, start_of_push) = start.split_at(start.find('/').unwrap_or(start.len()));
    let is_exact = moves.iter().any(|(text, _)| plain(text).starts_with(&plain(start_of_move)));
    let fold = |text: &str| if is_exact { plain(text) } else { plain(&text.to_lowercase()) };
    moves.retain(|(text, _)| fold(text).starts_with(&fold(start_of_move)));
    let mut texts: Vec<_> = match &moves[..] {
        [(text, mv)] if position.after_move(*mv).without_push().is_none() => {
            let pushes = position.after_move(*mv).pushes().map(push_text);
            pushes.filter(|push| push.starts_with(start_of_push)).map(|push| format!("{text}{push}")).collect()
        }
        _ => moves.into_iter().map(|(text, _)| text).collect(),
    };
    texts.sort();
    texts
}
