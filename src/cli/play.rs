use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::{arguments::position, screen::DisplayArgs};
use crate::{
    engine::Level,
    game::TimeControl,
    language::{Sentence, say},
    rules::{Color, Variant},
    store::Save,
    ui::{GameOptions, Route},
};

#[derive(Args)]
pub struct PlayArgs {
    /// The game to play [default: choose from a menu]
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    /// White's name
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// Black's name
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// Minutes for each side, and seconds added a turn, as in 5+3; or for White and Black, as in 10+5/3+2
    #[arg(long, value_name = "MIN+SEC", value_parser = time_control)]
    clock: Option<TimeControl>,
    /// Let the computer play this side
    #[arg(long, value_name = "SIDE")]
    computer: Option<Side>,
    /// How well the computer plays: any tenth from 0 to 5 [default: 2]
    #[arg(long, value_name = "N", requires = "computer", value_parser = level)]
    level: Option<Level>,
    /// Save the game in this new file [default: in the data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    display: DisplayArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    White,
    Black,
}

fn time_control(text: &str) -> Result<TimeControl, Sentence> {
    TimeControl::from_typed(text).ok_or(say!("clock-flag-refused"))
}

fn level(text: &str) -> Result<Level, Sentence> {
    Level::from_text(text).ok_or(say!("level-flag-refused"))
}

impl PlayArgs {
    pub fn run(self) -> Result<()> {
        // With the variant still to be chosen, a FEN has to suit one of them.
        let start_in = |variant| position(variant, self.fen.as_deref());
        let start = match self.variant {
            Some(variant) => Some(start_in(variant)?),
            None if Variant::all().any(|variant| start_in(variant).is_ok()) => None,
            // Russian Chess allows the most, so its refusal holds for all.
            None => Some(start_in(Variant::Russian)?),
        };
        if let Some(path) = &self.save {
            ensure!(path.symlink_metadata().is_err(), say!("save-flag-exists", path = path.as_path()));
            ensure!(Save::has_folder(path), say!("save-flag-no-folder", path = path.as_path()));
        }
        let names = [self.white, self.black].map(Option::unwrap_or_default);
        let computer = self.computer.map(|side| match side {
            Side::White => Color::White,
            Side::Black => Color::Black,
        });
        let game_options = GameOptions {
            names,
            clock: self.clock,
            fen: self.fen,
            is_scratch: false,
            computer,
            level: self.level,
            level_step: None,
        };
        let route = match start {
            Some(start) => Route::NewGame(game_options.clone(), start.into()),
            None => Route::StartMenu,
        };
        self.display.show(route, game_options, self.save)
    }
}
