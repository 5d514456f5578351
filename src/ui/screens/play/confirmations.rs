//! What the players are asked before something that is hard to undo.

use super::action::Action;
use crate::{
    game::Game,
    language::{Sentence, say},
    rules::{Color, Ending, Outcome, Turn},
    ui::parts::Menu,
};

/// `people` are the sides that can resign, the likelier first.
pub fn resignation(game: &Game, people: impl Iterator<Item = Color>) -> Menu<Action> {
    let mut menu = Menu::new(say!("resign-title"), None).no(say!("answer-play-on"));
    for (side, letter) in people.zip(['y', 'o']) {
        let label = say!("answer-resign", player = Sentence::player(game, side));
        menu = menu.item(label, letter, Action::End(Outcome::win(!side, Ending::Resignation)));
    }
    menu
}

pub fn draw_offer(game: &Game, offerer: Color) -> Menu<Action> {
    let text = say!("draw-offer", offerer = Sentence::player(game, offerer), other = Sentence::player(game, !offerer));
    Menu::new(say!("draw-title"), text)
        .yes(say!("answer-draw"), Action::End(Outcome::draw(Ending::Agreement)))
        .no(say!("answer-play-on"))
}

/// Either player may be at the keys. `likelier` is the opponent of the one who is to move.
pub fn gift_of_time(game: &Game, likelier: Color) -> Menu<Action> {
    let menu = Menu::new(say!("give-time-title"), None);
    let to = |side| Sentence::player(game, side);
    menu.entry(to(likelier), Action::GiveTime(likelier)).entry(to(!likelier), Action::GiveTime(!likelier))
}

pub fn takeback(set_aside: usize, turns: Vec<Turn>) -> Menu<Action> {
    Menu::confirm(say!("takeback-title"), say!("takeback", turns = set_aside), say!("answer-play"), Action::Play(turns))
}

pub fn rematch() -> Menu<Action> {
    Menu::confirm(say!("rematch-title"), say!("rematch-unfinished"), say!("answer-rematch"), Action::Rematch)
}
