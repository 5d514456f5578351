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
    redraw::Redraw,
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
const ANSWER_TIMEOUT: Duration = Duration::from_millis(150);
/// Bash's `fg` sends no signal to a job that is running, so in the background Cairn looks this often.
const BACKGROUND_POLL: Duration = Duration::from_millis(200);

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
        redraw: Redraw::new(),
        may_have_holes: false,
    };
    let exit = session.ask_terminal().and_then(|()| session.serve());
    session.await_answer();
    if !session.app.has_quit {
        session.handler.interrupt(session.app);
    }
    exit
}

/// What the loop has to do after an event.
enum Reaction {
    GoOn,
    Suspend,
    Exit(ExitReason),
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
    redraw: Redraw,
    /// The picture has changed with nobody at the keys, and tmux may have dropped the change.
    may_have_holes: bool,
}

impl Session<'_> {
    fn can_ask(&self) -> bool {
        platform::HEARS_ANSWERS && !self.handler.capabilities.is_mute && !self.terminal.is_suspended()
    }

    /// Finds out what the terminal can show, before the first frame.
    fn ask_terminal(&mut self) -> Result<()> {
        if !self.can_ask() {
            return Ok(());
        }
        let start = Instant::now();
        terminal::write(QUESTIONS)?;
        self.ask_tmux();
        // A tmux that has just started is still asking the terminal outside for its name.
        if self.handler.capabilities.awaits_name_from_tmux() {
            thread::sleep(ANSWER_TIMEOUT / 2);
            self.ask_tmux();
        }
        while !self.handler.capabilities.has_answered
            && let Some(left) = ANSWER_TIMEOUT.checked_sub(start.elapsed())
        {
            match self.handler.wait(Some(left)) {
                Event::Answer(answer) => self.handler.capabilities.learn(&answer),
                event => self.backlog.push_back(event),
            }
        }
        Ok(())
    }

    fn ask_tmux(&mut self) {
        if env::var_os("TMUX").is_none() {
            return;
        }
        if let Ok(answer) = Command::new("tmux").args(TMUX_QUESTION).stdin(Stdio::null()).output()
            && !answer.stdout.is_empty()
        {
            self.handler.capabilities.learn_from_tmux(&String::from_utf8_lossy(&answer.stdout));
        }
    }

    /// Waits for an answer that is still due. One that came after the program's end would be typed at the shell.
    fn await_answer(&mut self) {
        let start = Instant::now();
        while self.redraw.is_behind()
            && let Some(left) = ANSWER_TIMEOUT.checked_sub(start.elapsed())
        {
            if let Event::Answer(_) = self.handler.wait(Some(left)) {
                self.redraw.note_confirmation();
            }
        }
    }

    fn serve(&mut self) -> Result<ExitReason> {
        let mut last_event = Instant::now();
        loop {
            // Saving comes first, so that the screen never shows a turn that a kill could lose.
            self.handler.serve(self.app);
            if self.app.has_quit {
                return Ok(ExitReason::Quit);
            }
            if self.redraw.take_due(Instant::now()) && !self.terminal.is_suspended() {
                self.draw()?;
            }
            self.handler.finish_saving();

            let tick = self.next_tick();
            let timeout = self.timeout(tick.map(|tick| tick.saturating_sub(last_event.elapsed())));
            let event = self.backlog.pop_front().unwrap_or_else(|| self.handler.wait(timeout));
            let now = Instant::now();
            let elapsed = now - last_event;
            last_event = now;
            if let Some(tick) = tick {
                let has_stalled = elapsed > tick + STALL;
                self.app.screen.hear(ScreenEvent::TimePassed(if has_stalled { Duration::ZERO } else { elapsed }));
                self.redraw.note_change();
            }

            match self.handle(event)? {
                Reaction::Exit(reason) => return Ok(reason),
                Reaction::Suspend if platform::can_stop() => {
                    self.terminal.suspend()?;
                    self.app.screen.hear(ScreenEvent::Resumed);
                    self.redraw.note_change();
                    last_event = Instant::now();
                }
                Reaction::Suspend | Reaction::GoOn => {}
            }
        }
    }

    /// Time stands still while there is no board to play on.
    fn next_tick(&self) -> Option<Duration> {
        if self.frame_info.fits && !self.terminal.is_suspended() { self.app.screen.next_tick() } else { None }
    }

    /// How long to wait for an event. With no reason to wake, that is for ever.
    fn timeout(&self, until_tick: Option<Duration>) -> Option<Duration> {
        let until_frame = self.redraw.timeout(Instant::now(), self.terminal.next_frame());
        let until_poll = self.terminal.is_suspended().then_some(BACKGROUND_POLL);
        [until_tick, until_frame, until_poll].into_iter().flatten().min()
    }

    fn handle(&mut self, event: Event) -> Result<Reaction> {
        match event {
            Event::Signal(Signal::Terminate(number)) => return Ok(Reaction::Exit(ExitReason::Signal(number))),
            Event::Signal(Signal::Suspend) => return Ok(Reaction::Suspend),
            Event::Signal(Signal::Continued) => {
                self.terminal.resume()?;
                self.redraw.note_change();
            }
            Event::Signal(Signal::Resized) | Event::Terminal(Ok(TerminalEvent::Resize(..))) => self.note_resize()?,
            Event::Terminal(event) => match self.handle_input(event?) {
                Some(ShellCommand::Interrupt) => return Ok(Reaction::Exit(ExitReason::Quit)),
                Some(ShellCommand::Suspend) => return Ok(Reaction::Suspend),
                None => {}
            },
            Event::Answer(answer) => {
                let known = self.handler.capabilities.clone();
                self.handler.capabilities.learn(&answer);
                // The frame that it lets through comes in its time.
                self.redraw.note_confirmation();
                if self.handler.capabilities != known {
                    self.redraw.note_change();
                }
            }
            Event::Tick => {
                self.may_have_holes |= self.frame_info.look.is_through_tmux();
                if self.terminal.is_suspended() {
                    self.terminal.resume()?;
                }
                self.redraw.note_change();
            }
        }
        Ok(Reaction::GoOn)
    }

    fn draw(&mut self) -> Result<()> {
        let (cells, pixels) = self.terminal.size()?;
        self.handler.capabilities.measure(cells, pixels);
        let mut frame = Buffer::empty(Rect::from((Position::ORIGIN, cells)));
        self.frame_info = self.handler.draw(self.app, &mut frame);
        if self.handler.advise_larger_window(self.app, &self.frame_info) {
            return self.draw();
        }
        self.terminal.show(frame, &self.frame_info.pictures, self.frame_info.look)?;
        self.terminal.offer_selection(self.frame_info.long_lines.as_deref())?;
        if let Some(text) = self.handler.exporter.clipboard.take() {
            terminal::copy(&text)?;
        }

        // During a slide the terminal is asked to confirm each frame, so that a slow one is sent fewer.
        let is_sliding = self.terminal.next_frame().is_some();
        if is_sliding && self.handler.capabilities.has_answered && !self.redraw.is_behind() {
            self.redraw.await_confirmation();
            terminal::write(LAST_QUESTION)?;
        }
        Ok(())
    }

    /// The font may have changed too.
    fn note_resize(&mut self) -> Result<()> {
        self.terminal.invalidate();
        self.redraw.note_resize(Instant::now());
        if self.can_ask() {
            terminal::write(CELL_QUESTION)?;
        }
        Ok(())
    }

    /// Hands `event` to the screen, unless it is a command for the shell.
    fn handle_input(&mut self, event: TerminalEvent) -> Option<ShellCommand> {
        // Xterm and tmux do not keep all of a picture while it is out of sight.
        let has_gained_focus = event == TerminalEvent::FocusGained;
        let is_back = has_gained_focus || (event.is_key() && std::mem::take(&mut self.may_have_holes));
        if is_back && !self.frame_info.pictures.is_empty() {
            self.terminal.invalidate();
        }
        // The session may have been attached to another terminal.
        if has_gained_focus {
            self.ask_tmux();
        }
        if event.is_key() {
            self.redraw.note_key();
        } else if !event.is_mouse() {
            self.redraw.note_change();
        }
        let input = translate_input::input(event, &self.frame_info)?;
        // A mouse that stays over one thing costs no frame.
        if let Input::Mouse(hover @ MouseInput::Hover(_)) = input {
            if self.hover == Some(hover) {
                return None;
            }
            self.hover = Some(hover);
        }
        self.redraw.note_change();
        if let Input::Key(key) | Input::Alt(key) = input
            && let Some(command) = Keymap::new(Conditions::default()).with(|command: ShellCommand| command).press(key)
        {
            return Some(command);
        }
        if self.frame_info.fits {
            self.handler.handle_input(self.app, input, &self.frame_info);
            return None;
        }
        // In a window that is too small, all that can be done is to quit.
        let command = input.look_up(&Keymap::new(Conditions::default()).with(|command: CommonCommand| command));
        (command == Some(CommonCommand::Quit)).then_some(ShellCommand::Interrupt)
    }
}
