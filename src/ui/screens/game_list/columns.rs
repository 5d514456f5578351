use std::path::Path;

use crate::{
    language::{Translator, say},
    record::result_text,
    store::Summary,
    ui::parts::game_title::game_title,
};

/// The players within `room`, date, variant, result and length in moves.
pub fn columns(game: &Summary, translator: Translator, room: u16) -> [String; 5] {
    let damaged = || translator.say(&say!("list-damaged"));
    let Some(heading) = &game.heading else {
        return [file_name(&game.path), String::new(), String::new(), damaged(), String::new()];
    };
    let result = if game.error.is_some() { damaged() } else { result_text(heading.outcome) };
    [
        game_title(heading, translator, room),
        heading.date.to_string(),
        translator.say(&say!("variant", variant = heading.variant)),
        result,
        heading.turns.div_ceil(2).to_string(),
    ]
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
