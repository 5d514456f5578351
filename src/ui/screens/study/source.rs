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
    /// It has just been played, and has a save.
    Evening(Option<MatchScore>),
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
        match *self {
            Self::File(FileOrigin { is_listed, is_variant_guessed, .. }) => conditions
                .with(Condition::FromFile, true)
                .with(Condition::Nested, is_listed)
                .with(Condition::VariantGuessed, is_variant_guessed),
            Self::Evening(_) => conditions.with(Condition::JustPlayed, true),
            Self::Scratch => conditions.with(Condition::Scratch, true).with(Condition::Nested, true),
        }
    }

    pub fn state(&self, is_saved: bool) -> Sentence {
        match self {
            Self::File(origin) => say!("state-replay", guessed = origin.is_variant_guessed),
            Self::Evening(_) => say!("state-over", saved = is_saved),
            Self::Scratch => say!("state-analysis"),
        }
    }

    pub fn earlier(&self) -> Option<MatchScore> {
        if let Self::Evening(earlier) = *self { earlier } else { None }
    }

    pub fn fault(&self) -> Option<&ReadError> {
        if let Self::File(origin) = self { origin.fault.as_ref() } else { None }
    }

    /// Whether `game` has a save of its own. One with no turns gets no file.
    pub fn has_save(&self, game: &Game) -> bool {
        matches!(self, Self::Evening(_)) && game.has_begun()
    }

    pub fn save(&self, game: &Game) -> Request {
        let transcript = Transcript::of(game);
        if self.has_save(game) { Request::Save(transcript) } else { Request::SaveCopy(transcript) }
    }
}
