//! Menus, questions and pages, over whatever screen is open.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, first_shown, indent, row, wrap};
use crate::ui::{
    action::{Action, Direction},
    state::{Dialog, Menu, Pages},
};

/// Where a screen has room for a small dialog, and its row of key hints.
pub(super) struct Place {
    pub area: Rect,
    pub keys: Rect,
}

impl Place {
    /// In the middle of `area`, for a screen with nothing to keep in view.
    pub fn over(area: Rect, keys: Rect) -> Self {
        Self { area: Rect { y: area.y + 5, height: area.height - 6, ..centred(area, 48, area.height) }, keys }
    }
}

pub(super) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub(super) fn draw(canvas: &mut Canvas, dialog: &Dialog, Place { area, keys }: Place) {
    canvas.cover();
    let close = ("Esc", "close", Some(Action::Cancel));
    match dialog {
        Dialog::Menu(menu) => {
            draw_menu(canvas, area, menu);
            canvas.key_hints(keys, &[("↑↓", "choose", None), ("Enter", "confirm", Some(Action::Choose)), close]);
        }
        Dialog::Question { topic, answer } => {
            let inside = canvas.frame(Rect { height: 3, ..area }, topic.title());
            canvas.field(inside, answer);
            canvas.key_hints(keys, &[("Enter", "keep", Some(Action::Choose)), ("Ctrl-U", "clear", None), close]);
        }
        Dialog::Pages(pages) => draw_pages(canvas, pages),
    }
}

fn draw_menu(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let text = wrap(&menu.text, area.width - 4, 8);
    let text_rows = text.len() as u16 + u16::from(!text.is_empty());
    let height = (2 + text_rows + menu.items.len() as u16).min(area.height);
    let inside = canvas.frame(Rect { height, ..area }, &menu.title);
    canvas.lines(inside, &text, Style::new());

    let list = Rect { y: inside.y + text_rows, height: inside.height - text_rows, ..inside };
    let items = menu.items.iter().enumerate().skip(first_shown(menu.selected, menu.items.len(), list.height));
    for (line, (index, item)) in list.rows().zip(items) {
        let is_selected = index == menu.selected;
        let style = draw_row(canvas, line, index, is_selected);
        let key = item.key.map(|key| format!(" {key} ")).unwrap_or_default();
        let rest = canvas.text_right(line, &key, if is_selected { style } else { canvas.look.accent() });
        canvas.text(indent(rest, 2), &item.label, style);
    }
}

/// Readies a row of a list to be written on and clicked, and returns the style for its text.
pub(super) fn draw_row(canvas: &mut Canvas, area: Rect, index: usize, is_selected: bool) -> Style {
    let style = if is_selected { canvas.look.selected() } else { Style::new() };
    canvas.fill(area, ' ', style);
    canvas.text(area, if is_selected { "▸" } else { "" }, style);
    canvas.clickable(area, Action::ChooseRow(index));
    style
}

fn draw_pages(canvas: &mut Canvas, pages: &Pages) {
    let Some(page) = pages.all.get(pages.index) else { return };
    let inside = canvas.frame(centred(canvas.area(), 80, 24), &page.title);
    let body = Rect { y: inside.y + 1, height: inside.height - 2, ..inside };
    let lines = wrap(&page.lines.join("\n"), body.width, pages.scroll + usize::from(body.height) + 1);
    let first = pages.scroll.min(lines.len().saturating_sub(body.height.into()));
    canvas.lines(body, &lines[first..], Style::new());

    let foot = row(inside, inside.height - 1);
    let mut hints = vec![("Esc", "close", Some(Action::Cancel))];
    if pages.all.len() > 1 {
        let turn = |direction| Some(Action::Cursor(direction));
        hints.splice(..0, [("←", "back", turn(Direction::Left)), ("→", "next page", turn(Direction::Right))]);
    }
    if first > 0 || lines.len() > body.height.into() {
        hints.push(("↑↓", "scroll", None));
    }
    canvas.key_hints(foot, &hints);
    if pages.all.len() > 1 {
        canvas.text_right(foot, &format!("{} of {}", pages.index + 1, pages.all.len()), canvas.look.faint());
    }
}
