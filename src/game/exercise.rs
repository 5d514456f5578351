//! A game as an exercise: whether there is anything to solve, and for whom.

use super::{Game, NodeId, Tag};
use crate::rules::{Color, Position, Score};

/// The most exercises that one file may have.
pub const MOST_EXERCISES: usize = 10_000;

/// The side that the file wants at the foot of the board.
pub fn orientation(game: &Game) -> Option<Color> {
    let name = game.tags.get(Tag::Orientation)?.trim();
    Color::ALL.into_iter().find(|&side| Tag::Player(side).is_named(name))
}

/// Where the solver takes over. A first turn that is not the solver's is played for them.
pub fn solvers_start(game: &Game) -> NodeId {
    let tree = game.tree();
    let mover = game.start().mover();
    let Some(&first) = tree.children(NodeId::ROOT).first() else { return NodeId::ROOT };
    let winner = tree.position(tree.end()).decision().and_then(|outcome| match outcome.score {
        Score::Win(side) => Some(side),
        Score::Draw => None,
    });
    let is_to_be_punished = tree.children(NodeId::ROOT).iter().all(|&turn| tree.notes(turn).blame().is_some());
    // The solver is the winner, or else the side at the foot, or else whoever can punish the first turn.
    let is_opponents_turn = match winner.or(orientation(game)) {
        Some(solver) => solver != mover,
        None => is_to_be_punished,
    };
    if is_opponents_turn { first } else { NodeId::ROOT }
}

/// Whether there is nothing to solve in `game`: it is words beside the opening array, or it is over.
pub fn is_only_text(game: &Game) -> bool {
    let is_unset = game.tree().end() == NodeId::ROOT && *game.start() == Position::start(game.variant());
    is_unset || game.tree().is_ended_at(solvers_start(game))
}
