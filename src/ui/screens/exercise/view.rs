use ratatui::style::Style;

use super::Exercise;
use crate::{
    game::Tag,
    language::{Sentence, say},
    ui::{
        commands::{Commanded, ExerciseCommand},
        parts::{
            canvas::Canvas,
            notice::Notice,
            screen::{Around, Places, View},
            table::{
                status,
                view::{self, Showing},
            },
        },
    },
};

impl View for Exercise {
    fn draw(&self, canvas: &mut Canvas, around: Around) -> Places {
        let table = &self.table;
        let state = Some(say!("state-lesson", step = self.step + 1, steps = self.steps));
        let room = view::draw(
            canvas,
            table,
            &Showing { state, hides_cursor: table.outcome().is_some(), ..Showing::default() },
        );
        let text = canvas.heading(room.panel, &Sentence::quote(table.game.tags.get(Tag::Event).unwrap_or_default()));
        canvas.paragraph(text, &table.tree().notes(table.at()).comment, Style::new());
        status::draw(canvas, room.status, table, |player| {
            if self.waits() {
                say!("status-go-on", player = player, key = ExerciseCommand::GoOn.key())
            } else {
                status::instruction(table, player, around.has_prompt)
            }
        });
        room.places
    }

    fn advice(&self) -> Option<Notice> {
        status::advice(&self.table)
    }
}
