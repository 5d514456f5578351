//! Where a game in study is from, and so where its changes go.

use crate::{
    game::{Game, NodeId},
    language::{Sentence, say},
    store::Transcript,
    ui::{
        commands::{Fact, Facts},
        parts::{request::Request, sitting::Tally},
    },
};

pub enum Source {
    /// The file is never changed.
    File {
        /// Why the game stops where it does.
        error: Option<Sentence>,
        is_listed: bool,
    },
    /// It has just been played, and has a save.
    Evening(Option<Tally>),
    /// It comes from the editor or an exercise, and has no file.
    Scratch,
}

impl Source {
    pub fn facts(&self, facts: Facts) -> Facts {
        match *self {
            Self::File { is_listed, .. } => facts.with(Fact::FromFile, true).with(Fact::Nested, is_listed),
            Self::Evening(_) => facts.with(Fact::JustPlayed, true),
            Self::Scratch => facts.with(Fact::Scratch, true).with(Fact::Nested, true),
        }
    }

    pub fn state(&self, is_saved: bool) -> Sentence {
        match self {
            Self::File { .. } => say!("state-replay"),
            Self::Evening(_) => say!("state-over", saved = is_saved),
            Self::Scratch => say!("state-analysis"),
        }
    }

    pub fn earlier(&self) -> Option<Tally> {
        if let Self::Evening(earlier) = *self { earlier } else { None }
    }

    pub fn error(&self) -> Option<&Sentence> {
        if let Self::File { error, .. } = self { error.as_ref() } else { None }
    }

    /// Whether `game` has a save of its own. One with no turns gets no file.
    pub fn has_save(&self, game: &Game) -> bool {
        matches!(self, Self::Evening(_)) && game.tree().end() != NodeId::ROOT
    }

    pub fn save(&self, game: &Game) -> Request {
        let transcript = Transcript::of(game);
        if self.has_save(game) { Request::Save(transcript) } else { Request::SaveCopy(transcript) }
    }
}
