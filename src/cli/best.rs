use std::{
    io::{self, Write},
    num::NonZeroU8,
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::Result;
use clap::Args;

use super::{
    arguments::{PositionArgs, UsageError},
    report,
};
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
    setup: PositionArgs,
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
        let time = match self.time {
            Some(milliseconds) => Some(Duration::from_millis(milliseconds)),
            None if self.depth.is_some() => None,
            None => Some(USUAL_TIME),
        };
        let limits = Limits { time, depth: self.depth.map(NonZeroU8::get), ..Limits::default() };
        let start = game.start();
        let request = SearchRequest::new((*start).into(), limits).with_lines(self.lines.get().into());

        let outcome = game.outcome();
        let mut last_told = None;
        let mut tell = |result: &SearchResult| {
            let news = Some((result.depth, result.best.turn));
            if news != last_told {
                last_told = news;
                for line in result.lines().rev() {
                    report::tell_text(&describe(start, result, line));
                }
            }
        };
        let result = match outcome {
            Some(_) => None,
            None => Engine::default().search(&request, &AtomicBool::new(false), &mut tell),
        };
        let Some(result) = result else {
            let reason = outcome.map(Sentence::outcome);
            return Err(UsageError(say!("best-game-over").followed_by(reason)).into());
        };
        // A depth that time cut short may have changed the answer.
        tell(&result);
        for line in result.lines().rev() {
            writeln!(io::stdout(), "{}", turn_text(start, line.turn))?;
        }
        Ok(())
    }
}

fn describe(start: &Position, result: &SearchResult, line: &ScoredLine) -> String {
    let mut position = *start;
    let mut turns = Vec::new();
    for turn in line.turns() {
        turns.push(turn_text(&position, turn));
        position = position.after(turn);
    }
    let value = line.value;
    let verdict = if value.is_win() || value.is_loss() {
        let winner = if value.is_win() { start.mover() } else { !start.mover() };
        format!(" ({})", say!("wins-by-force", side = winner))
    } else {
        String::new()
    };
    let SearchResult { depth, nodes, .. } = result;
    format!("depth {depth}  score {value}{verdict}  nodes {nodes}  line {}", turns.join(" "))
}
