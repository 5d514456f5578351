//! A list of games: those on the shelf, or those of one file.

use std::path::Path;

use super::{Effects, Field, Menu, Request, moved_selection};
use crate::{record::result_text, store::Summary, ui::action::Action};

/// What a game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Replay,
    Resume,
}

pub struct GameList {
    /// `None` for the shelf.
    file: Option<String>,
    purpose: Purpose,
    games: Vec<Summary>,
    /// Whether all of the file has been read.
    is_whole: bool,
    filter: Field,
    is_filtering: bool,
    /// The games that pass the filter.
    shown: Vec<usize>,
    selected: usize,
}

impl GameList {
    pub fn of_shelf(games: Vec<Summary>) -> Self {
        let shown = (0..games.len()).collect();
        let filter = Field::default();
        Self {
            file: None,
            purpose: Purpose::Replay,
            games,
            is_whole: true,
            filter,
            is_filtering: false,
            shown,
            selected: 0,
        }
    }

    pub fn of_file(path: &Path, games: Vec<Summary>, is_whole: bool, purpose: Purpose) -> Self {
        Self { file: Some(file_name(path)), is_whole, purpose, ..Self::of_shelf(games) }
    }

    pub fn title(&self) -> &str {
        self.file.as_deref().unwrap_or("Saved games")
    }

    pub fn is_shelf(&self) -> bool {
        self.file.is_none()
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn filter(&self) -> &Field {
        &self.filter
    }

    pub fn is_filtering(&self) -> bool {
        self.is_filtering
    }

    /// How many games there are, once that is known.
    pub fn total(&self) -> Option<usize> {
        self.is_whole.then_some(self.games.len())
    }

    pub fn shown(&self) -> impl ExactSizeIterator<Item = &Summary> {
        self.shown.iter().map(|&index| &self.games[index])
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn selection(&self) -> Option<&Summary> {
        self.shown().nth(self.selected)
    }

    pub(super) fn act(&mut self, action: Action, effects: &mut Effects) {
        if self.is_filtering && self.filter.edit(&action) {
            return self.apply_filter(0);
        }
        self.selected = moved_selection(self.selected, self.shown.len(), &action).unwrap_or(self.selected);
        match action {
            Action::Choose => self.open(self.purpose, effects),
            Action::ChooseRow(row) => {
                self.selected = row;
                self.open(self.purpose, effects);
            }
            Action::Resume => self.open(Purpose::Resume, effects),
            Action::Filter => self.is_filtering = true,
            Action::Cancel if self.is_filtering && !self.filter.text().is_empty() => self.is_filtering = false,
            Action::Cancel if self.is_filtering || !self.filter.text().is_empty() => {
                (self.filter, self.is_filtering) = (Field::default(), false);
                self.apply_filter(0);
            }
            Action::Cancel => effects.request(Request::Lobby),
            Action::AskToDelete if self.is_shelf() => self.ask_to_delete(effects),
            Action::Delete(path) => effects.request(Request::Delete(path)),
            _ => {}
        }
    }

    fn open(&mut self, purpose: Purpose, effects: &mut Effects) {
        self.is_filtering = false;
        if let Some(game) = self.selection() {
            effects.request(Request::Open(game.clone(), purpose));
        }
    }

    fn ask_to_delete(&self, effects: &mut Effects) {
        let Some(Summary { path, .. }) = self.selection() else { return };
        let text = match self.games.iter().filter(|game| game.path == *path).count() {
            1 => format!("{} will be gone for good.", file_name(path)),
            games => format!("{} and all {games} games in it will be gone for good.", file_name(path)),
        };
        effects.open(Menu::confirm("Delete this game?", text, "Yes, delete it", Action::Delete(path.clone())));
    }

    pub(super) fn complete(&mut self, rest: Vec<Summary>) {
        if !std::mem::replace(&mut self.is_whole, true) {
            self.games.extend(rest);
            self.apply_filter(self.selected);
        }
    }

    pub(super) fn remove(&mut self, path: &Path) {
        self.games.retain(|game| game.path != path);
        self.apply_filter(self.selected);
    }

    /// Shows the games that have every word of the filter in one of their columns.
    fn apply_filter(&mut self, selected: usize) {
        let filter = self.filter.text().to_lowercase();
        let passes = |&index: &usize| {
            let row = columns(&self.games[index]).join(" ").to_lowercase();
            filter.split_whitespace().all(|word| row.contains(word))
        };
        self.shown = (0..self.games.len()).filter(passes).collect();
        self.selected = selected.min(self.shown.len().saturating_sub(1));
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// White, Black, date, variant, result and length in moves.
pub fn columns(game: &Summary) -> [String; 6] {
    let Some(heading) = &game.heading else {
        return [&file_name(&game.path), "", "", "", "damaged", ""].map(str::to_owned);
    };
    let [white, black] = heading.players.clone();
    let result = if game.fault.is_some() { "damaged".to_owned() } else { result_text(heading.outcome) };
    [white, black, heading.date.clone(), heading.variant.to_string(), result, heading.turns.div_ceil(2).to_string()]
}
