use anyhow::Result;
use clap::Args;

use super::{arguments::GameSource, report};
use crate::record::result_text;

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    source: GameSource,
}

impl CheckArgs {
    pub fn run(self) -> Result<()> {
        report::print_games(&self.source.open()?, None, |out, game| {
            let tree = game.tree();
            let outcome = game.outcome();
            let variant = game.variant();
            let turns = tree.main_line().count();
            let result = result_text(outcome);
            let ending = outcome.map_or("ongoing", |outcome| outcome.ending.word());
            writeln!(out, "{variant}\t{turns}\t{result}\t{ending}\t{}", tree.position(tree.end()))
        })
    }
}
