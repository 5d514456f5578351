//! The engine, for programs that speak the Universal Chess Interface.

mod go;
mod options;
mod output;
mod position;
mod thinker;

use std::{
    env,
    io::{self, BufRead, IsTerminal, Read},
};

use anyhow::Result;

use self::{
    go::Go,
    options::Options,
    output::{complain, send},
    position::read_position,
    thinker::Thinker,
};
use crate::{
    engine::GameState,
    language::{Sentence, say},
};

/// A first line of more bytes than this is not read to its end.
const LONGEST_GREETING: u64 = 64;

/// Whether a program that can pass no argument has started Cairn, and said `uci`. That line is then read.
pub fn is_greeted() -> bool {
    if env::args_os().len() > 1 || io::stdin().is_terminal() {
        return false;
    }
    let mut line = String::new();
    io::stdin().lock().take(LONGEST_GREETING).read_line(&mut line).is_ok() && line.trim() == "uci"
}

pub fn run_greeted() -> Result<()> {
    introduce();
    run()
}

pub fn run() -> Result<()> {
    let mut session = Session::new()?;
    'input: for line in io::stdin().lock().split(b'\n') {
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
                "go" => session.go(&rest),
                "ponderhit" => session.ponder_hit(),
                "stop" => session.stop(),
                "quit" => {
                    session.stop();
                    break 'input;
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

fn introduce() {
    send(concat!("id name Cairn ", env!("CARGO_PKG_VERSION")));
    send("id author the developers of Cairn");
    for line in Options::declarations() {
        send(&line);
    }
    send("uciok");
}

struct Session {
    options: Options,
    /// The words of the last `position`. They are kept, since the variant may be set after them.
    position: Vec<String>,
    thinker: Thinker,
    /// While the engine ponders: the search that `ponderhit` makes of it.
    after_hit: Option<Go>,
}

impl Session {
    fn new() -> io::Result<Self> {
        let position = vec!["startpos".to_owned()];
        Ok(Self { options: Options::default(), position, thinker: Thinker::new()?, after_hit: None })
    }

    fn set_option(&mut self, words: &[&str]) {
        if let Err(reason) = self.options.set(words) {
            complain(&reason);
        }
    }

    fn start_game(&mut self) {
        self.after_hit = None;
        self.thinker.forget();
    }

    fn set_position(&mut self, words: &[&str]) {
        self.position = words.iter().map(|&word| word.to_owned()).collect();
        if let Err(reason) = self.state() {
            complain(&reason);
        }
    }

    fn state(&self) -> Result<GameState, Sentence> {
        let variant = self.options.variant.ok_or(say!("uci-no-variant"))?;
        read_position(variant, &self.position)
    }

    fn read_go(&self, words: &[&str]) -> Result<Go, Sentence> {
        Go::read(words, self.state()?, &self.options)
    }

    fn go(&mut self, words: &[&str]) {
        self.after_hit = None;
        if words.contains(&"ponder") {
            let in_earnest: Vec<_> = words.iter().copied().filter(|&word| word != "ponder").collect();
            self.after_hit = self.read_go(&in_earnest).ok();
        }
        match self.read_go(words) {
            Ok(go) => self.thinker.search(go),
            Err(reason) => self.thinker.refuse(reason),
        }
    }

    fn ponder_hit(&mut self) {
        if let Some(go) = self.after_hit.take() {
            self.thinker.replace(go);
        }
    }

    fn stop(&mut self) {
        self.after_hit = None;
        self.thinker.stop();
    }
}
