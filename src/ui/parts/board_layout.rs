//! Where the parts of a screen with a board go, in a window of any size. The board is as large as it can be.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Flex, Layout, Margin, Rect, Size,
};

use crate::picture::{Grid, Look};

/// Between the board and the side.
const GAP: u16 = 2;
/// Only beside a large board is the side wider.
const USUAL_SIDE_WIDTH: u16 = 60;
/// As many rows as the side has in the smallest window.
const SIDE_ROWS: u16 = 20;
/// A side with more rows than this has an empty one between its parts.
const CRAMPED_SIDE_ROWS: u16 = 24;

/// Where the notice, the status and the keys stand: under the board, or at the foot of the side.
#[derive(Clone, Copy)]
struct Plan {
    is_beside: bool,
    narrowest_side: u16,
    /// The rows of the notice, of the status and of the keys.
    lines: [u16; 3],
}

const UNDER: Plan = Plan { is_beside: false, narrowest_side: 34, lines: [2, 1, 1] };
const BESIDE: Plan = Plan { is_beside: true, narrowest_side: 40, lines: [4, 2, 2] };

pub struct BoardLayout {
    pub title: Rect,
    pub board: Grid,
    /// Beside the board: the players, the moves and the towers.
    pub side: Rect,
    pub notice: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl Plan {
    fn rows_under(self) -> u16 {
        if self.is_beside { 0 } else { self.lines.iter().sum() }
    }

    fn rows_beside(self) -> u16 {
        if self.is_beside { self.lines.iter().sum() } else { 0 }
    }

    /// The size of the largest board that this plan leaves room for.
    fn board(self, page: Rect, look: Look) -> Size {
        let kept = self.rows_under().max(look.renderer.rows_to_spare());
        Grid::largest(look, Size::new(page.width - GAP - self.narrowest_side, page.height - kept))
    }
}

impl BoardLayout {
    pub fn new(window: Rect, look: Look) -> Self {
        let page = window.inner(Margin::new(1, 0));
        let plan = if BESIDE.board(page, look).height > UNDER.board(page, look).height { BESIDE } else { UNDER };
        let board_size = plan.board(page, look);
        let widest_side = USUAL_SIDE_WIDTH.max(board_size.width * 3 / 4);
        let side_width = (page.width - board_size.width - GAP).min(widest_side);
        let page = page.centered_horizontally(Length(board_size.width + GAP + side_width));

        // The board and the side share the middle, which would also hold a title and an empty row over the board.
        let wanted_rows = (board_size.height + 2).max(SIDE_ROWS + plan.rows_beside());
        let rows = wanted_rows.min(page.height - plan.rows_under());
        let [middle, under] =
            Layout::vertical([Length(rows), Length(plan.rows_under())]).flex(Flex::Center).areas(page);
        let [left, right] =
            Layout::horizontal([Length(board_size.width), Length(side_width)]).spacing(GAP).areas(middle);
        let [mut title, side, beside] = Layout::vertical([Length(1), Fill(1), Length(plan.rows_beside())]).areas(right);

        // The title goes over the board if there is a row to spare, and otherwise over the side.
        let rows_to_spare = look.renderer.rows_to_spare();
        let mut board = Rect { height: board_size.height, ..left };
        if rows > board.height + 1 && page.height > board.height + 1 + rows_to_spare {
            title = Rect { height: 1, ..middle };
            board.y += (rows - board.height + 2) / 2;
        }
        board.y = board.y.min(page.bottom() - rows_to_spare - board.height);

        let lines = if plan.is_beside { beside } else { under };
        let [notice, status, keys] = Layout::vertical(plan.lines.map(Length)).areas(lines);
        Self { title, board: Grid { area: board, look }, side, notice, status, keys }
    }

    /// The empty rows between two parts of the side.
    pub fn gap(&self) -> u16 {
        u16::from(self.side.height > CRAMPED_SIDE_ROWS)
    }
}
