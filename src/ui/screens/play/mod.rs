//! A game that is being played: a turn goes into the main line, and into the save.

mod action;
mod clock;
mod computer;
mod questions;
mod view;

use std::time::Duration;

use self::{
    action::Action,
    clock::{Clock, Run},
};
use crate::{
    engine::ComputerPlayer,
    game::{Clocks, NodeId, Tag},
    language::say,
    rules::{Color, Outcome, Turn},
    store::Transcript,
    ui::{
        commands::{Commanded, Fact, Keymap, PlayCommand, TableCommand},
        parts::{
            context::Context,
            input::Input,
            job::Job,
            request::{News, Request, Route},
            screen::{Screen, Subject},
            sitting::{Sitting, Tally},
            table::{Access, Happening, Table, TableAction, cursor::Cursor, entry::Stage},
        },
    },
};

/// A takeback of up to this many turns asks no question.
const SMALL_TAKEBACK: usize = 2;

pub struct Play {
    table: Table,
    clock: Option<Clock>,
    opponent: Option<ComputerPlayer>,
    /// The computer has been offered a draw, and is thinking it over.
    is_draw_offered: bool,
    earlier: Option<Tally>,
    turns_board: bool,
}

impl Play {
    pub fn new(Sitting { game, near, earlier }: Sitting, turns_board: bool) -> Self {
        let (computer, end) = (ComputerPlayer::from_tags(&game.tags), game.tree().end());
        let clock = Clock::of(&game, if end == NodeId::ROOT { Run::Running } else { Run::Waiting });
        let cursor = match computer {
            Some(computer) => Cursor::One(Cursor::HOME[!computer.side as usize]),
            None => Cursor::Each(Cursor::HOME),
        };
        let table = Table::new(game, end, near, cursor).without(computer.map(|computer| computer.side));
        let turns_board = turns_board && computer.is_none();
        let mut play = Self { table, clock, opponent: computer, is_draw_offered: false, earlier, turns_board };
        play.face_mover();
        play
    }

    fn is_computer(&self, side: Color) -> bool {
        self.opponent.is_some_and(|computer| computer.side == side)
    }

    fn run(&self) -> Run {
        self.clock.as_ref().map_or(Run::Running, |clock| clock.run)
    }

    fn set_run(&mut self, run: Run) {
        if let Some(clock) = &mut self.clock {
            clock.run = run;
        }
    }

    /// Whether the game is waiting for the side that has to act.
    fn is_live(&self) -> bool {
        self.table.is_at_end() && self.run() == Run::Running && self.table.outcome().is_none()
    }

    /// The clocks start after the first turn.
    fn running_clock(&self) -> Option<&Clock> {
        self.clock.as_ref().filter(|_| self.is_live() && self.table.at() != NodeId::ROOT)
    }

    /// The times that go with the position on the board.
    fn times(&self) -> Option<Clocks> {
        match &self.clock {
            Some(clock) if self.table.is_at_end() => Some(clock.times),
            _ => self.table.game.clocks_at(self.table.at()),
        }
    }

    fn access(&self) -> Access {
        match (self.is_computer(self.table.acting_side()), self.table.is_at_end()) {
            (true, true) => Access::Closed(say!("computers-turn")),
            (true, false) => Access::Closed(say!("computers-turn-here", key = TableCommand::Step(1).key())),
            (false, _) if self.opponent.is_some() => Access::OneTurn,
            (false, _) => Access::Record,
        }
    }

    fn face_mover(&mut self) {
        if self.turns_board {
            self.table.near = self.table.position().mover();
        }
    }

    fn act_at_table(&mut self, action: TableAction, access: Access, context: &mut Context<Action>) {
        let end = self.table.tree().end();
        match self.table.act(action, access, context) {
            Some(Happening::Turns(turns)) => match self.table.tree().set_aside(self.table.at(), &turns) {
                0..=SMALL_TAKEBACK => self.play(&turns, context),
                set_aside => context.ask(questions::takeback(set_aside, turns)),
            },
            Some(Happening::Edited) => {
                if self.table.tree().end() != end {
                    self.clock = Clock::of(&self.table.game, self.run());
                }
                self.save(context);
            }
            None => {}
        }
    }

    fn play(&mut self, turns: &[Turn], context: &mut Context<Action>) {
        for &turn in turns {
            self.record(turn);
            if self.table.outcome().is_some() {
                break;
            }
        }
        // If the computer has answered this turn before, its answer stands.
        self.table.step(0);
        self.set_run(Run::Running);
        self.face_mover();
        self.save(context);
    }

    fn record(&mut self, turn: Turn) {
        let (at, mover, times) = (self.table.at(), self.table.position().mover(), self.times());
        let game = &mut self.table.game;
        let old_end = game.tree().end();
        let node = game.play(at, turn);
        match (&mut self.clock, times) {
            (Some(clock), Some(mut times)) if node == game.tree().end() => {
                // The first turn is made before the clocks start, and earns nothing.
                if at != NodeId::ROOT {
                    times.add(mover, clock.increment);
                }
                game.notes_mut(node).clock = Some(times.reading(mover));
                clock.times = times;
            }
            (Some(clock), _) if old_end != game.tree().end() => self.clock = Clock::of(game, clock.run),
            _ => {}
        }
        self.table.go_to(node);
    }

    fn spend(&mut self, time: Duration, context: &mut Context<Action>) {
        let (is_running, side) = (self.running_clock().is_some(), self.table.acting_side());
        let Some(clock) = self.clock.as_mut().filter(|_| is_running) else { return };
        clock.times.spend(side, time);
        if clock.times.left(side).is_zero() {
            self.end(self.table.position().flag_fall(side), context);
        }
    }

    /// Ends the game by the players' word or by the clock.
    fn end(&mut self, outcome: Outcome, context: &mut Context<Action>) {
        self.table.go_to(self.table.tree().end());
        self.table.game.tags.remove(Tag::Termination);
        self.table.game.declare(outcome);
        self.save(context);
    }

    /// A game with no turns gets no file.
    fn save(&mut self, context: &mut Context<Action>) {
        let game = &mut self.table.game;
        if let Some(clock) = &self.clock {
            game.adjourn(clock.times);
        }
        if game.tree().end() != NodeId::ROOT {
            context.request(Request::Save(Transcript::of(game)));
        }
        if game.outcome().is_some() {
            context.close_menu();
        }
    }

    fn command(&mut self, command: PlayCommand, context: &mut Context<Action>) {
        let (game, end) = (&self.table.game, self.table.tree().end());
        let last = game.tree().position(end);
        match command {
            PlayCommand::Return => self.table.go_to(end),
            PlayCommand::Resign => {
                let people = [last.mover(), !last.mover()].into_iter().filter(|&side| !self.is_computer(side));
                context.ask(questions::resignation(game, people));
            }
            PlayCommand::OfferDraw if self.opponent.is_some() => self.is_draw_offered = true,
            PlayCommand::OfferDraw => context.ask(questions::draw_offer(game, last.mover())),
            PlayCommand::ClaimDraw => match game.claims().next() {
                Some(ending) => self.end(Outcome::draw(ending), context),
                None => context.warn(say!("claim-refused")),
            },
            PlayCommand::Pause => self.set_run(if self.run() == Run::Paused { Run::Running } else { Run::Paused }),
            PlayCommand::Rematch if end == NodeId::ROOT => self.act(Action::Rematch, context),
            PlayCommand::Rematch => context.ask(questions::rematch()),
            PlayCommand::TurnBoard => {
                let turns_board = !self.turns_board;
                self.turns_board = turns_board;
                context.remember(move |settings| settings.turn_board = turns_board);
                self.table.near = Color::White;
                self.face_mover();
            }
        }
    }
}

impl Screen for Play {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let facts = self
            .table
            .facts()
            .with(Fact::Live, true)
            .with(Fact::Editable, true)
            .with(Fact::Clock, self.clock.is_some())
            .with(Fact::Paused, self.run() == Run::Paused)
            .with(Fact::TwoPlay, self.opponent.is_none())
            .with(Fact::BoardTurns, self.turns_board)
            .with(Fact::LookingBack, !self.table.is_at_end());
        TableAction::keymap(facts, Action::Command)
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        TableAction::of(input, self.keymap().facts()).map(Action::Table)
    }

    fn act(&mut self, action: Action, context: &mut Context<Action>) {
        match action {
            // A key can come between the fall of a flag and the next screen. So can a comment that was being typed.
            _ if self.table.game.outcome().is_some()
                && !matches!(action, Action::Table(TableAction::SetComment(..))) => {}
            Action::Table(action) => {
                self.act_at_table(action, self.access(), context);
                // Nobody thinks with a man in hand and the clocks stopped.
                if self.table.stage() != Stage::Idle {
                    self.set_run(Run::Running);
                }
            }
            Action::Command(command) => self.command(command, context),
            Action::Play(turns) => self.play(&turns, context),
            Action::End(outcome) => self.end(outcome, context),
            Action::Rematch => context.go(Route::Rematch(Sitting::rematch(&self.table.game, self.earlier).into())),
        }
    }

    fn hear(&mut self, news: News, context: &mut Context<Action>) {
        match news {
            News::TimePassed(time) => self.spend(time, context),
            News::Input if self.run() == Run::Waiting => self.set_run(Run::Running),
            News::Resumed if self.running_clock().is_some() => self.set_run(Run::Waiting),
            News::Leaving if self.clock.as_ref().is_some_and(|clock| clock.is_ahead_of(&self.table.game)) => {
                self.save(context)
            }
            _ => {}
        }
    }

    fn subject(&self) -> Subject<'_> {
        Subject::Table(&self.table)
    }

    fn next_tick(&self) -> Option<Duration> {
        Some(self.running_clock()?.next_tick(self.table.acting_side()))
    }

    fn job(&self) -> Option<Job<Self>> {
        computer::job(self).or_else(|| self.table.hint_job(|play: &mut Self| &mut play.table))
    }

    fn successor(&self) -> Option<Route> {
        let Table { game, near, .. } = &self.table;
        game.outcome().map(|_| Route::Table(Sitting { game: game.clone(), near: *near, earlier: self.earlier }.into()))
    }
}
