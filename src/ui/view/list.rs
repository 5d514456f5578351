//! A list of games.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::{Canvas, first_shown, indent, row},
    dialog::{Place, centred, draw_row},
};
use crate::ui::{
    action::Action,
    state::{GameList, Purpose, columns},
};

pub(super) fn draw(canvas: &mut Canvas, list: &GameList) -> Place {
    let (look, window) = (canvas.look, canvas.area());
    let area = centred(window, (window.width - 2).min(110), window.height);
    let count = match (list.shown().len(), list.total()) {
        (_, None) => "reading…".to_owned(),
        (1, Some(1)) => "1 game".to_owned(),
        (shown, Some(total)) if shown == total => format!("{total} games"),
        (shown, Some(total)) => format!("{shown} of {total} games"),
    };
    let rest = canvas.text_right(area, &count, look.faint());
    let rest = canvas.text(rest, "Cairn  ", look.accent());
    canvas.text(rest, list.title(), Style::new().bold());
    draw_columns(canvas, row(area, 2), &["White", "Black", "Date", "Variant", "Result", "Moves"], look.accent());

    let body = Rect { y: area.y + 3, height: area.height - 7, ..area };
    let first = first_shown(list.selected(), list.shown().len(), body.height);
    for (line, (index, game)) in body.rows().zip(list.shown().enumerate().skip(first)) {
        let style = draw_row(canvas, line, index, index == list.selected());
        draw_columns(canvas, line, &columns(game), style);
    }

    let foot = Rect { y: body.bottom() + 1, height: 2, ..area };
    match list.selection() {
        Some(game) if list.is_shelf() || game.fault.is_some() => {
            let (place, fault) = (game.path.display(), game.fault.as_ref());
            let text =
                fault.map_or(place.to_string(), |fault| format!("Damaged: {}", crate::language::Sentence::from(fault)));
            canvas.text(foot, &text, if fault.is_some() { look.warning() } else { look.faint() });
        }
        Some(_) => {}
        None => {
            let why =
                if list.total() == Some(0) { "No game has been saved yet." } else { "No game passes the filter." };
            canvas.text(indent(body, 2), why, Style::new());
        }
    }
    let filter = row(foot, 1);
    if list.is_filtering() {
        let rest = canvas.text(filter, "Filter: ", look.accent());
        canvas.field(rest, list.filter());
    } else if !list.filter().text().is_empty() {
        canvas.text(filter, &format!("Filter: {}", list.filter().text()), look.faint());
    }

    let keys = row(area, area.height - 1);
    let open = if list.purpose() == Purpose::Replay { "replay" } else { "play on" };
    let mut hints = vec![("↑↓", "choose", None), ("Enter", open, Some(Action::Choose))];
    if !list.is_filtering() {
        hints.extend([("r", "resume", Some(Action::Resume)), ("/", "filter", Some(Action::Filter))]);
        hints.extend(list.is_shelf().then_some(("d", "delete", Some(Action::AskToDelete))));
        hints.push(("q", "quit", Some(Action::Quit)));
    }
    hints.push(("Esc", "back", Some(Action::Cancel)));
    canvas.key_hints(keys, &hints);
    Place::over(area, keys)
}

/// The names share whatever the other columns leave.
fn draw_columns(canvas: &mut Canvas, area: Rect, texts: &[impl AsRef<str>; 6], style: Style) {
    let name = (area.width - 46) / 2;
    let mut rest = indent(area, 2);
    for (text, width) in texts.iter().zip([name, name, 11, 19, 8, 6]) {
        canvas.text(Rect { width: width - 1, ..rest }, text.as_ref(), style);
        rest = indent(rest, width);
    }
}
