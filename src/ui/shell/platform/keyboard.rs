//! The bytes that a terminal sends → its events.
//!
//! Crossterm's own reader takes `Esc` and the next key for one key with Alt, and stalls in a burst of over 1,024
//! bytes. So the bytes are cut into sequences here, and `terminput` says what each one means. That also keeps
//! the terminal's answers, however late, from being taken for keys.

use crossterm::event::{Event as TerminalEvent, KeyCode};

use crate::ui::shell::event::Event;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// Longer than any answer, so that one with no end cannot swallow the keys.
const LONGEST_ANSWER: usize = 128;

#[derive(Default)]
pub struct Keyboard {
    /// The start of a sequence.
    pending: Vec<u8>,
    events: Vec<Event>,
}

impl Keyboard {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        bytes.iter().for_each(|&byte| self.take(byte));
        std::mem::take(&mut self.events)
    }

    /// Whether what is pending is the Esc key, and perhaps one more, unless more follows at once.
    pub fn may_be_esc(&self) -> bool {
        matches!(self.pending[..], [ESC] | [ESC, _])
    }

    pub fn time_out(&mut self) -> Vec<Event> {
        self.take_as_keys();
        std::mem::take(&mut self.events)
    }

    /// What is pending is not a sequence after all, but Esc and other keys.
    fn take_as_keys(&mut self) {
        self.events.push(Event::Terminal(Ok(TerminalEvent::Key(KeyCode::Esc.into()))));
        std::mem::take(&mut self.pending).into_iter().skip(1).for_each(|byte| self.take(byte));
    }

    fn take(&mut self, byte: u8) {
        self.pending.push(byte);
        let is_whole_answer = match self.pending[..] {
            [ESC] | [ESC, b'P' | b']'] => false,
            [ESC, b'P', b'>', .., ESC, b'\\'] | [ESC, b']', b'1', .., BELL] | [ESC, b']', b'1', .., ESC, b'\\'] => true,
            [ESC, b'[', b'?', .., b'@'..=b'~'] | [ESC, b'[', b'6', b';', .., b't'] => true,
            [ESC, b'P', b'>', ..] | [ESC, b']', b'1', ..] | [ESC, b'[', b'?', ..] => false,
            [ESC, b'[' | b'O', ..] => return self.parse(),
            [ESC, ..] => return self.take_as_keys(),
            _ => return self.parse(),
        };
        if is_whole_answer || self.pending.len() > LONGEST_ANSWER {
            self.events.push(Event::Answer(String::from_utf8_lossy(&self.pending).into_owned()));
            self.pending.clear();
        }
    }

    fn parse(&mut self) {
        match terminput::Event::parse_from(&self.pending) {
            Ok(None) => return,
            Ok(Some(event)) => {
                self.events.extend(terminput_crossterm::to_crossterm(event).map(|event| Event::Terminal(Ok(event))))
            }
            Err(_) => {}
        }
        self.pending.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::{KeyCode::*, *};

    fn keys(events: Vec<Event>) -> Vec<KeyCode> {
        let key = |event| if let Event::Terminal(Ok(TerminalEvent::Key(key))) = event { Some(key.code) } else { None };
        events.into_iter().filter_map(key).collect()
    }

    #[test]
    fn esc_is_not_lost_in_the_key_that_follows_it() {
        let mut keyboard = Keyboard::default();
        let found = keys(keyboard.feed("\x1bq\x1b\x1b[A\x1b\x1bй\x1b\r\x1bO".as_bytes()));
        assert_eq!(found, [Esc, Char('q'), Esc, Up, Esc, Esc, Char('й'), Esc, Enter]);
        assert!(keyboard.may_be_esc());
        assert_eq!(keys(keyboard.time_out()), [Esc, Char('O')]);
    }

    #[test]
    fn a_sequence_may_come_in_pieces() {
        let mut keyboard = Keyboard::default();
        let events: Vec<_> = "\x1b[D\x1b[200~й\x1bq\x1b[201~".bytes().flat_map(|byte| keyboard.feed(&[byte])).collect();
        assert!(matches!(&events[1..], [Event::Terminal(Ok(TerminalEvent::Paste(text)))] if text == "й\x1bq"));
        assert_eq!(keys(events), [KeyCode::Left]);
    }

    #[test]
    fn answers_are_not_keys_and_keys_between_them_are_kept() {
        let events =
            Keyboard::default().feed(b"a\x1bP>|foot(1)\x1b\\b\x1b[6;20;10t\x1b]11;rgb:0/0/0\x07\x1b[?62;4cc\x1bPd");
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Answer(_))).count(), 4);
        assert_eq!(keys(events), [Char('a'), Char('b'), Char('c'), Esc, Char('P'), Char('d')]);
    }
}
