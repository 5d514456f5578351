//! One screen, with the dialog, the prompt and the notice that are open over it.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout,
};

use super::{
    engine_thread::{EngineThread, JobRunner},
    save_log::SaveStatus,
    vocabulary::Vocabulary,
};
use crate::{
    language::{Sentence, say},
    picture::Look,
    store::Settings,
    ui::{
        commands::{CommonCommand, Condition, Keymap, PromptCommand},
        parts::{
            Canvas, Dialog, DialogOutcome, FrameInfo, Input, Intent, Menu, MouseInput, Notice, Prompt, PromptAction,
            Request, Route, Screen, ScreenContext, ScreenEvent, ShellStatus, UnsavedWork, View, export, help,
            hint_line,
        },
    },
};

/// A [`ScreenHost`], whatever the type of its screen.
pub trait AnyScreenHost {
    fn handle_input(&mut self, input: Input, frame_info: &FrameInfo);
    /// Whether a field has the keys. An empty prompt does not count: there is nothing to lose at it.
    fn is_writing(&self) -> bool;
    fn hear(&mut self, event: ScreenEvent);
    fn ask(&mut self, dialog: Dialog<Request>);
    fn notice(&mut self) -> &mut Option<Notice>;
    /// Whether a word of advice would cover nothing that matters, and be seen.
    fn has_room_for_advice(&self) -> bool;
    fn prompt(&mut self) -> &mut Option<Prompt>;
    fn next_request(&mut self) -> Option<Request>;
    /// Takes one step that follows from the screen's state or from its job, and says whether there was one.
    fn advance(&mut self, runner: &JobRunner) -> bool;
    fn next_tick(&self) -> Option<Duration>;
    fn unsaved(&self) -> Option<UnsavedWork>;
    fn draw(&self, canvas: &mut Canvas, save: &SaveStatus, settings: &Settings);
    /// The game on the board, and whether the engine has work.
    #[cfg(test)]
    fn inspect(&self) -> (Option<&crate::ui::parts::GameBoard>, bool);
}

impl dyn AnyScreenHost {
    pub fn tell(&mut self, sentence: Sentence) {
        let older = self.notice().take();
        *self.notice() = Some(Notice::plain(sentence).over(older));
    }

    pub fn warn(&mut self, sentence: impl Into<Sentence>) {
        *self.notice() = Some(Notice::warning(sentence));
    }
}

pub fn hosted<S: Screen + View>(screen: S) -> Box<dyn AnyScreenHost> {
    Box::new(ScreenHost {
        screen,
        context: ScreenContext::new(),
        engine: EngineThread::new(),
        last_line: String::new(),
    })
}

struct ScreenHost<S: Screen> {
    screen: S,
    context: ScreenContext<S::Action>,
    engine: EngineThread<S>,
    /// What was last entered at the prompt.
    last_line: String,
}

impl<S: Screen> ScreenHost<S> {
    /// All the commands but those for exporting, which have a menu of their own.
    fn main_keymap(&self) -> Keymap<Intent<S::Action>> {
        self.screen.keymap().map(Intent::Own).with(Intent::Common)
    }

    fn keymap(&self) -> Keymap<Intent<S::Action>> {
        self.main_keymap().with(Intent::Send)
    }

    fn has(&self, condition: Condition) -> bool {
        self.screen.keymap().bindings.conditions.has(condition)
    }

    fn vocabulary(&self) -> Vocabulary<'_, Intent<S::Action>> {
        Vocabulary { keymap: self.keymap(), board: self.screen.content().board(), translator: self.context.translator }
    }

    fn perform(&mut self, intent: Intent<S::Action>, look: Look) {
        match intent {
            Intent::Own(action) => self.screen.act(action, &mut self.context),
            Intent::Common(command) => self.command(command, look),
            Intent::Send(command) => {
                if let Some(exportable) = self.screen.content().exportable() {
                    export::send(exportable, command, look.men, &mut self.context);
                }
            }
            Intent::Request(request) => self.context.request(request),
            Intent::AskForTask(game) => self.context.ask_for_task(game),
        }
    }

    fn command(&mut self, command: CommonCommand, look: Look) {
        let conditions = self.screen.keymap().bindings.conditions;
        match command {
            CommonCommand::OtherGames if !conditions.has(Condition::Nested) => self.context.go(Route::OtherGames),
            CommonCommand::OtherGames | CommonCommand::Back => self.context.go(Route::Back),
            CommonCommand::StartMenu => self.context.go(Route::StartMenu),
            CommonCommand::Quit => self.context.go(Route::Quit),
            CommonCommand::Look => self.context.show_appearance(),
            CommonCommand::Menu => self.open_menu(say!("menu-title"), self.main_keymap()),
            CommonCommand::Send => self.open_menu(say!("do-send"), Keymap::new(conditions).with(Intent::Send)),
            CommonCommand::Help => {
                let variant = self.screen.content().variant();
                self.context.show(help::pages(&self.keymap().bindings, variant, look, self.context.translator));
            }
        }
    }

    fn open_menu(&mut self, title: Sentence, keymap: Keymap<Intent<S::Action>>) {
        let mut menu = Menu::new(title, None);
        for (label, letter, intent) in keymap.menu() {
            menu = menu.item(label, letter, intent);
        }
        self.context.dialog = Some(Dialog::Menu(menu));
    }

    /// What `input` means while no dialog is open.
    fn interpret(&mut self, input: Input) -> Option<Intent<S::Action>> {
        match (input, &self.context.prompt) {
            (input @ Input::Mouse(_), _) => self.screen.interpret(input).map(Intent::Own),
            (Input::Button(key @ KeyCode::Char(_)), _) => self.keymap().press(key),
            (input, Some(prompt)) => match input.clone().look_up(&prompt.keymap()) {
                Some(action) => self.act_at_prompt(action),
                None if prompt.text().is_empty() => input.look_up(&self.keymap()),
                None => None,
            },
            (Input::Key(key), None) if self.keymap().starts_typing(key) => self.start_typing(Input::Key(key)),
            (paste @ Input::Paste(_), None) => match self.screen.interpret(paste.clone()) {
                Some(action) => Some(Intent::Own(action)),
                None if self.has(Condition::HasBoard) => self.start_typing(paste),
                None => paste.look_up(&self.keymap()),
            },
            (input, None) => input.look_up(&self.keymap()),
        }
    }

    /// Opens the prompt, and gives it `input`.
    fn start_typing(&mut self, input: Input) -> Option<Intent<S::Action>> {
        self.context.prompt = Some(Prompt::default());
        self.interpret(input)
    }

    fn close_empty_prompt(&mut self) {
        self.context.prompt.take_if(|prompt| prompt.text().is_empty());
    }

    fn act_at_prompt(&mut self, action: PromptAction) -> Option<Intent<S::Action>> {
        let mut prompt = self.context.prompt.take()?;
        let mut line = None;
        match action {
            PromptAction::Close => return None,
            PromptAction::Edit(edit) => prompt.edit(edit),
            PromptAction::Command(PromptCommand::Recall) => prompt.set(&self.last_line),
            PromptAction::Command(PromptCommand::Complete) => {
                prompt.complete(self.vocabulary().completions(prompt.text()))
            }
            PromptAction::Command(PromptCommand::Enter) => line = Some(prompt.enter()),
        }
        self.context.prompt = Some(prompt);
        self.last_line = line?;
        self.enter(self.last_line.clone())
    }

    /// A line that is no command is for the screen. The prompt closes after a command.
    fn enter(&mut self, line: String) -> Option<Intent<S::Action>> {
        if let Some((_, intent)) = self.vocabulary().command(&line) {
            self.context.prompt = None;
            return Some(intent);
        }
        if self.vocabulary().knows(&line) {
            self.context.warn(say!("typed-not-now", name = line.trim()));
            return None;
        }
        self.screen.interpret(Input::Line(line)).map(Intent::Own)
    }
}

impl<S: Screen + View> AnyScreenHost for ScreenHost<S> {
    fn handle_input(&mut self, input: Input, frame_info: &FrameInfo) {
        // Outside a field Alt has no use, and Esc may have come just before the key.
        if let Input::Alt(key) = input
            && !self.is_writing()
        {
            self.handle_input(Input::Key(KeyCode::Esc), frame_info);
            return self.handle_input(Input::Key(key), frame_info);
        }
        self.context.translator = frame_info.translator;
        // Letting go of a button must not wipe out what pressing it said.
        if !matches!(input, Input::Mouse(MouseInput::Drag(_) | MouseInput::Release(_) | MouseInput::Hover(_))) {
            self.context.notice = None;
            self.hear(ScreenEvent::Input);
        }
        let had_text = self.context.prompt.as_ref().is_some_and(|prompt| !prompt.text().is_empty());
        let intent = match self.context.dialog.take().map(|dialog| dialog.handle(input.clone(), frame_info)) {
            Some(DialogOutcome::Open(dialog)) => {
                self.context.dialog = Some(dialog);
                return;
            }
            Some(DialogOutcome::Changed(dialog, change)) => {
                self.context.dialog = Some(dialog);
                self.context.request(Request::Remember(change));
                return;
            }
            Some(DialogOutcome::Closed(answer)) => answer,
            None => self.interpret(input),
        };
        if let Some(intent) = intent {
            self.perform(intent, frame_info.look);
        }
        if std::mem::take(&mut self.context.enters_prompt_again)
            && self.context.dialog.is_none()
            && let Some(intent) = self.act_at_prompt(PromptAction::Command(PromptCommand::Enter))
        {
            self.perform(intent, frame_info.look);
        }
        // Where any turn opens the prompt, it need not stay open and keep the other keys from their work.
        if had_text && self.has(Condition::TypesTurns) {
            self.close_empty_prompt();
        }
    }

    fn is_writing(&self) -> bool {
        match (&self.context.dialog, &self.context.prompt) {
            (Some(dialog), _) => matches!(dialog, Dialog::Text(_)),
            (None, Some(prompt)) => !prompt.text().is_empty(),
            (None, None) => self.has(Condition::Typing),
        }
    }

    fn hear(&mut self, event: ScreenEvent) {
        if let ScreenEvent::Leaving = event {
            // The engine's memory is freed with the game that filled it.
            self.engine = EngineThread::new();
            // A comment that is still being typed is kept as it stands.
            if let Some(Dialog::Text(question)) = self.context.dialog.take()
                && !question.field.text().is_empty()
                && let Intent::Own(action) = question.into_answer()
            {
                self.screen.act(action, &mut self.context);
            }
        }
        self.screen.hear(event, &mut self.context);
    }

    fn ask(&mut self, dialog: Dialog<Request>) {
        self.context.open(dialog.map(Intent::Request));
    }

    fn notice(&mut self) -> &mut Option<Notice> {
        &mut self.context.notice
    }

    fn has_room_for_advice(&self) -> bool {
        self.context.notice.is_none() && self.context.dialog.is_none() && self.screen.advice().is_none()
    }

    fn prompt(&mut self) -> &mut Option<Prompt> {
        &mut self.context.prompt
    }

    fn next_request(&mut self) -> Option<Request> {
        self.context.requests.pop_front()
    }

    fn advance(&mut self, runner: &JobRunner) -> bool {
        // A screen gives way to its successor only when no dialog is open over it.
        if self.context.dialog.is_none()
            && let Some(route) = self.screen.successor()
        {
            // An open prompt would take the keys that review the game.
            self.close_empty_prompt();
            self.context.go(route);
            return true;
        }
        if let Err(error) = self.engine.keep_running(self.screen.job(), runner) {
            self.context.warn(error);
        }
        let Some(callback) = self.engine.next_callback() else { return false };
        callback(&mut self.screen, &mut self.context);
        true
    }

    fn next_tick(&self) -> Option<Duration> {
        self.screen.next_tick()
    }

    fn unsaved(&self) -> Option<UnsavedWork> {
        self.screen.unsaved()
    }

    #[cfg(test)]
    fn inspect(&self) -> (Option<&crate::ui::parts::GameBoard>, bool) {
        (self.screen.content().board(), self.screen.job().is_some())
    }

    fn draw(&self, canvas: &mut Canvas, save: &SaveStatus, settings: &Settings) {
        let variant = self.screen.content().variant();
        canvas.translator = canvas.translator.in_game(variant);
        canvas.look.men = settings.men_for(variant, canvas.look.language);
        let ScreenContext { dialog, prompt, notice, .. } = &self.context;
        let status = ShellStatus { is_saved: *save == SaveStatus::Saved, has_prompt: prompt.is_some() };
        let overlays = self.screen.draw(canvas, status);
        let mut area = overlays.notice;
        if let SaveStatus::Failed(error) = save {
            let line;
            [area, line] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            canvas.say(line, &say!("save-failed", reason = Sentence::from(error)), canvas.look.warning());
        }
        match (notice, self.screen.advice()) {
            (Some(notice), advice) => notice.clone().over(advice).draw(canvas, area),
            (None, Some(advice)) => advice.draw(canvas, area),
            (None, None) => {}
        }
        match (dialog, prompt) {
            (Some(dialog), _) => dialog.draw(canvas, overlays.dialog, overlays.keys, settings),
            (None, Some(prompt)) => self.vocabulary().draw_prompt(canvas, overlays.keys, prompt),
            (None, None) => hint_line::draw(canvas, overlays.keys, &self.keymap().bindings.hints()),
        }
    }
}
