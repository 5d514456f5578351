//! A game's words and a starting position → a tree of turns.

use std::ops::Range;

use super::{
    Misread, escape,
    fault::{Problem, Snag},
    prose,
    resolve::resolve,
    scan::{self, Token},
    spelling::Spelling,
    split::Record,
    words::{Kind, Word},
};
use crate::{
    game::{Glyph, NodeId, Notes, Tree, parse_time},
    rules::{Color, Position, Score},
};

/// What the words of a game come to under one set of rules.
pub(super) struct Built {
    /// As far as it could be read.
    pub tree: Tree,
    pub snag: Option<Snag>,
    pub result: Option<Score>,
    pub resigned: Option<Color>,
    pub has_prose: bool,
    /// Whether the last turn of the main line is marked `#`.
    pub claims_mate: bool,
}

pub(super) fn build(text: &str, record: &Record, start: Position) -> Built {
    let mut tree = Tree::new(start);
    tree.reserve(record.turns.min(record.words.len()));
    let mut builder = Builder {
        text,
        words: &record.words,
        built: Built { tree, snag: None, result: None, resigned: None, has_prose: false, claims_mate: false },
        line: Line::from(NodeId::ROOT),
        open: Vec::new(),
        annotations: Vec::new(),
        is_under_way: false,
    };
    builder.built.snag = builder.read_words().err();
    builder.finish()
}

/// The line of play that is being read.
#[derive(Clone, Copy)]
struct Line {
    start: NodeId,
    last: NodeId,
}

impl From<NodeId> for Line {
    fn from(start: NodeId) -> Self {
        Self { start, last: start }
    }
}

/// An open parenthesis, with all that is needed to take it back if it turns out not to be a variation.
struct Variation {
    text_start: usize,
    outer: Line,
    first_node: NodeId,
    first_annotation: usize,
    nesting: usize,
}

/// Annotations wait until the end, so that a variation can be taken back cheaply.
enum Annotation {
    Preface(Range<usize>),
    Comment(Range<usize>),
    Glyph(Glyph),
}

struct Builder<'a> {
    text: &'a str,
    /// Those still to be read.
    words: &'a [Word],
    built: Built,
    line: Line,
    open: Vec<Variation>,
    annotations: Vec<(NodeId, Annotation)>,
    is_under_way: bool,
}

impl<'a> Builder<'a> {
    fn position(&self) -> &Position {
        self.built.tree.position(self.line.last)
    }

    fn read_words(&mut self) -> Result<(), Snag> {
        while let Some(word) = self.words.split_off_first() {
            match self.read_word(word) {
                Err(snag) if self.open.is_empty() || matches!(snag.problem, Problem::Flaw(_)) => return Err(snag),
                Err(_) => self.skip_variation(word.depth)?,
                Ok(()) => {}
            }
        }
        Ok(())
    }

    fn read_word(&mut self, word: &'a Word) -> Result<(), Snag> {
        let span = word.span.clone();
        match word.kind {
            Kind::Token(token) => return self.read_token(token, word),
            Kind::Flaw(flaw) => return Err(Snag::new(&span, Problem::Flaw(flaw))),
            Kind::Doubtful { number } => return self.read_doubtful(number, span),
            Kind::Open => return self.open_variation(&span),
            Kind::Close if self.line.last == self.line.start => self.keep_as_remark(span.start),
            Kind::Close => self.close_variation(),
            Kind::Tag => {}
            Kind::Comment => self.comment(span),
            Kind::Prose => self.prose(span),
        }
        Ok(())
    }

    fn read_token(&mut self, token: Token, word: &'a Word) -> Result<(), Snag> {
        match token {
            Token::Turn(spelling) => return self.play(spelling, word),
            Token::Number { number, for_black } => {
                let (due, mover) = (self.position().move_number(), self.position().mover());
                if number != due || for_black && mover != Color::Black {
                    return Err(Snag::new(&word.span, Problem::WrongNumber { number: due, side: mover }));
                }
            }
            Token::Glyph(glyph) => self.annotations.push((self.line.last, Annotation::Glyph(glyph))),
            Token::Result(score) if self.open.is_empty() => {
                self.built.result = score.or(self.built.result);
                self.is_under_way = false;
            }
            Token::Resigned(_) if self.has_more_turns() => self.prose(word.span.clone()),
            Token::Resigned(loser) => {
                self.built.resigned = Some(loser);
                self.is_under_way = false;
            }
            Token::Unknown => return Err(Snag::new(&word.span, Problem::Turn(Misread::NotATurn))),
            Token::Result(_) | Token::Filler => {}
        }
        Ok(())
    }

    fn has_more_turns(&self) -> bool {
        let is_telling = |word: &&Word| matches!(word.kind, Kind::Token(_) | Kind::Open);
        matches!(self.words.iter().find(is_telling), Some(Word { kind: Kind::Token(Token::Number { .. }), .. }))
    }

    fn play(&mut self, mut spelling: Spelling, word: &Word) -> Result<(), Snag> {
        let next = self.words.first();
        let after_comma = word.push_after_comma(self.text, next).filter(|_| spelling.push.is_none());
        let (turn, is_joined) = resolve(self.position(), spelling, after_comma).map_err(|misread| {
            let end = next.filter(|_| after_comma.is_some() && self.position().push_follows()).unwrap_or(word).span.end;
            Snag::new(&(word.span.start..end), Problem::Turn(misread))
        })?;
        if is_joined && let Some(&Word { kind: Kind::Token(Token::Turn(push)), .. }) = self.words.split_off_first() {
            spelling.glyph = spelling.glyph.or(push.glyph);
            spelling.claims_mate |= push.claims_mate;
        }
        self.line.last = self.built.tree.add(self.line.last, turn);
        self.annotations.extend(spelling.glyph.map(|glyph| (self.line.last, Annotation::Glyph(glyph))));
        if self.open.is_empty() {
            self.built.claims_mate = spelling.claims_mate;
            self.is_under_way = true;
        }
        Ok(())
    }

    fn read_doubtful(&mut self, number: Option<u32>, span: Range<usize>) -> Result<(), Snag> {
        if !self.is_under_way || number.is_some_and(|number| number != self.position().move_number()) {
            self.prose(span);
            return Ok(());
        }
        let start = span.start + prose::sound_start(&self.text[span.clone()]);
        match scan::token(&self.text[start..span.end]) {
            (_, 0) => Ok(()),
            (_, len) => Err(Snag::new(&(start..start + len), Problem::Turn(Misread::NotATurn))),
        }
    }

    fn open_variation(&mut self, span: &Range<usize>) -> Result<(), Snag> {
        let (outer, tree) = (self.line, &self.built.tree);
        // A variation replaces the turn before it, so there has to be one.
        let start = tree.parent(outer.last).filter(|_| outer.last != outer.start);
        let nesting = self.open.last().filter(|_| start == Some(outer.start)).map_or(0, |around| around.nesting + 1);
        let (first_node, first_annotation) = (tree.next_id(), self.annotations.len());
        self.open.push(Variation { text_start: span.end, outer, first_node, first_annotation, nesting });
        self.line = start.ok_or_else(|| Snag::new(span, Problem::Turn(Misread::NotATurn)))?.into();
        Ok(())
    }

    fn close_variation(&mut self) {
        if let Some(variation) = self.open.pop() {
            self.built.tree.notes_mut(variation.first_node).nesting = variation.nesting;
            self.line = variation.outer;
        }
    }

    /// Passes over the rest of a variation that cannot be played.
    fn skip_variation(&mut self, depth: u32) -> Result<(), Snag> {
        while let Some(word) = self.words.split_off_first() {
            match word.kind {
                Kind::Flaw(flaw) => return Err(Snag::new(&word.span, Problem::Flaw(flaw))),
                Kind::Close if word.depth == depth => {
                    self.keep_as_remark(word.span.start);
                    break;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Takes back the innermost variation, and keeps its text as a comment.
    fn keep_as_remark(&mut self, text_end: usize) {
        if let Some(variation) = self.open.pop() {
            self.take_back(&variation);
            self.prose(variation.text_start..text_end);
        }
    }

    fn take_back(&mut self, variation: &Variation) {
        self.built.tree.roll_back(variation.first_node);
        self.annotations.truncate(variation.first_annotation);
        self.line = variation.outer;
    }

    fn prose(&mut self, span: Range<usize>) {
        self.built.has_prose = true;
        self.comment(span);
    }

    fn comment(&mut self, span: Range<usize>) {
        self.annotations.push(if self.line.last == self.line.start && !self.open.is_empty() {
            (self.built.tree.next_id(), Annotation::Preface(span))
        } else {
            (self.line.last, Annotation::Comment(span))
        });
    }

    fn finish(mut self) -> Built {
        if let Some(unclosed) = std::mem::take(&mut self.open).first() {
            self.take_back(unclosed);
        }
        for (node, annotation) in self.annotations {
            let notes = self.built.tree.notes_mut(node);
            match annotation {
                Annotation::Glyph(glyph) => notes.glyphs.push(glyph),
                Annotation::Preface(span) => notes.add_preface(&escape::read_comment(&self.text[span])),
                Annotation::Comment(span) => add_comment(notes, &self.text[span]),
            }
        }
        self.built
    }
}

/// A comment may hold the clock's reading: `[%clk 0:04:59]`.
fn add_comment(notes: &mut Notes, written: &str) {
    let timed = written.split_once("[%clk").and_then(|(before, rest)| {
        let (time, after) = rest.split_once(']')?;
        Some((before, parse_time(time)?, after))
    });
    match timed {
        Some((before, time, after)) => {
            notes.clock = Some(time);
            notes.add_comment(&escape::read_comment(&format!("{before} {after}")));
        }
        None => notes.add_comment(&escape::read_comment(written)),
    }
}
