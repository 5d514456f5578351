//! A list of games: those in the save folder, or those of one file.

mod columns;
mod view;

use std::path::PathBuf;

use self::columns::{columns, file_name};
use crate::{
    language::{Translator, say},
    store::{Document, MAX_LISTED_GAMES, Summary},
    ui::{
        commands::{Availability, Condition, Conditions, GameListCommand, Keymap},
        parts::{
            Input, Menu, OpenedFor, Request, Route, RowAction, RowChoice, Screen, ScreenContent, ScreenContext,
            ScreenEvent, Selection, TextEdit, TextField,
        },
    },
};

/// The filter also finds what the list has no room to show.
const WHOLE_NAMES: u16 = 1000;

pub struct GameList {
    /// `None` for the save folder.
    file: Option<String>,
    purpose: OpenedFor,
    games: Vec<Summary>,
    /// Whether there are more games than a list holds.
    is_cut: bool,
    filter: TextField,
    is_filtering: bool,
    /// The games that pass the filter.
    shown: Vec<usize>,
    selection: Selection,
}

#[derive(Clone, Debug)]
pub enum Action {
    Edit(TextEdit),
    Row(RowAction),
    Command(GameListCommand),
    Delete(PathBuf),
}

impl GameList {
    pub fn of_summaries(mut all: impl Iterator<Item = Summary>) -> Self {
        let games: Vec<_> = all.by_ref().take(MAX_LISTED_GAMES).collect();
        Self {
            file: None,
            purpose: OpenedFor::Replay,
            shown: (0..games.len()).collect(),
            games,
            is_cut: all.next().is_some(),
            filter: TextField::default(),
            is_filtering: false,
            selection: Selection::default(),
        }
    }

    pub fn of_file(document: &Document, purpose: OpenedFor) -> Self {
        Self { file: Some(file_name(document.path())), purpose, ..Self::of_summaries(document.summaries()) }
    }

    fn selected(&self) -> Option<&Summary> {
        self.shown.get(self.selection.0).map(|&index| &self.games[index])
    }

    fn open(&mut self, purpose: OpenedFor, context: &mut ScreenContext<Action>) {
        self.is_filtering = false;
        let Some(game) = self.selected() else { return };
        let route = Route::Listed(game.clone().into(), purpose);
        if purpose == OpenedFor::Replay { context.visit(route) } else { context.go(route) }
    }

    fn ask_to_delete(&self, context: &mut ScreenContext<Action>) {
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
        let conditions = Conditions::from(Condition::Nested);
        let keymap = if self.is_filtering {
            self.filter.keymap(conditions, Action::Edit)
        } else {
            Keymap::new(conditions.with(Condition::HasText, !self.filter.text().is_empty()))
        };
        let availability = |command| match command {
            GameListCommand::Delete => Availability::only_if(self.file.is_none()),
            GameListCommand::Resume | GameListCommand::Filter | GameListCommand::EndFilter => Availability::Now,
        };
        keymap.with(|command| Action::Row(RowAction::Command(command))).with_available(Action::Command, availability)
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        RowAction::of(&input).map(Action::Row)
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext<Action>) {
        match action {
            Action::Edit(edit) => {
                self.filter.edit(edit);
                self.apply_filter(0, context.translator);
            }
            Action::Row(action) => {
                if self.selection.act(action, self.shown.len()) == Some(RowChoice::Choose) {
                    self.open(self.purpose, context);
                }
            }
            Action::Command(GameListCommand::Resume) => self.open(OpenedFor::Resume, context),
            Action::Command(GameListCommand::Filter) => self.is_filtering = true,
            Action::Command(GameListCommand::EndFilter) if self.is_filtering => self.is_filtering = false,
            Action::Command(GameListCommand::EndFilter) => {
                self.filter = TextField::default();
                self.apply_filter(0, context.translator);
            }
            Action::Command(GameListCommand::Delete) => self.ask_to_delete(context),
            Action::Delete(path) => context.request(Request::Delete(path)),
        }
    }

    fn content(&self) -> ScreenContent<'_> {
        ScreenContent::Variant(self.selected().and_then(|game| Some(game.heading.as_ref()?.variant)))
    }

    fn hear(&mut self, event: ScreenEvent, context: &mut ScreenContext<Action>) {
        if let ScreenEvent::Deleted(path) = event {
            self.games.retain(|game| *game.path != *path);
            self.apply_filter(self.selection.0, context.translator);
        }
    }
}
