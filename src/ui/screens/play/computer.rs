//! The computer's part in a game: its turns, its promotions, and its answer to an offer of a draw.

use super::{Action, ClockState, PlayScreen};
use crate::{
    engine::{GameState, SearchRequest},
    language::say,
    rules::{Ending, Outcome, Push, Turn},
    ui::parts::{
        AcceptedTurns, BoardAction, Job, ScreenContext,
        board::turn_entry::{TurnEntryAction, TurnPhase},
    },
};

pub fn job(play: &PlayScreen) -> Option<Job<PlayScreen>> {
    let (computer, board) = (play.opponent?, &play.board);
    if play.is_draw_offered && board.game.outcome().is_none() {
        let state = GameState::at(board.tree(), board.tree().end());
        return Some(Job::new((), move |_, job| Some(computer.takes_draw(state, job.stop)), answer_draw_offer));
    }
    if board.acting_side() != computer.side {
        return None;
    }
    let (state, position) = (board.state(), *board.position());
    let clock =
        play.clock.as_ref().map(|clock| (clock.times.left(computer.side), clock.control.increment(computer.side)));
    // Each turn is misjudged afresh, so that no two games are alike.
    let limits = move || computer.level.limits(&position, clock, fastrand::u64(..));
    match board.phase() {
        TurnPhase::Choosing(mv, push) if play.run() == ClockState::Running => Some(Job::new(
            (board.at(), mv, push),
            move |engine, job| engine.choose_promotion(&state, mv, push, limits(), job.stop),
            |play, turn, context| enter(play, TurnEntryAction::Finish(turn), context),
        )),
        TurnPhase::Idle if play.is_live() => Some(Job::new(
            board.at(),
            move |engine, job| Some(engine.best(&SearchRequest::new(state, limits()), job.stop)?.turn),
            play_turn,
        )),
        _ => None,
    }
}

fn play_turn(play: &mut PlayScreen, turn: Turn, context: &mut ScreenContext<Action>) {
    context.notice = None;
    match turn.push.filter(|push| push.promotes()) {
        // The pawn's owner chooses what it becomes.
        Some(push) => enter(play, TurnEntryAction::Push(turn.mv, Push { promotion: None, ..push }), context),
        None => play.play(&[turn], context),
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
