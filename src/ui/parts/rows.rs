//! Rows of which one is selected: the body of every list and menu.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Span,
    widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState},
};

use super::{Canvas, ClickTarget, Input, MouseInput, fit, indent};
use crate::ui::commands::{Direction, RowCommand};

const POINTER: &str = "▸ ";
const POINTER_WIDTH: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowAction {
    Command(RowCommand),
    /// A click on a row, and what it then does there.
    Click(usize, RowCommand),
}

impl RowAction {
    pub fn of(input: &Input) -> Option<Self> {
        let &Input::Mouse(mouse) = input else { return None };
        match mouse {
            MouseInput::Press(ClickTarget::Row(row)) => Some(Self::Click(row, RowCommand::Choose)),
            MouseInput::Press(ClickTarget::Switch(row)) => {
                Some(Self::Click(row, RowCommand::Switch(Direction::Forward)))
            }
            MouseInput::Wheel(rows, _) => Some(Self::Command(RowCommand::Scroll(rows))),
            _ => None,
        }
    }
}

/// What is asked of the selected row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowChoice {
    Choose,
    Switch(Direction),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection(pub usize);

impl Selection {
    pub fn act(&mut self, action: RowAction, len: usize) -> Option<RowChoice> {
        let command = match action {
            RowAction::Command(command) => command,
            RowAction::Click(row, command) => {
                self.0 = row;
                command
            }
        };
        match command {
            RowCommand::Next(direction) => self.0 = cycle(self.0, direction, len),
            RowCommand::Scroll(rows) => self.0 = self.0.saturating_add_signed(rows).min(len.saturating_sub(1)),
            RowCommand::Switch(direction) => return Some(RowChoice::Switch(direction)),
            RowCommand::Choose => return Some(RowChoice::Choose),
        }
        None
    }
}

/// The place beside `index`, in a list of `len` that goes round.
pub fn cycle(index: usize, direction: Direction, len: usize) -> usize {
    (index as isize + direction as isize).checked_rem_euclid(len as isize).unwrap_or(0) as usize
}

/// The choice beside `current`, or the first if that is not among them.
pub fn next_choice<T: Copy + PartialEq>(choices: &[T], current: T, direction: Direction) -> T {
    match choices.iter().position(|&choice| choice == current) {
        Some(index) => choices[cycle(index, direction, choices.len())],
        None => choices.first().copied().unwrap_or(current),
    }
}

/// The first of `len` items to show in `room` rows, so that `selected` is in view, near the middle.
pub fn first_shown(selected: usize, len: usize, room: u16) -> usize {
    selected.saturating_sub(usize::from(room / 2)).min(len.saturating_sub(room.into()))
}

/// A value that `←` and `→` change.
pub fn switch(value: &str) -> String {
    format!("◂ {value} ▸")
}

/// Where the rows go, and the widths of their columns.
#[derive(Clone, Copy)]
pub struct Columns<const N: usize> {
    pub area: Rect,
    pub widths: [Constraint; N],
}

impl<const N: usize> Columns<N> {
    /// The columns of one row on the screen.
    pub fn cells(&self, line: Rect) -> [Rect; N] {
        Layout::horizontal(self.widths).spacing(1).areas(indent(line, POINTER_WIDTH))
    }

    /// Draws those of `len` rows that are in view, and returns each one's number and place.
    pub fn draw<'a>(
        &self,
        canvas: &mut Canvas,
        len: usize,
        selected: impl Into<Option<usize>>,
        row: impl Fn(&Canvas, usize) -> [Span<'a>; N],
    ) -> Vec<(usize, Rect)> {
        let selected = selected.into();
        let first = first_shown(selected.unwrap_or(0), len, self.area.height);
        let shown: Vec<_> = (first..len).zip(self.area.rows()).collect();
        let rows = shown.iter().map(|&(index, line)| {
            let fitted = |(span, cell): (Span, Rect)| {
                let style = if Some(index) == selected { Style::new() } else { span.style };
                Span::styled(fit(&span.content, cell.width), style)
            };
            Row::new(row(canvas, index).into_iter().zip(self.cells(line)).map(fitted))
        });
        let table = Table::new(rows.collect::<Vec<_>>(), self.widths)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(canvas.look.selected());
        let mut state = TableState::new().with_selected(selected.and_then(|row| row.checked_sub(first)));
        table.render(self.area, canvas.buffer, &mut state);
        canvas.scrollbar(Rect { width: self.area.width + 1, ..self.area }.intersection(canvas.area()), first, len);
        shown
    }
}
