//! Tokens → the tokens of each game. Nothing in brackets or in prose starts one.

use std::{collections::BTreeSet, iter::Peekable, ops::Range};

use super::{
    error::{MAX_DEPTH, MAX_TOKENS, MAX_TURNS, ReadErrorKind, SpannedError, SyntaxError},
    prose::Tokens,
    scan,
    token::{Dots, EndingWords, Gap, Token, TokenKind},
};

/// The tokens of one game.
#[derive(Default)]
pub(super) struct Record {
    pub tokens: Vec<Token>,
    /// How many of them are turns, in the main line or not.
    pub turns: usize,
    /// The limit that the game is past. Nothing beyond it is kept.
    pub excess: Option<SpannedError>,
    /// Its result, if nothing else parts it from the next game.
    pub doubtful_end: Option<Range<usize>>,
}

pub(super) struct Records<'a> {
    text: &'a str,
    tokens: Peekable<Tokens<'a>>,
    /// What was read ahead and belongs to the next game.
    carried: Vec<Token>,
}

impl<'a> Records<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { text, tokens: Tokens::of(text).peekable(), carried: Vec::new() }
    }
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let mut game = OpenRecord { text: self.text, ..OpenRecord::default() };
        game.record.tokens = std::mem::take(&mut self.carried);
        while let Some(token) = self.tokens.next_if(|token| !game.is_ended_by(token)) {
            game.push(token, self.tokens.peek());
        }
        if let Some(first_of_next) = self.tokens.peek() {
            self.carried = game.part_from(first_of_next);
        }
        game.has_begun.then_some(game.record)
    }
}

/// A game whose end has not been found yet.
#[derive(Default)]
struct OpenRecord<'a> {
    text: &'a str,
    record: Record,
    tag_names: BTreeSet<&'a str>,
    /// Whether there is a tag, or anything like a turn.
    has_begun: bool,
    /// How many turns the main line seems to have.
    main_turns: usize,
    last_number: u32,
    claims_mate: bool,
    /// A result after the last number and turn, or words that tell one.
    end: Option<Range<usize>>,
    /// Prose that a blank line sets apart from this game's end is the title of the next.
    title_of_next: Option<usize>,
    /// The same for a FEN after this game's last turn, with its own title.
    position_of_next: Option<usize>,
}

impl<'a> OpenRecord<'a> {
    fn tag_name(&self, tag: &Token) -> &'a str {
        scan::tag_start(&self.text[tag.span()]).map_or("", |(name, _)| name)
    }

    /// Whether `token` starts the next game.
    fn is_ended_by(&self, token: &Token) -> bool {
        if !token.stands_clear() || !self.has_begun {
            return false;
        }
        let has_turns = self.main_turns > 0;
        let may_be_over = self.end.is_some() || self.position_of_next.is_some();
        match token.kind {
            TokenKind::Tag => has_turns || may_be_over || self.tag_names.contains(self.tag_name(token)),
            TokenKind::Syntax(SyntaxError::OpenTag | SyntaxError::UnquotedTag) => has_turns || may_be_over,
            _ if !has_turns => false,
            TokenKind::Number { number: 1, .. } if self.position_of_next.is_some() => true,
            TokenKind::Number { number: 1, dots: Dots::None | Dots::One } => {
                may_be_over || self.main_turns > 1 || self.last_number > 1
            }
            // A number that goes on shows that a FEN was only a diagram, and `White resigned` only prose.
            TokenKind::Number { number, .. } => {
                let goes_on = matches!(number.checked_sub(self.last_number), Some(0 | 1));
                may_be_over && (self.claims_mate || !goes_on)
            }
            TokenKind::Turn(_) => may_be_over,
            _ => false,
        }
    }

    /// Gives up what belongs to the game that goes on with `first_of_next`.
    fn part_from(&mut self, first_of_next: &Token) -> Vec<Token> {
        let position = if first_of_next.kind == TokenKind::Tag { None } else { self.position_of_next };
        if first_of_next.is_turn() && position.is_none() {
            self.record.doubtful_end = self.end.take();
        }
        match position.or(self.title_of_next) {
            Some(start) => self.record.tokens.split_off(start),
            None => Vec::new(),
        }
    }

    fn push(&mut self, token: Token, next: Option<&Token>) {
        if token.depth == 0 {
            self.note_heading_of_next(&token, next);
            self.note_progress(&token, next);
        }
        if self.record.excess.is_some() {
            return;
        }
        self.record.turns += usize::from(token.is_turn() && !token.is_prose);
        let limit = if token.depth > MAX_DEPTH {
            SyntaxError::TooDeep
        } else if self.record.turns > MAX_TURNS {
            SyntaxError::TooManyTurns
        } else if self.record.tokens.len() >= MAX_TOKENS {
            SyntaxError::TooManyWords
        } else {
            self.record.tokens.push(token);
            return;
        };
        self.record.excess = Some(SpannedError::new(&token.span(), ReadErrorKind::Syntax(limit)));
        self.has_begun = true;
    }

    /// Keeps track of the prose and the FEN at the end, which may turn out to head the next game.
    fn note_heading_of_next(&mut self, token: &Token, next: Option<&Token>) {
        let index = self.record.tokens.len();
        let is_heading = match token.kind {
            TokenKind::Ending { .. } => false,
            kind => token.is_prose || matches!(kind, TokenKind::Fen | TokenKind::Skipped),
        };
        if !is_heading {
            self.title_of_next = None;
            self.position_of_next = None;
        } else if token.gap == Gap::Paragraph && self.position_of_next.is_none() {
            self.title_of_next = Some(index);
        }
        // One that is right under a game, with a blank line after it, is that game's last position.
        if token.kind == TokenKind::Fen && self.main_turns > 0 {
            let leads_on = next.is_some_and(|next| next.gap < Gap::Paragraph);
            self.position_of_next = self.title_of_next.or(leads_on.then_some(index));
        }
    }

    /// Keeps track of how far the main line has got, and whether it seems to have ended.
    fn note_progress(&mut self, token: &Token, next: Option<&Token>) {
        // Even a faulty tag or a null move shows that a game was meant, so that its fault gets reported.
        let shows_game = matches!(token.kind, TokenKind::Tag | TokenKind::Syntax(_) | TokenKind::NullMove);
        self.has_begun |= token.looks_like_turn() || (shows_game && !token.is_prose);
        // "Mate" gives no result by itself: only the board can bear it out.
        if matches!(token.kind, TokenKind::Ending { words, is_whole_sentence: true } if words != EndingWords::Mate) {
            return self.note_end(token);
        }
        if token.is_prose {
            return;
        }
        match token.kind {
            TokenKind::Tag => {
                self.tag_names.insert(self.tag_name(token));
            }
            // A comma or a dash may join it to the word before, so that it is no turn of its own.
            TokenKind::Turn(spelling) => {
                if !matches!(token.gap, Gap::TightComma | Gap::Comma | Gap::Dash) {
                    self.main_turns += 1;
                }
                self.claims_mate = spelling.claims_mate;
                self.end = None;
            }
            TokenKind::Number { number, .. } => {
                // A misspelt turn counts only where a number shows that a turn was meant.
                if next.is_some_and(|next| next.kind == TokenKind::Misspelt) {
                    self.main_turns += 1;
                }
                self.last_number = number;
                self.end = None;
            }
            TokenKind::Result(_) => self.note_end(token),
            _ => {}
        }
    }

    fn note_end(&mut self, token: &Token) {
        if self.has_begun {
            self.end = Some(token.span());
        }
    }
}
