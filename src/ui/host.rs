//! The I/O that the state asks for: opening, listing, saving and deleting games, and running the engine.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use anyhow::{Result, bail};

use super::{
    event::Event,
    scribe::{Parting, Scribe},
    state::{App, GameList, Lobby, Purpose, Request, Screen, Setup, Table},
    thinker::Thinker,
};
use crate::{
    rules::{Position, Variant},
    store::{Document, Save, Shelf, Summary, today},
};

/// As many unfinished games as the opening menu has room for.
const RECENT_GAMES: usize = 3;
/// More than any window shows.
const GAMES_AT_ONCE: usize = 500;

pub struct Host {
    shelf: Shelf,
    setup: Setup,
    /// Where the first new game is to be saved, if not on the shelf.
    chosen_path: Option<PathBuf>,
    scribe: Scribe,
    /// The file whose games are listed, which may have been a pipe and cannot be read again.
    document: Option<Arc<Document>>,
    /// The rest of that list, while it is being read.
    listing: Option<Receiver<Vec<Summary>>>,
    thinker: Option<Thinker>,
    /// Other threads send on this when `serve` has something to hand over.
    wake: Sender<Event>,
    events: Receiver<Event>,
}

impl Host {
    pub fn new(shelf: Shelf, setup: Setup, chosen_path: Option<PathBuf>) -> Self {
        let scribe = Scribe::new(Save::new(shelf.clone(), None));
        let (wake, events) = mpsc::channel();
        Self { shelf, setup, chosen_path, scribe, document: None, listing: None, thinker: None, wake, events }
    }

    /// For other threads to wake the event loop with.
    pub(super) fn sender(&self) -> Sender<Event> {
        self.wake.clone()
    }

    /// Sleeps until there is an event, or for as long as `patience`.
    pub(super) fn wait(&self, patience: Option<Duration>) -> Event {
        patience
            .map_or_else(|| self.events.recv().ok(), |patience| self.events.recv_timeout(patience).ok())
            .unwrap_or(Event::Tick)
    }

    pub fn lobby(&self) -> Screen {
        let unfinished = self.shelf.games().filter(Summary::is_unfinished).take(RECENT_GAMES);
        Screen::Lobby(Lobby::new(self.setup.clone(), unfinished.collect()))
    }

    pub fn shelf(&self, variant: Option<Variant>) -> Screen {
        Screen::List(GameList::of_shelf(self.shelf.games().filter(|game| game.is_of(variant)).collect()))
    }

    pub fn new_game(&mut self, start: Position) -> Screen {
        let path = self.chosen_path.take();
        self.scribe.turn_to(Save::new(self.shelf.clone(), path));
        Table::playing(self.setup.game(start, &today())).into()
    }

    /// The game at `index`, or the file's only game, or else the list of them.
    pub fn open_file(&mut self, document: Document, index: Option<usize>, purpose: Purpose) -> Result<Screen> {
        let document = Arc::new(document);
        let screen = match index {
            None if document.has_several_games() => self.list(&document, purpose)?,
            _ => self.open_game(&document, index.unwrap_or(0), purpose)?,
        };
        self.document = Some(document);
        Ok(screen)
    }

    /// Opens on the first games at once. The others are read on another thread.
    fn list(&mut self, document: &Arc<Document>, purpose: Purpose) -> Result<Screen> {
        let first: Vec<_> = document.summaries(0).take(GAMES_AT_ONCE).collect();
        let is_whole = first.len() < GAMES_AT_ONCE;
        if !is_whole {
            let (document, wake, (sender, rest)) = (Arc::clone(document), self.wake.clone(), mpsc::channel());
            self.listing = Some(rest);
            thread::Builder::new().spawn(move || {
                sender.send(document.summaries(GAMES_AT_ONCE).collect()).is_ok() && wake.send(Event::Tick).is_ok()
            })?;
        }
        Ok(Screen::List(GameList::of_file(document.path(), first, is_whole, purpose)))
    }

    fn open_game(&mut self, document: &Document, index: usize, purpose: Purpose) -> Result<Screen> {
        let reading = document.game(index)?;
        let fault = reading.fault.clone().map(|fault| {
            crate::language::Language::English.say(&document.unreadable(crate::store::Cause::Fault(fault)).into())
        });
        let table = match (purpose, fault) {
            (Purpose::Replay, fault) => Table::replaying(reading.game, fault, &reading.notes),
            (Purpose::Resume, Some(fault)) => bail!("{fault}. `cairn replay` can play on from the last good turn"),
            (Purpose::Resume, None) => {
                self.scribe.turn_to(Save::resuming(self.shelf.clone(), document, &reading));
                Table::playing(reading.game)
            }
        };
        Ok(table.into())
    }

    /// Does all that `app` has asked for, and hands it the engine's answers. Requests go first, so that an answer to
    /// a job that is no longer wanted is never heard.
    pub(super) fn serve(&mut self, app: &mut App) {
        loop {
            if let Some(request) = app.next_request() {
                self.carry_out(request, app).unwrap_or_else(|error| app.complain(&format!("{error:#}")));
            } else if let Some(answer) = self.thinker.as_ref().and_then(Thinker::answer) {
                app.hear(answer);
            } else if let Some(games) = self.listing.as_ref().and_then(|rest| rest.try_recv().ok()) {
                app.note_listed(games);
            } else {
                return;
            }
        }
    }

    fn carry_out(&mut self, request: Request, app: &mut App) -> Result<()> {
        match request {
            Request::Save(game) => app.note_save(self.scribe.write(game)),
            Request::NewSave => self.scribe.turn_to(Save::new(self.shelf.clone(), None)),
            Request::Date => app.note_date(&today()),
            Request::NewGame(setup, start) => {
                self.setup = setup;
                app.show(self.new_game(start));
            }
            Request::Lobby => app.show(self.lobby()),
            Request::Shelf => app.show(self.shelf(None)),
            Request::OtherGames => app.show(match self.document.clone().filter(|it| it.has_several_games()) {
                Some(document) => self.list(&document, Purpose::Replay)?,
                None => self.shelf(None),
            }),
            Request::Open(game, purpose) => {
                let known = self.document.take().filter(|it| it.path() == game.path && it.has_several_games());
                let document = known.map_or_else(|| Document::open(&game.path, None).map(Arc::new), Ok)?;
                let screen = self.open_game(&document, game.index, purpose);
                self.document = Some(document);
                app.show(screen?);
            }
            Request::Think(job) => {
                let wake = self.wake.clone();
                self.thinker = None;
                self.thinker = job.map(|job| Thinker::start(job, move || drop(wake.send(Event::Tick)))).transpose()?;
            }
            Request::Delete(path) => {
                self.shelf.delete(&path)?;
                app.note_deleted(&path);
            }
        }
        Ok(())
    }

    pub(super) fn settle(&mut self) {
        self.scribe.settle();
    }

    pub fn into_partings(self) -> Vec<Parting> {
        self.scribe.into_partings()
    }
}
