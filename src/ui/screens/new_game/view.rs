use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    style::Style,
    text::Span,
};

use super::{NewGameForm, Row};
use crate::{
    language::{Sentence, say},
    rules::Position,
    ui::parts::{Canvas, ClickTarget, Columns, Notice, OverlayAreas, ShellStatus, View, switch},
};

const WIDTH: u16 = 64;
const HEIGHT: u16 = 16;

impl View for NewGameForm {
    fn draw(&self, canvas: &mut Canvas, _: ShellStatus) -> OverlayAreas {
        let (page, overlays) = OverlayAreas::below(canvas.area().centered(Length(WIDTH), Length(HEIGHT)));
        let [title, pitch, area] = Layout::vertical([Length(1), Length(2), Fill(1)]).spacing(1).areas(page);
        canvas.title(title, &say!("variant", variant = self.variant));
        let start = self.fen.as_ref().and_then(|fen| Position::from_fen(self.variant, fen).ok());
        let words = canvas.words(&Sentence::pitch(&start.unwrap_or(Position::start(self.variant))));
        canvas.paragraph(pitch, &words, Style::new());

        let rows = self.rows();
        let table = Columns { area, widths: [Length(18), Fill(1)] };
        let row = |canvas: &Canvas, index: usize| {
            [Span::raw(canvas.words(&label(rows[index]))), value(canvas, self, rows[index])]
        };
        for (index, line) in table.draw(canvas, rows.len(), self.selection.0, row) {
            let [_, cell] = table.cells(line);
            canvas.clickable(line, ClickTarget::Row(index));
            if matches!(rows[index], Row::Clock | Row::Opponent | Row::Level) {
                canvas.clickable(cell, ClickTarget::Switch(index));
            }
            if index == self.selection.0
                && rows[index] != Row::Clock
                && let Some(field) = self.field(rows[index])
            {
                let style = canvas.look.selected();
                canvas.cells().fill(cell, ' ', style);
                field.draw(canvas, cell, style);
            }
        }
        overlays
    }

    fn advice(&self) -> Option<Notice> {
        Some(Notice::plain(match self.row() {
            Row::Name(_) if self.field(self.row()).is_some() => say!("new-game-name-advice"),
            Row::Clock => say!("new-game-clock-advice"),
            Row::Level => say!("new-game-level-advice", follows = self.level.is_none()),
            Row::Start | Row::Name(_) | Row::Opponent => return None,
        }))
    }
}

fn label(row: Row) -> Sentence {
    match row {
        Row::Start => say!("new-game-start"),
        Row::Name(side) => say!("side", side = side),
        Row::Clock => say!("new-game-clock"),
        Row::Opponent => say!("new-game-opponent"),
        Row::Level => say!("new-game-level"),
    }
}

fn value(canvas: &Canvas, new_game: &NewGameForm, row: Row) -> Span<'static> {
    let faint = |sentence| Span::styled(canvas.words(&sentence), canvas.look.faint());
    let switched = |sentence| Span::raw(switch(&canvas.words(&sentence)));
    match (row, new_game.field(row).map(|field| field.text())) {
        (Row::Start, _) => Span::default(),
        (Row::Name(_), None) => faint(say!("computer-name", level = new_game.level_to_play().number())),
        (Row::Name(_), Some("")) => faint(say!("new-game-no-name")),
        (Row::Name(_), Some(name)) => Span::raw(name.to_owned()),
        (Row::Clock, None | Some("")) => switched(say!("new-game-no-clock")),
        (Row::Clock, Some(clock)) => Span::raw(switch(clock)),
        (Row::Opponent, _) => switched(
            new_game.computer.map_or(say!("new-game-two-people"), |side| say!("new-game-computer", side = side)),
        ),
        (Row::Level, _) => switched(match new_game.level {
            Some(level) => say!("level-named", level = level.number(), step = level.half_step()),
            None => say!("level-follows", level = new_game.rung.level.number()),
        }),
    }
}
