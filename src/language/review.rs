//! A review, written into its game as PGN has it: marks, comments, variations and `[%eval]`.

use super::{Sentence, say};
use crate::{
    engine::{Judgement, Mistake, Part, Review},
    game::{Game, Glyph, NodeId},
    record::turn_text,
    rules::Turn,
};

/// The main line gets new evaluations, and all else that is written stays. To write a review again changes nothing.
pub fn annotate(game: &mut Game, review: Review) {
    for Judgement { node, evaluation, mistake, better_promotion } in review.judgements {
        game.notes_mut(node).set_evaluation(evaluation);
        let Some((fork, played)) = game.tree().origin(node) else { continue };
        let mut writer = Writer { game, fork, played, node };
        if let Some(mistake) = mistake {
            writer.mark(mistake.glyph);
            writer.blame(&mistake);
            writer.punish(&mistake);
        }
        if let Some(line) = better_promotion {
            writer.offer(&line, |turn| say!("comment-better-promotion", turn = turn));
        }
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
    fn remark(&mut self, remark: &Sentence) {
        let (notes, remark) = (self.game.notes_mut(self.node), remark.to_string());
        if !notes.comment.contains(&remark) {
            notes.add_comment(&remark);
        }
    }

    /// A turn has room for one mark, so another that it had goes into the comment.
    fn mark(&mut self, glyph: Glyph) {
        let glyphs = &mut self.game.notes_mut(self.node).glyphs;
        let earlier: Vec<_> = glyphs.extract_if(.., |it| it.suffix().is_some()).filter(|&it| it != glyph).collect();
        glyphs.insert(0, glyph);
        for mark in earlier.into_iter().filter_map(Glyph::suffix) {
            self.remark(&say!("comment-was-marked", mark = mark));
        }
    }

    fn blame(&mut self, mistake: &Mistake) {
        self.remark(&match mistake.part {
            _ if mistake.repeats => say!("comment-repeats"),
            Part::Move => say!("comment-wrong-move"),
            Part::Push => say!("comment-wrong-push"),
            Part::Stones => say!("comment-wrong-stones"),
        });
        let advice = |turn: String| match mistake.lets_win_go {
            true => say!("comment-better-wins", turn = turn),
            false => say!("comment-better", turn = turn),
        };
        if let Some(notes) = self.offer(&mistake.better, advice).map(|better| self.game.notes_mut(better))
            && notes.markup().evaluation.is_none()
        {
            notes.set_evaluation(mistake.kept);
        }
    }

    fn punish(&mut self, mistake: &Mistake) {
        match &mistake.punishment[..] {
            [turn, ..] if *turn != self.played => {
                self.offer(&mistake.punishment, |turn| say!("comment-better-promotion", turn = turn));
            }
            [_, replies @ ..] => {
                if let Some(&reply) = replies.first() {
                    let reply = turn_text(self.game.tree().position(self.node), reply);
                    self.remark(&say!("comment-punishment", turn = reply));
                    self.game.add_variation(self.node, replies);
                }
            }
            [] => {}
        }
    }

    /// Adds `line` in place of the turn, with a remark that names its first.
    fn offer(&mut self, line: &[Turn], remark: impl Fn(String) -> Sentence) -> Option<NodeId> {
        self.remark(&remark(turn_text(self.game.tree().position(self.fork), *line.first()?)));
        self.game.add_variation(self.fork, line)
    }
}
