//! Holding the lessons' lines to the engine.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};

use crate::{
    engine::{AttemptMerit, Engine, GameState, Limits, REVIEW_NODES, SearchRequest, judge_attempt, map_in_parallel},
    game::{Game, Glyph, NodeId, Tag, solvers_start},
    language::Lesson,
    record::turn_text,
    store::Language,
};

/// Returns the faults. Every language has the same lines.
pub fn prove() -> Vec<anyhow::Error> {
    let steps: Vec<_> = Lesson::all().flat_map(|lesson| lesson.steps(Language::English)).collect();
    let proofs = map_in_parallel(&steps, |step| {
        let title = step.tags.get(Tag::Event).unwrap_or_default();
        prove_from(step, NodeId::ROOT).with_context(|| format!("{}, {title}", step.variant()))
    });
    println!("lessons: {} of {} steps proved", proofs.iter().flatten().count(), steps.len());
    proofs.into_iter().filter_map(Result::err).collect()
}

/// A pupil is never made to play a mistake, a reply is as good as any, and a trap's `??` is deserved. A `?` only says
/// that the lesson asks for something else.
fn prove_from(step: &Game, node: NodeId) -> Result<()> {
    let tree = step.tree();
    let stop = AtomicBool::new(false);
    for &child in tree.children(node) {
        let Some(turn) = tree.turn(child) else { continue };
        let position = tree.position(node);
        let is_trap = tree.notes(child).blame() == Some(Glyph::BLUNDER);
        if tree.notes(child).blame().is_some() && !is_trap {
            continue;
        }
        let engine = &mut Engine::default();
        let state = GameState::at(tree, node);
        let best = engine.best(&SearchRequest::new(state.clone(), Limits::of_nodes(REVIEW_NODES)), &stop);
        let best = best.context("the game is over")?;
        let merit = judge_attempt(engine, state, &best, turn, &stop).context("the game is over")?.merit;
        let is_pupils = position.mover() == tree.position(solvers_start(step)).mover();
        let holds = match merit {
            AttemptMerit::Wins | AttemptMerit::AsGood => !is_trap,
            AttemptMerit::WinsLater | AttemptMerit::StaysWon | AttemptMerit::Harmless => !is_trap && is_pupils,
            AttemptMerit::Fails(_) => is_trap,
        };
        let [turn, best] = [turn, best.turn].map(|turn| turn_text(position, turn));
        ensure!(holds, "{turn} is {merit:?}, beside {best}");
        prove_from(step, child)?;
    }
    Ok(())
}
