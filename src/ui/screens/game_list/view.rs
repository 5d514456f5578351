use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::Span,
};

use super::{GameList, columns::columns};
use crate::{
    language::{Sentence, say},
    ui::parts::{Canvas, ClickTarget, Columns, Notice, OverlayAreas, ShellStatus, View, indent},
};

const WIDEST: u16 = 110;

impl View for GameList {
    fn draw(&self, canvas: &mut Canvas, _: ShellStatus) -> OverlayAreas {
        let window = canvas.area();
        let (page, overlays) =
            OverlayAreas::below(window.centered_horizontally(Length((window.width - 2).min(WIDEST))));
        let [title, filter, heads, area] = Layout::vertical([Length(1), Length(1), Length(1), Fill(1)]).areas(page);
        let count = match (self.shown.len(), self.games.len()) {
            (shown, games) if shown == games => say!("list-count", games = games),
            (shown, games) => say!("list-count-filtered", shown = shown, games = games),
        };
        let count = if self.is_cut { say!("list-count-cut", count = count) } else { count };
        let rest = canvas.text_right(title, &canvas.words(&count), canvas.look.faint());
        canvas.title(rest, &self.file.as_ref().map_or(say!("saved-games"), Sentence::quote));
        draw_filter(canvas, filter, self);

        let table = Columns { area, widths: [Fill(1), Length(10), Length(18), Length(7), Length(5)] };
        let titles = [say!("list-game"), say!("list-date"), say!("list-variant"), say!("list-result"), say!("moves")];
        for (cell, title) in table.cells(heads).into_iter().zip(titles) {
            canvas.say(cell, &title, canvas.look.accent());
        }
        let room = table.cells(heads)[0].width;
        let row =
            |canvas: &Canvas, row: usize| columns(&self.games[self.shown[row]], canvas.translator, room).map(Span::raw);
        for (row, line) in table.draw(canvas, self.shown.len(), self.selection.0, row) {
            canvas.clickable(line, ClickTarget::Row(row));
        }
        if self.shown.is_empty() {
            let why = if self.games.is_empty() { say!("list-empty") } else { say!("list-filtered-out") };
            canvas.say(indent(area, 2), &why, Style::new());
        }
        overlays
    }

    fn advice(&self) -> Option<Notice> {
        let game = self.selected()?;
        match game.error.as_deref() {
            Some(error) => Some(Notice::warning(say!("list-damage", reason = Sentence::from(error)))),
            None => self.file.is_none().then(|| Notice::plain(Sentence::quote(game.path.display().to_string()))),
        }
    }
}

fn draw_filter(canvas: &mut Canvas, area: Rect, list: &GameList) {
    let label = canvas.words(&say!("list-filter")) + " ";
    if list.is_filtering {
        let rest = canvas.text(area, &label, canvas.look.accent());
        list.filter.draw(canvas, rest, Style::new());
    } else if !list.filter.text().is_empty() {
        canvas.text(area, &(label + list.filter.text()), canvas.look.faint());
    }
}
