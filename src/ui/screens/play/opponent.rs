//! The computer, as a player at the table.

use crate::engine::{Computer, Value};

/// It takes a draw when it stands worse than this, or no better late in the game.
const WORSE: i32 = -100;
const LATE_MOVE: u32 = 40;

pub struct Opponent {
    pub computer: Computer,
    /// How it thought that it stood at its last turn.
    pub view: Option<Value>,
}

impl Opponent {
    pub fn takes_draw(&self, move_number: u32) -> bool {
        let Some(view) = self.view else { return false };
        // A low level misjudges on purpose, which is no reason to give up a good game.
        let value = view + self.computer.level.blur().into();
        value < Value::of_hundredths(WORSE) || value <= Value::DRAW && move_number >= LATE_MOVE
    }
}
