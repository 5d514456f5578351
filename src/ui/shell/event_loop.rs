//! Wait for an event, act on it, save, draw.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{
    app::App,
    event::{Event, Signal},
    host::Host,
    platform,
    terminal::Terminal,
    translate,
};
use crate::ui::{
    commands::{CommonCommand, Facts, Keymap, ShellCommand},
    parts::{
        input::{Drawn, Input},
        request::{News, Request, Route},
    },
};

/// A wait that overruns by more than this means that the program was stopped or the machine slept.
const STALL: Duration = Duration::from_secs(1);

/// Why the screen closed.
pub enum Exit {
    Quit,
    Signal(i32),
}

impl Exit {
    /// Passes on the signal that closed the screen, once there is nothing left to do.
    pub fn finish(self) {
        if let Self::Signal(number) = self {
            platform::die_by(number);
        }
    }
}

pub fn run(host: &mut Host, mut app: App) -> Result<Exit> {
    platform::watch_signals(host.sender())?;
    let mut terminal = Terminal::take(host.look())?;
    platform::watch_input(host.sender())?;

    let exit = serve(&mut app, host, &mut terminal);
    // However the screen closes, the clocks are saved as they stand.
    host.carry_out(Request::Go(Route::Quit), &mut app);
    exit
}

fn serve(app: &mut App, host: &mut Host, terminal: &mut Terminal) -> Result<Exit> {
    let always = Keymap::new(Facts::default()).with(|command: ShellCommand| command);
    let mut drawn = Drawn::default();
    let mut last = Instant::now();
    let mut is_stale = true;
    loop {
        // Saving comes first, so that the screen never shows a turn that a kill could lose.
        host.serve(app);
        if app.has_quit {
            return Ok(Exit::Quit);
        }
        if is_stale && !terminal.is_suspended() {
            terminal.draw(|frame| drawn = host.draw(app, frame.buffer_mut()))?;
        }
        host.settle();

        // Time stands still while there is no board to play on.
        let tick = app.stage.next_tick().filter(|_| drawn.fits && !terminal.is_suspended());
        let event = host.wait(tick.map(|tick| tick.saturating_sub(last.elapsed())));
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last, now);
        if let Some(tick) = tick {
            app.stage.pass_time(if elapsed > tick + STALL { Duration::ZERO } else { elapsed });
        }

        is_stale = true;
        let mut command = None;
        match event {
            Event::Terminal(event) => {
                let event = event?;
                let is_mouse = event.is_mouse();
                let input = translate::input(event, &drawn);
                // A mouse that only passes over the window costs no frame.
                is_stale = input.is_some() || tick.is_some() || !is_mouse;
                command = input.clone().and_then(|input| input.by(&always));
                match input.filter(|_| command.is_none()) {
                    Some(input) if drawn.fits => app.stage.take(input, &drawn),
                    Some(input) => command = is_quit(input).then_some(ShellCommand::Interrupt),
                    None => {}
                }
            }
            Event::Signal(Signal::Terminate(number)) => return Ok(Exit::Signal(number)),
            Event::Signal(Signal::Suspend) => command = Some(ShellCommand::Suspend),
            Event::Signal(Signal::Continued) => terminal.resume()?,
            Event::Tick => {}
        }
        match command {
            Some(ShellCommand::Interrupt) => return Ok(Exit::Quit),
            Some(ShellCommand::Suspend) => {
                terminal.suspend()?;
                app.stage.hear(News::Resumed);
                last = Instant::now();
            }
            None => {}
        }
    }
}

/// In a window that is too small, this is all that can be done.
fn is_quit(input: Input) -> bool {
    input.by(&Keymap::new(Facts::default()).with(|command: CommonCommand| command)) == Some(CommonCommand::Quit)
}
