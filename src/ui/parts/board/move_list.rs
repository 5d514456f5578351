//! The move list. A variation is folded to a mark, and opens under the turn that it replaces while the board is there.

use std::collections::HashSet;

use ratatui::{
    layout::{Constraint::Length, Layout, Rect},
    style::Style,
};

use super::{GameBoard, comment, narration};
use crate::{
    game::{Markup, NodeId, Tree},
    language::say,
    rules::Color,
    ui::parts::{Canvas, ClickTarget, first_shown, indent, width},
};

/// The heading, the move on the board, and those around it.
pub const FEWEST_ROWS: u16 = 5;
const NUMBER_WIDTH: u16 = 5;
const WIDEST_TURN: u16 = 24;
/// Deeper variations are indented no further.
const MOST_INDENTS: usize = 3;
/// In White's column, where a line starts with Black's turn.
const NO_TURN: &str = " …";

/// One move of one line: White's turn, Black's, or both.
#[derive(Clone, Copy)]
struct Row {
    turns: [Option<NodeId>; 2],
    depth: usize,
    opens_variation: bool,
}

pub fn draw(canvas: &mut Canvas, area: Rect, board: &GameBoard) {
    if board.tree().end() == NodeId::ROOT || area.height < 2 {
        return;
    }
    let is_in_variation = board.tree().variation_start(board.at()).is_some();
    let area = canvas.heading(area, &if is_in_variation { say!("moves-in-variation") } else { say!("moves") });
    draw_rows(canvas, area, board);
}

/// The main line and each variation that holds `at`, in the order of PGN, and the first turn of any other that
/// starts beside those or beside `at`. A stack stands in for recursion.
fn rows(tree: &Tree, at: NodeId) -> Vec<Row> {
    let way_to_board: HashSet<_> = tree.ancestry(at).collect();
    let mut rows: Vec<Row> = Vec::new();
    let mut stack = Vec::new();
    if let Some(&first) = tree.children(NodeId::ROOT).first() {
        stack.push((first, 0));
    }
    while let Some((node, depth)) = stack.pop() {
        let side = !tree.position(node).mover();
        let alternatives = tree.alternatives(node);
        let opens_variation = alternatives.first() != Some(&node);
        let may_share_row = side == Color::Black && !opens_variation;
        match rows.last_mut() {
            Some(row) if may_share_row && row.turns[0] == tree.parent(node) => row.turns[1] = Some(node),
            _ => {
                let mut turns = [None; 2];
                turns[side as usize] = Some(node);
                rows.push(Row { turns, depth, opens_variation });
            }
        }

        let is_line_open = !opens_variation || way_to_board.contains(&node);
        if is_line_open && let Some(&next) = tree.children(node).first() {
            stack.push((next, depth));
        }
        if !opens_variation {
            let variations = &alternatives[1..];
            if node == at || variations.iter().any(|first| way_to_board.contains(first)) {
                stack.extend(variations.iter().rev().map(|&first| (first, depth + 1)));
            }
        }
    }
    rows
}

fn draw_rows(canvas: &mut Canvas, area: Rect, board: &GameBoard) {
    let rows = rows(board.tree(), board.at());
    let shown: HashSet<_> = rows.iter().flat_map(|row| row.turns).flatten().collect();
    let is_folded = |node| board.tree().alternatives(node).iter().any(|other| !shown.contains(other));
    let current = rows.iter().position(|row| row.turns.contains(&Some(board.at()))).unwrap_or(0);
    for (line, row) in area.rows().zip(&rows[first_shown(current, rows.len(), area.height)..]) {
        let line = canvas.text(indent(line, u16::from(row.depth > 0)), &guide(row), canvas.look.faint());
        // A turn has a column for the pointer before it.
        let needs = row.turns.map(|node| match node {
            Some(node) => 1 + width(&label(canvas, board, node)),
            None => width(NO_TURN),
        });
        let [white, black] = turn_widths(line.width.saturating_sub(NUMBER_WIDTH), needs);
        let [number, white, black] = Layout::horizontal([NUMBER_WIDTH, white, black].map(Length)).areas(line);
        if row.turns[0].is_none() {
            canvas.text(white, NO_TURN, canvas.look.faint());
        }
        for (cell, node) in [white, black].into_iter().zip(row.turns) {
            if let Some(node) = node {
                draw_turn(canvas, number, cell, board, node, is_folded(node));
            }
        }
    }
}

/// The lines at the left that show how deep in variations `row` is.
fn guide(row: &Row) -> String {
    let indents = row.depth.min(MOST_INDENTS);
    if row.opens_variation { "│".repeat(indents.saturating_sub(1)) + "├" } else { "│".repeat(indents) }
}

/// The columns are equal, but a turn that is too long for its own borrows what its neighbour does not need.
fn turn_widths(room: u16, [white_needs, black_needs]: [u16; 2]) -> [u16; 2] {
    let half = (room / 2).min(WIDEST_TURN);
    let white_keeps = white_needs.min(half);
    let black_leaves = room.saturating_sub(black_needs);
    let white = white_needs.max(half).min(black_leaves.max(white_keeps));
    let black = black_needs.max(half).min(room - white);
    [white, black]
}

fn label(canvas: &Canvas, board: &GameBoard, node: NodeId) -> String {
    let tree = board.tree();
    let Some((parent, turn)) = tree.origin(node) else { return String::new() };
    let early_mark = board.early_marks.get(&node).and_then(|glyph| glyph.suffix());
    let mark = early_mark.or(tree.notes(node).suffix()).unwrap_or_default();
    narration::listed(tree.position(parent), turn, canvas.look) + mark
}

fn draw_turn(canvas: &mut Canvas, number: Rect, cell: Rect, board: &GameBoard, node: NodeId, is_folded: bool) {
    let tree = board.tree();
    let Some(parent) = tree.parent(node) else { return };
    let before = tree.position(parent);
    let notes = tree.notes(node);
    canvas.text(number, &format!("{:>3}.", before.move_number()), canvas.look.faint());
    let blame = board.early_marks.get(&node).copied().or(notes.blame());
    let plain = blame.map_or(Style::new(), |glyph| canvas.look.blame(glyph));
    let (pointer, style) = if node == board.at() { ('▸', canvas.look.selected()) } else { (' ', plain) };
    let text = format!("{pointer}{}", label(canvas, board, node));
    // The mark of a variation matters more than the end of a long turn.
    let room = Rect { width: cell.width.saturating_sub(is_folded.into()), ..cell };
    let padding = if width(&text) < room.width { " " } else { "" };
    let mut rest = canvas.text(room, &(text + padding), style);
    if is_folded {
        rest.width += 1;
        rest = canvas.text(rest, if rest.width > 3 { "(…) " } else { "…" }, canvas.look.faint());
    }
    for glyph in notes.signs() {
        let sign = comment::sign(canvas.look, glyph);
        if width(&sign) >= rest.width {
            break;
        }
        rest = canvas.text(rest, &format!("{sign} "), Style::new());
    }
    let sign = canvas.words(&say!("moves-note"));
    let has_comment = notes.blame().is_none() && !Markup::of(&notes.comment).words.is_empty();
    if has_comment && width(&sign) < rest.width {
        canvas.text(rest, &sign, canvas.look.faint());
    }
    canvas.clickable(cell, ClickTarget::Turn(node));
}

#[cfg(test)]
mod tests {
    use super::turn_widths;

    #[test]
    fn a_long_turn_borrows_only_what_its_neighbour_can_spare() {
        for (needs, widths) in [([5, 5], [14, 14]), ([2, 17], [11, 17]), ([18, 7], [18, 10]), ([18, 17], [14, 14])] {
            assert_eq!(turn_widths(28, needs), widths, "{needs:?}");
        }
    }
}
