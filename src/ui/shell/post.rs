//! What leaves the program: for the clipboard, and for files that the player names.

use std::path::{Path, PathBuf, is_separator};

use super::stage::AnyStage;
use crate::{
    language::{Sentence, say},
    picture::diagram_png,
    store::{DocumentError, add_game, typed_path, write_new},
    ui::parts::{
        dialog::Dialog,
        request::{News, Parcel, Request},
    },
};

#[derive(Default)]
pub struct Post {
    /// What is to go there with the next frame.
    pub clipboard: Option<String>,
    /// The file that an exercise was last added to, as it was typed.
    exercises: Option<String>,
}

impl Post {
    /// Asks until it has a name that works.
    pub(super) fn deliver(&mut self, parcel: Parcel, typed: String, stage: &mut Box<dyn AnyStage>) {
        let is_exercise = matches!(parcel, Parcel::Exercise(_));
        let offered = if typed.is_empty() {
            self.exercises.as_deref().filter(|_| is_exercise).unwrap_or(usual_name(&parcel))
        } else {
            match write(&parcel, &path_for(&parcel, &typed)) {
                Ok(done) => {
                    if !matches!(parcel, Parcel::Picture(_)) {
                        stage.hear(News::CopySaved);
                    }
                    if is_exercise {
                        self.exercises = Some(typed);
                    }
                    return stage.tell(done);
                }
                Err(reason) => stage.warn(reason),
            }
            &typed
        };
        let title = say!("file-question", adds = is_exercise);
        stage.ask(Dialog::question(title, offered, |typed| Request::Export(parcel, typed)));
    }
}

fn usual_name(parcel: &Parcel) -> &'static str {
    match parcel {
        Parcel::Game(_) => "game.pgn",
        Parcel::Picture(_) => "position.png",
        Parcel::Exercise(_) => "exercises.pgn",
    }
}

/// A folder gets the usual name in it, and a name that does not say what the file is gets the usual ending.
fn path_for(parcel: &Parcel, typed: &str) -> PathBuf {
    let path = typed_path(typed);
    if path.is_dir() || typed.trim_end_matches(['\'', '"']).ends_with(is_separator) {
        return path.join(usual_name(parcel));
    }
    let ending = match (parcel, path.extension()) {
        (Parcel::Picture(_), found) if found.is_none_or(|it| !it.eq_ignore_ascii_case("png")) => ".png",
        (Parcel::Game(_) | Parcel::Exercise(_), None) if !path.exists() => ".pgn",
        _ => "",
    };
    let mut name = path.into_os_string();
    name.push(ending);
    name.into()
}

fn write(parcel: &Parcel, path: &Path) -> Result<Sentence, Sentence> {
    let whole = std::path::absolute(path)?;
    let saved = |()| say!("file-saved", path = whole.as_path());
    let done = match parcel {
        Parcel::Game(game) => write_new(path, &game.text).map(saved),
        Parcel::Picture(scene) => write_new(path, diagram_png(scene).ok_or(say!("diagram-unpainted"))?).map(saved),
        Parcel::Exercise(game) => {
            add_game(path, game).map(|number| say!("exercise-added", number = number, path = whole.as_path()))
        }
    };
    done.map_err(|cause| DocumentError { path: path.to_owned(), cause }.into())
}
