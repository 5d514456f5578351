use anyhow::Result;
use clap::Args;

use super::{Choice, game_index, screen::Display};
use crate::{
    store::{Document, Shelf},
    ui::{Host, Purpose, Setup},
};

#[derive(Args)]
pub struct Replay {
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    display: Display,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let Choice { file, variant, game } = self.choice;
        let mut host = Host::new(Shelf::of_user(), Setup::default(), None);
        let screen = match file {
            Some(file) => host.open_file(Document::open(&file, variant)?, game.map(game_index), Purpose::Replay)?,
            None => host.shelf(variant),
        };
        self.display.show(host, screen)
    }
}
