//! The move list, with each variation under the turn that it replaces, and the current turn's comment.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
};

use super::{Table, evaluation, narration};
use crate::{
    game::{Markup, NodeId, Notes, Tree},
    language::say,
    rules::Color,
    ui::{
        commands::{Commanded, RecordCommand},
        parts::{
            canvas::{Canvas, indent, opening, width, wrap},
            input::Spot,
            rows::first_shown,
        },
    },
};

const NUMBER_WIDTH: u16 = 5;
const WIDEST_TURN: u16 = 16;
/// Deeper variations are indented no further.
const MOST_INDENTS: usize = 3;
/// More of a comment than any window shows.
const LONGEST_COMMENT: usize = 4000;

/// One move of one line: White's turn, Black's, or both.
#[derive(Clone, Copy)]
struct Row {
    turns: [Option<NodeId>; 2],
    depth: usize,
    opens_variation: bool,
}

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let is_in_variation = table.tree().variation_start(table.at()).is_some();
    let area = canvas.heading(area, &if is_in_variation { say!("moves-in-variation") } else { say!("moves") });
    let notes = table.tree().notes(table.at());
    let markup = notes.markup();
    let mut comment = wrap(&comment(notes, &markup), area.width);
    let room = (area.height * 3 / 5).max(2).into();
    let is_cut = comment.len() > room;
    comment.truncate(room - usize::from(is_cut));
    let rows =
        [Fill(1), Length(markup.evaluation.is_some().into()), Length(comment.len() as u16), Length(is_cut.into())];
    let [list, bar, shown, more] = Layout::vertical(rows).areas(area);
    draw_rows(canvas, list, table);
    if let Some(evaluation) = markup.evaluation {
        evaluation::draw(canvas, bar, evaluation, table.game.variant().family());
    }
    canvas.lines(shown, &comment, Style::new().italic());
    canvas.say(more, &say!("comment-cut", key = RecordCommand::Read.key()), canvas.look.accent());
}

/// All that is written about a turn, but for a glyph that the list has shown. Arrows are named too, since a board of
/// cells can only mark their ends.
fn comment(notes: &Notes, markup: &Markup) -> String {
    let glyphs = notes.glyphs.iter().skip(notes.suffix().is_some().into()).take(8);
    let symbols = glyphs.map(|glyph| glyph.symbol().map_or(format!("${} ", glyph.0), |symbol| format!("{symbol} ")));
    let arrows = markup.arrows.iter().map(|(_, from, to)| format!("{from}→{to} "));
    symbols.chain(arrows).collect::<String>() + opening(&markup.words, LONGEST_COMMENT)
}

/// Every line of the game, in the order of PGN. A stack stands in for recursion.
fn rows(tree: &Tree) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    let mut stack: Vec<_> = tree.children(NodeId::ROOT).first().map(|&first| (first, 0)).into_iter().collect();
    while let Some((node, depth)) = stack.pop() {
        let (side, alternatives) = (!tree.position(node).mover(), tree.alternatives(node));
        let opens_variation = alternatives.first() != Some(&node);
        match rows.last_mut() {
            Some(row) if side == Color::Black && !opens_variation && row.turns[0] == tree.parent(node) => {
                row.turns[1] = Some(node)
            }
            _ => rows.push(Row { turns: Color::ALL.map(|it| (it == side).then_some(node)), depth, opens_variation }),
        }
        stack.extend(tree.children(node).first().map(|&next| (next, depth)));
        if !opens_variation {
            stack.extend(alternatives[1..].iter().rev().map(|&other| (other, depth + 1)));
        }
    }
    rows
}

fn draw_rows(canvas: &mut Canvas, area: Rect, table: &Table) {
    let rows = rows(table.tree());
    if rows.is_empty() {
        canvas.say(area, &say!("moves-none"), canvas.look.faint());
    }
    let current = rows.iter().position(|row| row.turns.contains(&Some(table.at()))).unwrap_or(0);
    for (line, row) in area.rows().zip(&rows[first_shown(current, rows.len(), area.height)..]) {
        let indents = row.depth.min(MOST_INDENTS);
        let guide =
            if row.opens_variation { "│".repeat(indents.saturating_sub(1)) + "├" } else { "│".repeat(indents) };
        let line = canvas.text(indent(line, indents.min(1) as u16), &guide, canvas.look.faint());
        let turn_width = Length((line.width.saturating_sub(NUMBER_WIDTH) / 2).min(WIDEST_TURN));
        let [number, white, black] = Layout::horizontal([Length(NUMBER_WIDTH), turn_width, turn_width]).areas(line);
        if row.turns[0].is_none() {
            canvas.text(white, " …", canvas.look.faint());
        }
        for (cell, node) in [white, black].into_iter().zip(row.turns) {
            if let Some(node) = node {
                draw_turn(canvas, number, cell, table, node);
            }
        }
    }
}

fn draw_turn(canvas: &mut Canvas, number: Rect, cell: Rect, table: &Table, node: NodeId) {
    let tree = table.tree();
    let Some((parent, turn)) = tree.origin(node) else { return };
    let (before, notes) = (tree.position(parent), tree.notes(node));
    canvas.text(number, &format!("{:>3}.", before.move_number()), canvas.look.faint());
    let (pointer, style) = if node == table.at() { ('▸', canvas.look.selected()) } else { (' ', Style::new()) };
    let text =
        format!("{pointer}{}{} ", narration::listed(before, turn, canvas.look), notes.suffix().unwrap_or_default());
    let rest = canvas.text(cell, &text, style);
    let sign = canvas.words(&say!("moves-note"));
    if !Markup::of(&notes.comment).words.is_empty() && width(&sign) <= rest.width {
        canvas.text(rest, &sign, canvas.look.faint());
    }
    canvas.clickable(cell, Spot::Turn(node));
}
