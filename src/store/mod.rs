//! Where games and settings live on disk.

mod config;
mod document;
mod draft;
mod lock;
mod named;
mod now;
mod paths;
mod progress;
mod puzzles;
mod save;
mod save_folder;
mod settings;

#[cfg(test)]
mod tests;

pub use config::{Config, ConfigError, ConfigErrorKind};
pub use document::{Document, DocumentError, FileError, Heading, MAX_LISTED_GAMES, Summary};
pub use named::{add_game, write_new};
pub use now::today;
pub use paths::{is_dropped_file, path_completions, typed_path};
pub use progress::{ExerciseKey, Progress};
pub use puzzles::puzzles;
pub use save::{Save, Transcript};
pub use save_folder::SaveFolder;
pub use settings::{Choice, Drawing, Language, Men, Pieces, Settings, Theme};
