//! What can be wrong with a game in a file, and where.

use std::ops::Range;

use super::{Misread, printable};
use crate::rules::{Color, FenError, Variant};

pub(super) const MAX_TURNS: usize = 100_000;
pub(super) const MAX_DEPTH: u32 = 1_000;

/// What is wrong with the text itself, whatever the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    OpenComment,
    OpenParenthesis,
    OpenTag,
    TooManyTurns,
    TooDeep,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Flaw(Flaw),
    Turn(Misread),
    WrongNumber { number: u32, side: Color },
    Fen(FenError),
    OtherGame,
    Contradiction { tag: Variant, flag: Variant },
    NewerFormat,
}

/// A problem and the words that have it.
#[derive(Clone, Debug)]
pub(super) struct Snag {
    pub span: Range<usize>,
    pub problem: Problem,
}

impl Snag {
    pub fn new(span: &Range<usize>, problem: Problem) -> Self {
        Self { span: span.clone(), problem }
    }
}

/// Why a game could not be read to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub column: usize,
    pub quote: String,
    pub problem: Problem,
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
