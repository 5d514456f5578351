use std::path::is_separator;

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    style::Style,
    text::Span,
};

use super::FileBrowser;
use crate::{
    language::say,
    ui::parts::{Canvas, ClickTarget, Columns, Notice, OverlayAreas, ShellStatus, View},
};

const WIDTH: u16 = 76;

impl View for FileBrowser {
    fn draw(&self, canvas: &mut Canvas, _: ShellStatus) -> OverlayAreas {
        let (page, overlays) = OverlayAreas::below(canvas.area().centered_horizontally(Length(WIDTH)));
        let [title, line, area] = Layout::vertical([Length(1), Length(1), Fill(1)]).spacing(1).areas(page);
        canvas.title(title, &say!("browse"));
        let rest = canvas.text(line, &(canvas.words(&say!("browse-path")) + " "), canvas.look.accent());
        self.path.draw(canvas, rest, Style::new());

        // The folder is on the line above already.
        let folder = self.path.text().rfind(is_separator).map_or(0, |at| at + 1);
        let row = |_: &Canvas, index: usize| [Span::raw(self.completions[index].get(folder..).unwrap_or_default())];
        let selected = self.selection.0.checked_sub(1);
        for (index, line) in (Columns { area, widths: [Fill(1)] }).draw(canvas, self.completions.len(), selected, row) {
            canvas.clickable(line, ClickTarget::Row(index + 1));
        }
        overlays
    }

    fn advice(&self) -> Option<Notice> {
        Some(Notice::plain(if self.completions.is_empty() { say!("browse-nothing") } else { say!("browse-advice") }))
    }
}
