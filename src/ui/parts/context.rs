//! All that an action can do beyond the screen that it was aimed at.

use std::{collections::VecDeque, rc::Rc};

use super::{AppearanceDialog, Dialog, Export, Menu, Notice, Pages, Prompt, Request, Route};
use crate::{
    game::{Game, NodeId, Tag},
    language::{Sentence, Translator, say},
    store::{Settings, Transcript},
    ui::commands::{CommonCommand, ExportCommand},
};

/// What a key or an answer comes to, on a screen whose own actions are `A`.
#[derive(Clone)]
pub enum Intent<A> {
    Own(A),
    Common(CommonCommand),
    Send(ExportCommand),
    Request(Request),
    /// This exercise has just been given its title, and its task is asked for next.
    AskForTask(Box<Game>),
}

pub struct ScreenContext<A> {
    pub dialog: Option<Dialog<Intent<A>>>,
    pub prompt: Option<Prompt>,
    /// What is left at the prompt is to be entered next.
    pub enters_prompt_again: bool,
    pub notice: Option<Notice>,
    /// The translator of the last frame, for what has to go by the words that the player saw.
    pub translator: Translator,
    pub requests: VecDeque<Request>,
}

impl<A: 'static> ScreenContext<A> {
    pub fn new() -> Self {
        Self {
            dialog: None,
            prompt: None,
            enters_prompt_again: false,
            notice: None,
            translator: Translator::default(),
            requests: VecDeque::new(),
        }
    }

    /// An answer that is being typed is not thrown away for another dialog.
    pub fn open(&mut self, dialog: Dialog<Intent<A>>) {
        if !matches!(self.dialog, Some(Dialog::Text(_))) {
            self.dialog = Some(dialog);
        }
    }

    pub fn ask(&mut self, menu: Menu<A>) {
        self.open(Dialog::Menu(menu.map(Intent::Own)));
    }

    /// Asks for a title, a task, and then the file of exercises that `game` is to join.
    pub fn add_exercise(&mut self, mut game: Game) {
        let title = game.tags.known(Tag::Event).unwrap_or_default().to_owned();
        self.open(Dialog::question(say!("exercise-title-question"), &title, move |title| {
            game.tags.remove(Tag::Scratch);
            game.tags.set(Tag::Event, if title.is_empty() { "?".to_owned() } else { title });
            Intent::AskForTask(game.into())
        }));
    }

    pub fn ask_for_task(&mut self, mut game: Box<Game>) {
        let task = game.tree().notes(NodeId::ROOT).remarks();
        self.open(Dialog::question(say!("exercise-task-question"), &task, move |task| {
            game.notes_mut(NodeId::ROOT).set_remarks(&task);
            Intent::Request(Request::Export(Export::Exercise(Transcript::of(&game)), String::new()))
        }));
    }

    pub fn show(&mut self, pages: Pages) {
        self.dialog = Some(Dialog::Pages(pages));
    }

    pub fn show_appearance(&mut self) {
        self.dialog = Some(Dialog::Appearance(AppearanceDialog::default()));
    }

    /// A game can end under a menu that offers to resign it. What is being typed or read stays open.
    pub fn close_menu(&mut self) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Menu(_)));
    }

    /// Opens the prompt, if need be, with `text` at it.
    pub fn prompt(&mut self, text: &str) {
        self.prompt.get_or_insert_default().set(text);
    }

    pub fn tell(&mut self, sentence: Sentence) {
        self.notice = Some(Notice::plain(sentence).over(self.notice.take()));
    }

    pub fn warn(&mut self, sentence: impl Into<Sentence>) {
        self.notice = Some(Notice::warning(sentence));
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn remember(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.request(Request::Remember(Rc::new(change)));
    }

    pub fn go(&mut self, route: Route) {
        self.request(Request::Go(route));
    }

    pub fn visit(&mut self, route: Route) {
        self.request(Request::Visit(route));
    }
}
