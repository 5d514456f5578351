//! A turn in words.

use crate::{
    language::{Sentence, say},
    rules::{Carry, Move, Position, Push, Role, Turn, Wing},
};

/// A hint: what to do, part by part.
pub fn advise(position: &Position, Turn { mv, push }: Turn) -> Sentence {
    let first = match position.board().height(mv.from) {
        1 => say!("advise-move", from = mv.from, to = mv.to),
        height => say!("advise-carry", stones = mv.carry.stones(height), height = height, from = mv.from, to = mv.to),
    };
    let promotion = mv.promotion.map(|role| say!("advise-promotion", role = role));
    first.then(promotion).then(push.map(|push| say!("advise-then-push", from = push.from, to = push.to)))
}

/// A turn that was played, with whatever rule it brought into play.
pub fn narrate(before: &Position, turn: Turn) -> Sentence {
    let mv = turn.mv;
    let is_demotion = before.board().top(mv.to).is_some_and(|stone| stone.is_promoted());
    tell_move(before, mv)
        .then(is_demotion.then(|| say!("told-demotion")))
        .then(before.promotion(mv).map(|role| say!("told-promotion", role = role)))
        .then(tell_uncovered(before, mv))
        .then(tell_push(before, turn.push))
}

fn tell_move(before: &Position, mv: Move) -> Sentence {
    let (side, board) = (before.mover(), before.board());
    if let Some(wing) = before.castling(mv) {
        return say!("told-castling", side = side, short = wing == Wing::King);
    }
    let landing = match before.victim(mv).or(board.top(mv.to)) {
        Some(stone) if before.variant().has_towers() => say!("way-onto", from = mv.from, to = mv.to).about(stone),
        Some(stone) => say!("way-taking", from = mv.from, to = mv.to).about(stone),
        None => say!("way", from = mv.from, to = mv.to),
    };
    let role = board.top(mv.from).map_or(Role::Pawn, |stone| stone.role());
    match (mv.carry, board.height(mv.from)) {
        (_, 1) => say!("told-move", side = side, role = role, way = landing),
        (Carry::All, height) => say!("told-tower", side = side, height = height, way = landing),
        (Carry::Top(stones), height) => {
            say!("told-split", side = side, stones = stones, height = height, way = landing)
        }
    }
}

fn tell_uncovered(before: &Position, mv: Move) -> Option<Sentence> {
    let Carry::Top(stones) = mv.carry else { return None };
    let uncovered = before.after_move(mv).board().top(mv.from)?;
    let was_pawn = before.board().tower(mv.from).nth(stones.into()) != Some(uncovered);
    Some(say!("told-uncovered", promoted = was_pawn).about(uncovered))
}

fn tell_push(before: &Position, push: Option<Push>) -> Option<Sentence> {
    let owner = !before.mover();
    match push {
        Some(Push { from, to, promotion: None }) => Some(say!("told-push", from = from, to = to)),
        Some(Push { from, to, promotion: Some(role) }) => {
            Some(say!("told-push-promotion", from = from, to = to, side = owner, role = role))
        }
        None if before.push_follows() => Some(say!("told-push-skipped", side = owner)),
        None => before.variant().has_pushes().then(|| say!("told-first-turn")),
    }
}
