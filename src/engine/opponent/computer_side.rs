//! The computer's place in a game, which is saved in the game's tags.

use std::sync::atomic::AtomicBool;

use super::{ladder::Rung, level::Level};
use crate::{
    engine::{Engine, GameState, Limits},
    game::{Game, Tag, Tags},
    rules::Color,
};

const DRAW_OFFER_NODES: u64 = 60_000;
/// The computer takes a draw when it expects less of a point than this.
const DRAW_CHANCES: f32 = 0.4;
/// From `LATE_MOVE` on, it takes one in a level position too.
const LATE_DRAW_CHANCES: f32 = 0.53;
const LATE_MOVE: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerSide {
    pub side: Color,
    pub level: Level,
    /// If the level follows the player: the step of its rung.
    pub step: Option<i8>,
}

impl ComputerSide {
    pub fn from_tags(tags: &Tags) -> Option<Self> {
        let side = Color::ALL.into_iter().find(|&side| tags.get(Tag::Computer) == Some(Tag::Player(side).name()))?;
        let step = tags.get(Tag::LevelStep).and_then(|step| step.parse().ok());
        Some(Self { side, level: Level::from_text(tags.get(Tag::Level)?)?, step })
    }

    pub fn write_tags(self, tags: &mut Tags) {
        tags.set(Tag::Computer, Tag::Player(self.side).name());
        tags.set(Tag::Level, self.level.to_string());
        if let Some(step) = self.step {
            tags.set(Tag::LevelStep, step.to_string());
        }
    }

    /// Where the result of `game` leads, if its level follows the player. The game alone says so, and thus a result
    /// that is taken back and played again counts once.
    pub fn next_rung(game: &Game) -> Option<Rung> {
        let computer = Self::from_tags(&game.tags)?;
        let rung = Rung { level: computer.level, step: computer.step? };
        Some(rung.after(game.outcome()?.score, !computer.side))
    }

    /// By the position alone, judged afresh and at every level alike.
    pub fn takes_draw(self, state: GameState, stop: &AtomicBool) -> bool {
        let position = *state.position();
        let value = Engine::default().appraise(state, Limits::of_nodes(DRAW_OFFER_NODES), stop);
        let own_value = if position.mover() == self.side { value } else { -value };
        let enough_to_play_on = if position.move_number() >= LATE_MOVE { LATE_DRAW_CHANCES } else { DRAW_CHANCES };
        own_value.chances(position.variant().family()) < enough_to_play_on
    }
}
