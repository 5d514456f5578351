//! PGN's movetext → a tree of turns: numbers, turns, glyphs, comments, variations and a result, and nothing else.

use std::ops::Range;

use super::{
    annotation::Annotation,
    ending::EndingWords,
    error::{Note, PlacedNote, ReadErrorKind, SpannedError, SyntaxError},
    join::{Joined, join},
    resolve::{NotationError, misnamed_man},
    token::{Gap, Token, TokenKind},
};
use crate::{
    game::{NodeId, Tree},
    rules::{Color, Position, Score},
};

const MOST_NOTES: usize = 20;

/// What the tokens of a game come to under one set of rules.
pub(super) struct Built {
    /// As far as it could be read.
    pub tree: Tree,
    pub error: Option<SpannedError>,
    /// The closing one. Within that, `None` is `*`.
    pub result: Option<Option<Score>>,
    /// Those after the last turn.
    pub ending: Option<(EndingWords, Range<usize>)>,
    pub annotations: Vec<(NodeId, Annotation)>,
    pub notes: Vec<Note>,
    /// With the words that they are about.
    pub found: Vec<(PlacedNote, Range<usize>)>,
    /// Whether the last turn of the main line is marked as mate.
    pub claims_mate: bool,
}

impl Built {
    pub fn new(start: Position) -> Self {
        let (error, result, ending, annotations, notes, found, claims_mate) = Default::default();
        Self { tree: Tree::new(start), error, result, ending, annotations, notes, found, claims_mate }
    }
}

/// The line of play that is being read.
#[derive(Clone, Copy)]
struct Line {
    start: NodeId,
    last: NodeId,
}

/// An open parenthesis, with all that is needed to take it back if it turns out not to be a variation.
struct Variation {
    open: Token,
    outer: Line,
    first_node: NodeId,
    first_annotation: usize,
    nesting: usize,
}

pub(super) struct Grammar<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    /// Where the text gives the start, if it does.
    pub fen: Option<Range<usize>>,
    /// The next token to read.
    pub at: usize,
    pub built: Built,
    line: Line,
    open: Vec<Variation>,
    /// By how much the written move numbers are ahead of the position's. `None` while a number may still say.
    offset: Option<i64>,
}

impl<'a> Grammar<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token], start: Position, fen: Option<Range<usize>>) -> Self {
        let (line, offset) = (Line { start: NodeId::ROOT, last: NodeId::ROOT }, fen.is_none().then_some(0));
        Self { text, tokens, fen, at: 0, built: Built::new(start), line, open: Vec::new(), offset }
    }

    pub fn position(&self) -> &Position {
        self.built.tree.position(self.line.last)
    }

    pub fn is_in_main_line(&self) -> bool {
        self.open.is_empty()
    }

    pub fn is_under_way(&self) -> bool {
        self.line.last != NodeId::ROOT
    }

    pub fn is_over(&self) -> bool {
        self.built.result.is_some() || self.built.ending.is_some()
    }

    fn due_number(&self) -> i64 {
        i64::from(self.position().move_number()) + self.offset.unwrap_or(0)
    }

    /// Whether `token` is the number of the turn that is due. Black's may have one dot, unless that `has_to_say` so.
    pub fn is_due(&self, token: &Token, has_to_say: bool) -> bool {
        let TokenKind::Number { number, dots } = token.kind else { return false };
        let is_blacks = self.position().mover() == Color::Black;
        (self.offset.is_none() || i64::from(number) == self.due_number())
            && (is_blacks == (dots > 1) || is_blacks && !has_to_say)
    }

    /// The turn that starts at the token `index`, if that is one.
    pub fn turn_at(&self, index: usize) -> Option<Joined> {
        Some(join(self.position(), self.tokens.get(index)?.spelling()?, &self.tokens[index + 1..], Gap::None))
    }

    /// Reads the next token. A variation that cannot be played is kept as a remark.
    pub fn step(&mut self) -> Result<(), SpannedError> {
        match self.read_token() {
            Err(error) if self.is_in_main_line() || matches!(error.kind, ReadErrorKind::Syntax(_)) => Err(error),
            Err(_) => self.skip_variation(),
            Ok(()) => Ok(()),
        }
    }

    fn read_token(&mut self) -> Result<(), SpannedError> {
        let token = self.tokens[self.at];
        let error = |kind| Err(SpannedError::new(&token.span(), kind));
        if let Some(joined) = self.turn_at(self.at) {
            return self.play(joined);
        }
        self.at += 1;
        match token.kind {
            TokenKind::Number { number, .. } if self.is_due(&token, false) => self.note_number(number),
            TokenKind::Number { .. } => {
                return error(ReadErrorKind::WrongNumber {
                    number: self.due_number() as u32,
                    side: self.position().mover(),
                });
            }
            TokenKind::Glyph(glyph) => self.built.annotations.push((self.line.last, Annotation::Glyph(glyph))),
            TokenKind::Comment => self.annotate(token.span(), Annotation::Comment),
            TokenKind::Result(score) if self.is_in_main_line() => {
                self.built.result = Some(score.or(self.built.result.flatten()))
            }
            TokenKind::Open => return self.open_variation(token),
            TokenKind::Close if self.line.last == self.line.start => self.keep_as_remark(token),
            TokenKind::Close => self.close_variation(),
            TokenKind::Tag if !self.is_in_main_line() => return Err(self.unclosed()),
            TokenKind::Syntax(syntax) => return error(ReadErrorKind::Syntax(syntax)),
            TokenKind::NullMove => return error(ReadErrorKind::NullMove),
            TokenKind::Prose | TokenKind::Typo | TokenKind::Ending { .. } | TokenKind::Turn(_) => {
                return error(ReadErrorKind::Turn(NotationError::NotATurn));
            }
            TokenKind::Tag | TokenKind::Fen | TokenKind::Skipped | TokenKind::Result(_) => {}
        }
        Ok(())
    }

    /// A position from a FEN is often numbered anew, while its turns keep the numbers of their game.
    fn note_number(&mut self, number: u32) {
        let due = self.position().move_number();
        if self.offset.is_none() && number != due {
            self.built.notes.push(Note::Renumbered { written: number, fen: due });
        }
        self.offset.get_or_insert(i64::from(number) - i64::from(due));
    }

    fn play(&mut self, Joined { spelling, turn, len }: Joined) -> Result<(), SpannedError> {
        let span = self.tokens[self.at].span().start..self.tokens[self.at + len - 1].span().end;
        self.at += len;
        let turn = turn.map_err(|error| SpannedError::new(&span, ReadErrorKind::Turn(error)))?;
        if let Some((square, man)) = misnamed_man(self.position(), spelling) {
            self.note(PlacedNote::OtherMan(square, man), span);
        }
        if self.position().move_number() > self.built.tree.position(NodeId::ROOT).move_number() {
            self.offset.get_or_insert(0);
        }
        self.line.last = self.built.tree.add(self.line.last, turn);
        self.built.annotations.extend(spelling.glyph.map(|glyph| (self.line.last, Annotation::Glyph(glyph))));
        if self.is_in_main_line() {
            (self.built.claims_mate, self.built.ending, self.built.result) = (spelling.claims_mate, None, None);
        }
        Ok(())
    }

    fn open_variation(&mut self, open: Token) -> Result<(), SpannedError> {
        let (outer, tree) = (self.line, &self.built.tree);
        // A variation replaces the turn before it, so there has to be one.
        let start = tree.parent(outer.last).filter(|_| outer.last != outer.start);
        let nesting = self.open.last().filter(|_| start == Some(outer.start)).map_or(0, |around| around.nesting + 1);
        let (first_node, first_annotation) = (tree.next_id(), self.built.annotations.len());
        self.open.push(Variation { open, outer, first_node, first_annotation, nesting });
        let start =
            start.ok_or_else(|| SpannedError::new(&open.span(), ReadErrorKind::Turn(NotationError::NotATurn)))?;
        self.line = Line { start, last: start };
        Ok(())
    }

    fn close_variation(&mut self) {
        if let Some(variation) = self.open.pop() {
            self.built.tree.notes_mut(variation.first_node).nesting = variation.nesting;
            self.line = variation.outer;
        }
    }

    fn skip_variation(&mut self) -> Result<(), SpannedError> {
        let mut depth = 0;
        while let Some(&token) = self.tokens.get(self.at) {
            self.at += 1;
            match token.kind {
                TokenKind::Syntax(error) => return Err(SpannedError::new(&token.span(), ReadErrorKind::Syntax(error))),
                TokenKind::Open => depth += 1,
                TokenKind::Close if depth > 0 => depth -= 1,
                TokenKind::Close => {
                    self.keep_as_remark(token);
                    return Ok(());
                }
                _ => {}
            }
        }
        Err(self.unclosed())
    }

    fn unclosed(&self) -> SpannedError {
        let outermost = self.open.first().map_or(0..0, |variation| variation.open.span());
        SpannedError::new(&outermost, ReadErrorKind::Syntax(SyntaxError::OpenParenthesis))
    }

    /// Takes back the innermost variation, and keeps its text as a comment.
    fn keep_as_remark(&mut self, close: Token) {
        if let Some(variation) = self.open.pop() {
            self.take_back(&variation);
            self.keep_prose(variation.open.span().end..close.span().start);
        }
    }

    fn take_back(&mut self, variation: &Variation) {
        self.built.tree.roll_back(variation.first_node);
        self.built.annotations.truncate(variation.first_annotation);
        self.line = variation.outer;
    }

    /// Prose that only white space parts from the last is one comment with it, and keeps its paragraphs.
    pub fn keep_prose(&mut self, span: Range<usize>) {
        if !self.built.notes.contains(&Note::ProseKept) {
            self.built.notes.push(Note::ProseKept);
        }
        match self.built.annotations.last_mut() {
            Some((_, Annotation::Prose(last)))
                if self.text.get(last.end..span.start).is_some_and(|gap| gap.trim().is_empty()) =>
            {
                last.end = span.end
            }
            _ => self.annotate(span, Annotation::Prose),
        }
    }

    pub fn note(&mut self, found: PlacedNote, span: Range<usize>) {
        if self.built.found.len() < MOST_NOTES {
            self.built.found.push((found, span));
        }
    }

    pub fn annotate(&mut self, span: Range<usize>, annotation: fn(Range<usize>) -> Annotation) {
        self.built.annotations.push(if self.line.last == self.line.start && !self.is_in_main_line() {
            (self.built.tree.next_id(), Annotation::Preface(span))
        } else {
            (self.line.last, annotation(span))
        });
    }

    pub fn finish(mut self, error: Option<SpannedError>) -> Built {
        self.built.error = error.or_else(|| (!self.is_in_main_line()).then(|| self.unclosed()));
        if let Some(unclosed) = std::mem::take(&mut self.open).first() {
            self.take_back(unclosed);
        }
        self.built
    }
}
