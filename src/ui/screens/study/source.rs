//! Where a game in study is from, and so where its changes go.

use crate::{
    game::Game,
    language::{Sentence, say},
    record::ReadError,
    store::Transcript,
    ui::{
        commands::{Condition, Conditions},
        parts::{MatchScore, Request},
    },
};

pub enum GameSource {
    /// The file is never changed.
    File(FileOrigin),
    /// It has a save. The score is that of the players' earlier games.
    JustPlayed(Option<MatchScore>),
    /// It comes from the editor or an exercise, and has no file.
    Scratch,
}

pub struct FileOrigin {
    /// Why the game stops where it does.
    pub fault: Option<ReadError>,
    /// Whether it was chosen from a list.
    pub is_listed: bool,
    /// Whether neither a tag nor a flag names its variant.
    pub is_variant_guessed: bool,
}

impl GameSource {
    pub fn conditions(&self, conditions: Conditions) -> Conditions {
        match self {
            Self::File(origin) => conditions.with(Condition::FromFile, true).with(Condition::Nested, origin.is_listed),
            Self::JustPlayed(_) => conditions.with(Condition::JustPlayed, true),
            Self::Scratch => conditions.with(Condition::Nested, true),
        }
    }

    pub fn is_variant_guessed(&self) -> bool {
        matches!(self, Self::File(origin) if origin.is_variant_guessed)
    }

    pub fn state(&self, is_saved: bool) -> Sentence {
        match self {
            Self::File(origin) => say!("state-replay", guessed = origin.is_variant_guessed),
            Self::JustPlayed(_) => say!("state-over", saved = is_saved),
            Self::Scratch => say!("state-analysis"),
        }
    }

    pub fn earlier(&self) -> Option<MatchScore> {
        if let Self::JustPlayed(earlier) = *self { earlier } else { None }
    }

    pub fn fault(&self) -> Option<&ReadError> {
        if let Self::File(origin) = self { origin.fault.as_ref() } else { None }
    }

    /// Whether `game` has a save of its own. One with no turns gets no file.
    pub fn has_save(&self, game: &Game) -> bool {
        matches!(self, Self::JustPlayed(_)) && game.has_begun()
    }

    pub fn save(&self, game: &Game) -> Request {
        let transcript = Transcript::of(game);
        if self.has_save(game) { Request::Save(transcript) } else { Request::SaveCopy(transcript) }
    }
}
