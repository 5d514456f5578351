use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::Result;
use clap::Args;

use super::{arguments::PositionArgs, report};
use crate::{language::Sentence, record::turn_text, rules::perft};

#[derive(Args)]
pub struct PerftArgs {
    /// How many single turns
    depth: u8,
    #[command(flatten)]
    setup: PositionArgs,
    /// First print the count after each turn
    #[arg(long)]
    divide: bool,
}

impl PerftArgs {
    pub fn run(self) -> Result<()> {
        let position = self.setup.position()?;
        let mut out = io::stdout().lock();
        let start = Instant::now();
        let mut total = 0;
        if self.divide && self.depth > 0 {
            for turn in position.turns() {
                let leaves = perft(&position.after(turn), self.depth - 1);
                writeln!(out, "{}\t{leaves}", turn_text(&position, turn))?;
                total += leaves;
            }
        } else {
            total = perft(&position, self.depth);
        }
        let seconds = start.elapsed().as_secs_f64();
        let speed = total as f64 / seconds.max(1e-9);
        report::tell(&Sentence::quote(format!("{seconds:.3} s, {speed:.0} leaves a second")));
        Ok(writeln!(out, "{total}")?)
    }
}
