use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{StudyScreen, engine_panel, fault_card, graph, mistake_card::MistakeCard};
use crate::{
    game::Pen,
    language::{Commentary, say},
    rules::Turn,
    ui::parts::{
        BoardLayout, Canvas, Notice, OverlayAreas, ShellStatus, View,
        board::{
            comment, move_list, status,
            turn_entry::TurnPhase,
            view::{self, BoardViewOptions},
        },
    },
};

/// The graph only has what is left when the moves have these.
const MOVE_ROWS_BEFORE_GRAPH: u16 = 7;

impl View for StudyScreen {
    fn draw(&self, canvas: &mut Canvas, shell: ShellStatus) -> OverlayAreas {
        let board = &self.board;
        let card = self.mistake();
        let layout = BoardLayout::new(canvas.area(), canvas.look);
        let options = BoardViewOptions {
            state: Some(self.source.state(shell.is_saved && self.unsaved.is_empty())),
            clocks: board.game.clocks_at(board.at()),
            score: self.source.earlier().map(|earlier| earlier.after(&board.game)),
            hides_cursor: self.hides_cursor(),
            is_past: false,
            is_lesson: false,
            suggestions: arrows(self, card.as_ref()),
            text_rows: text_rows(canvas, self, card.as_ref(), layout.side.width),
        };
        let room = view::draw(canvas, &layout, board, &options);
        let panel = match self.source.fault() {
            Some(fault) => fault_card::draw(canvas, room.panel, fault),
            None => room.panel,
        };
        draw_panel(canvas, panel, self, card, &layout);

        status::draw(canvas, room.status, board, |player| match self.playback.pace() {
            Some(pace) => say!("status-autoplay", turn = player.to_move, seconds = pace.as_secs_f64()),
            None if board.phase() != TurnPhase::Idle || shell.has_prompt => {
                status::instruction(board, player.addressed, shell.has_prompt)
            }
            None => say!("status-to-move", turn = player.to_move, last = board.next().is_none()),
        });
        room.overlays
    }

    fn advice(&self) -> Option<Notice> {
        if is_undisturbed(self)
            && let Some(sentence) = engine_panel::sentence(&self.analysis, &self.board)
        {
            return Some(Notice::plain(sentence));
        }
        status::advice(&self.board)
    }
}

/// A turn that is being made, and a hint, have arrows and words of their own.
fn is_undisturbed(study: &StudyScreen) -> bool {
    study.board.phase() == TurnPhase::Idle && study.board.hint().is_none()
}

/// Those of the mistake's `card`, and those of the engine's lines.
fn arrows(study: &StudyScreen, card: Option<&MistakeCard>) -> Vec<(Turn, Pen)> {
    if !is_undisturbed(study) {
        return Vec::new();
    }
    let mut arrows = card.map(|card| card.arrows.clone()).unwrap_or_default();
    arrows.extend(engine_panel::suggestions(&study.analysis, &study.board));
    arrows
}

/// How many rows beside the board go to words about this turn.
fn text_rows(canvas: &Canvas, study: &StudyScreen, card: Option<&MistakeCard>, width: u16) -> u16 {
    let board = &study.board;
    let fault_rows = study.source.fault().map_or(0, |fault| fault_card::height(canvas, fault, width));
    let card_rows = card.map_or(0, |card| card.height(canvas, width));
    let comment_rows = comment::height(canvas, board, &Commentary::markup(board.tree(), board.at()), width);
    fault_rows + card_rows + engine_rows(study) + comment_rows
}

fn engine_rows(study: &StudyScreen) -> u16 {
    if study.analysis.is_on { engine_panel::ENGINE_ROWS } else { 0 }
}

/// In their order of importance: what is said of this turn, the moves, and the graph.
fn draw_panel(canvas: &mut Canvas, area: Rect, study: &StudyScreen, card: Option<MistakeCard>, layout: &BoardLayout) {
    let board = &study.board;
    let gap = layout.gap();
    let with_gap = |rows| if rows > 0 { rows + gap } else { 0 };
    let card_rows = card.as_ref().map_or(0, |card| card.height(canvas, area.width));
    let engine_rows = engine_rows(study);
    let mut markup = Commentary::markup(board.tree(), board.at());
    let comment_rows = comment::height(canvas, board, &markup, area.width);
    let needed = with_gap(card_rows + engine_rows) + comment_rows + MOVE_ROWS_BEFORE_GRAPH + gap;
    let graph_rows = match (study.review_progress(), &study.chances) {
        (Some(_), _) => graph::PROGRESS_ROWS,
        (None, Some(_)) => graph::height(layout.side.height, area.height.saturating_sub(needed)),
        (None, None) => 0,
    };
    let rows = |rows| Length(with_gap(rows));
    let [head, moves, engine, foot] =
        Layout::vertical([rows(card_rows), Fill(1), rows(engine_rows), rows(graph_rows)]).areas(area);
    let below_gap = |area: Rect| Rect { y: area.y + gap, height: area.height.saturating_sub(gap), ..area };

    // Each of these says who stands better, so the comment need not.
    if card_rows + engine_rows + graph_rows > 0 {
        markup.evaluation = None;
    }
    let moves = comment::draw(canvas, moves, board, &markup);
    move_list::draw(canvas, moves, board);
    if let Some(card) = &card {
        card.draw(canvas, Rect { height: card_rows.min(head.height), ..head });
    } else if study.analysis.is_on {
        engine_panel::draw_engine(canvas, below_gap(engine), &study.analysis, board);
    }
    if below_gap(foot).height < graph::PROGRESS_ROWS {
        return;
    }
    match (study.review_progress(), &study.chances) {
        (Some(done), _) => graph::draw_progress(canvas, below_gap(foot), done),
        // One percentage at a time is enough.
        (None, Some(chances)) => graph::draw(canvas, below_gap(foot), chances, board, card_rows + engine_rows == 0),
        (None, None) => {}
    }
}
