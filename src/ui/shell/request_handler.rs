//! The I/O that screens ask for: opening, listing, saving and deleting games, and running the engine.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use ratatui::buffer::Buffer;

use super::{
    app::App,
    engine_thread::JobRunner,
    event::Event,
    exporter::Exporter,
    router::Router,
    save_log::{SaveLocation, SaveReport},
    screen_host::AnyScreenHost,
};
use crate::{
    language::{Lesson, Sentence, Subject, Translator, say},
    picture::{Capabilities, Look},
    store::{
        Config, ConfigError, DocumentError, Progress, Save, SaveFolder, Settings, is_dropped_file, path_completions,
    },
    ui::parts::{
        Canvas, Dialog, FrameInfo, GameOptions, Input, Menu, OpenedFor, Request, Route, SaveOrDiscard, ScreenEvent,
        UnsavedWork, help,
    },
};

pub struct RequestHandler {
    router: Router,
    pub(in crate::ui) capabilities: Capabilities,
    locale_translator: Translator,
    pub(in crate::ui) exporter: Exporter,
    pub(in crate::ui) runner: JobRunner,
    /// Other threads send on this when `serve` has something to hand over.
    wake: Sender<Event>,
    events: Receiver<Event>,
}

impl RequestHandler {
    /// `game_options` and `chosen_path` are what the command line says about a new game.
    pub fn new(
        save_folder: SaveFolder,
        config: Config,
        capabilities: Capabilities,
        locale_translator: Translator,
        game_options: GameOptions,
        chosen_path: Option<PathBuf>,
    ) -> Self {
        let (wake, events) = mpsc::channel();
        Self {
            router: Router::new(save_folder, config, game_options, chosen_path),
            capabilities,
            locale_translator,
            exporter: Exporter::default(),
            runner: JobRunner::Thread(wake.clone()),
            wake,
            events,
        }
    }

    /// Opens the first screen. `damage` is what was wrong with the file of settings.
    pub fn start(&mut self, route: Route, damage: Option<ConfigError>) -> Result<App, Sentence> {
        let mut app = App::new(self.open(route)?);
        let Settings { language, ascii, .. } = *self.router.config.settings();
        let is_language_overruled = language.is_some_and(|chosen| Translator::from(chosen) != self.translator());
        if let Some(damage) = damage {
            app.screen.warn(damage);
        } else if is_language_overruled && ascii.is_none() {
            app.screen.warn(say!("ascii-is-english"));
        }
        Ok(app)
    }

    /// Only English can be written in ASCII.
    fn translator(&self) -> Translator {
        let settings = self.router.config.settings();
        if self.capabilities.look(settings).ascii {
            Translator::default()
        } else {
            settings.language.map_or(self.locale_translator, Translator::from)
        }
    }

    fn open(&mut self, route: Route) -> Result<Box<dyn AnyScreenHost>, Sentence> {
        self.router.translator = self.translator();
        let lesson = if let Route::Lesson(lesson) = route { Some(lesson) } else { None };
        let mut screen = self.router.open(route)?;
        // A first lesson that is shown with stones starts with the key to their marks.
        if let Some(Lesson { variant, subject: Subject::Rules }) = lesson {
            let settings = self.router.config.settings();
            let men = settings.men_for(Some(variant), self.router.translator.language());
            if let Some(key) = help::key_to_stones(Look { men, ..self.capabilities.look(settings) }) {
                screen.ask(Dialog::Pages(key));
            }
        }
        Ok(screen)
    }

    /// For other threads to wake the event loop with.
    pub(super) fn sender(&self) -> Sender<Event> {
        self.wake.clone()
    }

    /// Sleeps until there is an event, or for as long as `timeout`.
    pub(in crate::ui) fn wait(&self, timeout: Option<Duration>) -> Event {
        let event = match timeout {
            Some(timeout) => self.events.recv_timeout(timeout).ok(),
            None => self.events.recv().ok(),
        };
        event.unwrap_or(Event::Tick)
    }

    pub(in crate::ui) fn draw(&self, app: &App, buffer: &mut Buffer) -> FrameInfo {
        let Router { save_log, config, .. } = &self.router;
        let canvas = Canvas::new(buffer, self.capabilities.look(config.settings()), self.translator());
        app.draw(canvas, save_log.status(), config.settings())
    }

    /// Says once that a larger window would have drawn men, if `frame_info` shows that. Returns whether it has.
    pub(in crate::ui) fn advise_larger_window(&mut self, app: &mut App, frame_info: &FrameInfo) -> bool {
        let is_due = frame_info.lacks_room_for_men
            && self.router.config.settings().size_advice
            && app.screen.has_room_for_advice();
        if is_due {
            // If that cannot be kept, the advice comes again in the next run, which is no cause for a warning.
            let _ = self.router.config.change(|settings| settings.size_advice = false);
            app.screen.tell(say!("larger-window"));
        }
        is_due
    }

    /// Hands `input` to the screen, unless it is a file that was dropped on the window.
    pub(in crate::ui) fn handle_input(&mut self, app: &mut App, input: Input, frame_info: &FrameInfo) {
        if let Input::Paste(text) = &input
            && !app.screen.is_writing()
            && is_dropped_file(text)
        {
            return self.carry_out(Request::Go(Route::Typed(text.clone(), OpenedFor::Replay)), app);
        }
        app.screen.handle_input(input, frame_info);
    }

    /// Does all that `app` has asked for, and hands it the engine's results.
    pub(in crate::ui) fn serve(&mut self, app: &mut App) {
        while !app.has_quit {
            if let Some(request) = app.screen.next_request() {
                self.carry_out(request, app);
            } else if !app.screen.advance(&self.runner) {
                return;
            }
        }
    }

    fn carry_out(&mut self, request: Request, app: &mut App) {
        if let Err(reason) = self.try_to_carry_out(request, app) {
            app.screen.ask(Dialog::Menu(Menu::message(say!("failure-title"), reason)));
        }
    }

    fn try_to_carry_out(&mut self, request: Request, app: &mut App) -> Result<(), Sentence> {
        match request {
            Request::Go(route) => {
                let unsaved = app.unsaved(&route);
                if unsaved.is_empty() {
                    self.go(route, app)?;
                } else {
                    app.screen.ask(question_before_leaving(route, &unsaved));
                }
            }
            Request::Leave(route, SaveOrDiscard::Drop) => self.go(route, app)?,
            Request::Leave(route, SaveOrDiscard::Save) => {
                for game in app.unsaved(&route).into_iter().filter_map(|work| work.game) {
                    self.try_to_carry_out(Request::SaveCopy(game), app)?;
                }
                self.go(route, app)?;
            }
            Request::Visit(route) => {
                self.wind_up(app);
                let screen = self.open(route)?;
                let old = app.show(screen);
                app.behind.push(old);
            }
            Request::Save(game) => {
                if self.router.save_log.write(game) == SaveLocation::Elsewhere {
                    app.screen.warn(say!("save-moved"));
                }
            }
            Request::SaveCopy(game) => {
                let save = Save::new(self.router.save_folder.clone(), None);
                self.router.save_log.write_copy(save, game.clone()).map_err(|error| Sentence::from(&error))?;
                app.note_saved(&game);
                app.screen.tell(say!("copy-saved"));
            }
            Request::Export(export, typed) => self.exporter.deliver(export, typed, app),
            Request::Copy(text) => self.exporter.clipboard = Some(text),
            Request::NoteSolved(key) => {
                if let Err(error) = Progress(&self.router.save_folder).note_solved(&key) {
                    app.screen.warn(say!("progress-lost", reason = Sentence::from(error)));
                }
            }
            Request::Remember(change) => {
                if let Err(error) = self.router.config.change(&*change) {
                    app.screen.warn(error);
                }
            }
            Request::CompletePath(text) => app.screen.hear(ScreenEvent::Paths(path_completions(&text))),
            Request::NewSave => self.router.new_save(),
            Request::Delete(path) => {
                // A game that is still open would be written again when it is left.
                self.router.new_save();
                self.router.save_folder.delete(&path).map_err(|error| Sentence::from(&error))?;
                app.screen.hear(ScreenEvent::Deleted(path));
            }
        }
        Ok(())
    }

    fn go(&mut self, route: Route, app: &mut App) -> Result<(), Sentence> {
        self.wind_up(app);
        if let Route::Back = route
            && let Some(mut screen) = app.behind.pop()
        {
            screen.hear(ScreenEvent::Resumed);
            app.show(screen);
        } else if let Route::Quit = route {
            app.has_quit = true;
        } else {
            let is_same_game = matches!(route, Route::Game(_));
            let screen = self.open(route)?;
            let mut old = app.show(screen);
            app.behind.clear();
            // Letters that are meant for the prompt must not turn into commands when a flag falls.
            if is_same_game {
                *app.screen.prompt() = old.prompt().take();
            }
        }
        Ok(())
    }

    /// For a screen that closes with no question asked. Work that has no file gets a new save.
    pub(in crate::ui) fn interrupt(&mut self, app: &mut App) {
        self.wind_up(app);
        for work in app.unsaved(&Route::Quit) {
            if let Some(game) = work.game {
                self.router.new_save();
                self.router.save_log.write(game);
            }
        }
    }

    /// Tells the screen that it is being left. What it still has to save goes into its own file.
    fn wind_up(&mut self, app: &mut App) {
        app.screen.hear(ScreenEvent::Leaving);
        while let Some(request) = app.screen.next_request() {
            self.carry_out(request, app);
        }
    }

    /// Does the part of the last save that could wait until the frame was drawn.
    pub(super) fn finish_saving(&mut self) {
        self.router.save_log.settle();
    }

    /// The faults of the games that were replayed.
    pub fn faults(&self) -> &[DocumentError] {
        &self.router.faults
    }

    pub fn into_reports(self) -> Vec<SaveReport> {
        self.router.save_log.into_reports()
    }
}

fn question_before_leaving(route: Route, unsaved: &[UnsavedWork]) -> Dialog<Request> {
    let parts = unsaved.iter().flat_map(|work| work.parts.clone());
    let list = parts.reduce(|list, part| say!("list", most = list, last = part));
    let mut menu =
        Menu::new(say!("leave-title"), list.map(|list| say!("leave-unsaved", work = list))).no(say!("answer-go-back"));
    if unsaved.iter().all(|work| work.game.is_some()) {
        menu = menu.item(say!("answer-save-and-leave"), 's', Request::Leave(route.clone(), SaveOrDiscard::Save));
    }
    Dialog::Menu(menu.yes(say!("answer-leave"), Request::Leave(route, SaveOrDiscard::Drop)))
}
