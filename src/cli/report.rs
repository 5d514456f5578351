//! Notes and errors, on standard error.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::Result;

use crate::{
    game::Game,
    language::{Sentence, say},
    record::{Located, Note, ParsedGame, printable},
    store::{Document, DocumentError, FileError},
};

/// Some games had errors, and each has been reported.
#[derive(Debug, thiserror::Error)]
#[error("a game is at fault")]
pub struct ErrorsReported;

impl From<DocumentError> for anyhow::Error {
    fn from(error: DocumentError) -> Self {
        Sentence::from(error).into()
    }
}

/// Writes a line that cannot steer the terminal. If standard error is closed, there is nobody to tell.
pub fn tell(sentence: &Sentence) {
    let line = if io::stderr().is_terminal() { sentence.without_labels() } else { sentence.to_string() };
    tell_text(&line);
}

/// As `tell`, but without the catalogue of sentences, which a short search has no time to load.
pub fn tell_text(line: &str) {
    let _ = io::stderr().write_all((printable(line) + "\n").as_bytes());
}

pub fn tell_notes(document: &Document, index: usize, notes: &[Note]) {
    let path = document.path();
    let number = index + 1;
    for note in notes {
        let line = match *note {
            Note::At(Located { line, column, ref quote, ref what }) => {
                let words = quote.as_str();
                let note = Sentence::from(what);
                say!(
                    "note-at-place",
                    path = path,
                    line = line,
                    column = column,
                    number = number,
                    words = words,
                    note = note
                )
            }
            _ => say!("note-in-file", path = path, number = number, note = Sentence::from(note)),
        };
        tell(&line);
    }
}

/// Prints each sound game of `document` with `print`, or only the one at `index`, and reports on the others.
pub fn print_games(
    document: &Document,
    index: Option<usize>,
    print: impl FnMut(&mut dyn Write, &Game) -> io::Result<()>,
) -> Result<()> {
    match index {
        Some(index) => print_each(document, [(index, document.game(index)?)].into_iter(), print),
        None => print_each(document, document.games().enumerate(), print),
    }
}

fn print_each(
    document: &Document,
    readings: impl Iterator<Item = (usize, ParsedGame)>,
    mut print: impl FnMut(&mut dyn Write, &Game) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut has_game = false;
    let mut has_fault = false;
    for (index, ParsedGame { game, error, notes, .. }) in readings {
        has_game = true;
        has_fault |= error.is_some();
        match error {
            // The error may be one of reading the game as the wrong variant, so the notes follow it.
            Some(error) => tell(&Sentence::from(document.error(FileError::Read(error)))),
            None => print(&mut out, &game)?,
        }
        tell_notes(document, index, &notes);
    }
    out.flush()?;
    if !has_game {
        return Err(document.error(FileError::NoGame).into());
    }
    if has_fault {
        return Err(ErrorsReported.into());
    }
    Ok(())
}
