//! The turns and comments of a game, in the order and the paragraphs of a book.

use maud::{Markup, html};

use crate::{
    game::{LineKind, NodeId, Tree},
    language::{Commentary, Sentence, Translator, say},
    record::{numbered_turn_text, turn_text},
    rules::Color,
};

pub enum Paragraph {
    /// Of the main line.
    Turns(Vec<Piece>),
    Comment(String),
    /// The position after a turn that is blamed, or that has a comment.
    Diagram(NodeId),
    /// Why a review blames the turn before.
    Why(Sentence),
    /// A review's own has a label.
    Variation(Option<Sentence>, Vec<Piece>),
}

pub enum Piece {
    Turn(NodeId, String),
    Words(String),
    /// Round a variation inside another. They are signs and not elements, so that no depth is too much for a browser.
    Open,
    Close,
}

/// Of all that follows `start`.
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

        let first_of = |parent, kind| tree.review_line(parent, kind)?.first().copied();
        let labels = [
            (first_of(fork, LineKind::Better), say!("page-better")),
            (first_of(fork, LineKind::Promotion), say!("page-better-promotion")),
            (first_of(fork, LineKind::Repeat), say!("page-reply")),
        ];
        let label = |first| labels.iter().find(|(line, _)| *line == Some(first)).map(|(_, label)| label.clone());
        // The reply is a variation of the next turn, but it belongs with the mistake.
        let reply = first_of(node, LineKind::Reply).filter(|reply| tree.children(node).first() != Some(reply));
        paragraphs.extend(reply.map(|first| Paragraph::Variation(Some(say!("page-reply")), variation(tree, first))));
        let others = tree.alternatives(node).iter().skip(1).filter(|&&first| Some(first) != earlier_reply);
        paragraphs.extend(others.map(|&first| Paragraph::Variation(label(first), variation(tree, first))));
        earlier_reply = reply;
    }
    paragraphs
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
                pieces.push(turn(tree, node, !matches!(pieces.last(), Some(Piece::Turn(..)))));
                pieces.extend(words(&Commentary::on(tree, node).comment).map(Piece::Words));
                tasks.extend(tree.children(node).first().map(|&next| Task::Line(next)));
                if let Some((_, others)) = tree.alternatives(node).split_first().filter(|(main, _)| **main == node) {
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

pub fn words(comment: &str) -> Option<String> {
    Some(crate::game::Markup::of(comment).words).filter(|words| !words.is_empty())
}

fn turn(tree: &Tree, node: NodeId, is_first: bool) -> Piece {
    Piece::Turn(node, written_turn(tree, node, is_first))
}

/// With its marks. Black's turn has its number only if it `is_first` of a run.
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
    /// `turn` makes the element of a turn, from its place and its text.
    pub fn to_html(&self, translator: Translator, mut turn: impl FnMut(NodeId, &str) -> Markup) -> Markup {
        let mut run = |pieces: &[Piece]| {
            html! {
                @for (place, piece) in pieces.iter().enumerate() {
                    @if place > 0 && !matches!((&pieces[place - 1], piece), (Piece::Open, _) | (_, Piece::Close)) { " " }
                    @match piece {
                        Piece::Turn(node, text) => (turn(*node, text)),
                        Piece::Words(words) => @for (index, paragraph) in words.lines().enumerate() { @if index > 0 { br; } (paragraph) },
                        Piece::Open => "(",
                        Piece::Close => ")",
                    }
                }
            }
        };
        html! {
            @match self {
                Self::Turns(pieces) => p.turns { (run(pieces)) },
                Self::Comment(words) => @for paragraph in words.lines() { p { (paragraph) } },
                Self::Diagram(_) => {},
                Self::Why(why) => p.why { (translator.say(why)) },
                Self::Variation(label, pieces) => p.variation {
                    @if let Some(label) = label { (translator.say(label)) " " }
                    (run(pieces))
                },
            }
        }
    }
}
