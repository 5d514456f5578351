use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
};

use super::{EditorScreen, tool::Tool};
use crate::{
    language::{Sentence, say},
    picture::Mark,
    rules::{Color, Right, Setup, Stone, Wing},
    ui::{
        commands::{CommandSet, CommonCommand, EditorCommand},
        parts::{
            BoardLayout, Canvas, ClickTarget, Notice, OverlayAreas, ShellStatus, View, indent, tower_panel, width,
        },
    },
};

const LABEL_WIDTH: u16 = 11;

impl View for EditorScreen {
    fn draw(&self, canvas: &mut Canvas, _: ShellStatus) -> OverlayAreas {
        let layout = BoardLayout::new(canvas.area(), canvas.look);
        canvas.title(layout.title, &say!("editor"));
        let mut scene = self.scene();
        scene.cursor = Some(self.cursor);
        scene.hand = self.hand;
        scene.marks.extend(self.hand.map(|hand| (hand.from, Mark::Origin)));

        let gap = layout.gap();
        let man_rows = if canvas.cell().is_some() { (layout.side.height / 13).clamp(1, 3) } else { 1 };
        let [palette, form, rest] =
            Layout::vertical([Length(4 + 2 * man_rows), Length(6), Fill(1)]).spacing(gap).areas(layout.side);
        draw_palette(canvas, palette, man_rows, self);
        draw_form(canvas, form, &self.setup);
        let subjects: Vec<_> = self.hand.map(|hand| hand.from).into_iter().chain([self.cursor]).collect();
        let height = tower_panel::height(canvas, &scene, layout.side.as_size(), rest.height);
        tower_panel::draw(canvas, Rect { height, ..rest }, &scene, &subjects);
        canvas.board(layout.board, scene);
        canvas.paragraph(layout.status, &canvas.words(&instruction(self)), Style::new().bold());
        OverlayAreas { dialog: layout.side, notice: layout.notice, keys: layout.keys }
    }

    fn advice(&self) -> Option<Notice> {
        Some(match self.game() {
            Ok(_) => Notice::plain(say!("editor-ready", key = CommonCommand::Menu.key())),
            Err(why) => Notice::warning(why),
        })
    }
}

fn instruction(editor: &EditorScreen) -> Sentence {
    let key = EditorCommand::Choose.key();
    match (editor.tool, editor.hand) {
        (Tool::Hand, None) => say!("editor-hand", key = key),
        (Tool::Hand, Some(hand)) => {
            say!("editor-carrying", key = key, stones = hand.stones, height = editor.setup.board().height(hand.from))
        }
        (Tool::Eraser, _) => say!("editor-eraser", key = key),
        (Tool::Man(side, role), _) => say!("editor-man", key = key).about(Stone::new(side, role)),
    }
}

/// The two tools, and under them each side's men, who are `man_rows` high.
fn draw_palette(canvas: &mut Canvas, area: Rect, man_rows: u16, editor: &EditorScreen) {
    let [mut rest, white, black] = Layout::vertical([Length(1), Length(man_rows + 1), Length(man_rows + 1)])
        .areas(canvas.heading(area, &say!("editor-men")));
    let mut men = [Vec::new(), Vec::new()];
    for (place, tool) in Tool::all(editor.setup.variant()).into_iter().enumerate() {
        if let Tool::Man(side, role) = tool {
            men[side as usize].push((place, Stone::new(side, role)));
            continue;
        }
        let name = canvas.words(&say!("editor-tool", erases = tool == Tool::Eraser));
        let (pointer, style) = if tool == editor.tool { ('▸', canvas.look.selected()) } else { (' ', Style::new()) };
        canvas.clickable(Rect { width: width(&name) + 3, ..rest }, ClickTarget::Row(place));
        rest = canvas.text(rest, &format!("{pointer} {name} "), style);
    }
    for (area, men) in [white, black].into_iter().zip(men) {
        draw_men(canvas, area, &men, editor.tool);
    }
}

/// Each has its place among the tools, and its key under it.
fn draw_men(canvas: &mut Canvas, area: Rect, men: &[(usize, Stone)], chosen: Tool) {
    let pitch = (2 * area.height).min(area.width / men.len().max(1) as u16);
    let stones: Vec<_> = men.iter().map(|&(_, stone)| stone).collect();
    canvas.men(Rect { width: pitch * men.len() as u16, height: area.height - 1, ..area }, &stones);
    for (left, &(place, stone)) in (0..).step_by(pitch.into()).zip(men) {
        let column = Rect { width: pitch, ..indent(area, left) };
        let (side, role) = (stone.color(), stone.role());
        if canvas.cell().is_none() {
            let style = canvas.look.stone(side, false);
            canvas.cells().chip(Rect { width: pitch - 1, height: 1, ..column }, stone, style);
        }
        let is_chosen = chosen == Tool::Man(side, role);
        let (pointer, style) = if is_chosen { ('▸', canvas.look.selected()) } else { (' ', canvas.look.accent()) };
        let key = indent(Rect { y: column.bottom() - 1, ..column }, pitch / 2 - 2);
        canvas.text(key, &format!("{pointer}{} ", EditorCommand::Put(side, role).key()), style);
        canvas.clickable(column, ClickTarget::Row(place));
    }
}

fn draw_form(canvas: &mut Canvas, area: Rect, setup: &Setup) {
    let [game, mover, white, black, more] =
        Layout::vertical([Length(1); 5]).areas(canvas.heading(area, &say!("editor-rules")));
    let labelled = |canvas: &mut Canvas, row: Rect, label: Sentence| {
        canvas.say(row, &label, canvas.look.faint());
        indent(row, LABEL_WIDTH)
    };
    let rest = labelled(canvas, game, say!("list-variant"));
    draw_switch(canvas, rest, EditorCommand::Variant, &say!("variant", variant = setup.variant()));
    let rest = labelled(canvas, mover, say!("editor-mover"));
    draw_switch(canvas, rest, EditorCommand::Mover, &say!("side", side = setup.mover()));
    for (side, row) in Color::ALL.into_iter().zip([white, black]) {
        let mut rest = labelled(canvas, row, say!("side", side = side));
        for right in Right::ALL.into_iter().filter(|right| right.0 == side) {
            let text = say!("editor-castling", short = right.1 == Wing::King, has = setup.has_right(right));
            rest = draw_switch(canvas, rest, EditorCommand::Castling(right), &text);
        }
    }
    let rest = draw_switch(canvas, more, EditorCommand::Clear, &say!("editor-clear"));
    let rest = draw_switch(canvas, rest, EditorCommand::Start, &say!("editor-start"));
    if setup.variant().has_towers() {
        draw_switch(canvas, rest, EditorCommand::Officer, &say!("editor-officer"));
    }
}

/// A key and its words, which can be clicked. Returns what is left of the row.
fn draw_switch(canvas: &mut Canvas, area: Rect, command: EditorCommand, words: &Sentence) -> Rect {
    let rest = canvas.text(area, &format!("{} ", command.key()), canvas.look.accent());
    let rest = canvas.say(rest, words, Style::new());
    if let Some(key) = command.first_key() {
        canvas.clickable(Rect { width: area.width - rest.width, ..area }, ClickTarget::Key(key));
    }
    indent(rest, 2)
}
