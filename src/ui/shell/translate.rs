//! The terminal's events → what the player does.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::ui::{
    commands::Key,
    parts::input::{Drawn, Input, Pointer, Spot},
};

pub fn input(event: Event, drawn: &Drawn) -> Option<Input> {
    match event {
        Event::Key(event) if event.kind != KeyEventKind::Release => key(event).map(Input::Key),
        Event::Mouse(event) => mouse(event, drawn),
        Event::Paste(text) => Some(Input::Paste(text)),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        // An Enter that was typed before Cairn had the terminal comes as a line feed.
        KeyCode::Char('j') if event.modifiers == KeyModifiers::CONTROL => Key::Enter,
        // Control and Alt together are AltGr, which types a character.
        KeyCode::Char(letter) if event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => Key::Ctrl(letter),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab if !event.modifiers.contains(KeyModifiers::SHIFT) => Key::Tab,
        KeyCode::Tab | KeyCode::BackTab => Key::BackTab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}

fn mouse(event: MouseEvent, drawn: &Drawn) -> Option<Input> {
    let spot = drawn.at(Position::new(event.column, event.row));
    Some(Input::Pointer(match (event.kind, spot) {
        (MouseEventKind::Down(MouseButton::Left), Some(Spot::Key(key))) => return Some(Input::Key(key)),
        (MouseEventKind::Down(MouseButton::Right), _) => return Some(Input::Key(Key::Esc)),
        (MouseEventKind::Down(MouseButton::Left), _) => Pointer::Press(spot?),
        (MouseEventKind::Drag(MouseButton::Left), _) => Pointer::Drag(spot?),
        (MouseEventKind::Up(MouseButton::Left), _) => Pointer::Release(spot?),
        (MouseEventKind::Moved, Some(Spot::Square(square))) => Pointer::Hover(Some(square)),
        (MouseEventKind::Moved, _) => Pointer::Hover(None),
        (MouseEventKind::ScrollUp, _) => Pointer::Wheel(-1, spot),
        (MouseEventKind::ScrollDown, _) => Pointer::Wheel(1, spot),
        _ => return None,
    }))
}
