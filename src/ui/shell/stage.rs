//! One screen, with the dialog, the prompt and the notice that are open over it.

use std::{collections::VecDeque, time::Duration};

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
};

use super::scribe::SaveStatus;
use crate::{
    language::{Sentence, say},
    picture::Look,
    store::Settings,
    ui::{
        commands::{CommonCommand, Fact, Keymap, PromptCommand, latin},
        parts::{
            canvas::{Canvas, wrap},
            context::{Context, Deed},
            dialog::{Dialog, Step},
            help,
            input::{Drawn, Input, Pointer},
            job::{Job, Task},
            menu::Menu,
            notice::Notice,
            prompt::{Prompt, PromptAction},
            request::{News, Parcel, Request, Route, Unsaved, Work},
            screen::{Around, Screen, View},
            sending,
        },
    },
};

/// A stage, whatever its screen.
pub trait AnyStage {
    fn take(&mut self, input: Input, drawn: &Drawn);
    fn hear(&mut self, news: News);
    fn notice(&mut self) -> &mut Option<Notice>;
    fn prompt(&mut self) -> &mut Option<Prompt>;
    fn complain(&mut self, reason: Sentence);
    fn unsaved(&self) -> Option<Unsaved>;
    fn ask_to_leave(&mut self, route: Route, can_save: bool);
    fn ask_for_file(&mut self, parcel: Parcel, name: &str);
    fn next_tick(&self) -> Option<Duration>;
    fn pass_time(&mut self, time: Duration);
    fn task(&self) -> Option<Task>;
    fn job(&self, task: Task) -> Option<Job>;
    #[cfg(test)]
    fn table(&self) -> Option<&crate::ui::parts::table::Table>;
    /// Whatever the screen still has to ask for before it closes.
    fn leave(&mut self) -> VecDeque<Request>;
    fn next_request(&mut self) -> Option<Request>;
    fn draw(&self, canvas: &mut Canvas, save: &SaveStatus, settings: &Settings);
}

impl dyn AnyStage {
    pub fn tell(&mut self, sentence: Sentence) {
        *self.notice() = Some(Notice::plain(sentence));
    }

    pub fn warn(&mut self, sentence: impl Into<Sentence>) {
        *self.notice() = Some(Notice::warning(sentence));
    }
}

pub fn stage<S: Screen + View>(screen: S) -> Box<dyn AnyStage> {
    Box::new(Stage { screen, context: Context::new() })
}

struct Stage<S: Screen> {
    screen: S,
    context: Context<S::Action>,
}

impl<S: Screen> Stage<S> {
    /// All but what has a menu of its own.
    fn main_keymap(&self) -> Keymap<Deed<S::Action>> {
        self.screen.keymap().map(Deed::Own).with(Deed::Common)
    }

    fn keymap(&self) -> Keymap<Deed<S::Action>> {
        self.main_keymap().with(Deed::Send)
    }

    fn perform(&mut self, deed: Deed<S::Action>, look: Look) {
        match deed {
            Deed::Own(action) => self.screen.act(action, &mut self.context),
            Deed::Common(command) => self.command(command, look),
            Deed::Send(command) => {
                if let Some(exhibit) = self.screen.exhibit() {
                    sending::send(exhibit, command, &mut self.context);
                }
            }
            Deed::Leave(route, work) => self.context.request(Request::Leave(route, work)),
            Deed::AskForFile(parcel) => self.context.request(Request::AskForFile(parcel)),
            Deed::Write(parcel, typed) => self.context.request(Request::Write(parcel, typed)),
        }
    }

    fn command(&mut self, command: CommonCommand, look: Look) {
        let facts = self.screen.keymap().facts();
        match command {
            CommonCommand::OtherGames if !facts.has(Fact::Nested) => self.context.go(Route::OtherGames),
            CommonCommand::OtherGames | CommonCommand::Back => self.context.go(Route::Back),
            CommonCommand::Lobby => self.context.go(Route::Lobby),
            CommonCommand::Quit => self.context.go(Route::Quit),
            CommonCommand::Look => self.context.show_looks(),
            CommonCommand::Menu => self.open_menu(say!("menu-title"), self.main_keymap()),
            CommonCommand::Send => self.open_menu(say!("do-send"), Keymap::new(facts).with(Deed::Send)),
            CommonCommand::Help => {
                self.context.show(help::pages(&self.keymap(), self.screen.variant(), look, self.context.voice))
            }
        }
    }

    fn open_menu(&mut self, title: Sentence, keymap: Keymap<Deed<S::Action>>) {
        let add = |menu: Menu<_>, (label, letter, deed)| menu.item(label, letter, deed);
        self.context.dialog = Some(Dialog::Menu(keymap.menu().fold(Menu::new(title, None), add)));
    }

    /// What `input` means while no dialog is open.
    fn interpret(&mut self, input: Input) -> Option<Deed<S::Action>> {
        match (input, &self.context.prompt) {
            (Input::Pointer(pointer), _) => self.screen.point(pointer).map(Deed::Own),
            (input, Some(prompt)) => match input.clone().by(&prompt.keymap()) {
                Some(action) => self.act_at_prompt(action),
                None if prompt.text().is_empty() => input.by(&self.keymap()),
                None => None,
            },
            (Input::Paste(text), None) if self.screen.keymap().facts().has(Fact::AtTable) => {
                self.screen.pasted(&text).map(Deed::Own).or_else(|| {
                    self.context.prompt = Some(Prompt::default());
                    self.interpret(Input::Paste(text))
                })
            }
            (input, None) => input.by(&self.keymap()),
        }
    }

    fn act_at_prompt(&mut self, action: PromptAction) -> Option<Deed<S::Action>> {
        let mut prompt = self.context.prompt.take()?;
        let mut line = None;
        match action {
            PromptAction::Close => return None,
            PromptAction::Edit(edit) => prompt.edit(edit),
            PromptAction::Command(PromptCommand::Recall) => prompt.recall(),
            PromptAction::Command(PromptCommand::Complete) => prompt.complete(self.completions(prompt.text())),
            PromptAction::Command(PromptCommand::Enter) => line = Some(prompt.enter()),
        }
        self.context.prompt = Some(prompt);
        self.enter(line?)
    }

    /// The prompt stays open for the next turn, and closes after a command.
    fn enter(&mut self, line: String) -> Option<Deed<S::Action>> {
        let (keymap, name) = (self.keymap(), command_name(&line));
        if !keymap.knows(&name) {
            return self.screen.typed(line).map(Deed::Own);
        }
        let deed = keymap.named(&name);
        match deed {
            Some(_) => self.context.prompt = None,
            None => self.context.warn(say!("typed-not-now", name = name)),
        }
        deed
    }

    /// The turns that `start` begins, or else the commands.
    fn completions(&self, start: &str) -> Vec<String> {
        let turns = self.screen.table().map(|table| table.completions(start)).unwrap_or_default();
        let (keymap, name) = (self.keymap(), command_name(start));
        let names = keymap.names().filter(|known| !name.is_empty() && known.starts_with(&name));
        if turns.is_empty() { names.map(str::to_owned).collect() } else { turns }
    }
}

fn command_name(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ").chars().map(latin).collect::<String>().to_lowercase()
}

impl<S: Screen + View> AnyStage for Stage<S> {
    fn take(&mut self, input: Input, drawn: &Drawn) {
        self.context.voice = drawn.voice;
        // Letting go of a button must not wipe out what pressing it said.
        if !matches!(input, Input::Pointer(Pointer::Drag(_) | Pointer::Release(_) | Pointer::Hover(_))) {
            self.context.notice = None;
            self.screen.wake();
        }
        let deed = match self.context.dialog.take().map(|dialog| dialog.take(input.clone(), drawn)) {
            Some(Step::Open(dialog)) => return self.context.dialog = Some(dialog),
            Some(Step::Changed(dialog, change)) => {
                self.context.dialog = Some(dialog);
                return self.context.request(Request::Remember(change));
            }
            Some(Step::Closed(answer)) => answer,
            None => self.interpret(input),
        };
        if let Some(deed) = deed {
            self.perform(deed, drawn.look);
        }
        if std::mem::take(&mut self.context.reads_on)
            && self.context.dialog.is_none()
            && let Some(deed) = self.act_at_prompt(PromptAction::Command(PromptCommand::Enter))
        {
            self.perform(deed, drawn.look);
        }
        // Whoever has ended the game from the prompt has done typing.
        if self.screen.successor().is_some() {
            self.context.prompt.take_if(|prompt| prompt.text().is_empty());
        }
    }

    fn hear(&mut self, news: News) {
        self.screen.hear(news, &mut self.context);
    }

    fn notice(&mut self) -> &mut Option<Notice> {
        &mut self.context.notice
    }

    fn prompt(&mut self) -> &mut Option<Prompt> {
        &mut self.context.prompt
    }

    fn complain(&mut self, reason: Sentence) {
        self.context.ask(Menu::message(say!("failure-title"), reason));
    }

    fn unsaved(&self) -> Option<Unsaved> {
        self.screen.unsaved()
    }

    fn ask_to_leave(&mut self, route: Route, can_save: bool) {
        let mut question = Menu::new(say!("leave-title"), say!("leave-unsaved")).no(say!("answer-go-back"));
        if can_save {
            question = question.item(say!("answer-save-and-leave"), 's', Deed::Leave(route.clone(), Work::Save));
        }
        let question = question.yes(say!("answer-leave"), Deed::Leave(route, Work::Drop));
        self.context.dialog = Some(Dialog::Menu(question));
    }

    fn ask_for_file(&mut self, parcel: Parcel, name: &str) {
        let title = say!("file-question", adds = matches!(parcel, Parcel::Exercise(_)));
        self.context.ask_for_text(title, name, |typed| Deed::Write(parcel, typed));
    }

    fn next_tick(&self) -> Option<Duration> {
        self.screen.next_tick()
    }

    fn pass_time(&mut self, time: Duration) {
        self.screen.pass_time(time, &mut self.context);
    }

    fn task(&self) -> Option<Task> {
        self.screen.task()
    }

    fn job(&self, task: Task) -> Option<Job> {
        self.screen.job(task)
    }

    #[cfg(test)]
    fn table(&self) -> Option<&crate::ui::parts::table::Table> {
        self.screen.table()
    }

    fn leave(&mut self) -> VecDeque<Request> {
        // A comment that is still being typed is kept as it stands.
        if let Some(Dialog::Question(question)) = self.context.dialog.take()
            && !question.field.text().is_empty()
            && let Deed::Own(action) = (question.answer)(question.field.text().trim().to_owned())
        {
            self.screen.act(action, &mut self.context);
        }
        self.screen.leave(&mut self.context);
        std::mem::take(&mut self.context.requests)
    }

    /// A screen gives way to its successor only when no dialog is open over it.
    fn next_request(&mut self) -> Option<Request> {
        let successor = || self.screen.successor().filter(|_| self.context.dialog.is_none()).map(Request::Go);
        self.context.requests.pop_front().or_else(successor)
    }

    fn draw(&self, canvas: &mut Canvas, save: &SaveStatus, settings: &Settings) {
        canvas.voice = canvas.voice.in_game(self.screen.variant());
        let Context { dialog, prompt, notice, .. } = &self.context;
        let places =
            self.screen.draw(canvas, Around { is_saved: *save == SaveStatus::Saved, has_prompt: prompt.is_some() });
        let mut area = places.notice;
        if let SaveStatus::Failed(cause) = save {
            let line;
            [area, line] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            canvas.say(line, &say!("save-failed", reason = Sentence::from(cause)), canvas.look.warning());
        }
        if let Some(notice) = notice.clone().or_else(|| self.screen.advice()) {
            draw_notice(canvas, area, &notice);
        }
        match (dialog, prompt) {
            (Some(dialog), _) => dialog.draw(canvas, places.dialog, places.keys, settings),
            (None, Some(prompt)) => prompt.draw(canvas, places.keys, &self.completions(prompt.text())),
            (None, None) => canvas.key_hints(places.keys, &self.keymap().hints()),
        }
    }
}

/// A short notice stays at the bottom of its place, next to the line that says what to do.
fn draw_notice(canvas: &mut Canvas, area: Rect, notice: &Notice) {
    let text = canvas.words(&notice.sentence);
    let lines = wrap(&text, area.width).len().min(area.height.into()) as u16;
    let [_, area] = Layout::vertical([Fill(1), Length(lines)]).areas(area);
    canvas.paragraph(area, &text, if notice.is_warning { canvas.look.warning() } else { Style::new() });
}
