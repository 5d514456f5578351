//! What the tokens of a game come to under one set of rules.

use std::ops::Range;

use super::{
    annotation::Annotation,
    error::{Note, PlacedNote, SpannedError},
    token::EndingWords,
};
use crate::{
    game::{NodeId, Tree},
    rules::{Position, Score},
};

const MOST_PLACED_NOTES: usize = 20;

pub(super) struct Movetext {
    /// As far as it could be read.
    pub tree: Tree,
    pub error: Option<SpannedError>,
    pub result: Option<WrittenResult>,
    /// Words after the last turn that tell how the game ended.
    pub ending: Option<(EndingWords, Range<usize>)>,
    pub annotations: Vec<(NodeId, Annotation)>,
    pub notes: Vec<Note>,
    /// With the words that they are about.
    pub placed_notes: Vec<(PlacedNote, Range<usize>)>,
    /// Whether the last turn of the main line is marked as mate.
    pub claims_mate: bool,
}

pub(super) struct WrittenResult {
    /// `None` is `*`.
    pub score: Option<Score>,
    pub span: Range<usize>,
}

impl Movetext {
    pub fn new(start: Position) -> Self {
        Self {
            tree: Tree::new(start),
            error: None,
            result: None,
            ending: None,
            annotations: Vec::new(),
            notes: Vec::new(),
            placed_notes: Vec::new(),
            claims_mate: false,
        }
    }

    /// Only the first notes are kept, since a long article would have more than anybody reads.
    pub fn note(&mut self, note: PlacedNote, span: Range<usize>) {
        if self.placed_notes.len() < MOST_PLACED_NOTES {
            self.placed_notes.push((note, span));
        }
    }

    /// Of two results the later one counts, unless it is `*`.
    pub fn set_result(&mut self, later: WrittenResult) {
        match (self.result.as_ref().and_then(|earlier| earlier.score), later.score) {
            (Some(_), None) => return,
            (Some(earlier), Some(score)) if earlier != score => {
                self.placed_notes.retain(|(note, _)| !matches!(note, PlacedNote::OtherResult(_)));
                self.placed_notes.push((PlacedNote::OtherResult(earlier), later.span.clone()));
            }
            _ => {}
        }
        self.result = Some(later);
    }
}
