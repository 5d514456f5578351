//! The turns and comments of a game, in the order and the paragraphs of a book.

use maud::{Markup, html};

use crate::{
    game::{LineKind, NodeId, Tree},
    language::{Commentary, Sentence, Translator, say},
    record::{numbered_turn_text, turn_text},
    rules::Color,
};

pub enum Paragraph {
    /// A run of turns of the main line.
    Turns(Vec<Piece>),
    Comment(String),
    /// The position after a turn that is blamed, or that has a comment.
    Diagram(NodeId),
    /// Why a review blames the turn before.
    Why(Sentence),
    /// A variation that a review added has a label.
    Variation(Option<Sentence>, Vec<Piece>),
}

pub enum Piece {
    Turn(NodeId, String),
    Words(String),
    /// The brackets round a variation inside another. They are signs and not elements, so that no depth is too much
    /// for a browser.
    Open,
    Close,
}

/// The paragraphs of all that follows `start`.
pub fn paragraphs(tree: &Tree, start: NodeId) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    let mut earlier_reply = None;
    for node in tree.continuation(start) {
        let notes = tree.notes(node);
        let fork = tree.parent(node).unwrap_or(start);
        let commentary = Commentary::on(tree, node);
        paragraphs.extend(words(&notes.preface).map(Paragraph::Comment));
        match paragraphs.last_mut() {
            Some(Paragraph::Turns(pieces)) => pieces.push(turn(tree, node, false)),
            _ => paragraphs.push(Paragraph::Turns(vec![turn(tree, node, true)])),
        }
        let comment = words(&commentary.comment);
        if notes.blame().is_some() || comment.is_some() {
            paragraphs.push(Paragraph::Diagram(node));
        }
        paragraphs.extend(commentary.why.map(Paragraph::Why));
        paragraphs.extend(comment.map(Paragraph::Comment));

        // The reply is a variation of the next turn, but it belongs with the mistake.
        let next = tree.children(node).first().copied();
        let reply = review_line_start(tree, node, LineKind::Reply).filter(|&reply| Some(reply) != next);
        if let Some(first) = reply {
            paragraphs.push(Paragraph::Variation(Some(say!("page-reply")), variation(tree, first)));
        }
        for &first in tree.alternatives(node).iter().skip(1) {
            if Some(first) != earlier_reply {
                paragraphs.push(Paragraph::Variation(review_label(tree, fork, first), variation(tree, first)));
            }
        }
        earlier_reply = reply;
    }
    paragraphs
}

fn review_line_start(tree: &Tree, parent: NodeId, kind: LineKind) -> Option<NodeId> {
    tree.review_line(parent, kind)?.first().copied()
}

/// The label of the variation that leaves `fork` by `first`, if a review added it.
fn review_label(tree: &Tree, fork: NodeId, first: NodeId) -> Option<Sentence> {
    let is_of_kind = |kind| review_line_start(tree, fork, kind) == Some(first);
    if is_of_kind(LineKind::Better) {
        Some(say!("page-better"))
    } else if is_of_kind(LineKind::Promotion) {
        Some(say!("page-better-promotion"))
    } else if is_of_kind(LineKind::Repeat) {
        Some(say!("page-reply"))
    } else {
        None
    }
}

/// What is still to be written of a variation. A stack of these stands in for recursion.
enum Task {
    Line(NodeId),
    Inner(NodeId),
    Close,
}

fn variation(tree: &Tree, first: NodeId) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut tasks = vec![Task::Line(first)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Line(node) => {
                pieces.extend(words(&tree.notes(node).preface).map(Piece::Words));
                let follows_turn = matches!(pieces.last(), Some(Piece::Turn(..)));
                pieces.push(turn(tree, node, !follows_turn));
                pieces.extend(words(&Commentary::on(tree, node).comment).map(Piece::Words));
                tasks.extend(tree.children(node).first().map(|&next| Task::Line(next)));
                if let Some((&main, others)) = tree.alternatives(node).split_first()
                    && main == node
                {
                    tasks.extend(others.iter().rev().map(|&other| Task::Inner(other)));
                }
            }
            Task::Inner(node) => {
                pieces.push(Piece::Open);
                tasks.extend([Task::Close, Task::Line(node)]);
            }
            Task::Close => pieces.push(Piece::Close),
        }
    }
    pieces
}

/// The words of `comment` without its commands, if it has any words.
pub fn words(comment: &str) -> Option<String> {
    let words = crate::game::Markup::of(comment).words;
    if words.is_empty() { None } else { Some(words) }
}

fn turn(tree: &Tree, node: NodeId, is_first: bool) -> Piece {
    Piece::Turn(node, written_turn(tree, node, is_first))
}

/// The turn that leads to `node`, with its marks. Black's turn has its number only if it `is_first` of a run.
pub fn written_turn(tree: &Tree, node: NodeId, is_first: bool) -> String {
    let Some((parent, turn)) = tree.origin(node) else { return String::new() };
    let before = tree.position(parent);
    let notes = tree.notes(node);
    let is_numbered = is_first || before.mover() == Color::White;
    let mut text = if is_numbered { numbered_turn_text(before, turn) } else { turn_text(before, turn) };
    text.extend(notes.suffix());
    text.extend(notes.signs().map(|glyph| format!(" {}", glyph.sign())));
    text
}

impl Paragraph {
    /// The position that it shows, if it is a diagram.
    pub fn diagram(&self) -> Option<NodeId> {
        match self {
            Self::Diagram(node) => Some(*node),
            _ => None,
        }
    }

    /// `turn` makes the element of a turn, from its place and its text.
    pub fn to_html(&self, translator: Translator, mut turn: impl FnMut(NodeId, &str) -> Markup) -> Markup {
        html! {
            @match self {
                Self::Turns(pieces) => p.turns { (pieces_html(pieces, &mut turn)) },
                Self::Comment(words) => @for paragraph in words.lines() { p { (paragraph) } },
                Self::Diagram(_) => {},
                Self::Why(why) => p.why { (translator.say(why)) },
                Self::Variation(label, pieces) => p.variation {
                    @if let Some(label) = label { (translator.say(label)) " " }
                    (pieces_html(pieces, &mut turn))
                },
            }
        }
    }
}

fn pieces_html(pieces: &[Piece], mut turn: impl FnMut(NodeId, &str) -> Markup) -> Markup {
    html! {
        @for (place, piece) in pieces.iter().enumerate() {
            @if place > 0 && has_space_between(&pieces[place - 1], piece) { " " }
            @match piece {
                Piece::Turn(node, text) => (turn(*node, text)),
                Piece::Words(words) => @for (index, paragraph) in words.lines().enumerate() {
                    @if index > 0 { br; }
                    (paragraph)
                },
                Piece::Open => "(",
                Piece::Close => ")",
            }
        }
    }
}

fn has_space_between(before: &Piece, after: &Piece) -> bool {
    !matches!(before, Piece::Open) && !matches!(after, Piece::Close)
}
