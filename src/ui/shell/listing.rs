//! The file whose games are listed. Its list opens on the first of them, and the others are read on another thread.

use std::{
    io,
    path::Path,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use super::event::Event;
use crate::{
    store::{Document, MAX_LISTED_GAMES, Summary},
    ui::{parts::request::Purpose, screens::list::GameList},
};

/// More than any window shows.
const GAMES_AT_ONCE: usize = 500;
/// One more than a list holds, so that it knows when it is cut short.
pub const GAMES_READ: usize = MAX_LISTED_GAMES + 1;

pub struct Listing {
    /// It may have been a pipe, and cannot be read again.
    document: Option<Arc<Document>>,
    rest: Option<Receiver<Vec<Summary>>>,
    wake: Sender<Event>,
}

impl Listing {
    pub fn new(wake: Sender<Event>) -> Self {
        Self { document: None, rest: None, wake }
    }

    /// Makes it the file that is listed, if it has several games.
    pub fn keep(&mut self, document: &Arc<Document>) {
        self.document = Some(Arc::clone(document)).filter(|document| document.has_several_games());
    }

    pub fn document_at(&self, path: &Path) -> Option<Arc<Document>> {
        self.document.clone().filter(|document| document.path() == path)
    }

    /// `None` if no file is listed.
    pub fn list(&mut self, purpose: Purpose) -> io::Result<Option<GameList>> {
        let Some(document) = self.document.clone() else { return Ok(None) };
        let first: Vec<_> = document.summaries(0).take(GAMES_AT_ONCE).collect();
        let is_whole = first.len() < GAMES_AT_ONCE;
        let list = GameList::of_file(first, document.path(), is_whole, purpose);
        self.rest = None;
        if !is_whole {
            let (wake, (sender, rest)) = (self.wake.clone(), mpsc::channel());
            self.rest = Some(rest);
            thread::Builder::new().spawn(move || {
                let rest = document.summaries(GAMES_AT_ONCE).take(GAMES_READ - GAMES_AT_ONCE);
                sender.send(rest.collect()).is_ok() && wake.send(Event::Tick).is_ok()
            })?;
        }
        Ok(Some(list))
    }

    /// The games that the list opened without, once they are read.
    pub fn rest(&self) -> Option<Vec<Summary>> {
        self.rest.as_ref()?.try_recv().ok()
    }
}
