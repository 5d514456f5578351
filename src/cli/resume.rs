use anyhow::Result;
use clap::Args;

use super::{
    arguments::{GameChoice, game_index},
    screen::DisplayArgs,
};
use crate::{
    language::say,
    store::SaveFolder,
    ui::{GameOptions, OpenedFor, Route},
};

#[derive(Args)]
pub struct ResumeArgs {
    #[command(flatten)]
    choice: GameChoice,
    #[command(flatten)]
    display: DisplayArgs,
}

impl ResumeArgs {
    pub fn run(self) -> Result<()> {
        let GameChoice { file, variant, game, encoding } = self.choice;
        let (file, index) = match file {
            Some(file) => (file, game.map(game_index)),
            None => {
                let latest = SaveFolder::of_user().games().find(|game| game.is_unfinished() && game.is_of(variant));
                let latest = latest.ok_or(say!("nothing-to-resume"))?;
                (latest.path.to_path_buf(), Some(latest.index))
            }
        };
        let route = Route::File(encoding.open(&file, variant)?, index, OpenedFor::Resume);
        self.display.show(route, GameOptions::default(), None)
    }
}
