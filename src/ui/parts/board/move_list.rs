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
    let way: HashSet<_> = tree.ancestry(at).collect();
    let mut rows: Vec<Row> = Vec::new();
    let mut stack: Vec<_> = tree.children(NodeId::ROOT).first().map(|&first| (first, 0)).into_iter().collect();
    while let Some((node, depth)) = stack.pop() {
        let side = !tree.position(node).mover();
        let alternatives = tree.alternatives(node);
        let opens_variation = alternatives.first() != Some(&node);
        match rows.last_mut() {
            Some(row) if side == Color::Black && !opens_variation && row.turns[0] == tree.parent(node) => {
                row.turns[1] = Some(node)
            }
            _ => rows.push(Row { turns: Color::ALL.map(|it| (it == side).then_some(node)), depth, opens_variation }),
        }
        if !opens_variation || way.contains(&node) {
            stack.extend(tree.children(node).first().map(|&next| (next, depth)));
        }
        if !opens_variation && (node == at || alternatives[1..].iter().any(|other| way.contains(other))) {
            stack.extend(alternatives[1..].iter().rev().map(|&other| (other, depth + 1)));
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
        let indents = row.depth.min(MOST_INDENTS);
        let guide =
            if row.opens_variation { "│".repeat(indents.saturating_sub(1)) + "├" } else { "│".repeat(indents) };
        let line = canvas.text(indent(line, indents.min(1) as u16), &guide, canvas.look.faint());
        let needs = row.turns.map(|node| node.map_or(2, |node| 1 + width(&label(canvas, board, node))));
        let [white, black] = turn_widths(line.width.saturating_sub(NUMBER_WIDTH), needs);
        let [number, white, black] = Layout::horizontal([NUMBER_WIDTH, white, black].map(Length)).areas(line);
        if row.turns[0].is_none() {
            canvas.text(white, " …", canvas.look.faint());
        }
        for (cell, node) in [white, black].into_iter().zip(row.turns) {
            if let Some(node) = node {
                draw_turn(canvas, number, cell, board, node, is_folded(node));
            }
        }
    }
}

/// The columns are equal, but a turn that is too long for its own borrows what its neighbour does not need.
fn turn_widths(room: u16, [white, black]: [u16; 2]) -> [u16; 2] {
    let half = (room / 2).min(WIDEST_TURN);
    let first = half.max(white).min(room.saturating_sub(black).max(half.min(white)));
    [first, half.max(black).min(room - first)]
}

fn label(canvas: &Canvas, board: &GameBoard, node: NodeId) -> String {
    let tree = board.tree();
    let turn = tree.origin(node).map(|(parent, turn)| narration::listed(tree.position(parent), turn, canvas.look));
    let mark = board.early_marks.get(&node).and_then(|glyph| glyph.suffix()).or(tree.notes(node).suffix());
    turn.unwrap_or_default() + mark.unwrap_or_default()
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
    if notes.blame().is_none() && !Markup::of(&notes.comment).words.is_empty() && width(&sign) < rest.width {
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
