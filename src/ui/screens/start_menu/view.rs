use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::Span,
};

use super::{Collection, StartItem, StartMenu};
use crate::{
    language::{Sentence, Subject, say},
    rules::{Color, Family, Position, Role, Stone},
    store::Summary,
    ui::{
        commands::{CommandSet, StartMenuCommand},
        parts::{
            Canvas, ClickTarget, Columns, Notice, OverlayAreas, ShellStatus, View, game_title::game_title, indent,
            switch,
        },
    },
};

const WIDTH: u16 = 76;
const TALLEST: u16 = 30;
const LABEL_WIDTH: u16 = 28;

/// A line of the menu.
enum Line {
    Gap,
    Heading(Sentence),
    Item(usize),
}

impl View for StartMenu {
    fn draw(&self, canvas: &mut Canvas, _: ShellStatus) -> OverlayAreas {
        let [_, below_margin] = Layout::vertical([Length(1), Fill(1)]).areas(canvas.area());
        let (page, overlays) = OverlayAreas::below(below_margin.centered(Length(WIDTH), Length(TALLEST)));
        let mut lines = lines(self);
        // The smallest window gives up its last gaps rather than scroll.
        while lines.len() + 3 > page.height.into()
            && let Some(last) = lines.iter().rposition(|line| matches!(line, Line::Gap))
        {
            lines.remove(last);
        }
        let gap = u16::from(lines.len() + 3 < page.height.into());
        let [banner, area] = Layout::vertical([Length(3), Fill(1)]).spacing(gap).areas(page);
        draw_banner(canvas, banner);

        let selected = lines.iter().position(|line| matches!(line, Line::Item(item) if *item == self.selection.0));
        let table = Columns { area, widths: [Length(LABEL_WIDTH), Fill(1), Length(2)] };
        let row = |canvas: &Canvas, line: usize| match lines[line] {
            Line::Item(item) => cells(canvas, self, item),
            Line::Gap | Line::Heading(_) => Default::default(),
        };
        for (line, area) in table.draw(canvas, lines.len(), selected, row) {
            match &lines[line] {
                Line::Gap => {}
                Line::Heading(title) => drop(canvas.heading(area, title)),
                &Line::Item(item) => {
                    canvas.clickable(area, ClickTarget::Row(item));
                    if self.items[item].has_switch() {
                        canvas.clickable(table.cells(area)[1], ClickTarget::Switch(item));
                    }
                }
            }
        }
        overlays
    }

    fn advice(&self) -> Option<Notice> {
        match *self.items.get(self.selection.0)? {
            StartItem::Play(variant) => Some(Notice::plain(Sentence::pitch(&Position::start(variant)))),
            _ => None,
        }
    }
}

/// A cairn of three stones, and the name.
fn draw_banner(canvas: &mut Canvas, area: Rect) {
    let cairn = [(Color::White, Role::King), (Color::Black, Role::Knight), (Color::White, Role::Rook)];
    for (level, (side, role)) in (0..).zip(cairn) {
        let slab = Rect::new(area.x + 4 - level, area.y + level, 3 + 2 * level, 1);
        let style = canvas.look.stone(side, false);
        canvas.cells().chip(slab, Stone::new(side, role), style);
    }
    let [_, name, motto] = Layout::vertical([Length(1); 3]).areas(indent(area, 12));
    canvas.text(name, "C A I R N", canvas.look.accent());
    canvas.say(motto, &say!("motto"), Style::new());
}

fn lines(start_menu: &StartMenu) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut last = None;
    for (index, item) in start_menu.items.iter().enumerate() {
        let section = match item {
            StartItem::Latest(_) => say!("start-menu-play-on"),
            StartItem::Play(_) | StartItem::Computer(_) => say!("start-menu-new-game"),
            StartItem::Lesson(..) | StartItem::Puzzles(_) => say!("start-menu-learn"),
            StartItem::SavedGames | StartItem::FileBrowser | StartItem::Editor(_) | StartItem::Look => {
                say!("start-menu-more")
            }
        };
        if last.as_ref() != Some(&section) {
            if last.is_some() {
                lines.push(Line::Gap);
            }
            last = Some(section.clone());
            lines.push(Line::Heading(section));
        }
        lines.push(Line::Item(index));
    }
    lines
}

/// An item's label, its detail and its key.
fn cells(canvas: &Canvas, start_menu: &StartMenu, item: usize) -> [Span<'static>; 3] {
    let (label, detail) = match &start_menu.items[item] {
        StartItem::Latest(game) => describe(canvas, game),
        &StartItem::Play(variant) => {
            let rules = canvas.words(&say!("variant-rules", variant = variant));
            let rules = if variant.sister().is_some() { switch(&rules) } else { rules };
            (say!("variant", variant = variant.family().usual()), Sentence::quote(rules))
        }
        &StartItem::Computer(family) => {
            let chosen = say!("variant", variant = start_menu.chosen_rules(family));
            (say!("start-menu-computer"), Sentence::quote(switch(&canvas.words(&chosen))))
        }
        &StartItem::Lesson(family, subject) => {
            let chosen = |subject: Sentence| Sentence::quote(switch(&canvas.words(&subject)));
            let detail = match (family, subject) {
                (Family::Chess, _) => say!("start-menu-lesson-basics"),
                (_, Subject::Rules) => chosen(say!("start-menu-lesson-rules")),
                (_, Subject::FirstMoves) => chosen(say!("start-menu-lesson-first-moves")),
            };
            (say!("start-menu-lesson", variant = start_menu.chosen_rules(family)), detail)
        }
        StartItem::Puzzles(collection) => {
            let chosen = match *collection {
                Collection::Both => say!("start-menu-puzzles-both"),
                Collection::Of(family) => say!("variant", variant = start_menu.chosen_rules(family)),
                Collection::File => say!("start-menu-puzzles-file"),
            };
            (say!("start-menu-puzzles"), Sentence::quote(switch(&canvas.words(&chosen))))
        }
        StartItem::Editor(_) => (say!("editor"), say!("start-menu-editor-detail")),
        StartItem::FileBrowser => (say!("browse"), say!("start-menu-browse-detail")),
        StartItem::Look => (say!("do-look"), say!("start-menu-look-detail")),
        StartItem::SavedGames => (say!("saved-games"), say!("start-menu-saved-detail")),
    };
    let key =
        item.checked_sub(start_menu.first_game()).map(|place| StartMenuCommand::Play(place).key()).unwrap_or_default();
    [
        Span::raw(canvas.words(&label)),
        Span::styled(canvas.words(&detail), canvas.look.faint()),
        Span::styled(key, canvas.look.accent()),
    ]
}

fn describe(canvas: &Canvas, game: &Summary) -> (Sentence, Sentence) {
    let Some(heading) = &game.heading else { return (say!("list-damaged"), Sentence::quote("")) };
    let players = Sentence::quote(game_title(heading, canvas.translator, LABEL_WIDTH));
    (
        players,
        say!("start-menu-progress", variant = heading.variant, number = heading.turns / 2 + 1, date = &*heading.date),
    )
}
