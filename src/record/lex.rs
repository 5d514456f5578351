//! Text → tokens.

use super::{
    ending::{EndingWords, starts_with_small_word},
    error::SyntaxError,
    scan,
    signs::{count, is_blank, is_dash, line, skip_blanks},
    token::{Gap, Token, TokenKind},
};

#[derive(Default)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    gap: Gap,
    depth: u32,
    has_prose_on_line: bool,
    had_prose_on_last_line: bool,
    /// Up to here, a `;` is known to separate turns. Remembering it keeps a long line linear.
    separators_end: usize,
    /// Up to here, a `{` is known to have no `}`.
    unclosed_end: usize,
    /// Cairn's own comments may hold anything, so none is suspected of hiding moves.
    is_in_save: bool,
    /// The token that ended a run of prose.
    ahead: Option<Token>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, gap: Gap::Paragraph, ..Self::default() }
    }

    /// For when the parentheses that are open will never be closed.
    pub fn close_all(&mut self) {
        self.depth = 0;
        self.ahead.iter_mut().for_each(|token| token.depth = 0);
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn before(&self) -> &'a str {
        self.text[..self.at].trim_end()
    }

    fn take(&mut self, kind: TokenKind, len: usize) -> Token {
        let (start, gap) = (self.at as u32, std::mem::replace(&mut self.gap, Gap::None));
        self.at += len;
        let token =
            Token { kind, gap, depth: self.depth, follows_prose: self.has_prose_on_line, start, end: self.at as u32 };
        self.has_prose_on_line |= matches!(kind, TokenKind::Prose | TokenKind::Typo);
        token
    }

    /// Passes over all that only separates or decorates, and notes what it was.
    fn skip_gap(&mut self) {
        while let Some(letter) = self.rest().chars().next() {
            let after = &self.rest()[letter.len_utf8()..];
            let (gap, len) = match letter {
                '\n' => {
                    self.had_prose_on_last_line = std::mem::take(&mut self.has_prose_on_line);
                    (if self.gap >= Gap::Line { Gap::Paragraph } else { Gap::Line }, 1)
                }
                ',' if self.gap == Gap::None && !after.starts_with(is_blank) => (Gap::TightComma, 1),
                ',' => (Gap::Comma, 1),
                '"' | '|' | '\t' => (Gap::Cell, 1),
                '`' | '_' => (Gap::Space, 1),
                // Markdown's bold and its bullets, and not a result.
                '*' if after.starts_with('*') => (Gap::Space, self.rest().len() - after.trim_start_matches('*').len()),
                '*' if after.starts_with(char::is_alphanumeric)
                    || self.gap >= Gap::Line
                        && !skip_blanks(after).starts_with(['\n', '{', '['])
                        && !skip_blanks(after).is_empty() =>
                {
                    (Gap::Space, 1)
                }
                _ if is_dash(letter)
                    && after.chars().next().is_none_or(|next| next.is_whitespace() || next.is_alphabetic()) =>
                {
                    (Gap::Dash, letter.len_utf8())
                }
                _ if is_blank(letter) => (Gap::Space, letter.len_utf8()),
                _ => return,
            };
            (self.gap, self.at) = (self.gap.max(gap), self.at + len);
        }
    }

    fn token(&mut self) -> Option<Token> {
        loop {
            self.skip_gap();
            let rest = self.rest();
            // In prose, PGN's signs open nothing that goes on past the line.
            let is_in_prose = self.has_prose_on_line && self.depth == 0;
            if let Some(len) = self.fen() {
                return Some(self.take(TokenKind::Fen, len));
            }
            let token = match rest.as_bytes().first()? {
                b'%' if self.at == 0 || self.text[..self.at].ends_with('\n') => {
                    self.at += 1;
                    Some(self.take(TokenKind::Skipped, line(self.rest()).len()))
                }
                b'{' => Some(self.braced_comment()),
                b';' => self.semicolon(),
                b'[' if !is_in_prose && (self.depth == 0 || self.gap >= Gap::Line) => Some(self.tag()),
                b'*' => Some(self.take(TokenKind::Result(None), 1)),
                b'(' if count(rest).is_none() => {
                    self.depth += u32::from(!is_in_prose);
                    Some(self.take(TokenKind::Open, 1))
                }
                b')' => {
                    let close = self.take(TokenKind::Close, 1);
                    self.has_prose_on_line &= self.depth != 1;
                    self.depth = self.depth.saturating_sub(1);
                    Some(close)
                }
                _ => match scan::word(rest, self.depth == 0 && !is_in_prose || self.gap >= Gap::Line) {
                    (Some(TokenKind::Prose), len) => Some(self.prose(len)),
                    (Some(kind), len) => Some(self.take(kind, len)),
                    (None, len) => {
                        self.at += len;
                        None
                    }
                },
            };
            if token.is_some() {
                return token;
            }
        }
    }

    /// A position opens its line, or follows a label such as `FEN:`.
    fn fen(&self) -> Option<usize> {
        let is_labelled =
            || self.gap != Gap::None && self.before().trim_end_matches(['`', '"', ' ']).ends_with([':', 'N']);
        (self.depth == 0 && (self.gap >= Gap::Line || is_labelled())).then(|| scan::fen(self.rest()))?
    }

    /// For a word of this length that is no part of PGN.
    fn prose(&mut self, len: usize) -> Token {
        let rest = self.rest();
        let is_in_prose = self.has_prose_on_line && self.gap < Gap::Cell
            || self.had_prose_on_last_line && self.gap == Gap::Line && starts_with_small_word(rest);
        let is_whole_sentence = !is_in_prose || self.before().ends_with(['.', '!', '?']);
        match (len <= scan::LONGEST_WORD).then(|| EndingWords::scan(rest, is_whole_sentence)).flatten() {
            Some((words, len)) => self.take(TokenKind::Ending { words, is_whole_sentence }, len),
            None if !self.has_prose_on_line && scan::is_typo(&rest[..len], &rest[len..]) => {
                self.take(TokenKind::Typo, len)
            }
            None => self.take(TokenKind::Prose, len),
        }
    }

    /// A tag that is never closed is a slip, where `[Photo "Tea" by Ann]` is a caption.
    fn tag(&mut self) -> Token {
        let rest = self.rest();
        match scan::tag(rest) {
            Some((name, _, len)) => {
                self.is_in_save = name == "Format";
                self.depth = 0;
                self.take(TokenKind::Tag, len)
            }
            None if scan::tag_start(rest).is_some() && !line(rest).contains(']') => {
                self.take(TokenKind::Syntax(SyntaxError::OpenTag), line(rest).len())
            }
            None => self.take(TokenKind::Prose, 1),
        }
    }

    /// A comment was never closed if the next game starts within it, or if moves do and then another comment.
    fn braced_comment(&mut self) -> Token {
        let rest = self.rest();
        if self.at >= self.unclosed_end {
            let mut holds_moves = false;
            let is_end = |&(at, sign): &(usize, &str)| match sign {
                "\n" => {
                    holds_moves |=
                        self.has_prose_on_line || rest[at + 1..].starts_with(|first: char| first.is_ascii_digit());
                    let last_word = rest[..at].rsplit('\n').next().and_then(|line| line.split_whitespace().next_back());
                    scan::tag(&rest[at + 1..]).is_some()
                        && last_word.is_none_or(|word| word == "*" || scan::result(word).is_some())
                }
                _ => sign == "}" || holds_moves && !self.is_in_save,
            };
            let len = rest.match_indices(['}', '{', '\n']).find(is_end).map_or(rest.len(), |(at, _)| at);
            if rest[len..].starts_with('}') {
                let braced = self.take(TokenKind::Comment, len + 1);
                return Token { start: braced.start + 1, end: braced.end - 1, ..braced };
            }
            self.unclosed_end = self.at + len;
        }
        if self.has_prose_on_line {
            self.take(TokenKind::Prose, 1)
        } else {
            self.take(TokenKind::Syntax(SyntaxError::OpenComment), line(rest).len())
        }
    }

    /// A `;` starts a comment, unless it is in prose, or stands between moves.
    fn semicolon(&mut self) -> Option<Token> {
        let is_glued = self.gap == Gap::None || self.text[..self.at].ends_with('"');
        self.at += 1;
        if !self.has_prose_on_line && self.at > self.separators_end {
            let rest = line(self.rest());
            self.separators_end = self.at + rest.len();
            // The parenthesis that closes a remark is not to be lost in a comment, but a smile closes nothing.
            let [closes, opens, smiles, noses] = [")", "(", ":)", "-)"].map(|sign| rest.matches(sign).count());
            if self.depth > 0 && closes > opens + smiles + noses {
                self.at -= 1;
                return Some(self.take(TokenKind::Prose, 1));
            }
            let is_move = |token: Token| {
                matches!(token.kind, TokenKind::Number { .. } | TokenKind::Turn(_) | TokenKind::Result(_))
            };
            let mut later = Lexer { text: rest, separators_end: rest.len(), ..Lexer::default() };
            if !(is_glued && rest.contains(';') || later.all(is_move)) {
                return Some(self.take(TokenKind::Comment, rest.len()));
            }
        }
        self.gap = self.gap.max(Gap::Cell);
        None
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    /// A run of prose is one token, however many words it has.
    fn next(&mut self) -> Option<Token> {
        let mut token = self.ahead.take().or_else(|| self.token())?;
        while token.kind == TokenKind::Prose
            && let Some(next) = self.token()
        {
            if !next.is_remark() {
                self.ahead = Some(next);
                break;
            }
            token.end = next.end;
        }
        Some(token)
    }
}
