//! The board, and all around it that every game shows.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{GameBoard, move_list, player_panel, scene, turn_entry::TurnPhase};
use crate::{
    game::{Clocks, Pen},
    language::{Sentence, say},
    rules::{Square, Turn},
    ui::parts::{BoardLayout, Canvas, MatchScore, OverlayAreas, tower_panel},
};

/// What a screen wants shown of its game board.
#[derive(Default)]
pub struct BoardViewOptions {
    /// For the corner of the title.
    pub state: Option<Sentence>,
    pub clocks: Option<Clocks>,
    pub score: Option<MatchScore>,
    pub hides_cursor: bool,
    /// The position is not the one that the game has reached.
    pub is_past: bool,
    /// Turns that could be played in the position on the board, to draw as arrows.
    pub suggestions: Vec<(Turn, Pen)>,
    /// The rows of what the screen says about this turn. Those and the moves come before the towers.
    pub text_rows: u16,
    /// A lesson has no list of the moves, and its positions are made up, so a lead means nothing in them.
    pub is_lesson: bool,
}

/// The room that is left for the screen to fill.
pub struct FreeAreas {
    /// Beside the board.
    pub panel: Rect,
    pub status: Rect,
    pub overlays: OverlayAreas,
}

pub fn draw(canvas: &mut Canvas, layout: &BoardLayout, board: &GameBoard, options: &BoardViewOptions) -> FreeAreas {
    draw_title(canvas, layout.title, board, options);

    let mut scene = scene::of(board);
    if options.hides_cursor {
        scene.cursor = None;
    }
    scene.is_past = options.is_past;
    for &(turn, pen) in &options.suggestions {
        scene.suggest_turn(turn, pen);
    }

    let gap = layout.gap();
    let player = Length(player_panel::height(canvas, layout.side, options.clocks.is_some()));
    let [far, between, near] = Layout::vertical([player, Fill(1), player]).spacing(gap).areas(layout.side);
    for (area, side) in [(far, !board.near), (near, board.near)] {
        player_panel::draw(canvas, area, board, side, options.clocks, options.score, !options.is_lesson);
    }
    let mut panel = between;
    let move_rows = if options.is_lesson { 0 } else { move_list::FEWEST_ROWS };
    let mut spare = between.height.saturating_sub(options.text_rows + move_rows + gap);
    // Whoever splits a tower has to see it, whatever is said.
    if matches!(board.phase(), TurnPhase::Carrying(hand) if scene.board.height(hand.from) > 1) {
        spare = spare.max(between.height / 2);
    }
    let tower_rows = tower_panel::height(canvas, &scene, between.as_size(), spare);
    if tower_rows > 0 {
        let towers;
        [panel, towers] = Layout::vertical([Fill(1), Length(tower_rows)]).spacing(gap).areas(between);
        tower_panel::draw(canvas, towers, &scene, &subjects(board, options.hides_cursor));
    }
    canvas.board(layout.board, scene);
    // A dialog stands beside the board, so that the position stays in view.
    FreeAreas {
        panel,
        status: layout.status,
        overlays: OverlayAreas { dialog: between.union(near), notice: layout.notice, keys: layout.keys },
    }
}

fn draw_title(canvas: &mut Canvas, area: Rect, board: &GameBoard, options: &BoardViewOptions) {
    let state = options.state.as_ref().map(|state| canvas.words(state)).unwrap_or_default();
    let rest = canvas.text_right(area, &state, canvas.look.faint());
    let rest = canvas.title(rest, &say!("variant", variant = board.game.variant()));
    if let Some(control) = board.game.time_control() {
        canvas.text(rest, &format!("  {control}"), canvas.look.faint());
    }
}

/// The squares that the players are looking at, the nearest to their attention first.
fn subjects(board: &GameBoard, hides_cursor: bool) -> Vec<Square> {
    if let TurnPhase::Carrying(hand) = board.phase() {
        return vec![hand.from, board.mouse.unwrap_or(board.cursor())];
    }
    if let Some(square) = board.mouse
        && board.position().board().occupied().has(square)
    {
        return vec![square];
    }
    if !hides_cursor {
        return vec![board.cursor()];
    }
    match board.tree().turn(board.at()) {
        Some(last) => vec![last.mv.to, last.mv.from],
        None => Vec::new(),
    }
}
