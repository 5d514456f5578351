//! The terminal's events → what the player does.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::ui::{
    commands::{ctrl, latin},
    parts::{ClickTarget, FrameInfo, Input, MouseInput},
};

pub fn input(event: Event, frame_info: &FrameInfo) -> Option<Input> {
    match event {
        Event::Key(event) if event.kind != KeyEventKind::Release => key(event).map(Input::Key),
        Event::Mouse(event) => mouse(event, frame_info),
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

fn mouse(event: MouseEvent, frame_info: &FrameInfo) -> Option<Input> {
    let target = frame_info.at(Position::new(event.column, event.row));
    Some(Input::Mouse(match (event.kind, target) {
        (MouseEventKind::Down(MouseButton::Left), Some(ClickTarget::Key(key))) => return Some(Input::Key(key)),
        (MouseEventKind::Down(MouseButton::Right), _) => return Some(Input::Key(KeyCode::Esc)),
        (MouseEventKind::Down(MouseButton::Left), _) => MouseInput::Press(target?),
        (MouseEventKind::Drag(MouseButton::Left), _) => MouseInput::Drag(target?),
        (MouseEventKind::Up(MouseButton::Left), _) => MouseInput::Release(target?),
        (MouseEventKind::Moved, Some(ClickTarget::Square(square))) => MouseInput::Hover(Some(square)),
        (MouseEventKind::Moved, _) => MouseInput::Hover(None),
        (MouseEventKind::ScrollUp, _) => MouseInput::Wheel(-1, target),
        (MouseEventKind::ScrollDown, _) => MouseInput::Wheel(1, target),
        _ => return None,
    }))
}
