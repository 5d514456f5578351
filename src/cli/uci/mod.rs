//! The engine, for programs that speak the Universal Chess Interface.

mod go;
mod options;
mod thinker;

use std::io::{self, BufRead, Write};

use anyhow::Result;

use self::{go::Go, options::Options, thinker::Thinker};
use crate::{
    engine::GameState,
    language::{Sentence, say},
    record::{printable, read_coordinates},
    rules::{Position, Variant},
};

pub fn run() -> Result<()> {
    let mut session = Session::new();
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let mut words = line.split_whitespace();
        // The protocol wants unknown words passed over, and the rest of their line obeyed.
        while let Some(word) = words.next() {
            let rest: Vec<_> = words.clone().collect();
            match word {
                "uci" => introduce(),
                "isready" => send("readyok"),
                "setoption" => session.set_option(&rest),
                "ucinewgame" => session.start_game(),
                "position" => session.set_position(&rest),
                "go" => session.go(&rest)?,
                "stop" | "ponderhit" => session.thinker.stop(),
                "quit" => {
                    session.thinker.stop();
                    return Ok(());
                }
                "debug" | "register" => {}
                _ => continue,
            }
            break;
        }
    }
    session.thinker.finish();
    Ok(())
}

/// If nobody reads, the input ends too, and that ends the session.
fn send(line: &str) {
    let _ = io::stdout().write_all(format!("{line}\n").as_bytes());
}

fn complain(reason: &Sentence) {
    send(&format!("info string {}", printable(&reason.to_string())));
}

fn introduce() {
    send(concat!("id name Cairn ", env!("CARGO_PKG_VERSION")));
    send("id author the developers of Cairn");
    Options::declarations().iter().for_each(|line| send(line));
    send("uciok");
}

struct Session {
    options: Options,
    /// The words of the last `position`. They are kept, since the variant may be set after them.
    position: Vec<String>,
    thinker: Thinker,
}

impl Session {
    fn new() -> Self {
        let position = vec!["startpos".to_owned()];
        Self { options: Options::default(), position, thinker: Thinker::default() }
    }

    fn set_option(&mut self, words: &[&str]) {
        if let Err(reason) = self.options.set(words) {
            complain(&reason);
        }
    }

    fn start_game(&mut self) {
        self.thinker.finish();
        self.thinker = Thinker::default();
    }

    fn set_position(&mut self, words: &[&str]) {
        self.position = words.iter().map(|&word| word.to_owned()).collect();
        if let Err(reason) = self.state() {
            complain(&reason);
        }
    }

    fn state(&self) -> Result<GameState, Sentence> {
        read_position(self.options.variant.ok_or(say!("uci-no-variant"))?, &self.position)
    }

    fn go(&mut self, words: &[&str]) -> io::Result<()> {
        self.thinker.finish();
        match self.state().and_then(|state| Go::read(words, state, &self.options)) {
            Ok(go) => self.thinker.start(go)?,
            Err(reason) => {
                complain(&reason);
                thinker::answer(None);
            }
        }
        Ok(())
    }
}

fn read_position(variant: Variant, words: &[String]) -> Result<GameState, Sentence> {
    let (start, turns) = words.split_at(words.iter().position(|word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        [word] if word == "startpos" => Position::start(variant),
        [word, fen @ ..] if word == "fen" => Position::from_fen(variant, &fen.join(" "))
            .map_err(|error| say!("uci-fen-refused", reason = Sentence::from(error)))?,
        _ => return Err(say!("uci-position-refused")),
    };
    let mut state = GameState::from(start);
    for text in turns.iter().skip(1) {
        let turn = read_coordinates(state.position(), text);
        state.play(turn.ok_or_else(|| illegal(text, state.position()))?);
    }
    Ok(state)
}

fn illegal(text: &str, position: &Position) -> Sentence {
    say!("uci-illegal", turn = text, name = position.variant().to_string(), fen = position.to_string())
}
