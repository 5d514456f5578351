//! What the shell asks of a screen.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};

use super::{Canvas, Exportable, GameBoard, Input, Job, Notice, Route, ScreenContext, ScreenEvent, UnsavedWork};
use crate::{rules::Variant, ui::commands::Keymap};

/// A screen's state. It does no I/O, and never reads the time.
pub trait Screen: Sized + 'static {
    type Action: Clone + 'static;

    fn keymap(&self) -> Keymap<Self::Action>;

    /// What the mouse, a paste or a line from the prompt means. Keys go by the keymap.
    fn interpret(&self, input: Input) -> Option<Self::Action>;

    /// The one place where a player changes the state.
    fn act(&mut self, action: Self::Action, context: &mut ScreenContext<Self::Action>);

    fn hear(&mut self, _event: ScreenEvent, _context: &mut ScreenContext<Self::Action>) {}

    fn content(&self) -> ScreenContent<'_> {
        ScreenContent::Variant(None)
    }

    /// How soon something changes by itself, if anything does.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// What the engine should be working on. It follows from the state, so no action starts or stops it.
    fn job(&self) -> Option<Job<Self, Self::Action>> {
        None
    }

    /// The screen that this one has to give way to, as a game does that is over.
    fn successor(&self) -> Option<Route> {
        None
    }

    fn unsaved(&self) -> Option<UnsavedWork> {
        None
    }
}

/// What a screen is about.
pub enum ScreenContent<'a> {
    Board(&'a GameBoard),
    Setup(Box<Exportable>),
    /// There is no board.
    Variant(Option<Variant>),
}

impl<'a> ScreenContent<'a> {
    pub fn board(self) -> Option<&'a GameBoard> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    pub fn variant(self) -> Option<Variant> {
        match self {
            Self::Board(board) => Some(board.game.variant()),
            Self::Setup(exportable) => Some(exportable.setup.variant()),
            Self::Variant(variant) => variant,
        }
    }

    pub fn exportable(self) -> Option<Exportable> {
        match self {
            Self::Board(board) => Some(Exportable::of_board(board)),
            Self::Setup(exportable) => Some(*exportable),
            Self::Variant(_) => None,
        }
    }
}

/// A screen's look. Drawing changes nothing.
pub trait View {
    fn draw(&self, canvas: &mut Canvas, shell: ShellStatus) -> OverlayAreas;

    /// What there is to say while there is no notice.
    fn advice(&self) -> Option<Notice> {
        None
    }
}

/// What the shell knows, and a screen may want to show.
#[derive(Clone, Copy)]
pub struct ShellStatus {
    pub is_saved: bool,
    pub has_prompt: bool,
}

/// Where a screen leaves room for what the shell draws.
pub struct OverlayAreas {
    pub dialog: Rect,
    pub notice: Rect,
    pub keys: Rect,
}

impl OverlayAreas {
    /// For a screen with nothing to keep in view: returns the room above the notice, and the places.
    pub fn below(area: Rect) -> (Rect, Self) {
        let [body, notice, keys] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2), Constraint::Length(1)]).areas(area);
        let [_, middle] = Layout::vertical([Constraint::Length(5), Constraint::Fill(1)]).areas(body);
        (body, Self { dialog: middle.centered_horizontally(Constraint::Length(56)), notice, keys })
    }
}
