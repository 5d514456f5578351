use anyhow::Result;
use clap::Args;

use super::{
    arguments::{GameChoice, game_index},
    screen::DisplayArgs,
};
use crate::ui::{GameOptions, OpenedFor, Route};

#[derive(Args)]
pub struct ReplayArgs {
    #[command(flatten)]
    choice: GameChoice,
    #[command(flatten)]
    display: DisplayArgs,
}

impl ReplayArgs {
    pub fn run(self) -> Result<()> {
        let GameChoice { file, variant, game, encoding } = self.choice;
        let route = match file {
            Some(file) => Route::File(encoding.open(&file, variant)?, game.map(game_index), OpenedFor::Replay),
            None => Route::SavedGames(variant),
        };
        self.display.show(route, GameOptions::default(), None)
    }
}
