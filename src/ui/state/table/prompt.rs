//! The prompt for typed turns.

use super::{Effects, Entry, Table, Task};
use crate::{
    record::{Misread, Typed, completions, read_typed, read_typed_push},
    rules::Turn,
    ui::{
        action::{Action, Edit},
        state::Field,
    },
};

#[derive(Default)]
pub(super) struct Prompt {
    field: Field,
    /// What was last entered, for another try.
    last: String,
}

impl Prompt {
    pub(super) fn is_empty(&self) -> bool {
        self.field == Field::default()
    }
}

impl Table {
    pub fn prompt(&self) -> Option<&Field> {
        self.prompt.as_ref().map(|prompt| &prompt.field)
    }

    /// What the text at the prompt could go on to be.
    pub fn completions(&self) -> Vec<String> {
        let text = self.prompt().map(Field::text).unwrap_or_default();
        match self.midturn() {
            Some(midturn) => {
                let squares = midturn.pushes().map(|push| push.to.to_string());
                squares.filter(|square| square.starts_with(text.trim_start_matches('/'))).collect()
            }
            None if text.is_empty() || self.outcome().is_some() => Vec::new(),
            None => completions(self.position(), &text),
        }
    }

    pub(super) fn open_prompt(&mut self, pasted: &str) {
        // While the computer thinks, the person can already type.
        if matches!(self.task(), Some(Task::Turn(_))) || self.may_play() {
            self.prompt.insert(Prompt::default()).field.edit(&Action::Edit(Edit::Insert(pasted.to_owned())));
        }
    }

    /// Does `action` if the prompt is open and it is the prompt's, and says whether it was.
    pub(super) fn type_at_prompt(&mut self, action: &Action, effects: &mut Effects) -> bool {
        let Some(prompt) = &mut self.prompt else { return false };
        match action {
            Action::Cancel => self.prompt = None,
            Action::Recall => prompt.field = Field::new(&prompt.last),
            Action::Complete => self.complete(),
            Action::Choose => {
                prompt.last = std::mem::take(&mut prompt.field).text();
                let text = prompt.last.clone();
                self.enter(&text, effects);
            }
            Action::Cursor(_) => drop(prompt.field.edit(action)),
            _ => return prompt.field.edit(action),
        }
        true
    }

    fn set_prompt(&mut self, text: &str) {
        if let Some(prompt) = &mut self.prompt {
            prompt.field = Field::new(text);
        }
    }

    /// Types as much as all the completions share.
    fn complete(&mut self) {
        let shared = self.completions().into_iter().reduce(|shared, other| {
            shared.chars().zip(other.chars()).take_while(|(one, other)| one == other).map(|(one, _)| one).collect()
        });
        if let Some(shared) = shared.filter(|shared| !shared.is_empty()) {
            self.set_prompt(&shared);
        }
    }

    fn enter(&mut self, text: &str, effects: &mut Effects) {
        if text.trim().is_empty() && self.lesson_waits() {
            return self.go_on_with_lesson(effects);
        }
        if !self.may_play() || text.trim().is_empty() {
            return self.set_prompt(text);
        }
        if let Entry::Choosing { mv, push } = self.entry {
            return self.ask_owner(mv, push, effects);
        }
        if let Entry::Pushing { mv, .. } = self.entry {
            match read_typed_push(&self.position().after_move(mv), text) {
                Ok(push) => return self.offer_push(mv, push, effects),
                Err(Misread::NotATurn) => {}
                Err(misread) => {
                    return self
                        .warn(format!("{text}: {}", crate::language::Language::English.say(&(&misread).into())));
                }
            }
        }
        match read_typed(self.position(), text) {
            Some(Typed { word, turn, rest }) if rest.is_empty() || !self.takes_record(&turn) => {
                self.set_prompt(rest);
                self.enter_turn(word, turn, effects);
            }
            Some(_) => self.enter_record(text, effects),
            None => self.warn(format!("{text}: {}", crate::language::Sentence::from(&Misread::NotATurn))),
        }
    }

    /// Whether several turns may be played unasked: not for the computer, and not over much of the main line.
    fn takes_record(&self, first: &Result<Turn, Misread>) -> bool {
        self.computer().is_none() && first.as_ref().ok().and_then(|&turn| self.large_takeback(turn)).is_none()
    }

    /// One turn goes through the same questions as it would by the cursor.
    fn enter_turn(&mut self, word: &str, turn: Result<Turn, Misread>, effects: &mut Effects) {
        match turn {
            Ok(Turn { mv, push: None }) | Err(Misread::PromotionMissing { mv, .. }) => self.make_move(mv, effects),
            Ok(Turn { mv, push: Some(push) }) | Err(Misread::ChoiceMissing { mv, push, .. }) => {
                self.offer_push(mv, push, effects);
            }
            Err(misread) => {
                self.warn(format!("{word}: {}", crate::language::Language::English.say(&(&misread).into())))
            }
        }
    }

    /// Several turns are the record of choices already made, so no question is asked. What cannot be played stays
    /// at the prompt.
    fn enter_record(&mut self, mut text: &str, effects: &mut Effects) {
        while let Some(Typed { word, turn, rest }) = read_typed(self.position(), text) {
            match turn {
                Ok(turn) if self.may_play() && self.record(turn) => text = rest,
                Ok(_) => break,
                Err(misread) => {
                    self.warn(format!("{word}: {}", crate::language::Language::English.say(&(&misread).into())));
                    break;
                }
            }
        }
        self.set_prompt(text);
        self.after_turn(effects);
    }
}
