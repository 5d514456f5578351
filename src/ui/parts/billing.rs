//! What a game is called in a list.

use super::canvas::{fit, width};
use crate::{
    language::{Sentence, Voice, say},
    rules::Color,
    store::Heading,
};

/// The players, who share `room`, or the event where neither has a name.
pub fn billing(heading: &Heading, voice: Voice, room: u16) -> String {
    if let ([None, None], Some(event)) = (&heading.players, &heading.event) {
        return event.to_string();
    }
    let [white, black] =
        Color::ALL.map(|side| voice.say(&Sentence::name(heading.players[side as usize].as_deref(), side)));
    let room = room.saturating_sub(width(&voice.say(&say!("players", white = "", black = ""))));
    let white = fit(&white, room.saturating_sub(width(&black)).max(room / 2));
    voice.say(&say!("players", white = white, black = black))
}
