//! The tokens of a game → the game, in the variant that fits.

use super::{
    FORMAT,
    annotation::Annotation,
    detect,
    error::{Locator, Note, PlacedNote, ReadError, ReadErrorKind, SpannedError},
    grammar::{Built, Grammar},
    header::Header,
    prose,
    resolve::NotationError,
    split::{Record, Records},
};
use crate::{
    game::{Game, NodeId, Tag},
    rules::{Ending, Position, Variant},
};

/// One game of a file.
#[derive(Clone, Debug)]
pub struct ParsedGame {
    /// Up to its last good turn.
    pub game: Game,
    pub error: Option<ReadError>,
    pub notes: Vec<Note>,
    /// Whether it has the `Format` tag, which says that Cairn wrote it.
    pub is_save: bool,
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
        Self { text, flag, records: Records::of(text), locator: Locator::default() }
    }

    fn read(&mut self, record: &Record) -> ParsedGame {
        let header = Header::of(self.text, &record.tokens);
        let mut built = match header.variant(self.flag) {
            Ok(Some(variant)) => self.attempt(record, &header, variant),
            Ok(None) => {
                let mut built = self.best_attempt(record, &header);
                built.notes.insert(0, Note::VariantGuessed(built.tree.position(NodeId::ROOT).variant()));
                built
            }
            Err(error) => unread(self.flag.unwrap_or(Variant::Chess), error),
        };
        let is_turnless = built.tree.end() == NodeId::ROOT;
        // Only what looked like a first turn has made this a game.
        let no_turn = record.tokens.first().filter(|_| is_turnless && header.is_empty());
        let no_turn =
            no_turn.map(|first| SpannedError::new(&first.span(), ReadErrorKind::Turn(NotationError::NotATurn)));
        let error = record.excess.clone().or(built.error.take()).or(no_turn);
        let declared = header.declared(built.result.flatten()).filter(|_| error.is_none());
        let is_save = header.get(Tag::Format).is_some_and(|tag| tag.value == FORMAT);
        // A save that is cut within its tags has lost the one that says so.
        let is_only_tags = is_turnless && (header.get(Tag::Fen).is_none() || header.get(Tag::Result).is_some());
        let is_cut = (is_save || is_only_tags) && built.result.is_none() && error.is_none();
        built.found.extend(record.tokens.last().filter(|_| is_cut).map(|last| (PlacedNote::Cut, last.span())));
        let mut game = Game::new(header.into_tags(), built.tree);
        if !is_save {
            game.distrust_clock_tags();
        }
        if let Some(declared) = declared {
            game.declare(declared);
            let overruling = game.outcome().filter(|actual| actual.score != declared.score);
            built.notes.extend(overruling.map(|actual| Note::ResultOverruled { declared: declared.score, actual }));
        }
        if let Some((words, span)) = built.ending.filter(|_| error.is_none()) {
            let is_taken = words.apply(&mut game);
            built.annotations.retain(|(_, it)| !(is_taken && matches!(it, Annotation::Ending(at) if *at == span)));
            built.found.push((if is_taken { PlacedNote::Ending } else { PlacedNote::NoEnding }, span));
        }
        for (node, annotation) in built.annotations {
            annotation.add_to(game.notes_mut(node), self.text);
        }
        built.found.sort_by_key(|(_, span)| span.start);
        let found = built.found.into_iter().map(|(found, span)| Note::At(self.locator.locate(self.text, span, found)));
        built.notes.extend(found);
        let error = error.map(|SpannedError { span, kind }| self.locator.locate(self.text, span, kind));
        ParsedGame { game, notes: built.notes, error, is_save }
    }

    fn attempt(&self, record: &Record, header: &Header, variant: Variant) -> Built {
        match header.start(variant) {
            Ok((start, notes)) => {
                let fen = header.get(Tag::Fen).map(|fen| fen.span.clone());
                let mut grammar = Grammar::new(self.text, &record.tokens, start, fen.clone());
                if let Some(span) = fen.filter(|span| !self.text[span.start..].starts_with('[')) {
                    grammar.note(PlacedNote::Start, span);
                }
                grammar.built.tree.reserve(record.turns.min(record.tokens.len()));
                grammar.built.notes = notes;
                prose::read(grammar)
            }
            Err(error) => unread(variant, error),
        }
    }

    /// The first variant in which the game is legal, and mate if it says so; else the one that gets furthest.
    fn best_attempt(&self, record: &Record, header: &Header) -> Built {
        let fen = header.get(Tag::Fen).map(|tag| tag.value.as_str());
        let progress = |built: &Built| built.error.as_ref().map_or(usize::MAX, |error| error.span.end);
        let variants = detect::by_form(&record.tokens, fen);
        let is_certain = variants.iter().all(|variant| variant.has_pushes());
        let mut best: Option<Built> = None;
        for variant in variants {
            let built = self.attempt(record, header, variant);
            let tree = &built.tree;
            let has_push =
                || tree.main_line().filter_map(|node| tree.origin(node)).any(|(_, turn)| turn.push.is_some());
            if variant.has_pushes() && !is_certain && !has_push() {
                continue;
            }
            let ending = || tree.position(tree.end()).decision().map(|outcome| outcome.ending);
            if built.error.is_none() && (!built.claims_mate || ending() == Some(Ending::Checkmate)) {
                return built;
            }
            best = best.filter(|best| progress(best) >= progress(&built)).or(Some(built));
        }
        best.unwrap_or_else(|| self.attempt(record, header, Variant::Chess))
    }
}

impl Iterator for Reader<'_> {
    type Item = ParsedGame;

    fn next(&mut self) -> Option<ParsedGame> {
        self.nth(0)
    }

    /// Passes over games without playing through them.
    fn nth(&mut self, skipped: usize) -> Option<ParsedGame> {
        self.records.nth(skipped).map(|record| self.read(&record))
    }

    fn count(self) -> usize {
        self.records.count()
    }
}

/// A game that is at fault before its first turn.
fn unread(variant: Variant, error: SpannedError) -> Built {
    Built { error: Some(error), ..Built::new(Position::start(variant)) }
}

/// The limit that a game with this text is past, if it is past one.
pub fn excess(text: &str) -> Option<ReadErrorKind> {
    Records::of(text).next()?.excess.map(|error| error.kind)
}
