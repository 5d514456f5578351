//! Where the parts of a screen with a board go, in a window of any size. The board is as large as it can be.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Flex, Layout, Margin, Rect, Size,
};

use crate::picture::{Grid, Look};

const GAP: u16 = 2;
/// Only beside a large board is the side wider.
const USUAL_SIDE: u16 = 60;
/// As many rows as the side has in the smallest window.
const SIDE_ROWS: u16 = 20;

/// Where the notice, the status and the keys stand.
#[derive(Clone, Copy)]
struct Plan {
    is_beside: bool,
    narrowest_side: u16,
    /// The rows of each.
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

    fn board(self, page: Rect, look: Look) -> Size {
        let kept = self.rows_under().max(look.renderer.rows_to_spare());
        Grid::largest(look, Size::new(page.width - GAP - self.narrowest_side, page.height - kept))
    }
}

impl BoardLayout {
    pub fn new(window: Rect, look: Look) -> Self {
        let page = window.inner(Margin::new(1, 0));
        let plan = if BESIDE.board(page, look).height > UNDER.board(page, look).height { BESIDE } else { UNDER };
        let size = plan.board(page, look);
        let side_width = (page.width - size.width - GAP).min(USUAL_SIDE.max(size.width * 3 / 4));
        let page = page.centered_horizontally(Length(size.width + GAP + side_width));

        // The title goes over the board if there is a row to spare, and otherwise over the side.
        let rows =
            (size.height + 2).max(SIDE_ROWS + 8 * u16::from(plan.is_beside)).min(page.height - plan.rows_under());
        let has_title_row = rows > size.height + 1 && page.height > size.height + 1 + look.renderer.rows_to_spare();
        let [middle, under] =
            Layout::vertical([Length(rows), Length(plan.rows_under())]).flex(Flex::Center).areas(page);
        let [left, mut side] = Layout::horizontal([Length(size.width), Length(side_width)]).spacing(GAP).areas(middle);
        let mut title;
        [title, side] = Layout::vertical([Length(1), Fill(1)]).areas(side);
        let mut area = Rect { height: size.height, ..left };
        if has_title_row {
            title = Rect { height: 1, ..middle };
            area.y += (rows - size.height + 2) / 2;
        }
        area.y = area.y.min(page.bottom() - look.renderer.rows_to_spare() - area.height);

        let mut lines = under;
        if plan.is_beside {
            [side, lines] = Layout::vertical([Fill(1), Length(plan.lines.iter().sum())]).areas(side);
        }
        let [notice, status, keys] = Layout::vertical(plan.lines.map(Length)).areas(lines);
        Self { title, board: Grid { area, look }, side, notice, status, keys }
    }
}
