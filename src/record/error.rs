//! What can be wrong with a game in a file, and where.

use std::ops::Range;

use super::{decode::EncodingDoubt, escape::printable, resolve::NotationError};
use crate::rules::{Color, FenError, Outcome, Score, Square, Stone, Variant};

pub(super) const MAX_TURNS: usize = 100_000;
pub(super) const MAX_TOKENS: usize = 1_000_000;
pub(super) const MAX_DEPTH: u32 = 1_000;

/// What is wrong with the text itself, whatever the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    OpenComment,
    OpenBracket,
    /// It closes nothing.
    StrayBracket,
    OpenTag,
    UnquotedTag,
    TooManyTurns,
    TooDeep,
    TooManyWords,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadErrorKind {
    Syntax(SyntaxError),
    Turn(NotationError),
    WrongNumber {
        number: u32,
        side: Color,
    },
    Fen(FenError),
    NullMove,
    ProseRunsIntoTurn,
    /// It would be the last of the game, and may be only talk.
    TurnInSentence,
    /// The game goes on after it.
    EarlyResult,
    /// A FEN among the turns that is not the position there.
    OtherPosition,
    /// A word that may be a turn or a result in another encoding.
    Undecoded(EncodingDoubt),
    OtherGame,
    Contradiction {
        tag: Variant,
        flag: Variant,
    },
    NewerFormat,
}

/// A problem and the words that have it.
#[derive(Clone, Debug)]
pub(super) struct SpannedError {
    pub span: Range<usize>,
    pub kind: ReadErrorKind,
}

impl SpannedError {
    pub fn new(span: &Range<usize>, kind: ReadErrorKind) -> Self {
        Self { span: span.clone(), kind }
    }
}

/// Some words of a file, and what there is to say about them. Lines and columns count from 1, in characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located<T> {
    pub line: usize,
    pub column: usize,
    pub quote: String,
    pub what: T,
}

/// Why a game could not be read to its end.
pub type ReadError = Located<ReadErrorKind>;

/// What the reader decided that the file's owner should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    VariantGuessed(Variant),
    Renumbered { written: u32, fen: u32 },
    CastlingDropped(char),
    At(Located<PlacedNote>),
}

/// What a note says of some words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacedNote {
    Prose,
    /// The game goes on there, within prose.
    Continuation,
    /// A turn in a comment, where the game's own may be due.
    PassedOver,
    /// Brackets that hold turns, and cannot be played.
    NoVariation,
    /// A turn of White's that has no number, where the earlier ones had.
    Unnumbered,
    /// A FEN that is not in a tag.
    Start,
    /// A FEN that has no turns of its own.
    UnusedPosition,
    /// Only this result parts the game from the turns after it.
    DoubtfulEnd,
    /// A result that overrules this earlier one.
    OtherResult(Score),
    /// A `Result` tag that holds none.
    NoResult,
    /// A result that the board overrules with this.
    Overruled(Outcome),
    Ending,
    /// Words for an ending that the result or the board denies.
    NoEnding,
    /// The last words of a save that has lost its end.
    Cut,
    /// The letter is not that of the man who stands there.
    OtherMan(Square, Stone),
}

/// Finds lines and columns. It only moves forward, so that many faults cost no more than one pass.
#[derive(Clone, Copy, Default)]
pub(super) struct Locator {
    offset: usize,
    line: usize,
    column: usize,
}

impl Locator {
    /// Moves on to `other`, if that is further.
    pub fn catch_up(&mut self, other: Self) {
        if other.offset > self.offset {
            *self = other;
        }
    }

    pub fn locate<T>(&mut self, text: &str, span: Range<usize>, what: T) -> Located<T> {
        const LONGEST_QUOTE: usize = 120;
        for letter in text.get(self.offset..span.start).unwrap_or_default().chars() {
            if letter == '\n' {
                self.line += 1;
                self.column = 0;
            } else {
                self.column += 1;
            }
        }
        self.offset = self.offset.max(span.start);
        let quote: String = text[span].chars().take_while(|&letter| letter != '\n').take(LONGEST_QUOTE).collect();
        Located { line: self.line + 1, column: self.column + 1, quote: printable(quote.trim_end()), what }
    }
}
