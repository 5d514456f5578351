//! The transposition table: what earlier parts of a search found out about a position.

use super::Value;
use crate::rules::Turn;

/// An entry with the part of its key that its place does not tell.
type Slot = Option<(u32, Entry)>;

const MOST_ENTRIES: u64 = (32 << 20) / size_of::<Slot>().next_power_of_two() as u64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Two positions can share an entry, so this may be no legal turn.
    pub turn: Turn,
    pub value: Value,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    /// Whether the value settles a search between `alpha` and `beta`.
    pub fn settles(&self, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.value >= beta,
            Bound::AtMost => self.value <= alpha,
        }
    }
}

pub(super) struct Table(Vec<Slot>);

impl Table {
    /// Sized for a search of about `nodes`, because a short one has no time to clear a large table.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![None; (nodes / 4).clamp(1 << 10, MOST_ENTRIES).next_power_of_two() as usize])
    }

    fn place(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32)
    }

    /// A forced result is stored as seen from its own position, which another line may reach at another `ply`.
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (index, check) = self.place(key);
        let (_, entry) = self.0[index].filter(|&(stored, _)| stored == check)?;
        Some(Entry { value: entry.value.nearer(-(ply as i16)), ..entry })
    }

    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let (index, check) = self.place(key);
        self.0[index] = Some((check, Entry { value: entry.value.nearer(ply as i16), ..entry }));
    }
}
