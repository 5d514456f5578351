use crate::ui::action::{Action, Direction, Edit};

/// A line of text that is being typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    before_caret: String,
    after_caret: String,
}

impl Field {
    pub fn new(text: &str) -> Self {
        Self { before_caret: text.to_owned(), after_caret: String::new() }
    }

    pub fn text(&self) -> String {
        self.before_caret.clone() + &self.after_caret
    }

    pub fn around_caret(&self) -> (&str, &str) {
        (&self.before_caret, &self.after_caret)
    }

    /// Does `action` if it is one that edits, and says whether it was.
    pub fn edit(&mut self, action: &Action) -> bool {
        match action {
            // Terminals paste a line break as a carriage return.
            Action::Edit(Edit::Insert(text)) => self.before_caret += &text.replace("\r\n", "\n").replace('\r', "\n"),
            Action::Edit(Edit::Backspace) => drop(self.before_caret.pop()),
            Action::Edit(Edit::Delete) => drop(self.take_next()),
            Action::Edit(Edit::Clear) => *self = Self::default(),
            Action::Cursor(Direction::Left) => {
                self.before_caret.pop().into_iter().for_each(|it| self.after_caret.insert(0, it))
            }
            Action::Cursor(Direction::Right) => self.take_next().into_iter().for_each(|it| self.before_caret.push(it)),
            Action::Start => *self = Self { before_caret: String::new(), after_caret: self.text() },
            Action::End => *self = Self::new(&self.text()),
            _ => return false,
        }
        true
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after_caret.is_empty()).then(|| self.after_caret.remove(0))
    }
}
