//! Keys and mouse → actions.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::{
    action::{Action, Direction, Edit},
    state::Focus,
    view::Hotspots,
};

const PAGE: isize = 15;

pub fn action(event: &Event, focus: Focus, hotspots: &Hotspots) -> Option<Action> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => key_action(*key, focus),
        Event::Mouse(mouse) => mouse_action(*mouse, focus, hotspots),
        Event::Paste(text) => Some(Action::Edit(Edit::Insert(text.clone()))),
        _ => None,
    }
}

pub fn is_suspend(event: &Event) -> bool {
    matches!(event, Event::Key(key) if key.kind != KeyEventKind::Release && control_letter(*key) == Some('z'))
}

/// Control and Alt together are AltGr, which types a character.
fn control_letter(key: KeyEvent) -> Option<char> {
    key.code.as_char().filter(|_| key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL).map(latin)
}

/// The Latin character on the same key as a Russian one.
fn latin(typed: char) -> char {
    const RUSSIAN: &str = "йцукенгшщзфывапролдячсмитьЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЖ,.";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnmQWERTYUIOPASDFGHJKLZXCVBNM:?/";
    RUSSIAN.chars().zip(LATIN.chars()).find(|&(russian, _)| russian == typed).map_or(typed, |(_, latin)| latin)
}

fn key_action(key: KeyEvent, focus: Focus) -> Option<Action> {
    let is_typing = matches!(focus, Focus::Text | Focus::Prompt);
    if let Some(letter) = control_letter(key) {
        return match letter {
            'c' => Some(Action::Quit),
            'u' if is_typing => Some(Action::Edit(Edit::Clear)),
            'h' if is_typing => Some(Action::Edit(Edit::Backspace)),
            'j' => Some(Action::Choose),
            _ => None,
        };
    }
    Some(match (key.code, focus) {
        (KeyCode::Char(typed), _) if is_typing => Action::Edit(Edit::Insert(typed.into())),
        (KeyCode::Char(typed), _) => return letter_action(latin(typed), focus),
        (KeyCode::Backspace, _) if is_typing => Action::Edit(Edit::Backspace),
        (KeyCode::Delete, _) if is_typing => Action::Edit(Edit::Delete),
        (KeyCode::Delete, Focus::List) => Action::AskToDelete,
        (KeyCode::Tab, Focus::Prompt) => Action::Complete,
        (KeyCode::Up, Focus::Prompt) => Action::Recall,
        (KeyCode::Left, Focus::Replay) => Action::Back,
        (KeyCode::Right, Focus::Replay) => Action::Forward,
        (KeyCode::Up, Focus::Replay) => Action::Variation(-1),
        (KeyCode::Down, Focus::Replay) => Action::Variation(1),
        (KeyCode::Left, _) => Action::Cursor(Direction::Left),
        (KeyCode::Right, _) => Action::Cursor(Direction::Right),
        (KeyCode::Up, _) => Action::Cursor(Direction::Up),
        (KeyCode::Down, _) => Action::Cursor(Direction::Down),
        (KeyCode::PageUp, _) => Action::Scroll(-PAGE),
        (KeyCode::PageDown, _) => Action::Scroll(PAGE),
        (KeyCode::Home, _) => Action::Start,
        (KeyCode::End, _) => Action::End,
        (KeyCode::Enter, _) => Action::Choose,
        (KeyCode::Esc, _) => Action::Cancel,
        _ => return None,
    })
}

fn letter_action(letter: char, focus: Focus) -> Option<Action> {
    Some(match (letter, focus) {
        ('h' | 'l', Focus::Dialog) => Action::Shortcut(letter),
        ('h', _) => Action::Cursor(Direction::Left),
        ('j', _) => Action::Cursor(Direction::Down),
        ('k', _) => Action::Cursor(Direction::Up),
        ('l', _) => Action::Cursor(Direction::Right),
        (' ', Focus::Replay) => Action::Autoplay,
        (' ', _) => Action::Choose,
        (_, Focus::Dialog) => Action::Shortcut(letter.to_ascii_lowercase()),
        ('q', _) => Action::Quit,
        ('?', _) => Action::Help,
        ('/', Focus::List) => Action::Filter,
        ('r', Focus::List) => Action::Resume,
        ('d', Focus::List) => Action::AskToDelete,
        (_, Focus::Play | Focus::Replay) => return table_action(letter),
        _ => return None,
    })
}

fn table_action(letter: char) -> Option<Action> {
    Some(match letter {
        '+' | '=' => Action::Adjust(1),
        '-' => Action::Adjust(-1),
        ':' => Action::OpenPrompt,
        'u' => Action::Back,
        'U' => Action::Forward,
        'v' => Action::Variation(1),
        'f' => Action::Flip,
        'm' => Action::Menu,
        'p' => Action::Pause,
        'n' => Action::Mistake(1),
        'N' => Action::Mistake(-1),
        _ => Action::Digit(letter.to_digit(10)? as u8),
    })
}

fn mouse_action(mouse: MouseEvent, focus: Focus, hotspots: &Hotspots) -> Option<Action> {
    let under = hotspots.at(mouse.column, mouse.row).cloned();
    let wheel = |rows: isize| match (focus, &under) {
        (Focus::Play, Some(Action::GoTo(_))) | (Focus::Replay, _) => Action::Scroll(rows),
        (Focus::Play, _) => Action::Adjust(-rows),
        _ => Action::Scroll(rows),
    };
    match (mouse.kind, &under) {
        (MouseEventKind::Down(MouseButton::Left), _) => under,
        (MouseEventKind::Down(MouseButton::Right), _) => Some(Action::Cancel),
        (MouseEventKind::Drag(MouseButton::Left), &Some(Action::Press(square))) => Some(Action::Drag(square)),
        (MouseEventKind::Up(MouseButton::Left), &Some(Action::Press(square))) => Some(Action::Release(square)),
        (MouseEventKind::ScrollUp, _) => Some(wheel(-1)),
        (MouseEventKind::ScrollDown, _) => Some(wheel(1)),
        _ => None,
    }
}
