//! The questions on the way from a move to a whole turn.

use super::turn_entry::TurnEntryAction;
use crate::{
    game::Game,
    language::{Sentence, say},
    record::{move_text, push_text},
    rules::{Color, Move, Position, Push, Risk, Role, Turn},
    ui::parts::Menu,
};

pub fn promotion(game: &Game, position: &Position, mv: Move) -> Menu<TurnEntryAction> {
    let mut menu = promotion_menu(game, position.mover(), say!("promotion-own", square = mv.to));
    for role in Role::PROMOTIONS {
        let action = TurnEntryAction::Move(Move { promotion: Some(role), ..mv });
        menu = menu.item(say!("role", role = role), letter(role), action);
    }
    menu
}

pub fn risky_push(position: &Position, mv: Move, push: Push) -> Menu<TurnEntryAction> {
    let (title, text) = if position.after_move(mv).risk(push) == Risk::Forfeit {
        (say!("push-loses-title"), say!("push-loses", square = push.to))
    } else {
        (say!("push-can-lose-title"), say!("push-can-lose", square = push.to))
    };
    Menu::confirm(title, text, say!("answer-push"), TurnEntryAction::Push(mv, push))
}

/// It opens at the promotion that the pusher has typed, if any.
pub fn owners_choice(game: &Game, position: &Position, mv: Move, push: Push) -> Menu<TurnEntryAction> {
    let text = say!("promotion-pushed", square = push.to);
    let mut menu = promotion_menu(game, !position.mover(), text);
    for role in Role::PROMOTIONS {
        let turn = Turn { mv, push: Some(Push { promotion: Some(role), ..push }) };
        let wins = position.after(turn).is_forfeit();
        let label = if wins { say!("promotion-wins", role = role) } else { say!("role", role = role) };
        menu = menu.item(label, letter(role), TurnEntryAction::Finish(turn));
    }
    menu.selecting(Role::PROMOTIONS.iter().position(|&role| push.promotion == Some(role)).unwrap_or(0))
}

/// For typed letters that can be read as either of two turns.
pub fn either(position: &Position, actions: [TurnEntryAction; 2]) -> Menu<TurnEntryAction> {
    let mut menu = Menu::new(say!("either-title"), say!("either"));
    for (action, letter) in actions.into_iter().zip(['1', '2']) {
        let text = match action {
            TurnEntryAction::Offer(mv, push) => move_text(position, mv) + &push_text(push),
            TurnEntryAction::Move(mv) => move_text(position, mv),
            _ => continue,
        };
        menu = menu.item(Sentence::quote(text), letter, action);
    }
    menu
}

fn promotion_menu(game: &Game, owner: Color, text: Sentence) -> Menu<TurnEntryAction> {
    Menu::new(say!("promotion-title", player = Sentence::player(game, owner)), text)
}

fn letter(role: Role) -> char {
    role.letter().to_ascii_lowercase()
}
