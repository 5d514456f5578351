//! Text → tokens.

use super::{
    error::SyntaxError,
    scan,
    signs::{count, is_blank, is_dash, line, skip_blanks},
    token::{Gap, Token, TokenKind},
};

/// It judges each word by its shape, and leaves the brackets and the prose to later stages.
#[derive(Default)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    gap: Gap,
    is_after_word: bool,
    /// While one is open, the `)` of `2)` closes it.
    open_parentheses: usize,
    /// Up to here, a `;` is known to start no comment. Remembering it keeps a long line linear.
    separators_end: usize,
    /// Up to here, a `{` is known to have no `}`.
    unclosed_end: usize,
    /// Up to here, no tag is closed.
    tagless_end: usize,
    /// Cairn's own comments may hold anything, so none is suspected of hiding moves.
    is_in_save: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, gap: Gap::Paragraph, ..Self::default() }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take(&mut self, kind: TokenKind, len: usize) -> Token {
        let start = self.at as u32;
        let gap = std::mem::replace(&mut self.gap, Gap::None);
        self.at += len;
        self.is_after_word = kind == TokenKind::Words;
        Token { kind, gap, depth: 0, is_prose: false, start, end: self.at as u32 }
    }

    /// Passes over all that only separates or decorates, and notes what it was.
    fn skip_gap(&mut self) {
        while let Some(letter) = self.rest().chars().next() {
            let after = &self.rest()[letter.len_utf8()..];
            let (gap, len) = match letter {
                '\n' if self.gap >= Gap::Line => (Gap::Paragraph, 1),
                '\n' => (Gap::Line, 1),
                ',' if self.gap == Gap::None && !after.starts_with(is_blank) => (Gap::TightComma, 1),
                ',' => (Gap::Comma, 1),
                '"' | '|' | '\t' => (Gap::Cell, 1),
                '`' | '_' => (Gap::Space, 1),
                // Markdown's bold and its bullets, and not a result.
                '*' if after.starts_with('*') => (Gap::Space, self.rest().len() - after.trim_start_matches('*').len()),
                '*' if after.starts_with(char::is_alphanumeric) || self.is_bullet(after) => (Gap::Space, 1),
                _ if is_dash(letter) && is_lone_dash(after) => (Gap::Dash, letter.len_utf8()),
                _ if is_blank(letter) => (Gap::Space, letter.len_utf8()),
                _ => return,
            };
            self.gap = self.gap.max(gap);
            self.at += len;
        }
    }

    /// Whether a `*` with `after` behind it opens an item of a list.
    fn is_bullet(&self, after: &str) -> bool {
        if self.gap < Gap::Line {
            return false;
        }
        let item = skip_blanks(after);
        !item.is_empty() && !item.starts_with(['\n', '{', '['])
    }

    /// The token that starts here. `None` for what says nothing.
    fn token(&mut self) -> Option<Token> {
        let rest = self.rest();
        if let Some(len) = self.fen() {
            return Some(self.take(TokenKind::Fen, len));
        }
        if let Some(len) = scan::smile(rest) {
            return Some(self.take(TokenKind::Words, len));
        }
        match rest.as_bytes().first()? {
            b'%' if self.at == 0 || self.text[..self.at].ends_with('\n') => {
                self.at += 1;
                Some(self.take(TokenKind::Skipped, line(self.rest()).len()))
            }
            b'{' => Some(self.braced_comment()),
            b'}' => Some(self.take(TokenKind::Syntax(SyntaxError::StrayBracket), 1)),
            b';' => self.semicolon(),
            b'*' => Some(self.take(TokenKind::Result(None), 1)),
            b'[' => Some(self.square_bracket()),
            b']' => Some(self.take(TokenKind::Close, 1)),
            b'(' if count(rest).is_none() => {
                self.open_parentheses += 1;
                Some(self.take(TokenKind::Open, 1))
            }
            b')' => {
                self.open_parentheses = self.open_parentheses.saturating_sub(1);
                Some(self.take(TokenKind::Close, 1))
            }
            _ => self.word(),
        }
    }

    fn word(&mut self) -> Option<Token> {
        let has_bracket_numbers = self.open_parentheses == 0 || self.gap >= Gap::Line;
        match scan::word(self.rest(), has_bracket_numbers) {
            (Some(kind), len) => Some(self.take(kind, len)),
            (None, len) => {
                self.at += len;
                None
            }
        }
    }

    /// A position opens its line, or follows a label such as `FEN:`.
    fn fen(&self) -> Option<usize> {
        let is_labelled = || self.text[..self.at].trim_end_matches(['`', '"', ' ', '\t']).ends_with([':', 'N']);
        let may_start = self.gap >= Gap::Line || (self.gap != Gap::None && is_labelled());
        if may_start { scan::fen(self.rest()) } else { None }
    }

    /// A tag that is never closed is a slip, where `[Photo "Tea" by Ann]` is a caption.
    fn square_bracket(&mut self) -> Token {
        let rest = self.rest();
        if self.at < self.tagless_end {
            return self.take(TokenKind::Open, 1);
        }
        if let Some((name, _, len)) = scan::tag(rest) {
            self.is_in_save = name == "Format";
            self.open_parentheses = 0;
            return self.take(TokenKind::Tag, len);
        }
        let starts_like_tag = scan::tag_start(rest).is_some();
        if starts_like_tag {
            self.tagless_end = self.at + line(rest).len();
        }
        let error = if starts_like_tag && !line(rest).contains(']') {
            SyntaxError::OpenTag
        } else if self.gap >= Gap::Line && scan::is_unquoted_tag(line(rest)) {
            SyntaxError::UnquotedTag
        } else {
            return self.take(TokenKind::Open, 1);
        };
        self.take(TokenKind::Syntax(error), line(rest).len())
    }

    fn braced_comment(&mut self) -> Token {
        let rest = self.rest();
        if self.at >= self.unclosed_end {
            let len = self.comment_len();
            if rest[len..].starts_with('}') {
                let braced = self.take(TokenKind::Comment, len + 1);
                return Token { start: braced.start + 1, end: braced.end - 1, ..braced };
            }
            self.unclosed_end = self.at + len;
        }
        self.take(TokenKind::Syntax(SyntaxError::OpenComment), line(rest).len())
    }

    /// How far it is to the `}`. There is none if the next game starts first, or a line of moves and then another comment.
    fn comment_len(&self) -> usize {
        let rest = self.rest();
        let mut holds_moves = false;
        for (at, sign) in rest.match_indices(['}', '{', '\n']).skip(1) {
            let is_end = if sign == "\n" {
                let next_line = &rest[at + 1..];
                holds_moves |= next_line.starts_with(|first: char| first.is_ascii_digit());
                starts_next_game(&rest[..at], next_line)
            } else {
                sign == "}" || (holds_moves && !self.is_in_save)
            };
            if is_end {
                return at;
            }
        }
        rest.len()
    }

    /// A `;` starts a comment, unless it ends a word, stands between moves or cells, or is within a pair of brackets.
    fn semicolon(&mut self) -> Option<Token> {
        let ends_word = self.gap == Gap::None && self.is_after_word;
        let is_glued = self.gap == Gap::None || self.text[..self.at].ends_with('"');
        self.at += 1;
        if !ends_word && self.at > self.separators_end {
            let rest = line(self.rest());
            self.separators_end = self.at + rest.len();
            if is_line_comment(rest, is_glued) {
                return Some(self.take(TokenKind::Comment, rest.len()));
            }
        }
        self.gap = self.gap.max(Gap::Cell);
        None
    }
}

/// Whether a dash with `after` behind it parts two words, and does not start a sign such as `-+`.
fn is_lone_dash(after: &str) -> bool {
    after.chars().next().is_none_or(|next| next.is_whitespace() || next.is_alphabetic())
}

/// Whether `line` is a tag that follows the end of a game or an empty line. `before` is the text up to its line break.
fn starts_next_game(before: &str, line: &str) -> bool {
    let last_word = before.rsplit('\n').next().and_then(|line| line.split_whitespace().next_back());
    scan::tag(line).is_some() && last_word.is_none_or(|word| word == "*" || scan::result(word).is_some())
}

/// Whether `rest`, the line after a `;`, is a comment. `is_glued` says that no space comes before the `;`.
fn is_line_comment(rest: &str, is_glued: bool) -> bool {
    let tokens = || Lexer { text: rest, separators_end: rest.len(), ..Lexer::default() };
    let is_move = |token: Token| token.is_number() || token.is_turn() || matches!(token.kind, TokenKind::Result(_));
    let parts_cells = is_glued && rest.contains(';');
    if parts_cells || tokens().all(is_move) {
        return false;
    }
    let count = |kind| tokens().filter(|token| token.kind == kind).count();
    count(TokenKind::Close) <= count(TokenKind::Open)
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            self.skip_gap();
            if self.rest().is_empty() {
                return None;
            }
            if let Some(token) = self.token() {
                return Some(token);
            }
        }
    }
}
