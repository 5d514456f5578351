use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{StudyScreen, engine_panel, graph};
use crate::{
    engine::RecordedMistake,
    language::say,
    ui::parts::{
        Canvas, Notice, OverlayAreas, ShellStatus, View,
        board::{
            comment, move_list, status,
            turn_entry::TurnPhase,
            view::{self, BoardViewOptions},
        },
    },
};

const FEWEST_MOVE_ROWS: u16 = 3;

impl View for StudyScreen {
    fn draw(&self, canvas: &mut Canvas, shell: ShellStatus) -> OverlayAreas {
        let board = &self.board;
        let options = BoardViewOptions {
            state: Some(self.source.state(shell.is_saved && !self.has_unsaved_work)),
            clocks: board.game.clocks_at(board.at()),
            tally: self.source.earlier().map(|earlier| earlier.after(&board.game)),
            hides_cursor: self.hides_cursor(),
            is_past: false,
            suggestions: if is_undisturbed(self) { engine_panel::suggestions(self) } else { Vec::new() },
        };
        let room = view::draw(canvas, board, &options);
        draw_panel(canvas, room.panel, self, graph::height(room.overlays.dialog.height));

        status::draw(canvas, room.status, board, |player| match self.playback.pace() {
            Some(pace) => say!("status-autoplay", player = player, seconds = pace.as_secs_f64()),
            None if board.phase() != TurnPhase::Idle || shell.has_prompt => {
                status::instruction(board, player, shell.has_prompt)
            }
            None => say!("status-to-move", player = player, last = board.next().is_none()),
        });
        room.overlays
    }

    fn advice(&self) -> Option<Notice> {
        let advice = engine_panel::sentence(self).filter(|_| is_undisturbed(self)).map(Notice::plain);
        let error = self.source.error().filter(|_| self.board.is_at_end() && !self.has_unsaved_work);
        advice.or(error.cloned().map(Notice::warning)).or_else(|| status::advice(&self.board))
    }
}

/// A turn that is being made, and a hint, have arrows and words of their own.
fn is_undisturbed(study: &StudyScreen) -> bool {
    study.board.phase() == TurnPhase::Idle && study.board.hint().is_none()
}

/// Beside high towers, the smallest window has no room for the graph.
fn draw_panel(canvas: &mut Canvas, area: Rect, study: &StudyScreen, graph_rows: u16) {
    let (board, mistake) = (&study.board, study.mistake());
    let advice_rows = match mistake {
        _ if study.analysis.is_on => engine_panel::ENGINE_ROWS,
        Some(_) => engine_panel::MISTAKE_ROWS,
        None => 0,
    };
    let graph_rows = match (study.review_progress(), &study.chances) {
        (Some(_), _) => graph::PROGRESS_ROWS,
        (None, Some(_)) if area.height >= FEWEST_MOVE_ROWS + advice_rows + graph_rows => graph_rows,
        (None, _) => 0,
    };
    let [moves, advice, foot] = Layout::vertical([Fill(1), Length(advice_rows), Length(graph_rows)]).areas(area);

    let mut markup = board.tree().notes(board.at()).markup();
    markup.evaluation.take_if(|_| advice_rows > 0 || graph_rows > 0);
    let moves = comment::draw(canvas, moves, board, &markup);
    move_list::draw(canvas, moves, board);
    match mistake {
        Some(RecordedMistake { mistake, .. }) => engine_panel::draw_mistake(canvas, advice, &mistake),
        None if study.analysis.is_on => engine_panel::draw_engine(canvas, advice, study),
        None => {}
    }
    match (study.review_progress(), &study.chances) {
        _ if foot.height < graph::PROGRESS_ROWS => {}
        (Some(done), _) => graph::draw_progress(canvas, foot, done),
        (None, Some(chances)) => graph::draw(canvas, foot, chances, board.tree(), board.at()),
        (None, None) => {}
    }
}
