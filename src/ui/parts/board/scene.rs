//! What the board points out.

use super::{GameBoard, hint::Hint, turn_entry::TurnPhase};
use crate::{
    picture::{LiftedStones, Mark, Scene},
    rules::{Move, Position, Risk, Turn},
};

pub fn of(board: &GameBoard) -> Scene {
    let position = board.position();
    let made = board.phase().made();
    let mut scene = match made {
        Some(mv) => Scene::midturn(position, mv, board.near),
        None => Scene::at(board.tree(), board.at(), board.near),
    };
    scene.cursor = Some(board.cursor());
    if board.phase() == TurnPhase::Idle {
        scene.show_markup(&board.tree().notes(board.at()).markup());
    }
    if let Some(midturn) = made.map(|mv| position.after_move(mv)) {
        for push in midturn.pushes() {
            scene.point(
                push.from,
                push.to,
                if midturn.risk(push) == Risk::Safe { Mark::PushTarget } else { Mark::Danger },
            );
        }
    }
    if let TurnPhase::Pushing(mv, push) = board.phase() {
        let mut outcomes = push.choices().map(|push| position.after(Turn { mv, push: Some(push) }));
        if let Some(lost) = outcomes.find(Position::is_forfeit) {
            scene.show_attacks_on_king(lost.board(), position.mover());
        }
    }
    if let TurnPhase::Carrying(hand) = board.phase() {
        scene.hand = Some(LiftedStones { from: hand.from, stones: hand.stones });
        scene.marks.push((hand.from, Mark::Origin));
        let mark = |to| match position.board().top(to) {
            _ if position.victim(Move::new(hand.from, to)).is_some() => Mark::Enemy,
            Some(_) => Mark::Own,
            None => Mark::Step,
        };
        scene.marks.extend(hand.targets(position).into_iter().map(|to| (to, mark(to))));
    }
    match board.hint().map(|hint| (hint, hint.turn())) {
        Some((Hint { is_whole: true, .. }, Some(Turn { mv, push }))) => {
            if made.is_none() {
                scene.suggest_move(mv, Mark::Hint);
            }
            if let Some(push) = push {
                scene.suggest_push(push, Mark::Hint);
            }
        }
        Some((hint, _)) => scene.marks.extend(hint.man(made).map(|square| (square, Mark::Hint))),
        None => {}
    }
    scene
}
