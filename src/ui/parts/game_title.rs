//! What a game is called in a list.

use super::{fit, width};
use crate::{
    language::{Sentence, Translator, say},
    rules::Color,
    store::Heading,
};

/// The players, who share `room`, or the event where neither has a name.
pub fn game_title(heading: &Heading, translator: Translator, room: u16) -> String {
    if let ([None, None], Some(event)) = (&heading.players, &heading.event) {
        return event.to_string();
    }
    let [white, black] =
        Color::ALL.map(|side| translator.say(&Sentence::name(heading.players[side as usize].as_deref(), side)));
    let room = room.saturating_sub(width(&translator.say(&say!("players", white = "", black = ""))));
    let white = fit(&white, room.saturating_sub(width(&black)).max(room / 2));
    translator.say(&say!("players", white = white, black = black))
}
