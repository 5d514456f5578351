//! Those who can sit at a match: this engine, another build of Cairn, or a chess engine that speaks UCI.

use std::{
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::{Context, Result, bail};

use super::{game::LabGame, pupil::Pupil, weights};
use crate::{
    engine::{Engine, Level, Limits, Rung, SearchRequest, evaluation::network::Network},
    record::{coordinates, turn_text},
    rules::{Color, Score, Turn, Variant},
};

pub enum Player {
    Engine { engine: Box<Engine>, network: &'static Network, pace: Pace },
    Cairn { program: PathBuf, milliseconds: u64 },
    Uci(Uci),
    Pupil(Pupil),
}

pub enum Pace {
    Fixed(Limits),
    Level(Level),
    /// A level that follows its opponent.
    Following(Rung),
}

impl Player {
    /// `KIND:NUMBER`, and perhaps `:FILE`.
    pub fn parse(text: &str, variant: Variant) -> Result<Self> {
        let mut parts = text.splitn(3, ':');
        let (kind, number) = parts.next().zip(parts.next()).context("a player is KIND:NUMBER, or KIND:NUMBER:FILE")?;
        let file = parts.next().map(PathBuf::from);
        let pace = match (kind, &file) {
            ("time", _) => Pace::Fixed(Limits::of_time(Duration::from_millis(number.parse()?))),
            ("nodes", _) => Pace::Fixed(Limits::of_nodes(number.parse()?)),
            ("pupil", _) if number == "grabber" => return Ok(Self::Pupil(Pupil::Grabber)),
            ("pupil", _) if number == "child" => return Ok(Self::Pupil(Pupil::Child)),
            ("level", _) if number == "auto" => Pace::Following(Rung::FIRST),
            ("level", _) => {
                Pace::Level(Level::from_text(number).with_context(|| format!("there is no level {number}"))?)
            }
            ("cairn", Some(program)) => {
                return Ok(Self::Cairn { program: program.clone(), milliseconds: number.parse()? });
            }
            ("uci", Some(program)) => return Ok(Self::Uci(Uci::start(program, number.parse()?)?)),
            ("cairn" | "uci", None) => bail!("{text} needs the path of a program"),
            _ => bail!("there is no player {kind}"),
        };
        Ok(Self::Engine { engine: Box::default(), network: weights::load(variant, file.as_deref())?, pace })
    }

    pub fn start_game(&mut self) -> Result<()> {
        match self {
            Self::Engine { engine, network, .. } => **engine = Engine::with_network(network),
            Self::Cairn { .. } | Self::Pupil(_) => {}
            Self::Uci(uci) => writeln!(uci.input, "ucinewgame")?,
        }
        Ok(())
    }

    /// `opponent` is the side that the other player had.
    pub fn end_game(&mut self, score: Score, opponent: Color) {
        if let Self::Engine { pace: Pace::Following(rung), .. } = self {
            *rung = rung.after(score, opponent);
        }
    }

    pub fn turn(&mut self, game: &LabGame, seed: u64) -> Result<Turn> {
        let position = game.position();
        let find = |text: &str, spell: &dyn Fn(Turn) -> String| {
            position
                .turns()
                .into_iter()
                .find(|&turn| spell(turn) == text)
                .with_context(|| format!("{text:?} in {position}"))
        };
        match self {
            Self::Engine { engine, pace, .. } => {
                let limits = match *pace {
                    Pace::Fixed(limits) => limits,
                    Pace::Level(level) | Pace::Following(Rung { level, .. }) => level.limits(position, None, seed),
                };
                let line = engine.best(&SearchRequest::new(game.state(), limits), &AtomicBool::new(false));
                Ok(line.context("no turn is legal")?.turn)
            }
            Self::Cairn { program, milliseconds } => {
                let fen = position.to_string();
                let time = milliseconds.to_string();
                let arguments = ["best", "--variant", &position.variant().to_string(), "--fen", &fen, "--time", &time];
                let output = String::from_utf8(Command::new(program).args(arguments).output()?.stdout)?;
                find(output.lines().last().unwrap_or_default(), &|turn| turn_text(position, turn))
            }
            Self::Pupil(pupil) => pupil.turn(position, &mut fastrand::Rng::with_seed(seed)).context("no turn is legal"),
            Self::Uci(uci) => find(&uci.best(game)?, &coordinates),
        }
    }
}

pub struct Uci {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    nodes: u64,
}

impl Uci {
    fn start(program: &PathBuf, nodes: u64) -> Result<Self> {
        let process = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.with_context(|| program.display().to_string())?;
        let (mut input, output) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        writeln!(input, "uci")?;
        Ok(Self { process, input, output: BufReader::new(output), nodes })
    }

    fn best(&mut self, game: &LabGame) -> Result<String> {
        let moves: Vec<_> = game.turns().map(coordinates).collect();
        writeln!(self.input, "position startpos moves {}\ngo nodes {}", moves.join(" "), self.nodes)?;
        for line in (&mut self.output).lines() {
            if let Some(answer) = line?.strip_prefix("bestmove ") {
                return Ok(answer.split(' ').next().unwrap_or_default().to_owned());
            }
        }
        bail!("the engine has ended")
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        if writeln!(self.input, "quit").is_ok() {
            let _ = self.process.wait();
        }
    }
}
