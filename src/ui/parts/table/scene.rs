//! What the board points out.

use super::{Table, entry::Stage};
use crate::{
    picture::{Mark, Scene},
    rules::{Color, Move, Risk, Turn},
};

pub fn of(table: &Table) -> Scene {
    let position = table.position();
    let midturn = table.stage().made().map(|mv| (mv, position.after_move(mv)));
    let board = midturn.map_or(*position.board(), |(_, midturn)| *midturn.board());
    let mut scene = Scene::new(board, position.variant().has_towers(), table.near);
    scene.cursor = Some(table.cursor());
    if let Some((mv, midturn)) = midturn {
        trace(&mut scene, mv);
        for push in midturn.pushes() {
            let is_safe = midturn.risk(push) == Risk::Safe;
            scene.mark(push.to, if is_safe { Mark::PushTarget(midturn.owner()) } else { Mark::Danger });
        }
    } else {
        mark_last_turn(&mut scene, table);
    }
    if let Stage::Carrying(hand) = table.stage() {
        scene.mark(hand.from, Mark::Origin);
        for to in hand.targets(position) {
            match position.board().top(to) {
                _ if position.victim(Move::new(hand.from, to)).is_some() => scene.mark(to, Mark::Enemy),
                Some(_) => scene.mark(to, Mark::Own),
                None => scene.mark(to, Mark::Step),
            }
        }
    }
    if let Some(Turn { mv, push }) = table.hint().and_then(|hint| hint.turn) {
        let of_move = midturn.is_none().then_some([mv.from, mv.to]);
        for square in of_move.into_iter().chain(push.map(|push| [push.from, push.to])).flatten() {
            scene.mark(square, Mark::Hint);
        }
    }
    scene
}

fn trace(scene: &mut Scene, mv: Move) {
    scene.mark(mv.from, Mark::Left);
    scene.mark(mv.to, Mark::Reached);
}

/// Both parts of the last turn, and any king in check.
fn mark_last_turn(scene: &mut Scene, table: &Table) {
    if let Some((_, turn)) = table.tree().origin(table.at()) {
        trace(scene, turn.mv);
        if let Some(push) = turn.push {
            scene.mark(push.from, Mark::PushedFrom(table.position().mover()));
            scene.mark(push.to, Mark::Reached);
        }
    }
    let board = table.position().board();
    for side in Color::ALL.into_iter().filter(|&side| !board.checkers(side).is_empty()) {
        scene.mark(board.king(side), Mark::Danger);
    }
}
