//! Sharing work out among the cores.

use std::{
    num::NonZero,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

/// The result of `work` for each of `items`, in their order, from as many threads as there are cores.
pub fn map_in_parallel<T: Sync, R: Send + Sync>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let results = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
    let take_items = || {
        loop {
            let place = next.fetch_add(1, Relaxed);
            let Some((item, result)) = items.get(place).zip(results.get(place)) else { break };
            result.get_or_init(|| work(item));
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 1..cores.min(items.len()) {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, take_items);
        }
        take_items();
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
