use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::{position, screen::Display};
use crate::{
    engine::Level,
    game::TimeControl,
    rules::{Color, Variant},
    store::Shelf,
    ui::{Host, Setup},
};

#[derive(Args)]
pub struct Play {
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
    /// Minutes for each side, and seconds added a turn, as in 5+3
    #[arg(long, value_name = "MIN+SEC")]
    clock: Option<TimeControl>,
    /// Let the computer play this side
    #[arg(long, value_name = "SIDE")]
    computer: Option<Side>,
    /// How well the computer plays, from 1 to 5
    #[arg(long, value_name = "N", default_value_t, requires = "computer")]
    level: Level,
    /// Save the game in this new file [default: in the data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    display: Display,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    White,
    Black,
}

impl Play {
    pub fn run(self) -> Result<()> {
        // With the variant still to be chosen, a FEN has to suit one of them.
        let start = |variant| position(variant, self.fen.as_deref());
        let start = match self.variant {
            Some(variant) => Some(start(variant)?),
            None => start(Variant::Avalanche).or_else(|_| start(Variant::Russian)).map(|_| None)?,
        };
        if let Some(path) = &self.save {
            let name = path.display();
            ensure!(
                path.symlink_metadata().is_err(),
                "{name}: this file exists; to play on, use `cairn resume {name}`"
            );
        }
        let names = [self.white, self.black].map(Option::unwrap_or_default);
        let computer = self.computer.map(|side| match side {
            Side::White => Color::White,
            Side::Black => Color::Black,
        });
        let setup = Setup { names, clock: self.clock, fen: self.fen, computer, level: self.level };
        let mut host = Host::new(Shelf::of_user(), setup, self.save);
        let screen = match start {
            Some(start) => host.new_game(start),
            None => host.lobby(),
        };
        self.display.show(host, screen)
    }
}
