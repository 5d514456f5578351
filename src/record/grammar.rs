//! PGN's movetext → a tree of turns: numbers, turns, glyphs, comments, variations and a result, and nothing else.

use std::ops::Range;

use super::{
    annotation::Annotation,
    error::{Note, PlacedNote, ReadErrorKind, SpannedError, SyntaxError},
    join::{Joined, join},
    movetext::{Movetext, WrittenResult},
    resolve::{NotationError, misnamed_man},
    token::{Dots, Gap, Token, TokenKind},
};
use crate::{
    game::NodeId,
    rules::{Color, Position},
};

/// The line of play that is being read.
#[derive(Clone, Copy)]
struct Line {
    start: NodeId,
    last: NodeId,
}

/// An open bracket, with all that is needed to take it back if it turns out not to be a variation.
struct Variation {
    /// Its place among the tokens.
    bracket: usize,
    outer: Line,
    first_node: NodeId,
    first_annotation: usize,
    first_note: usize,
    /// That of the numbering before the bracket.
    offset: Option<i64>,
    /// Within how many other variations of the same turn it is written.
    nesting: usize,
}

/// How the main line has been numbered so far.
#[derive(Default)]
struct Numbering {
    /// By how much the written numbers are ahead of the position's. `None` while a number may still say.
    offset: Option<i64>,
    /// No turn has come since the last number.
    awaits_turn: bool,
    /// White's last turn had its number.
    is_kept_up: bool,
    /// Since the last number, the first turn of White's that had none.
    lapse: Option<Range<usize>>,
}

pub(super) struct Grammar<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    /// The next token to read.
    pub at: usize,
    pub movetext: Movetext,
    /// Where the text gives the start, if it does.
    fen: Option<Range<usize>>,
    line: Line,
    open: Vec<Variation>,
    numbering: Numbering,
}

impl<'a> Grammar<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token], start: Position, fen: Option<Range<usize>>) -> Self {
        let line = Line { start: NodeId::ROOT, last: NodeId::ROOT };
        let numbering = Numbering { offset: fen.is_none().then_some(0), ..Numbering::default() };
        Self { text, tokens, at: 0, movetext: Movetext::new(start), fen, line, open: Vec::new(), numbering }
    }

    pub fn position(&self) -> &Position {
        self.movetext.tree.position(self.line.last)
    }

    pub fn is_in_main_line(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether a turn has been played.
    pub fn is_under_way(&self) -> bool {
        self.line.last != NodeId::ROOT
    }

    pub fn is_over(&self) -> bool {
        self.movetext.result.is_some() || self.movetext.ending.is_some()
    }

    /// Whether a move number has come, and its turn has not.
    pub fn is_behind_number(&self) -> bool {
        self.numbering.awaits_turn
    }

    pub fn is_numbered(&self) -> bool {
        self.numbering.is_kept_up
    }

    /// Whether a turn that came now would be the first of White's to have no number.
    pub fn lacks_number(&self) -> bool {
        self.is_numbered() && !self.is_behind_number() && self.position().mover() == Color::White
    }

    fn due_number(&self) -> i64 {
        i64::from(self.position().move_number()) + self.numbering.offset.unwrap_or(0)
    }

    /// Whether `token` is the number of the turn that is due. Black's may be written like White's.
    pub fn is_due(&self, token: &Token) -> bool {
        let TokenKind::Number { number, dots } = token.kind else { return false };
        let is_right = self.numbering.offset.is_none() || i64::from(number) == self.due_number();
        is_right && (dots != Dots::Several || self.position().mover() == Color::Black)
    }

    /// The same, where Black's has to have its three dots.
    pub fn is_exactly_due(&self, token: &Token) -> bool {
        let is_blacks = matches!(token.kind, TokenKind::Number { dots: Dots::Several, .. });
        self.is_due(token) && is_blacks == (self.position().mover() == Color::Black)
    }

    /// The turn that starts at the token `index`, if that is one.
    pub fn turn_at(&self, index: usize) -> Option<Joined> {
        let spelling = self.tokens.get(index)?.spelling()?;
        Some(join(self.position(), spelling, &self.tokens[index + 1..], Gap::None))
    }

    /// Reads the next token. A variation that cannot be played is kept as a remark.
    pub fn step(&mut self) -> Result<(), SpannedError> {
        match self.read_token() {
            Err(_) if !self.is_in_main_line() => self.keep_as_remark(),
            read => read,
        }
    }

    fn read_token(&mut self) -> Result<(), SpannedError> {
        if let Some(joined) = self.turn_at(self.at) {
            return self.play(joined);
        }
        let token = self.tokens[self.at];
        let error = |kind| Err(SpannedError::new(&token.span(), kind));
        let not_a_turn = || error(ReadErrorKind::Turn(NotationError::NotATurn));
        self.at += 1;
        match token.kind {
            TokenKind::Number { number, .. } if self.is_due(&token) => self.read_number(number),
            TokenKind::Number { .. } => {
                let number = self.due_number() as u32;
                return error(ReadErrorKind::WrongNumber { number, side: self.position().mover() });
            }
            TokenKind::Glyph(glyph) => self.movetext.annotations.push((self.line.last, Annotation::Glyph(glyph))),
            TokenKind::Comment => self.annotate(token.span(), Annotation::Comment),
            TokenKind::Result(score) if self.is_in_main_line() => {
                self.movetext.set_result(WrittenResult { score, span: token.span() });
            }
            TokenKind::Fen if self.is_in_main_line() => {
                self.check_diagram(self.at - 1)?;
                if self.fen != Some(token.span()) {
                    self.keep_prose(token.span());
                }
            }
            TokenKind::Open => return self.open_variation(),
            // Brackets with no turn in them are a remark.
            TokenKind::Close if self.line.last == self.line.start => return not_a_turn(),
            TokenKind::Close => self.close_variation(),
            TokenKind::Syntax(syntax) => return error(ReadErrorKind::Syntax(syntax)),
            TokenKind::NullMove => return error(ReadErrorKind::NullMove),
            TokenKind::Tag if self.is_in_main_line() => {}
            TokenKind::Skipped | TokenKind::Result(_) => {}
            _ => return not_a_turn(),
        }
        Ok(())
    }

    /// A position from a FEN is often numbered anew, while its turns keep the numbers of their game.
    fn read_number(&mut self, number: u32) {
        let due = self.position().move_number();
        if self.numbering.offset.is_none() && number != due {
            self.movetext.notes.push(Note::Renumbered { written: number, fen: due });
        }
        self.numbering.offset.get_or_insert(i64::from(number) - i64::from(due));
        if self.is_in_main_line() {
            self.numbering.awaits_turn = true;
            self.numbering.lapse = None;
        }
    }

    /// A FEN that is not the start has to show the position, if the game goes on after it.
    pub fn check_diagram(&mut self, index: usize) -> Result<(), SpannedError> {
        let span = self.tokens[index].span();
        let position = self.position().to_string();
        let is_position = self.text[span.clone()].split([' ', '_']).next() == position.split(' ').next();
        if is_position || self.fen == Some(span.clone()) {
            return Ok(());
        }
        let mut until_next = self.tokens[index + 1..].iter().take_while(|token| token.kind != TokenKind::Fen);
        if self.is_under_way() && until_next.any(|token| token.is_turn() && token.stands_clear()) {
            return Err(SpannedError::new(&span, ReadErrorKind::OtherPosition));
        }
        self.note(PlacedNote::UnusedPosition, span);
        Ok(())
    }

    fn play(&mut self, Joined { spelling, turn, len }: Joined) -> Result<(), SpannedError> {
        let span = self.tokens[self.at].span().start..self.tokens[self.at + len - 1].span().end;
        if self.is_in_main_line() {
            self.admit_to_main_line(&span)?;
        }
        let turn = turn.map_err(|error| SpannedError::new(&span, ReadErrorKind::Turn(error)))?;
        self.at += len;
        if let Some((square, man)) = misnamed_man(self.position(), spelling) {
            self.note(PlacedNote::OtherMan(square, man), span);
        }
        // After the first move, it is too late for a number to say how the game is numbered.
        if self.position().move_number() > self.movetext.tree.position(NodeId::ROOT).move_number() {
            self.numbering.offset.get_or_insert(0);
        }
        self.line.last = self.movetext.tree.add(self.line.last, turn);
        if let Some(glyph) = spelling.glyph {
            self.movetext.annotations.push((self.line.last, Annotation::Glyph(glyph)));
        }
        if self.is_in_main_line() {
            self.movetext.claims_mate = spelling.claims_mate;
            self.movetext.ending = None;
        }
        Ok(())
    }

    /// Refuses a turn after the result, and keeps track of whether the turns have their numbers.
    fn admit_to_main_line(&mut self, turn: &Range<usize>) -> Result<(), SpannedError> {
        if let Some(result) = &self.movetext.result {
            return Err(SpannedError::new(&result.span, ReadErrorKind::EarlyResult));
        }
        if self.lacks_number() {
            self.numbering.lapse = Some(turn.clone());
        }
        if self.position().mover() == Color::White {
            self.numbering.is_kept_up = self.numbering.awaits_turn;
        }
        self.numbering.awaits_turn = false;
        Ok(())
    }

    fn open_variation(&mut self) -> Result<(), SpannedError> {
        let outer = self.line;
        let tree = &self.movetext.tree;
        // A variation replaces the turn before it, so there has to be one.
        let fork = if outer.last == outer.start { None } else { tree.parent(outer.last) };
        let replaces_same_turn = fork == Some(outer.start);
        let nesting = match self.open.last() {
            Some(around) if replaces_same_turn => around.nesting + 1,
            _ => 0,
        };
        // It is opened even with no fork, because only an open variation can become a remark.
        self.open.push(Variation {
            bracket: self.at - 1,
            outer,
            first_node: tree.next_id(),
            first_annotation: self.movetext.annotations.len(),
            first_note: self.movetext.notes.len(),
            offset: self.numbering.offset,
            nesting,
        });
        let Some(fork) = fork else { return self.keep_as_remark() };
        self.line = Line { start: fork, last: fork };
        Ok(())
    }

    fn close_variation(&mut self) {
        if let Some(variation) = self.open.pop() {
            self.movetext.tree.notes_mut(variation.first_node).nesting = variation.nesting;
            self.line = variation.outer;
        }
    }

    /// Takes back the innermost variation, and keeps its text as a comment.
    fn keep_as_remark(&mut self) -> Result<(), SpannedError> {
        let Some(variation) = self.open.pop() else { return Ok(()) };
        self.take_back(&variation);
        let bracket = self.tokens[variation.bracket];
        let unread = (self.at - 1).max(variation.bracket + 1);
        let inside = self.tokens[unread..].iter().take_while(|token| token.depth > bracket.depth).count();
        self.at = unread + inside + 1;
        // Only a limit cuts a game short between two brackets.
        let Some(close) = self.tokens.get(unread + inside) else { return Ok(()) };
        let is_open_comment = |token: &&Token| token.kind == TokenKind::Syntax(SyntaxError::OpenComment);
        if let Some(brace) = self.tokens[unread..self.at].iter().find(is_open_comment) {
            return Err(SpannedError::new(&brace.span(), ReadErrorKind::Syntax(SyntaxError::OpenComment)));
        }
        if self.tokens[variation.bracket..self.at].iter().any(Token::looks_like_turn) {
            self.note(PlacedNote::NoVariation, bracket.span().start..close.span().end);
        }
        self.keep_prose(bracket.span().end..close.span().start);
        Ok(())
    }

    fn take_back(&mut self, variation: &Variation) {
        self.movetext.tree.roll_back(variation.first_node);
        self.movetext.annotations.truncate(variation.first_annotation);
        self.movetext.notes.truncate(variation.first_note);
        self.numbering.offset = variation.offset;
        self.line = variation.outer;
    }

    /// Prose that only white space parts from the last is one comment with it, and keeps its paragraphs.
    pub fn keep_prose(&mut self, span: Range<usize>) {
        if let Some((_, Annotation::Prose(last))) = self.movetext.annotations.last_mut()
            && self.text.get(last.end..span.start).is_some_and(|gap| gap.trim().is_empty())
        {
            last.end = span.end;
        } else {
            self.annotate(span, Annotation::Prose);
        }
    }

    pub fn note(&mut self, note: PlacedNote, span: Range<usize>) {
        self.movetext.note(note, span);
    }

    pub fn annotate(&mut self, span: Range<usize>, annotation: fn(Range<usize>) -> Annotation) {
        let opens_variation = self.line.last == self.line.start && !self.is_in_main_line();
        if opens_variation {
            self.movetext.annotations.push((self.movetext.tree.next_id(), Annotation::Preface(span)));
        } else {
            self.movetext.annotations.push((self.line.last, annotation(span)));
        }
    }

    pub fn finish(mut self, error: Option<SpannedError>) -> Movetext {
        if let Some(unfinished) = std::mem::take(&mut self.open).first() {
            self.take_back(unfinished);
        }
        if let Some(turn) = self.numbering.lapse.take() {
            self.note(PlacedNote::Unnumbered, turn);
        }
        Movetext { error, ..self.movetext }
    }
}
