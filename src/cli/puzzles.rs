use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::{
    arguments::{Charset, UsageError},
    screen::DisplayArgs,
};
use crate::{
    language::say,
    rules::Variant,
    ui::{GameOptions, OpenedFor, Route},
};

#[derive(Args)]
pub struct PuzzlesArgs {
    /// A PGN file with a game for each exercise [default: Cairn's own puzzles]
    file: Option<PathBuf>,
    /// Read the file as this variant; without FILE, only this game's puzzles
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,
    #[command(flatten)]
    encoding: Charset,
    #[command(flatten)]
    display: DisplayArgs,
}

impl PuzzlesArgs {
    pub fn run(self) -> Result<()> {
        let has_own_puzzles = self.variant.is_none_or(|variant| variant.family().is_taught());
        ensure!(self.file.is_some() || has_own_puzzles, UsageError(say!("no-puzzles")));
        let route = match self.file {
            Some(file) => Route::File(self.encoding.open(&file, self.variant)?, None, OpenedFor::Solve),
            None => Route::Puzzles(self.variant),
        };
        self.display.show(route, GameOptions::default(), None)
    }
}
