//! What the shell asks of a screen.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};

use super::{
    canvas::Canvas,
    context::Context,
    input::Pointer,
    job::{Job, Task},
    notice::Notice,
    request::{News, Route, Unsaved},
    sending::Exhibit,
    table::Table,
};
use crate::{rules::Variant, ui::commands::Keymap};

/// A screen's state. It does no I/O, and never reads the time.
pub trait Screen: 'static {
    type Action: Clone + 'static;

    fn keymap(&self) -> Keymap<Self::Action>;

    fn point(&self, pointer: Pointer) -> Option<Self::Action>;

    /// The one place where a player changes the state.
    fn act(&mut self, action: Self::Action, context: &mut Context<Self::Action>);

    /// The game on the board, if there is one.
    fn table(&self) -> Option<&Table> {
        None
    }

    /// The game that the screen is about, if it is about one.
    fn variant(&self) -> Option<Variant> {
        self.table().map(|table| table.game.variant())
    }

    /// What can be copied or saved.
    fn exhibit(&self) -> Option<Exhibit> {
        self.table().map(Table::exhibit)
    }

    /// What a paste does at once. Else it goes to the prompt.
    fn pasted(&self, _text: &str) -> Option<Self::Action> {
        None
    }

    /// What a line that is entered at the prompt does, unless it names a command.
    fn typed(&self, _line: String) -> Option<Self::Action> {
        None
    }

    /// A key or a click has come, whatever it means.
    fn wake(&mut self) {}

    fn hear(&mut self, _news: News, _context: &mut Context<Self::Action>) {}

    /// How soon something changes by itself, if anything does.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    fn pass_time(&mut self, _time: Duration, _context: &mut Context<Self::Action>) {}

    /// What the engine should be thinking about. It follows from the state, so no action starts or stops it.
    fn task(&self) -> Option<Task> {
        None
    }

    fn job(&self, _task: Task) -> Option<Job> {
        None
    }

    /// The screen that this one has to give way to, as a game does that is over.
    fn successor(&self) -> Option<Route> {
        None
    }

    fn unsaved(&self) -> Option<Unsaved> {
        None
    }

    /// The screen is about to close, or to go behind another.
    fn leave(&mut self, _context: &mut Context<Self::Action>) {}
}

/// A screen's look. Drawing changes nothing.
pub trait View {
    fn draw(&self, canvas: &mut Canvas, around: Around) -> Places;

    /// What there is to say while there is no notice.
    fn advice(&self) -> Option<Notice> {
        None
    }
}

/// What the shell knows, and a screen may want to show.
#[derive(Clone, Copy)]
pub struct Around {
    pub is_saved: bool,
    pub has_prompt: bool,
}

/// Where a screen leaves room for what the shell draws.
pub struct Places {
    pub dialog: Rect,
    pub notice: Rect,
    pub keys: Rect,
}

impl Places {
    /// For a screen with nothing to keep in view: returns the room above the notice, and the places.
    pub fn below(area: Rect) -> (Rect, Self) {
        let [body, notice, keys] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2), Constraint::Length(1)]).areas(area);
        let [_, middle] = Layout::vertical([Constraint::Length(5), Constraint::Fill(1)]).areas(body);
        (body, Self { dialog: middle.centered_horizontally(Constraint::Length(56)), notice, keys })
    }
}
