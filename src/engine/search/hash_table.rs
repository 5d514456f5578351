//! The transposition table: what earlier searches found out about a position.

use crate::{
    engine::Value,
    rules::{PositionKey, Turn},
};

const NODES_PER_BUCKET: u64 = 4;
const FEWEST_BUCKETS: u64 = 1 << 10;
/// When an entry has to give way, each search since it was written counts against it as so much depth.
const DEPTH_PER_AGE: i32 = 4;
/// A bound does not replace an entry of the same search that is deeper by more than this.
const MUCH_DEEPER: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    /// Of a `value` that was searched between `alpha` and `beta`.
    pub fn of(value: Value, alpha: Value, beta: Value) -> Self {
        if value >= beta {
            Self::AtLeast
        } else if value > alpha {
            Self::Exact
        } else {
            Self::AtMost
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct HashEntry {
    /// Two positions can share an entry, so this may be no legal turn.
    pub turn: Option<Turn>,
    pub value: Value,
    /// The network's evaluation, which is costly to work out again. It means nothing in check.
    pub evaluation: Value,
    /// It is 0 for what quiescence has found.
    pub depth: u8,
    pub bound: Bound,
}

impl HashEntry {
    /// Whether the value settles a search between `alpha` and `beta`.
    pub fn settles(&self, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.value >= beta,
            Bound::AtMost => self.value <= alpha,
        }
    }

    /// `evaluation`, as far as this search has put it right.
    pub fn refine(&self, evaluation: Value) -> Value {
        let is_forced = self.value.plies_to_end().is_some();
        if !is_forced && self.settles(evaluation, evaluation) { self.value } else { evaluation }
    }
}

#[derive(Clone, Copy)]
struct Slot {
    /// The part of the key that the place does not tell.
    check: u32,
    /// Which search wrote it.
    age: u8,
    entry: HashEntry,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Option<Slot>; 3]);

#[derive(Default)]
pub(super) struct HashTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl HashTable {
    /// Starts a search of about `nodes`. The table grows only as needed, because a short search has no time to clear a
    /// large one.
    pub fn prepare(&mut self, nodes: u64, most_mebibytes: u16) {
        let most_bytes = u64::from(most_mebibytes.max(1)) << 20;
        let most = 1 << (most_bytes / size_of::<Bucket>() as u64).ilog2();
        let mut buckets = (nodes / NODES_PER_BUCKET).clamp(FEWEST_BUCKETS, most).next_power_of_two() as usize;
        if !(buckets..=most as usize).contains(&self.buckets.len()) {
            self.buckets.clear();
            self.buckets.shrink_to_fit();
            // Where memory is short, a smaller table is better than none.
            while self.buckets.try_reserve_exact(buckets).is_err() && buckets > 1 {
                buckets /= 2;
            }
            self.buckets.resize(buckets, Bucket::default());
        }
        self.age = self.age.wrapping_add(1);
    }

    /// The index of the key's bucket, and the check that tells it from the others there.
    fn place(&self, PositionKey(key): PositionKey) -> (usize, u32) {
        (key as usize & (self.buckets.len() - 1), (key >> 32) as u32)
    }

    /// A forced result is stored as seen from its own position, which another line may reach at another `ply`.
    pub fn get(&self, key: PositionKey, ply: usize) -> Option<HashEntry> {
        let (index, check) = self.place(key);
        let Slot { entry, .. } = self.buckets[index].0.iter().flatten().find(|slot| slot.check == check)?;
        Some(HashEntry { value: entry.value.nearer(-(ply as i16)), ..*entry })
    }

    /// Replaces the same position, or else the shallowest and oldest of its bucket.
    pub fn put(&mut self, key: PositionKey, ply: usize, mut entry: HashEntry) {
        let (index, check) = self.place(key);
        let age = self.age;
        let worth = |slot: &&mut Option<Slot>| match slot {
            Some(slot) if slot.check == check => i32::MIN,
            Some(slot) => i32::from(slot.entry.depth) - DEPTH_PER_AGE * i32::from(age.wrapping_sub(slot.age)),
            None => i32::MIN + 1,
        };
        let Some(slot) = self.buckets[index].0.iter_mut().min_by_key(worth) else { return };
        if let Some(old) = slot.filter(|old| old.check == check) {
            let is_much_deeper =
                old.age == age && entry.bound != Bound::Exact && old.entry.depth > entry.depth + MUCH_DEEPER;
            let is_quiescence_over_search = entry.depth == 0 && old.entry.depth > 0;
            if is_much_deeper || is_quiescence_over_search {
                return;
            }
            // Where every turn failed, none is known to be best.
            if entry.bound == Bound::AtMost {
                entry.turn = old.entry.turn.or(entry.turn);
            }
        }
        *slot = Some(Slot { check, age, entry: HashEntry { value: entry.value.nearer(ply as i16), ..entry } });
    }
}
