//! A folder for each screen, with its state, its actions and its view. No screen knows of another.

pub mod editor;
pub mod exercise;
pub mod file_browser;
pub mod game_list;
pub mod new_game;
pub mod play;
pub mod start_menu;
pub mod study;
