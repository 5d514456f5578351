//! Taking the terminal over, showing frames on it, and putting it back as it was.

use std::{
    io::{self, Write},
    panic, process,
    time::{Duration, Instant},
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::{Hide, MoveTo, Show},
    event::{
        DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
        EnableMouseCapture,
    },
    execute, queue,
    style::Print,
    terminal::{
        BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
        enable_raw_mode,
    },
};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::Buffer,
    layout::Size,
};

use super::{basic_colours, console_colours, platform};
use crate::picture::{Look, Palette, Picture, PictureRenderer};

/// The terminal while Cairn has it. It is put back when this is dropped, and on a panic.
pub struct Terminal {
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    renderer: PictureRenderer,
    is_suspended: bool,
    has_mouse: bool,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let mut terminal =
            Self { shown: None, renderer: PictureRenderer::new(process::id()), is_suspended: false, has_mouse: false };
        terminal.enter()?;
        Ok(terminal)
    }

    fn enter(&mut self) -> io::Result<()> {
        // After a stop, the shell may have changed the mode without crossterm knowing.
        disable_raw_mode()?;
        enable_raw_mode()?;
        self.invalidate();
        execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)?;
        self.has_mouse = true;
        // Old Windows consoles do not have them, and can do without.
        let _ = execute!(io::stdout(), EnableBracketedPaste, EnableFocusChange);
        Ok(())
    }

    /// Has the next frame drawn whole.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Hands the terminal to the shell, and returns when the program is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        if !self.is_suspended {
            self.give_back();
        }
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

    /// The window's size in cells, and in pixels. The second is zero if the system does not know it.
    pub fn size(&self) -> io::Result<(Size, Size)> {
        match crossterm::terminal::window_size() {
            Ok(size) if size.columns > 0 => {
                Ok((Size::new(size.columns, size.rows), Size::new(size.width, size.height)))
            }
            _ => Ok((crossterm::terminal::size()?.into(), Size::ZERO)),
        }
    }

    /// How soon the picture changes by itself, if it does.
    pub fn next_frame(&self) -> Option<Duration> {
        if self.is_suspended { None } else { self.renderer.next_frame() }
    }

    /// Sends what differs from the last frame, in one piece so that it does not flicker.
    pub fn show(&mut self, mut frame: Buffer, pictures: &[Picture], look: Look) -> io::Result<()> {
        if look.palette == Palette::Console {
            console_colours::adapt(&mut frame);
        }
        let mut out = String::new();
        let mut text = Vec::new();
        let shown = match self.shown.take() {
            Some(shown) if shown.area == frame.area && !self.renderer.is_in_the_way(pictures) => shown,
            _ => {
                self.renderer.wipe(&mut out);
                let _ = CrosstermBackend::new(&mut text).clear();
                Buffer::empty(frame.area)
            }
        };
        if shown != frame {
            CrosstermBackend::new(&mut text).draw(shown.diff_iter(&frame))?;
        }
        self.shown = Some(frame);
        let text = String::from_utf8_lossy(&text);
        match look.palette {
            Palette::Basic | Palette::Console => out += &basic_colours::rewrite(&text),
            _ => out += &text,
        }
        self.renderer.show(pictures, Instant::now(), &mut out);
        if out.is_empty() {
            return Ok(());
        }
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate, Print(out), EndSynchronizedUpdate)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame)?;
        stdout.flush()
    }

    /// While there is text to select, leaves the mouse to the terminal. Long lines are written again in one piece,
    /// because a selection has a line break wherever the terminal has not broken the line itself.
    pub fn offer_selection(&mut self, long_lines: Option<&[(u16, String)]>) -> io::Result<()> {
        let wants_mouse = long_lines.is_none();
        if wants_mouse && !self.has_mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        } else if !wants_mouse && self.has_mouse {
            execute!(io::stdout(), DisableMouseCapture)?;
        }
        self.has_mouse = wants_mouse;
        for (row, line) in long_lines.unwrap_or_default() {
            execute!(io::stdout(), MoveTo(0, *row), Print(line))?;
        }
        Ok(())
    }

    fn give_back(&mut self) {
        let mut out = String::new();
        self.renderer.wipe(&mut out);
        // Some terminals keep a picture when the screen that it is on is left.
        let _ = write(&out).and_then(|()| CrosstermBackend::new(io::stdout()).clear());
        restore();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !self.is_suspended {
            self.give_back();
        }
    }
}

pub fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Asks the terminal to put `text` on the clipboard, by OSC 52.
pub fn copy(text: &str) -> io::Result<()> {
    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
}

/// Each step is tried, whatever became of the one before.
fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste, DisableFocusChange);
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
    // A script around Cairn may have stopped first. The mode is then the shell's, and to touch it would stop Cairn here.
    if platform::is_in_foreground() {
        let _ = disable_raw_mode();
    }
}
