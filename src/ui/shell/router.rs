//! A route → its screen, with whatever has to be read from the disk for it.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use super::{
    save_log::SaveLog,
    screen_host::{AnyScreenHost, hosted},
};
use crate::{
    engine::ComputerSide,
    game::{Game, Tag},
    language::{Sentence, Translator, say},
    record::{Note, ParsedGame},
    rules::{Color, Variant},
    store::{
        Config, Document, DocumentError, Progress, Save, SaveFolder, Summary, path_completions, puzzles, today,
        typed_path,
    },
    ui::{
        commands::{CommandSet, StudyCommand},
        parts::{GameOptions, Match, OpenedFor, Route},
        screens::{
            editor::EditorScreen,
            exercise::{Course, CourseKind, ExerciseScreen, exercises_of},
            file_browser::FileBrowser,
            game_list::GameList,
            new_game::NewGameForm,
            play::PlayScreen,
            start_menu::StartMenu,
            study::{FileOrigin, StudyScreen},
        },
    },
};

type Opened = Result<Box<dyn AnyScreenHost>, Sentence>;

pub struct Router {
    pub save_folder: SaveFolder,
    pub config: Config,
    pub save_log: SaveLog,
    /// The language of the screen, for the lessons and the rules that are offered first.
    pub translator: Translator,
    game_options: GameOptions,
    /// The command line has asked for a game that has not been started yet.
    wants_new_game: bool,
    /// Where the first new game is to be saved, if not in the save folder.
    chosen_path: Option<PathBuf>,
    /// The last file with several games. It may have been a pipe, and cannot be read again.
    listed: Option<Rc<Document>>,
    /// The game that was last opened to be replayed.
    replayed: Option<Replayed>,
    /// The fault of each game that was replayed, to print on leaving.
    pub faults: Vec<DocumentError>,
}

#[derive(Clone)]
struct Replayed {
    document: Rc<Document>,
    index: usize,
    is_listed: bool,
    is_variant_guessed: bool,
    /// Its fault, in the variant that it was last read as.
    fault: Option<DocumentError>,
}

impl Router {
    pub fn new(
        save_folder: SaveFolder,
        mut config: Config,
        game_options: GameOptions,
        chosen_path: Option<PathBuf>,
    ) -> Self {
        config.overrule(|settings| game_options.overrule(settings));
        let save_log = SaveLog::new(Save::new(save_folder.clone(), None));
        let wants_new_game = game_options.is_given() || chosen_path.is_some();
        Self {
            save_folder,
            config,
            wants_new_game,
            save_log,
            translator: Translator::default(),
            game_options,
            chosen_path,
            listed: None,
            replayed: None,
            faults: Vec::new(),
        }
    }

    pub fn open(&mut self, route: Route) -> Opened {
        Ok(match route {
            Route::StartMenu | Route::Back | Route::Quit => {
                self.new_save();
                let unfinished = self.saved_games().find(Summary::is_unfinished);
                let language = self.translator.language();
                hosted(StartMenu::new(unfinished, self.config.settings(), language, self.wants_new_game))
            }
            Route::NewGameForm(variant) => {
                // Only the command line puts the computer into a game that was chosen for two people.
                let computer = if self.wants_new_game { self.game_options.computer } else { None };
                self.new_game_form(variant, GameOptions { computer, ..self.usual_options() })
            }
            Route::ComputerGameForm(variant) => {
                let computer = self.config.settings().computer.or(Some(Color::Black));
                self.new_game_form(variant, GameOptions { computer, ..self.usual_options() })
            }
            Route::NewGameFormFrom(start, computer) => {
                let fen = Some(start.to_string());
                let game_options = GameOptions { fen, is_scratch: true, computer, clock: None, ..self.usual_options() };
                self.new_game_form(start.variant(), game_options)
            }
            Route::NewGame(game_options, start) => {
                let game_match = Match::new(game_options.game(*start));
                // The next game is offered with the same players, from the usual start.
                if !game_options.is_scratch {
                    let level = if game_options.level_step.is_some() { None } else { game_options.level };
                    self.game_options = GameOptions { fen: None, level, level_step: None, ..game_options };
                }
                self.wants_new_game = false;
                self.new_game(game_match)
            }
            Route::Rematch(game_match) => with_notice(self.new_game(*game_match), Some(say!("rematch-begun"))),
            Route::Restart(game_match) => with_notice(self.new_game(*game_match), Some(say!("playing-on"))),
            Route::Game(game_match) => self.same_game(*game_match),
            Route::Analysis(game, near) => hosted(StudyScreen::of_scratch(*game, near)),
            Route::Editor(setup, near) => hosted(EditorScreen::new(*setup, near)),
            Route::Lesson(lesson) => {
                self.course(CourseKind::Lesson(lesson), lesson.steps(self.translator.language()))?
            }
            Route::Puzzles(variant) => self.course(CourseKind::Puzzles, puzzles(variant))?,
            Route::TryAgain(mistakes) => self.course(CourseKind::Mistakes, mistakes)?,
            Route::SavedGames(variant) => {
                hosted(GameList::of_summaries(self.saved_games().filter(|game| game.is_of(variant))))
            }
            Route::FileBrowser(purpose) => hosted(FileBrowser::new(path_completions(""), purpose)),
            Route::Typed(text, purpose) => {
                self.open(Route::File(Document::open_file(&typed_path(&text))?, None, purpose))?
            }
            Route::Pasted(text) => self.open(Route::File(Document::pasted(&text), None, OpenedFor::Replay))?,
            Route::File(document, _, OpenedFor::Solve) => {
                let (exercises, note) = exercises_of(&document)?;
                let note = note.or_else(|| notes_on(&document, &[]));
                with_notice(self.course(CourseKind::Puzzles, exercises)?, note)
            }
            Route::File(document, None, purpose) if document.has_several_games() => {
                hosted(GameList::of_file(self.listed.insert(document.into()), purpose))
            }
            Route::File(document, index, purpose) => {
                self.open_game(document.into(), index.unwrap_or(0), purpose, false)?
            }
            Route::Listed(game, purpose) => {
                let document = self.document_at(&game.path)?;
                self.open_game(document, game.index, purpose, true)?
            }
            Route::VariantAfter(variant) => self.variant_after(variant)?,
            Route::OtherGames => match &self.listed {
                Some(document) => hosted(GameList::of_file(document, OpenedFor::Replay)),
                None => self.open(Route::SavedGames(None))?,
            },
        })
    }

    /// The file at `path`, from memory if that has it newer than the disk, or has just listed it.
    fn document_at(&self, path: &Path) -> Result<Rc<Document>, DocumentError> {
        if let Some(newer) = self.save_log.unwritten(path) {
            return Ok(Rc::new(newer));
        }
        match &self.listed {
            Some(listed) if listed.path() == path => Ok(Rc::clone(listed)),
            _ => Document::open_file(path).map(Rc::new),
        }
    }

    fn new_game_form(&self, variant: Variant, options: GameOptions) -> Box<dyn AnyScreenHost> {
        hosted(NewGameForm::new(variant, options, self.config.settings().auto_level(variant.family())))
    }

    /// The end of a game moves a level that follows the player.
    fn same_game(&mut self, game_match: Match) -> Box<dyn AnyScreenHost> {
        let family = game_match.game.variant().family();
        let next_rung = ComputerSide::next_rung(&game_match.game);
        let mut screen = self.play_or_study(game_match);
        if let Some(rung) = next_rung {
            screen.tell(say!("next-level", level = rung.level.number()));
            if let Err(error) = self.config.change(|settings| settings.set_auto_level(family, rung)) {
                screen.warn(error);
            }
        }
        screen
    }

    fn usual_options(&self) -> GameOptions {
        self.game_options.clone().or_remembered(self.config.settings())
    }

    pub fn new_save(&mut self) {
        self.save_log.switch_to(Save::new(self.save_folder.clone(), None));
    }

    /// The games of the save folder, with those whose save failed as they stand, not as their files have them.
    fn saved_games(&self) -> impl Iterator<Item = Summary> {
        self.save_folder.games().map(|on_disk| {
            let newer = self.save_log.unwritten(&on_disk.path);
            newer.and_then(|newer| newer.summaries().next()).unwrap_or(on_disk)
        })
    }

    fn new_game(&mut self, mut game_match: Match) -> Box<dyn AnyScreenHost> {
        self.save_log.switch_to(Save::new(self.save_folder.clone(), self.chosen_path.take()));
        game_match.game.tags.set(Tag::Date, today());
        self.play_or_study(game_match)
    }

    /// A game that is over is studied, and any other is played.
    fn play_or_study(&self, game_match: Match) -> Box<dyn AnyScreenHost> {
        match game_match.game.outcome() {
            Some(_) => hosted(StudyScreen::after(game_match)),
            None => hosted(PlayScreen::new(game_match, self.config.settings().turn_board)),
        }
    }

    fn course(&self, kind: CourseKind, exercises: Vec<Game>) -> Opened {
        let solved = Progress(&self.save_folder).solved();
        let course = Course::new(kind, exercises, solved.clone().unwrap_or_default());
        let mut screen = hosted(ExerciseScreen::new(course).ok_or(say!("no-puzzles"))?);
        if let Err(error) = solved {
            screen.warn(say!("progress-lost", reason = Sentence::from(error)));
        }
        Ok(screen)
    }

    fn open_game(&mut self, document: Rc<Document>, index: usize, purpose: OpenedFor, is_listed: bool) -> Opened {
        self.listed = document.has_several_games().then(|| Rc::clone(&document));
        let reading = document.game(index)?;
        if purpose != OpenedFor::Resume {
            let is_variant_guessed = reading.notes.iter().any(|note| matches!(note, Note::VariantGuessed(_)));
            return Ok(self.replay(Replayed { document, index, is_listed, is_variant_guessed, fault: None }, reading));
        }
        if let Some(fault) = document.fault_of(&reading) {
            return Err(say!("resume-at-fault", error = Sentence::from(fault)));
        }
        if !self.save_log.switch_back_to(document.path()) {
            self.save_log.switch_to(Save::resuming(self.save_folder.clone(), &document, &reading));
        }
        let notice = notes_on(&document, &reading.notes);
        Ok(with_notice(self.play_or_study(Match::new(reading.game)), notice))
    }

    fn replay(&mut self, mut replayed: Replayed, mut reading: ParsedGame) -> Box<dyn AnyScreenHost> {
        self.new_save();
        let fault = replayed.document.fault_of(&reading);
        // This reading's fault takes the place of the last one's, and is printed once.
        self.faults.retain(|known| Some(known) != replayed.fault.as_ref() && Some(known) != fault.as_ref());
        self.faults.extend(fault.clone());
        replayed.fault = fault;

        let Replayed { is_listed, is_variant_guessed, .. } = replayed;
        reading.notes.retain(|note| !matches!(note, Note::VariantGuessed(_)));
        let mut notice = notes_on(&replayed.document, &reading.notes);
        if is_variant_guessed {
            let key = StudyCommand::OtherVariant.key();
            notice = Some(say!("guessed-variant", variant = reading.game.variant(), key = key).followed_by(notice));
        }
        self.replayed = Some(replayed);
        let origin = FileOrigin { fault: reading.error, is_listed, is_variant_guessed };
        with_notice(hosted(StudyScreen::of_file(reading.game, origin)), notice)
    }

    /// Replays the same game in the variant that fits it best after `variant`.
    fn variant_after(&mut self, variant: Variant) -> Opened {
        let replayed = self.replayed.clone().ok_or(say!("file-without-game"))?;
        let mut readings = replayed.document.readings(replayed.index);
        let place = readings.iter().position(|reading| reading.game.variant() == variant).map_or(0, |place| place + 1);
        readings.rotate_left(place);
        let reading = readings.into_iter().next().ok_or(say!("file-without-game"))?;
        Ok(self.replay(replayed, reading))
    }
}

/// What the reader has had to guess.
fn notes_on(document: &Document, notes: &[Note]) -> Option<Sentence> {
    let notes = document.doubt().map(Sentence::from).into_iter().chain(notes.iter().map(Sentence::from));
    notes.map(|note| say!("file-note", note = note)).reduce(|first, next| first.followed_by(Some(next)))
}

fn with_notice(mut screen: Box<dyn AnyScreenHost>, notice: Option<Sentence>) -> Box<dyn AnyScreenHost> {
    if let Some(sentence) = notice {
        screen.tell(sentence);
    }
    screen
}
