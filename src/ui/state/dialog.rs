//! What opens over a screen and takes every key until it is closed.

use super::{Field, cycle, moved_selection};
use crate::{
    game::NodeId,
    rules::Color,
    ui::{
        action::{Action, Direction},
        guide::Page,
    },
};

pub enum Dialog {
    Menu(Menu),
    Pages(Pages),
    Question { topic: Topic, answer: Field },
}

/// What a typed answer is for.
#[derive(Clone, Copy)]
pub enum Topic {
    Name(Color),
    Comment(NodeId),
}

impl Topic {
    pub fn title(self) -> &'static str {
        match self {
            Self::Name(Color::White) => "White's name",
            Self::Name(Color::Black) => "Black's name",
            Self::Comment(_) => "Comment on this turn",
        }
    }
}

pub(super) enum Step {
    Open(Dialog),
    /// With the answer, unless it was called off.
    Closed(Option<Action>),
}

impl Dialog {
    pub(super) fn act(mut self, action: Action) -> Step {
        match (&mut self, action) {
            (_, Action::Cancel) | (Self::Pages(_), Action::Shortcut('q' | '?')) => return Step::Closed(None),
            (Self::Menu(menu), action) => {
                if let Some(item) = menu.act(&action) {
                    return Step::Closed(item.action.clone());
                }
            }
            (Self::Pages(pages), Action::Choose) if pages.index + 1 == pages.all.len() => return Step::Closed(None),
            (Self::Pages(pages), action) => pages.act(&action),
            (Self::Question { topic, answer }, Action::Choose) => {
                let text = answer.text().trim().to_owned();
                return Step::Closed(Some(match *topic {
                    Topic::Name(side) => Action::SetName(side, text),
                    Topic::Comment(node) => Action::SetComment(node, text),
                }));
            }
            (Self::Question { answer, .. }, action) => drop(answer.edit(&action)),
        }
        Step::Open(self)
    }
}

pub struct Menu {
    pub title: String,
    pub text: String,
    pub items: Vec<Item>,
    pub selected: usize,
}

pub struct Item {
    pub label: String,
    pub key: Option<char>,
    /// `None` only closes the menu.
    action: Option<Action>,
}

impl Menu {
    pub(super) fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), items: Vec::new(), selected: 0 }
    }

    /// A question whose answer is no, unless the player says otherwise.
    pub(super) fn confirm(title: &str, text: impl Into<String>, yes: &str, action: Action) -> Self {
        Self::new(title, text).item("No, go back", 'n', None).item(yes, 'y', action)
    }

    pub(super) fn item(
        mut self,
        label: impl Into<String>,
        key: impl Into<Option<char>>,
        action: impl Into<Option<Action>>,
    ) -> Self {
        self.items.push(Item { label: label.into(), key: key.into(), action: action.into() });
        self
    }

    /// The item that `action` chooses, if it chooses one.
    fn act(&mut self, action: &Action) -> Option<&Item> {
        self.selected = moved_selection(self.selected, self.items.len(), action).unwrap_or(self.selected);
        match *action {
            Action::Choose => self.items.get(self.selected),
            Action::ChooseRow(row) => self.items.get(row),
            Action::Shortcut(key) => self.items.iter().find(|item| item.key == Some(key)),
            _ => None,
        }
    }
}

impl From<Menu> for Dialog {
    fn from(menu: Menu) -> Self {
        Self::Menu(menu)
    }
}

pub struct Pages {
    pub all: Vec<Page>,
    pub index: usize,
    /// How many lines down the page is scrolled. The view knows how many there are.
    pub scroll: usize,
}

impl Pages {
    pub(super) fn new(all: Vec<Page>) -> Self {
        Self { all, index: 0, scroll: 0 }
    }

    fn act(&mut self, action: &Action) {
        match *action {
            Action::Cursor(Direction::Up) => self.scroll_by(-1),
            Action::Cursor(Direction::Down) => self.scroll_by(1),
            Action::Scroll(lines) => self.scroll_by(lines),
            Action::Cursor(direction) => self.turn(direction.sign()),
            Action::Shortcut('h') => self.turn(-1),
            Action::Shortcut('l') | Action::Choose => self.turn(1),
            _ => {}
        }
    }

    fn scroll_by(&mut self, lines: isize) {
        // A page has fewer lines on the screen than this, however they are wrapped.
        let most = self.all.get(self.index).map_or(0, |page| page.lines.iter().map(|line| 1 + line.len() / 50).sum());
        self.scroll = self.scroll.saturating_add_signed(lines).min(most);
    }

    fn turn(&mut self, by: isize) {
        self.index = cycle(self.index, by, self.all.len());
        self.scroll = 0;
    }
}

impl From<Pages> for Dialog {
    fn from(pages: Pages) -> Self {
        Self::Pages(pages)
    }
}
