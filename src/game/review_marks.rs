//! How a review tells what it wrote from what people wrote, so that it can be read again, and taken out.
//!
//! Its words stand between `[%review]` and `[%endreview]`, with the commands that say the same as data. The first turn
//! of each of its lines has `[%line KIND LENGTH]`.

use clap::ValueEnum;

use super::{
    Game, Glyph, NodeId, Notes, Tree,
    markup::{REVIEW_END, REVIEW_START, take_commands, values_of},
};
use crate::rules::{Role, Turn};

/// The commands that say as data what the words do.
const DATA: [&str; 4] = ["why", "since", "was", "promotion"];

/// What a review has said of one turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReviewRemark {
    /// The reason, if the turn is a mistake.
    pub why: Option<String>,
    /// The number of the move at which the same mistake was explained.
    pub since: Option<u32>,
    /// The turn's own mark, which gave way to the review's.
    pub earlier_mark: Option<Glyph>,
    /// What the owner of the pushed pawn should have chosen.
    pub promotion: Option<Role>,
    /// The same in English, for other programs, and whatever people have typed among it.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum LineKind {
    /// In place of a mistake.
    Better,
    /// After a mistake.
    Reply,
    /// The same, where the game itself went so. These turns are the players', and are never taken out.
    Played,
    /// The mistake again and then its reply, at the end of a game or with another promotion.
    Repeat,
    /// The turn with a better promotion for the pawn's owner.
    Promotion,
}

impl Notes {
    pub fn review(&self) -> ReviewRemark {
        let (_, spans) = take_commands(&self.comment, |name| name == "review");
        let value = |name| values_of(spans.first()?.strip_prefix(REVIEW_START)?, name);
        let insides = spans.iter().filter_map(|span| span.strip_prefix(REVIEW_START)?.strip_suffix(REVIEW_END));
        let words = take_commands(&String::from_iter(insides), |name| DATA.contains(&name)).0;
        ReviewRemark {
            words,
            why: value("why").map(str::to_owned),
            since: value("since").and_then(|number| number.parse().ok()),
            earlier_mark: value("was").and_then(Glyph::from_symbol),
            promotion: value("promotion").and_then(Role::from_word),
        }
    }

    pub fn add_review(&mut self, ReviewRemark { why, since, earlier_mark, promotion, words }: &ReviewRemark) {
        let commands = [
            why.as_ref().map(|why| format!("[%why {why}] ")),
            since.map(|since| format!("[%since {since}] ")),
            earlier_mark.and_then(Glyph::suffix).map(|mark| format!("[%was {mark}] ")),
            promotion.map(|role| format!("[%promotion {}] ", role.word())),
        ];
        let commands: String = commands.into_iter().flatten().collect();
        self.add_comment(&format!("{REVIEW_START} {commands}{words} {REVIEW_END}"));
    }

    /// Says that this turn starts a line of the review's, of `length` turns.
    pub fn mark_line(&mut self, kind: LineKind, length: usize) {
        let kind = kind.to_possible_value().unwrap_or_default();
        self.add_comment(&format!("[%line {} {length}]", kind.get_name()));
    }

    fn line_mark(&self) -> Option<(LineKind, usize)> {
        let (kind, length) = values_of(&self.comment, "line")?.split_once(char::is_whitespace)?;
        let kind = LineKind::from_str(kind, false).ok()?;
        let length = length.trim().parse().ok().filter(|&length| length > 0)?;
        Some((kind, length))
    }
}

impl Tree {
    /// The nodes of the review's line of this `kind` after `parent`. There is at least one.
    pub fn review_line(&self, parent: NodeId, kind: LineKind) -> Option<Vec<NodeId>> {
        self.children(parent).iter().find_map(|&first| {
            let (_, length) = self.notes(first).line_mark().filter(|&(marked, _)| marked == kind)?;
            Some([first].into_iter().chain(self.continuation(first)).take(length).collect())
        })
    }

    /// Whether the variation that starts at `first` is `length` turns, with nothing that a person has added.
    fn is_untouched(&self, first: NodeId, length: usize) -> bool {
        let mut nodes = [first].into_iter().chain(self.continuation(first));
        let is_bare = |node| {
            let Notes { preface, comment, glyphs, .. } = self.notes(node);
            let (rest, _) = take_commands(comment, |name| node == first && ["eval", "line"].contains(&name));
            self.children(node).len() <= 1 && rest.is_empty() && preface.is_empty() && glyphs.is_empty()
        };
        self.turns_from(first).len() == length && nodes.all(is_bare)
    }
}

impl Game {
    /// Adds a legal line after `parent`, apart from any other that starts alike, and returns its first node. `parent`
    /// must not be the end of the main line.
    pub fn add_review_line(&mut self, parent: NodeId, turns: &[Turn], kind: LineKind) -> Option<NodeId> {
        let (&turn, rest) = turns.split_first()?;
        let first = self.tree.add(parent, turn);
        let mut node = first;
        for &turn in rest {
            node = self.tree.add(node, turn);
        }
        self.notes_mut(first).mark_line(kind, turns.len());
        Some(first)
    }

    /// Takes out what a review wrote along the main line, but for its evaluations. A line of the review's that somebody
    /// has added to stays, and is theirs from now on. So do the `others_words` that stand among its own at a turn.
    pub fn remove_review(&mut self, others_words: impl Fn(&Tree, NodeId) -> String) {
        let parents: Vec<_> = [NodeId::ROOT].into_iter().chain(self.tree.main_line()).collect();
        let turns = parents.iter().flat_map(|&parent| self.tree.children(parent));
        let kept: Vec<_> = turns.map(|&node| (node, others_words(&self.tree, node))).collect();
        for parent in parents {
            for (place, node) in self.tree.children(parent).to_vec().into_iter().enumerate() {
                let is_reviews = |(kind, length)| kind != LineKind::Played && self.tree.is_untouched(node, length);
                if place > 0 && self.tree.notes(node).line_mark().is_some_and(is_reviews) {
                    self.tree.detach(node);
                } else {
                    remove_remarks(self.notes_mut(node));
                }
            }
        }
        for (node, words) in kept {
            self.notes_mut(node).add_comment(&words);
        }
    }
}

fn remove_remarks(notes: &mut Notes) {
    let remark = notes.review();
    if remark.why.is_some()
        && let Some(mark) = notes.blame()
        && let Some(place) = notes.glyphs.iter().position(|&it| it == mark)
    {
        notes.glyphs.splice(place..=place, remark.earlier_mark);
    }
    let has_line = notes.line_mark().is_some();
    notes.comment = take_commands(&notes.comment, |name| name == "review" || (name == "line" && has_line)).0;
}
