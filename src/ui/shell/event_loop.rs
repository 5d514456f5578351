//! Wait for an event, act on it, save, draw.

use std::{
    collections::VecDeque,
    env,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use crossterm::event::Event as TerminalEvent;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::{
    app::App,
    event::{Event, Signal},
    platform,
    request_handler::RequestHandler,
    terminal::{self, Terminal},
    translate_input,
};
use crate::{
    picture::{CELL_QUESTION, LAST_QUESTION, QUESTIONS, TMUX_QUESTION},
    ui::{
        commands::{CommonCommand, Conditions, Keymap, ShellCommand},
        parts::{FrameInfo, Input, MouseInput, ScreenEvent},
    },
};

/// A wait that overruns by more than this means that the program was stopped or the machine slept.
const STALL: Duration = Duration::from_secs(1);
/// How long the first frame waits for the terminal's answers. Later ones still count when they come.
const PATIENCE: Duration = Duration::from_millis(150);
/// Bash's `fg` sends no signal to a job that is running, so in the background Cairn looks this often.
const BACKGROUND_WATCH: Duration = Duration::from_millis(200);

/// While a window is dragged, its sizes come closer together than this. Only the last is drawn.
const RESIZE_GAP: Duration = Duration::from_millis(50);

/// Why the screen closed.
pub enum ExitReason {
    Quit,
    Signal(i32),
}

impl ExitReason {
    /// Passes on the signal that closed the screen, once there is nothing left to do.
    pub fn finish(self) {
        if let Self::Signal(number) = self {
            platform::die_by(number);
        }
    }
}

pub fn run(handler: &mut RequestHandler, mut app: App) -> Result<ExitReason> {
    platform::watch_signals(handler.sender())?;
    let terminal = Terminal::take()?;
    platform::watch_input(handler.sender())?;

    let mut session = Session {
        handler,
        app: &mut app,
        terminal,
        frame_info: FrameInfo::default(),
        backlog: VecDeque::new(),
        hover: None,
        is_stale: true,
        is_behind: false,
        may_have_holes: false,
        last_resize: None,
    };
    let exit = session.ask_terminal().and_then(|()| session.serve());
    session.await_answer();
    if !session.app.has_quit {
        session.handler.interrupt(session.app);
    }
    exit
}

struct Session<'a> {
    handler: &'a mut RequestHandler,
    app: &'a mut App,
    terminal: Terminal,
    frame_info: FrameInfo,
    /// What came while the terminal's answers were waited for.
    backlog: VecDeque<Event>,
    /// What the mouse last passed over.
    hover: Option<MouseInput>,
    is_stale: bool,
    /// The terminal has not yet shown the last frame of a slide.
    is_behind: bool,
    /// The picture has changed with nobody at the keys, and tmux may have dropped the change.
    may_have_holes: bool,
    /// Until the window has kept its size for a moment.
    last_resize: Option<Instant>,
}

impl Session<'_> {
    fn can_ask(&self) -> bool {
        platform::HEARS_ANSWERS && !self.handler.capabilities.is_mute && !self.terminal.is_suspended()
    }

    fn ask_terminal(&mut self) -> Result<()> {
        if !self.can_ask() {
            return Ok(());
        }
        let start = Instant::now();
        terminal::write(QUESTIONS)?;
        self.ask_tmux();
        // A tmux that has just started is still asking the terminal outside for its name.
        if self.handler.capabilities.awaits_name_from_tmux() {
            thread::sleep(PATIENCE / 2);
            self.ask_tmux();
        }
        while let Some(left) = PATIENCE.checked_sub(start.elapsed()).filter(|_| !self.handler.capabilities.has_answered)
        {
            match self.handler.wait(Some(left)) {
                Event::Answer(answer) => self.handler.capabilities.learn(&answer),
                event => self.backlog.push_back(event),
            }
        }
        Ok(())
    }

    fn ask_tmux(&mut self) {
        let ask = |_| Command::new("tmux").args(TMUX_QUESTION).stdin(Stdio::null()).output().ok();
        if let Some(answer) = env::var_os("TMUX").and_then(ask).filter(|answer| !answer.stdout.is_empty()) {
            self.handler.capabilities.learn_from_tmux(&String::from_utf8_lossy(&answer.stdout));
        }
    }

    /// An answer that came after the program's end would be typed at the shell.
    fn await_answer(&mut self) {
        let start = Instant::now();
        while let Some(left) = PATIENCE.checked_sub(start.elapsed()).filter(|_| self.is_behind) {
            self.is_behind = !matches!(self.handler.wait(Some(left)), Event::Answer(_));
        }
    }

    fn serve(&mut self) -> Result<ExitReason> {
        let mut last = Instant::now();
        loop {
            // Saving comes first, so that the screen never shows a turn that a kill could lose.
            self.handler.serve(self.app);
            if self.app.has_quit {
                return Ok(ExitReason::Quit);
            }
            self.is_stale |= self.last_resize.take_if(|resize| resize.elapsed() >= RESIZE_GAP).is_some();
            if self.is_stale && self.last_resize.is_none() && !self.terminal.is_suspended() {
                self.draw()?;
            }
            self.handler.settle();

            // Time stands still while there is no board to play on.
            let tick = self.app.screen.next_tick().filter(|_| self.frame_info.fits && !self.terminal.is_suspended());
            let patience = tick
                .map(|tick| tick.saturating_sub(last.elapsed()))
                .into_iter()
                .chain(self.terminal.next_frame().map(|frame| if self.is_behind { STALL } else { frame }))
                .chain(self.terminal.is_suspended().then_some(BACKGROUND_WATCH))
                .chain(self.last_resize.map(|resize| RESIZE_GAP.saturating_sub(resize.elapsed())))
                .min();
            let event = self.backlog.pop_front().unwrap_or_else(|| self.handler.wait(patience));
            let now = Instant::now();
            let elapsed = now - std::mem::replace(&mut last, now);
            if let Some(tick) = tick {
                self.app.screen.hear(ScreenEvent::TimePassed(if elapsed > tick + STALL {
                    Duration::ZERO
                } else {
                    elapsed
                }));
            }

            self.is_stale = true;
            self.may_have_holes |= matches!(event, Event::Tick) && self.frame_info.look.is_through_tmux();
            let command = match event {
                Event::Signal(Signal::Terminate(number)) => return Ok(ExitReason::Signal(number)),
                Event::Signal(Signal::Suspend) => Some(ShellCommand::Suspend),
                Event::Signal(Signal::Continued) => self.terminal.resume().map(|()| None)?,
                Event::Signal(Signal::Resized) | Event::Terminal(Ok(TerminalEvent::Resize(..))) => {
                    self.note_resize().map(|()| None)?
                }
                Event::Terminal(event) => self.take(event?),
                Event::Answer(answer) => {
                    let known = self.handler.capabilities.clone();
                    self.handler.capabilities.learn(&answer);
                    // The frame that it lets through comes in its time.
                    (self.is_stale, self.is_behind) = (self.handler.capabilities != known, false);
                    None
                }
                Event::Tick if self.terminal.is_suspended() => self.terminal.resume().map(|()| None)?,
                Event::Tick => None,
            };
            self.is_stale |= tick.is_some();
            match command {
                Some(ShellCommand::Interrupt) => return Ok(ExitReason::Quit),
                Some(ShellCommand::Suspend) if platform::can_stop() => {
                    self.terminal.suspend()?;
                    self.app.screen.hear(ScreenEvent::Resumed);
                    last = Instant::now();
                }
                Some(ShellCommand::Suspend) | None => {}
            }
        }
    }

    fn draw(&mut self) -> Result<()> {
        let (cells, pixels) = self.terminal.size()?;
        self.handler.capabilities.measure(cells, pixels);
        let mut frame = Buffer::empty(Rect::from((Position::ORIGIN, cells)));
        self.frame_info = self.handler.draw(self.app, &mut frame);
        if self.handler.suggest_size(self.app, &self.frame_info) {
            return self.draw();
        }
        self.terminal.show(frame, &self.frame_info.pictures, self.frame_info.look)?;
        self.terminal.offer_selection(self.frame_info.long_lines.as_deref())?;
        if let Some(text) = self.handler.exporter.clipboard.take() {
            terminal::copy(&text)?;
        }
        // A slow terminal gets fewer frames, so that no key has to wait behind them.
        if self.terminal.next_frame().is_some() && self.handler.capabilities.has_answered && !self.is_behind {
            self.is_behind = true;
            terminal::write(LAST_QUESTION)?;
        }
        Ok(())
    }

    /// The font may have changed too.
    fn note_resize(&mut self) -> Result<()> {
        self.terminal.forget();
        self.last_resize = Some(Instant::now());
        if self.can_ask() {
            terminal::write(CELL_QUESTION)?;
        }
        Ok(())
    }

    /// Hands `event` to the screen, unless it is a command for the shell.
    fn take(&mut self, event: TerminalEvent) -> Option<ShellCommand> {
        // Xterm and tmux do not keep all of a picture while it is out of sight.
        let is_back = event == TerminalEvent::FocusGained || event.is_key() && std::mem::take(&mut self.may_have_holes);
        if is_back && !self.frame_info.pictures.is_empty() {
            self.terminal.forget();
        }
        // The session may have been attached to another terminal.
        if event == TerminalEvent::FocusGained {
            self.ask_tmux();
        }
        // Whoever presses a key has let go of the window.
        self.last_resize.take_if(|_| event.is_key());
        self.is_stale = !event.is_mouse();
        let input = translate_input::input(event, &self.frame_info)?;
        // A mouse that stays over one thing costs no frame.
        if let Input::Mouse(hover @ MouseInput::Hover(_)) = input
            && self.hover.replace(hover) == Some(hover)
        {
            return None;
        }
        self.is_stale = true;
        if let Input::Key(key) | Input::Alt(key) = input
            && let Some(command) = Keymap::new(Conditions::default()).with(|command: ShellCommand| command).press(key)
        {
            return Some(command);
        }
        if self.frame_info.fits {
            self.handler.take(self.app, input, &self.frame_info);
            return None;
        }
        // In a window that is too small, all that can be done is to quit.
        let command = input.by(&Keymap::new(Conditions::default()).with(|command: CommonCommand| command));
        (command == Some(CommonCommand::Quit)).then_some(ShellCommand::Interrupt)
    }
}
