//! Lessons, which are PGN: each game is a step, and its comments say what to do.
//!
//! The learner plays the side that starts. A variation is another good answer, unless it is marked `?`: then its
//! comment says what is wrong with it.

use super::{Effects, Hint, Mode, Request, Table};
use crate::{
    game::{Glyph, NodeId},
    record::Reader,
    rules::{Turn, Variant},
};

pub struct Lesson {
    /// Counted from 0.
    pub step: usize,
    pub steps: usize,
}

fn script(variant: Variant) -> &'static str {
    if variant.has_towers() {
        include_str!("../../lessons/russian.pgn")
    } else {
        include_str!("../../lessons/avalanche.pgn")
    }
}

impl Table {
    /// `None` past the last step.
    pub fn lesson(variant: Variant, step: usize) -> Option<Self> {
        let steps = || Reader::new(script(variant), Some(variant));
        let game = steps().nth(step)?.game;
        let mut table = Self::new(game, Mode::Lesson(Lesson { step, steps: steps().count() }), NodeId::ROOT);
        let king = table.position().board().king(table.position().mover());
        table.point_at(king);
        Some(table)
    }

    /// Whether it is for the lesson to go on, not for the learner to play.
    pub fn lesson_waits(&self) -> bool {
        let is_learners_turn = self.position().mover() == self.game.start().mover() && self.next().is_some();
        matches!(self.mode, Mode::Lesson(_)) && !is_learners_turn
    }

    /// Plays the opponent's turn, or starts the next step.
    pub(super) fn go_on_with_lesson(&mut self, effects: &mut Effects) {
        match (&self.mode, self.next()) {
            (_, Some(reply)) => self.go_to(reply),
            (Mode::Lesson(lesson), None) => match Self::lesson(self.game.variant(), lesson.step + 1) {
                Some(next) => *self = next,
                None => effects.request(Request::Lobby),
            },
            _ => {}
        }
    }

    /// Takes `turn` if the lesson has it as a good answer, and says whether it did.
    pub(super) fn answer_lesson(&mut self, turn: Turn) -> bool {
        let tree = self.game.tree();
        let correction = match tree.child(self.at, turn) {
            Some(node) if tree.notes(node).glyphs.contains(&Glyph::MISTAKE) => tree.notes(node).comment.clone(),
            Some(node) => {
                self.point_at(turn.mv.to);
                self.go_to(node);
                return true;
            }
            None => "That is legal, but not what the lesson asks. Try the squares marked *".to_owned(),
        };
        self.hint = self.next().and_then(|node| tree.origin(node)).map(|(_, wanted)| Hint::Given(wanted));
        self.warn(correction);
        false
    }
}
