//! The words of a text, each as far as it can be understood with no position in sight.

use std::ops::Range;

use super::{error::SyntaxError, spelling::Spelling};
use crate::{
    game::Glyph,
    rules::{Color, Score},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub gap: Gap,
    /// How many pairs of brackets are around it.
    pub depth: u32,
    /// Whether it opens some prose, or follows some on its line.
    pub is_prose: bool,
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Tag,
    Number {
        number: u32,
        dots: Dots,
    },
    Turn(Spelling),
    NullMove,
    Glyph(Glyph),
    /// Its text is without its braces.
    Comment,
    /// A round or a square bracket.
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
    /// A word that is no turn, and looks like one.
    Misspelt,
    /// One or more words of a line that are none of the above.
    Words,
    Syntax(SyntaxError),
}

/// The end of a game, said in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndingWords {
    /// By this side, or else by whoever is to move.
    Resigned(Option<Color>),
    Score(Score),
    Mate,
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

/// What follows a move number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dots {
    None,
    /// A dot, or a bracket in its place. Either side may be to move.
    One,
    /// Black is to move.
    Several,
}

impl Token {
    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// A line goes on to the end of the brackets that it opens.
    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line && self.depth == 0 && self.kind != TokenKind::Close
    }

    /// Whether it stands outside all brackets and all prose.
    pub fn stands_clear(&self) -> bool {
        self.depth == 0 && !self.is_prose
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, TokenKind::Number { .. })
    }

    pub fn is_dotted_number(&self) -> bool {
        matches!(self.kind, TokenKind::Number { dots: Dots::One | Dots::Several, .. })
    }

    pub fn is_turn(&self) -> bool {
        matches!(self.kind, TokenKind::Turn(_))
    }

    pub fn spelling(&self) -> Option<Spelling> {
        if let TokenKind::Turn(spelling) = self.kind { Some(spelling) } else { None }
    }

    /// Two files alone, as in `de`, are more often a word of some language.
    pub fn looks_like_turn(&self) -> bool {
        match self.kind {
            TokenKind::Turn(spelling) => spelling.push.is_some() || spelling.step().is_none_or(|step| !step.lacks_rank),
            kind => kind == TokenKind::Misspelt,
        }
    }
}
