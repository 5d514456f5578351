//! A game that is being played: a turn goes into the main line, and into the save.

mod action;
mod clock;
mod computer;
mod confirmations;
mod takeback;
mod view;

use std::time::Duration;

use self::{
    action::Action,
    clock::{Clock, ClockState},
    computer::{Computer, Decision, ReplyPart},
};
use crate::{
    engine::ComputerSide,
    game::{Clocks, NodeId, Tag},
    language::say,
    rules::{Color, Ending, Outcome, Turn},
    store::Transcript,
    ui::{
        commands::{Availability, BoardCommand, CommandSet, Condition, Keymap, PlayCommand},
        parts::{
            AcceptedTurns, BoardAction, BoardEvent, GameBoard, Input, Job, Match, MatchScore, Request, Route, Screen,
            ScreenContent, ScreenContext, ScreenEvent,
            board::{
                cursor::Cursor,
                turn_entry::{TurnEntryAction, TurnPhase},
            },
        },
    },
};

/// The most turns that a turn played while looking back may replace with no question asked.
const SMALL_TAKEBACK: usize = 2;
const GIFT_OF_TIME: Duration = Duration::from_secs(15);

pub struct PlayScreen {
    board: GameBoard,
    clock: Option<Clock>,
    computer: Option<Computer>,
    earlier: Option<MatchScore>,
    /// Whether the board faces whoever is to move.
    faces_mover: bool,
}

impl PlayScreen {
    pub fn new(Match { mut game, near, earlier }: Match, faces_mover: bool) -> Self {
        game.recall_taken_back();
        let computer = ComputerSide::from_tags(&game.tags);
        let end = game.tree().end();
        let clock = Clock::of(&game, if end == NodeId::ROOT { ClockState::Running } else { ClockState::Waiting });
        let cursor = match computer {
            Some(computer) => Cursor::One(Cursor::HOME[!computer.side as usize]),
            None => Cursor::Each(Cursor::HOME),
        };
        let board = GameBoard::new(game, end, near, cursor).with_absent_side(computer.map(|computer| computer.side));
        let faces_mover = faces_mover && computer.is_none();
        let mut play = Self { board, clock, computer: computer.map(Computer::new), earlier, faces_mover };
        play.face_mover();
        play
    }

    fn computers_side(&self) -> Option<Color> {
        self.computer.as_ref().map(Computer::side)
    }

    fn is_computer(&self, side: Color) -> bool {
        self.computers_side() == Some(side)
    }

    fn clock_state(&self) -> ClockState {
        self.clock.as_ref().map_or(ClockState::Running, |clock| clock.state)
    }

    fn set_clock_state(&mut self, state: ClockState) {
        if let Some(clock) = &mut self.clock {
            clock.state = state;
        }
    }

    /// Whether the game is waiting for the side that has to act.
    fn is_live(&self) -> bool {
        self.board.is_at_end() && self.clock_state() == ClockState::Running && self.board.outcome().is_none()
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
        if self.computer.is_none() {
            AcceptedTurns::Record
        } else if !self.is_computer(self.board.acting_side()) {
            AcceptedTurns::OneTurn
        } else if self.board.is_at_end() {
            AcceptedTurns::Closed(say!("computers-turn"))
        } else {
            AcceptedTurns::Closed(say!("computers-turn-here", key = BoardCommand::Step(1).key()))
        }
    }

    fn face_mover(&mut self) {
        if self.faces_mover {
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
            Some(BoardEvent::Turns(turns)) => match self.board.tree().count_set_aside(self.board.at(), &turns) {
                0..=SMALL_TAKEBACK => self.play(&turns, context),
                set_aside => context.ask(confirmations::takeback(set_aside, turns)),
            },
            Some(BoardEvent::Edited) => {
                if self.board.tree().end() != end {
                    self.clock = Clock::of(&self.board.game, self.clock_state());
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
        self.board.pass_absent_side();
        self.set_clock_state(ClockState::Running);
        self.face_mover();
        self.save(context);
    }

    /// Puts `turn` into the game, and its time on the clock.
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
            // The turn leads into a variation, which is the main line now and brings its own times.
            (Some(clock), _) if old_end != game.tree().end() => self.clock = Clock::of(game, clock.state),
            _ => {}
        }
        self.board.go_to(node);
    }

    fn take_decision(&mut self, decision: Decision, context: &mut ScreenContext<Action>) {
        let Some(computer) = &mut self.computer else { return };
        match decision {
            Decision::Reply(reply) => computer.start_reply(reply),
            Decision::Promotion(turn) => self.enter_for_computer(TurnEntryAction::Finish(turn), context),
            Decision::Draw { is_taken } => {
                computer.forget_draw_offer();
                if is_taken {
                    self.end(Outcome::draw(Ending::Agreement), context);
                } else {
                    context.warn(say!("draw-declined"));
                }
            }
        }
    }

    /// How soon the computer shows more of its reply, while the game waits for that.
    fn reply_due_in(&self) -> Option<Duration> {
        let wait = self.computer.as_ref()?.reply_due_in(self.board.at())?;
        self.is_live().then_some(wait)
    }

    /// Lets time pass for the reply. It is not taken off the computer's clock.
    fn show_reply(&mut self, time: Duration, context: &mut ScreenContext<Action>) {
        let Some(computer) = &mut self.computer else { return };
        let Some(part) = computer.advance_reply(time, self.board.phase()) else { return };
        context.notice = None;
        match part {
            ReplyPart::Entry(action) => self.enter_for_computer(action, context),
            ReplyPart::Whole(turn) => self.play(&[turn], context),
        }
    }

    fn enter_for_computer(&mut self, action: TurnEntryAction, context: &mut ScreenContext<Action>) {
        self.act_on_board(BoardAction::Entry(action), AcceptedTurns::OneTurn, context);
    }

    /// Makes `node` the end of the main line. The clocks go to the times that they had there.
    fn end_at(&mut self, node: Option<NodeId>, context: &mut ScreenContext<Action>) {
        let Some(node) = node else { return };
        self.board.game.end_at(node);
        self.board.go_to(node);
        self.clock = Clock::of(&self.board.game, self.clock_state());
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

    fn availability(&self, command: PlayCommand) -> Availability {
        let tree = self.board.tree();
        let computer = self.computers_side();
        match command {
            PlayCommand::TakeBack => {
                Availability::now_if(self.board.has_half_turn() || takeback::before_last_turn(tree, computer).is_some())
            }
            PlayCommand::Restore => Availability::now_if(takeback::after_restored_turn(tree, computer).is_some()),
            PlayCommand::Pause | PlayCommand::Unpause | PlayCommand::GiveTime if self.clock.is_none() => {
                Availability::Never
            }
            PlayCommand::Pause => Availability::now_if(self.clock_state() != ClockState::Paused),
            PlayCommand::Unpause => Availability::now_if(self.clock_state() == ClockState::Paused),
            PlayCommand::TurnBoard(_) if computer.is_some() => Availability::Never,
            PlayCommand::TurnBoard(faces_mover) => Availability::now_if(faces_mover != self.faces_mover),
            PlayCommand::Return
            | PlayCommand::Resign
            | PlayCommand::OfferDraw
            | PlayCommand::ClaimDraw
            | PlayCommand::GiveTime
            | PlayCommand::Rematch => Availability::Now,
        }
    }

    fn command(&mut self, command: PlayCommand, context: &mut ScreenContext<Action>) {
        let game = &self.board.game;
        let end = self.board.tree().end();
        let mover = game.tree().position(end).mover();
        match command {
            // Half a turn goes back first.
            PlayCommand::TakeBack if self.board.has_half_turn() => self.board.step(-1),
            PlayCommand::TakeBack => {
                self.end_at(takeback::before_last_turn(game.tree(), self.computers_side()), context)
            }
            PlayCommand::Restore => {
                self.end_at(takeback::after_restored_turn(game.tree(), self.computers_side()), context)
            }
            PlayCommand::Return => self.board.go_to(end),
            PlayCommand::Resign => {
                let people = [mover, !mover].into_iter().filter(|&side| !self.is_computer(side));
                context.ask(confirmations::resignation(game, people));
            }
            PlayCommand::OfferDraw => match &mut self.computer {
                Some(computer) => computer.offer_draw(),
                None => context.ask(confirmations::draw_offer(game, mover)),
            },
            PlayCommand::ClaimDraw => match game.claims().next() {
                Some(ending) => self.end(Outcome::draw(ending), context),
                None => context.warn(say!("claim-refused")),
            },
            PlayCommand::Pause => self.set_clock_state(ClockState::Paused),
            PlayCommand::Unpause => self.set_clock_state(ClockState::Running),
            PlayCommand::GiveTime => context.ask(confirmations::gift_of_time(game, !mover)),
            PlayCommand::Rematch if !game.has_begun() => self.act(Action::Rematch, context),
            PlayCommand::Rematch => context.ask(confirmations::rematch()),
            PlayCommand::TurnBoard(faces_mover) => {
                self.faces_mover = faces_mover;
                context.remember(move |settings| settings.turn_board = faces_mover);
                self.board.near = Color::White;
                self.face_mover();
            }
        }
    }
}

impl Screen for PlayScreen {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let conditions = self
            .board
            .conditions()
            .with(Condition::ExpectsTurns, true)
            .with(Condition::InPlay, true)
            .with(Condition::TypesTurns, true)
            .with(Condition::Editable, true)
            .with(Condition::CanClaim, self.board.game.claims().next().is_some())
            .with(Condition::LookingBack, !self.board.is_at_end());
        self.board.keymap(Keymap::new(conditions).with_available(Action::Command, |command| self.availability(command)))
    }

    fn interpret(&self, input: Input) -> Option<Action> {
        BoardAction::of(input, self.keymap().bindings.conditions).map(Action::Board)
    }

    fn act(&mut self, action: Action, context: &mut ScreenContext<Action>) {
        // A key can come between the fall of a flag and the next screen. Only a comment that was being typed counts then.
        if self.board.game.outcome().is_some() && !matches!(action, Action::Board(BoardAction::Edit(_))) {
            return;
        }
        match action {
            Action::Board(action) => {
                self.act_on_board(action, self.accepted_turns(), context);
                // Nobody thinks with a man in hand and the clocks stopped.
                if self.board.phase() != TurnPhase::Idle {
                    self.set_clock_state(ClockState::Running);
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
            ScreenEvent::TimePassed(time) if self.reply_due_in().is_some() => self.show_reply(time, context),
            ScreenEvent::TimePassed(time) => self.spend(time, context),
            ScreenEvent::Input if self.clock_state() == ClockState::Waiting => {
                self.set_clock_state(ClockState::Running)
            }
            ScreenEvent::Resumed if self.running_clock().is_some() => self.set_clock_state(ClockState::Waiting),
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
        if let Some(wait) = self.reply_due_in() {
            return Some(wait);
        }
        Some(self.running_clock()?.next_tick(self.board.acting_side()))
    }

    fn job(&self) -> Option<Job<Self, Action>> {
        let computer = self.computer.as_ref();
        let thinking =
            computer.and_then(|computer| computer.job(&self.board, self.clock.as_ref(), Self::take_decision));
        thinking.or_else(|| self.board.hint_job(|play: &mut Self| &mut play.board))
    }

    fn successor(&self) -> Option<Route> {
        let GameBoard { game, near, .. } = &self.board;
        let is_over = game.outcome().is_some();
        is_over.then(|| Route::Game(Match { game: game.clone(), near: *near, earlier: self.earlier }.into()))
    }
}
