//! The screen, driven by keys and clicks as a player would, without a terminal.

mod analysis;
mod annotating;
mod board;
mod choosing;
mod clocks;
mod computer;
mod editor;
mod keys;
mod learning;
mod monkey;
mod mouse;
mod playing;
mod prompt;
mod puzzles;
mod review;
mod russian;
mod screens;
mod sending;
mod settings;
mod start_menu;
mod study;
mod taking_back;
mod teachers_files;

use std::{fs, time::Duration};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::{
    GameOptions, OpenedFor, RequestHandler, Route,
    parts::{FrameInfo, GameBoard, ScreenEvent},
    shell::{app::App, translate_input},
};
use crate::{
    language::{Lesson, Subject, Translator},
    picture::{Background, Capabilities, Look, Palette, Renderer},
    record::to_pgn,
    rules::{Position, Square, Variant, testing::position},
    store::{Config, Document, Language, Men, Pieces, SaveFolder, Settings, Theme},
};

const FULL_LOOK: Look = Look {
    palette: Palette::Full,
    ground: Background::Unknown,
    renderer: Renderer::Glyphs,
    theme: Theme::Wood,
    men: Men::Chessmen,
    language: Language::English,
    ascii: false,
    figurines: true,
    slides: false,
};

struct Rig {
    app: App,
    handler: RequestHandler,
    folder: TempDir,
    window: Rect,
}

fn lesson_of(variant: Variant) -> Route {
    Route::Lesson(Lesson { variant, subject: Subject::Rules })
}

fn file_with(folder: &TempDir, text: &str) -> Route {
    file_for(OpenedFor::Replay, folder, text)
}

fn file_for(purpose: OpenedFor, folder: &TempDir, text: &str) -> Route {
    let path = folder.path().join("games.pgn");
    fs::write(&path, text).unwrap();
    Route::File(Document::open(&path, None, None).unwrap(), None, purpose)
}

fn text_of(frame: &Buffer) -> String {
    let mut text = String::new();
    for y in 0..frame.area.height {
        let mut line = String::new();
        let mut x = 0;
        while x < frame.area.width {
            let symbol = frame[(x, y)].symbol();
            line += symbol;
            // A wide letter hides the cell after it.
            x += symbol.width().max(1) as u16;
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

impl Rig {
    fn open(look: Look, route: impl FnOnce(&TempDir) -> Route) -> Self {
        let folder = TempDir::new().unwrap();
        let flags = |settings: &mut Settings| {
            settings.ascii = Some(look.ascii);
            settings.pieces = if look.figurines { Pieces::Figurines } else { Pieces::Letters };
        };
        let route = route(&folder);
        Self::start(folder, look.palette, flags, GameOptions::default(), route)
    }

    /// As the program starts, with its save folder and its settings in `folder`.
    fn start(
        folder: TempDir,
        palette: Palette,
        flags: impl FnOnce(&mut Settings),
        game_options: GameOptions,
        route: Route,
    ) -> Self {
        let (config, damage) = Config::load(Some(folder.path().join("config.toml")), flags);
        let mut capabilities = Capabilities::of(|_| None);
        capabilities.palette = palette;
        let mut handler = RequestHandler::new(
            SaveFolder::at(&folder.path().join("saves")),
            config,
            capabilities,
            Translator::default(),
            game_options,
            None,
        );
        let mut app = handler.start(route, damage).unwrap();
        handler.serve(&mut app);
        Self { app, handler, folder, window: Rect::new(0, 0, 80, 24) }
    }

    fn at(route: Route) -> Self {
        Self::open(FULL_LOOK, |_| route)
    }

    fn named() -> GameOptions {
        GameOptions { names: ["Ann", "Boris"].map(str::to_owned), ..GameOptions::default() }
    }

    fn start_menu() -> Self {
        Self::at(Route::StartMenu)
    }

    fn seated(game_options: GameOptions, start: Position) -> Self {
        Self::at(Route::NewGame(game_options, start.into()))
    }

    fn playing(variant: Variant) -> Self {
        Self::seated(Self::named(), Position::start(variant))
    }

    fn from_fen(variant: Variant, fen: &str) -> Self {
        Self::seated(Self::named(), position(variant, fen))
    }

    fn replaying(text: &str) -> Self {
        Self::open(FULL_LOOK, |folder| file_with(folder, text))
    }

    fn sized(self, width: u16, height: u16) -> Self {
        Self { window: Rect::new(0, 0, width, height), ..self }
    }

    fn draw(&self) -> (Buffer, FrameInfo) {
        let mut buffer = Buffer::empty(self.window);
        let frame_info = self.handler.draw(&self.app, &mut buffer);
        (buffer, frame_info)
    }

    fn send(&mut self, event: &Event) -> &mut Self {
        let (_, frame_info) = self.draw();
        if let Some(input) = translate_input::input(event.clone(), &frame_info) {
            self.handler.handle_input(&mut self.app, input, &frame_info);
            self.handler.serve(&mut self.app);
        }
        self
    }

    /// Presses each character's key. The arrows, `⏎`, `⎋`, `⇥`, `⇤`, `⌫`, `⇱` and `⇲` stand for theirs.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⇥' => KeyCode::Tab,
                '⇤' => KeyCode::BackTab,
                '⌫' => KeyCode::Backspace,
                '⇱' => KeyCode::Home,
                '⇲' => KeyCode::End,
                _ => KeyCode::Char(key),
            };
            self.send(&Event::Key(KeyEvent::new(code, KeyModifiers::NONE)));
        }
        self
    }

    /// Types each of `turns` at the prompt, and closes it.
    fn play(&mut self, turns: &str) -> &mut Self {
        self.keys(&format!(":{}⏎", turns.replace(' ', "⏎")));
        if self.app.screen.prompt().is_some() { self.keys("⎋") } else { self }
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.app.screen.hear(ScreenEvent::TimePassed(Duration::from_secs_f64(seconds)));
        self.handler.serve(&mut self.app);
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&Event::Paste(text.to_owned()))
    }

    fn has_job(&self) -> bool {
        self.app.screen.inspect().1
    }

    /// Waits until the engine has nothing left to do.
    fn think(&mut self) -> &mut Self {
        self.think_until(|rig| !rig.has_job())
    }

    fn think_until(&mut self, is_enough: impl Fn(&Self) -> bool) -> &mut Self {
        while !is_enough(self) {
            assert!(self.has_job(), "{}", self.screen());
            self.handler.wait(None);
            self.handler.serve(&mut self.app);
        }
        self
    }

    /// Lets time pass until nothing more happens by itself.
    fn watch(&mut self) -> &mut Self {
        while let Some(tick) = self.app.screen.next_tick() {
            self.wait(tick.as_secs_f64());
        }
        self
    }

    /// Answers the question for a file with one in the rig's folder.
    fn name_file(&mut self, name: &str) -> &mut Self {
        let path = self.folder.path().join(name);
        self.send(&Event::Key(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL)));
        self.paste(path.to_str().unwrap()).keys("⏎")
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Where a square is, judged by the coordinates that are drawn around the board.
    fn place_of(&self, square: Square) -> (u16, u16) {
        let screen = self.screen();
        let rows: Vec<Vec<char>> = screen.lines().map(|line| line.chars().collect()).collect();
        let is_files = |row: &&Vec<char>| {
            let letters: String = row.iter().filter(|it| !it.is_whitespace()).take(8).collect();
            letters == "abcdefgh" || letters == "hgfedcba"
        };
        let x = rows.iter().find(is_files).unwrap().iter().position(|&it| it == char::from(square.file())).unwrap();
        let rank_at =
            |row: &Vec<char>| row.iter().position(|&it| it != ' ').filter(|&at| row[at] == char::from(square.rank()));
        let (y, _) =
            rows.iter().enumerate().filter_map(|(y, row)| Some((y, rank_at(row)?))).min_by_key(|&(_, x)| x).unwrap();
        (x as u16, y as u16)
    }

    fn place_of_text(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen.lines().zip(0..).find_map(|(line, y)| Some((line[..line.find(text)?].width() as u16, y)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    fn screen(&self) -> String {
        text_of(&self.draw().0)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    /// Whether the side of the smallest window has `text`, however its lines are broken.
    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        let side: String = self.screen().lines().flat_map(|line| line.chars().skip(45).chain([' '])).collect();
        assert!(
            side.split_whitespace().collect::<Vec<_>>().join(" ").contains(text),
            "no {text:?} in\n{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    fn board(&self) -> &GameBoard {
        self.app.screen.inspect().0.unwrap()
    }

    /// The game's PGN without its tags, on one line.
    fn turns(&self) -> String {
        to_pgn(&self.board().game).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }

    /// The text of every game in the save folder.
    fn saves(&self) -> Vec<String> {
        let files = fs::read_dir(self.folder.path().join("saves")).into_iter().flatten();
        let games =
            files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "pgn"));
        games.map(|path| fs::read_to_string(path).unwrap()).collect()
    }
}
