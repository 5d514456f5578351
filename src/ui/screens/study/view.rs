use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout,
};

use super::{Study, graph};
use crate::{
    language::say,
    ui::parts::{
        canvas::Canvas,
        notice::Notice,
        screen::{Around, Places, View},
        table::{
            entry::Stage,
            move_list, status,
            view::{self, Showing},
        },
    },
};

const FEWEST_MOVE_ROWS: u16 = 4;

impl View for Study {
    fn draw(&self, canvas: &mut Canvas, around: Around) -> Places {
        let table = &self.table;
        let showing = Showing {
            state: Some(self.source.state(around.is_saved)),
            clocks: table.game.clocks_at(table.at()),
            tally: self.source.earlier().map(|earlier| earlier.after(&table.game)),
            hides_cursor: self.hides_cursor(),
            is_past: false,
        };
        let room = view::draw(canvas, table, &showing);

        let mut moves = room.panel;
        // Beside the highest towers, the smallest window has no room for the graph.
        let mut take_rows = |rows: u16| {
            let [rest, taken] = Layout::vertical([Fill(1), Length(rows)]).areas(moves);
            if rest.height < FEWEST_MOVE_ROWS {
                return None;
            }
            moves = rest;
            Some(taken)
        };
        if let Some(done) = self.review_progress() {
            if let Some(area) = take_rows(graph::PROGRESS_ROWS) {
                graph::draw_progress(canvas, area, done);
            }
        } else if let Some(chances) = &self.chances
            && let Some(area) = take_rows(graph::height(room.places.dialog.height))
        {
            graph::draw(canvas, area, chances, table.at());
        }
        move_list::draw(canvas, moves, table);

        status::draw(canvas, room.status, table, |player| match self.autoplay.pace() {
            Some(pace) => say!("status-autoplay", player = player, seconds = pace.as_secs_f64()),
            None if table.stage() != Stage::Idle || around.has_prompt => {
                status::instruction(table, player, around.has_prompt)
            }
            None => say!("status-to-move", player = player, last = table.next().is_none()),
        });
        room.places
    }

    fn advice(&self) -> Option<Notice> {
        let fault = self.source.fault().filter(|_| self.table.is_at_end());
        fault.cloned().map(Notice::warning).or_else(|| status::advice(&self.table))
    }
}
