//! The words of `position` → a game.

use crate::{
    engine::GameState,
    language::{Sentence, say},
    record::read_coordinates,
    rules::{FenError, Position, Setup, SetupError, Turn, Variant},
};

pub fn read_position(variant: Variant, words: &[String]) -> Result<GameState, Sentence> {
    let moves_at = words.iter().position(|word| word == "moves").unwrap_or(words.len());
    let (start, turns) = words.split_at(moves_at);
    let start = match start {
        [word] if word == "startpos" => Position::start(variant),
        [word, fen @ ..] if word == "fen" => read_fen(variant, &fen.join(" "))
            .map_err(|error| say!("uci-fen-refused", reason = Sentence::from(error)))?,
        _ => return Err(say!("uci-position-refused")),
    };
    let mut state = GameState::from(start);
    for text in turns.iter().skip(1) {
        state.play(read_turn(state.position(), text)?);
    }
    Ok(state)
}

/// A right to castle whose men have gone is dropped, as other engines drop it.
fn read_fen(variant: Variant, fen: &str) -> Result<Position, FenError> {
    let mut setup = Setup::from_fen(variant, fen)?;
    loop {
        match Position::try_from(setup) {
            Err(SetupError::Castling(right)) => setup.switch_right(right),
            other => return Ok(other?),
        }
    }
}

pub fn read_turn(position: &Position, text: &str) -> Result<Turn, Sentence> {
    read_coordinates(position, text).ok_or_else(|| {
        say!("uci-illegal", turn = text, name = position.variant().to_string(), fen = position.to_string())
    })
}
