//! What a screen wants from the engine, and what comes back.

use std::time::Duration;

use crate::{
    engine::{Computer, Level, Line, Review, Situation, Thought, Verdict},
    game::{Game, NodeId},
    rules::{Move, Push, Turn},
};

/// What is to be thought about. When it changes, the old job is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Turn(NodeId),
    Promotion(Move, Push),
    /// With the move, if that is made already and the push is wanted.
    Hint(NodeId, Option<Move>),
    DrawOffer,
    Analysis(NodeId),
    Threat(NodeId),
    /// The answer to the exercise at this place, which came without one.
    Solution(usize),
    Attempt(Turn),
    /// Of the main line that ends here.
    Review(NodeId),
}

/// A task with all that another thread needs for it. `clock` is the time left and the increment.
#[derive(Debug)]
pub enum Job {
    Turn {
        situation: Situation,
        level: Level,
        clock: Option<(Duration, Duration)>,
    },
    Promotion {
        situation: Situation,
        level: Level,
        clock: Option<(Duration, Duration)>,
        mv: Move,
        push: Push,
    },
    /// The best line, or the best that starts with this move.
    Best(Situation, Option<Move>),
    Analysis(Situation),
    Threat(Situation),
    Attempt {
        situation: Situation,
        answer: Line,
        tried: Turn,
    },
    DrawOffer(Situation, Computer),
    Review(Box<Game>),
}

#[derive(Debug)]
pub enum Answer {
    Turn(Turn),
    Promotion(Turn),
    Best(Line),
    Threat(Line),
    /// An analysis has finished a depth.
    Thought(Thought),
    AnalysisEnded,
    Verdict(Verdict),
    Draw {
        is_taken: bool,
    },
    /// The share of the review that is done.
    Progress(f32),
    Review(Review),
}
