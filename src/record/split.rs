//! Tokens → the tokens of each game. Nothing that follows prose on its line starts or ends one.

use std::collections::BTreeSet;

use super::{
    ending::EndingWords,
    error::{MAX_DEPTH, MAX_TOKENS, MAX_TURNS, ReadErrorKind, SpannedError, SyntaxError},
    lex::Lexer,
    scan,
    token::{Gap, Token, TokenKind},
};

/// The tokens of one game.
#[derive(Default)]
pub(super) struct Record {
    pub tokens: Vec<Token>,
    /// How many of them are turns, in the main line or not.
    pub turns: usize,
    /// The limit that the game is past. Nothing beyond it is kept.
    pub excess: Option<SpannedError>,
}

pub(super) struct Records<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    ahead: [Option<Token>; 2],
    /// What was read ahead and belongs to the next game.
    carried: Vec<Token>,
    /// Where the next parenthesis is, as far as it has been looked for.
    parenthesis: usize,
}

impl<'a> Records<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut lexer = Lexer::new(text);
        Self { text, ahead: [lexer.next(), lexer.next()], lexer, carried: Vec::new(), parenthesis: 0 }
    }

    /// Whether `token` shows that the parentheses around it were never closed, because a game ends or starts there.
    fn shows_unclosed(&mut self, token: &Token, game: &Gathering) -> bool {
        let starts_game = token.starts_line() && matches!(token.kind, TokenKind::Number { number: 1, dots: 0 | 1 });
        if token.depth == 0 || !starts_game && !matches!(token.kind, TokenKind::Result(_)) {
            return false;
        }
        let end = token.span().end;
        if self.parenthesis < end {
            self.parenthesis = self.text[end..].find(['(', ')']).map_or(self.text.len(), |at| end + at);
        }
        match self.text.as_bytes().get(self.parenthesis) {
            Some(b')') => false,
            Some(_) => starts_game && (game.is_past_move_one || token.gap == Gap::Paragraph),
            None => true,
        }
    }
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let mut game = Gathering { text: self.text, ..Gathering::default() };
        game.record.tokens = std::mem::take(&mut self.carried);
        while let Some(mut token) = self.ahead[0] {
            if self.shows_unclosed(&token, &game) {
                self.lexer.close_all();
                self.ahead.iter_mut().flatten().for_each(|token| token.depth = 0);
                (token.depth, game.is_past_move_one) = (0, true);
            }
            if game.is_ended_by(&token, self.ahead[1]) {
                let start = game.position_of_next.filter(|_| token.kind != TokenKind::Tag).or(game.title_of_next);
                self.carried = start.map_or_else(Vec::new, |start| game.record.tokens.split_off(start));
                break;
            }
            game.push(token, self.ahead[1]);
            self.ahead = [self.ahead[1], self.lexer.next()];
        }
        game.has_begun.then_some(game.record)
    }
}

/// A game whose end has not been found yet.
#[derive(Default)]
struct Gathering<'a> {
    text: &'a str,
    record: Record,
    tag_names: BTreeSet<&'a str>,
    /// Whether there is anything but prose.
    has_begun: bool,
    main_turns: usize,
    is_past_move_one: bool,
    has_result: bool,
    has_ending_in_words: bool,
    /// Prose that a blank line sets apart from this game's end is the title of the next.
    title_of_next: Option<usize>,
    /// The same for a FEN after this game's last turn, with its own title.
    position_of_next: Option<usize>,
    last_number: u32,
}

impl<'a> Gathering<'a> {
    fn tag_name(&self, tag: &Token) -> &'a str {
        scan::tag_start(&self.text[tag.span()]).map_or("", |(name, _)| name)
    }

    fn is_over(&self) -> bool {
        self.has_result || self.has_ending_in_words
    }

    /// `next` tells a number or a turn from the first word of some prose, as in `7 cups later`.
    fn is_ended_by(&self, token: &Token, next: Option<Token>) -> bool {
        let is_prose = next.is_some_and(|next| next.is_remark());
        match token.kind {
            _ if token.depth > 0 || token.follows_prose || !self.has_begun => false,
            TokenKind::Tag => self.is_over() || self.main_turns > 0 || self.tag_names.contains(self.tag_name(token)),
            TokenKind::Syntax(SyntaxError::OpenTag) => self.is_over() || self.main_turns > 0,
            _ if is_prose => false,
            TokenKind::Number { number: 1, dots: 0 | 1 } => {
                self.is_over() || self.is_past_move_one && next.is_none_or(|next| next.kind != TokenKind::Open)
            }
            // A number that goes on shows that a FEN was only a diagram, and `White resigned` only prose.
            TokenKind::Number { number, .. } => {
                let is_anew = self.position_of_next.is_some() && number.wrapping_sub(self.last_number) > 1;
                (self.has_result || is_anew) && next.is_some_and(|next| next.spelling().is_some())
            }
            TokenKind::Turn(_) => self.is_over() || self.position_of_next.is_some(),
            _ => false,
        }
    }

    fn push(&mut self, token: Token, next: Option<Token>) {
        if token.depth == 0 {
            self.note_main_line(&token, next);
        }
        let record = &mut self.record;
        record.turns += usize::from(token.spelling().is_some() && !token.follows_prose);
        let limits = [
            (token.depth > MAX_DEPTH, SyntaxError::TooDeep),
            (record.turns > MAX_TURNS, SyntaxError::TooManyTurns),
            (record.tokens.len() >= MAX_TOKENS, SyntaxError::TooManyWords),
        ];
        match limits.into_iter().find(|&(is_past, _)| is_past) {
            _ if record.excess.is_some() => {}
            Some((_, error)) => {
                (record.excess, self.has_begun) =
                    (Some(SpannedError::new(&token.span(), ReadErrorKind::Syntax(error))), true)
            }
            None => record.tokens.push(token),
        }
    }

    fn note_main_line(&mut self, token: &Token, next: Option<Token>) {
        let is_prose = token.follows_prose || next.is_some_and(|next| next.is_remark()) && token.starts_line();
        let (index, is_text) = (
            self.record.tokens.len(),
            matches!(token.kind, TokenKind::Prose | TokenKind::Typo | TokenKind::Fen | TokenKind::Skipped),
        );
        if is_text && token.gap == Gap::Paragraph {
            self.title_of_next = Some(index);
        } else if !(is_text || token.follows_prose || is_prose && self.is_over()) {
            (self.title_of_next, self.position_of_next) = (None, None);
        }
        match token.kind {
            TokenKind::Tag => drop(self.tag_names.insert(self.tag_name(token))),
            // One that is right under a game, with a blank line after it, is that game's last position.
            TokenKind::Fen if self.main_turns > 0 => {
                let leads_on = next.is_some_and(|next| next.gap < Gap::Paragraph);
                self.position_of_next = self.title_of_next.or(leads_on.then_some(index));
            }
            // A comma or a dash may join it to the word before, so that it is no turn of its own.
            TokenKind::Turn(_) if !is_prose && !matches!(token.gap, Gap::TightComma | Gap::Comma | Gap::Dash) => {
                self.main_turns += 1;
                self.is_past_move_one |= self.main_turns > 1;
            }
            TokenKind::Number { number, .. } if !is_prose => {
                self.is_past_move_one |= number > 1 && self.main_turns > 0;
                (self.has_ending_in_words, self.last_number) = (false, number);
            }
            TokenKind::Result(_) if !token.follows_prose => self.has_result = self.has_begun,
            TokenKind::Ending { words, .. } if !token.follows_prose && words != EndingWords::Mate => {
                self.has_ending_in_words = self.has_begun
            }
            _ => {}
        }
        let is_move_one = token.kind == TokenKind::Number { number: 1, dots: 1 }
            && next.is_some_and(|next| matches!(next.kind, TokenKind::Turn(_) | TokenKind::NullMove | TokenKind::Typo));
        let is_begun_by =
            matches!(token.kind, TokenKind::Tag | TokenKind::Syntax(_) | TokenKind::Turn(_) | TokenKind::Typo);
        self.has_begun |= is_move_one || is_begun_by && !is_prose;
    }
}
