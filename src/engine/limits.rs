//! How hard to think, and keeping to it.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::attention::Attention;

/// A rough speed, by which a limit of time is turned into nodes.
const NODES_PER_MILLISECOND: u64 = 2000;
/// A clock that has to last for the whole game is shared among so many more moves.
const MOVES_AHEAD: u32 = 30;
/// The time and the order to stop are looked at once in so many nodes, since reading the time is slow.
const NODES_PER_POLL: u64 = 256;

/// A search ends at the first limit that it meets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub time: Option<Duration>,
    /// In single turns.
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    pub noise: Option<Noise>,
    /// Without one, nothing is overlooked.
    pub attention: Option<Attention>,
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
        Self { time: Some(time), depth: None, nodes: None, noise: None, attention: None }
    }

    /// For one turn, with so much time `left`, which may have to last for only so many `moves`.
    pub fn of_clock(left: Duration, increment: Duration, moves: Option<u32>) -> Self {
        let moves = moves.unwrap_or(MOVES_AHEAD).clamp(1, MOVES_AHEAD);
        Self::of_time((left / moves + increment / 2).min(left / 4))
    }

    /// Whichever of the two is met first.
    pub fn within(self, other: Self) -> Self {
        fn least<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
            one.into_iter().chain(other).min()
        }
        Self {
            time: least(self.time, other.time),
            depth: least(self.depth, other.depth),
            nodes: least(self.nodes, other.nodes),
            noise: self.noise.or(other.noise),
            attention: self.attention.or(other.attention),
        }
    }

    /// One of `parts` equal shares.
    pub fn share(self, parts: u32) -> Self {
        Self { time: self.time.map(|it| it / parts), nodes: self.nodes.map(|it| it / u64::from(parts)), ..self }
    }

    /// About how many nodes the limits of time and nodes allow.
    pub(super) fn allowance(self) -> u64 {
        let by_time = self.time.map(|time| (time.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND));
        by_time.unwrap_or(u64::MAX).min(self.nodes.unwrap_or(u64::MAX))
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
        let is_over = self.nodes > self.most_nodes || (self.nodes.is_multiple_of(NODES_PER_POLL) && self.must_stop());
        if is_over { Err(SearchStopped) } else { Ok(()) }
    }

    fn must_stop(&self) -> bool {
        self.is_told_to_stop() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
