//! The screen of a game.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::{Canvas, row},
    dialog::Place,
    layout::Layout,
    marks, moves, players, review, status, tower,
};
use crate::ui::state::{Mode, SaveStatus, Table};

const FEWEST_MOVE_ROWS: u16 = 4;

/// Returns the place for a dialog: beside the board, so that the position stays in view.
pub(super) fn draw(canvas: &mut Canvas, table: &Table) -> Place {
    let layout = Layout::new(canvas.area(), table.near_side());
    draw_title(canvas, layout.title, table);
    crate::picture::draw(&mut canvas.cells(), layout.board, &marks::scene(table));
    for square in crate::rules::Square::ALL {
        canvas.clickable(layout.board.cell(square), crate::ui::action::Action::Press(square));
    }
    let panels = draw_side(canvas, layout.side, table);
    status::draw_notice(canvas, layout.notice, table);
    status::draw_status(canvas, layout.status, table);
    status::draw_keys(canvas, layout.keys, table);
    Place { area: panels, keys: layout.keys }
}

fn draw_title(canvas: &mut Canvas, area: Rect, table: &Table) {
    let state = match (table.mode(), table.save_status()) {
        (Mode::Replay(_), _) => "replay".to_owned(),
        (Mode::Lesson(lesson), _) => format!("lesson, step {} of {}", lesson.step + 1, lesson.steps),
        (Mode::Play(_), SaveStatus::Saved | SaveStatus::Moved) => "saved".to_owned(),
        (Mode::Play(_), SaveStatus::Unsaved | SaveStatus::Failed(_)) => String::new(),
    };
    let rest = canvas.text_right(area, &state, canvas.look.faint());
    let rest = canvas.text(rest, "Cairn", canvas.look.accent());
    let rest = canvas.text(rest, &format!("  {}", table.game().variant().title()), Style::new().bold());
    if let Some(control) = table.game().time_control() {
        canvas.text(rest, &format!("  {control}"), canvas.look.faint());
    }
}

/// Returns the room between the players' lines.
fn draw_side(canvas: &mut Canvas, area: Rect, table: &Table) -> Rect {
    let gap = u16::from(area.height > 24);
    let between = Rect { y: area.y + 1 + gap, height: area.height - 2 - 2 * gap, ..area };
    players::draw(canvas, row(area, 0), table, !table.near_side());
    players::draw(canvas, row(area, area.height - 1), table, table.near_side());

    let mut main = between;
    if table.game().variant().has_towers() {
        let is_lesson = matches!(table.mode(), Mode::Lesson(_));
        let height = tower::height(table, between.height) - u16::from(is_lesson);
        main.height -= height + gap;
        tower::draw(canvas, Rect { y: between.bottom() - height, height, ..between }, table);
    }
    if let Some(review) = table.review() {
        // Beside the highest towers, the smallest window has no room for the graph.
        let height = review::height(review, between.height);
        if main.height >= height + gap + FEWEST_MOVE_ROWS {
            review::draw(canvas, Rect { y: main.bottom() - height, height, ..main }, review, table.at());
            main.height -= height + gap;
        }
    }
    match table.mode() {
        Mode::Lesson(_) => {
            canvas.heading(main, table.game().tags.get(crate::game::Tag::Event).unwrap_or_default());
            let text = &table.game().tree().notes(table.at()).comment;
            canvas.paragraph(Rect { y: main.y + 1, height: main.height - 1, ..main }, text, Style::new());
        }
        Mode::Play(_) | Mode::Replay(_) => moves::draw(canvas, main, table),
    }
    between
}
