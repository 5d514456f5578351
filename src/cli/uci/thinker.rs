//! Searching on a thread of its own, so that commands are heard meanwhile.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    go::{Go, SearchEnd},
    send,
};
use crate::{
    engine::{Engine, ScoredLine, SearchResult, Value},
    game::Evaluation,
    record::coordinates,
    rules::{Color, Turn},
};

pub enum Thinker {
    Idle(Box<Engine>),
    Searching { thread: JoinHandle<Box<Engine>>, stop: Arc<AtomicBool>, end: SearchEnd },
}

impl Default for Thinker {
    fn default() -> Self {
        Self::Idle(Box::default())
    }
}

impl Thinker {
    pub fn start(&mut self, go: Go) -> io::Result<()> {
        let (mut engine, stop, end) = (self.take_engine(), Arc::new(AtomicBool::new(false)), go.end);
        let is_told = Arc::clone(&stop);
        let thread = thread::Builder::new().spawn(move || {
            search(&mut engine, &go, &is_told);
            engine
        })?;
        *self = Self::Searching { thread, stop, end };
        Ok(())
    }

    /// Ends the search at once.
    pub fn stop(&mut self) {
        if let Self::Searching { end, .. } = self {
            *end = SearchEnd::WhenTold;
        }
        self.finish();
    }

    /// Waits for a search that has a limit, and stops any other.
    pub fn finish(&mut self) {
        *self = Self::Idle(self.take_engine());
    }

    fn take_engine(&mut self) -> Box<Engine> {
        match std::mem::take(self) {
            Self::Idle(engine) => engine,
            Self::Searching { thread, stop, end } => {
                stop.store(end != SearchEnd::AtItsLimit, Relaxed);
                thread.thread().unpark();
                thread.join().unwrap_or_default()
            }
        }
    }
}

fn search(engine: &mut Engine, Go { request, position, end }: &Go, stop: &AtomicBool) {
    let (start, mut last_told) = (Instant::now(), None);
    let mut tell = |result: &SearchResult| {
        if last_told.replace(result.clone()).as_ref() != Some(result) {
            (1..).zip(result.lines()).for_each(|(rank, line)| send(&info(result, rank, line, start.elapsed())));
        }
    };
    let result = engine.search(request, stop, &mut tell);
    match &result {
        // A depth that was cut short may have changed the answer.
        Some(result) => tell(result),
        None if position.in_check() && !position.is_forfeit() => send("info depth 0 score mate 0"),
        None => {}
    }
    while *end == SearchEnd::WhenTold && !stop.load(Relaxed) {
        thread::park();
    }
    answer(result.map(|result| result.best.turn));
}

/// Every `go` gets an answer, if only the null move.
pub fn answer(turn: Option<Turn>) {
    send(&format!("bestmove {}", turn.map_or("0000".to_owned(), coordinates)));
}

fn info(SearchResult { depth, nodes, .. }: &SearchResult, rank: u32, line: &ScoredLine, time: Duration) -> String {
    let (score, turns) = (score(line.value), line.turns().map(coordinates).collect::<Vec<_>>().join(" "));
    let (speed, time) = (u128::from(*nodes) * 1_000_000 / time.as_micros().max(1), time.as_millis());
    format!("info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {time} pv {turns}")
}

/// A forfeit counts as a mate.
fn score(value: Value) -> String {
    match value.evaluation(Color::White) {
        Evaluation::Lead(_) => format!("cp {}", value.hundredths()),
        Evaluation::Mate { moves, .. } => format!("mate {}{}", if value.is_win() { "" } else { "-" }, moves.max(1)),
    }
}
