//! The screen that is open, and those that wait behind it.

use ratatui::{layout::Size, style::Style};

use super::{save_log::SaveStatus, screen_host::AnyScreenHost};
use crate::{
    language::say,
    store::{Settings, Transcript},
    ui::parts::{Canvas, FrameInfo, Route, ScreenEvent, UnsavedWork},
};

const SMALLEST: Size = Size::new(80, 24);

pub struct App {
    pub screen: Box<dyn AnyScreenHost>,
    /// Those that it was opened from, the nearest last.
    pub behind: Vec<Box<dyn AnyScreenHost>>,
    pub has_quit: bool,
}

impl App {
    pub fn new(screen: Box<dyn AnyScreenHost>) -> Self {
        Self { screen, behind: Vec::new(), has_quit: false }
    }

    /// Returns the screen that was open. Its notice carries over, unless the new one has its own that matters as much.
    pub fn show(&mut self, mut screen: Box<dyn AnyScreenHost>) -> Box<dyn AnyScreenHost> {
        let older = self.screen.notice().take();
        *screen.notice() = match screen.notice().take() {
            Some(newer) => Some(newer.over(older)),
            None => older,
        };
        std::mem::replace(&mut self.screen, screen)
    }

    /// The work that taking `route` would lose.
    pub fn unsaved(&self, route: &Route) -> Vec<UnsavedWork> {
        let closing_behind = match route {
            // The game goes along.
            Route::Game(_) => return Vec::new(),
            // So does the editor's position.
            Route::NewGame(game_options, _) if game_options.is_scratch => {
                &self.behind[..self.behind.len().saturating_sub(1)]
            }
            Route::Back => &[],
            _ => &self.behind[..],
        };
        closing_behind.iter().chain([&self.screen]).filter_map(|screen| screen.unsaved()).collect()
    }

    pub fn note_saved(&mut self, game: &Transcript) {
        self.screen.hear(ScreenEvent::CopySaved);
        for screen in self.behind.iter_mut().chain([&mut self.screen]) {
            screen.hear(ScreenEvent::StartSaved(game.start.clone()));
        }
    }

    pub fn draw(&self, mut canvas: Canvas, save: &SaveStatus, settings: &Settings) -> FrameInfo {
        let area = canvas.area();
        canvas.frame_info.fits = area.width >= SMALLEST.width && area.height >= SMALLEST.height;
        if canvas.frame_info.fits {
            self.screen.draw(&mut canvas, save, settings);
        } else {
            let size = |size: Size| format!("{}×{}", size.width, size.height);
            let needed =
                canvas.words(&say!("window-too-small", needed = size(SMALLEST), actual = size(area.as_size())));
            canvas.paragraph(area, &needed, Style::new());
        }
        canvas.finish()
    }
}
