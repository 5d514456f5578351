//! A review, written into its game as PGN has it: marks, comments, variations and `[%eval]`.

use super::{Sentence, old_review::convert_old_review, say};
use crate::{
    engine::{Mistake, Review, TurnJudgement, TurnPart},
    game::{Evaluation, Game, LineKind, NodeId, ReviewRemark},
    record::turn_text,
    rules::{Position, Turn},
};

/// The review takes the place of any earlier one, and all that people wrote stays.
pub fn annotate(game: &mut Game, review: &Review) {
    convert_old_review(game);
    game.remove_review();
    for TurnJudgement { node, evaluation, mistake, better_promotion } in &review.judgements {
        game.notes_mut(*node).set_evaluation(*evaluation);
        let Some((fork, played)) = game.tree().origin(*node) else { continue };
        let punishment = mistake.as_ref().map(|it| &it.punishment).filter(|line| line.first() != Some(&played));
        let promotion = punishment.or(better_promotion.as_ref()).and_then(|line| line.first().copied());
        let mut remark =
            ReviewRemark { promotion: promotion.and_then(|turn| turn.push?.promotion), ..ReviewRemark::default() };
        if let Some(mistake) = mistake {
            // A turn has room for one mark.
            let glyphs = &mut game.notes_mut(*node).glyphs;
            remark.earlier_mark = glyphs.iter().position(|it| it.suffix().is_some()).map(|place| glyphs.remove(place));
            glyphs.insert(0, mistake.glyph);
            add_lines(game, fork, *node, mistake);
        }
        if let Some(line) = better_promotion.as_ref().filter(|_| punishment.is_none()) {
            game.add_review_line(fork, line, LineKind::Promotion);
        }
        let position = *game.tree().position(fork);
        write_remark(game, *node, remark, mistake.as_ref(), promotion.map(|turn| (position, turn)));
    }
}

/// `remark` gets the reason of `mistake`, and all of it is said in English too.
pub(super) fn write_remark(
    game: &mut Game,
    node: NodeId,
    remark: ReviewRemark,
    mistake: Option<&Mistake>,
    promotion: Option<(Position, Turn)>,
) {
    let earlier_mark = remark.earlier_mark.filter(|&mark| mistake.is_some_and(|it| it.glyph != mark));
    let sentences = mistake
        .into_iter()
        .flat_map(sentences)
        .chain(promotion.map(|(position, turn)| say!("comment-better-promotion", turn = turn_text(&position, turn))))
        .chain(earlier_mark.and_then(|mark| Some(say!("comment-was-marked", mark = mark.suffix()?))));
    let words = sentences.map(|sentence| sentence.to_string()).collect::<Vec<_>>().join(" ");
    if !words.is_empty() {
        let (why, since) = (mistake.map(|it| it.reason.to_string()), mistake.and_then(|it| it.since));
        game.notes_mut(node).add_review(ReviewRemark { why, since, ..remark }, &words);
    }
}

fn sentences(mistake: &Mistake) -> impl Iterator<Item = Sentence> {
    let Mistake { position, better, punishment, kept, .. } = mistake;
    let part = match mistake.part() {
        TurnPart::Move => say!("comment-wrong-move"),
        TurnPart::Push => say!("comment-wrong-push"),
        TurnPart::Stones => say!("comment-wrong-stones"),
    };
    let wins = matches!(*kept, Evaluation::Mate { by, .. } if by == position.mover());
    let better = better.first().map(|&turn| say!("comment-better", turn = turn_text(position, turn), wins = wins));
    let reply = match punishment[..] {
        [played, reply, ..] => Some(say!("comment-punishment", turn = turn_text(&position.after(played), reply))),
        _ => None,
    };
    [Some(part), Some(Sentence::why(mistake)), better, reply].into_iter().flatten()
}

/// The mistake leads from `fork` to `node`.
fn add_lines(
    game: &mut Game,
    fork: NodeId,
    node: NodeId,
    Mistake { position, better, kept, punishment, left, .. }: &Mistake,
) {
    let add = |game: &mut Game, parent, line, kind, evaluation| {
        if let Some(first) = game.add_review_line(parent, line, kind) {
            game.notes_mut(first).set_evaluation(evaluation);
        }
    };
    add(game, fork, better, LineKind::Better, *kept);
    let Some((&turn, replies)) = punishment.split_first() else { return };
    let next = game.tree().children(node).first().copied();
    match next {
        _ if game.tree().turn(node) != Some(turn) => add(game, fork, punishment, LineKind::Repeat, *left),
        _ if replies.is_empty() => {}
        None => add(game, fork, punishment, LineKind::Repeat, *left),
        Some(next) if game.tree().line_from(next).starts_with(replies) => {
            game.notes_mut(next).mark_line(LineKind::Played, replies.len());
        }
        Some(_) => add(game, node, replies, LineKind::Reply, left.after_turn_of(!position.mover())),
    }
}
