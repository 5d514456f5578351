//! A game → clean PGN.

use super::{
    detect, escape,
    header::{FORMAT, is_derived_tag},
    notation::{numbered_turn_text, turn_text},
};
use crate::{
    game::{Game, Glyph, NodeId, Tag, Tree, format_time},
    rules::{Color, Ending, Outcome, Position},
};

const LINE_WIDTH: usize = 79;

/// The tags that every PGN game has, before its result, and their values where nothing is known.
const ROSTER: [(Tag, &str); 6] = [
    (Tag::Event, "?"),
    (Tag::Site, "?"),
    (Tag::Date, "????.??.??"),
    (Tag::Round, "?"),
    (Tag::Player(Color::White), "?"),
    (Tag::Player(Color::Black), "?"),
];

pub fn result_text(outcome: Option<Outcome>) -> String {
    outcome.map_or_else(|| "*".to_owned(), |outcome| outcome.score.to_string())
}

pub fn to_pgn(game: &Game) -> String {
    let outcome = game.outcome();
    let mut pgn = Writer::default();
    for (tag, unknown) in ROSTER {
        pgn.tag(tag.name(), game.tags.get(tag).unwrap_or(unknown));
    }
    pgn.tag(Tag::Result.name(), &result_text(outcome));
    pgn.tag(Tag::Variant.name(), detect::tag_of(game.variant()));
    if *game.start() != Position::start(game.variant()) {
        pgn.tag(Tag::SetUp.name(), "1");
        pgn.tag(Tag::Fen.name(), &game.start().to_string());
    }
    let is_usual = |name: &str| is_derived_tag(name) || ROSTER.iter().any(|(usual, _)| usual.is_named(name));
    for (name, value) in game.tags.iter().filter(|(name, _)| !is_usual(name)) {
        pgn.tag(name, value);
    }
    if let Some(outcome) = outcome.filter(|outcome| outcome.ending != Ending::Declared) {
        pgn.tag(Tag::Ending.name(), outcome.ending.word());
    }
    pgn.tag(Tag::Format.name(), FORMAT);
    pgn.text.push('\n');
    pgn.movetext(game.tree());
    pgn.word(&result_text(outcome));
    pgn.text + "\n"
}

/// What is still to be written. A stack of these stands in for recursion.
enum Task<'a> {
    /// The turns that follow this node.
    Line(NodeId),
    /// The variations that start with these turns, all from one position.
    Variations(&'a [NodeId]),
    Close,
}

#[derive(Default)]
struct Writer {
    text: String,
    column: usize,
    /// Whether something other than a turn came last, so that Black's turn needs its number.
    is_interrupted: bool,
    /// Whether the next word has a `(` before it.
    opens_variation: bool,
}

impl Writer {
    fn tag(&mut self, name: &str, value: &str) {
        self.text.extend(["[", name, " \"", &escape::write_tag_value(value), "\"]\n"]);
    }

    fn movetext(&mut self, tree: &Tree) {
        self.annotations(tree, NodeId::ROOT, &tree.notes(NodeId::ROOT).glyphs);
        if tree.taken_back().is_empty() {
            self.turns(tree);
        } else if tree.end() != NodeId::ROOT {
            self.turns(&tree.with_taken_back_attached());
        } else {
            // A variation needs a turn to stand beside. Without one, other programs would play its turns.
            let mut line = Self::default();
            line.turns(&tree.with_taken_back_attached());
            self.comment(&escape::write_comment(&format!("({})", line.text.replace('\n', " "))));
        }
    }

    fn turns(&mut self, tree: &Tree) {
        self.is_interrupted = true;
        let mut tasks = vec![Task::Line(NodeId::ROOT)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Line(node) => {
                    let Some((&next, variations)) = tree.children(node).split_first() else { continue };
                    self.turn(tree, next);
                    tasks.extend([Task::Line(next), Task::Variations(variations)]);
                }
                Task::Variations([]) => {}
                Task::Variations(&[first, ref others @ ..]) => {
                    // Those that were written within the first are written there again.
                    let is_inside = |&&other: &&NodeId| tree.notes(other).nesting > tree.notes(first).nesting;
                    let (inside, beside) = others.split_at(others.iter().take_while(is_inside).count());
                    self.opens_variation = true;
                    self.is_interrupted = true;
                    self.comment(&escape::write_comment(&tree.notes(first).preface));
                    self.turn(tree, first);
                    tasks.extend([Task::Variations(beside), Task::Close, Task::Line(first), Task::Variations(inside)]);
                }
                Task::Close => {
                    self.text.push(')');
                    self.column += 1;
                    self.is_interrupted = true;
                }
            }
        }
    }

    fn turn(&mut self, tree: &Tree, node: NodeId) {
        let Some((parent, turn)) = tree.origin(node) else { return };
        let before = tree.position(parent);
        let is_numbered = std::mem::take(&mut self.is_interrupted) || before.mover() == Color::White;
        let mut text = if is_numbered { numbered_turn_text(before, turn) } else { turn_text(before, turn) };
        let glyphs = &tree.notes(node).glyphs;
        let suffix = tree.notes(node).suffix();
        text.extend(suffix);
        self.word(&text);
        self.annotations(tree, node, &glyphs[usize::from(suffix.is_some())..]);
    }

    fn annotations(&mut self, tree: &Tree, node: NodeId, glyphs: &[Glyph]) {
        for glyph in glyphs {
            self.word(&format!("${}", glyph.0));
        }
        let notes = tree.notes(node);
        let clock = notes.clock.map(|time| format!("[%clk {}] ", format_time(time))).unwrap_or_default();
        self.comment((clock + &escape::write_comment(&notes.comment)).trim_end());
    }

    /// A comment stays on one line if it can.
    fn comment(&mut self, escaped: &str) {
        if escaped.is_empty() {
            return;
        }
        let braced = format!("{{{escaped}}}");
        if braced.chars().count() <= LINE_WIDTH {
            self.word(&braced);
        } else {
            for word in braced.split(' ') {
                self.word(word);
            }
        }
        self.is_interrupted = true;
    }

    fn word(&mut self, word: &str) {
        let open = if std::mem::take(&mut self.opens_variation) { "(" } else { "" };
        let width = open.len() + word.chars().count();
        let fits = self.column + 1 + width <= LINE_WIDTH;
        // A line that starts with one of these signs may be taken for an escape or a tag, even in a comment.
        let may_start_line = !word.starts_with(['%', '[']);
        if self.column > 0 && !fits && may_start_line {
            self.text.push('\n');
            self.column = 0;
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.extend([open, word]);
        self.column += width;
    }
}
