//! Runs one screen's jobs, each on a thread of its own.

use std::{
    io,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use super::event::Event;
use crate::{
    engine::Engine,
    ui::parts::{
        job::{Callback, Job, JobHandle},
        screen::Screen,
    },
};

/// Where jobs run.
pub enum JobRunner {
    /// It wakes the event loop for each result.
    Thread(Sender<Event>),
    /// At once, and stopped from the start, so that a test takes the same course every time.
    #[cfg(test)]
    Inline,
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
    callbacks: Receiver<Callback<S>>,
}

impl<S: Screen> EngineThread<S> {
    pub fn new() -> Self {
        Self { engine: Arc::default(), running: None }
    }

    /// Stops whatever else is under way.
    pub fn keep_running(&mut self, job: Option<Job<S>>, runner: &JobRunner) -> io::Result<()> {
        self.running.take_if(|running| job.as_ref().is_none_or(|job| job.id != running.id));
        let (Some(Job { id, work }), None) = (job, &self.running) else { return Ok(()) };
        let (engine, stop, (sender, callbacks)) = (Arc::clone(&self.engine), Arc::default(), mpsc::channel());
        self.running = Some(RunningJob { id, stop: Arc::clone(&stop), callbacks });
        let run = move |stop: &AtomicBool, wake: &(dyn Fn() + Sync)| {
            let send = &|callback| sender.send(callback).into_iter().for_each(|()| wake());
            work(&mut engine.lock().unwrap_or_else(PoisonError::into_inner), &JobHandle { stop, send });
        };
        match runner {
            JobRunner::Thread(events) => {
                let events = events.clone();
                thread::Builder::new().spawn(move || run(&stop, &|| drop(events.send(Event::Tick))))?;
            }
            #[cfg(test)]
            JobRunner::Inline => run(&AtomicBool::new(true), &|| {}),
        }
        Ok(())
    }

    pub fn next_callback(&self) -> Option<Callback<S>> {
        self.running.as_ref()?.callbacks.try_recv().ok()
    }
}

impl<S: Screen> Drop for RunningJob<S> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
