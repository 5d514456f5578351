//! The computer's part in a game: its turns, its promotions, and its answer to an offer of a draw.

use std::time::{Duration, Instant};

use super::clock::{Clock, ClockState};
use crate::{
    engine::{ComputerSide, GameState, SearchRequest},
    game::NodeId,
    rules::{Color, Push, Turn},
    ui::parts::{
        GameBoard, Job, ScreenContext,
        board::turn_entry::{TurnEntryAction, TurnPhase},
    },
};

/// From the person's turn to the computer's move, and from that to its push.
const BEFORE_MOVE: Duration = Duration::from_millis(900);
const BEFORE_PUSH: Duration = Duration::from_millis(600);

pub struct Computer {
    player: ComputerSide,
    reply: Option<Reply>,
    /// It has been offered a draw, and is thinking it over.
    is_draw_offered: bool,
}

/// A turn that the computer has chosen, and shows at a pace that a person can follow.
pub struct Reply {
    /// The node that it answers.
    at: NodeId,
    turn: Turn,
    /// Until its next part is shown.
    wait: Duration,
}

/// What the computer's thinking comes to.
pub enum Decision {
    Reply(Reply),
    /// The person's turn, with the promotion that the computer chooses for its pushed pawn.
    Promotion(Turn),
    Draw {
        is_taken: bool,
    },
}

/// The part of a reply that is due on the board.
pub enum ReplyPart {
    Entry(TurnEntryAction),
    Whole(Turn),
}

impl Computer {
    pub fn new(player: ComputerSide) -> Self {
        Self { player, reply: None, is_draw_offered: false }
    }

    pub fn side(&self) -> Color {
        self.player.side
    }

    pub fn offer_draw(&mut self) {
        self.is_draw_offered = true;
    }

    pub fn forget_draw_offer(&mut self) {
        self.is_draw_offered = false;
    }

    pub fn start_reply(&mut self, reply: Reply) {
        self.reply = Some(reply);
    }

    /// How soon the next part of its reply at the node `at` is due, if it has one.
    pub fn reply_due_in(&self, at: NodeId) -> Option<Duration> {
        let reply = self.reply.as_ref()?;
        (reply.at == at).then_some(reply.wait)
    }

    /// Lets `time` pass for the reply, and returns the part of it that is then due. `phase` is that of the board.
    pub fn advance_reply(&mut self, time: Duration, phase: TurnPhase) -> Option<ReplyPart> {
        let reply = self.reply.as_mut()?;
        reply.wait = reply.wait.saturating_sub(time);
        if !reply.wait.is_zero() {
            return None;
        }
        let turn = reply.turn;
        let push = turn.push.map(|push| Push { promotion: None, ..push });
        if let Some(push) = push
            && phase == TurnPhase::Idle
        {
            reply.wait = BEFORE_PUSH;
            return Some(ReplyPart::Entry(TurnEntryAction::ShowPush(turn.mv, push)));
        }
        self.reply = None;
        match push {
            // The pawn's owner chooses what it becomes.
            Some(push) if push.promotes() => Some(ReplyPart::Entry(TurnEntryAction::Push(turn.mv, push))),
            _ => Some(ReplyPart::Whole(turn)),
        }
    }

    /// What it has to think about now. `decide` hands its decision to the screen.
    pub fn job<S: 'static, A: 'static>(
        &self,
        board: &GameBoard,
        clock: Option<&Clock>,
        decide: fn(&mut S, Decision, &mut ScreenContext<A>),
    ) -> Option<Job<S, A>> {
        let player = self.player;
        if self.is_draw_offered && board.game.outcome().is_none() {
            let state = GameState::at(board.tree(), board.tree().end());
            return Some(Job::new(
                (),
                move |_, job| Some(Decision::Draw { is_taken: player.takes_draw(state, job.stop) }),
                decide,
            ));
        }
        let are_clocks_stopped = clock.is_some_and(|clock| clock.state != ClockState::Running);
        if board.acting_side() != player.side || are_clocks_stopped {
            return None;
        }

        let at = board.at();
        let state = board.state();
        let position = *board.position();
        let time = clock.map(|clock| (clock.times.left(player.side), clock.control.increment(player.side)));
        // Each turn has oversights of its own, so that no two games are alike.
        let limits = move || player.level.limits(&position, time, fastrand::u64(..));
        let owes_reply = board.is_at_end() && board.outcome().is_none() && self.reply_due_in(at).is_none();
        match board.phase() {
            TurnPhase::Choosing(mv, push) => Some(Job::new(
                (at, mv, push),
                move |engine, job| {
                    engine.choose_promotion(&state, mv, push, limits(), job.stop).map(Decision::Promotion)
                },
                decide,
            )),
            TurnPhase::Idle if owes_reply => Some(Job::new(
                at,
                move |engine, job| {
                    let start = Instant::now();
                    let turn = engine.best(&SearchRequest::new(state, limits()), job.stop)?.turn;
                    Some(Decision::Reply(Reply { at, turn, wait: BEFORE_MOVE.saturating_sub(start.elapsed()) }))
                },
                decide,
            )),
            _ => None,
        }
    }
}
