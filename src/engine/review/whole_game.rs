//! The review of a whole game.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::{
    examiner::{Examiner, Verdict},
    mistake::Mistake,
    reason::Reason,
};
use crate::{
    engine::map_in_parallel,
    game::{Evaluation, Glyph, NodeId, Tree},
    rules::Turn,
};

/// So many turns in a row go to one core. Neighbours share their searches, so two cores on them would wait for each other.
const STRETCH: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// For the start, and for each turn of the main line.
    pub judgements: Vec<TurnJudgement>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TurnJudgement {
    pub node: NodeId,
    pub evaluation: Evaluation,
    /// Of the turn that led here.
    pub mistake: Option<Mistake>,
    /// In place of that turn, if it pushed a pawn whose owner then chose badly.
    pub better_promotion: Option<Vec<Turn>>,
}

/// One more turn has been judged.
#[derive(Clone, Copy)]
pub struct ReviewProgress {
    /// The share of all turns that have been judged.
    pub done: f32,
    pub mark: Option<(NodeId, Glyph)>,
}

/// Judges the main line of `tree`, unless `stop` is set first. `nodes` are for a close look at one position.
pub fn review(tree: &Tree, nodes: u64, stop: &AtomicBool, progress: impl Fn(ReviewProgress) + Sync) -> Option<Review> {
    let line: Vec<_> = [NodeId::ROOT].into_iter().chain(tree.main_line()).collect();
    let examiner = Examiner::new(tree, &line, nodes, stop);
    let turns: Vec<_> = (0..line.len() - 1).collect();
    let judged = AtomicUsize::new(0);
    let judge = |&index: &usize| {
        if stop.load(Relaxed) {
            return Verdict::default();
        }
        let verdict = examiner.verdict(index);
        let done = (judged.fetch_add(1, Relaxed) + 1) as f32 / turns.len() as f32;
        progress(ReviewProgress { done, mark: verdict.mistake.as_ref().map(|it| (line[index + 1], it.glyph)) });
        verdict
    };
    let stretches: Vec<_> = turns.chunks(STRETCH).collect();
    let verdicts = map_in_parallel(&stretches, |stretch| stretch.iter().map(judge).collect::<Vec<_>>());
    if stop.load(Relaxed) {
        return None;
    }

    let judgement = |index: usize, Verdict { mistake, better_promotion, .. }| {
        let evaluation = examiner.value(index).evaluation(tree.position(line[index]).mover());
        TurnJudgement { node: line[index], evaluation, mistake, better_promotion }
    };
    let mut judgements = vec![judgement(0, Verdict::default())];
    for (index, mut verdict) in verdicts.into_iter().flatten().enumerate() {
        // The value after a mistake is a part of its verdict, which no later turn may change.
        let before = &mut judgements[index];
        if let Some(revised) = verdict.revised
            && before.mistake.is_none()
        {
            before.evaluation = revised.evaluation(tree.position(before.node).mover());
        }
        if let Some(mistake) = &mut verdict.mistake {
            mistake.had = before.evaluation;
            let earlier = index.checked_sub(1).and_then(|own_last| judgements[own_last].mistake.as_ref());
            mistake.since = earlier.and_then(|earlier| overlooked_since(earlier, mistake));
        }
        judgements.push(judgement(index + 1, verdict));
    }
    Some(Review { judgements })
}

/// The number of the move since which a player has been making this mistake, if `earlier` was the same.
fn overlooked_since(earlier: &Mistake, mistake: &Mistake) -> Option<u32> {
    let deed =
        |mistake| Reason::of(mistake).map(|reason| (reason.why_command(), reason.line.turns()[reason.event.turn].mv));
    let is_same = deed(earlier)? == deed(mistake)?;
    is_same.then(|| earlier.since.unwrap_or(earlier.position().move_number()))
}
