//! The computer's part in a game: its turns, its promotions, and its answer to an offer of a draw.

use super::{Action, Play, Run};
use crate::{
    engine::{GameState, SearchRequest},
    language::say,
    rules::{Ending, Outcome, Push, Turn},
    ui::parts::{
        context::Context,
        job::Job,
        table::{
            Access, TableAction,
            entry::{EntryAction, Stage},
        },
    },
};

pub fn job(play: &Play) -> Option<Job<Play>> {
    let (computer, table) = (play.opponent?, &play.table);
    if play.is_draw_offered && table.game.outcome().is_none() {
        let state = GameState::at(table.tree(), table.tree().end());
        return Some(Job::new((), move |_, job| Some(computer.takes_draw(state, job.stop)), answer_draw_offer));
    }
    if table.acting_side() != computer.side {
        return None;
    }
    let (state, position) = (table.state(), *table.position());
    let clock = play.clock.as_ref().map(|clock| (clock.times.left(computer.side), clock.increment));
    // Each turn is misjudged afresh, so that no two games are alike.
    let limits = move || computer.level.limits(&position, clock, fastrand::u64(..));
    match table.stage() {
        Stage::Choosing(mv, push) if play.run() == Run::Running => Some(Job::new(
            (table.at(), mv, push),
            move |engine, job| engine.choose_promotion(&state, mv, push, limits(), job.stop),
            |play, turn, context| enter(play, EntryAction::Finish(turn), context),
        )),
        Stage::Idle if play.is_live() => Some(Job::new(
            table.at(),
            move |engine, job| Some(engine.best(&SearchRequest::new(state, limits()), job.stop)?.turn),
            play_turn,
        )),
        _ => None,
    }
}

fn play_turn(play: &mut Play, turn: Turn, context: &mut Context<Action>) {
    context.notice = None;
    match turn.push.filter(|push| push.promotes()) {
        // The pawn's owner chooses what it becomes.
        Some(push) => enter(play, EntryAction::Push(turn.mv, Push { promotion: None, ..push }), context),
        None => play.play(&[turn], context),
    }
}

fn enter(play: &mut Play, action: EntryAction, context: &mut Context<Action>) {
    play.act_at_table(TableAction::Entry(action), Access::OneTurn, context);
}

fn answer_draw_offer(play: &mut Play, is_taken: bool, context: &mut Context<Action>) {
    play.is_draw_offered = false;
    if is_taken {
        play.end(Outcome::draw(Ending::Agreement), context);
    } else {
        context.warn(say!("draw-declined"));
    }
}
