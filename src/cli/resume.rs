use anyhow::{Context, Result};
use clap::Args;

use super::{Choice, game_index, screen::Display};
use crate::{
    store::{Document, Shelf},
    ui::{Host, Purpose, Setup},
};

#[derive(Args)]
pub struct Resume {
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    display: Display,
}

impl Resume {
    pub fn run(self) -> Result<()> {
        let Choice { file, variant, game } = self.choice;
        let shelf = Shelf::of_user();
        let (file, index) = match file {
            Some(file) => (file, game.map(game_index)),
            None => {
                let latest = shelf.games().find(|game| game.is_unfinished() && game.is_of(variant));
                let latest = latest.context("there is no unfinished game; `cairn` starts a new one")?;
                (latest.path, Some(latest.index))
            }
        };
        let mut host = Host::new(shelf, Setup::default(), None);
        let screen = host.open_file(Document::open(&file, variant)?, index, Purpose::Resume)?;
        self.display.show(host, screen)
    }
}
