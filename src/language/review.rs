//! A review, written into its game as PGN has it: marks, comments, variations and `[%eval]`.
//!
//! People may type among its words, so only the sentences that it would write again count as its own.

use super::sentence::{Sentence, say};
use crate::{
    engine::{Mistake, Reason, RecordedMistake, Review, ShownLine, TurnJudgement, TurnPart},
    game::{Evaluation, Game, LineKind, Markup, NodeId, ReviewRemark, Tree},
    record::turn_text,
    rules::{Push, Turn},
};

/// What there is to show of a turn's comment, and of the review's remark in it.
pub struct Commentary {
    /// Why the turn was a mistake, if a review has marked it.
    pub why: Option<Sentence>,
    /// People's words, wherever they stand in it.
    pub comment: String,
}

impl Commentary {
    /// A reason that this Cairn would not write, because an earlier one did or somebody has changed it, is shown as it
    /// is stored.
    pub fn on(tree: &Tree, node: NodeId) -> Self {
        let mistake = RecordedMistake::of(tree, node).map(|recorded| recorded.mistake);
        let mut others_words = Markup::of(&others_words(tree, node)).words;
        let why = mistake.map(|mistake| {
            let mut why = Sentence::why(&mistake);
            if !others_words.is_empty() && !tree.notes(node).review().words.contains(&why.to_string()) {
                why = Sentence::quote(std::mem::take(&mut others_words));
            }
            match mistake.part() {
                TurnPart::Move => why,
                TurnPart::Push => say!("why-push").followed_by(Some(why)),
                TurnPart::Stones => say!("why-stones").followed_by(Some(why)),
            }
        });
        let comment = format!("{} {others_words}", Markup::of(&tree.notes(node).comment).words);
        Self { why, comment: comment.trim().to_owned() }
    }

    /// All that is written at `node` but the reason: its preface, and then this comment.
    pub fn markup(tree: &Tree, node: NodeId) -> Markup {
        let notes = tree.notes(node);
        let words = format!("{} {}", Markup::of(&notes.preface).words, Self::on(tree, node).comment);
        Markup { words: words.trim().to_owned(), ..notes.markup() }
    }
}

/// The words within the review's remark at `node` that the review itself would not write.
pub fn others_words(tree: &Tree, node: NodeId) -> String {
    let remark = tree.notes(node).review();
    if remark.words.is_empty() {
        return String::new();
    }
    let mistake = RecordedMistake::of(tree, node).map(|recorded| recorded.mistake);
    let mut words = remark.words.clone();
    for sentence in sentences(tree, node, &remark, mistake.as_ref()) {
        if let Some((before, after)) = words.split_once(&sentence.to_string()) {
            words = format!("{} {}", before.trim_end(), after.trim_start());
        }
    }
    words.trim().to_owned()
}

/// The review takes the place of any earlier one, and all that people wrote stays.
pub fn annotate(game: &mut Game, review: &Review) {
    game.remove_review(others_words);
    for TurnJudgement { node, evaluation, mistake, better_promotion } in &review.judgements {
        game.notes_mut(*node).set_evaluation(*evaluation);
        let Some(fork) = game.tree().parent(*node) else { continue };
        let promotion = better_promotion.as_ref().and_then(|line| line.first()?.push?.promotion);
        let mut remark = ReviewRemark { promotion, ..ReviewRemark::default() };
        if let Some(mistake) = mistake {
            // A turn has room for one mark.
            let glyphs = &mut game.notes_mut(*node).glyphs;
            if let Some(place) = glyphs.iter().position(|glyph| glyph.suffix().is_some()) {
                remark.earlier_mark = Some(glyphs.remove(place));
            }
            glyphs.insert(0, mistake.glyph);
            remark.why = Some(Reason::of(mistake).map_or_else(|| "other".to_owned(), |reason| reason.why_command()));
            remark.since = mistake.since;
            add_lines(game, fork, *node, mistake);
        } else if let Some(line) = better_promotion {
            game.add_review_line(fork, line, LineKind::Promotion);
        }
        let sentences = sentences(game.tree(), *node, &remark, mistake.as_ref());
        if !sentences.is_empty() {
            remark.words = sentences.iter().map(Sentence::to_string).collect::<Vec<_>>().join(" ");
            game.notes_mut(*node).add_review(&remark);
        }
    }
}

/// All that a review says at `node`, for those who read the file in another program.
fn sentences(tree: &Tree, node: NodeId, remark: &ReviewRemark, mistake: Option<&Mistake>) -> Vec<Sentence> {
    let Some((fork, played)) = tree.origin(node) else { return Vec::new() };
    let position = tree.position(fork);
    let mut sentences = Vec::new();
    if let Some(mistake) = mistake {
        sentences.push(match mistake.part() {
            TurnPart::Move => say!("comment-wrong-move"),
            TurnPart::Push => say!("comment-wrong-push"),
            TurnPart::Stones => say!("comment-wrong-stones"),
        });
        sentences.push(Sentence::why(mistake));
        let wins = matches!(mistake.better.worth, Evaluation::Mate { by, .. } if by == position.mover());
        sentences.push(say!("comment-better", turn = turn_text(position, mistake.better.first()), wins = wins));
        if let Some(&reply) = mistake.punishment.turns().get(1) {
            sentences.push(say!("comment-punishment", turn = turn_text(mistake.punishment.line.after(1), reply)));
        }
    }
    if let Some(push) = played.push
        && push.promotes()
        && remark.promotion.is_some()
    {
        let turn = Turn { push: Some(Push { promotion: remark.promotion, ..push }), ..played };
        sentences.push(say!("comment-better-promotion", turn = turn_text(position, turn)));
    }
    if let Some(mistake) = mistake
        && let Some(earlier_mark) = remark.earlier_mark
        && earlier_mark != mistake.glyph
        && let Some(suffix) = earlier_mark.suffix()
    {
        sentences.push(say!("comment-was-marked", mark = suffix));
    }
    sentences
}

/// The mistake leads from `fork` to `node`.
fn add_lines(game: &mut Game, fork: NodeId, node: NodeId, mistake: &Mistake) {
    add_line(game, fork, mistake.better.turns(), LineKind::Better, mistake.better.worth);

    let punishment = &mistake.punishment;
    let ShownLine { worth, .. } = *punishment;
    let starts_as_played = game.tree().turn(node) == Some(punishment.first());
    if !starts_as_played {
        add_line(game, fork, punishment.turns(), LineKind::Repeat, worth);
        return;
    }
    let replies = &punishment.turns()[1..];
    if replies.is_empty() {
        return;
    }
    match game.tree().children(node).first().copied() {
        // PGN can branch only beside a turn, so at the end of a line the mistake is repeated.
        None => add_line(game, fork, punishment.turns(), LineKind::Repeat, worth),
        Some(next) if game.tree().turns_from(next).starts_with(replies) => {
            game.notes_mut(next).mark_line(LineKind::Played, replies.len());
        }
        Some(_) => add_line(game, node, replies, LineKind::Reply, worth.after_turn_of(!mistake.position().mover())),
    }
}

fn add_line(game: &mut Game, parent: NodeId, line: &[Turn], kind: LineKind, evaluation: Evaluation) {
    if let Some(first) = game.add_review_line(parent, line, kind) {
        game.notes_mut(first).set_evaluation(evaluation);
    }
}
