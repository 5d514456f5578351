//! Stepping through a game with no key pressed.

use std::time::Duration;

use crate::ui::commands::Way;

const FASTEST: Duration = Duration::from_millis(125);
const SLOWEST: Duration = Duration::from_secs(8);

pub struct Autoplay {
    /// The time from one turn to the next.
    pace: Duration,
    /// The time to the next turn, while it runs.
    countdown: Option<Duration>,
}

impl Autoplay {
    pub const STOPPED: Self = Self { pace: Duration::from_secs(1), countdown: None };

    pub fn countdown(&self) -> Option<Duration> {
        self.countdown
    }

    /// While it runs.
    pub fn pace(&self) -> Option<Duration> {
        self.countdown.map(|_| self.pace)
    }

    pub fn start(&mut self) {
        self.countdown = Some(self.pace);
    }

    pub fn stop(&mut self) {
        self.countdown = None;
    }

    pub fn change_pace(&mut self, faster: Way) {
        self.pace = if faster == Way::On { self.pace / 2 } else { self.pace * 2 }.clamp(FASTEST, SLOWEST);
        self.countdown = self.countdown.map(|countdown| countdown.min(self.pace));
    }

    /// Says whether the next turn is due.
    pub fn pass_time(&mut self, time: Duration) -> bool {
        self.countdown = self.countdown.map(|countdown| countdown.saturating_sub(time));
        let is_due = self.countdown == Some(Duration::ZERO);
        if is_due {
            self.start();
        }
        is_due
    }
}
