//! What a screen wants from the engine, and what comes back.

use std::time::Duration;

use crate::{
    engine::{Judgement, Level, Situation, Thought},
    game::NodeId,
    rules::{Move, Position, Push, Turn},
};

/// What is to be thought about. When it changes, the old job is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Turn(NodeId),
    Promotion(Move, Push),
    /// With the move, if that is made already and the push is wanted.
    Hint(NodeId, Option<Move>),
    Review,
}

/// A task with all that another thread needs for it. `clock` is the time left and the increment.
#[derive(Debug)]
pub enum Job {
    Turn { situation: Situation, level: Level, clock: Option<(Duration, Duration)> },
    Promotion { situation: Situation, level: Level, clock: Option<(Duration, Duration)>, mv: Move, push: Push },
    Hint(Situation, Option<Move>),
    Review { end: Situation, turns: Vec<(Position, Turn)> },
}

#[derive(Debug)]
pub enum Answer {
    Turn(Thought),
    Promotion(Turn),
    Hint(Turn),
    Judgement(Judgement),
}
