use std::{
    io::{self, Write},
    num::NonZeroU8,
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::Result;
use clap::Args;

use super::{Setup, WrongCall, report};
use crate::{
    engine::{Effort, Engine, Line, Question, Thought},
    game::{Game, Tags, Tree},
    language::{Sentence, say},
    record::turn_text,
    rules::Position,
};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct Best {
    #[command(flatten)]
    setup: Setup,
    /// Think for this many milliseconds [default: 1000, or no limit with --depth]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Look this many single turns ahead; without --time, the answer is always the same
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroU8>,
    /// Print this many of the best turns, the best last
    #[arg(long, value_name = "N", default_value = "1")]
    lines: NonZeroU8,
}

impl Best {
    pub fn run(self) -> Result<()> {
        let game = Game::new(Tags::default(), Tree::new(self.setup.position()?));
        let time = self.time.map(Duration::from_millis).or(self.depth.is_none().then_some(USUAL_TIME));
        let effort = Effort { time, depth: self.depth.map(NonZeroU8::get), ..Effort::default() };
        let start = game.start();
        let question = Question::new((*start).into(), effort).with_lines(self.lines.get().into());

        let outcome = game.outcome();
        let mut last_told = None;
        let mut tell = |thought: &Thought| {
            if last_told.replace((thought.depth, thought.best.turn)) != Some((thought.depth, thought.best.turn)) {
                thought.lines().rev().for_each(|line| report::tell(&describe(start, thought, line)));
            }
        };
        let think = || Engine::default().think(&question, &AtomicBool::new(false), &mut tell);
        let thought = outcome.is_none().then(think).flatten();
        let reason = outcome.map(Sentence::outcome);
        let thought = thought.ok_or_else(|| WrongCall(say!("best-game-over").then(reason)))?;
        // A depth that time cut short may have changed the answer.
        tell(&thought);
        Ok(thought.lines().rev().try_for_each(|line| writeln!(io::stdout(), "{}", turn_text(start, line.turn)))?)
    }
}

fn describe(start: &Position, Thought { depth, nodes, .. }: &Thought, line @ Line { value, .. }: &Line) -> String {
    let mut position = *start;
    let line = line.turns().map(|turn| {
        let next = position.after(turn);
        turn_text(&std::mem::replace(&mut position, next), turn)
    });
    let line = line.collect::<Vec<_>>().join(" ");
    let verdict = match (value.is_win(), value.is_loss()) {
        (false, false) => String::new(),
        (wins, _) => format!(" ({})", say!("wins-by-force", side = if wins { start.mover() } else { !start.mover() })),
    };
    format!("depth {depth}  score {value}{verdict}  nodes {nodes}  line {line}")
}
