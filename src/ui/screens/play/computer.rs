//! The computer's part in a game: its turns, its promotions, and its answer to an offer of a draw.

use std::time::{Duration, Instant};

use super::{Action, ClockState, PlayScreen};
use crate::{
    engine::{GameState, SearchRequest},
    game::NodeId,
    language::say,
    rules::{Ending, Outcome, Push, Turn},
    ui::parts::{
        AcceptedTurns, BoardAction, Job, ScreenContext,
        board::turn_entry::{TurnEntryAction, TurnPhase},
    },
};

/// From the person's turn to the computer's move, and from that to its push.
const BEFORE_MOVE: Duration = Duration::from_millis(900);
const BEFORE_PUSH: Duration = Duration::from_millis(600);

/// A turn that the computer has chosen, and shows at a pace that a person can follow.
pub struct Reply {
    at: NodeId,
    turn: Turn,
    /// Until its next part is shown.
    pub wait: Duration,
}

/// The reply that is being shown, while the game waits for it.
pub fn reply(play: &PlayScreen) -> Option<&Reply> {
    play.reply.as_ref().filter(|reply| reply.at == play.board.at() && play.is_live())
}

/// Lets time pass for the reply. It is not taken off the computer's clock.
pub fn show_reply(play: &mut PlayScreen, time: Duration, context: &mut ScreenContext<Action>) {
    let Some(mut reply) = play.reply.take() else { return };
    reply.wait = reply.wait.saturating_sub(time);
    if !reply.wait.is_zero() {
        play.reply = Some(reply);
        return;
    }
    context.notice = None;
    let Turn { mv, push } = reply.turn;
    match push.map(|push| Push { promotion: None, ..push }) {
        Some(push) if play.board.phase() == TurnPhase::Idle => {
            enter(play, TurnEntryAction::ShowPush(mv, push), context);
            play.reply = Some(Reply { wait: BEFORE_PUSH, ..reply });
        }
        // The pawn's owner chooses what it becomes.
        Some(push) if push.promotes() => enter(play, TurnEntryAction::Push(mv, push), context),
        _ => play.play(&[reply.turn], context),
    }
}

pub fn job(play: &PlayScreen) -> Option<Job<PlayScreen>> {
    let computer = play.opponent?;
    let board = &play.board;
    if play.is_draw_offered && board.game.outcome().is_none() {
        let state = GameState::at(board.tree(), board.tree().end());
        return Some(Job::new((), move |_, job| Some(computer.takes_draw(state, job.stop)), answer_draw_offer));
    }
    if board.acting_side() != computer.side {
        return None;
    }
    let state = board.state();
    let position = *board.position();
    let clock =
        play.clock.as_ref().map(|clock| (clock.times.left(computer.side), clock.control.increment(computer.side)));
    // Each turn has oversights of its own, so that no two games are alike.
    let limits = move || computer.level.limits(&position, clock, fastrand::u64(..));
    match board.phase() {
        TurnPhase::Choosing(mv, push) if play.run() == ClockState::Running => Some(Job::new(
            (board.at(), mv, push),
            move |engine, job| engine.choose_promotion(&state, mv, push, limits(), job.stop),
            |play, turn, context| enter(play, TurnEntryAction::Finish(turn), context),
        )),
        TurnPhase::Idle if play.is_live() && reply(play).is_none() => Some(Job::<PlayScreen>::new(
            board.at(),
            move |engine, job| {
                let start = Instant::now();
                let turn = engine.best(&SearchRequest::new(state, limits()), job.stop)?.turn;
                Some((turn, BEFORE_MOVE.saturating_sub(start.elapsed())))
            },
            |play, (turn, wait), _| play.reply = Some(Reply { at: play.board.at(), turn, wait }),
        )),
        _ => None,
    }
}

fn enter(play: &mut PlayScreen, action: TurnEntryAction, context: &mut ScreenContext<Action>) {
    play.act_on_board(BoardAction::Entry(action), AcceptedTurns::OneTurn, context);
}

fn answer_draw_offer(play: &mut PlayScreen, is_taken: bool, context: &mut ScreenContext<Action>) {
    play.is_draw_offered = false;
    if is_taken {
        play.end(Outcome::draw(Ending::Agreement), context);
    } else {
        context.warn(say!("draw-declined"));
    }
}
