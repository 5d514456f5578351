//! Where the parts of the table go, in a window of any size.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

use crate::{picture::Grid, rules::Color, ui::parts::canvas::indent};

/// The rows that are not squares: the title, a gap, the files, two for notices, the status and the keys.
const OTHER_ROWS: u16 = 7;
const RANK_LABELS: u16 = 3;
const GAP: u16 = 2;
const NARROWEST_SIDE: u16 = 34;
const WIDEST_SIDE: u16 = 52;

pub struct TableLayout {
    pub title: Rect,
    pub board: Grid,
    /// Beside the board: the players, the moves and the tower.
    pub side: Rect,
    pub notice: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl TableLayout {
    pub fn new(window: Rect, near_side: Color) -> Self {
        // A cell is about twice as high as it is wide, and an odd width has a middle.
        let widest_square = (window.width - RANK_LABELS - GAP - NARROWEST_SIDE - 1) / 8;
        let height = ((window.height - OTHER_ROWS) / 8).min((widest_square - 1) / 2);
        let square = Size::new(2 * height + 1, height);
        let board_width = RANK_LABELS + 8 * square.width + GAP;
        let side_width = (window.width - board_width - 1).min(WIDEST_SIDE);
        let spare_rows = window.height - OTHER_ROWS - 8 * height;

        let margin = Length((window.width - board_width - side_width) / 2);
        let [_, page, _] = Layout::horizontal([margin, Length(board_width + side_width), Fill(1)]).areas(window);
        let rows = [spare_rows.saturating_sub(1) / 2, 1, 8 * height + 2, 2 + spare_rows.min(1), 1, 1];
        let [_, title, middle, notice, status, keys] = Layout::vertical(rows.map(Length)).areas(page);
        let [_, board, _, side] =
            Layout::horizontal([RANK_LABELS, 8 * square.width, GAP, side_width].map(Length)).areas(middle);
        let [_, area, _] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(board);
        let [title, notice, status, keys] = [title, notice, status, keys].map(|line| indent(line, 1));
        Self { title, board: Grid { area, square, near_side }, side, notice, status, keys }
    }
}
