//! The bytes that a terminal sends → its events.
//!
//! Crossterm's own reader stalls in a burst of over 1,024 bytes, and takes the terminal's answers for keys. So the
//! bytes are cut into sequences here, and `terminput` says what each one means.

use std::time::{Duration, Instant};

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyModifiers};

use crate::ui::shell::event::Event;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
/// Bytes that come closer together than this are not typed.
const BURST_GAP: Duration = Duration::from_millis(20);
/// In bytes.
const LONGEST_KEY: usize = 7;
const PASTE_START: &[u8] = b"\x1b[200~";
/// How long an answer may pause before it is given up.
const LONGEST_PAUSE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Keyboard {
    /// The start of a sequence.
    pending: Vec<u8>,
    /// An Esc has come right before what is pending, which is how a terminal sends a key with Alt.
    has_alt_prefix: bool,
    events: Vec<Event>,
    last_read: Option<Instant>,
    /// When what is pending will have waited long enough for its end.
    deadline: Option<Instant>,
}

impl Keyboard {
    /// Takes what has been read at `now`, which is nothing if the deadline has come first.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let follows_pause = self.last_read.is_some_and(|last| now - last > BURST_GAP);
        let is_typed = follows_pause && bytes.len() <= LONGEST_KEY;
        self.last_read = Some(now);
        let has_timed_out = bytes.is_empty() && self.deadline.is_some_and(|deadline| now >= deadline);
        if has_timed_out || (is_typed && bytes.contains(&CTRL_C)) {
            self.give_up();
        }
        let was_pending = self.pending.len();
        for &byte in bytes {
            self.push(byte);
        }
        self.deadline = match self.pending[..] {
            [] => None,
            [ESC] | [ESC, _] => Some(now + BURST_GAP),
            // Over a slow line a paste can stall for any time, and the rest of it must not be taken for keys.
            _ if self.is_in_paste() => None,
            // Keys that are typed into a sequence with no end must not keep it waiting.
            _ if is_typed && was_pending > 2 => self.deadline,
            _ => Some(now + LONGEST_PAUSE),
        };
        std::mem::take(&mut self.events)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    fn is_in_paste(&self) -> bool {
        self.pending.starts_with(PASTE_START) || PASTE_START.starts_with(&self.pending)
    }

    /// Esc, and Alt with a key, can be typed. Anything longer was not, and is dropped.
    fn give_up(&mut self) {
        match self.pending[..] {
            [ESC] => {
                self.pending.clear();
                self.emit(esc_key());
            }
            [ESC, _] => self.take_with_alt(),
            _ => {
                self.pending.clear();
                self.has_alt_prefix = false;
            }
        }
    }

    /// What is pending is not a sequence after all, but an Esc and the start of another key.
    fn take_with_alt(&mut self) {
        // Of two prefixes, the first was the Esc key.
        if self.has_alt_prefix {
            self.events.push(esc_key());
        }
        self.has_alt_prefix = true;
        for byte in std::mem::take(&mut self.pending).into_iter().skip(1) {
            self.push(byte);
        }
    }

    /// The prefix becomes Meta, since Control with Alt would stand for AltGr. Before anything but a key it is Esc.
    fn emit(&mut self, mut event: Event) {
        if std::mem::take(&mut self.has_alt_prefix) {
            match &mut event {
                Event::Terminal(Ok(TerminalEvent::Key(key))) => key.modifiers |= KeyModifiers::META,
                _ => self.events.push(esc_key()),
            }
        }
        self.events.push(event);
    }

    fn push(&mut self, byte: u8) {
        self.pending.push(byte);
        let is_whole_answer = match self.pending[..] {
            [ESC] | [ESC, b'P' | b']'] => false,
            // The terminal's name.
            [ESC, b'P', b'>', .., ESC, b'\\'] => true,
            // Its background.
            [ESC, b']', b'1', .., BELL] | [ESC, b']', b'1', .., ESC, b'\\'] => true,
            // Its attributes, its version and its sixel colours.
            [ESC, b'[', b'?' | b'>', .., b'@'..=b'~'] => true,
            // The size of its cell.
            [ESC, b'[', b'6', b';', .., b't'] => true,
            // One of those has begun.
            [ESC, b'P', b'>', ..] | [ESC, b']', b'1', ..] | [ESC, b'[', b'?' | b'>', ..] => false,
            [ESC, b'[' | b'O', ..] => return self.parse(),
            [ESC, ..] => return self.take_with_alt(),
            _ => return self.parse(),
        };
        if is_whole_answer {
            self.emit(Event::Answer(String::from_utf8_lossy(&self.pending).into_owned()));
            self.pending.clear();
        }
    }

    fn parse(&mut self) {
        match terminput::Event::parse_from(&self.pending) {
            Ok(None) => return,
            Ok(Some(event)) => {
                if let Ok(event) = terminput_crossterm::to_crossterm(event) {
                    self.emit(Event::Terminal(Ok(event)));
                }
            }
            Err(_) => {}
        }
        self.has_alt_prefix = false;
        self.pending.clear();
    }
}

fn esc_key() -> Event {
    Event::Terminal(Ok(TerminalEvent::Key(KeyCode::Esc.into())))
}

#[cfg(test)]
mod tests {
    use super::{KeyCode::*, *};

    /// The events of reads that come at these milliseconds. A deadline is kept as the reading thread would.
    fn events(reads: &[(u64, &[u8])]) -> Vec<Event> {
        let start = Instant::now();
        let mut keyboard = Keyboard::default();
        let mut events = Vec::new();
        for &(time, bytes) in reads {
            let now = start + Duration::from_millis(time);
            if let Some(deadline) = keyboard.deadline().filter(|&deadline| deadline <= now) {
                events.extend(keyboard.feed(&[], deadline));
            }
            events.extend(keyboard.feed(bytes, now));
        }
        events
    }

    /// A key with Alt counts as Esc and that key.
    fn keys(events: Vec<Event>) -> Vec<KeyCode> {
        let mut keys = Vec::new();
        for event in events {
            if let Event::Terminal(Ok(TerminalEvent::Key(key))) = event {
                keys.extend(key.modifiers.contains(KeyModifiers::META).then_some(Esc));
                keys.push(key.code);
            }
        }
        keys
    }

    #[test]
    fn esc_is_not_lost_in_the_key_that_follows_it() {
        let found = keys(events(&[(0, "\x1bq\x1b\x1b[A\x1b\x1bй\x1b\r\x1bO".as_bytes()), (100, b"A")]));
        assert_eq!(found, [Esc, Char('q'), Esc, Up, Esc, Esc, Char('й'), Esc, Enter, Esc, Char('O'), Char('A')]);
    }

    #[test]
    fn a_key_with_alt_is_one_event_and_esc_a_moment_before_a_key_is_two() {
        for key in [&b"\x1b\x7f"[..], b"\x1bb", b"\x1b\x1b[D", "\x1bи".as_bytes()] {
            assert_eq!(events(&[(0, key)]).len(), 1);
            assert_eq!(events(&[(0, &key[..1]), (100, &key[1..])]).len(), 2);
        }
    }

    #[test]
    fn a_paste_arrives_whole_wherever_it_stalls() {
        let bytes = "\x1b[200~1. e4 {Ход} q\x1b[201~".as_bytes();
        for cut in 3..bytes.len() {
            let events = events(&[(0, &bytes[..cut]), (60_000, &bytes[cut..])]);
            assert!(
                matches!(&events[..], [Event::Terminal(Ok(TerminalEvent::Paste(text)))] if text == "1. e4 {Ход} q")
            );
        }
    }

    #[test]
    fn control_c_works_after_a_paste_that_never_ends() {
        assert_eq!(keys(events(&[(0, b"\x1b[200~quit"), (900, b"x"), (1000, b"\x03")])), [Char('c')]);
    }

    #[test]
    fn a_sequence_may_come_in_pieces_for_as_long_as_they_keep_coming() {
        let pasted = "й\x1bq".repeat(100);
        let bytes = "\x1b[D\x1b[200~";
        let bytes = format!("{bytes}{pasted}\x1b[201~");
        let events = events(&(0..).step_by(10).zip(bytes.as_bytes().chunks(1)).collect::<Vec<_>>());
        assert!(matches!(&events[1..], [Event::Terminal(Ok(TerminalEvent::Paste(text)))] if *text == pasted));
        assert_eq!(keys(events), [KeyCode::Left]);
    }

    #[test]
    fn answers_are_not_keys_and_keys_between_them_are_kept() {
        let events = events(&[(0, b"a\x1bP>|foot(1)\x1b\\b\x1b[6;20;10t\x1b]11;rgb:0/0/0\x07\x1b[?62;4cc\x1bPd")]);
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Answer(_))).count(), 4);
        assert_eq!(keys(events), [Char('a'), Char('b'), Char('c'), Esc, Char('P'), Char('d')]);
    }

    #[test]
    fn an_answer_that_never_ends_is_dropped_after_a_moment_or_for_control_c() {
        for start in [&b"\x1b]11;rgb:0000/00"[..], b"\x1bP>|kitty", b"\x1b[?62;"] {
            assert_eq!(keys(events(&[(0, start), (200, b"1"), (400, b"2"), (600, b"x")])), [Char('x')]);
            assert_eq!(keys(events(&[(0, start), (100, b"\x03")])), [Char('c')]);
        }
    }
}
