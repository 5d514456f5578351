//! The board, and all around it that every game shows.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{Table, entry::Stage, players, scene};
use crate::{
    game::{Clocks, Pen},
    language::{Sentence, say},
    picture::Mark,
    rules::{Board, Square, Turn},
    ui::parts::{canvas::Canvas, screen::Places, sitting::Tally, table_layout::TableLayout, towers},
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
    /// Turns to draw as arrows, each with the board that it is made on.
    pub suggestions: Vec<(Board, Turn, Pen)>,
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
    for (board, Turn { mv, push }, pen) in &showing.suggestions {
        scene.suggest_move(board, *mv, Mark::Pointed(*pen));
        if let Some(push) = *push {
            scene.suggest_push(push, Mark::Pointed(*pen));
        }
    }

    let gap = u16::from(layout.side.height > 24);
    let player = Length(players::height(layout.side, showing.clocks.is_some()));
    let [far, between, near] = Layout::vertical([player, Fill(1), player]).spacing(gap).areas(layout.side);
    for (area, side) in [(far, !table.near), (near, table.near)] {
        players::draw(canvas, area, table, side, showing.clocks, showing.tally);
    }
    let mut panel = between;
    if table.game.variant().has_towers() {
        let tower;
        [panel, tower] = Layout::vertical([Fill(1), Length(towers::height(&scene.board, between.height))])
            .spacing(gap)
            .areas(between);
        towers::draw(canvas, tower, &scene, subjects(table, showing.hides_cursor));
    }
    canvas.board(layout.board, scene);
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

/// The squares that the players are looking at, the nearest to their attention first.
fn subjects(table: &Table, hides_cursor: bool) -> Vec<Square> {
    let board = table.position().board();
    let last_turn = table.tree().origin(table.at()).map(|(_, turn)| [turn.mv.to, turn.mv.from]);
    let pointed = table.pointer.filter(|&square| board.occupied().has(square));
    match (table.stage(), pointed) {
        (Stage::Carrying(hand), _) => vec![hand.from, table.pointer.unwrap_or(table.cursor())],
        (_, Some(square)) => vec![square],
        _ if hides_cursor => last_turn.into_iter().flatten().collect(),
        _ => vec![table.cursor()],
    }
}
