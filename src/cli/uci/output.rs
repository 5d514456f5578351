//! What the engine writes.

use std::{
    io::{self, Write},
    time::Duration,
};

use crate::{
    engine::{ScoredLine, SearchResult, Value},
    game::Evaluation,
    language::Sentence,
    record::{coordinates, printable},
    rules::{Color, Turn},
};

/// If nobody reads, the input ends too, and that ends the session.
pub fn send(line: &str) {
    let _ = io::stdout().write_all(format!("{line}\n").as_bytes());
}

pub fn complain(reason: &Sentence) {
    send(&format!("info string {}", printable(&reason.to_string())));
}

/// Every `go` gets an answer, if only the null move.
pub fn answer(turn: Option<Turn>) {
    send(&format!("bestmove {}", turn.map_or("0000".to_owned(), coordinates)));
}

pub fn info(SearchResult { depth, nodes, .. }: &SearchResult, rank: u32, line: &ScoredLine, time: Duration) -> String {
    let score = score(line.value);
    let turns = line.turns().map(coordinates).collect::<Vec<_>>().join(" ");
    let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
    let time = time.as_millis();
    format!("info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {time} pv {turns}")
}

/// A forfeit counts as a mate.
fn score(value: Value) -> String {
    match value.evaluation(Color::White) {
        Evaluation::Lead(_) => format!("cp {}", value.hundredths()),
        Evaluation::Mate { moves, .. } if value.is_win() => format!("mate {}", moves.max(1)),
        Evaluation::Mate { moves, .. } => format!("mate -{}", moves.max(1)),
    }
}
