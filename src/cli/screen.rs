//! What the commands that open the screen have in common.

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::{arguments::UsageError, report};
use crate::{
    language::{Sentence, Translator, say},
    picture::Capabilities,
    record::printable,
    store::{Config, Drawing, Language, Men, Pieces, SaveFolder, Settings},
    ui::{self, GameOptions, RequestHandler, Route},
};

#[derive(Args)]
#[command(next_help_heading = "Look")]
pub struct DisplayArgs {
    #[arg(from_global)]
    language: Option<Language>,
    /// How the board is drawn [default: auto, the best that the terminal has]
    #[arg(long, value_name = "HOW")]
    board: Option<Drawing>,
    /// The men of a picture [default: stones for tavreli on a Russian screen, else chessmen]
    #[arg(long, value_name = "SET")]
    men: Option<Men>,
    /// Draw with ASCII alone [default: in a locale that is not UTF-8, and on the Linux console]
    #[arg(long)]
    ascii: bool,
    /// Draw the men as glyphs of this kind [default: figurines, or letters without colour]
    #[arg(long, value_name = "GLYPHS")]
    pieces: Option<Glyphs>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Glyphs {
    Letters,
    Figurines,
}

impl DisplayArgs {
    /// Runs the screen until the players leave it, and then says where their games are.
    pub fn show(&self, route: Route, game_options: GameOptions, save: Option<PathBuf>) -> Result<()> {
        let var = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        let capabilities = Capabilities::of(var);
        let (config, damage) = Config::load(Config::path_of_user(), |settings| self.overrule(settings));
        let native = Translator::of_user(var, sys_locale::get_locales());
        let mut handler = RequestHandler::new(SaveFolder::of_user(), config, capabilities, native, game_options, save);
        let app = handler.start(route, damage)?;
        ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), UsageError(say!("needs-terminal")));
        ensure!(env::var_os("TERM").is_none_or(|term| term != "dumb"), UsageError(say!("dumb-terminal")));
        let exit = ui::run(&mut handler, app);

        for fault in handler.faults() {
            report::tell(&fault.clone().into());
        }
        let mut out = io::stdout().lock();
        for report in handler.into_reports() {
            // The terminal may be gone, and the next game must still get its chance.
            let _ = match report {
                ui::SaveReport::Saved(path) => {
                    writeln!(out, "{}", printable(&say!("parting-saved", path = path.as_path()).to_string()))
                }
                ui::SaveReport::Unsaved { error, pgn } => {
                    report::tell(&say!("parting-unsaved", reason = Sentence::from(&error)));
                    write!(out, "\n{pgn}")
                }
            };
        }
        exit.map(ui::ExitReason::finish)
    }

    fn overrule(&self, settings: &mut Settings) {
        settings.language = self.language.or(settings.language);
        settings.men = self.men.or(settings.men);
        if let Some(board) = self.board {
            settings.board = board;
        } else if self.pieces.is_some() {
            // `--pieces` asks for glyphs, whatever board the file has.
            settings.board = Drawing::Auto;
        }
        if self.ascii {
            settings.ascii = Some(true);
        }
        match self.pieces {
            Some(Glyphs::Letters) => settings.pieces = Pieces::Letters,
            Some(Glyphs::Figurines) => settings.pieces = Pieces::Figurines,
            None => {}
        }
    }
}
