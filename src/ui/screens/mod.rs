//! A folder for each screen, with its state, its actions and its view. No screen knows of another.

pub mod browse;
pub mod editor;
pub mod exercise;
pub mod list;
pub mod lobby;
pub mod play;
pub mod seating;
pub mod study;
