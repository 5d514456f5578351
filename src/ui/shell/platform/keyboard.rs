//! The bytes that a terminal sends → its events.
//!
//! Crossterm's own reader takes `Esc` and the next key for one key with Alt, and stalls in a burst of over 1,024
//! bytes. So the bytes are cut into sequences here, and `terminput` says what each one means.

use crossterm::event::{Event, KeyCode};

const ESC: u8 = 0x1b;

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
        let pending = std::mem::take(&mut self.pending);
        self.events.push(Event::Key(KeyCode::Esc.into()));
        self.feed(pending.get(1..).unwrap_or_default())
    }

    fn take(&mut self, byte: u8) {
        if self.pending == [ESC] && !b"[O".contains(&byte) {
            self.pending.clear();
            self.events.push(Event::Key(KeyCode::Esc.into()));
        }
        self.pending.push(byte);
        match terminput::Event::parse_from(&self.pending) {
            _ if self.pending == [ESC] => {}
            Ok(None) => {}
            Ok(Some(event)) => {
                self.pending.clear();
                self.events.extend(terminput_crossterm::to_crossterm(event));
            }
            Err(_) => self.pending.clear(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(events: Vec<Event>) -> Vec<KeyCode> {
        events.iter().filter_map(Event::as_key_event).map(|key| key.code).collect()
    }

    #[test]
    fn esc_is_not_lost_in_the_key_that_follows_it() {
        use KeyCode::*;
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
        assert_eq!(events, [Event::Key(KeyCode::Left.into()), Event::Paste("й\x1bq".to_owned())]);
    }
}
