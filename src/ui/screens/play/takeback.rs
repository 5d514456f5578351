//! Where taking a turn back leads, and where restoring it does. `computer` is the side that the computer plays.

use crate::{
    game::{NodeId, Tree},
    rules::Color,
};

/// The node before the last turn that a person made.
pub fn before_last_turn(tree: &Tree, computer: Option<Color>) -> Option<NodeId> {
    let mut earlier = tree.ancestry(tree.end()).skip(1);
    earlier.find(|&node| computer != Some(tree.position(node).mover()))
}

/// The node after the turn that was last taken back, and after any answer of the computer's.
pub fn after_restored_turn(tree: &Tree, computer: Option<Color>) -> Option<NodeId> {
    let restored = *tree.taken_back().first()?;
    if computer == Some(tree.position(restored).mover()) {
        return Some(tree.continuation(restored).next().unwrap_or(restored));
    }
    Some(restored)
}
