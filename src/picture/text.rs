//! The board as plain text.

use super::scene::{Scene, place};
use crate::{
    language::{Sentence, say},
    rules::{Square, Stone},
};

/// White is in capitals, and a number is a tower's height. Under the board, each tower is spelled out from the top
/// down, and so is each promoted pawn, and each pawn whose file does not tell his officer.
pub fn diagram_text(scene: &Scene) -> String {
    let mut squares = Square::ALL;
    squares.sort_by_key(|&square| {
        let (column, row) = place(square, scene.near);
        (row, column)
    });
    let mut text = String::new();
    for row in squares.chunks(8) {
        text += &line(row[0].rank().into(), row.iter().map(|&square| cell(scene, square)));
    }
    text += &line(' ', squares[..8].iter().map(|square| format!("{}  ", square.file())));

    let mut gap = "\n";
    for square in squares {
        let stones: Vec<_> = scene.board.tower(square).collect();
        let is_disguised = stones.iter().any(|&stone| stone.is_promoted() || stone.has_left_its_file(square));
        if stones.len() > 1 || is_disguised {
            let names: Vec<_> = stones.into_iter().map(|stone| name(stone).to_string()).collect();
            text += &format!("{gap}{square}: {}\n", names.join(", "));
            gap = "";
        }
    }
    text
}

fn line(label: char, cells: impl Iterator<Item = String>) -> String {
    let cells: Vec<_> = cells.collect();
    let line = format!("{label}  {}", cells.join(" "));
    format!("{}\n", line.trim_end())
}

fn cell(scene: &Scene, square: Square) -> String {
    match (scene.board.top(square), scene.board.height(square)) {
        (None, _) => ".  ".to_owned(),
        (Some(top), 1) => format!("{}  ", top.letter()),
        (Some(top), height) => format!("{}{height:<2}", top.letter()),
    }
}

fn name(stone: Stone) -> Sentence {
    match stone.officer() {
        Some(officer) => say!("diagram-pawn", side = stone.color(), role = officer),
        None if stone.is_promoted() => say!("diagram-promoted").about(stone),
        None => say!("stone").about(stone),
    }
}
