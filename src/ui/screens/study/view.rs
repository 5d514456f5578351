use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{Study, counsel, graph};
use crate::{
    engine::RecordedMistake,
    language::{say, without_remarks},
    ui::parts::{
        canvas::Canvas,
        notice::Notice,
        screen::{Around, Places, View},
        table::{
            comment,
            entry::Stage,
            move_list, status,
            view::{self, Showing},
        },
    },
};

const FEWEST_MOVE_ROWS: u16 = 3;

impl View for Study {
    fn draw(&self, canvas: &mut Canvas, around: Around) -> Places {
        let table = &self.table;
        let showing = Showing {
            state: Some(self.source.state(around.is_saved && !self.has_unsaved_work)),
            clocks: table.game.clocks_at(table.at()),
            tally: self.source.earlier().map(|earlier| earlier.after(&table.game)),
            hides_cursor: self.hides_cursor(),
            is_past: false,
            suggestions: if is_undisturbed(self) { counsel::suggestions(self) } else { Vec::new() },
        };
        let room = view::draw(canvas, table, &showing);
        draw_panel(canvas, room.panel, self, graph::height(room.places.dialog.height));

        status::draw(canvas, room.status, table, |player| match self.playback.pace() {
            Some(pace) => say!("status-autoplay", player = player, seconds = pace.as_secs_f64()),
            None if table.stage() != Stage::Idle || around.has_prompt => {
                status::instruction(table, player, around.has_prompt)
            }
            None => say!("status-to-move", player = player, last = table.next().is_none()),
        });
        room.places
    }

    fn advice(&self) -> Option<Notice> {
        let counsel = counsel::sentence(self).filter(|_| is_undisturbed(self)).map(Notice::plain);
        let error = self.source.error().filter(|_| self.table.is_at_end() && !self.has_unsaved_work);
        counsel.or(error.cloned().map(Notice::warning)).or_else(|| status::advice(&self.table))
    }
}

/// A turn that is being made, and a hint, have arrows and words of their own.
fn is_undisturbed(study: &Study) -> bool {
    study.table.stage() == Stage::Idle && study.table.hint().is_none()
}

/// Beside high towers, the smallest window has no room for the graph.
fn draw_panel(canvas: &mut Canvas, area: Rect, study: &Study, graph_rows: u16) {
    let (table, mistake) = (&study.table, study.mistake());
    let counsel_rows = match mistake {
        _ if study.analysis.is_on => counsel::ENGINE_ROWS,
        Some(_) => counsel::MISTAKE_ROWS,
        None => 0,
    };
    let graph_rows = match (study.review_progress(), &study.chances) {
        (Some(_), _) => graph::PROGRESS_ROWS,
        (None, Some(_)) if area.height >= FEWEST_MOVE_ROWS + counsel_rows + graph_rows => graph_rows,
        (None, _) => 0,
    };
    let [moves, advice, foot] = Layout::vertical([Fill(1), Length(counsel_rows), Length(graph_rows)]).areas(area);

    let mut markup = table.tree().notes(table.at()).markup();
    markup.evaluation.take_if(|_| counsel_rows > 0 || graph_rows > 0);
    if let Some(RecordedMistake { mistake, .. }) = RecordedMistake::of(table.tree(), table.at()) {
        markup.words = without_remarks(&markup.words, &mistake);
    }
    let moves = comment::draw(canvas, moves, table, &markup);
    move_list::draw(canvas, moves, table);
    match mistake {
        Some(RecordedMistake { mistake, .. }) => counsel::draw_mistake(canvas, advice, &mistake),
        None if study.analysis.is_on => counsel::draw_engine(canvas, advice, study),
        None => {}
    }
    match (study.review_progress(), &study.chances) {
        _ if foot.height < graph::PROGRESS_ROWS => {}
        (Some(done), _) => graph::draw_progress(canvas, foot, done),
        (None, Some(chances)) => graph::draw(canvas, foot, chances, table.tree(), table.at()),
        (None, None) => {}
    }
}
