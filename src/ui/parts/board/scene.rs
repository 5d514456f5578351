//! What the board points out.

use super::{
    GameBoard,
    hint::Hint,
    turn_entry::{HeldStones, TurnPhase},
};
use crate::{
    picture::{LiftedStones, Mark, Scene},
    rules::{Move, Position, Push, Risk, Turn},
};

pub fn of(board: &GameBoard) -> Scene {
    let position = board.position();
    let made = board.phase().made();
    let mut scene = match made {
        Some(mv) => Scene::midturn(position, mv, board.near),
        None => Scene::at(board.tree(), board.at(), board.near),
    };
    scene.cursor = Some(board.cursor());
    match board.phase() {
        TurnPhase::Idle => scene.show_markup(&board.tree().notes(board.at()).markup()),
        TurnPhase::Carrying(hand) => show_hand(&mut scene, position, hand),
        TurnPhase::Pushing(mv, push) => {
            show_pushes(&mut scene, position, mv);
            show_forfeit(&mut scene, position, mv, push);
        }
        TurnPhase::Choosing(mv, _) => show_pushes(&mut scene, position, mv),
    }
    if let Some(hint) = board.hint() {
        show_hint(&mut scene, hint, made);
    }
    scene
}

/// The stones in hand, and where they can go.
fn show_hand(scene: &mut Scene, position: &Position, hand: HeldStones) {
    scene.hand = Some(LiftedStones { from: hand.from, stones: hand.stones });
    scene.marks.push((hand.from, Mark::Origin));
    for to in hand.targets(position) {
        let mark = if position.victim(Move::new(hand.from, to)).is_some() {
            Mark::Enemy
        } else if position.board().top(to).is_some() {
            Mark::Own
        } else {
            Mark::Step
        };
        scene.marks.push((to, mark));
    }
}

fn show_pushes(scene: &mut Scene, position: &Position, mv: Move) {
    let midturn = position.after_move(mv);
    for push in midturn.pushes() {
        let mark = if midturn.risk(push) == Risk::Safe { Mark::PushTarget } else { Mark::Danger };
        scene.point(push.from, push.to, mark);
    }
}

/// If `push` can lose the game, shows the check that it would give to the pusher.
fn show_forfeit(scene: &mut Scene, position: &Position, mv: Move, push: Push) {
    let mut outcomes = push.choices().map(|push| position.after(Turn { mv, push: Some(push) }));
    if let Some(lost) = outcomes.find(Position::is_forfeit) {
        scene.show_attacks_on_king(lost.board(), position.mover());
    }
}

/// `made` is the move of the turn, if that has been made.
fn show_hint(scene: &mut Scene, hint: &Hint, made: Option<Move>) {
    let Some(Turn { mv, push }) = hint.turn() else { return };
    if !hint.is_whole {
        scene.marks.extend(hint.man(made).map(|square| (square, Mark::Hint)));
        return;
    }
    if made.is_none() {
        scene.suggest_move(mv, Mark::Hint);
    }
    if let Some(push) = push {
        scene.suggest_push(push, Mark::Hint);
    }
}
