//! The screen that is open, and those that wait behind it.

use ratatui::{layout::Size, style::Style};

use super::{scribe::SaveStatus, stage::AnyStage};
use crate::{
    language::say,
    store::Settings,
    ui::parts::{
        canvas::Canvas,
        input::Drawn,
        request::{Route, Unsaved},
    },
};

const SMALLEST: Size = Size::new(80, 24);

pub struct App {
    pub stage: Box<dyn AnyStage>,
    /// Those that it was opened from, the nearest last.
    pub behind: Vec<Box<dyn AnyStage>>,
    pub has_quit: bool,
}

impl App {
    pub fn new(stage: Box<dyn AnyStage>) -> Self {
        Self { stage, behind: Vec::new(), has_quit: false }
    }

    /// Returns the stage that was open. Its notice carries over, unless the new one has its own.
    pub fn show(&mut self, mut stage: Box<dyn AnyStage>) -> Box<dyn AnyStage> {
        let notice = stage.notice().take().or(self.stage.notice().take());
        *stage.notice() = notice;
        std::mem::replace(&mut self.stage, stage)
    }

    /// The work that taking `route` would lose.
    pub fn unsaved(&self, route: &Route) -> Vec<Unsaved> {
        let behind = match route {
            // The game goes along.
            Route::Table(_) => return Vec::new(),
            // So does the editor's position.
            Route::NewGame(lineup, _) if lineup.is_scratch => {
                self.behind.split_last().map_or(&[][..], |(_, rest)| rest)
            }
            Route::Back => &[][..],
            _ => &self.behind,
        };
        behind.iter().chain([&self.stage]).filter_map(|stage| stage.unsaved()).collect()
    }

    pub fn draw(&self, mut canvas: Canvas, save: &SaveStatus, settings: &Settings) -> Drawn {
        let area = canvas.area();
        canvas.drawn.fits = area.width >= SMALLEST.width && area.height >= SMALLEST.height;
        if canvas.drawn.fits {
            self.stage.draw(&mut canvas, save, settings);
        } else {
            let size = |size: Size| format!("{}×{}", size.width, size.height);
            let needed =
                canvas.words(&say!("window-too-small", needed = size(SMALLEST), actual = size(area.as_size())));
            canvas.paragraph(area, &needed, Style::new());
        }
        canvas.finish()
    }
}
