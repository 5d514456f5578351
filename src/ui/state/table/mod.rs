//! A game on the board: being played, replayed, or taught.

mod clock;
mod entry;
mod lesson;
mod menu;
mod mouse;
mod navigate;
mod parts;
mod play;
mod prompt;
mod review;
mod thinking;

use std::time::Duration;

pub use clock::LOW_TIME;
pub use entry::Entry;
pub use review::Review;
pub use thinking::{Answer, Hint, Job, Task};

use super::{Effects, Notice, Request};
use crate::{
    engine::Value,
    game::{Clocks, Game, NodeId, Tag},
    rules::{Color, Outcome, Position, Square},
    store::Transcript,
    ui::action::{Action, Edit},
};

pub struct Table {
    game: Game,
    mode: Mode,
    /// The position on the board.
    at: NodeId,
    /// Which of the turns after `at` a step forward takes.
    branch: usize,
    entry: Entry,
    /// Each side's own.
    cursors: [Square; 2],
    /// Where the mouse button went down, unless that picked a man up.
    press: Option<Square>,
    is_flipped: bool,
    faces_mover: bool,
    prompt: Option<prompt::Prompt>,
    notice: Option<Notice>,
    save_status: SaveStatus,
    hint: Option<Hint>,
    review: Option<Review>,
}

pub enum Mode {
    Play(Play),
    Replay(Replay),
    Lesson(lesson::Lesson),
}

#[derive(Default)]
pub struct Play {
    /// As they stand at the end of the main line.
    clocks: Option<Clocks>,
    is_paused: bool,
    /// The half points that the players, in their present colours, have from earlier games, if there were any.
    score: Option<[u32; 2]>,
    /// Whether there is anything that the game's file lacks, besides the clocks.
    has_changed: bool,
    /// How the computer thought that it stood at its last turn.
    computers_view: Option<Value>,
}

pub struct Replay {
    /// Why the game stops where it does.
    pub fault: Option<String>,
    /// The time from one turn to the next in autoplay.
    pub pace: Duration,
    /// The time to the next turn, while autoplay runs.
    pub countdown: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Unsaved,
    Saved,
    /// Saved in a new file, because someone else has changed the old one.
    Moved,
    Failed(String),
}

impl Table {
    fn new(game: Game, mode: Mode, at: NodeId) -> Self {
        Self {
            game,
            mode,
            at,
            branch: 0,
            entry: Entry::Idle,
            cursors: [Square::E2, Square::E7],
            press: None,
            is_flipped: false,
            faces_mover: false,
            prompt: None,
            notice: None,
            save_status: SaveStatus::Unsaved,
            hint: None,
            review: None,
        }
    }

    pub fn playing(game: Game) -> Self {
        let end = game.tree().end();
        let play = Play { clocks: live_clocks(&game), ..Play::default() };
        Self::new(game, Mode::Play(play), end)
    }

    /// Opens at the first position, or at the last good one of a game that is at fault.
    pub fn replaying(game: Game, fault: Option<String>, notes: &[crate::record::Note]) -> Self {
        let at = if fault.is_some() { game.tree().end() } else { NodeId::ROOT };
        let notice = (fault.is_none() && !notes.is_empty()).then(|| {
            Notice::plain(format!(
                "Note: {}.",
                notes
                    .iter()
                    .map(|note| crate::language::Sentence::from(note).to_string())
                    .collect::<Vec<_>>()
                    .join("; ")
            ))
        });
        let replay = Replay { fault, pace: navigate::USUAL_PACE, countdown: None };
        Self { notice, ..Self::new(game, Mode::Replay(replay), at) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.mode, Mode::Replay(_))
    }

    /// Whether it is a replay with no hint or review that leaving it would lose.
    pub(super) fn is_plain_replay(&self) -> bool {
        self.is_replay() && self.hint.is_none() && self.review.is_none()
    }

    pub fn at(&self) -> NodeId {
        self.at
    }

    pub fn position(&self) -> &Position {
        self.game.tree().position(self.at)
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.game.tree().end()
    }

    /// How the game has ended, if it has at the position on the board.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_at_end() { self.game.outcome() } else { self.position().decision() }
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn save_status(&self) -> &SaveStatus {
        &self.save_status
    }

    /// The side that sits at the bottom of the screen.
    pub fn near_side(&self) -> Color {
        let usual = if self.is_computer(Color::White) { Color::Black } else { Color::White };
        let side = if self.faces_mover { self.position().mover() } else { usual };
        if self.is_flipped { !side } else { side }
    }

    pub(super) fn act(&mut self, action: Action, effects: &mut Effects) {
        // Letting go of a button must not wipe out what pressing it said.
        if !matches!(action, Action::Drag(_) | Action::Release(_)) {
            self.notice = None;
        }
        if self.type_at_prompt(&action, effects) {
            return;
        }
        match action {
            Action::Cursor(direction) => self.move_cursor(direction),
            Action::Choose if self.is_replay() => self.forward(),
            Action::Choose if self.lesson_waits() => self.go_on_with_lesson(effects),
            Action::Choose => self.choose(self.cursor(), effects),
            Action::Cancel if self.task() == Some(Task::Review) => self.review = None,
            Action::Cancel if self.entry == Entry::Idle => self.hint = None,
            Action::Cancel => self.put_back(),
            Action::Press(square) => self.press(square),
            Action::Drag(square) => self.point_at(square),
            Action::Release(square) => self.release(square, effects),
            Action::Adjust(by) if self.is_replay() => self.change_pace(by),
            Action::Adjust(by) => self.carry_more(by),
            Action::Digit(digit) => self.carry_digit(digit),
            Action::Carry(stones) => self.carry(stones),
            Action::OpenPrompt => self.open_prompt(""),
            Action::Edit(Edit::Insert(pasted)) => self.open_prompt(&pasted),
            Action::Move(mv) => self.make_move(mv, effects),
            Action::Push(push) => self.make_push(push, effects),
            Action::Propose(turn) => self.propose(turn, effects),
            Action::Play(turn) => self.play(turn, effects),
            Action::Back => self.step(-1),
            Action::Forward => self.step(1),
            Action::Scroll(turns) => self.step(turns),
            Action::Start => self.go_to(NodeId::ROOT),
            Action::End => self.go_to(self.game.tree().end()),
            Action::GoTo(node) => self.go_to(node),
            Action::Variation(by) => self.choose_variation(by),
            Action::Mistake(by) => self.go_to_mistake(by),
            Action::Autoplay => self.toggle_autoplay(),
            Action::Flip => self.is_flipped = !self.is_flipped,
            _ => self.act_on_menu(action, effects),
        }
    }

    /// Has a changed game written to its file. One with no turns gets none.
    fn save(&mut self, effects: &mut Effects) {
        let Mode::Play(play) = &mut self.mode else { return };
        play.has_changed = true;
        if let Some(clocks) = play.clocks {
            self.game.adjourn(clocks);
        }
        if self.game.tree().end() != NodeId::ROOT {
            effects.request(Request::Save(Transcript::of(&self.game)));
        }
    }

    /// Saves the time spent since the last turn.
    pub(super) fn leave(&mut self, effects: &mut Effects) {
        if let Mode::Play(play) = &self.mode
            && (play.has_changed || play.clocks != live_clocks(&self.game))
        {
            self.save(effects);
        }
    }

    pub(super) fn note_save(&mut self, status: SaveStatus) {
        if status == SaveStatus::Moved {
            self.warn("This game's file was changed elsewhere, so this table goes on in a new save");
        }
        if status == SaveStatus::Saved && self.is_replay() {
            self.notice = Some(Notice::plain("A copy is now among the saved games."));
        }
        self.save_status = status;
    }

    pub(super) fn note_date(&mut self, today: &str) {
        self.game.tags.set(Tag::Date, today);
    }

    fn warn(&mut self, warning: impl ToString) {
        self.notice = Some(Notice::warning(warning));
    }
}

/// The clocks to play on with, if the game has a time control.
fn live_clocks(game: &Game) -> Option<Clocks> {
    game.time_control().and(game.clocks_at(game.tree().end()))
}
