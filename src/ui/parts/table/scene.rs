//! What the board points out.

use super::{Table, entry::Stage, hint::Hint};
use crate::{
    picture::{LiftedStones, Mark, Scene},
    rules::{Move, Risk, Turn},
};

pub fn of(table: &Table) -> Scene {
    let (position, made) = (table.position(), table.stage().made());
    let mut scene = match (made, table.tree().origin(table.at())) {
        (Some(mv), _) => Scene::midturn(position, mv, table.near),
        (None, Some((parent, turn))) => Scene::after(table.tree().position(parent), turn, table.near),
        (None, None) => Scene::of(position, table.near),
    };
    scene.cursor = Some(table.cursor());
    if table.stage() == Stage::Idle {
        let markup = table.tree().notes(table.at()).markup();
        scene.marks.extend(markup.circles.iter().map(|&(pen, square)| (square, Mark::Circled(pen))));
        for (pen, from, to) in markup.arrows.into_iter().filter(|(_, from, to)| from != to) {
            scene.marks.push((from, Mark::Pointed(pen)));
            scene.point(from, to, Mark::Pointed(pen));
        }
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
    if let Stage::Carrying(hand) = table.stage() {
        scene.hand = Some(LiftedStones { from: hand.from, stones: hand.stones });
        scene.marks.push((hand.from, Mark::Origin));
        let mark = |to| match position.board().top(to) {
            _ if position.victim(Move::new(hand.from, to)).is_some() => Mark::Enemy,
            Some(_) => Mark::Own,
            None => Mark::Step,
        };
        scene.marks.extend(hand.targets(position).into_iter().map(|to| (to, mark(to))));
    }
    match table.hint().map(|hint| (hint, hint.turn())) {
        Some((Hint { is_whole: true, .. }, Some(Turn { mv, push }))) => {
            if made.is_none() {
                scene.suggest_move(position.board(), mv, Mark::Hint);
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
