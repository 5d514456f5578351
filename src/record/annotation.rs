//! What is written beside the turns. It waits until the game is read, so that a variation can be taken back cheaply.

use std::ops::Range;

use super::escape;
use crate::game::{Glyph, Notes, parse_time};

pub(super) enum Annotation {
    /// A comment before the first turn of a variation.
    Preface(Range<usize>),
    Comment(Range<usize>),
    Prose(Range<usize>),
    /// Prose that is dropped if it becomes the game's ending.
    Ending(Range<usize>),
    Glyph(Glyph),
}

impl Annotation {
    pub fn add_to(self, notes: &mut Notes, text: &str) {
        match self {
            Self::Glyph(glyph) => notes.glyphs.push(glyph),
            Self::Preface(span) => notes.add_preface(&escape::read_comment(&text[span])),
            Self::Comment(span) => add_comment(notes, &text[span]),
            Self::Prose(span) | Self::Ending(span) => notes.add_comment(&escape::read_comment(&text[span])),
        }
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
