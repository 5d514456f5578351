//! A program on a pseudo-terminal.

use std::{
    fs,
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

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

/// `cairn` with `args`, and its shelf in `home`.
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
        terminal.shows("q quit");
        terminal
    }

    pub fn start(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_settings = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let display = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let output = Arc::new(Mutex::new(Vec::new()));
        let (mut reader, shared, written) =
            (pair.master.try_clone_reader().unwrap(), Arc::clone(&display), Arc::clone(&output));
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
