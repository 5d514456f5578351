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
    /// The file is never changed. A copy is saved only when that is asked for.
    File {
        /// Why the game stops where it does.
        fault: Option<Sentence>,
        is_listed: bool,
        has_unsaved_work: bool,
    },
    /// It has just been played, and each change goes into its save.
    Evening(Option<Tally>),
}

impl Source {
    pub fn facts(&self, facts: Facts) -> Facts {
        match *self {
            Self::File { is_listed, .. } => facts.with(Fact::FromFile, true).with(Fact::FromList, is_listed),
            Self::Evening(_) => facts.with(Fact::JustPlayed, true),
        }
    }

    pub fn state(&self, is_saved: bool) -> Sentence {
        match self {
            Self::File { .. } => say!("state-replay"),
            Self::Evening(_) => say!("state-over", saved = is_saved),
        }
    }

    pub fn earlier(&self) -> Option<Tally> {
        if let Self::Evening(earlier) = *self { earlier } else { None }
    }

    /// While the game is still as it was read.
    pub fn fault(&self) -> Option<&Sentence> {
        if let Self::File { fault, has_unsaved_work: false, .. } = self { fault.as_ref() } else { None }
    }

    pub fn has_unsaved_work(&self) -> bool {
        matches!(self, Self::File { has_unsaved_work: true, .. })
    }

    /// What to ask for now that `game` has changed. One with no turns gets no file.
    pub fn keep(&mut self, game: &Game) -> Option<Request> {
        match self {
            Self::File { has_unsaved_work, .. } => {
                *has_unsaved_work = true;
                None
            }
            Self::Evening(_) => (game.tree().end() != NodeId::ROOT).then(|| Request::Save(Transcript::of(game))),
        }
    }

    pub fn note_copy(&mut self) {
        if let Self::File { has_unsaved_work, .. } = self {
            *has_unsaved_work = false;
        }
    }

    /// What to ask for before the game is played on, and what to say about it.
    pub fn play_on(&self) -> (Option<Request>, Sentence) {
        match self {
            Self::File { .. } => (Some(Request::NewSave), say!("playing-on")),
            Self::Evening(_) => (None, say!("reopened")),
        }
    }
}
