//! The terminal's events → what the player does.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::ui::{
    commands::{ascii_letter, ctrl},
    parts::{ClickTarget, FrameInfo, Input, MouseInput},
};

pub fn input(event: Event, frame_info: &FrameInfo) -> Option<Input> {
    match event {
        Event::Key(event) if event.kind != KeyEventKind::Release => key(event),
        Event::Mouse(event) => mouse(event, frame_info),
        Event::Paste(text) => Some(Input::Paste(text)),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Input> {
    // Control and Alt together are AltGr, which types a character.
    let held = event.modifiers - KeyModifiers::SHIFT - KeyModifiers::META;
    let has_control = held == KeyModifiers::CONTROL;
    let has_alt = held == KeyModifiers::ALT || event.modifiers.contains(KeyModifiers::META);
    let key = match event.code {
        // An Enter that was typed before Cairn had the terminal comes as a line feed.
        KeyCode::Char('j') if has_control => KeyCode::Enter,
        KeyCode::Char(letter) if has_control => ctrl(ascii_letter(letter)?),
        KeyCode::Tab if event.modifiers.contains(KeyModifiers::SHIFT) => KeyCode::BackTab,
        code => code,
    };
    Some(if has_alt { Input::Alt(key) } else { Input::Key(key) })
}

fn mouse(event: MouseEvent, frame_info: &FrameInfo) -> Option<Input> {
    let target = frame_info.at(Position::new(event.column, event.row));
    Some(Input::Mouse(match (event.kind, target) {
        (MouseEventKind::Down(MouseButton::Left), Some(ClickTarget::Key(key))) => return Some(Input::Button(key)),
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
