//! The engine's thread, which lives for one job.

use std::{
    io,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use crate::{
    engine::{self, Effort, Engine, Question},
    ui::parts::job::{Answer, Job},
};

const HINT_TIME: Duration = Duration::from_secs(1);
/// After these an analysis rests, so that a screen that is left open uses no CPU.
const ANALYSIS_NODES: u64 = 12_000_000;
const ANALYSIS_LINES: usize = 3;

/// A job under way. To drop it is to stop it, and whatever it still says is never heard.
pub struct Thinker {
    stop: Arc<AtomicBool>,
    answers: Receiver<Answer>,
}

impl Thinker {
    /// `wake` is called after each answer. The job waits for `engine` until the last one has stopped.
    pub fn start(job: Job, engine: Arc<Mutex<Engine>>, wake: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let (stop, (sender, answers)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
        let stopped = Arc::clone(&stop);
        thread::Builder::new().spawn(move || {
            work(job, &mut engine.lock().unwrap_or_else(PoisonError::into_inner), &stopped, |answer| {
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

fn work(job: Job, engine: &mut Engine, stop: &AtomicBool, answer: impl Fn(Answer) + Sync) {
    // Each turn is misjudged afresh, so that no two games are alike.
    let seed = fastrand::u64(..);
    let found = match job {
        Job::Turn { situation, level, clock } => {
            let effort = level.effort(situation.position(), clock, seed);
            engine.best(&Question::new(situation, effort), stop).map(|line| Answer::Turn(line.turn))
        }
        Job::Promotion { situation, level, clock, mv, push } => {
            let effort = level.effort(situation.position(), clock, seed);
            engine.choose_promotion(&situation, mv, push, effort, stop).map(Answer::Promotion)
        }
        Job::Best(situation, made) => {
            let question = Question::new(situation, Effort::of_time(HINT_TIME));
            let question = question.among(|turn| made.is_none_or(|made| made == turn.mv));
            engine.best(&question, stop).map(Answer::Best)
        }
        Job::Threat(situation) => {
            engine.best(&Question::new(situation, Effort::of_time(HINT_TIME)), stop).map(Answer::Threat)
        }
        Job::Analysis(situation) => {
            let question = Question::new(situation, Effort::of_nodes(ANALYSIS_NODES));
            let question = question.with_lines(ANALYSIS_LINES).with_distinct_moves();
            engine.think(&question, stop, |thought| answer(Answer::Thought(thought.clone())));
            Some(Answer::AnalysisEnded)
        }
        Job::Attempt { situation, answer, tried } => {
            engine::judge_attempt(engine, situation, &answer, tried, stop).map(Answer::Verdict)
        }
        Job::DrawOffer(situation, computer) => Some(Answer::Draw { is_taken: computer.takes_draw(situation, stop) }),
        Job::Review(game) => engine::review(&game, stop, |share| answer(Answer::Progress(share))).map(Answer::Review),
    };
    if let Some(found) = found {
        answer(found);
    }
}
