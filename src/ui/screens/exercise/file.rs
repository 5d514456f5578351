//! A teacher's file of exercises.

use crate::{
    game::{Game, MOST_EXERCISES},
    language::{Sentence, say},
    record::{Located, Note, ParsedGame, PlacedNote},
    store::{Document, FileError},
};

/// The sound ones, and a word on any others. One that has an error is left out, since its answer may be cut short.
pub fn exercises_of(document: &Document) -> Result<(Vec<Game>, Option<Sentence>), Sentence> {
    let mut games = document.games().fuse();
    let (faulty, sound): (Vec<_>, Vec<_>) =
        games.by_ref().take(MOST_EXERCISES).partition(|parsed| parsed.error.is_some());
    let first_error = faulty.first().and_then(|parsed| document.fault_of(parsed));
    if sound.is_empty() {
        return Err(first_error.unwrap_or(document.error(FileError::NoGame)).into());
    }
    let note = if let Some(error) = first_error {
        Some(say!("exercises-left-out", count = faulty.len(), error = Sentence::from(error)))
    } else if games.next().is_some() {
        Some(say!("exercises-cut", most = MOST_EXERCISES))
    } else {
        gravest_note(&sound)
    };
    Ok((sound.into_iter().map(|parsed| parsed.game).collect(), note))
}

/// The one of the reader's notes that matters most to a teacher, with the number of its exercise.
fn gravest_note(exercises: &[ParsedGame]) -> Option<Sentence> {
    let mut notes = Vec::new();
    for (index, exercise) in exercises.iter().enumerate() {
        notes.extend(exercise.notes.iter().map(|note| (index + 1, note)));
    }
    // A variation with a slip in it is prose, and would be shown to the solver.
    let spoiler =
        notes.iter().find(|(_, note)| matches!(note, Note::At(Located { what: PlacedNote::NoVariation, .. })));
    let &(number, note) = spoiler.or(notes.first())?;
    Some(say!("exercise-note", number = number, note = Sentence::from(note)))
}
