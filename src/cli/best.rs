use std::{
    io::{self, Write},
    num::NonZeroU8,
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::Result;
use clap::Args;

use super::{Setup, UsageError, report};
use crate::{
    engine::{Engine, Limits, ScoredLine, SearchRequest, SearchResult},
    game::{Game, Tags, Tree},
    language::{Sentence, say},
    record::turn_text,
    rules::Position,
};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct BestArgs {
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

impl BestArgs {
    pub fn run(self) -> Result<()> {
        let game = Game::new(Tags::default(), Tree::new(self.setup.position()?));
        let time = self.time.map(Duration::from_millis).or(self.depth.is_none().then_some(USUAL_TIME));
        let limits = Limits { time, depth: self.depth.map(NonZeroU8::get), ..Limits::default() };
        let start = game.start();
        let request = SearchRequest::new((*start).into(), limits).with_lines(self.lines.get().into());

        let outcome = game.outcome();
        let mut last_told = None;
        let mut tell = |result: &SearchResult| {
            if last_told.replace((result.depth, result.best.turn)) != Some((result.depth, result.best.turn)) {
                result.lines().rev().for_each(|line| report::tell_text(&describe(start, result, line)));
            }
        };
        let search = || Engine::default().search(&request, &AtomicBool::new(false), &mut tell);
        let result = outcome.is_none().then(search).flatten();
        let reason = outcome.map(Sentence::outcome);
        let result = result.ok_or_else(|| UsageError(say!("best-game-over").then(reason)))?;
        // A depth that time cut short may have changed the answer.
        tell(&result);
        Ok(result.lines().rev().try_for_each(|line| writeln!(io::stdout(), "{}", turn_text(start, line.turn)))?)
    }
}

fn describe(
    start: &Position,
    SearchResult { depth, nodes, .. }: &SearchResult,
    line @ ScoredLine { value, .. }: &ScoredLine,
) -> String {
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
