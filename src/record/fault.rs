//! What can be wrong with a game in a file, and where.

use std::{fmt, ops::Range};

use thiserror::Error;

use super::{Misread, printable};
use crate::rules::{FenError, Variant};

pub(super) const MAX_TURNS: usize = 100_000;
pub(super) const MAX_DEPTH: u32 = 1_000;

/// What is wrong with the text itself, whatever the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(super) enum Flaw {
    #[error("this comment is never closed with }}")]
    OpenComment,
    #[error("this parenthesis is never closed")]
    OpenParenthesis,
    #[error("this tag is never closed with \"]")]
    OpenTag,
    #[error("the game is past the limit of 100,000 turns")]
    TooManyTurns,
    #[error("the variations are past the limit of 1,000 deep")]
    TooDeep,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Problem {
    #[error(transparent)]
    Flaw(#[from] Flaw),
    #[error(transparent)]
    Turn(#[from] Misread),
    #[error("{side}'s turn of move {number} is due here, so a turn or a line is lost or doubled")]
    WrongNumber { number: u32, side: &'static str },
    #[error("this position is refused: {0}")]
    Fen(#[from] FenError),
    #[error("Cairn does not play this game")]
    OtherGame,
    #[error("the file says {tag}, which is another game than --variant {flag}")]
    Contradiction { tag: Variant, flag: Variant },
    #[error("a newer Cairn saved this game; upgrade to open it")]
    NewerFormat,
}

/// A problem and the words that have it.
#[derive(Clone, Debug)]
pub(super) struct Snag {
    pub span: Range<usize>,
    pub problem: Problem,
}

impl Snag {
    pub fn new(span: &Range<usize>, problem: impl Into<Problem>) -> Self {
        Self { span: span.clone(), problem: problem.into() }
    }
}

/// Why a game could not be read to its end. It shows as `LINE:COLUMN: words: reason`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    line: usize,
    column: usize,
    quote: String,
    problem: Problem,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}: {}", self.line, self.column, self.quote, self.problem)
    }
}

/// Finds lines and columns. It only moves forward, so that many faults cost no more than one pass.
pub(super) struct Locator {
    offset: usize,
    line: usize,
    column: usize,
}

impl Locator {
    pub const START: Self = Self { offset: 0, line: 1, column: 1 };

    pub fn locate(&mut self, text: &str, Snag { span, problem }: Snag) -> Fault {
        const LONGEST_QUOTE: usize = 120;
        for letter in text.get(self.offset..span.start).unwrap_or_default().chars() {
            (self.line, self.column) = if letter == '\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        self.offset = span.start;
        let quote: String = text[span].chars().take(LONGEST_QUOTE).collect();
        Fault { line: self.line, column: self.column, quote: printable(quote.trim_end()), problem }
    }
}
