//! What has been done to a game since it was last in a file.

use crate::{
    game::Game,
    language::{Sentence, say},
    record::to_pgn,
    store::Transcript,
    ui::parts::UnsavedWork,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Turns,
    Annotations,
    Review,
}

pub struct Unsaved {
    /// The game as a file has it, or as it came.
    kept: String,
    done: Vec<Work>,
}

impl Unsaved {
    pub fn since(game: &Game) -> Self {
        Self { kept: to_pgn(game), done: Vec::new() }
    }

    /// `game` is what has come of `work`. Changes that undo each other leave nothing to lose.
    pub fn note(&mut self, work: Work, game: &Game) {
        if to_pgn(game) == self.kept {
            self.done.clear();
        } else if !self.done.contains(&work) {
            self.done.push(work);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.done.is_empty()
    }

    pub fn work(&self, game: &Game) -> Option<UnsavedWork> {
        let parts = self.done.iter().map(|&work| name(work)).collect();
        (!self.is_empty()).then(|| UnsavedWork { parts, game: Some(Transcript::of(game)) })
    }
}

fn name(work: Work) -> Sentence {
    match work {
        Work::Turns => say!("unsaved-turns"),
        Work::Annotations => say!("unsaved-annotations"),
        Work::Review => say!("unsaved-review"),
    }
}
