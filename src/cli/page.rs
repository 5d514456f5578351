use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::{
    arguments::{GameSource, UsageError, game_index},
    report,
};
use crate::{
    game::{MOST_EXERCISES, orientation},
    language::say,
    page::{PageStyle, game_page, worksheet},
    rules::Color,
    store::{DocumentError, Language, Men, write_new},
};

#[derive(Args)]
pub struct PageArgs {
    #[command(flatten)]
    source: GameSource,
    /// Which game of the file, counted from 1 [default: the first, or all for a worksheet]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Make sheets of exercises to print, with their answers
    #[arg(long)]
    worksheet: bool,
    /// The men of the boards
    #[arg(long, value_name = "SET", default_value = "chessmen")]
    men: Men,
    /// The new file to write
    #[arg(long, value_name = "FILE.html")]
    output: PathBuf,
    #[arg(from_global)]
    language: Option<Language>,
}

impl PageArgs {
    pub fn run(self) -> Result<()> {
        let extension = self.output.extension().unwrap_or_default();
        let is_html = extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm");
        ensure!(is_html, UsageError(say!("page-not-html", path = self.output.as_path())));
        let document = self.source.open()?;
        let mut games = Vec::new();
        let index = match self.game {
            Some(number) => Some(game_index(number)),
            None if self.worksheet => None,
            None => Some(0),
        };
        let is_too_long = index.is_none() && document.games().nth(MOST_EXERCISES).is_some();
        ensure!(!is_too_long, say!("worksheet-too-long", path = document.path(), most = MOST_EXERCISES));
        // The sound games make a page even if others are at fault, so the error waits until the end.
        let reading = report::print_games(&document, index, |_, game| {
            games.push(game.clone());
            Ok(())
        });
        let Some(first) = games.first() else { return reading };

        let style = PageStyle { language: self.language.unwrap_or_default(), men: self.men };
        let page = if self.worksheet {
            worksheet(&games, style)
        } else {
            if self.game.is_none() && document.has_several_games() {
                report::tell(&say!("first-of-several-games", path = document.path()));
            }
            game_page(first.clone(), orientation(first).unwrap_or(Color::White), style)
        };
        write_new(&self.output, page).map_err(|cause| DocumentError { path: self.output.clone(), cause })?;
        reading
    }
}
