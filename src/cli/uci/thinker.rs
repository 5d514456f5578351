//! Searching on a thread of its own, so that every command is heard at once. Searches take their turns in order.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use super::{
    go::{Go, SearchEnd},
    output::{answer, complain, info, send},
};
use crate::{
    engine::{Engine, SearchResult},
    language::Sentence,
    rules::Position,
};

pub struct Thinker {
    orders: Sender<Order>,
    thread: JoinHandle<()>,
    /// The signals of the searches that may still be running or waiting.
    pending: Vec<Arc<Signals>>,
}

enum Order {
    Search(Box<Go>, Arc<Signals>),
    /// A `go` that cannot be obeyed is answered in its turn too.
    Refuse(Sentence),
    Forget,
}

struct Signals {
    end: SearchEnd,
    stop: AtomicBool,
    /// Another search answers in its place.
    is_replaced: AtomicBool,
}

impl Thinker {
    pub fn new() -> io::Result<Self> {
        let (orders, inbox) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            let mut engine = Engine::default();
            for order in inbox {
                match order {
                    Order::Search(go, signals) => search(&mut engine, &go, &signals),
                    Order::Refuse(reason) => {
                        complain(&reason);
                        answer(None);
                    }
                    Order::Forget => engine = Engine::default(),
                }
            }
        })?;
        Ok(Self { orders, thread, pending: Vec::new() })
    }

    pub fn search(&mut self, go: Go) {
        let signals = Arc::new(Signals { end: go.end, stop: false.into(), is_replaced: false.into() });
        self.order(Order::Search(Box::new(go), Arc::clone(&signals)));
        self.pending.push(signals);
    }

    /// Goes on with the last search, under the limits of `go`. The engine keeps what it has found.
    pub fn replace(&mut self, go: Go) {
        if let Some(last) = self.pending.last() {
            last.is_replaced.store(true, Relaxed);
        }
        self.search(go);
    }

    pub fn refuse(&mut self, reason: Sentence) {
        self.order(Order::Refuse(reason));
    }

    pub fn forget(&mut self) {
        self.order(Order::Forget);
    }

    pub fn stop(&mut self) {
        for signals in self.pending.drain(..) {
            signals.stop.store(true, Relaxed);
        }
        self.thread.thread().unpark();
    }

    /// Waits for the searches that have a limit, and stops any other.
    pub fn finish(mut self) {
        self.stop_unlimited();
        drop(self.orders);
        // A thread that has panicked has said so.
        let _ = self.thread.join();
    }

    fn order(&mut self, order: Order) {
        self.stop_unlimited();
        // The thread takes orders for as long as there is a sender.
        let _ = self.orders.send(order);
    }

    /// Only the last search can be without a limit, since each order stops such a one.
    fn stop_unlimited(&mut self) {
        if let Some(last) = self.pending.pop_if(|last| last.end != SearchEnd::AtItsLimit) {
            last.stop.store(true, Relaxed);
            self.thread.thread().unpark();
        }
        // The thread drops its share of a search's signals when that search ends.
        let done = self.pending.iter().take_while(|signals| Arc::strong_count(signals) == 1).count();
        self.pending.drain(..done);
    }
}

fn search(engine: &mut Engine, Go { request, position, end }: &Go, signals: &Signals) {
    let start = Instant::now();
    let mut last_told = None;
    let mut tell = |result: &SearchResult| {
        if last_told.as_ref() != Some(result) {
            last_told = Some(result.clone());
            for (rank, line) in (1..).zip(result.lines()) {
                send(&info(result, rank, line, start.elapsed()));
            }
        }
    };
    let result = engine.search(request, &signals.stop, &mut tell);
    match &result {
        // A depth that was cut short may have changed the answer.
        Some(result) => tell(result),
        None => tell_ending(position),
    }
    while *end == SearchEnd::WhenTold && !signals.stop.load(Relaxed) {
        thread::park();
    }
    if !signals.is_replaced.load(Relaxed) {
        answer(result.map(|result| result.best.turn));
    }
}

/// The protocol has no score for a game that the side to move has won already.
fn tell_ending(position: &Position) {
    if !position.is_forfeit() {
        send(if position.in_check() { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
    }
}
