//! What the screen shows, and how an action changes it. No I/O, and no reading of the time.

mod dialog;
mod field;
mod list;
mod lobby;
mod notice;
mod table;

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    time::Duration,
};

pub use dialog::{Dialog, Menu, Pages};
pub use field::Field;
pub use list::{GameList, Purpose, columns};
pub use lobby::{Lobby, Row, Setup};
pub use notice::{Notice, Tone};
pub use table::{Answer, Entry, Hint, Job, LOW_TIME, Mode, Review, SaveStatus, Table, Task};

use super::{action::Action, guide};
use crate::{
    rules::Position,
    store::{Summary, Transcript},
};

pub enum Screen {
    Lobby(Lobby),
    List(GameList),
    Table(Box<Table>),
}

impl From<Table> for Screen {
    fn from(table: Table) -> Self {
        Self::Table(Box::new(table))
    }
}

/// What takes the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Dialog,
    Text,
    Prompt,
    Lobby,
    List,
    Play,
    Replay,
}

/// I/O that the state wants done.
#[derive(Debug)]
pub enum Request {
    Save(Transcript),
    /// Later saves go to a new file.
    NewSave,
    /// The game on the table is a new one, and needs today's date.
    Date,
    NewGame(Setup, Position),
    Lobby,
    Shelf,
    OtherGames,
    Open(Summary, Purpose),
    Delete(PathBuf),
    /// Stops whatever the engine is doing, and starts it on this job, if there is one.
    Think(Option<Job>),
}

/// What an action can cause beyond the screen that it was aimed at.
#[derive(Default)]
struct Effects {
    dialog: Option<Dialog>,
    requests: VecDeque<Request>,
    screen: Option<Screen>,
}

impl Effects {
    fn open(&mut self, dialog: impl Into<Dialog>) {
        self.dialog = Some(dialog.into());
    }

    /// A game can end under a menu that offers to resign it. What is being typed or read stays open.
    fn close_menu(&mut self) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Menu(_)));
    }

    fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }
}

pub struct App {
    screen: Screen,
    /// The list that the present game was opened from, with its filter and its place.
    list: Option<GameList>,
    effects: Effects,
    /// What the engine was last set to do.
    task: Option<Task>,
    has_quit: bool,
}

impl App {
    pub fn new(screen: Screen) -> Self {
        Self { screen, list: None, effects: Effects::default(), task: None, has_quit: false }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.effects.dialog.as_ref()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn table(&self) -> Option<&Table> {
        match &self.screen {
            Screen::Table(table) => Some(table),
            Screen::Lobby(_) | Screen::List(_) => None,
        }
    }

    pub fn focus(&self) -> Focus {
        match (self.dialog(), &self.screen) {
            (Some(Dialog::Question { .. }), _) => Focus::Text,
            (Some(_), _) => Focus::Dialog,
            (None, Screen::Lobby(_)) => Focus::Lobby,
            (None, Screen::List(list)) if list.is_filtering() => Focus::Text,
            (None, Screen::List(_)) => Focus::List,
            (None, Screen::Table(table)) if table.prompt().is_some() => Focus::Prompt,
            (None, Screen::Table(table)) if table.is_replay() => Focus::Replay,
            (None, Screen::Table(_)) => Focus::Play,
        }
    }

    /// The one place where an action changes the state.
    pub fn act(&mut self, action: Action) {
        let action = match self.effects.dialog.take() {
            Some(dialog) if action != Action::Quit => match dialog.act(action) {
                dialog::Step::Open(dialog) => return self.effects.open(dialog),
                dialog::Step::Closed(Some(answer)) => answer,
                dialog::Step::Closed(None) => return self.with_table(|table, _| table.withdraw_question()),
            },
            _ => action,
        };
        match action {
            Action::Help => {
                let (variant, is_replay) = self.table().map(|it| (it.game().variant(), it.is_replay())).unzip();
                self.effects.open(Pages::new(guide::help_pages(variant, is_replay == Some(true))));
            }
            Action::Quit | Action::MainMenu | Action::OtherGames => self.leave(&action),
            Action::Cancel if self.list.is_some() && self.table().is_some_and(Table::is_plain_replay) => {
                self.leave(&Action::OtherGames);
            }
            _ => match &mut self.screen {
                Screen::Lobby(lobby) => lobby.act(action, &mut self.effects),
                Screen::List(list) => list.act(action, &mut self.effects),
                Screen::Table(table) => table.act(action, &mut self.effects),
            },
        }
        if let Some(screen) = self.effects.screen.take() {
            self.show(screen);
        }
    }

    fn leave(&mut self, action: &Action) {
        self.with_table(Table::leave);
        match (action, self.list.take()) {
            (Action::Quit, _) => self.has_quit = true,
            (Action::OtherGames, Some(list)) => self.screen = Screen::List(list),
            (Action::OtherGames, None) => self.effects.request(Request::OtherGames),
            _ => self.effects.request(Request::Lobby),
        }
    }

    /// How soon something on the screen changes by itself, if anything does.
    pub fn next_tick(&self) -> Option<Duration> {
        self.table()?.next_tick()
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.with_table(|table, effects| table.pass_time(time, effects));
    }

    fn with_table(&mut self, change: impl FnOnce(&mut Table, &mut Effects)) {
        if let Screen::Table(table) = &mut self.screen {
            change(table, &mut self.effects);
        }
    }

    pub fn next_request(&mut self) -> Option<Request> {
        self.effects.requests.pop_front().or_else(|| {
            // The task follows from the state, so no action has to remember to start or stop the engine.
            let task = self.table().filter(|_| !self.has_quit).and_then(Table::task);
            let is_new = std::mem::replace(&mut self.task, task) != task;
            is_new.then(|| Request::Think(task.and_then(|task| self.table()?.job(task))))
        })
    }

    pub fn hear(&mut self, answer: Answer) {
        self.with_table(|table, effects| table.hear(answer, effects));
    }

    pub fn show(&mut self, screen: Screen) {
        self.list = match std::mem::replace(&mut self.screen, screen) {
            Screen::List(list) if self.table().is_some() => Some(list),
            _ => None,
        };
    }

    pub fn complain(&mut self, error: &str) {
        self.effects.open(Menu::new("That did not work", error).item("Close", None, None));
    }

    pub fn note_save(&mut self, status: SaveStatus) {
        self.with_table(|table, _| table.note_save(status));
    }

    pub fn note_date(&mut self, today: &str) {
        self.with_table(|table, _| table.note_date(today));
    }

    /// Adds the rest of a long file to its list, on the screen or behind a game.
    pub fn note_listed(&mut self, games: Vec<Summary>) {
        if let (Screen::List(list), _) | (_, Some(list)) = (&mut self.screen, &mut self.list) {
            list.complete(games);
        }
    }

    pub fn note_deleted(&mut self, path: &Path) {
        if let Screen::List(list) = &mut self.screen {
            list.remove(path);
        }
    }
}

/// The place `by` rows from `index`, in a list of `len` that goes round.
fn cycle(index: usize, by: isize, len: usize) -> usize {
    (index as isize + by).checked_rem_euclid(len as isize).unwrap_or(0) as usize
}

/// The row that `action` selects in a list of `len`, if it is one that moves the selection.
fn moved_selection(selected: usize, len: usize, action: &Action) -> Option<usize> {
    let last = len.saturating_sub(1);
    match *action {
        Action::Cursor(direction) => Some(cycle(selected, direction.sign(), len)),
        Action::Scroll(rows) => Some(selected.saturating_add_signed(rows).min(last)),
        Action::Start => Some(0),
        Action::End => Some(last),
        _ => None,
    }
}
