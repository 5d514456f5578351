//! Finding a mate in one with no turn left out. The search prunes the pushes and splits that some of them hang on.

use crate::rules::{Position, Turn};

/// A turn that mates whatever a pushed pawn becomes, of those that the mover may decide on.
pub(super) fn mate_in_one(position: &Position, is_candidate: impl Fn(Turn) -> bool) -> Option<Turn> {
    let mut mate = None;
    position.for_each_move(|mv| {
        let midturn = position.after_move(mv);
        let may_check = !midturn.board().checkers(midturn.owner()).is_empty() || !midturn.checking_pushes().is_empty();
        if mate.is_some() || !may_check {
            return;
        }
        let mut mating =
            midturn.push_options().filter(|&push| midturn.positions_after(push).all(|(_, next)| next.is_checkmate()));
        if let Some(push) = mating.find(|&push| is_candidate(Turn { mv, push })) {
            mate = midturn.positions_after(push).next().map(|(push, _)| Turn { mv, push });
        }
    });
    mate
}
