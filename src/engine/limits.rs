//! How hard to think, and keeping to it.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// Roughly, to size the table.
const NODES_PER_MILLISECOND: u64 = 2000;

/// A search ends at the first limit that it meets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub time: Option<Duration>,
    /// In single turns.
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    pub noise: Option<Noise>,
}

/// A deliberate misjudgement of every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noise {
    /// In hundredths of a pawn.
    pub most: u16,
    /// Decides which way each position is misjudged.
    pub seed: u64,
}

impl Limits {
    /// For advice that a player is waiting for.
    pub const HINT: Self = Self::of_time(Duration::from_secs(1));

    pub fn of_nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    pub const fn of_time(time: Duration) -> Self {
        Self { time: Some(time), depth: None, nodes: None, noise: None }
    }

    /// One of `parts` equal shares.
    pub fn share(self, parts: u32) -> Self {
        Self { time: self.time.map(|it| it / parts), nodes: self.nodes.map(|it| it / u64::from(parts)), ..self }
    }

    /// About how many nodes the limits of time and nodes allow.
    pub(super) fn allowance(self) -> u64 {
        let by_time = self.time.map(|time| (time.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND));
        by_time.into_iter().chain(self.nodes).min().unwrap_or(u64::MAX)
    }
}

/// A limit was met, and the values under way mean nothing.
pub struct SearchStopped;

/// Counts the nodes of one search against its limits.
pub(super) struct NodeCounter<'a> {
    pub nodes: u64,
    most_nodes: u64,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl<'a> NodeCounter<'a> {
    pub fn start(limits: Limits, stop: &'a AtomicBool) -> Self {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        Self { nodes: 0, most_nodes: limits.nodes.unwrap_or(u64::MAX), deadline, stop }
    }

    pub fn is_told_to_stop(&self) -> bool {
        self.stop.load(Relaxed)
    }

    #[inline]
    pub fn count_node(&mut self) -> Result<(), SearchStopped> {
        self.nodes += 1;
        let is_due = || self.is_told_to_stop() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.nodes > self.most_nodes || self.nodes.is_multiple_of(256) && is_due() {
            Err(SearchStopped)
        } else {
            Ok(())
        }
    }
}
