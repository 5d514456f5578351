//! Where the parts of the table go, in a window of any size.

use ratatui::layout::{Rect, Size};

use crate::{picture::Grid, rules::Color};

/// The rows that are not squares: the title, a gap, the files, two for notices, the status and the keys.
const OTHER_ROWS: u16 = 7;
const RANK_LABELS: u16 = 3;
const GAP: u16 = 2;
const NARROWEST_SIDE: u16 = 34;
const WIDEST_SIDE: u16 = 52;

pub(super) struct Layout {
    pub title: Rect,
    pub board: Grid,
    /// Beside the board: the players, the moves and the tower.
    pub side: Rect,
    pub notice: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl Layout {
    pub fn new(window: Rect, near_side: Color) -> Self {
        // A cell is about twice as high as it is wide, and an odd width has a middle.
        let widest_square = (window.width - RANK_LABELS - GAP - NARROWEST_SIDE - 1) / 8;
        let height = ((window.height - OTHER_ROWS) / 8).min((widest_square - 1) / 2);
        let square = Size::new(2 * height + 1, height);
        let board_width = RANK_LABELS + 8 * square.width + GAP;
        let side_width = (window.width - board_width - 1).min(WIDEST_SIDE);

        let spare_rows = window.height - OTHER_ROWS - 8 * height;
        let notice_height = 2 + spare_rows.min(1);
        let width = board_width + side_width;
        let (left, top) = ((window.width - width) / 2, spare_rows.saturating_sub(1) / 2);
        let board = Rect::new(left + RANK_LABELS, top + 2, 8 * square.width, 8 * height);
        let across = |y, height| Rect::new(left + 1, y, width - 1, height);
        let notice = across(board.bottom() + 1, notice_height);
        Self {
            title: across(top, 1),
            board: Grid { area: board, square, near_side },
            side: Rect::new(left + board_width, board.y - 1, side_width, board.height + 2),
            notice,
            status: across(notice.bottom(), 1),
            keys: across(notice.bottom() + 1, 1),
        }
    }
}
