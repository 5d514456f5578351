//! Where the prose of a line starts.

use std::iter::Peekable;

use super::ending::{scan_ending, starts_with_small_word};
use crate::record::{
    brackets::Paired,
    token::{Dots, Gap, Token, TokenKind},
};

/// Whether prose starts at `token`: at a word, or at what only opens a sentence, as in `7 cups later` and `d4 was better`.
pub(super) fn opens_prose(before: Option<&Token>, token: &Token, next: Option<&Token>) -> bool {
    let next_word = next.filter(|next| next.kind == TokenKind::Words && !next.starts_line());
    match token.kind {
        TokenKind::Words | TokenKind::Misspelt | TokenKind::Ending { .. } => true,
        TokenKind::Number { dots: Dots::None, .. } => {
            !next.is_some_and(|next| next.is_turn() || next.kind == TokenKind::NullMove)
        }
        TokenKind::Number { .. } => next_word.is_some(),
        _ if before.is_some_and(Token::is_number) => false,
        TokenKind::Turn(_) => token.gap >= Gap::Cell && next_word.is_some_and(|word| word.gap < Gap::Cell),
        TokenKind::NullMove => token.starts_line() || next_word.is_some(),
        _ => false,
    }
}

/// The tokens of a text, with their brackets paired and their prose marked. A run of words is one token.
pub(in crate::record) struct Tokens<'a> {
    text: &'a str,
    paired: Peekable<Paired<'a>>,
    /// The token that was last handed out.
    before: Option<Token>,
    /// The one after it, which has been read already.
    ahead: Option<Token>,
    is_in_prose: bool,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { text, paired: Paired::new(text).peekable(), before: None, ahead: None, is_in_prose: false }
    }

    /// The next token, which takes in all the words of an ending.
    fn read(&mut self) -> Option<Token> {
        let mut token = self.paired.next()?;
        if token.kind != TokenKind::Words || token.depth > 0 {
            return Some(token);
        }
        let (before, rest) = self.text.split_at(token.span().start);
        let is_joined = token.gap < Gap::Cell || (token.gap == Gap::Line && starts_with_small_word(rest));
        let follows_prose = self.is_in_prose && is_joined;
        let is_whole_sentence = !follows_prose || before.trim_end().ends_with(['.', '!', '?']);
        if let Some((words, len)) = scan_ending(rest, is_whole_sentence) {
            token.kind = TokenKind::Ending { words, is_whole_sentence };
            token.end = token.end.max(token.start + len as u32);
            while let Some(word) = self.paired.next_if(|word| word.start < token.end) {
                token.end = token.end.max(word.end);
            }
        }
        Some(token)
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let mut token = self.ahead.take().or_else(|| self.read())?;
        let is_outside_brackets = token.depth == 0;
        if token.starts_line() {
            self.is_in_prose = false;
        }
        self.is_in_prose |= is_outside_brackets && token.kind == TokenKind::Words;
        self.ahead = self.read();
        while token.kind == TokenKind::Words
            && let Some(word) = self.ahead.take_if(|next| next.kind == TokenKind::Words && !next.starts_line())
        {
            token.end = word.end;
            self.ahead = self.read();
        }
        self.is_in_prose |= is_outside_brackets && opens_prose(self.before.as_ref(), &token, self.ahead.as_ref());
        token.is_prose = self.is_in_prose;
        self.before = Some(token);
        Some(token)
    }
}
