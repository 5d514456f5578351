//! What the board points out.

use crate::{
    picture::{Mark, Scene},
    rules::{Color, Move, Risk, Turn},
    ui::state::{Entry, Hint, Table},
};

pub(super) fn scene(table: &Table) -> Scene {
    let position = table.position();
    let mut scene = Scene::new(table.board(), position.variant().has_towers(), table.near_side());
    let has_cursor = if table.is_replay() { scene.has_towers } else { table.outcome().is_none() };
    scene.cursor = has_cursor.then(|| table.cursor());
    match table.entry() {
        Entry::Pushing { mv, .. } | Entry::Choosing { mv, .. } => {
            trace(&mut scene, mv);
            let midturn = position.after_move(mv);
            for push in midturn.pushes() {
                let is_safe = midturn.risk(push) == Risk::Safe;
                scene.mark(push.to, if is_safe { Mark::PushTarget(midturn.owner()) } else { Mark::Danger });
            }
        }
        Entry::Idle | Entry::Carrying { .. } => mark_last_turn(&mut scene, table),
    }
    if let Entry::Carrying { from, .. } = table.entry() {
        scene.mark(from, Mark::Origin);
        for to in table.targets() {
            match position.board().top(to) {
                _ if position.victim(Move::new(from, to)).is_some() => scene.mark(to, Mark::Enemy),
                Some(_) => scene.mark(to, Mark::Own),
                None => scene.mark(to, Mark::Step),
            }
        }
    }
    if let Some(Hint::Given(Turn { mv, push })) = table.hint() {
        let move_squares = [mv.from, mv.to].into_iter().filter(|_| table.midturn().is_none());
        let is_on_track = table.midturn().is_none_or(|midturn| midturn == position.after_move(mv));
        let push_squares = push.filter(|_| is_on_track).into_iter().flat_map(|push| [push.from, push.to]);
        move_squares.chain(push_squares).for_each(|square| scene.mark(square, Mark::Hint));
    }
    scene
}

fn trace(scene: &mut Scene, mv: Move) {
    scene.mark(mv.from, Mark::Left);
    scene.mark(mv.to, Mark::Reached);
}

/// Both parts of the last turn, and any king in check.
fn mark_last_turn(scene: &mut Scene, table: &Table) {
    if let Some((_, turn)) = table.game().tree().origin(table.at()) {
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
