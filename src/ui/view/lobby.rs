//! The opening menu.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::{Canvas, fit, indent, row},
    dialog::{Place, centred, draw_row},
};
use crate::{
    rules::{Color, Role, Stone, side_name},
    ui::{
        action::Action,
        state::{Lobby, Row, columns},
    },
};

const LABEL_WIDTH: u16 = 24;

pub(super) fn draw(canvas: &mut Canvas, lobby: &Lobby) -> Place {
    let is_roomy = canvas.area().height >= 30;
    let area = centred(canvas.area(), 78, if is_roomy { 30 } else { 24 });
    draw_banner(canvas, area);

    let (mut y, mut last_section) = (3, "");
    for (index, entry) in lobby.rows.iter().enumerate() {
        let (section, label, detail) = describe(lobby, entry);
        if std::mem::replace(&mut last_section, section) != section {
            y += u16::from(is_roomy);
            canvas.heading(row(area, y), section);
            y += 1;
        }
        let line = row(area, y);
        let style = draw_row(canvas, line, index, index == lobby.selected);
        canvas.text(Rect { width: LABEL_WIDTH, ..indent(line, 2) }, &label, style);
        canvas.text(
            indent(line, LABEL_WIDTH + 3),
            &detail,
            if index == lobby.selected { style } else { canvas.look.faint() },
        );
        y += 1;
    }
    let keys = row(area, area.height - 1);
    let hints = [
        ("↑↓", "choose", None),
        ("Enter", "go", Some(Action::Choose)),
        ("←→", "change a setting", None),
        ("?", "rules", Some(Action::Help)),
        ("q", "quit", Some(Action::Quit)),
    ];
    canvas.key_hints(keys, &hints);
    Place::over(area, keys)
}

/// A cairn of three stones, and the name.
fn draw_banner(canvas: &mut Canvas, area: Rect) {
    let cairn = [(Color::White, Role::King), (Color::Black, Role::Knight), (Color::White, Role::Rook)];
    for (level, (side, role)) in (0..).zip(cairn) {
        let slab = Rect::new(area.x + 4 - level, area.y + level, 3 + 2 * level, 1);
        let style = canvas.look.stone(side, true);
        crate::picture::draw_stone(&mut canvas.cells(), slab, Stone::new(side, role), style);
    }
    canvas.text(indent(row(area, 0), 12), "C A I R N", canvas.look.accent());
    canvas.text(indent(row(area, 1), 12), "Two kinds of chess, for two people at one keyboard", Style::new());
}

/// The section, label and detail of a row.
fn describe(lobby: &Lobby, entry: &Row) -> (&'static str, String, String) {
    const SETUP: &str = "Players and clock";
    match entry {
        Row::Play(variant) => ("New game", variant.title().to_owned(), variant.summary().to_owned()),
        Row::Name(side) => {
            let name = Some(lobby.setup.names[*side as usize].as_str()).filter(|name| !name.is_empty());
            (SETUP, side_name(*side).to_owned(), name.unwrap_or("(Enter gives a name)").to_owned())
        }
        Row::Clock => {
            let clock = lobby.setup.clock.map_or("none".to_owned(), |clock| format!("{clock}"));
            (SETUP, "Clock".to_owned(), format!("◂ {clock} ▸  minutes + seconds a turn"))
        }
        Row::Computer => {
            let side = lobby
                .setup
                .computer
                .map_or("no: two people play".to_owned(), |side| format!("plays {}", side_name(side)));
            (SETUP, "Computer".to_owned(), format!("◂ {side} ▸"))
        }
        Row::Level => {
            (SETUP, "Computer's level".to_owned(), format!("◂ {} ▸  1 for a beginner, up to 5", lobby.setup.level))
        }
        Row::Lesson(variant) => {
            ("Learn", format!("Lesson: {}", variant.title()), "Five minutes, on the board".to_owned())
        }
        Row::Resume(game) => {
            let [white, black, date, variant, _, moves] = columns(game);
            let detail = format!("{variant}, move {moves}  {date}");
            ("Play on", format!("{} – {}", fit(&white, 10), fit(&black, 10)), detail)
        }
        Row::Shelf => ("Play on", "All saved games".to_owned(), "Replay, resume or delete".to_owned()),
    }
}
