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

/// It gets the flag that stops it, and a function that wakes the event loop.
type Task = Box<dyn FnOnce(&AtomicBool, &(dyn Fn() + Sync)) + Send>;

impl JobRunner {
    fn run(&self, task: Task, stop: Arc<AtomicBool>) -> io::Result<()> {
        match self {
            Self::Thread(events) => {
                let events = events.clone();
                let wake = move || drop(events.send(Event::Tick));
                thread::Builder::new().spawn(move || task(&stop, &wake))?;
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

type Callbacks<S> = VecDeque<Callback<S, <S as Screen>::Action>>;

/// To drop it is to stop it, and whatever it still sends is never heard.
struct RunningJob<S: Screen> {
    id: u64,
    stop: Arc<AtomicBool>,
    callbacks: Arc<Mutex<Callbacks<S>>>,
}

impl<S: Screen> EngineThread<S> {
    pub fn new() -> Self {
        Self { engine: Arc::default(), running: None }
    }

    /// Starts `job` unless it is under way already, and stops whatever else is.
    pub fn keep_running(&mut self, job: Option<Job<S, S::Action>>, runner: &JobRunner) -> io::Result<()> {
        let wanted = job.as_ref().map(|job| job.id);
        self.running.take_if(|running| Some(running.id) != wanted);
        if self.running.is_some() {
            return Ok(());
        }
        let Some(Job { id, work }) = job else { return Ok(()) };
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

    pub fn next_callback(&self) -> Option<Callback<S, S::Action>> {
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
