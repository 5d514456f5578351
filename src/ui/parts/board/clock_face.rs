//! A clock, in large digits where there is room.

use std::time::Duration;

use ratatui::{layout::Rect, style::Style};

use crate::{
    game::LOW_TIME,
    ui::parts::{Canvas, width},
};

pub const LARGE_ROWS: u16 = 3;

/// What a clock can show, and the rows of each of those signs.
const SIGNS: &str = "0123456789:.";
const FIGURES: [[&str; 12]; 3] = [
    ["█▀█", "▀█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█", "▄", " "],
    ["█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█", "▄", " "],
    ["▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", " ", "▀"],
];

/// Draws at the right of `area`, and returns what is left of it.
pub fn draw(canvas: &mut Canvas, area: Rect, left: Duration, is_running: bool) -> Rect {
    let look = canvas.look;
    let text = reading(left);
    let is_low = left < LOW_TIME;
    let large = FIGURES.map(|figures| large_row(&text, figures));
    let has_room = area.height >= LARGE_ROWS && width(&large[0]) <= area.width * 3 / 5;
    if !has_room || look.ascii {
        let mut style = if is_low { look.warning() } else { Style::new() };
        if is_running {
            style = style.bold().reversed();
        }
        let alarm = if is_low { "! " } else { "" };
        return canvas.text_right(area, &format!(" {alarm}{text} "), style);
    }
    let style = match (is_low, is_running) {
        (true, _) => look.warning(),
        (false, true) => Style::new(),
        (false, false) => look.faint(),
    };
    for (row, line) in area.rows().zip(&large) {
        canvas.text_right(row, line, style);
    }
    Rect { width: area.width - width(&large[0]), ..area }
}

/// One row of `text` in large figures.
fn large_row(text: &str, figures: [&str; 12]) -> String {
    let places = text.chars().filter_map(|sign| SIGNS.find(sign));
    places.flat_map(|place| [" ", figures[place]]).collect()
}

/// Whole seconds are rounded up, and low time has its tenths.
fn reading(left: Duration) -> String {
    if left < LOW_TIME {
        return format!("0:{:02}.{}", left.as_secs(), left.subsec_millis() / 100);
    }
    match left.as_millis().div_ceil(1000) {
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}
