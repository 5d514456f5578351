//! A game that is being played: a turn goes into the main line, and into the save.

mod action;
mod clock;
mod computer;
mod confirmations;
mod view;

use std::time::Duration;

use self::{
    action::Action,
    clock::{Clock, ClockState},
};
use crate::{
    engine::ComputerSide,
    game::{Clocks, NodeId, Tag},
    language::say,
    rules::{Color, Outcome, Turn},
    store::Transcript,
    ui::{
        commands::{BoardCommand, CommandSet, Condition, Keymap, PlayCommand},
        parts::{
            AcceptedTurns, BoardAction, BoardEvent, GameBoard, Input, Job, Match, MatchScore, Request, Route, Screen,
            ScreenContent, ScreenContext, ScreenEvent,
            board::{cursor::Cursor, turn_entry::TurnPhase},
        },
    },
};

/// A turn that is played while looking back may set so many aside with no question asked.
const SMALL_TAKEBACK: usize = 2;
const GIFT_OF_TIME: Duration = Duration::from_secs(15);

pub struct PlayScreen {
    board: GameBoard,
    clock: Option<Clock>,
    opponent: Option<ComputerSide>,
    reply: Option<computer::Reply>,
    /// The computer has been offered a draw, and is thinking it over.
    is_draw_offered: bool,
    earlier: Option<MatchScore>,
    turns_board: bool,
}

impl PlayScreen {
    pub fn new(Match { mut game, near, earlier }: Match, turns_board: bool) -> Self {
        game.recall_taken_back();
        let computer = ComputerSide::from_tags(&game.tags);
        let end = game.tree().end();
        let clock = Clock::of(&game, if end == NodeId::ROOT { ClockState::Running } else { ClockState::Waiting });
        let cursor = match computer {
            Some(computer) => Cursor::One(Cursor::HOME[!computer.side as usize]),
            None => Cursor::Each(Cursor::HOME),
        };
        let board = GameBoard::new(game, end, near, cursor).without(computer.map(|computer| computer.side));
        let turns_board = turns_board && computer.is_none();
        let mut play =
            Self { board, clock, opponent: computer, reply: None, is_draw_offered: false, earlier, turns_board };
        play.face_mover();
        play
    }

    fn is_computer(&self, side: Color) -> bool {
        self.opponent.is_some_and(|computer| computer.side == side)
    }

    fn run(&self) -> ClockState {
        self.clock.as_ref().map_or(ClockState::Running, |clock| clock.run)
    }

    fn set_run(&mut self, run: ClockState) {
        if let Some(clock) = &mut self.clock {
            clock.run = run;
        }
    }

    /// Whether the game is waiting for the side that has to act.
    fn is_live(&self) -> bool {
        self.board.is_at_end() && self.run() == ClockState::Running && self.board.outcome().is_none()
    }

    /// The clocks start after the first turn.
    fn running_clock(&self) -> Option<&Clock> {
        if self.is_live() && self.board.at() != NodeId::ROOT { self.clock.as_ref() } else { None }
    }

    /// The times that go with the position on the board.
    fn times(&self) -> Option<Clocks> {
        match &self.clock {
            Some(clock) if self.board.is_at_end() => Some(clock.times),
            _ => self.board.game.clocks_at(self.board.at()),
        }
    }

    fn accepted_turns(&self) -> AcceptedTurns {
        match (self.is_computer(self.board.acting_side()), self.board.is_at_end()) {
            (true, true) => AcceptedTurns::Closed(say!("computers-turn")),
            (true, false) => AcceptedTurns::Closed(say!("computers-turn-here", key = BoardCommand::Step(1).key())),
            (false, _) if self.opponent.is_some() => AcceptedTurns::OneTurn,
            (false, _) => AcceptedTurns::Record,
        }
    }

    fn face_mover(&mut self) {
        if self.turns_board {
            self.board.near = self.board.position().mover();
        }
    }

    fn act_on_board(
        &mut self,
        action: BoardAction,
        accepted_turns: AcceptedTurns,
        context: &mut ScreenContext<Action>,
    ) {
        let end = self.board.tree().end();
        match self.board.act(action, accepted_turns, context) {
            Some(BoardEvent::Turns(turns)) => match self.board.tree().set_aside(self.board.at(), &turns) {
                0..=SMALL_TAKEBACK => self.play(&turns, context),
                set_aside => context.ask(confirmations::takeback(set_aside, turns)),
            },
            Some(BoardEvent::Edited) => {
                if self.board.tree().end() != end {
                    self.clock = Clock::of(&self.board.game, self.run());
                }
                self.save(context);
            }
            None => {}
        }
    }

    fn play(&mut self, turns: &[Turn], context: &mut ScreenContext<Action>) {
        for &turn in turns {
            self.record(turn);
            if self.board.outcome().is_some() {
                break;
            }
        }
        // After looking back, the same turn again meets the computer's old answer.
        self.board.step(0);
        self.set_run(ClockState::Running);
        self.face_mover();
        self.save(context);
    }

    fn record(&mut self, turn: Turn) {
        let at = self.board.at();
        let mover = self.board.position().mover();
        let times = self.times();
        let game = &mut self.board.game;
        let old_end = game.tree().end();
        let node = game.play(at, turn);
        match (&mut self.clock, times) {
            (Some(clock), Some(mut times)) if node == game.tree().end() => {
                // The first turn is made before the clocks start, and earns nothing.
                if at != NodeId::ROOT {
                    times.add(mover, clock.control.increment(mover));
                }
                game.notes_mut(node).clock = Some(times.reading(mover));
                clock.times = times;
            }
            (Some(clock), _) if old_end != game.tree().end() => self.clock = Clock::of(game, clock.run),
            _ => {}
        }
        self.board.go_to(node);
    }

    /// Where a takeback leads: before the last turn that a person made.
    fn before_last_turn(&self) -> Option<NodeId> {
        let tree = self.board.tree();
        tree.ancestry(tree.end()).skip(1).find(|&node| !self.is_computer(tree.position(node).mover()))
    }

    /// Where restoring leads: past the turn that was last taken back, and past any answer of the computer's.
    fn after_restored_turn(&self) -> Option<NodeId> {
        let tree = self.board.tree();
        let restored = *tree.taken_back().first()?;
        let has_answer = self.is_computer(tree.position(restored).mover());
        Some(if has_answer { tree.continuation(restored).next().unwrap_or(restored) } else { restored })
    }

    /// The clocks go to the times that they had there.
    fn end_at(&mut self, node: Option<NodeId>, context: &mut ScreenContext<Action>) {
        let Some(node) = node else { return };
        self.board.game.end_at(node);
        self.board.go_to(node);
        self.clock = Clock::of(&self.board.game, self.run());
        self.face_mover();
        self.save(context);
    }

    fn spend(&mut self, time: Duration, context: &mut ScreenContext<Action>) {
        if self.running_clock().is_none() {
            return;
        }
        let side = self.board.acting_side();
        let Some(clock) = &mut self.clock else { return };
        clock.times.spend(side, time);
        if clock.times.left(side).is_zero() {
            self.end(self.board.position().flag_fall(side), context);
        }
    }

    fn give_time(&mut self, side: Color, context: &mut ScreenContext<Action>) {
        if let Some(clock) = &mut self.clock {
            clock.times.add(side, GIFT_OF_TIME);
            self.board.game.give_time(side, GIFT_OF_TIME);
            self.save(context);
        }
    }

    /// Ends the game by the players' word or by the clock.
    fn end(&mut self, outcome: Outcome, context: &mut ScreenContext<Action>) {
        self.board.go_to(self.board.tree().end());
        self.board.game.tags.remove(Tag::Termination);
        self.board.game.declare(outcome);
        self.save(context);
    }

    /// A game with no turns gets no file.
    fn save(&mut self, context: &mut ScreenContext<Action>) {
        let game = &mut self.board.game;
        if let Some(clock) = &self.clock {
            game.adjourn(clock.times);
        }
        if game.has_begun() {
            context.request(Request::Save(Transcript::of(game)));
        }
        if game.outcome().is_some() {
            context.close_menu();
        }
    }

    fn command(&mut self, command: PlayCommand, context: &mut ScreenContext<Action>) {
        let game = &self.board.game;
        let end = self.board.tree().end();
        let last = game.tree().position(end);
        match command {
            // Half a turn goes back first.
            PlayCommand::TakeBack if self.board.conditions().has(Condition::Holding) => self.board.step(-1),
            PlayCommand::TakeBack => self.end_at(self.before_last_turn(), context),
            PlayCommand::Restore => self.end_at(self.after_restored_turn(), context),
            PlayCommand::Return => self.board.go_to(end),
            PlayCommand::Resign => {
                let people = [last.mover(), !last.mover()].into_iter().filter(|&side| !self.is_computer(side));
                context.ask(confirmations::resignation(game, people));
            }
            PlayCommand::OfferDraw if self.opponent.is_some() => self.is_draw_offered = true,
            PlayCommand::OfferDraw => context.ask(confirmations::draw_offer(game, last.mover())),
            PlayCommand::ClaimDraw => match game.claims().next() {
                Some(ending) => self.end(Outcome::draw(ending), context),
                None => context.warn(say!("claim-refused")),
            },
            PlayCommand::Pause => {
                self.set_run(if self.run() == ClockState::Paused { ClockState::Running } else { ClockState::Paused })
            }
            PlayCommand::GiveTime => context.ask(confirmations::gift_of_time(game, !last.mover())),
            PlayCommand::Rematch if !game.has_begun() => self.act(Action::Rematch, context),
            PlayCommand::Rematch => context.ask(confirmations::rematch()),
            PlayCommand::TurnBoard => {
                let turns_board = !self.turns_board;
                self.turns_board = turns_board;
                context.remember(move |settings| settings.turn_board = turns_board);
                self.board.near = Color::White;
                self.face_mover();
            }
        }
    }
}

impl Screen for PlayScreen {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let conditions = self.board.conditions();
        let conditions = conditions
            .with(Condition::CanTakeBack, conditions.has(Condition::Holding) || self.before_last_turn().is_some())
            .with(Condition::CanRestore, self.after_restored_turn().is_some())
            .with(Condition::Live, true)
            .with(Condition::InPlay, true)
            .with(Condition::TypesTurns, true)
            .with(Condition::CanClaim, self.board.game.claims().next().is_some())
            .with(Condition::Editable, true)
            .with(Condition::Clock, self.clock.is_some())
            .with(Condition::Paused, self.run() == ClockState::Paused)
            .with(Condition::TwoPlay, self.opponent.is_none())
            .with(Condition::BoardTurns, self.turns_board)
            .with(Condition::LookingBack, !self.board.is_at_end());
        BoardAction::keymap(conditions, Action::Command)
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        BoardAction::of(input, self.keymap().bindings.conditions).map(Action::Board)
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext<Action>) {
        match action {
            // A key can come between the fall of a flag and the next screen. So can a comment that was being typed.
            _ if self.board.game.outcome().is_some() && !matches!(action, Action::Board(BoardAction::Edit(_))) => {}
            Action::Board(action) => {
                self.act_on_board(action, self.accepted_turns(), context);
                // Nobody thinks with a man in hand and the clocks stopped.
                if self.board.phase() != TurnPhase::Idle {
                    self.set_run(ClockState::Running);
                }
            }
            Action::Command(command) => self.command(command, context),
            Action::Play(turns) => self.play(&turns, context),
            Action::GiveTime(side) => self.give_time(side, context),
            Action::End(outcome) => self.end(outcome, context),
            Action::Rematch => context.go(Route::Rematch(Match::rematch(&self.board.game, self.earlier).into())),
        }
    }

    fn hear(&mut self, event: ScreenEvent, context: &mut ScreenContext<Action>) {
        match event {
            ScreenEvent::TimePassed(time) if computer::reply(self).is_some() => {
                computer::show_reply(self, time, context)
            }
            ScreenEvent::TimePassed(time) => self.spend(time, context),
            ScreenEvent::Input if self.run() == ClockState::Waiting => self.set_run(ClockState::Running),
            ScreenEvent::Resumed if self.running_clock().is_some() => self.set_run(ClockState::Waiting),
            ScreenEvent::Leaving if self.clock.as_ref().is_some_and(|clock| clock.is_ahead_of(&self.board.game)) => {
                self.save(context)
            }
            _ => {}
        }
    }

    fn content(&self) -> ScreenContent<'_> {
        ScreenContent::Board(&self.board)
    }

    fn next_tick(&self) -> Option<Duration> {
        if let Some(reply) = computer::reply(self) {
            return Some(reply.wait);
        }
        Some(self.running_clock()?.next_tick(self.board.acting_side()))
    }

    fn job(&self) -> Option<Job<Self>> {
        computer::job(self).or_else(|| self.board.hint_job(|play: &mut Self| &mut play.board))
    }

    fn successor(&self) -> Option<Route> {
        let GameBoard { game, near, .. } = &self.board;
        game.outcome().map(|_| Route::Game(Match { game: game.clone(), near: *near, earlier: self.earlier }.into()))
    }
}
