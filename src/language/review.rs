//! A review, written into its game as PGN has it: marks, comments, variations and `[%eval]`.

use super::{Sentence, say};
use crate::{
    engine::{Mistake, RecordedMistake, Review, TurnJudgement, TurnPart},
    game::{Evaluation, Game, Glyph, NodeId},
    record::turn_text,
    rules::Turn,
};

/// The main line gets new evaluations, and all else that is written stays. To write a review again changes nothing.
pub fn annotate(game: &mut Game, review: &Review) {
    for TurnJudgement { node, evaluation, mistake, better_promotion } in &review.judgements {
        game.notes_mut(*node).set_evaluation(*evaluation);
        let Some((fork, played)) = game.tree().origin(*node) else { continue };
        let mut writer = Writer { game, fork, played, node: *node };
        if let Some(mistake) = mistake {
            writer.mark(mistake.glyph);
            writer.add_line(fork, &mistake.better, mistake.kept);
            writer.punish(mistake);
        }
        if let Some(line) = better_promotion {
            writer.offer_promotion(line);
        }
    }
    // The words follow from the lines as they are written, so that the screen can work the same ones out again.
    for TurnJudgement { node, .. } in review.judgements.iter().filter(|judgement| judgement.mistake.is_some()) {
        for remark in RecordedMistake::of(game.tree(), *node).iter().flat_map(|mistake| remarks(&mistake.mistake)) {
            add_remark(game, *node, &remark);
        }
    }
}

/// `comment` without what a review said of `mistake`, which the screen says in its own way and language.
pub fn without_remarks(comment: &str, mistake: &Mistake) -> String {
    let rest = remarks(mistake).fold(comment.to_owned(), |rest, remark| rest.replace(&remark.to_string(), ""));
    rest.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn remarks(mistake: &Mistake) -> impl Iterator<Item = Sentence> {
    let Mistake { position, better, punishment, kept, .. } = mistake;
    let part = match mistake.part() {
        TurnPart::Move => say!("comment-wrong-move"),
        TurnPart::Push => say!("comment-wrong-push"),
        TurnPart::Stones => say!("comment-wrong-stones"),
    };
    let wins = matches!(*kept, Evaluation::Mate { by, .. } if by == position.mover());
    let better = better.first().map(|&turn| say!("comment-better", turn = turn_text(position, turn), wins = wins));
    let answer = match punishment[..] {
        [played, reply, ..] => Some(say!("comment-punishment", turn = turn_text(&position.after(played), reply))),
        _ => None,
    };
    [Some(part), Some(Sentence::from(mistake)), better, answer].into_iter().flatten()
}

fn add_remark(game: &mut Game, node: NodeId, remark: &Sentence) {
    let (notes, remark) = (game.notes_mut(node), remark.to_string());
    if !notes.comment.contains(&remark) {
        notes.add_comment(&remark);
    }
}

/// Writes about the turn `played`, which leads from `fork` to `node`.
struct Writer<'a> {
    game: &'a mut Game,
    fork: NodeId,
    played: Turn,
    node: NodeId,
}

impl Writer<'_> {
    /// A turn has room for one mark, so another that it had goes into the comment.
    fn mark(&mut self, glyph: Glyph) {
        let glyphs = &mut self.game.notes_mut(self.node).glyphs;
        let earlier: Vec<_> = glyphs.extract_if(.., |it| it.suffix().is_some()).filter(|&it| it != glyph).collect();
        glyphs.insert(0, glyph);
        for mark in earlier.into_iter().filter_map(Glyph::suffix) {
            add_remark(self.game, self.node, &say!("comment-was-marked", mark = mark));
        }
    }

    /// Adds `line` as a variation after `node`, opening with `evaluation`.
    fn add_line(&mut self, node: NodeId, line: &[Turn], evaluation: Evaluation) {
        if let Some(notes) = self.game.add_variation(node, line).map(|first| self.game.notes_mut(first))
            && notes.markup().evaluation.is_none()
        {
            notes.set_evaluation(evaluation);
        }
    }

    fn punish(&mut self, Mistake { position, punishment, left, .. }: &Mistake) {
        match &punishment[..] {
            [turn, ..] if *turn != self.played => {
                self.offer_promotion(punishment);
                self.add_line(self.fork, punishment, *left);
            }
            [_, _, ..] if self.node == self.game.tree().end() => self.add_line(self.fork, punishment, *left),
            [_, replies @ ..] => self.add_line(self.node, replies, left.after_turn_of(!position.mover())),
            [] => {}
        }
    }

    fn offer_promotion(&mut self, line: &[Turn]) {
        let Some(&first) = line.first() else { return };
        let turn = turn_text(self.game.tree().position(self.fork), first);
        add_remark(self.game, self.node, &say!("comment-better-promotion", turn = turn));
        self.game.add_variation(self.fork, line);
    }
}
