use anyhow::Result;
use clap::Args;

use super::{GameSource, report};
use crate::record::result_text;

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    source: GameSource,
}

impl CheckArgs {
    pub fn run(self) -> Result<()> {
        report::print_games(&self.source.open()?, None, |out, game| {
            let (tree, outcome) = (game.tree(), game.outcome());
            let (variant, turns, result) = (game.variant(), tree.main_line().count(), result_text(outcome));
            let ending = outcome.map_or("ongoing", |outcome| outcome.ending.word());
            writeln!(out, "{variant}\t{turns}\t{result}\t{ending}\t{}", tree.position(tree.end()))
        })
    }
}
