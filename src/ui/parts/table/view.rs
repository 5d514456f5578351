//! The board, and all around it that every game shows.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{Table, players, scene, towers};
use crate::{
    game::Clocks,
    language::{Sentence, say},
    ui::parts::{canvas::Canvas, screen::Places, sitting::Tally, table_layout::TableLayout},
};

/// What a screen wants shown of its table.
#[derive(Default)]
pub struct Showing {
    /// For the corner of the title.
    pub state: Option<Sentence>,
    pub clocks: Option<Clocks>,
    pub tally: Option<Tally>,
    pub hides_cursor: bool,
    /// The position is not the one that the game has reached.
    pub is_past: bool,
}

/// The room that is left for the screen to fill.
pub struct Room {
    /// Beside the board.
    pub panel: Rect,
    pub status: Rect,
    pub places: Places,
}

pub fn draw(canvas: &mut Canvas, table: &Table, showing: &Showing) -> Room {
    let layout = TableLayout::new(canvas.area(), canvas.look);
    draw_title(canvas, layout.title, table, showing);

    let mut scene = scene::of(table);
    scene.cursor.take_if(|_| showing.hides_cursor);
    scene.is_past = showing.is_past;
    canvas.board(layout.board, scene);

    let gap = u16::from(layout.side.height > 24);
    let player = Length(players::height(layout.side, showing.clocks.is_some()));
    let [far, between, near] = Layout::vertical([player, Fill(1), player]).spacing(gap).areas(layout.side);
    for (area, side) in [(far, !table.near), (near, table.near)] {
        players::draw(canvas, area, table, side, showing.clocks, showing.tally);
    }
    let mut panel = between;
    if table.game.variant().has_towers() {
        let tower;
        [panel, tower] =
            Layout::vertical([Fill(1), Length(towers::height(table, between.height))]).spacing(gap).areas(between);
        towers::draw(canvas, tower, table, showing.hides_cursor);
    }
    // A dialog stands beside the board, so that the position stays in view.
    Room { panel, status: layout.status, places: Places { dialog: between, notice: layout.notice, keys: layout.keys } }
}

fn draw_title(canvas: &mut Canvas, area: Rect, table: &Table, showing: &Showing) {
    let state = showing.state.as_ref().map(|state| canvas.words(state)).unwrap_or_default();
    let rest = canvas.text_right(area, &state, canvas.look.faint());
    let rest = canvas.title(rest, &say!("variant", variant = table.game.variant()));
    if let Some(control) = table.game.time_control() {
        canvas.text(rest, &format!("  {control}"), canvas.look.faint());
    }
}
