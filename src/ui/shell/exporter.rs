//! What leaves the program: for the clipboard, and for files that the player names.

use std::path::{Path, PathBuf, is_separator};

use super::app::App;
use crate::{
    language::{Sentence, say},
    store::{DocumentError, add_game, typed_path, write_new},
    ui::parts::{Dialog, Export, Request},
};

#[derive(Default)]
pub struct Exporter {
    /// What is to go there with the next frame.
    pub clipboard: Option<String>,
    /// The file that an exercise was last added to, as it was typed.
    exercises: Option<String>,
}

impl Exporter {
    /// Writes `export` to the file that was `typed`. It asks for a name if there is none, and again if that fails.
    pub(super) fn deliver(&mut self, export: Export, typed: String, app: &mut App) {
        let is_exercise = matches!(export, Export::Exercise(_));
        if typed.is_empty() {
            let offered = match &self.exercises {
                Some(file) if is_exercise => file,
                _ => usual_name(&export),
            };
            return ask_for_name(export, offered, app);
        }
        match write(&export, &path_for(&export, &typed)) {
            Ok(done) => {
                if let Export::Game(game) | Export::Exercise(game) = &export {
                    app.note_saved(game);
                }
                if is_exercise {
                    self.exercises = Some(typed);
                }
                app.screen.tell(done);
            }
            Err(reason) => {
                app.screen.warn(reason);
                ask_for_name(export, &typed, app);
            }
        }
    }
}

fn ask_for_name(export: Export, offered: &str, app: &mut App) {
    let title = say!("file-question", adds = matches!(export, Export::Exercise(_)));
    app.screen.ask(Dialog::question(title, offered, |typed| Request::Export(export, typed)));
}

fn usual_name(export: &Export) -> &'static str {
    match export {
        Export::Game(_) => "game.pgn",
        Export::Picture(_) => "position.png",
        Export::Page(_) => "game.html",
        Export::Exercise(_) => "exercises.pgn",
    }
}

/// A folder gets the usual name in it, and a name that does not say what the file is gets the usual ending.
fn path_for(export: &Export, typed: &str) -> PathBuf {
    let path = typed_path(typed);
    if path.is_dir() || typed.trim_end_matches(['\'', '"']).ends_with(is_separator) {
        return path.join(usual_name(export));
    }
    let ends_in = |ending| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending));
    let ending = match export {
        Export::Picture(_) if !ends_in("png") => ".png",
        Export::Page(_) if !ends_in("html") => ".html",
        Export::Game(_) | Export::Exercise(_) if path.extension().is_none() && !path.exists() => ".pgn",
        _ => "",
    };
    let mut name = path.into_os_string();
    name.push(ending);
    name.into()
}

fn write(export: &Export, path: &Path) -> Result<Sentence, Sentence> {
    let whole = std::path::absolute(path)?;
    let saved = |()| say!("file-saved", path = whole.as_path());
    let done = match export {
        Export::Game(game) => write_new(path, &game.text).map(saved),
        Export::Picture(diagram) => write_new(path, diagram.png().ok_or(say!("diagram-unpainted"))?).map(saved),
        Export::Page(html) => write_new(path, html).map(saved),
        Export::Exercise(game) => {
            add_game(path, game).map(|number| say!("exercise-added", number = number, path = whole.as_path()))
        }
    };
    done.map_err(|cause| DocumentError { path: path.to_owned(), cause }.into())
}
