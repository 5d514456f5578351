//! Work for the engine's thread, and what is then done with its result.

use std::{
    any::TypeId,
    hash::{DefaultHasher, Hash, Hasher},
    sync::atomic::AtomicBool,
};

use super::{Screen, ScreenContext};
use crate::engine::Engine;

/// A change to a screen, made on the screen's own thread.
pub type Callback<S> = Box<dyn FnOnce(&mut S, &mut ScreenContext<<S as Screen>::Action>) + Send>;

type Work<S> = Box<dyn FnOnce(&mut Engine, &JobHandle<S>) + Send>;

pub struct Job<S: Screen> {
    /// A job that is under way goes on for as long as the screen asks for one with the same id.
    pub id: u64,
    pub work: Work<S>,
}

/// A job's connection to its screen.
pub struct JobHandle<'a, S: Screen> {
    /// Set when the job is no longer wanted.
    pub stop: &'a AtomicBool,
    pub send: &'a (dyn Fn(Callback<S>) + Sync),
}

impl<S: Screen> Job<S> {
    /// Two jobs are the same if they are made by the same line of code, about the same `subject`.
    pub fn new<W, T>(
        subject: impl Hash,
        work: W,
        then: impl FnOnce(&mut S, T, &mut ScreenContext<S::Action>) + Send + 'static,
    ) -> Self
    where
        W: FnOnce(&mut Engine, &JobHandle<S>) -> Option<T> + Send + 'static,
        T: Send + 'static,
    {
        let mut hasher = DefaultHasher::new();
        (TypeId::of::<W>(), subject).hash(&mut hasher);
        let work: Work<S> = Box::new(|engine, handle| {
            if let Some(result) = work(engine, handle) {
                (handle.send)(Box::new(|screen, context| then(screen, result, context)));
            }
        });
        Self { id: hasher.finish(), work }
    }
}

impl<S: Screen> JobHandle<'_, S> {
    /// Changes the screen while the work goes on.
    pub fn report(&self, change: impl FnOnce(&mut S) + Send + 'static) {
        (self.send)(Box::new(|screen, _| change(screen)));
    }
}
