//! What a line at the prompt means on the board.

use super::entry::{EntryAction, Stage};
use crate::{
    language::{Sentence, say},
    record::{self, Misread, Typed, read_typed, read_typed_push},
    rules::{Position, Turn},
};

pub struct Reading {
    pub meaning: Option<Meaning>,
    pub refusal: Option<Sentence>,
    /// What stays at the prompt.
    pub rest: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// One turn goes through the same questions as it would by the cursor.
    Entry(EntryAction),
    /// Several are the record of choices already made, so no question is asked.
    Record(Vec<Turn>),
}

/// Unless it `takes_record`, only the first turn of `line` is read.
pub fn read(line: &str, position: &Position, stage: Stage, takes_record: bool) -> Reading {
    let entry =
        |action, rest: &str| Reading { meaning: Some(Meaning::Entry(action)), refusal: None, rest: rest.to_owned() };
    let refused =
        |words, misread| Reading { meaning: None, refusal: Some(refusal(words, &misread)), rest: String::new() };
    match stage {
        Stage::Choosing(mv, push) => return entry(EntryAction::Push(mv, push), ""),
        Stage::Pushing(mv, _) => match read_typed_push(&position.after_move(mv), line) {
            Ok(push) => return entry(EntryAction::Offer(mv, push), ""),
            Err(Misread::NotATurn) => {}
            Err(misread) => return refused(line, misread),
        },
        Stage::Idle | Stage::Carrying(_) => {}
    }
    let Some(Typed { word, turn, rest }) = read_typed(position, line) else { return refused(line, Misread::NotATurn) };
    match turn {
        Ok(_) if takes_record && !rest.is_empty() => read_record(line, *position),
        Ok(Turn { mv, push: None }) | Err(Misread::PromotionMissing { mv, .. } | Misread::PushMissing { mv, .. }) => {
            entry(EntryAction::Move(mv), rest)
        }
        Ok(Turn { mv, push: Some(push) }) | Err(Misread::ChoiceMissing { mv, push, .. }) => {
            entry(EntryAction::Offer(mv, push), rest)
        }
        // The turns that follow a slip are worth keeping, and so is the slip, to be mended.
        Err(misread) if !rest.is_empty() => Reading { rest: line.to_owned(), ..refused(word, misread) },
        Err(misread) => refused(word, misread),
    }
}

fn read_record(mut line: &str, mut position: Position) -> Reading {
    let (mut turns, mut refused) = (Vec::new(), None);
    while let Some(Typed { word, turn, rest }) = read_typed(&position, line) {
        match turn {
            Ok(turn) => {
                turns.push(turn);
                (position, line) = (position.after(turn), rest);
            }
            Err(misread) => {
                refused = Some(refusal(word, &misread));
                break;
            }
        }
    }
    Reading { meaning: Some(Meaning::Record(turns)), refusal: refused, rest: line.to_owned() }
}

fn refusal(words: &str, misread: &Misread) -> Sentence {
    say!("typed-refused", words = words, reason = Sentence::from(misread))
}

/// What `start` could go on to be.
pub fn completions(start: &str, position: &Position, stage: Stage) -> Vec<String> {
    match stage.made() {
        Some(mv) => {
            let squares = position.after_move(mv).pushes().map(|push| push.to.to_string());
            squares.filter(|square| square.starts_with(start.trim_start_matches('/'))).collect()
        }
        None if start.is_empty() => Vec::new(),
        None => record::completions(position, start),
    }
}
