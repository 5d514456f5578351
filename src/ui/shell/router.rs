//! A route → its screen, with whatever has to be read from the disk for it.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use super::{
    event::Event,
    scribe::Scribe,
    stage::{AnyStage, stage},
};
use crate::{
    game::{Game, Tag},
    language::{Sentence, Voice, say},
    record::{Note, Reader},
    store::{
        Cause, Config, Document, MAX_LISTED_GAMES, Progress, Save, Shelf, Summary, path_completions, puzzles, today,
        typed_path,
    },
    ui::{
        parts::{
            lineup::Lineup,
            request::{Purpose, Route},
            sitting::Sitting,
        },
        screens::{
            browse::Browse,
            editor::Editor,
            exercise::{Course, Exercise, Kind},
            list::GameList,
            lobby::Lobby,
            play::Play,
            seating::Seating,
            study::Study,
        },
    },
};

/// As many unfinished games as the opening menu offers.
const RECENT_GAMES: usize = 8;
/// More than any window shows.
const GAMES_AT_ONCE: usize = 500;
/// One more than a list holds, so that it knows when it is cut short.
const GAMES_READ: usize = MAX_LISTED_GAMES + 1;
const MOST_EXERCISES: usize = 10_000;

type Opened = Result<Box<dyn AnyStage>, Sentence>;

pub struct Router {
    pub shelf: Shelf,
    pub config: Config,
    pub scribe: Scribe,
    /// That of the screen, for the lessons.
    pub voice: Voice,
    lineup: Lineup,
    /// The command line has asked for a game that has not been started yet.
    wants_new_game: bool,
    /// Where the first new game is to be saved, if not on the shelf.
    chosen_path: Option<PathBuf>,
    /// The file whose games are listed, which may have been a pipe and cannot be read again.
    document: Option<Arc<Document>>,
    /// The rest of that list, while it is being read.
    listing: Option<Receiver<Vec<Summary>>>,
    wake: Sender<Event>,
}

impl Router {
    pub fn new(
        shelf: Shelf,
        config: Config,
        lineup: Lineup,
        chosen_path: Option<PathBuf>,
        wake: Sender<Event>,
    ) -> Self {
        let scribe = Scribe::new(Save::new(shelf.clone(), None));
        let wants_new_game = lineup.is_given() || chosen_path.is_some();
        Self {
            shelf,
            config,
            wants_new_game,
            scribe,
            voice: Voice::default(),
            lineup,
            chosen_path,
            document: None,
            listing: None,
            wake,
        }
    }

    pub fn open(&mut self, route: Route) -> Opened {
        Ok(match route {
            Route::Lobby | Route::Back | Route::Quit => {
                self.new_save();
                let unfinished = self.saved_games().filter(Summary::is_unfinished).take(RECENT_GAMES).collect();
                stage(Lobby::new(unfinished, self.config.settings().game, self.wants_new_game))
            }
            Route::Seating(variant) => {
                stage(Seating::new(variant, self.lineup.clone().or_remembered(self.config.settings())))
            }
            Route::ScratchSeating(start, computer) => {
                let lineup = Lineup { fen: Some(start.to_string()), is_scratch: true, computer, ..self.lineup.clone() };
                let lineup = Lineup { clock: None, ..lineup.or_remembered(self.config.settings()) };
                stage(Seating::new(start.variant(), lineup))
            }
            Route::NewGame(lineup, start) => {
                let sitting = Sitting::new(lineup.game(*start));
                if !lineup.is_scratch {
                    self.lineup = Lineup { fen: None, ..lineup };
                }
                self.wants_new_game = false;
                self.new_game(sitting)
            }
            Route::Rematch(sitting) => with_notice(self.new_game(*sitting), say!("rematch-begun")),
            Route::Restart(sitting) => with_notice(self.new_game(*sitting), say!("playing-on")),
            Route::Table(sitting) => self.table(*sitting),
            Route::Analysis(game, near) => stage(Study::of_scratch(*game, near)),
            Route::Editor(setup, near) => stage(Editor::new(*setup, near)),
            Route::Lesson(variant) => {
                let steps = Reader::new(self.voice.lesson(variant), None).map(|reading| reading.game);
                self.course(Kind::Lesson(variant), steps.collect())?
            }
            Route::Puzzles(variant) => self.course(Kind::Puzzles, puzzles(variant))?,
            Route::TryAgain(mistakes) => self.course(Kind::Mistakes, mistakes)?,
            Route::Shelf(variant) => {
                let games = self.saved_games().filter(|game| game.is_of(variant)).take(GAMES_READ);
                stage(GameList::of_shelf(games.collect()))
            }
            Route::Browse(purpose) => stage(Browse::new(path_completions(""), purpose)),
            Route::Typed(text, purpose) => {
                self.open(Route::File(Document::open_file(&typed_path(&text))?, None, purpose))?
            }
            Route::File(document, index, purpose) => {
                let document = Arc::clone(self.document.insert(Arc::new(document)));
                match index {
                    None if document.has_several_games() && purpose != Purpose::Solve => {
                        self.list(document, purpose)?
                    }
                    _ => self.game(&document, index.unwrap_or(0), purpose, false)?,
                }
            }
            Route::Listed(game, purpose) => {
                let known = self.document.take().filter(|it| *it.path() == *game.path && it.has_several_games());
                let known = self.scribe.unwritten(&game.path).map(Arc::new).or(known);
                let document = known.map_or_else(|| Document::open_file(&game.path).map(Arc::new), Ok)?;
                self.document = Some(Arc::clone(&document));
                self.game(&document, game.index, purpose, true)?
            }
            Route::OtherGames => match self.document.clone().filter(|it| it.has_several_games()) {
                Some(document) => self.list(document, Purpose::Replay)?,
                None => self.open(Route::Shelf(None))?,
            },
        })
    }

    pub fn new_save(&mut self) {
        self.scribe.turn_to(Save::new(self.shelf.clone(), None));
    }

    /// The games of the shelf, with those whose save failed as they stand, not as their files have them.
    fn saved_games(&self) -> impl Iterator<Item = Summary> {
        self.shelf
            .games()
            .map(|game| self.scribe.unwritten(&game.path).and_then(|newer| newer.summaries(0).next()).unwrap_or(game))
    }

    fn new_game(&mut self, mut sitting: Sitting) -> Box<dyn AnyStage> {
        self.scribe.turn_to(Save::new(self.shelf.clone(), self.chosen_path.take()));
        sitting.game.tags.set(Tag::Date, today());
        self.table(sitting)
    }

    fn table(&self, sitting: Sitting) -> Box<dyn AnyStage> {
        match sitting.game.outcome() {
            Some(_) => stage(Study::after(sitting)),
            None => stage(Play::new(sitting, self.config.settings().turn_board)),
        }
    }

    fn course(&self, kind: Kind, exercises: Vec<Game>) -> Opened {
        let course = Course::new(kind, exercises, Progress(&self.shelf).solved());
        Ok(stage(Exercise::new(course).ok_or(say!("no-puzzles"))?))
    }

    /// An exercise that is at fault is left out, since its answer may be cut short.
    fn exercises(&self, document: &Document) -> Opened {
        let (faulty, sound): (Vec<_>, Vec<_>) =
            document.games().take(MOST_EXERCISES).partition(|it| it.fault.is_some());
        let fault = faulty.first().and_then(|reading| reading.fault.clone());
        let fault = fault.map(|fault| Sentence::from(document.unreadable(Cause::Fault(fault))));
        let note = match fault {
            Some(fault) if sound.is_empty() => return Err(fault),
            Some(fault) => Some(say!("exercises-left-out", count = faulty.len(), fault = fault)),
            None if document.games().nth(MOST_EXERCISES).is_some() => {
                Some(say!("exercises-cut", most = MOST_EXERCISES))
            }
            None => notes_on(document, &sound.first().map(|first| first.notes.clone()).unwrap_or_default()),
        };
        let course = self.course(Kind::Puzzles, sound.into_iter().map(|reading| reading.game).collect())?;
        Ok(note.into_iter().fold(course, with_notice))
    }

    /// Opens on the first games at once. The others are read on another thread.
    fn list(&mut self, document: Arc<Document>, purpose: Purpose) -> Opened {
        let first: Vec<_> = document.summaries(0).take(GAMES_AT_ONCE).collect();
        let is_whole = first.len() < GAMES_AT_ONCE;
        let list = GameList::of_shelf(first).of_file(document.path(), is_whole, purpose);
        self.listing = None;
        if !is_whole {
            let (wake, (sender, rest)) = (self.wake.clone(), mpsc::channel());
            self.listing = Some(rest);
            thread::Builder::new().spawn(move || {
                let rest = document.summaries(GAMES_AT_ONCE).take(GAMES_READ - GAMES_AT_ONCE);
                sender.send(rest.collect()).is_ok() && wake.send(Event::Tick).is_ok()
            })?;
        }
        Ok(stage(list))
    }

    /// The games of a long file that its list opened without, once they are read.
    pub fn rest_of_list(&self) -> Option<Vec<Summary>> {
        self.listing.as_ref()?.try_recv().ok()
    }

    fn game(&mut self, document: &Document, index: usize, purpose: Purpose, is_listed: bool) -> Opened {
        let reading = document.game(index)?;
        let fault = reading.fault.clone().map(|fault| Sentence::from(document.unreadable(Cause::Fault(fault))));
        match (purpose, fault) {
            (Purpose::Replay, fault) => {
                self.new_save();
                let notes = notes_on(document, &reading.notes).filter(|_| fault.is_none());
                let study = stage(Study::of_file(reading.game, fault, is_listed));
                Ok(notes.into_iter().fold(study, with_notice))
            }
            (Purpose::Solve, _) => self.exercises(document),
            (Purpose::Resume, Some(fault)) => Err(say!("resume-at-fault", fault = fault)),
            (Purpose::Resume, None) => {
                if !self.scribe.turn_back_to(document.path()) {
                    self.scribe.turn_to(Save::resuming(self.shelf.clone(), document, &reading));
                }
                Ok(self.table(Sitting::new(reading.game)))
            }
        }
    }
}

/// What the reader has had to guess.
fn notes_on(document: &Document, notes: &[Note]) -> Option<Sentence> {
    let guess = document.guessed_encoding().map(|encoding| say!("note-encoding", encoding = encoding));
    let notes = guess.into_iter().chain(notes.iter().map(Sentence::from));
    notes.map(|note| say!("file-note", note = note)).reduce(|first, next| first.then(Some(next)))
}

fn with_notice(mut stage: Box<dyn AnyStage>, sentence: Sentence) -> Box<dyn AnyStage> {
    stage.tell(sentence);
    stage
}
