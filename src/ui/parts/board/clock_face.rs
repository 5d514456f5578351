//! A clock, in large digits where there is room.

use std::time::Duration;

use ratatui::{layout::Rect, style::Style};

use crate::{
    game::LOW_TIME,
    ui::parts::{Canvas, width},
};

pub const LARGE_ROWS: u16 = 3;

/// The rows of the ten digits, the colon and the point.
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
    let large = FIGURES.map(|row| {
        text.chars().filter_map(|sign| Some(format!(" {}", row["0123456789:.".find(sign)?]))).collect::<String>()
    });
    if area.height < LARGE_ROWS || look.ascii || width(&large[0]) > area.width * 3 / 5 {
        let style = if is_low { look.warning() } else { Style::new() };
        let alarm = if is_low { "! " } else { "" };
        return canvas.text_right(
            area,
            &format!(" {alarm}{text} "),
            if is_running { style.bold().reversed() } else { style },
        );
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

fn reading(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        _ if left < LOW_TIME => format!("0:{:02}.{}", left.as_secs(), left.subsec_millis() / 100),
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}
