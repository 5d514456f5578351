use ratatui::layout::Rect;

use super::{Play, clock::Run};
use crate::{
    language::{Sentence, say},
    ui::{
        commands::{Commanded, CommonCommand, PlayCommand},
        parts::{
            canvas::{Canvas, indent},
            notice::Notice,
            screen::{Around, Places, View},
            table::{
                comment,
                entry::Stage,
                move_list, status,
                view::{self, Showing},
            },
        },
    },
};

impl View for Play {
    fn draw(&self, canvas: &mut Canvas, around: Around) -> Places {
        let table = &self.table;
        let showing = Showing {
            state: around.is_saved.then(|| say!("state-saved")),
            clocks: self.times(),
            tally: self.earlier,
            hides_cursor: false,
            is_past: !table.is_at_end(),
            suggestions: Vec::new(),
        };
        let room = view::draw(canvas, table, &showing);
        let moves = comment::draw(canvas, room.panel, table, &table.tree().notes(table.at()).markup());
        move_list::draw(canvas, moves, table);
        if showing.is_past && table.stage() == Stage::Idle {
            let key = PlayCommand::Return.key();
            draw_banner(canvas, room.status, &say!("banner-looking-back", key = key, timed = self.clock.is_some()));
        } else if self.run() == Run::Paused {
            draw_banner(canvas, room.status, &say!("banner-paused", key = PlayCommand::Pause.key()));
        } else if self.run() == Run::Waiting {
            draw_banner(
                canvas,
                room.status,
                &say!("banner-waiting", player = Sentence::player(&table.game, table.acting_side())),
            );
        } else {
            status::draw(canvas, room.status, table, |player| instruction(self, player, around));
        }
        room.places
    }

    fn advice(&self) -> Option<Notice> {
        status::advice(&self.table)
    }
}

/// For the states in which the game does not go on by itself.
fn draw_banner(canvas: &mut Canvas, area: Rect, sentence: &Sentence) {
    let style = canvas.look.accent().reversed();
    canvas.cells().fill(area, ' ', style);
    canvas.paragraph(indent(area, 1), &canvas.words(sentence), style);
}

fn instruction(play: &Play, player: String, around: Around) -> Sentence {
    let table = &play.table;
    match table.game.claims().next() {
        _ if play.is_computer(table.acting_side()) => say!("status-thinking", player = player),
        Some(ending) if table.stage() == Stage::Idle => {
            say!("status-claim", player = player, ending = ending, key = CommonCommand::Menu.key())
        }
        _ => status::instruction(table, player, around.has_prompt),
    }
}
