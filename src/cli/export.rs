use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;

use super::{
    arguments::{GameSource, game_index},
    report,
};
use crate::record::to_pgn;

#[derive(Args)]
pub struct ExportArgs {
    #[command(flatten)]
    source: GameSource,
    /// Print only this game, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

impl ExportArgs {
    pub fn run(self) -> Result<()> {
        let document = self.source.open()?;
        let mut gap = "";
        report::print_games(&document, self.game.map(game_index), |out, game| {
            write!(out, "{gap}{}", to_pgn(game))?;
            gap = "\n";
            Ok(())
        })
    }
}
