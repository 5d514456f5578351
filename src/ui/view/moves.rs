//! The move list, with the current turn's comment and the variations around it.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, first_shown, indent, row, width, wrap};
use crate::{
    game::{NodeId, Tree},
    record::turn_text,
    rules::Color,
    ui::{action::Action, state::Table},
};

const NUMBER_WIDTH: u16 = 5;
const WIDEST_TURN: u16 = 16;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let (tree, at) = (table.game().tree(), table.at());
    canvas.heading(area, if tree.variation_start(at).is_some() { "Variation" } else { "Moves" });
    let area = Rect { y: area.y + 1, height: area.height - 1, ..area };

    let choice_rows = u16::from(table.fork().is_some());
    let comment = comment(tree, at);
    let most_comment_rows = (area.height - choice_rows) * 3 / 5;
    let comment_rows = wrap(&comment, area.width, most_comment_rows.into()).len() as u16;
    let list = Rect { height: area.height - choice_rows - comment_rows, ..area };

    draw_list(canvas, list, table);
    canvas.paragraph(Rect { y: list.bottom(), height: comment_rows, ..area }, &comment, Style::new().italic());
    if let Some((choices, chosen)) = table.fork() {
        draw_choices(canvas, row(area, area.height - 1), table, choices, chosen);
    }
}

/// All that is written about `node`, but for a glyph that the list has shown.
fn comment(tree: &Tree, node: NodeId) -> String {
    let notes = tree.notes(node);
    let shown = notes.glyphs.first().and_then(|glyph| glyph.suffix()).iter().count();
    let glyphs = notes.glyphs[shown..].iter().take(8).map(|it| it.symbol().map_or(format!("${}", it.0), str::to_owned));
    let texts = [&notes.preface, &notes.comment].map(|text| text.chars().take(4000).collect::<String>());
    glyphs.chain(texts).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The line through the position on the board, a move to a row.
fn draw_list(canvas: &mut Canvas, area: Rect, table: &Table) {
    let tree = table.game().tree();
    let mut line: Vec<_> = tree.ancestry(table.at()).filter(|&node| node != NodeId::ROOT).collect();
    line.reverse();
    let gap = usize::from(table.game().start().mover() == Color::Black);
    let current_row = (line.len() + gap).saturating_sub(1) / 2;
    line.extend(table.next().into_iter().flat_map(|next| [next].into_iter().chain(tree.continuation(next))));
    if line.is_empty() {
        canvas.text(area, "No turns yet.", canvas.look.faint());
    }

    let first_row = first_shown(current_row, (line.len() + gap).div_ceil(2), area.height);
    let turn_width = ((area.width - NUMBER_WIDTH) / 2).min(WIDEST_TURN);
    let slots = (gap..).zip(line).skip((2 * first_row).saturating_sub(gap));
    for (slot, node) in slots.take_while(|(slot, _)| slot / 2 - first_row < area.height.into()) {
        let Some((parent, turn)) = tree.origin(node) else { continue };
        let (before, line) = (tree.position(parent), row(area, (slot / 2 - first_row) as u16));
        canvas.text(
            Rect { width: NUMBER_WIDTH, ..line },
            &format!("{:>3}.", before.move_number()),
            canvas.look.faint(),
        );

        let cell = Rect { width: turn_width, ..indent(line, NUMBER_WIDTH + (slot % 2) as u16 * turn_width) };
        let notes = tree.notes(node);
        let suffix = notes.glyphs.first().and_then(|glyph| glyph.suffix()).unwrap_or_default();
        let (pointer, style) = if node == table.at() { ('▸', canvas.look.selected()) } else { (' ', Style::new()) };
        let rest = canvas.text(cell, &format!("{pointer}{}{suffix} ", turn_text(before, turn)), style);
        let (has_fork, has_comment) = (tree.alternatives(node).len() > 1, !notes.comment.is_empty());
        if let Some(sign) =
            has_fork.then_some("var").or(has_comment.then_some("note")).filter(|sign| width(sign) <= rest.width)
        {
            canvas.text(rest, sign, canvas.look.faint());
        }
        canvas.clickable(cell, Action::GoTo(node));
    }
}

/// The turns of one fork, from the chosen one on if they do not all fit.
fn draw_choices(canvas: &mut Canvas, area: Rect, table: &Table, choices: &[NodeId], chosen: usize) {
    let tree = table.game().tree();
    let label = if choices[chosen] == table.at() { "Here:" } else { "Next:" };
    let text =
        |node| tree.origin(node).map(|(parent, turn)| turn_text(tree.position(parent), turn)).unwrap_or_default();
    let mut rest = canvas.text(area, label, canvas.look.faint());
    let needed: usize = choices[..=chosen].iter().rev().take(20).map(|&node| 2 + usize::from(width(&text(node)))).sum();
    let first = if needed <= rest.width.into() { 0 } else { chosen };
    for (index, &node) in choices.iter().enumerate().skip(first).take(20) {
        let (pointer, style) = if index == chosen { ('▸', canvas.look.accent()) } else { (' ', Style::new()) };
        let start = rest;
        rest = canvas.text(rest, &format!(" {pointer}{}", text(node)), style);
        canvas.clickable(Rect { width: start.width - rest.width, ..start }, Action::GoTo(node));
    }
}
