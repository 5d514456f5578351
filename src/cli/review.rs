use std::{
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    sync::atomic::AtomicBool,
};

use anyhow::Result;
use clap::Args;

use super::{
    arguments::{GameSource, game_index},
    report,
};
use crate::{
    engine::{REVIEW_NODES, review},
    game::Game,
    language::{annotate, say},
    record::to_pgn,
};

#[derive(Args)]
pub struct ReviewArgs {
    #[command(flatten)]
    source: GameSource,
    /// Review only this game, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

impl ReviewArgs {
    pub fn run(self) -> Result<()> {
        let document = self.source.open()?;
        let mut gap = "";
        report::print_games(&document, self.game.map(game_index), |out, game| {
            write!(out, "{gap}{}", to_pgn(&reviewed(game)))?;
            gap = "\n";
            // The next game takes seconds, so this one is not kept waiting.
            out.flush()
        })
    }
}

fn reviewed(game: &Game) -> Game {
    let mut game = game.clone();
    let review =
        review(game.tree(), REVIEW_NODES, &AtomicBool::new(false), |step| overwrite_line(&progress(step.done)));
    overwrite_line(&" ".repeat(progress(1.0).len()));
    if let Some(review) = review {
        annotate(&mut game, &review);
    }
    game
}

fn progress(share: f32) -> String {
    say!("review-progress", percent = f64::from(100.0 * share).floor()).to_string()
}

/// Only a terminal is told, since a log would keep every version of the line.
fn overwrite_line(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("{text}\r").as_bytes());
    }
}
