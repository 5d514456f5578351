//! A route → its screen, with whatever has to be read from the disk for it.

use std::{path::PathBuf, rc::Rc};

use super::{
    scribe::Scribe,
    stage::{AnyStage, stage},
};
use crate::{
    game::{Game, Tag},
    language::{Sentence, Translator, say},
    record::{Note, Reader},
    store::{Config, Document, Progress, Save, SaveFolder, Summary, path_completions, puzzles, today, typed_path},
    ui::{
        parts::{
            lineup::Lineup,
            request::{Purpose, Route},
            sitting::Sitting,
        },
        screens::{
            browse::Browse,
            editor::Editor,
            exercise::{Course, Exercise, Kind, exercises_of},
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

type Opened = Result<Box<dyn AnyStage>, Sentence>;

pub struct Router {
    pub save_folder: SaveFolder,
    pub config: Config,
    pub scribe: Scribe,
    /// That of the screen, for the lessons.
    pub translator: Translator,
    lineup: Lineup,
    /// The command line has asked for a game that has not been started yet.
    wants_new_game: bool,
    /// Where the first new game is to be saved, if not on the shelf.
    chosen_path: Option<PathBuf>,
    /// The last file with several games. It may have been a pipe, and cannot be read again.
    listed: Option<Rc<Document>>,
}

impl Router {
    pub fn new(save_folder: SaveFolder, config: Config, lineup: Lineup, chosen_path: Option<PathBuf>) -> Self {
        let scribe = Scribe::new(Save::new(save_folder.clone(), None));
        let wants_new_game = lineup.is_given() || chosen_path.is_some();
        Self {
            save_folder,
            config,
            wants_new_game,
            scribe,
            translator: Translator::default(),
            lineup,
            chosen_path,
            listed: None,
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
                let steps = Reader::new(self.translator.lesson(variant), None).map(|reading| reading.game);
                self.course(Kind::Lesson(variant), steps.collect())?
            }
            Route::Puzzles(variant) => self.course(Kind::Puzzles, puzzles(variant))?,
            Route::TryAgain(mistakes) => self.course(Kind::Mistakes, mistakes)?,
            Route::SavedGames(variant) => {
                stage(GameList::of_shelf(self.saved_games().filter(|game| game.is_of(variant))))
            }
            Route::Browse(purpose) => stage(Browse::new(path_completions(""), purpose)),
            Route::Typed(text, purpose) => {
                self.open(Route::File(Document::open_file(&typed_path(&text))?, None, purpose))?
            }
            Route::File(document, _, Purpose::Solve) => {
                let (exercises, note) = exercises_of(&document)?;
                let note = note.or_else(|| notes_on(&document, &[]));
                note.into_iter().fold(self.course(Kind::Puzzles, exercises)?, with_notice)
            }
            Route::File(document, None, purpose) if document.has_several_games() => {
                stage(GameList::of_file(self.listed.insert(document.into()), purpose))
            }
            Route::File(document, index, purpose) => self.game(document.into(), index.unwrap_or(0), purpose, false)?,
            Route::Listed(game, purpose) => {
                let listed = self.listed.clone().filter(|document| *document.path() == *game.path);
                let known = self.scribe.unwritten(&game.path).map(Rc::new).or(listed);
                let document = known.map_or_else(|| Document::open_file(&game.path).map(Rc::new), Ok)?;
                self.game(document, game.index, purpose, true)?
            }
            Route::OtherGames => match &self.listed {
                Some(document) => stage(GameList::of_file(document, Purpose::Replay)),
                None => self.open(Route::SavedGames(None))?,
            },
        })
    }

    pub fn new_save(&mut self) {
        self.scribe.turn_to(Save::new(self.save_folder.clone(), None));
    }

    /// The games of the shelf, with those whose save failed as they stand, not as their files have them.
    fn saved_games(&self) -> impl Iterator<Item = Summary> {
        self.save_folder
            .games()
            .map(|game| self.scribe.unwritten(&game.path).and_then(|newer| newer.summaries().next()).unwrap_or(game))
    }

    fn new_game(&mut self, mut sitting: Sitting) -> Box<dyn AnyStage> {
        self.scribe.turn_to(Save::new(self.save_folder.clone(), self.chosen_path.take()));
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
        let solved = Progress(&self.save_folder).solved();
        let course = Course::new(kind, exercises, solved.clone().unwrap_or_default());
        let mut stage = stage(Exercise::new(course).ok_or(say!("no-puzzles"))?);
        if let Err(error) = solved {
            stage.warn(say!("progress-lost", reason = Sentence::from(error)));
        }
        Ok(stage)
    }

    fn game(&mut self, document: Rc<Document>, index: usize, purpose: Purpose, is_listed: bool) -> Opened {
        self.listed = document.has_several_games().then(|| Rc::clone(&document));
        let reading = document.game(index)?;
        let error = document.fault_of(&reading).map(Sentence::from);
        if purpose != Purpose::Resume {
            self.new_save();
            let notes = notes_on(&document, &reading.notes).filter(|_| error.is_none());
            return Ok(notes.into_iter().fold(stage(Study::of_file(reading.game, error, is_listed)), with_notice));
        }
        if let Some(error) = error {
            return Err(say!("resume-at-fault", fault = error));
        }
        if !self.scribe.turn_back_to(document.path()) {
            self.scribe.turn_to(Save::resuming(self.save_folder.clone(), &document, &reading));
        }
        Ok(notes_on(&document, &reading.notes).into_iter().fold(self.table(Sitting::new(reading.game)), with_notice))
    }
}

/// What the reader has had to guess.
fn notes_on(document: &Document, notes: &[Note]) -> Option<Sentence> {
    let notes = document.doubt().map(Sentence::from).into_iter().chain(notes.iter().map(Sentence::from));
    notes.map(|note| say!("file-note", note = note)).reduce(|first, next| first.then(Some(next)))
}

fn with_notice(mut stage: Box<dyn AnyStage>, sentence: Sentence) -> Box<dyn AnyStage> {
    stage.tell(sentence);
    stage
}
