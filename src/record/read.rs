//! The words of a game → the game, in the variant that fits.

use std::ops::Range;

use super::{
    FORMAT,
    build::{Built, build},
    detect, escape,
    fault::{Fault, Locator, Problem, Snag},
    is_derived_tag,
    scan::{self, Token},
    split::{Record, Records},
    words::Kind,
};
use crate::{
    game::{Game, Tag, Tree},
    rules::{Ending, Outcome, Position, Score, Variant},
};

/// One game of a file.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Up to its last good turn.
    pub game: Game,
    pub fault: Option<Fault>,
    pub notes: Vec<Note>,
    /// Whether it has the `Format` tag, which says that Cairn wrote it.
    pub is_save: bool,
}

/// What the reader decided that the file's owner should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    VariantGuessed(Variant),
    ProseKept,
    ResultOverruled { declared: Score, actual: Outcome },
}

/// Reads the games of a text, one at a time.
pub struct Reader<'a> {
    text: &'a str,
    flag: Option<Variant>,
    records: Records<'a>,
    locator: Locator,
}

impl<'a> Reader<'a> {
    /// `flag` is the variant that the user asked for, if any.
    pub fn new(text: &'a str, flag: Option<Variant>) -> Self {
        Self { text, flag, records: Records::of(text), locator: Locator::START }
    }

    fn read(&mut self, record: &Record) -> Reading {
        let header = Header::of(self.text, record);
        let mut notes = Vec::new();
        let mut built = match header.variant(self.flag) {
            Ok(Some(variant)) => self.attempt(record, &header, variant),
            Ok(None) => {
                let built = self.best_attempt(record, &header);
                let variant = built.tree.position(built.tree.end()).variant();
                notes.push(Note::VariantGuessed(variant));
                built
            }
            Err(snag) => unread(self.flag.unwrap_or(Variant::Chess), snag),
        };
        if built.has_prose {
            notes.push(Note::ProseKept);
        }
        let snag = record.excess.clone().or(built.snag.take());
        let declared = header.declared(&built).filter(|_| snag.is_none());
        let is_save = header.get(Tag::Format).is_some_and(|tag| tag.value == FORMAT);
        let kept = header.0.into_iter().filter(|tag| !is_derived_tag(tag.name));
        let mut game = Game::new(kept.map(|tag| (tag.name.to_owned(), tag.value)).collect(), built.tree);
        if let Some(declared) = declared {
            game.declare(declared);
            if let Some(actual) = game.outcome().filter(|actual| actual.score != declared.score) {
                notes.push(Note::ResultOverruled { declared: declared.score, actual });
            }
        }
        Reading { game, fault: snag.map(|snag| self.locator.locate(self.text, snag)), notes, is_save }
    }

    fn attempt(&self, record: &Record, header: &Header, variant: Variant) -> Built {
        let Some(tag) = header.get(Tag::Fen) else { return build(self.text, record, Position::start(variant)) };
        match Position::from_fen(variant, &tag.value) {
            Ok(start) => build(self.text, record, start),
            Err(error) => unread(variant, Snag::new(&tag.span, Problem::Fen(error))),
        }
    }

    /// The first variant in which the game is legal, and mate if it says so; else the one that gets furthest.
    fn best_attempt(&self, record: &Record, header: &Header) -> Built {
        let fen = header.get(Tag::Fen).map(|tag| tag.value.as_str());
        let progress = |built: &Built| built.snag.as_ref().map_or(usize::MAX, |snag| snag.span.start);
        let mut best: Option<Built> = None;
        for variant in detect::by_form(self.text, &record.words, fen) {
            let built = self.attempt(record, header, variant);
            let ending = || built.tree.position(built.tree.end()).decision().map(|outcome| outcome.ending);
            if built.snag.is_none() && (!built.claims_mate || ending() == Some(Ending::Checkmate)) {
                return built;
            }
            best = best.filter(|best| progress(best) >= progress(&built)).or(Some(built));
        }
        best.unwrap_or_else(|| self.attempt(record, header, Variant::Chess))
    }
}

impl Iterator for Reader<'_> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        self.nth(0)
    }

    /// Passes over games without playing through them.
    fn nth(&mut self, skipped: usize) -> Option<Reading> {
        self.records.nth(skipped).map(|record| self.read(&record))
    }

    fn count(self) -> usize {
        self.records.count()
    }
}

/// A game that is at fault before its first turn.
fn unread(variant: Variant, snag: Snag) -> Built {
    let tree = Tree::new(Position::start(variant));
    Built { tree, snag: Some(snag), result: None, resigned: None, has_prose: false, claims_mate: false }
}

struct TagPair<'a> {
    name: &'a str,
    value: String,
    span: Range<usize>,
}

/// The tags of a game.
struct Header<'a>(Vec<TagPair<'a>>);

impl<'a> Header<'a> {
    fn of(text: &'a str, record: &Record) -> Self {
        let tags = record.words.iter().filter(|word| word.kind == Kind::Tag).filter_map(|word| {
            let (name, value, _) = scan::tag(&text[word.span.clone()])?;
            Some(TagPair { name, value: escape::read_tag_value(value), span: word.span.clone() })
        });
        Self(tags.collect())
    }

    fn get(&self, tag: Tag) -> Option<&TagPair<'a>> {
        self.0.iter().find(|pair| tag.is_named(pair.name) && !matches!(pair.value.trim(), "" | "?"))
    }

    /// The variant that the flag or the tag names. The flag may overrule the tag within its family.
    fn variant(&self, flag: Option<Variant>) -> Result<Option<Variant>, Snag> {
        if let Some(tag) = self.get(Tag::Format).filter(|tag| tag.value.starts_with("cairn ") && tag.value != FORMAT) {
            return Err(Snag::new(&tag.span, Problem::NewerFormat));
        }
        let Some(TagPair { value, span, .. }) = self.get(Tag::Variant) else { return Ok(flag) };
        match (detect::by_tag(value), flag) {
            (None, _) => Err(Snag::new(span, Problem::OtherGame)),
            (Some(tag), Some(flag)) if tag.family() != flag.family() => {
                Err(Snag::new(span, Problem::Contradiction { tag, flag }))
            }
            (tag, flag) => Ok(flag.or(tag)),
        }
    }

    /// The result that the file gives: its closing one, unless that is `*`, else its tag.
    fn declared(&self, built: &Built) -> Option<Outcome> {
        let resigned = built.resigned.map(|loser| Score::Win(!loser));
        let tagged = || match scan::token(self.get(Tag::Result)?.value.trim()) {
            (Token::Result(score), _) => score,
            _ => None,
        };
        let score = built.result.or(resigned).or_else(tagged)?;
        let ending = if resigned == Some(score) {
            Some(Ending::Resignation)
        } else {
            self.get(Tag::Ending).and_then(|tag| Ending::from_word(tag.value.trim()))
        };
        Some(Outcome { score, ending: ending.unwrap_or(Ending::Declared) })
    }
}
