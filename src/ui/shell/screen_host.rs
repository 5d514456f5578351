//! One screen, with the dialog, the prompt and the notice that are open over it.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
};

use super::{
    engine_thread::{EngineThread, JobRunner},
    save_log::SaveStatus,
    typed_command,
};
use crate::{
    language::{Sentence, say},
    picture::Look,
    store::Settings,
    ui::{
        commands::{Binding, CommonCommand, Condition, KeyHint, Keymap, PromptCommand},
        parts::{
            Canvas, Dialog, DialogOutcome, FrameInfo, Input, Intent, Menu, MouseInput, Notice, Prompt, PromptAction,
            Request, Route, Screen, ScreenContext, ScreenEvent, ShellStatus, UnsavedWork, View, export, help, wrap,
        },
    },
};

/// A [`ScreenHost`], whatever the type of its screen.
pub trait AnyScreenHost {
    fn take(&mut self, input: Input, frame_info: &FrameInfo);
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
    /// All but what has a menu of its own.
    fn main_keymap(&self) -> Keymap<Intent<S::Action>> {
        self.screen.keymap().map(Intent::Own).with(Intent::Common)
    }

    fn keymap(&self) -> Keymap<Intent<S::Action>> {
        self.main_keymap().with(Intent::Send)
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
            CommonCommand::Help => self.context.show(help::pages(
                &self.keymap().bindings,
                self.screen.content().variant(),
                look,
                self.context.translator,
            )),
        }
    }

    fn open_menu(&mut self, title: Sentence, keymap: Keymap<Intent<S::Action>>) {
        let add = |menu: Menu<_>, (label, letter, intent)| menu.item(label, letter, intent);
        self.context.dialog = Some(Dialog::Menu(keymap.menu().fold(Menu::new(title, None), add)));
    }

    /// What `input` means while no dialog is open.
    fn interpret(&mut self, input: Input) -> Option<Intent<S::Action>> {
        match (input, &self.context.prompt) {
            (input @ Input::Mouse(_), _) => self.screen.interpret(input).map(Intent::Own),
            (Input::Button(key @ KeyCode::Char(_)), _) => self.keymap().press(key),
            (Input::Key(key), None) if self.keymap().starts_typing(key) => {
                self.context.prompt = Some(Prompt::default());
                self.interpret(Input::Key(key))
            }
            (input, Some(prompt)) => match input.clone().by(&prompt.keymap()) {
                Some(action) => self.act_at_prompt(action),
                None if prompt.text().is_empty() => input.by(&self.keymap()),
                None => None,
            },
            (Input::Paste(text), None) if self.screen.keymap().bindings.conditions.has(Condition::HasBoard) => {
                self.screen.interpret(Input::Paste(text.clone())).map(Intent::Own).or_else(|| {
                    self.context.prompt = Some(Prompt::default());
                    self.interpret(Input::Paste(text))
                })
            }
            (input @ Input::Paste(_), None) => {
                self.screen.interpret(input.clone()).map(Intent::Own).or_else(|| input.by(&self.keymap()))
            }
            (input, None) => input.by(&self.keymap()),
        }
    }

    fn act_at_prompt(&mut self, action: PromptAction) -> Option<Intent<S::Action>> {
        let mut prompt = self.context.prompt.take()?;
        let mut line = None;
        match action {
            PromptAction::Close => return None,
            PromptAction::Edit(edit) => prompt.edit(edit),
            PromptAction::Command(PromptCommand::Recall) => prompt.set(&self.last_line),
            PromptAction::Command(PromptCommand::Complete) => prompt.complete(self.completions(prompt.text())),
            PromptAction::Command(PromptCommand::Enter) => line = Some(prompt.enter()),
        }
        self.context.prompt = Some(prompt);
        self.last_line = line?;
        self.enter(self.last_line.clone())
    }

    /// A line that is no command is for the screen. The prompt closes after a command.
    fn enter(&mut self, line: String) -> Option<Intent<S::Action>> {
        if let Some((_, intent)) = self.typed_command(&line) {
            self.context.prompt = None;
            return Some(intent);
        }
        if self.keymap().bindings.knows(&typed_command::name(&line)) {
            self.context.warn(say!("typed-not-now", name = line.trim()));
            return None;
        }
        self.screen.interpret(Input::Line(line)).map(Intent::Own)
    }

    /// The command that `line` names, or the only one that it begins.
    fn typed_command(&self, line: &str) -> Option<(&'static Binding, Intent<S::Action>)> {
        let keymap = self.keymap();
        keymap.named(&typed_command::name(line)).or_else(|| match &self.completions(line)[..] {
            [only] => keymap.named(&typed_command::name(only)),
            _ => None,
        })
    }

    /// The turns that `start` begins, or else the commands.
    fn completions(&self, start: &str) -> Vec<String> {
        let turns = self.screen.content().board().map(|board| board.completions(start)).unwrap_or_default();
        if turns.is_empty() {
            typed_command::completions(start, &self.keymap().bindings, self.context.translator)
        } else {
            turns
        }
    }

    fn draw_prompt(&self, canvas: &mut Canvas, area: Rect, prompt: &Prompt) {
        if prompt.text().is_empty() {
            return prompt.draw_empty(canvas, area, self.keymap().bindings.hints());
        }
        let mut completions = self.completions(prompt.text());
        let on_enter = self.typed_command(prompt.text()).map(|(binding, _)| {
            let name = binding.names.first().map(|name| canvas.translator.command_name(name));
            completions.retain(|other| Some(other.as_str()) != name);
            KeyHint::new(KeyCode::Enter, name.map_or(Sentence::new(binding.label), Sentence::quote))
        });
        prompt.draw(canvas, area, on_enter, &completions);
    }
}

impl<S: Screen + View> AnyScreenHost for ScreenHost<S> {
    fn take(&mut self, input: Input, frame_info: &FrameInfo) {
        // Outside a field Alt has no use, and Esc may have come just before the key.
        if let Input::Alt(key) = input
            && !self.is_writing()
        {
            self.take(Input::Key(KeyCode::Esc), frame_info);
            return self.take(Input::Key(key), frame_info);
        }
        self.context.translator = frame_info.translator;
        // Letting go of a button must not wipe out what pressing it said.
        if !matches!(input, Input::Mouse(MouseInput::Drag(_) | MouseInput::Release(_) | MouseInput::Hover(_))) {
            self.context.notice = None;
            self.hear(ScreenEvent::Input);
        }
        let had_text = self.context.prompt.as_ref().is_some_and(|prompt| !prompt.text().is_empty());
        let intent = match self.context.dialog.take().map(|dialog| dialog.take(input.clone(), frame_info)) {
            Some(DialogOutcome::Open(dialog)) => return self.context.dialog = Some(dialog),
            Some(DialogOutcome::Changed(dialog, change)) => {
                self.context.dialog = Some(dialog);
                return self.context.request(Request::Remember(change));
            }
            Some(DialogOutcome::Closed(answer)) => answer,
            None => self.interpret(input),
        };
        if let Some(intent) = intent {
            self.perform(intent, frame_info.look);
        }
        if std::mem::take(&mut self.context.enters_rest)
            && self.context.dialog.is_none()
            && let Some(intent) = self.act_at_prompt(PromptAction::Command(PromptCommand::Enter))
        {
            self.perform(intent, frame_info.look);
        }
        // Where any turn opens the prompt, it need not stay open and keep the other keys from their work.
        if had_text && self.screen.keymap().bindings.conditions.has(Condition::TypesTurns) {
            self.context.prompt.take_if(|prompt| prompt.text().is_empty());
        }
    }

    fn is_writing(&self) -> bool {
        match (&self.context.dialog, &self.context.prompt) {
            (Some(dialog), _) => matches!(dialog, Dialog::Text(_)),
            (None, Some(prompt)) => !prompt.text().is_empty(),
            (None, None) => self.screen.keymap().bindings.conditions.has(Condition::Typing),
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
            self.context.prompt.take_if(|prompt| prompt.text().is_empty());
            self.context.go(route);
            return true;
        }
        if let Err(error) = self.engine.keep_running(self.screen.job(), runner) {
            self.context.warn(error);
        }
        self.engine.next_callback().map(|callback| callback(&mut self.screen, &mut self.context)).is_some()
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
        let overlays = self
            .screen
            .draw(canvas, ShellStatus { is_saved: *save == SaveStatus::Saved, has_prompt: prompt.is_some() });
        let mut area = overlays.notice;
        if let SaveStatus::Failed(error) = save {
            let line;
            [area, line] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            canvas.say(line, &say!("save-failed", reason = Sentence::from(error)), canvas.look.warning());
        }
        let advice = self.screen.advice();
        if let Some(notice) = notice.clone().map(|notice| notice.over(advice.clone())).or(advice) {
            draw_notice(canvas, area, &notice);
        }
        match (dialog, prompt) {
            (Some(dialog), _) => dialog.draw(canvas, overlays.dialog, overlays.keys, settings),
            (None, Some(prompt)) => self.draw_prompt(canvas, overlays.keys, prompt),
            (None, None) => canvas.key_hints(overlays.keys, &self.keymap().bindings.hints()),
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
