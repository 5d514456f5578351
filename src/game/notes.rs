//! What is written beside a turn.

use std::time::Duration;

use super::{Evaluation, Markup, markup::take_commands};

/// A judgement of a turn, numbered as in PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(pub u8);

impl Glyph {
    pub const MISTAKE: Self = Self(2);
    pub const BLUNDER: Self = Self(4);

    const SYMBOLS: [(u8, &str); 14] = [
        (1, "!"),
        (2, "?"),
        (3, "!!"),
        (4, "??"),
        (5, "!?"),
        (6, "?!"),
        (10, "="),
        (13, "∞"),
        (14, "+="),
        (15, "=+"),
        (16, "+/-"),
        (17, "-/+"),
        (18, "+-"),
        (19, "-+"),
    ];

    /// Signs that are only shown. Most serve for both sides, so they cannot be read back.
    const SIGNS: [(&[u8], &str); 13] = [
        (&[7, 8], "□"),
        (&[11, 12], "="),
        (&[20], "+-"),
        (&[21], "-+"),
        (&[22, 23], "⨀"),
        (&[32, 33], "↑↑"),
        (&[36, 37], "↑"),
        (&[40, 41], "→"),
        (&[44, 45], "=∞"),
        (&[132, 133], "⇆"),
        (&[138, 139], "⊕"),
        (&[140], "∆"),
        (&[146], "N"),
    ];

    pub fn from_symbol(symbol: &str) -> Option<Self> {
        Self::SYMBOLS.iter().find(|(_, known)| *known == symbol).map(|&(number, _)| Self(number))
    }

    pub fn symbol(self) -> Option<&'static str> {
        Self::SYMBOLS.iter().find(|(number, _)| *number == self.0).map(|&(_, symbol)| symbol)
    }

    /// What a reader is shown: the usual sign, or else the number as it is written.
    pub fn sign(self) -> String {
        let shown = Self::SIGNS.iter().find(|(numbers, _)| numbers.contains(&self.0)).map(|&(_, sign)| sign);
        self.symbol().or(shown).map_or_else(|| format!("${}", self.0), str::to_owned)
    }

    /// The symbol, for the six that are written right after a turn.
    pub fn suffix(self) -> Option<&'static str> {
        if self.0 <= 6 { self.symbol() } else { None }
    }
}

/// What is written beside a turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The comment before the first turn of a variation.
    pub preface: String,
    pub comment: String,
    pub glyphs: Vec<Glyph>,
    /// The time that the turn's player had left after it.
    pub clock: Option<Duration>,
    /// For the first turn of a variation: how many others to the same turn it is written inside, as `(a (b))` has `b`.
    pub nesting: usize,
}

impl Notes {
    /// The symbol that is written right after the turn.
    pub fn suffix(&self) -> Option<&'static str> {
        self.glyphs.first()?.suffix()
    }

    /// The glyphs besides that one.
    pub fn signs(&self) -> impl Iterator<Item = Glyph> {
        let suffixes = usize::from(self.suffix().is_some());
        self.glyphs.iter().copied().skip(suffixes)
    }

    /// The mark of a turn that is held to be a mistake.
    pub fn blame(&self) -> Option<Glyph> {
        self.glyphs.iter().copied().find(|glyph| [Glyph::MISTAKE, Glyph::BLUNDER].contains(glyph))
    }

    /// All that is written: the preface, and then the comment.
    pub fn markup(&self) -> Markup {
        let mut text = self.preface.clone();
        append(&mut text, &self.comment);
        Markup::of(&text)
    }

    /// In place of any that the comment has.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        let (rest, _) = take_commands(&self.comment, |name| name == "eval");
        self.comment = evaluation.to_string();
        self.add_comment(&rest);
    }

    /// The comment as a person would edit it: its words, arrows and circles.
    pub fn remarks(&self) -> String {
        take_commands(&self.comment, is_for_programs).0
    }

    /// The other commands stay.
    pub fn set_remarks(&mut self, remarks: &str) {
        let (_, commands) = take_commands(&self.comment, is_for_programs);
        self.comment = commands.join(" ");
        self.add_comment(remarks);
        if let Some(evaluation) = Markup::of(remarks).evaluation {
            self.set_evaluation(evaluation);
        }
    }

    /// A person's mark overrules a review, so the review's remark on this turn goes. Of its text, `others_words` stay.
    pub fn set_mark(&mut self, mark: Option<Glyph>, others_words: &str) {
        self.comment = take_commands(&self.comment, |name| name == "review").0;
        self.add_comment(others_words);
        self.glyphs.retain(|glyph| glyph.suffix().is_none());
        if let Some(mark) = mark {
            self.glyphs.insert(0, mark);
        }
    }

    pub fn add_comment(&mut self, more: &str) {
        append(&mut self.comment, more);
    }

    pub fn add_preface(&mut self, more: &str) {
        append(&mut self.preface, more);
    }
}

fn is_for_programs(command: &str) -> bool {
    !matches!(command, "cal" | "csl")
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}
