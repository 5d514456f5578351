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
    rules::{Color, Right, Role, Setup, Stone, Wing},
    ui::{
        commands::{CommandSet, CommonCommand, EditorCommand},
        parts::{
            BoardLayout, Canvas, ClickTarget, Notice, OverlayAreas, ShellStatus, View, indent, tower_panel, width,
        },
    },
};

/// A man of the palette, and the gap before him.
const PITCH: u16 = 4;
const LABEL_WIDTH: u16 = 11;

impl View for EditorScreen {
    fn draw(&self, canvas: &mut Canvas, _: ShellStatus) -> OverlayAreas {
        let layout = BoardLayout::new(canvas.area(), canvas.look);
        canvas.title(layout.title, &say!("editor"));
        let mut scene = self.scene();
        (scene.cursor, scene.hand) = (Some(self.cursor), self.hand);
        scene.marks.extend(self.hand.map(|hand| (hand.from, Mark::Origin)));

        let gap = u16::from(layout.side.height > 24);
        let [palette, form, rest] = Layout::vertical([Length(6), Length(6), Fill(1)]).spacing(gap).areas(layout.side);
        draw_palette(canvas, palette, self);
        draw_form(canvas, form, &self.setup);
        if scene.has_towers {
            let subjects = self.hand.map(|hand| hand.from).into_iter().chain([self.cursor]).collect();
            let height = tower_panel::height(&scene.board, layout.side.height).min(rest.height);
            tower_panel::draw(canvas, Rect { height, ..rest }, &scene, subjects);
        }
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

/// The two tools, and under them each side's men with their keys.
fn draw_palette(canvas: &mut Canvas, area: Rect, editor: &EditorScreen) {
    let [mut tools, white, black] =
        Layout::vertical([Length(1), Length(2), Length(2)]).areas(canvas.heading(area, &say!("editor-men")));
    let mut men = [white, black];
    for (place, tool) in Tool::all(editor.setup.variant()).into_iter().enumerate() {
        let (row, pitch) = match tool {
            Tool::Man(side, role) => {
                draw_man(canvas, indent(men[side as usize], 1), side, role);
                (&mut men[side as usize], PITCH)
            }
            Tool::Hand | Tool::Eraser => {
                let name = canvas.words(&say!("editor-tool", erases = tool == Tool::Eraser));
                let style = if tool == editor.tool { canvas.look.selected() } else { Style::new() };
                canvas.text(indent(tools, 1), &format!(" {name} "), style);
                (&mut tools, width(&name) + 3)
            }
        };
        if tool == editor.tool {
            canvas.text(*row, "▸", canvas.look.accent());
        }
        canvas.clickable(Rect { width: pitch, ..*row }, ClickTarget::Row(place));
        *row = indent(*row, pitch);
    }
}

fn draw_man(canvas: &mut Canvas, area: Rect, side: Color, role: Role) {
    let [chip, key] = Layout::vertical([Length(1); 2]).areas(Rect { width: PITCH - 1, ..area });
    let style = canvas.look.stone(side, false);
    canvas.cells().chip(chip, Stone::new(side, role), style);
    canvas.text(indent(key, 1), &EditorCommand::Put(side, role).key(), canvas.look.accent());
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
