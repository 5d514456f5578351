//! The squares, their marks and their coordinates.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::Canvas,
    layout::Grid,
    look::{Paint, Tint},
    marks::Marks,
    stones,
};
use crate::{
    rules::{BitBoard, File, Rank, Square},
    ui::{action::Action, state::Table},
};

pub(super) fn draw(canvas: &mut Canvas, grid: Grid, table: &Table) {
    let (board, marks) = (table.board(), Marks::of(table));
    let has_towers = table.game().variant().has_towers();
    let cursor =
        Some(table.cursor()).filter(|_| if table.is_replay() { has_towers } else { table.outcome().is_none() });
    // A square two rows high has no middle row, unless the whole board is drawn half a row higher. Towers need both.
    let is_lifted = grid.square.height == 2 && canvas.look.has_pixels() && !has_towers;

    for square in Square::ALL {
        let (mark, has_cursor) = (marks.at(square), cursor == Some(square));
        let tint = if has_cursor && mark.tint != Tint::Danger { Tint::Cursor } else { mark.tint };
        let is_light = BitBoard::LIGHT_SQUARES.has(square);
        let paint = tint.paint(is_light);
        let ink = canvas.look.text(Paint::INK).bg(canvas.look.colour(paint));
        let mut cell = grid.cell(square);
        canvas.clickable(cell, Action::Press(square));
        if is_lifted {
            for y in 2 * cell.top() - 1..2 * cell.bottom() - 1 {
                cell.columns().for_each(|column| canvas.pixel(column.x, y, paint));
            }
            cell.height = 1;
        } else {
            canvas.fill(cell, if canvas.look.has_colour() || is_light { ' ' } else { '░' }, ink);
        }

        let ink = ink.bold();
        let tower: Vec<_> = board.tower(square).collect();
        stones::draw(canvas, cell, &tower, ink);
        if let Some(sign) = mark.sign.filter(|_| !has_cursor || mark.tint != Tint::Origin) {
            draw_sign(canvas, cell, sign, ink, tower.is_empty(), has_cursor);
        }
        if has_cursor {
            draw_cursor(canvas, cell, ink);
        }
    }
    draw_coordinates(canvas, grid);
}

/// A sign stands in the middle of an empty square, and at the left of a man.
fn draw_sign(canvas: &mut Canvas, cell: Rect, sign: char, ink: Style, is_empty: bool, has_cursor: bool) {
    if is_empty {
        let middle = Rect::new(cell.x + cell.width / 2 - 1, cell.y + (cell.height - 1) / 2, 3, 1);
        canvas.text(middle, &format!(" {sign} "), ink);
    } else if has_cursor && cell.height <= 2 {
        // The cursor has the edge, so the sign moves onto the stone and takes its colours.
        canvas.put(cell.x + 1, cell.y, sign, Style::new());
    } else {
        canvas.put(cell.x, cell.y, sign, ink);
    }
}

fn draw_cursor(canvas: &mut Canvas, cell: Rect, ink: Style) {
    let (rows, left, right) = match cell.height {
        ..=2 => (0..1, '[', ']'),
        3 => (1..2, '[', ']'),
        height => (1..height - 1, '┃', '┃'),
    };
    for row in rows {
        canvas.put(cell.left(), cell.y + row, left, ink);
        canvas.put(cell.right() - 1, cell.y + row, right, ink);
    }
}

fn draw_coordinates(canvas: &mut Canvas, grid: Grid) {
    let faint = canvas.look.faint();
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let cell = grid.cell(Square::new(file, rank));
        canvas.put(grid.area.x - 2, cell.y + (cell.height - 1) / 2, rank.into(), faint);
        canvas.put(cell.x + cell.width / 2, grid.area.bottom(), file.into(), faint);
    }
}
