//! What the commands that open the screen have in common.

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::{WrongCall, report};
use crate::{
    language::say,
    picture::{Look, Palette},
    record::printable,
    store::Shelf,
    ui::{self, Host, Lineup, Route},
};

#[derive(Args)]
#[command(next_help_heading = "Look")]
pub struct Display {
    /// Draw with ASCII alone [default: in a locale that is not UTF-8]
    #[arg(long)]
    ascii: bool,
    /// How the men are written [default: figurines, or letters without colour]
    #[arg(long, value_name = "GLYPHS")]
    pieces: Option<Pieces>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Pieces {
    Letters,
    Figurines,
}

impl Display {
    /// Runs the screen until the players leave it, and then says where their games are.
    pub fn show(&self, route: Route, lineup: Lineup, save: Option<PathBuf>) -> Result<()> {
        let look = self.look(|name| env::var(name).ok().filter(|value| !value.is_empty()));
        let mut host = Host::new(Shelf::of_user(), look, lineup, save);
        let app = host.start(route)?;
        ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), WrongCall(say!("needs-terminal")));
        let exit = ui::run(&mut host, app);

        let mut out = io::stdout().lock();
        for parting in host.into_partings() {
            // The terminal may be gone, and the next game must still get its chance.
            let _ = match parting {
                ui::Parting::Saved(path) => {
                    writeln!(out, "{}", printable(&say!("parting-saved", path = path.as_path()).to_string()))
                }
                ui::Parting::Unsaved { reason, pgn } => {
                    report::tell(&say!("parting-unsaved", reason = reason).to_string());
                    write!(out, "\n{pgn}")
                }
            };
        }
        exit.map(ui::Exit::finish)
    }

    fn look(&self, var: impl Fn(&str) -> Option<String>) -> Look {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&var);
        let ascii = self.ascii || locale.is_some_and(|name| !name.to_lowercase().replace('-', "").contains("utf8"));
        let term = var("TERM").unwrap_or_default();
        let palette = match var("COLORTERM").as_deref() {
            _ if var("NO_COLOR").is_some() || term == "dumb" => Palette::None,
            Some("truecolor" | "24bit") => Palette::Full,
            _ if term.contains("256color") || term.ends_with("direct") => Palette::Indexed,
            _ => Palette::Basic,
        };
        let figurines = self.pieces.map_or(palette != Palette::None, |pieces| pieces == Pieces::Figurines);
        Look { palette, ascii, figurines: figurines && !ascii }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look(vars: &[(&str, &str)]) -> Look {
        let var = |name: &str| vars.iter().find(|var| var.0 == name).map(|var| var.1.to_owned());
        Display { ascii: false, pieces: None }.look(var)
    }

    #[test]
    fn the_palette_is_the_best_that_the_terminal_offers() {
        let term = ("TERM", "xterm-256color");
        assert_eq!(look(&[term, ("COLORTERM", "truecolor")]).palette, Palette::Full);
        assert_eq!(look(&[term]).palette, Palette::Indexed);
        assert_eq!(look(&[("TERM", "linux")]).palette, Palette::Basic);
        assert_eq!(look(&[term, ("COLORTERM", "truecolor"), ("NO_COLOR", "1")]).palette, Palette::None);
    }

    #[test]
    fn ascii_is_the_default_only_in_a_locale_that_is_set_and_not_utf8() {
        assert!(!look(&[]).ascii);
        assert!(!look(&[("LANG", "ru_RU.utf8")]).ascii);
        assert!(look(&[("LANG", "en_GB.UTF-8"), ("LC_ALL", "C")]).ascii);
    }
}
