//! The terminal's events → what the player does.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::ui::{
    commands::{ctrl, latin},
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

fn key(event: KeyEvent) -> Option<KeyCode> {
    // Control and Alt together are AltGr, which types a character.
    let has_control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    Some(match event.code {
        // An Enter that was typed before Cairn had the terminal comes as a line feed.
        KeyCode::Char('j') if has_control => KeyCode::Enter,
        KeyCode::Char(letter) if has_control => ctrl(u8::try_from(latin(letter)).ok().filter(u8::is_ascii_alphabetic)?),
        KeyCode::Tab if event.modifiers.contains(KeyModifiers::SHIFT) => KeyCode::BackTab,
        code => code,
    })
}

fn mouse(event: MouseEvent, drawn: &Drawn) -> Option<Input> {
    let spot = drawn.at(Position::new(event.column, event.row));
    Some(Input::Pointer(match (event.kind, spot) {
        (MouseEventKind::Down(MouseButton::Left), Some(Spot::Key(key))) => return Some(Input::Key(key)),
        (MouseEventKind::Down(MouseButton::Right), _) => return Some(Input::Key(KeyCode::Esc)),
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
