use anyhow::Result;
use clap::Args;

use super::{Choice, game_index, screen::Display};
use crate::ui::{Lineup, Purpose, Route};

#[derive(Args)]
pub struct Replay {
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    display: Display,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let Choice { file, variant, game, encoding } = self.choice;
        let route = match file {
            Some(file) => Route::File(encoding.open(&file, variant)?, game.map(game_index), Purpose::Replay),
            None => Route::Shelf(variant),
        };
        self.display.show(route, Lineup::default(), None)
    }
}
