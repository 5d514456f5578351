//! The Windows console hands a paste over as keys, all at once. Nobody types two letters as fast as that.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// One paste in place of `burst`, if that is a text of several letters.
pub fn as_paste(burst: Vec<Event>) -> Vec<Event> {
    let letter = |key: KeyEvent| match key.code {
        KeyCode::Char(letter) if key.modifiers != KeyModifiers::CONTROL => Some(letter),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    };
    let text: Option<String> = burst.iter().filter_map(Event::as_key_press_event).map(letter).collect();
    match text {
        Some(text) if text.trim().chars().count() > 1 => vec![Event::Paste(text)],
        _ => burst,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{Press, Release};

    use super::*;

    fn strokes(codes: impl IntoIterator<Item = KeyCode>) -> Vec<Event> {
        let stroke =
            |code| [Press, Release].map(|kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
        codes.into_iter().flat_map(stroke).collect()
    }

    #[test]
    fn letters_that_come_at_once_are_a_paste_and_other_keys_stay_keys() {
        let fen = "4k3/8/8/8/8/8/8/q3K3 w";
        let pasted = strokes(fen.chars().map(KeyCode::Char).chain([KeyCode::Enter]));
        assert_eq!(as_paste(pasted), [Event::Paste(format!("{fen}\n"))]);
        for keys in [strokes([KeyCode::Char('q')]), strokes([KeyCode::Up, KeyCode::Char('m'), KeyCode::Char('r')])] {
            assert_eq!(as_paste(keys.clone()), keys);
        }
    }
}
