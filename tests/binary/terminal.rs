//! A program on a pseudo-terminal.

use std::{
    fs,
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use cozy_chess::{Board, GameStatus, Piece};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::{CAIRN, run};

/// Long enough for the slowest machine. A test that passes never waits for it.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    display: Arc<Mutex<vt100::Parser>>,
    /// All that the program has written.
    output: Arc<Mutex<Vec<u8>>>,
    first_settings: String,
}

/// `cairn` with `args`, and its saved games in `home`.
pub fn cairn(home: &Path, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(CAIRN);
    command.args(args);
    command.env_clear();
    command.env("XDG_DATA_HOME", home);
    command.env("XDG_CONFIG_HOME", home.join("config"));
    command.env("TERM", "xterm-256color");
    command.cwd(home);
    command
}

/// A shell that runs `script`, in which `"$@"` starts a game of chess.
pub fn in_shell(home: &Path, script: &str) -> CommandBuilder {
    let mut command = cairn(home, &["--variant", "chess"]);
    command.get_argv_mut().splice(..0, ["/bin/sh", "-c", script, "sh"].map(Into::into));
    command
}

pub fn saves(home: &Path) -> Vec<PathBuf> {
    fs::read_dir(home.join("cairn")).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

/// The turns, result and ending of each save, in order.
pub fn saved_games(home: &Path) -> Vec<String> {
    let check = |path: PathBuf| run(&["check", path.to_str().unwrap()], "").1;
    let summary = |line: String| line.split('\t').skip(1).take(3).collect::<Vec<_>>().join(" ");
    let mut games: Vec<_> = saves(home).into_iter().map(check).map(summary).collect();
    games.sort();
    games
}

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            None if start.elapsed() < PATIENCE => thread::sleep(Duration::from_millis(5)),
            outcome => return outcome,
        }
    }
}

impl Terminal {
    /// Starts `cairn` and waits for its first frame.
    pub fn open(home: &Path, args: &[&str]) -> Self {
        let mut terminal = Self::start(cairn(home, args));
        terminal.shows(" quit");
        terminal
    }

    pub fn start(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_settings = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let display = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let output = Arc::new(Mutex::new(Vec::new()));
        let mut reader = pair.master.try_clone_reader().unwrap();
        let shared = Arc::clone(&display);
        let written = Arc::clone(&output);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(len @ 1..) = reader.read(&mut bytes) {
                written.lock().unwrap().extend(&bytes[..len]);
                shared.lock().unwrap().process(&bytes[..len]);
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { child, master: pair.master, keyboard, display, output, first_settings }
    }

    /// Sends `keys`, in which the arrows and `⏎` stand for theirs.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        let codes = [('↑', "\x1b[A"), ('↓', "\x1b[B"), ('→', "\x1b[C"), ('←', "\x1b[D"), ('⏎', "\r")];
        let bytes = codes.into_iter().fold(keys.to_owned(), |keys, (key, code)| keys.replace(key, code));
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.display.lock().unwrap().screen().clone()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let found = eventually(|| self.screen().contents().contains(text).then_some(()));
        assert!(found.is_some(), "no {text:?} in\n{}", self.screen().contents());
        self
    }

    /// Waits until the program has written `codes`, and forgets all that it wrote up to there.
    #[track_caller]
    pub fn is_sent(&mut self, codes: &str) -> &mut Self {
        let found = eventually(|| {
            let mut output = self.output.lock().unwrap();
            let at = output.windows(codes.len()).position(|window| window == codes.as_bytes())?;
            Some(output.drain(..at + codes.len()).count())
        });
        assert!(found.is_some(), "{codes:?} was not sent");
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.display.lock().unwrap().screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = Pid::from_raw(self.child.process_id().unwrap().try_into().unwrap()).unwrap();
        kill_process(pid, signal).unwrap();
        self
    }

    pub fn exit(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap()).expect("the program should end")
    }

    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        let restored = eventually(|| {
            let screen = self.screen();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            let is_taken = screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse;
            (!is_taken && format!("{:?}", self.master.get_termios()) == self.first_settings).then_some(())
        });
        assert!(restored.is_some(), "the terminal is not as it was");
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
        }
    }
}

/// A game of chess that does not end, with a line for each turn.
fn long_game(turns: usize) -> String {
    let mut board = Board::default();
    let mut seen = Vec::new();
    let mut text = String::new();
    for _ in 0..turns {
        let mut steps = Vec::new();
        board.generate_moves(|moves| {
            steps.extend(moves.into_iter().filter(|step| !board.occupied().has(step.to)));
            false
        });
        // A pawn moves now and then, against the rule of fifty moves.
        steps.sort_by_key(|step| (board.piece_on(step.from) == Some(Piece::Pawn)) != (board.halfmove_clock() > 60));
        let after = |step| {
            let mut next = board.clone();
            next.play(step);
            let is_quiet = next.status() == GameStatus::Ongoing && next.checkers().is_empty();
            (is_quiet && !seen.contains(&next.hash())).then_some((step, next))
        };
        let (step, next) = steps.into_iter().find_map(after).unwrap();
        text += &format!("{}-{}⏎", step.from, step.to);
        seen.push(next.hash());
        board = next;
    }
    text
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end_with_no_key_after_it() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::open(home.path(), &["--variant", "chess"]);
    assert!(terminal.keys(&format!(":{}\x03", long_game(200))).exit().success());
    assert_eq!(saved_games(home.path()), ["200 * ongoing"]);
}

#[test]
fn the_linux_console_gets_letters_and_only_the_colours_that_it_has() {
    let home = TempDir::new().unwrap();
    let mut command = cairn(home.path(), &["--variant", "russian"]);
    command.env("TERM", "linux");
    command.env("COLORTERM", "truecolor");
    let screen = Terminal::start(command).shows(" quit").screen();
    assert!(screen.contents().is_ascii());
    let mut papers = Vec::new();
    for cell in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))).filter_map(|(y, x)| screen.cell(y, x))
    {
        let ink = cell.fgcolor();
        let paper = cell.bgcolor();
        assert!([ink, paper].iter().all(|it| matches!(it, vt100::Color::Default | vt100::Color::Idx(..8))), "{cell:?}");
        assert!(!(cell.bold() && ink == vt100::Color::Idx(0)), "bold black is grey");
        papers.push(paper);
    }
    // Black's and White's stones, and the dark and the light squares.
    assert!([0, 7, 3, 6].iter().all(|&paper| papers.contains(&vt100::Color::Idx(paper))));
}

#[test]
fn a_dumb_terminal_gets_no_escapes() {
    for (args, status, text) in [
        (&["--variant", "chess"][..], 2, "TERM is dumb"),
        (&[], 2, "TERM is dumb"),
        (&["diagram"], 0, "White"),
        (&["--help"], 0, "--version"),
    ] {
        let home = TempDir::new().unwrap();
        let mut command = cairn(home.path(), args);
        command.env("TERM", "dumb");
        let mut terminal = Terminal::start(command);
        assert_eq!(terminal.exit().exit_code(), status);
        let output = || String::from_utf8_lossy(&terminal.output.lock().unwrap()).into_owned();
        assert!(eventually(|| output().contains(text).then_some(())).is_some(), "{}", output());
        assert!(!output().contains('\x1b') && saves(home.path()).is_empty());
    }
}
