//! A review, written into its game as PGN has it: marks, comments, variations and `[%eval]`.

use super::{Sentence, say};
use crate::{
    engine::{Judgement, Mistake, Part, Review},
    game::{Game, NodeId},
    record::turn_text,
};

/// What a person has written stays. To write the same review again changes nothing.
pub fn annotate(game: &mut Game, review: Review) {
    for Judgement { node, evaluation, mistake } in review.judgements {
        game.notes_mut(node).set_evaluation(evaluation);
        if let Some(mistake) = mistake {
            mark(game, node, &mistake);
        }
    }
}

fn mark(game: &mut Game, played: NodeId, mistake: &Mistake) {
    let Some(fork) = game.tree().parent(played) else { return };
    let mut remarks = explain(game, fork, played, mistake);
    let notes = game.notes_mut(played);
    for earlier in notes.glyphs.extract_if(.., |glyph| glyph.suffix().is_some()).filter(|&it| it != mistake.glyph) {
        remarks.extend(earlier.suffix().map(|mark| say!("comment-was-marked", mark = mark)));
    }
    notes.glyphs.insert(0, mistake.glyph);
    for remark in remarks.iter().map(Sentence::to_string) {
        if !notes.comment.contains(&remark) {
            notes.add_comment(&remark);
        }
    }
    if let Some(better) = game.add_variation(fork, &mistake.better) {
        game.notes_mut(better).set_evaluation(mistake.kept);
    }
    game.add_variation(played, &mistake.punishment);
}

fn explain(game: &Game, fork: NodeId, played: NodeId, mistake: &Mistake) -> Vec<Sentence> {
    let tree = game.tree();
    let blame = match mistake.part {
        Part::Move => say!("comment-wrong-move"),
        Part::Push => say!("comment-wrong-push"),
        Part::Stones => say!("comment-wrong-stones"),
    };
    let better = mistake.better.first().map(|&turn| turn_text(tree.position(fork), turn)).map(|turn| {
        if mistake.lets_win_go { say!("comment-better-wins", turn = turn) } else { say!("comment-better", turn = turn) }
    });
    let punishment = match mistake.punishment.first() {
        Some(&turn) => Some(say!("comment-punishment", turn = turn_text(tree.position(played), turn))),
        None => (tree.occurrences(played) > 1).then(|| say!("comment-repeats")),
    };
    [blame].into_iter().chain(better).chain(punishment).collect()
}
