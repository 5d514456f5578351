//! The engine's thread. It lives for one job, so the engine holds no memory while it is not in use.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
};

use crate::{
    engine,
    ui::parts::job::{Answer, Job},
};

/// A job under way. To drop it is to stop it, and whatever it still says is never heard.
pub struct Thinker {
    stop: Arc<AtomicBool>,
    answers: Receiver<Answer>,
}

impl Thinker {
    /// `wake` is called after each answer.
    pub fn start(job: Job, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (stop, (sender, answers)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
        let stopped = Arc::clone(&stop);
        thread::Builder::new().spawn(move || {
            work(job, &stopped, |answer| {
                if sender.send(answer).is_ok() {
                    wake();
                }
            });
        })?;
        Ok(Self { stop, answers })
    }

    pub fn answer(&self) -> Option<Answer> {
        self.answers.try_recv().ok()
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}

fn work(job: Job, stop: &AtomicBool, answer: impl Fn(Answer)) {
    // Each turn is misjudged afresh, so that no two games are alike.
    let seed = fastrand::u64(..);
    let found = match job {
        Job::Turn { situation, level, clock } => {
            engine::think(&situation, level.effort(clock, seed), stop, |_| {}).map(Answer::Turn)
        }
        Job::Promotion { situation, level, clock, mv, push } => {
            engine::choose_promotion(&situation, mv, push, level.effort(clock, seed), stop).map(Answer::Promotion)
        }
        Job::Hint(situation, made) => engine::hint(&situation, made, stop).map(Answer::Hint),
        Job::Review { end, turns } => {
            return engine::review(&end, &turns, stop, |it| answer(Answer::Judgement(it)));
        }
    };
    found.into_iter().for_each(answer);
}
