//! Reviews that were written before they had marks. Only here is anything found by its English.
//!
//! Their comment ran from "The … was at fault." to "Better was X." or "The answer is Y.", and each of their lines opened
//! with an evaluation.

use super::review::write_remark;
use crate::{
    engine::{Evidence, GameState, Mistake, PlayedLine, RecordedMistake, WON},
    game::{Evaluation, Game, Glyph, LineKind, NodeId, ReviewRemark, Tree},
    record::turn_text,
};

const OPENINGS: [&str; 3] = ["The move was at fault.", "The push was at fault.", "The number of stones was at fault."];
/// No line was longer than this, unless it forced a result.
const LINE_TURNS: usize = 6;

/// Gives such a review its marks, and reasons that are worked out from its lines.
pub fn convert_old_review(game: &mut Game) {
    for node in game.mistakes() {
        let Some((fork, _)) = game.tree().origin(node) else { continue };
        let Some(old) = OldComment::of(game.tree(), node) else { continue };
        let Some(better) = better_line(game.tree(), node, &old.better) else { continue };
        let lines = [Some((better, LineKind::Better)), punishment(game.tree(), node, old.reply.as_deref())];
        for (first, kind) in lines.into_iter().flatten() {
            let length = own_length(game.tree(), first, kind);
            game.notes_mut(first).mark_line(kind, length);
        }
        // With a remark that gives no reason, the lines can be read back as any review's are.
        game.notes_mut(node).add_review(ReviewRemark { why: Some(String::new()), ..ReviewRemark::default() }, "");
        let mistake = RecordedMistake::of(game.tree(), node).map(|it| explained(game.tree(), fork, node, it.mistake));
        game.notes_mut(node).comment = if mistake.is_some() { old.rest } else { old.whole };
        let remark = ReviewRemark { earlier_mark: old.earlier_mark, ..ReviewRemark::default() };
        write_remark(game, node, remark, mistake.as_ref(), None);
    }
}

struct OldComment {
    whole: String,
    /// Without the review's words.
    rest: String,
    better: String,
    reply: Option<String>,
    earlier_mark: Option<Glyph>,
}

impl OldComment {
    fn of(tree: &Tree, node: NodeId) -> Option<Self> {
        let notes = Some(tree.notes(node)).filter(|notes| notes.review().why.is_none())?;
        let (before, text) = OPENINGS.iter().find_map(|opening| notes.comment.split_once(opening))?;
        let (better, after) = text.split_once("Better was ")?.1.split_once('.')?;
        let answer = after.strip_prefix(" The answer is ").and_then(|it| it.split_once('.'));
        let marked = before.strip_suffix("\". ").and_then(|it| it.rsplit_once("Before the review it was marked \""));
        let (before, after) = (marked.map_or(before, |it| it.0), answer.map_or(after, |it| it.1));
        Some(Self {
            whole: notes.comment.clone(),
            rest: format!("{}{after}", before.trim_end()).trim().to_owned(),
            better: better.trim_end_matches(", which wins by force").to_owned(),
            reply: answer.map(|it| it.0.to_owned()),
            earlier_mark: marked.and_then(|it| Glyph::from_symbol(it.1)),
        })
    }
}

fn evaluation(tree: &Tree, node: NodeId) -> Option<Evaluation> {
    tree.notes(node).markup().evaluation
}

/// The last variation after `parent` that opens with an evaluation, and with a turn that is written as `text`.
fn variation(tree: &Tree, parent: NodeId, text: &str) -> Option<NodeId> {
    let is_it = |&node: &NodeId| tree.turn(node).is_some_and(|turn| turn_text(tree.position(parent), turn) == text);
    tree.children(parent).iter().skip(1).copied().rfind(|node| is_it(node) && evaluation(tree, *node).is_some())
}

/// Those reviews could take somebody's own variation for theirs, so the line has to be better indeed.
fn better_line(tree: &Tree, node: NodeId, text: &str) -> Option<NodeId> {
    let fork = tree.parent(node)?;
    let (position, better) = (tree.position(fork), variation(tree, fork, text)?);
    let share = |node| Some(evaluation(tree, node)?.share(position.mover(), position.variant().family()));
    let is_bare = tree.notes(better).markup().words.is_empty();
    (is_bare || share(better)? > share(node)?).then_some(better)
}

fn punishment(tree: &Tree, node: NodeId, reply: Option<&str>) -> Option<(NodeId, LineKind)> {
    let played = tree.turn(node)?.movers_part();
    let repeats = |&it: &NodeId| it != node && tree.turn(it).is_some_and(|turn| turn.movers_part() == played);
    let repeated = tree.alternatives(node).iter().copied().rfind(|it| repeats(it) && evaluation(tree, *it).is_some());
    let line = repeated.map(|first| (first, LineKind::Repeat));
    let line = line.or_else(|| Some((variation(tree, node, reply?)?, LineKind::Reply)));
    line.or_else(|| Some((*tree.children(node).first().filter(|_| reply.is_some())?, LineKind::Played)))
}

/// How much of the line from `first` is surely the review's. Where it forks, it may have run into somebody's own.
fn own_length(tree: &Tree, first: NodeId, kind: LineKind) -> usize {
    let nodes: Vec<_> = [first].into_iter().chain(tree.continuation(first)).collect();
    let fork = nodes.iter().position(|&node| kind != LineKind::Played && tree.children(node).len() > 1);
    let length = fork.map_or(nodes.len(), |place| place + 1);
    match (evaluation(tree, first), kind) {
        (Some(Evaluation::Mate { .. }), _) => length,
        (_, LineKind::Reply | LineKind::Played) => length.min(LINE_TURNS - 1),
        _ => length.min(LINE_TURNS),
    }
}

fn explained(tree: &Tree, fork: NodeId, node: NodeId, mistake: Mistake) -> Mistake {
    let Mistake { position, kept, left, .. } = mistake;
    let [better, played] = [&mistake.better, &mistake.punishment].map(|line| PlayedLine::new(&position, line));
    let repeats = mistake.chances()[0] >= WON && tree.occurrences(node) > 1;
    let last_capture = GameState::at(tree, fork).last_capture;
    Mistake {
        reason: Evidence { played, better, left, kept, repeats, last_capture }.explain(Default::default).0,
        ..mistake
    }
}
