//! Work for the engine's thread, and what is then done with its result. `S` is a screen, and `A` its actions.

use std::{
    any::TypeId,
    hash::{DefaultHasher, Hash, Hasher},
    sync::atomic::AtomicBool,
};

use super::ScreenContext;
use crate::engine::Engine;

/// A change to a screen, made on the screen's own thread.
pub type Callback<S, A> = Box<dyn FnOnce(&mut S, &mut ScreenContext<A>) + Send>;

type Work<S, A> = Box<dyn FnOnce(&mut Engine, &JobHandle<S, A>) + Send>;

pub struct Job<S, A> {
    /// A job that is under way goes on for as long as the screen asks for one with the same id.
    pub id: u64,
    pub work: Work<S, A>,
}

/// A job's connection to its screen.
pub struct JobHandle<'a, S, A> {
    /// Set when the job is no longer wanted.
    pub stop: &'a AtomicBool,
    pub send: &'a (dyn Fn(Callback<S, A>) + Sync),
}

impl<S, A> Job<S, A> {
    /// `work` runs on the engine's thread, and `then` takes its result on the screen's.
    ///
    /// Two jobs are the same if they are made by the same line of code, about the same `subject`.
    pub fn new<W, T>(
        subject: impl Hash,
        work: W,
        then: impl FnOnce(&mut S, T, &mut ScreenContext<A>) + Send + 'static,
    ) -> Self
    where
        W: FnOnce(&mut Engine, &JobHandle<S, A>) -> Option<T> + Send + 'static,
        T: Send + 'static,
    {
        let mut hasher = DefaultHasher::new();
        // Every closure has a type of its own.
        (TypeId::of::<W>(), subject).hash(&mut hasher);
        let work: Work<S, A> = Box::new(|engine, handle| {
            if let Some(result) = work(engine, handle) {
                (handle.send)(Box::new(|screen, context| then(screen, result, context)));
            }
        });
        Self { id: hasher.finish(), work }
    }
}

impl<S, A> JobHandle<'_, S, A> {
    /// Changes the screen while the work goes on.
    pub fn report(&self, change: impl FnOnce(&mut S) + Send + 'static) {
        (self.send)(Box::new(|screen, _| change(screen)));
    }
}
