//! The words of a text, each as far as it can be understood with no position in sight.

use std::ops::Range;

use super::{ending::EndingWords, error::SyntaxError, spelling::Spelling};
use crate::{game::Glyph, rules::Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub gap: Gap,
    /// How many parentheses are around it, of those that were not opened in prose. A parenthesis counts itself.
    pub depth: u32,
    /// Whether prose stands before it on its line.
    pub follows_prose: bool,
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Tag,
    /// With more than one dot, it says that Black is to move.
    Number {
        number: u32,
        dots: u8,
    },
    Turn(Spelling),
    NullMove,
    Glyph(Glyph),
    /// Its text is without its brackets.
    Comment,
    Open,
    Close,
    /// `None` is `*`.
    Result(Option<Score>),
    Ending {
        words: EndingWords,
        is_whole_sentence: bool,
    },
    /// A position that stands among the text, not in a tag.
    Fen,
    /// A line that starts with `%`, without that sign.
    Skipped,
    /// A word that opens some prose, and was meant for a turn.
    Typo,
    /// One or more words of a line that are none of the above.
    Prose,
    Syntax(SyntaxError),
}

/// What stands between a token and the one before it. The most telling sign counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    TightComma,
    Space,
    Comma,
    Dash,
    /// The edge of a cell of a table.
    Cell,
    Line,
    Paragraph,
}

impl Token {
    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }

    pub fn spelling(&self) -> Option<Spelling> {
        if let TokenKind::Turn(spelling) = self.kind { Some(spelling) } else { None }
    }

    /// Whether it is prose that goes on the line of the token before it.
    pub fn is_remark(&self) -> bool {
        self.kind == TokenKind::Prose && !self.starts_line()
    }
}

/// Whether the token at `index` is a number or a turn of the main line, with no prose next to it.
pub(super) fn opens_moves(tokens: &[Token], index: usize) -> bool {
    let (token, has_remark) = (&tokens[index], tokens.get(index + 1).is_some_and(Token::is_remark));
    matches!(token.kind, TokenKind::Number { .. } | TokenKind::Turn(_))
        && token.depth == 0
        && !token.follows_prose
        && !has_remark
}
