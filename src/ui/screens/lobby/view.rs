use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::Span,
};

use super::{Collection, Door, Lobby};
use crate::{
    language::{Sentence, say},
    rules::{Color, Role, Stone},
    store::Summary,
    ui::{
        commands::{Commanded, LobbyCommand},
        parts::{
            billing::billing,
            canvas::{Canvas, indent},
            input::Spot,
            notice::Notice,
            rows::{Columns, switch},
            screen::{Around, Places, View},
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
    Door(usize),
}

impl View for Lobby {
    fn draw(&self, canvas: &mut Canvas, _: Around) -> Places {
        let (page, places) = Places::below(canvas.area().centered(Length(WIDTH), Length(TALLEST)));
        let lines = lines(self);
        let gap = u16::from(lines.len() + 3 < page.height.into());
        let [banner, area] = Layout::vertical([Length(3), Fill(1)]).spacing(gap).areas(page);
        draw_banner(canvas, banner);

        let selected = lines.iter().position(|line| matches!(line, Line::Door(door) if *door == self.selection.0));
        let table = Columns { area, widths: [Length(LABEL_WIDTH), Fill(1), Length(2)] };
        let row = |canvas: &Canvas, line: usize| match lines[line] {
            Line::Door(door) => cells(canvas, self, door),
            Line::Gap | Line::Heading(_) => Default::default(),
        };
        for (line, area) in table.draw(canvas, lines.len(), selected, row) {
            match &lines[line] {
                Line::Gap => {}
                Line::Heading(title) => drop(canvas.heading(area, title)),
                &Line::Door(door) => {
                    canvas.clickable(area, Spot::Row(door));
                    if self.doors[door].has_switch() {
                        canvas.clickable(table.cells(area)[1], Spot::Switch(door));
                    }
                }
            }
        }
        places
    }

    fn advice(&self) -> Option<Notice> {
        match *self.doors.get(self.selection.0)? {
            Door::Play(variant) => Some(Notice::plain(say!("variant-pitch", variant = variant))),
            _ => None,
        }
    }
}

/// A cairn of three stones, and the name.
fn draw_banner(canvas: &mut Canvas, area: Rect) {
    let cairn = [(Color::White, Role::King), (Color::Black, Role::Knight), (Color::White, Role::Rook)];
    for (level, (side, role)) in (0..).zip(cairn) {
        let (slab, style) =
            (Rect::new(area.x + 4 - level, area.y + level, 3 + 2 * level, 1), canvas.look.stone(side, false));
        canvas.cells().chip(slab, Stone::new(side, role), style);
    }
    let [_, name, motto] = Layout::vertical([Length(1); 3]).areas(indent(area, 12));
    canvas.text(name, "C A I R N", canvas.look.accent());
    canvas.say(motto, &say!("motto"), Style::new());
}

fn lines(lobby: &Lobby) -> Vec<Line> {
    let (mut lines, mut last) = (Vec::new(), None);
    for (index, door) in lobby.doors.iter().enumerate() {
        let section = match door {
            Door::Latest(_) => say!("lobby-play-on"),
            Door::Play(_) => say!("lobby-new-game"),
            Door::Lesson(_) | Door::Puzzles(_) => say!("lobby-learn"),
            Door::SavedGames | Door::Browse | Door::Editor(_) | Door::Look => say!("lobby-more"),
            Door::Unfinished(_) => say!("lobby-unfinished"),
        };
        if last.as_ref() != Some(&section) {
            lines.extend(last.replace(section.clone()).map(|_| Line::Gap));
            lines.push(Line::Heading(section));
        }
        lines.push(Line::Door(index));
    }
    lines
}

/// A door's label, its detail and its key.
fn cells(canvas: &Canvas, lobby: &Lobby, door: usize) -> [Span<'static>; 3] {
    let (label, detail) = match &lobby.doors[door] {
        Door::Latest(game) | Door::Unfinished(game) => describe(canvas, game),
        &Door::Play(variant) => {
            let rules = canvas.words(&say!("variant-rules", variant = variant));
            let rules = if variant.sister().is_some() { switch(&rules) } else { rules };
            (say!("variant", variant = variant.family().usual()), Sentence::quote(rules))
        }
        &Door::Lesson(variant) => (say!("lobby-lesson", variant = variant), say!("lobby-lesson-detail")),
        Door::Puzzles(collection) => {
            let chosen = match *collection {
                Collection::Both => say!("lobby-puzzles-both"),
                Collection::Of(variant) => say!("variant", variant = variant),
                Collection::File => say!("lobby-puzzles-file"),
            };
            (say!("lobby-puzzles"), Sentence::quote(switch(&canvas.words(&chosen))))
        }
        Door::Editor(_) => (say!("editor"), say!("lobby-editor-detail")),
        Door::Browse => (say!("browse"), say!("lobby-browse-detail")),
        Door::Look => (say!("do-look"), say!("lobby-look-detail")),
        Door::SavedGames => (say!("saved-games"), say!("lobby-shelf-detail")),
    };
    let key = door.checked_sub(lobby.first_game()).map(|place| LobbyCommand::Play(place).key()).unwrap_or_default();
    [
        Span::raw(canvas.words(&label)),
        Span::styled(canvas.words(&detail), canvas.look.faint()),
        Span::styled(key, canvas.look.accent()),
    ]
}

fn describe(canvas: &Canvas, game: &Summary) -> (Sentence, Sentence) {
    let Some(heading) = &game.heading else { return (say!("list-damaged"), Sentence::quote("")) };
    let players = Sentence::quote(billing(heading, canvas.translator, LABEL_WIDTH));
    (players, say!("lobby-progress", variant = heading.variant, number = heading.turns / 2 + 1, date = &*heading.date))
}
