//! Pairing the brackets, before anything in them is judged.

use std::collections::VecDeque;

use super::{
    error::{MAX_TOKENS, SyntaxError},
    lex::Lexer,
    token::{Token, TokenKind},
};

/// The tokens of a text, each with its depth. A bracket that has no partner is a [`SyntaxError`], and encloses nothing.
pub(super) struct Paired<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    ready: VecDeque<Token>,
}

impl<'a> Paired<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, lexer: Lexer::new(text), ready: VecDeque::new() }
    }

    /// Reads from `first` until no bracket is open. The tags of the next game end the search.
    fn read_group(&mut self, first: Token) {
        let mut open = Vec::new();
        let mut next = Some(first);
        while let Some(mut token) = next {
            match token.kind {
                // It counts as unclosed until its partner comes.
                TokenKind::Open => {
                    open.push(self.ready.len());
                    token.kind = TokenKind::Syntax(SyntaxError::OpenBracket);
                }
                TokenKind::Close => match open.pop_if(|&mut last| are_partners(self.text, &self.ready[last], &token)) {
                    Some(partner) => self.ready[partner].kind = TokenKind::Open,
                    None => token.kind = TokenKind::Syntax(SyntaxError::StrayBracket),
                },
                TokenKind::Tag if token.starts_line() => open.clear(),
                _ => {}
            }
            self.ready.push_back(token);
            if open.is_empty() || self.ready.len() > MAX_TOKENS {
                break;
            }
            next = self.lexer.next();
        }
        self.count_depths();
    }

    fn count_depths(&mut self) {
        let mut depth = 0;
        for token in &mut self.ready {
            if token.kind == TokenKind::Close {
                depth -= 1;
            }
            token.depth = depth;
            if token.kind == TokenKind::Open {
                depth += 1;
            }
        }
    }
}

fn are_partners(text: &str, open: &Token, close: &Token) -> bool {
    matches!((&text[open.span()], &text[close.span()]), ("(", ")") | ("[", "]"))
}

impl Iterator for Paired<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        if self.ready.is_empty() {
            let token = self.lexer.next()?;
            if !matches!(token.kind, TokenKind::Open | TokenKind::Close) {
                return Some(token);
            }
            self.read_group(token);
        }
        self.ready.pop_front()
    }
}
