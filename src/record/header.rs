//! The tags of a game, and what they say.

use std::ops::Range;

use super::{
    detect,
    error::{Note, ReadErrorKind, SpannedError},
    escape,
    movetext::WrittenResult,
    scan,
    token::{Token, TokenKind},
};
use crate::{
    game::{Tag, Tags},
    rules::{Ending, Outcome, Position, Score, Setup, SetupError, Variant},
};

/// The value of the `Format` tag in what this version writes.
pub(super) const FORMAT: &str = "cairn 1";

/// The tags that are worked out from the game each time that it is written.
const DERIVED_TAGS: [Tag; 6] = [Tag::Result, Tag::Variant, Tag::SetUp, Tag::Fen, Tag::Ending, Tag::Format];

pub(super) fn is_derived_tag(name: &str) -> bool {
    DERIVED_TAGS.iter().any(|tag| tag.is_named(name))
}

/// What a `Termination` tag may hold, and the ending that it then names.
const TERMINATIONS: [(&str, Ending); 5] = [
    ("time", Ending::Time),
    ("resign", Ending::Resignation),
    ("agreement", Ending::Agreement),
    ("repetition", Ending::Repetition),
    ("50", Ending::FiftyMoves),
];

pub(super) struct Pair<'a> {
    name: &'a str,
    pub value: String,
    pub span: Range<usize>,
}

pub(super) struct Header<'a>(Vec<Pair<'a>>);

impl<'a> Header<'a> {
    pub fn of(text: &'a str, tokens: &[Token]) -> Self {
        let mut pairs = Vec::new();
        for token in tokens.iter().filter(|token| token.kind == TokenKind::Tag && token.stands_clear()) {
            if let Some((name, value, _)) = scan::tag(&text[token.span()]) {
                pairs.push(Pair { name, value: escape::read_tag_value(value), span: token.span() });
            }
        }
        if let Some(fen) = untagged_fen(tokens) {
            pairs.push(Pair { name: Tag::Fen.name(), value: text[fen.span()].to_owned(), span: fen.span() });
        }
        Self(pairs)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first such tag that says anything.
    pub fn get(&self, tag: Tag) -> Option<&Pair<'a>> {
        self.0.iter().find(|pair| tag.is_named(pair.name) && !matches!(pair.value.trim(), "" | "?"))
    }

    pub fn into_tags(self) -> Tags {
        self.0
            .into_iter()
            .filter(|pair| !is_derived_tag(pair.name))
            .map(|pair| (pair.name.to_owned(), pair.value))
            .collect()
    }

    /// The variant that the flag or the tag names. The flag may overrule the tag within its family.
    pub fn variant(&self, flag: Option<Variant>) -> Result<Option<Variant>, SpannedError> {
        if let Some(tag) = self.get(Tag::Format).filter(|tag| tag.value.starts_with("cairn ") && tag.value != FORMAT) {
            return Err(SpannedError::new(&tag.span, ReadErrorKind::NewerFormat));
        }
        let Some(Pair { value, span, .. }) = self.get(Tag::Variant) else { return Ok(flag) };
        match (detect::by_tag(value), flag) {
            (None, _) => Err(SpannedError::new(span, ReadErrorKind::OtherGame)),
            (Some(tag), Some(flag)) if tag.family() != flag.family() => {
                Err(SpannedError::new(span, ReadErrorKind::Contradiction { tag, flag }))
            }
            (tag, flag) => Ok(flag.or(tag)),
        }
    }

    /// The first position. Some programs write every right to castle, wherever the men stand, so those are dropped.
    pub fn start(&self, variant: Variant) -> Result<(Position, Vec<Note>), SpannedError> {
        let Some(Pair { value, span, .. }) = self.get(Tag::Fen) else {
            return Ok((Position::start(variant), Vec::new()));
        };
        let refused = |error| SpannedError::new(span, ReadErrorKind::Fen(error));
        let mut setup = Setup::from_fen(variant, value).map_err(refused)?;
        let mut notes = Vec::new();
        loop {
            match Position::try_from(setup) {
                Ok(start) => return Ok((start, notes)),
                Err(SetupError::Castling(right)) => {
                    setup.switch_right(right);
                    notes.push(Note::CastlingDropped(right.letter()));
                }
                Err(error) => return Err(refused(error.into())),
            }
        }
    }

    /// What the `Result` tag says. The error is that tag, if it holds no result.
    pub fn result(&self) -> Result<Option<WrittenResult>, &Pair<'a>> {
        let Some(tag) = self.get(Tag::Result).filter(|tag| tag.value.trim() != "*") else { return Ok(None) };
        match scan::result(tag.value.trim()) {
            Some((TokenKind::Result(score), _)) => Ok(Some(WrittenResult { score, span: tag.span.clone() })),
            _ => Err(tag),
        }
    }

    /// `score`, with the reason that the tags give for it.
    pub fn outcome(&self, score: Score) -> Outcome {
        let terminated = || {
            let words = self.get(Tag::Termination)?.value.to_lowercase();
            // A player's name may come first: `Timo won by resignation`.
            let reason = words.rsplit_once(" won ").map_or(words.as_str(), |(_, reason)| reason);
            TERMINATIONS.into_iter().find(|(word, _)| reason.contains(word)).map(|(_, ending)| ending)
        };
        let ending = self.get(Tag::Ending).and_then(|tag| Ending::from_word(tag.value.trim())).or_else(terminated);
        Outcome { score, ending: ending.unwrap_or(Ending::Declared) }
    }
}

/// A FEN on a line of its own, between the tags and the first turn, serves as the tag.
fn untagged_fen(tokens: &[Token]) -> Option<&Token> {
    let is_played = |&index: &usize| {
        let is_numbered = index > 0 && tokens[index - 1].is_dotted_number();
        tokens[index].is_turn() && (is_numbered || tokens[index].stands_clear())
    };
    let first_turn = (0..tokens.len()).find(is_played).unwrap_or(tokens.len());
    let mut back_to_tags = tokens[..first_turn].iter().rev().take_while(|token| token.kind != TokenKind::Tag);
    back_to_tags.find(|token| token.kind == TokenKind::Fen && token.depth == 0)
}
