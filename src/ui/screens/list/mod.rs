//! A list of games: those on the shelf, or those of one file.

mod columns;
mod view;

use std::path::PathBuf;

use self::columns::{columns, file_name};
use crate::{
    language::{Translator, say},
    store::{Document, MAX_LISTED_GAMES, Summary},
    ui::{
        commands::{Fact, Facts, Keymap, ListCommand},
        parts::{
            context::Context,
            field::{Edit, Field},
            input::Input,
            menu::Menu,
            request::{News, Purpose, Request, Route},
            rows::{Pick, RowAction, Selection},
            screen::{Screen, Subject},
        },
    },
};

/// The filter also finds what the list has no room to show.
const WHOLE_NAMES: u16 = 1000;

pub struct GameList {
    /// `None` for the shelf.
    file: Option<String>,
    purpose: Purpose,
    games: Vec<Summary>,
    /// Whether there are more games than a list holds.
    is_cut: bool,
    filter: Field,
    is_filtering: bool,
    /// The games that pass the filter.
    shown: Vec<usize>,
    selection: Selection,
}

#[derive(Clone, Debug)]
pub enum Action {
    Edit(Edit),
    Row(RowAction),
    Command(ListCommand),
    Delete(PathBuf),
}

impl GameList {
    pub fn of_shelf(mut all: impl Iterator<Item = Summary>) -> Self {
        let games: Vec<_> = all.by_ref().take(MAX_LISTED_GAMES).collect();
        Self {
            file: None,
            purpose: Purpose::Replay,
            shown: (0..games.len()).collect(),
            games,
            is_cut: all.next().is_some(),
            filter: Field::default(),
            is_filtering: false,
            selection: Selection::default(),
        }
    }

    pub fn of_file(document: &Document, purpose: Purpose) -> Self {
        Self { file: Some(file_name(document.path())), purpose, ..Self::of_shelf(document.summaries()) }
    }

    fn selected(&self) -> Option<&Summary> {
        self.shown.get(self.selection.0).map(|&index| &self.games[index])
    }

    fn open(&mut self, purpose: Purpose, context: &mut Context<Action>) {
        self.is_filtering = false;
        let Some(game) = self.selected() else { return };
        let route = Route::Listed(game.clone().into(), purpose);
        if purpose == Purpose::Replay { context.visit(route) } else { context.go(route) }
    }

    fn ask_to_delete(&self, context: &mut Context<Action>) {
        let Some(Summary { path, .. }) = self.selected() else { return };
        let games = self.games.iter().filter(|game| game.path == *path).count();
        let text = say!("delete-game", file = file_name(path), games = games);
        context.ask(Menu::confirm(
            say!("delete-game-title"),
            text,
            say!("answer-delete"),
            Action::Delete(path.to_path_buf()),
        ));
    }

    /// Shows the games that have every word of the filter in one of their columns.
    fn apply_filter(&mut self, selected: usize, translator: Translator) {
        let filter = self.filter.text().to_lowercase();
        let passes = |&index: &usize| {
            let row = columns(&self.games[index], translator, WHOLE_NAMES).join(" ").to_lowercase();
            filter.split_whitespace().all(|word| row.contains(word))
        };
        self.shown = (0..self.games.len()).filter(|index| filter.is_empty() || passes(index)).collect();
        self.selection = Selection(selected.min(self.shown.len().saturating_sub(1)));
    }
}

impl Screen for GameList {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let facts = Facts::from(Fact::Nested).with(Fact::SavedGames, self.file.is_none());
        let keymap = if self.is_filtering {
            self.filter.keymap(facts, Action::Edit)
        } else {
            Keymap::new(facts.with(Fact::HasText, !self.filter.text().is_empty()))
        };
        keymap.with(|command| Action::Row(RowAction::Command(command))).with(Action::Command)
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        RowAction::of(&input).map(Action::Row)
    }

    fn act(&mut self, action: Action, context: &mut Context<Action>) {
        match action {
            Action::Edit(edit) => {
                self.filter.edit(edit);
                self.apply_filter(0, context.translator);
            }
            Action::Row(action) => {
                if self.selection.act(action, self.shown.len()) == Some(Pick::Choose) {
                    self.open(self.purpose, context);
                }
            }
            Action::Command(ListCommand::Resume) => self.open(Purpose::Resume, context),
            Action::Command(ListCommand::Filter) => self.is_filtering = true,
            Action::Command(ListCommand::EndFilter) if self.is_filtering => self.is_filtering = false,
            Action::Command(ListCommand::EndFilter) => {
                self.filter = Field::default();
                self.apply_filter(0, context.translator);
            }
            Action::Command(ListCommand::Delete) => self.ask_to_delete(context),
            Action::Delete(path) => context.request(Request::Delete(path)),
        }
    }

    fn subject(&self) -> Subject<'_> {
        Subject::Variant(self.selected().and_then(|game| Some(game.heading.as_ref()?.variant)))
    }

    fn hear(&mut self, news: News, context: &mut Context<Action>) {
        if let News::Deleted(path) = news {
            self.games.retain(|game| *game.path != *path);
            self.apply_filter(self.selection.0, context.translator);
        }
    }
}
