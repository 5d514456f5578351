//! The board as plain text.

use super::scene::{Scene, place};
use crate::{
    language::{Sentence, say},
    rules::{Square, Stone},
};

/// White is in capitals, and a number is a tower's height. Under the board, each tower is spelled out from the top
/// down, and so is each lone man who is not what he seems.
pub fn diagram_text(scene: &Scene) -> String {
    let mut squares = Square::ALL;
    squares.sort_by_key(|&square| (place(square, scene.near).1, place(square, scene.near).0));
    let cell = |&square: &Square| match (scene.board.top(square), scene.board.height(square)) {
        (None, _) => ".  ".to_owned(),
        (Some(top), 1) => format!("{}  ", top.letter()),
        (Some(top), height) => format!("{}{height:<2}", top.letter()),
    };
    let line = |label: char, cells: Vec<String>| format!("{label}  {}", cells.join(" ")).trim_end().to_owned() + "\n";
    let mut text: String =
        squares.chunks(8).map(|row| line(row[0].rank().into(), row.iter().map(cell).collect())).collect();
    text += &line(' ', squares[..8].iter().map(|square| format!("{}  ", square.file())).collect());

    let mut gap = "\n";
    for square in squares {
        let stones: Vec<_> = scene.board.tower(square).collect();
        if stones.len() > 1 || stones.iter().any(|&stone| stone.is_promoted() || stone.has_left_its_file(square)) {
            let names: Vec<_> = stones.into_iter().map(|stone| name(stone).to_string()).collect();
            text += &format!("{}{square}: {}\n", std::mem::take(&mut gap), names.join(", "));
        }
    }
    text
}

fn name(stone: Stone) -> Sentence {
    match stone.officer() {
        Some(officer) => say!("diagram-pawn", side = stone.color(), role = officer),
        None if stone.is_promoted() => say!("diagram-promoted").about(stone),
        None => say!("stone").about(stone),
    }
}
