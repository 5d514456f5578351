//! The squares, their marks and their coordinates.

use ratatui::{layout::Rect, style::Style};

use super::{
    cells::Cells,
    grid::Grid,
    look::{Paint, Tint},
    scene::{Mark, Scene},
    stones,
};
use crate::rules::{BitBoard, Color, File, Rank, Square};

pub fn draw(cells: &mut Cells, grid: Grid, scene: &Scene) {
    // A square two rows high has no middle row, unless the whole board is drawn half a row higher. Towers need both.
    let is_lifted = grid.square.height == 2 && cells.look.has_pixels() && !scene.has_towers;

    for square in Square::ALL {
        let (mark, has_cursor) = (scene.mark_at(square), scene.cursor == Some(square));
        let (tint, sign) = mark.map(|mark| shown(mark, scene.near)).unzip();
        let tint = if has_cursor && mark != Some(Mark::Danger) {
            Tint::Cursor
        } else {
            tint.unwrap_or(if scene.is_past { Tint::Past } else { Tint::Plain })
        };
        let is_light = BitBoard::LIGHT_SQUARES.has(square);
        let paint = tint.paint(is_light);
        let ink = cells.look.text(Paint::INK).bg(cells.look.colour(paint));
        let mut cell = grid.cell(square);
        if is_lifted {
            for y in 2 * cell.top() - 1..2 * cell.bottom() - 1 {
                cell.columns().for_each(|column| cells.pixel(column.x, y, paint));
            }
            cell.height = 1;
        } else {
            cells.fill(cell, if cells.look.has_colour() || is_light { ' ' } else { '░' }, ink);
        }

        let ink = ink.bold();
        let tower: Vec<_> = scene.board.tower(square).collect();
        stones::draw(cells, cell, &tower, ink);
        if let Some(sign) = sign.filter(|_| !has_cursor || mark != Some(Mark::Origin)) {
            draw_sign(cells, cell, sign, ink, tower.is_empty(), has_cursor);
        }
        if has_cursor {
            draw_cursor(cells, cell, ink);
        }
    }
    draw_coordinates(cells, grid);
}

/// Each mark has a sign as well as a colour.
fn shown(mark: Mark, near: Color) -> (Tint, char) {
    let arrow = |owner| if owner == near { '↑' } else { '↓' };
    match mark {
        Mark::Left => (Tint::LastTurn, '·'),
        Mark::Reached => (Tint::LastTurn, '›'),
        Mark::PushedFrom(owner) => (Tint::LastTurn, arrow(owner)),
        Mark::PushTarget(owner) => (Tint::Target, arrow(owner)),
        Mark::Origin => (Tint::Origin, '='),
        Mark::Step => (Tint::Target, '•'),
        Mark::Enemy => (Tint::Enemy, '×'),
        Mark::Own => (Tint::Own, '+'),
        Mark::Danger => (Tint::Danger, '!'),
        Mark::Hint => (Tint::Hint, '*'),
    }
}

/// A sign stands in the middle of an empty square, and at the left of a man.
fn draw_sign(cells: &mut Cells, cell: Rect, sign: char, ink: Style, is_empty: bool, has_cursor: bool) {
    if is_empty {
        cells.buffer.set_string(cell.x + cell.width / 2 - 1, cell.y + (cell.height - 1) / 2, format!(" {sign} "), ink);
    } else if has_cursor && cell.height <= 2 {
        // The cursor has the edge, so the sign moves onto the stone and takes its colours.
        cells.put(cell.x + 1, cell.y, sign, Style::new());
    } else {
        cells.put(cell.x, cell.y, sign, ink);
    }
}

fn draw_cursor(cells: &mut Cells, cell: Rect, ink: Style) {
    let (rows, left, right) = match cell.height {
        ..=2 => (0..1, '[', ']'),
        3 => (1..2, '[', ']'),
        height => (1..height - 1, '┃', '┃'),
    };
    for row in rows {
        cells.put(cell.left(), cell.y + row, left, ink);
        cells.put(cell.right() - 1, cell.y + row, right, ink);
    }
}

fn draw_coordinates(cells: &mut Cells, grid: Grid) {
    let faint = cells.look.faint();
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let cell = grid.cell(Square::new(file, rank));
        cells.put(grid.area.x - 2, cell.y + (cell.height - 1) / 2, rank.into(), faint);
        cells.put(cell.x + cell.width / 2, grid.area.bottom(), file.into(), faint);
    }
}
