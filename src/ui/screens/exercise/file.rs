//! A teacher's file of exercises.

use crate::{
    game::{Game, MOST_EXERCISES},
    language::{Sentence, say},
    record::{Located, Note, PlacedNote},
    store::{Document, FileError},
};

/// The sound ones, and a word on any others. One that has an error is left out, since its answer may be cut short.
pub fn exercises_of(document: &Document) -> Result<(Vec<Game>, Option<Sentence>), Sentence> {
    let (faulty, sound): (Vec<_>, Vec<_>) = document.games().take(MOST_EXERCISES).partition(|it| it.error.is_some());
    let error = faulty.first().and_then(|reading| document.fault_of(reading));
    if sound.is_empty() {
        return Err(error.unwrap_or(document.error(FileError::NoGame)).into());
    }
    let note = match error {
        Some(error) => Some(say!("exercises-left-out", count = faulty.len(), error = Sentence::from(error))),
        None => document.games().nth(MOST_EXERCISES).map(|_| say!("exercises-cut", most = MOST_EXERCISES)),
    };
    let notes = || (1_usize..).zip(&sound).flat_map(|(number, it)| it.notes.iter().map(move |note| (number, note)));
    // A variation with a slip in it is prose, and would be shown to the solver.
    let doubt = notes()
        .find(|(_, note)| matches!(note, Note::At(Located { what: PlacedNote::NoVariation, .. })))
        .or(notes().next());
    let note = note.or(doubt.map(|(number, note)| say!("exercise-note", number = number, note = Sentence::from(note))));
    Ok((sound.into_iter().map(|reading| reading.game).collect(), note))
}
