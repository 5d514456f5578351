//! Taking the terminal over, and putting it back as it was.

use std::{
    io::{self, Write},
    mem::ManuallyDrop,
    panic,
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{Frame, backend::CrosstermBackend};

use super::platform;
use crate::picture::{Look, Palette};

/// The terminal while Cairn has it. It is put back when this is dropped, and on a panic.
pub struct Terminal {
    /// Never dropped, because ratatui's own drop panics if the terminal is gone.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Output>>>,
    is_suspended: bool,
}

impl Terminal {
    pub fn take(look: Look) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let output = Output { frame: Vec::new(), has_basic_colours: look.palette == Palette::Basic };
        let screen = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(output))?);
        let mut terminal = Self { screen, is_suspended: false };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Sets the terminal up, and has the next frame drawn whole.
    fn enter(&mut self) -> io::Result<()> {
        // After a stop, the shell may have changed the mode without crossterm knowing.
        disable_raw_mode()?;
        enable_raw_mode()?;
        self.screen.swap_buffers();
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
        // Old Windows consoles do not have it, and can do without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// Hands the terminal to the shell, and returns when the program is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        platform::stop()?;
        self.resume()
    }

    /// Takes the terminal again, unless the program has been continued in the background.
    pub fn resume(&mut self) -> io::Result<()> {
        self.is_suspended = !platform::is_in_foreground();
        if self.is_suspended { Ok(()) } else { self.enter() }
    }

    pub fn is_suspended(&self) -> bool {
        self.is_suspended
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.screen.draw(render).map(drop)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !self.is_suspended {
            restore();
        }
    }
}

/// Each step is tried, whatever became of the one before.
fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
    let _ = disable_raw_mode();
}

/// Standard output, written a frame at a time so that it does not flicker.
struct Output {
    frame: Vec<u8>,
    has_basic_colours: bool,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.frame);
        if self.has_basic_colours {
            frame = with_basic_colours(&String::from_utf8_lossy(&frame)).into_bytes();
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }
}

/// Crossterm writes even the sixteen basic colours with the codes for 256, which a plain terminal does not know.
fn with_basic_colours(frame: &str) -> String {
    let rewrite = |piece: &str| {
        let (codes, text) = piece.split_once('m')?;
        let codes: Vec<u8> = codes.split(';').map(str::parse).collect::<Result<_, _>>().ok()?;
        let mut rest = &codes[..];
        let mut basic = Vec::new();
        loop {
            let (code, len) = match *rest {
                [layer @ (38 | 48), 5, colour @ 0..8, ..] => (layer - 8 + colour, 3),
                [layer @ (38 | 48), 5, colour @ 8..16, ..] => (layer + 44 + colour, 3),
                [code, ..] => (code, 1),
                [] => return Some(format!("{}m{text}", basic.join(";"))),
            };
            basic.push(code.to_string());
            rest = &rest[len..];
        }
    };
    let mut pieces = frame.split("\x1b[");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |frame, piece| frame + "\x1b[" + rewrite(piece).as_deref().unwrap_or(piece))
}

#[cfg(test)]
mod tests {
    #[test]
    fn basic_colours_get_their_own_codes_and_text_is_left_alone() {
        let frame = "\x1b[2;3H\x1b[38;5;1;48;5;15m38;5;1m\x1b[39;48;5;2mm";
        assert_eq!(super::with_basic_colours(frame), "\x1b[2;3H\x1b[31;107m38;5;1m\x1b[39;42mm");
    }
}
