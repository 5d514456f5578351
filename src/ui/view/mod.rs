//! State → frame. Drawing changes nothing, and tells where a click would do what.

mod canvas;
mod dialog;
mod layout;
mod list;
mod lobby;
mod marks;
mod moves;
mod narration;
mod players;
mod review;
mod status;
mod table;
mod tower;

pub use crate::picture::{Look, Palette};
pub use canvas::Hotspots;
use ratatui::{buffer::Buffer, layout::Size, style::Style};

use self::canvas::Canvas;
use super::state::{App, Screen};

const SMALLEST: Size = Size::new(80, 24);

pub fn draw(buffer: &mut Buffer, app: &App, look: Look) -> Hotspots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, look);
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let needed = format!(
            "Cairn needs {}×{}; this window is {}×{}.",
            SMALLEST.width, SMALLEST.height, area.width, area.height
        );
        canvas.paragraph(area, &needed, Style::new());
        return canvas.finish(false);
    }
    let dialog_area = match app.screen() {
        Screen::Lobby(lobby) => lobby::draw(&mut canvas, lobby),
        Screen::List(list) => list::draw(&mut canvas, list),
        Screen::Table(table) => table::draw(&mut canvas, table),
    };
    if let Some(dialog) = app.dialog() {
        dialog::draw(&mut canvas, dialog, dialog_area);
    }
    canvas.finish(true)
}
