//! A turn in words.

use crate::rules::{Carry, Position, Role, Turn, Wing, side_name};

/// A hint: what to do, part by part.
pub(super) fn advise(position: &Position, Turn { mv, push }: Turn) -> String {
    let load = match (mv.carry, position.board().height(mv.from)) {
        (_, 1) => "move".to_owned(),
        (carry, height) => format!("carry {} of {height}", carry.stones(height)),
    };
    let promotion = mv.promotion.map(|role| format!(", make it {}", with_article(role))).unwrap_or_default();
    let push = push.map(|push| format!(", and push {} → {}", push.from, push.to)).unwrap_or_default();
    format!("Hint, marked *: {load} {} → {}{promotion}{push}.", mv.from, mv.to)
}

/// A turn that was played, with whatever rule it brought into play.
pub(super) fn narrate(before: &Position, turn: Turn) -> String {
    let Turn { mv, push } = turn;
    let (board, after) = (before.board(), before.after(turn));
    let (mover, other) = (side_name(before.mover()), side_name(!before.mover()));
    let role = board.top(mv.from).map_or(Role::Pawn, |stone| stone.role());
    let has_towers = before.variant().has_towers();

    let mut story = match (before.castling(mv), mv.carry, board.height(mv.from)) {
        (Some(Wing::King), ..) => format!("{mover} castled short"),
        (Some(Wing::Queen), ..) => format!("{mover} castled long"),
        (None, _, 1) => format!("{mover}'s {role} went {} → {}", mv.from, mv.to),
        (None, Carry::All, height) => format!("{mover}'s tower of {height} went {} → {}", mv.from, mv.to),
        (None, Carry::Top(stones), height) => format!("{mover} carried {stones} of {height}, {} → {}", mv.from, mv.to),
    };
    if let Some(victim) = before.victim(mv).or(board.top(mv.to)) {
        story += &format!(", {} {victim}", if has_towers { "onto" } else { "taking" });
        if victim.is_promoted() {
            story += ", which is a pawn again";
        }
    }
    story.extend(before.promotion(mv).map(|officer| format!(", and the pawn became {}", with_article(officer))));
    story += ".";

    if let (Carry::Top(stones), Some(uncovered)) = (mv.carry, after.board().top(mv.from)) {
        let was_pawn = board.tower(mv.from).nth(stones.into()) != Some(uncovered);
        story += &format!(" That uncovered {uncovered}{}.", if was_pawn { ", promoted on the spot" } else { "" });
    }
    match push {
        Some(push) => {
            let choice = push.promotion.map(|role| format!(", and {other} made it {}", with_article(role)));
            story += &format!(" Pushed: {} → {}{}.", push.from, push.to, choice.unwrap_or_default());
        }
        None if before.push_follows() => {
            story += &format!(" No pawn of {other}'s can advance, so the push is skipped.")
        }
        None if before.variant().has_pushes() => story += " White's first turn has no push.",
        None => {}
    }
    story
}

fn with_article(role: Role) -> String {
    format!("{} {role}", if role == Role::Amazon { "an" } else { "a" })
}
