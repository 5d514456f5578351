//! What screens are built from. A part owns its fields, and knows of no screen.

pub mod billing;
pub mod canvas;
pub mod context;
pub mod dialog;
pub mod field;
pub mod help;
pub mod input;
pub mod job;
pub mod lineup;
pub mod looks;
pub mod menu;
pub mod notice;
pub mod pages;
pub mod prompt;
pub mod request;
pub mod rows;
pub mod screen;
pub mod sending;
pub mod sitting;
pub mod table;
pub mod table_layout;
pub mod towers;
