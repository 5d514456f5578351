//! What screens are built from. A part owns its fields, and knows of no screen.

pub mod appearance;
pub mod board;
pub mod board_layout;
pub mod canvas;
pub mod context;
pub mod dialog;
pub mod export;
pub mod game_match;
pub mod game_options;
pub mod game_title;
pub mod help;
pub mod input;
pub mod job;
pub mod menu;
pub mod notice;
pub mod pages;
pub mod prompt;
pub mod request;
pub mod rows;
pub mod screen;
pub mod text_field;
pub mod tower_panel;
