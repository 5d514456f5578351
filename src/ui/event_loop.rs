//! Wait for an event, act on it, save, draw.

use std::{
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{
    Host, Look, Screen,
    action::Action,
    event::Event,
    input,
    platform::{self, Signal},
    state::App,
    terminal::Terminal,
    view::{self, Hotspots},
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

pub fn run(host: &mut Host, screen: Screen, look: Look) -> Result<Exit> {
    let (keys, signals) = (host.sender(), host.sender());
    platform::watch(move |signal| drop(signals.send(Event::Signal(signal))))?;
    let mut terminal = Terminal::take(look)?;
    thread::Builder::new().spawn(move || while keys.send(Event::Terminal(crossterm::event::read())).is_ok() {})?;

    let mut app = App::new(screen);
    let exit = serve(&mut app, host, &mut terminal, look);
    // However the screen closes, the clocks are saved as they stand.
    app.act(Action::Quit);
    host.serve(&mut app);
    exit
}

fn serve(app: &mut App, host: &mut Host, terminal: &mut Terminal, look: Look) -> Result<Exit> {
    let mut hotspots = Hotspots::default();
    let mut last = Instant::now();
    let mut is_stale = true;
    while !app.has_quit() {
        // Saving comes first, so that the screen never shows a turn that a kill could lose.
        host.serve(app);
        if is_stale && !terminal.is_suspended() {
            terminal.draw(|frame| hotspots = view::draw(frame.buffer_mut(), app, look))?;
        }
        host.settle();

        // Time stands still while there is no board to play on.
        let tick = app.next_tick().filter(|_| hotspots.fits && !terminal.is_suspended());
        let event = host.wait(tick.map(|tick| tick.saturating_sub(last.elapsed())));
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last, now);
        if let Some(tick) = tick {
            app.pass_time(if elapsed > tick + STALL { Duration::ZERO } else { elapsed });
        }

        is_stale = true;
        let suspends = match event {
            Event::Terminal(event) => {
                let event = event?;
                let action = input::action(&event, app.focus(), &hotspots);
                // A mouse that only passes over the window costs no frame.
                is_stale = action.is_some() || tick.is_some() || !event.is_mouse();
                action.filter(|action| hotspots.fits || *action == Action::Quit).into_iter().for_each(|it| app.act(it));
                input::is_suspend(&event)
            }
            Event::Signal(Signal::Terminate(number)) => return Ok(Exit::Signal(number)),
            Event::Signal(Signal::Suspend) => true,
            Event::Signal(Signal::Continued) => terminal.resume().map(|()| false)?,
            Event::Tick => false,
        };
        if suspends {
            terminal.suspend()?;
            last = Instant::now();
        }
    }
    Ok(Exit::Quit)
}
