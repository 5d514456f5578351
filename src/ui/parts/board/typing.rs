//! What a line at the prompt means on the board.

use super::turn_entry::{TurnEntryAction, TurnPhase};
use crate::{
    language::{Sentence, say},
    record::{NotationError, Typed, move_text, push_text, read_typed, read_typed_push},
    rules::{Move, Position, Turn},
    ui::commands::latin,
};

pub struct TypedLine {
    pub meaning: Option<TypedTurns>,
    pub refusal: Option<Sentence>,
    /// What stays at the prompt.
    pub rest: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TypedTurns {
    /// One turn goes through the same questions as it would by the cursor.
    Entry(TurnEntryAction),
    /// The letters can be read as either of two turns, so the player is asked.
    Either([TurnEntryAction; 2]),
    /// Several are the record of choices already made, so no question is asked.
    Record(Vec<Turn>),
}

/// Unless it `takes_several`, only the first turn of `line` is read.
///
/// Russian letters may be notation, as in `Кf3`, or the keys of Latin ones, as in `п1-а3`. Both readings are tried.
pub fn read(line: &str, position: &Position, phase: TurnPhase, takes_several: bool) -> TypedLine {
    let written = read_as_written(line, position, phase, takes_several);
    let latin = on_latin_layout(line);
    if latin == line {
        return written;
    }
    let keyed = read_as_written(&latin, position, phase, takes_several);
    if let (Some(TypedTurns::Entry(one)), Some(TypedTurns::Entry(other))) = (&written.meaning, &keyed.meaning)
        && one != other
    {
        return TypedLine { meaning: Some(TypedTurns::Either([*one, *other])), ..written };
    }
    if written.refusal.is_none() {
        return written;
    }
    // Of two refusals, the one that takes the line for a turn says more.
    let is_no_turn = |line| read_typed(position, line).is_none_or(|typed| typed.turn == Err(NotationError::NotATurn));
    let says_more = || is_no_turn(line) && !is_no_turn(&latin);
    if keyed.refusal.is_none() || says_more() { keyed } else { written }
}

/// What the same keys would have typed on a Latin layout, where a dot before a letter is the slash of a push.
fn on_latin_layout(line: &str) -> String {
    let mut typed = String::new();
    for letter in line.chars() {
        let word = typed.rsplit(' ').next().unwrap_or_default();
        let is_russian = latin(letter) != letter;
        let is_move_number = word.starts_with(|first: char| ('1'..='9').contains(&first));
        if is_russian && word.ends_with('.') && !is_move_number {
            typed.pop();
            typed.push('/');
        }
        typed.push(latin(letter));
    }
    typed
}

fn read_as_written(line: &str, position: &Position, phase: TurnPhase, takes_several: bool) -> TypedLine {
    let entry = |action, rest: &str| TypedLine {
        meaning: Some(TypedTurns::Entry(action)),
        refusal: None,
        rest: rest.to_owned(),
    };
    let refused =
        |words, error| TypedLine { meaning: None, refusal: Some(refusal(words, &error)), rest: String::new() };
    match phase {
        TurnPhase::Choosing(mv, push) => return entry(TurnEntryAction::Push(mv, push), ""),
        TurnPhase::Pushing(mv, _) => match read_typed_push(&position.after_move(mv), line) {
            Ok(push) => return entry(TurnEntryAction::Offer(mv, push), ""),
            Err(NotationError::NotATurn) => {}
            Err(error) => return refused(line, error),
        },
        TurnPhase::Idle | TurnPhase::Carrying(_) => {}
    }
    let Some(Typed { word, turn, rest, .. }) = read_typed(position, line) else {
        return refused(line, NotationError::NotATurn);
    };
    match turn {
        Ok(_) if takes_several && !rest.is_empty() => read_record(line, *position),
        Ok(Turn { mv, push }) | Err(NotationError::Incomplete(Turn { mv, push }, ..)) => match push {
            Some(push) => entry(TurnEntryAction::Offer(mv, push), rest),
            None => entry(TurnEntryAction::Move(mv), rest),
        },
        // The turns that follow a slip are worth keeping, and so is the slip, to be mended.
        Err(error) if !rest.is_empty() => TypedLine { rest: line.to_owned(), ..refused(word, error) },
        Err(error) => refused(word, error),
    }
}

fn read_record(mut line: &str, mut position: Position) -> TypedLine {
    let mut turns = Vec::new();
    let mut refused = None;
    while let Some(Typed { number, word, turn, rest }) = read_typed(&position, line) {
        if number.is_some_and(|number| !number.fits(&position)) {
            let due = say!("read-error-wrong-number", number = position.move_number(), side = position.mover());
            refused = Some(say!("typed-refused", words = word, reason = due));
            break;
        }
        match turn {
            Ok(turn) => {
                turns.push(turn);
                position = position.after(turn);
                line = rest;
            }
            // The last turn may go on to its push, or to a question.
            Err(NotationError::Incomplete(..)) if rest.is_empty() => break,
            Err(error) => {
                refused = Some(refusal(word, &error));
                break;
            }
        }
    }
    TypedLine { meaning: Some(TypedTurns::Record(turns)), refusal: refused, rest: line.to_owned() }
}

fn refusal(words: &str, error: &NotationError) -> Sentence {
    say!("typed-refused", words = words, reason = Sentence::from(error))
}

/// What `start` could go on to be.
pub fn completions(start: &str, position: &Position, phase: TurnPhase) -> Vec<String> {
    let start = &on_latin_layout(start);
    match phase.made() {
        Some(mv) => {
            let squares = position.after_move(mv).pushes().map(|push| push.to.to_string());
            squares.filter(|square| square.starts_with(start.trim_start_matches('/'))).collect()
        }
        None if start.is_empty() => Vec::new(),
        None => turn_completions(position, start),
    }
}

/// The moves that `start` begins, or, once it is one whole move, that move's pushes.
fn turn_completions(position: &Position, start: &str) -> Vec<String> {
    let (start_of_move, start_of_push) = start.split_at(start.find('/').unwrap_or(start.len()));
    let moves = moves_begun_by(position, start_of_move);
    let mut texts: Vec<_> = match &moves[..] {
        [(text, mv)] if position.after_move(*mv).without_push().is_none() => {
            let pushes = position.after_move(*mv).pushes().map(push_text);
            pushes.filter(|push| push.starts_with(start_of_push)).map(|push| format!("{text}{push}")).collect()
        }
        _ => moves.into_iter().map(|(text, _)| text).collect(),
    };
    texts.sort();
    texts
}

/// The legal moves whose text begins with `start`, each with that text.
fn moves_begun_by(position: &Position, start: &str) -> Vec<(String, Move)> {
    let mut moves = Vec::new();
    position.for_each_move(|mv| moves.push((move_text(position, mv), mv)));
    // Capitals count only if some move has them as typed, so `b` is a pawn's file and `n` a knight.
    if moves.iter().any(|(text, _)| begins_with(text, start)) {
        moves.retain(|(text, _)| begins_with(text, start));
    } else {
        moves.retain(|(text, _)| begins_with(&text.to_lowercase(), &start.to_lowercase()));
    }
    moves
}

/// The signs between two squares need not be typed.
fn begins_with(text: &str, start: &str) -> bool {
    const SIGNS: [char; 2] = ['x', '-'];
    text.replace(SIGNS, "").starts_with(&start.replace(SIGNS, ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn the_prompt_completes_moves_and_then_pushes() {
        let complete = |start| completions(start, &Position::start(Variant::AvalancheOriginal), TurnPhase::Idle);
        assert_eq!(complete("nf"), ["a", "b", "c", "d", "e", "f", "g", "h"].map(|file| format!("Nf3/{file}6")));
        assert_eq!(complete("b"), ["b3", "b4"]);
        assert_eq!(complete("e4/h"), ["e4/h6"]);
    }
}
