//! The tokens of a game → the game, in the variant that fits.

use std::ops::Range;

use super::{
    annotation::Annotation,
    decode::EncodingDoubt,
    detect,
    error::{Locator, Note, PlacedNote, ReadError, ReadErrorKind, SpannedError},
    grammar::Grammar,
    header::{FORMAT, Header},
    movetext::{Movetext, WrittenResult},
    prose,
    resolve::NotationError,
    split::{Record, Records},
    token::{Token, TokenKind},
};
use crate::{
    game::{Game, NodeId, Tag, Tree},
    rules::{Position, Variant},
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
    doubt: Option<EncodingDoubt>,
    records: Records<'a>,
    locator: Locator,
}

impl<'a> Reader<'a> {
    /// `flag` is the variant that the user asked for, if any.
    pub fn new(text: &'a str, flag: Option<Variant>) -> Self {
        Self { text, flag, doubt: None, records: Records::of(text), locator: Locator::default() }
    }

    /// For a text that may have been decoded wrongly, so that an error can say so.
    pub fn with_doubt(self, doubt: Option<EncodingDoubt>) -> Self {
        Self { doubt, ..self }
    }

    fn read(&mut self, mut record: Record) -> ParsedGame {
        let header = Header::of(self.text, &record.tokens);
        if let Err(tag) = header.result() {
            self.mark_as_result(&mut record.tokens, tag.value.trim());
        }
        let mut movetext = self.movetext(&record, &header);
        let is_save = header.get(Tag::Format).is_some_and(|tag| tag.value == FORMAT);
        let error =
            record.excess.take().or(movetext.error.take()).or_else(|| no_game(&record, &header, &movetext.tree));
        let mut declared = None;
        if error.is_none() {
            note_end(&record, &header, is_save, &mut movetext);
            if let Some(WrittenResult { score: Some(score), span }) = take_result(&header, &mut movetext) {
                declared = Some((header.outcome(score), span));
            }
        }

        let Movetext { tree, ending, mut annotations, mut notes, mut placed_notes, .. } = movetext;
        let mut game = Game::new(header.into_tags(), tree);
        if !is_save {
            game.distrust_clock_tags();
        }
        if let Some((declared, span)) = declared {
            game.declare(declared);
            if let Some(actual) = game.outcome()
                && actual.score != declared.score
            {
                placed_notes.push((PlacedNote::Overruled(actual), span));
            }
        }
        if let Some((words, span)) = ending {
            if error.is_none() && prose::end_by_words(&mut game, words) {
                // The outcome says it now, so the words are no comment.
                annotations.retain(|(_, annotation)| !matches!(annotation, Annotation::Ending(at) if *at == span));
                placed_notes.push((PlacedNote::Ending, span));
            } else {
                placed_notes.push((PlacedNote::NoEnding, span));
            }
        }
        for (node, annotation) in annotations {
            annotation.add_to(game.notes_mut(node), self.text);
        }

        let error = self.locate(error, placed_notes, &mut notes);
        ParsedGame { game, notes, error, is_save }
    }

    /// Finds the line and column of `error`, and of each of `placed`, which then joins `notes`.
    fn locate(
        &mut self,
        error: Option<SpannedError>,
        mut placed: Vec<(PlacedNote, Range<usize>)>,
        notes: &mut Vec<Note>,
    ) -> Option<ReadError> {
        // The error may come before some notes, and a locator only moves forward.
        let mut at_error = self.locator;
        let error = error.map(|error| at_error.locate(self.text, error.span.clone(), self.cause(error)));
        placed.sort_by_key(|(_, span)| span.start);
        for (note, span) in placed {
            notes.push(Note::At(self.locator.locate(self.text, span, note)));
        }
        self.locator.catch_up(at_error);
        error
    }

    /// A last word that repeats the `Result` tag is no turn, even if it is `0-0`.
    fn mark_as_result(&self, tokens: &mut [Token], tagged: &str) {
        let Some(last) = tokens.iter().rposition(|token| token.is_turn() && token.stands_clear()) else { return };
        let is_numbered = tokens[..last].last().is_some_and(Token::is_number);
        if self.text[tokens[last].span()] == *tagged && !is_numbered {
            tokens[last].kind = TokenKind::Result(None);
        }
    }

    /// A word that is no turn may only have been decoded wrongly.
    fn cause(&self, SpannedError { span, kind }: SpannedError) -> ReadErrorKind {
        match (kind, self.doubt) {
            (ReadErrorKind::Turn(NotationError::NotATurn), Some(doubt)) if !self.text[span].is_ascii() => {
                ReadErrorKind::Undecoded(doubt)
            }
            (kind, _) => kind,
        }
    }

    fn movetext(&self, record: &Record, header: &Header) -> Movetext {
        match header.variant(self.flag) {
            Ok(Some(variant)) => self.attempt(record, header, variant),
            Ok(None) => {
                let mut best = self.best_attempt(record, header);
                best.notes.insert(0, Note::VariantGuessed(best.tree.position(NodeId::ROOT).variant()));
                best
            }
            Err(error) => unread(self.flag.unwrap_or(Variant::Chess), error),
        }
    }

    /// Reads `record` by the rules of `variant`.
    fn attempt(&self, record: &Record, header: &Header, variant: Variant) -> Movetext {
        let (start, notes) = match header.start(variant) {
            Ok(start) => start,
            Err(error) => return unread(variant, error),
        };
        let fen = header.get(Tag::Fen).map(|fen| fen.span.clone());
        let mut grammar = Grammar::new(self.text, &record.tokens, start, fen.clone());
        if let Some(span) = fen.filter(|span| !self.text[span.start..].starts_with('[')) {
            grammar.note(PlacedNote::Start, span);
        }
        grammar.movetext.tree.reserve(record.turns.min(record.tokens.len()));
        grammar.movetext.notes = notes;
        prose::read(grammar)
    }

    /// The first variant in which the game is legal, and mate if it says so; else the one that gets furthest.
    fn best_attempt(&self, record: &Record, header: &Header) -> Movetext {
        let fen = header.get(Tag::Fen).map(|tag| tag.value.as_str());
        let progress = |attempt: &Movetext| (attempt.error.is_none(), attempt.tree.main_line().count());
        let variants = detect::by_form(&record.tokens, fen);
        let is_surely_avalanche = variants.iter().all(|variant| variant.has_pushes());
        let mut best: Option<Movetext> = None;
        for variant in variants {
            let attempt = self.attempt(record, header, variant);
            // Without a push, nothing speaks for Avalanche.
            if variant.has_pushes() && !is_surely_avalanche && !has_push(&attempt.tree) {
                continue;
            }
            let lacks_its_mate = attempt.claims_mate && !attempt.tree.position(attempt.tree.end()).is_checkmate();
            if attempt.error.is_none() && !lacks_its_mate {
                return attempt;
            }
            if best.as_ref().is_none_or(|best| progress(best) < progress(&attempt)) {
                best = Some(attempt);
            }
        }
        best.unwrap_or_else(|| self.attempt(record, header, Variant::Chess))
    }
}

/// The error for what has neither a tag nor a turn, and was taken for a game by a word that only looks like one.
fn no_game(record: &Record, header: &Header, tree: &Tree) -> Option<SpannedError> {
    if tree.end() != NodeId::ROOT || !header.is_empty() {
        return None;
    }
    let word = record.tokens.iter().find(|token| token.looks_like_turn()).or(record.tokens.first())?;
    Some(SpannedError::new(&word.span(), ReadErrorKind::Turn(NotationError::NotATurn)))
}

/// Says so if the game may not end where it seems to.
fn note_end(record: &Record, header: &Header, is_save: bool, movetext: &mut Movetext) {
    // A save that is cut within its tags has lost the one that says so.
    let is_turnless = movetext.tree.end() == NodeId::ROOT;
    let is_only_tags = is_turnless && (header.get(Tag::Fen).is_none() || header.get(Tag::Result).is_some());
    if let Some(last) = record.tokens.last()
        && (is_save || is_only_tags)
        && movetext.result.is_none()
    {
        movetext.placed_notes.push((PlacedNote::Cut, last.span()));
    }
    if let Some(end) = &record.doubtful_end {
        movetext.placed_notes.push((PlacedNote::DoubtfulEnd, end.clone()));
    }
}

/// The result that the file gives: its closing one, unless that is `*`, else its tag.
fn take_result(header: &Header, movetext: &mut Movetext) -> Option<WrittenResult> {
    let closing = movetext.result.take();
    match header.result() {
        Ok(tagged) => movetext.result = tagged,
        Err(tag) => movetext.placed_notes.push((PlacedNote::NoResult, tag.span.clone())),
    }
    if let Some(closing) = closing {
        movetext.set_result(closing);
    }
    movetext.result.take()
}

impl Iterator for Reader<'_> {
    type Item = ParsedGame;

    fn next(&mut self) -> Option<ParsedGame> {
        self.nth(0)
    }

    /// Passes over games without playing through them.
    fn nth(&mut self, skipped: usize) -> Option<ParsedGame> {
        self.records.nth(skipped).map(|record| self.read(record))
    }

    fn count(self) -> usize {
        self.records.count()
    }
}

/// A game that is at fault before its first turn.
fn unread(variant: Variant, error: SpannedError) -> Movetext {
    Movetext { error: Some(error), ..Movetext::new(Position::start(variant)) }
}

/// The limit that a game with this text is past, if it is past one.
pub fn excess(text: &str) -> Option<ReadErrorKind> {
    Records::of(text).next()?.excess.map(|error| error.kind)
}

fn has_push(tree: &Tree) -> bool {
    tree.main_line().filter_map(|node| tree.turn(node)).any(|turn| turn.push.is_some())
}
