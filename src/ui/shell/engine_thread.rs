//! Runs one screen's jobs, each on a thread of its own.

use std::{
    collections::VecDeque,
    io,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::Sender,
    },
    thread,
};

use super::event::Event;
use crate::{
    engine::Engine,
    ui::parts::{Callback, Job, JobHandle, Screen},
};

/// Where jobs run.
pub enum JobRunner {
    /// It wakes the event loop for each result.
    Thread(Sender<Event>),
    /// At once, and stopped from the start, so that a test takes the same course every time.
    #[cfg(test)]
    Inline,
}

type Task = Box<dyn FnOnce(&AtomicBool, &(dyn Fn() + Sync)) + Send>;

impl JobRunner {
    fn run(&self, task: Task, stop: Arc<AtomicBool>) -> io::Result<()> {
        match self {
            Self::Thread(events) => {
                let events = events.clone();
                thread::Builder::new().spawn(move || task(&stop, &|| drop(events.send(Event::Tick))))?;
            }
            #[cfg(test)]
            Self::Inline => task(&AtomicBool::new(true), &|| {}),
        }
        Ok(())
    }
}

pub struct EngineThread<S: Screen> {
    /// A job waits for it until the last one has stopped.
    engine: Arc<Mutex<Engine>>,
    running: Option<RunningJob<S>>,
}

/// To drop it is to stop it, and whatever it still sends is never heard.
struct RunningJob<S: Screen> {
    id: u64,
    stop: Arc<AtomicBool>,
    callbacks: Arc<Mutex<VecDeque<Callback<S>>>>,
}

impl<S: Screen> EngineThread<S> {
    pub fn new() -> Self {
        Self { engine: Arc::default(), running: None }
    }

    /// Stops whatever else is under way.
    pub fn keep_running(&mut self, job: Option<Job<S>>, runner: &JobRunner) -> io::Result<()> {
        self.running.take_if(|running| job.as_ref().is_none_or(|job| job.id != running.id));
        let (Some(Job { id, work }), None) = (job, &self.running) else { return Ok(()) };
        let engine = Arc::clone(&self.engine);
        let stop = Arc::default();
        let callbacks = Arc::default();
        self.running = Some(RunningJob { id, stop: Arc::clone(&stop), callbacks: Arc::clone(&callbacks) });
        let task: Task = Box::new(move |stop, wake| {
            let send = &|callback| {
                locked(&callbacks).push_back(callback);
                wake();
            };
            work(&mut locked(&engine), &JobHandle { stop, send });
        });
        runner.run(task, stop)
    }

    pub fn next_callback(&self) -> Option<Callback<S>> {
        locked(&self.running.as_ref()?.callbacks).pop_front()
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S: Screen> Drop for RunningJob<S> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
