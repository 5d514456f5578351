//! Accounting for the prose of a game as it is played through. Whatever the grammar has no place for comes here.

use std::ops::Range;

use super::mark::opens_prose;
use crate::{
    record::{
        annotation::Annotation,
        error::{PlacedNote, ReadErrorKind, SpannedError, SyntaxError},
        grammar::Grammar,
        lex::Lexer,
        movetext::Movetext,
        resolve::NotationError,
        signs::line,
        token::{EndingWords, Token, TokenKind},
    },
    rules::Color,
};

/// How many tokens ahead a number is looked for, which keeps a long text linear.
const HORIZON: usize = 2000;

pub(in crate::record) fn read(grammar: Grammar) -> Movetext {
    let mut audit = Audit::new(grammar);
    let error = audit.read().err();
    audit.grammar.finish(error)
}

struct Audit<'a> {
    text: &'a str,
    tokens: &'a [Token],
    grammar: Grammar<'a>,
    /// The last turn that is not within a sentence.
    last_sure_turn: Option<usize>,
    /// The first token of the next line of moves, as far as that has been looked for.
    next_moves: usize,
    /// The same for the first token of the next line.
    line_end: usize,
    has_kept_prose: bool,
}

/// What the next line of moves says of the prose before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sequel {
    /// It starts with the number that is due, so the prose hides nothing.
    Vouches,
    /// It can be played. That proves little, since a whole move may be lost before it.
    Fits,
    /// There is none, or it needs other turns before it.
    Lacking,
}

impl<'a> Audit<'a> {
    fn new(grammar: Grammar<'a>) -> Self {
        let Grammar { text, tokens, .. } = grammar;
        let mut audit =
            Self { text, tokens, grammar, last_sure_turn: None, next_moves: 0, line_end: 0, has_kept_prose: false };
        audit.last_sure_turn = (0..tokens.len())
            .rfind(|&index| tokens[index].is_turn() && (tokens[index].stands_clear() || audit.closes_line(index)));
        audit
    }

    fn read(&mut self) -> Result<(), SpannedError> {
        while self.grammar.at < self.tokens.len() {
            if !self.grammar.is_in_main_line() {
                self.grammar.step()?;
            } else if self.is_at_prose() {
                self.read_prose()?;
            } else {
                self.look_into_comment();
                self.grammar.step()?;
            }
        }
        Ok(())
    }

    /// Where these tokens are in the text. There is at least one.
    fn span(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].span().start..self.tokens[tokens.end - 1].span().end
    }

    fn is_legal(&self, index: usize) -> bool {
        self.grammar.turn_at(index).is_some_and(|joined| joined.turn.is_ok())
    }

    /// Whether the token `index` is the last of some moves that end their line. One turn and a full stop is a sentence.
    fn closes_line(&self, index: usize) -> bool {
        let token = &self.tokens[index];
        if token.depth > 0 {
            return false;
        }
        if let Some(next) = self.tokens.get(index + 1)
            && !next.starts_line()
            && (next.kind == TokenKind::Words || next.is_turn() || next.is_number())
        {
            return false;
        }
        let just_before = &self.tokens[index.saturating_sub(2)..index];
        let follows_turn = just_before.iter().any(|earlier| earlier.is_turn() && earlier.is_prose);
        follows_turn || !self.text[token.span()].ends_with('.')
    }

    /// Whether prose starts at the next token. The position overrules the marks only where it knows better.
    fn is_at_prose(&mut self) -> bool {
        let at = self.grammar.at;
        let (before, later) = self.tokens.split_at(at);
        let token = &later[0];
        let is_marked = opens_prose(before.last(), token, later.get(1));
        match token.kind {
            TokenKind::Number { .. } | TokenKind::Turn(_) if self.grammar.is_over() => token.is_prose,
            // Words behind the number that is due stand for its turn, unless the next line gives that number again.
            TokenKind::Number { .. } if is_marked && self.is_number_of_next_turn(token) => self.is_vouched(at + 1),
            // In a numbered game, turns with no number that run into words are talk.
            TokenKind::Turn(_) if self.grammar.lacks_number() => {
                let after_turns = later.iter().skip(1).take_while(|it| !it.starts_line()).find(|it| !it.is_turn());
                after_turns.is_some_and(|it| it.kind == TokenKind::Words)
            }
            // A result before the first turn is part of a title.
            TokenKind::Result(_) => !self.grammar.is_under_way() && self.last_sure_turn.is_some(),
            _ => is_marked,
        }
    }

    /// A number with no dot may be any number, so it counts only in a game that has numbers already.
    fn is_number_of_next_turn(&self, number: &Token) -> bool {
        if number.is_dotted_number() {
            self.grammar.is_due(number)
        } else {
            self.grammar.is_numbered() && self.grammar.is_exactly_due(number)
        }
    }

    /// Whether the first line of moves from the token `from` on starts with the number that is due.
    fn is_vouched(&mut self, from: usize) -> bool {
        self.sequel(from) == Sequel::Vouches
    }

    fn sequel(&mut self, from: usize) -> Sequel {
        if self.next_moves < from {
            let is_move = |token: &Token| token.stands_clear() && (token.is_number() || token.is_turn());
            self.next_moves = self.find(from, is_move);
        }
        match self.tokens.get(self.next_moves) {
            Some(number) if self.grammar.is_exactly_due(number) => Sequel::Vouches,
            Some(number) if self.grammar.is_due(number) && self.is_legal(self.next_moves + 1) => Sequel::Fits,
            _ if self.is_legal(self.next_moves) => Sequel::Fits,
            _ => Sequel::Lacking,
        }
    }

    /// The first such token that is not before `from`, or the end.
    fn find(&self, from: usize, is_sought: impl Fn(&Token) -> bool) -> usize {
        self.tokens[from..].iter().position(is_sought).map_or(self.tokens.len(), |distance| from + distance)
    }

    /// Reads as far as the end of the line, or to where the game goes on or ends within it.
    fn read_prose(&mut self) -> Result<(), SpannedError> {
        let start = self.grammar.at;
        if self.line_end <= start {
            self.line_end = self.find(start + 1, Token::starts_line);
            self.refuse_unclosed(start..self.line_end)?;
        }
        let prose = start..self.line_end;
        let sequel = self.sequel(prose.end);
        if sequel == Sequel::Vouches {
            // The numbers cannot say which is Black's turn in `1. e4 c5 was better. e5`.
            let tokens = &self.tokens[prose.clone()];
            if !tokens[0].starts_line() && tokens.iter().any(Token::looks_like_turn) {
                self.note_doubt(prose.clone());
            } else if !self.has_kept_prose {
                self.grammar.note(PlacedNote::Prose, self.span(prose.clone()));
            }
            return self.keep(prose);
        }
        if !self.grammar.is_over() {
            if self.is_legal(start) {
                return self.play_opening_turn();
            }
            self.refuse_no_turn(prose.clone())?;
            if sequel == Sequel::Lacking {
                for index in prose.clone() {
                    if self.is_where_game_goes_on(index) {
                        return self.go_on(start, index);
                    }
                    if let Some(words) = self.ending_at(index) {
                        return self.conclude(start..index, words);
                    }
                }
            }
            self.refuse_interruption(prose.clone())?;
        }
        self.note_doubt(prose.clone());
        self.keep(prose)
    }

    /// What is never closed may go on for lines, and hold turns that are not the game's.
    fn refuse_unclosed(&self, prose: Range<usize>) -> Result<(), SpannedError> {
        for token in &self.tokens[prose] {
            if let TokenKind::Syntax(error @ (SyntaxError::OpenBracket | SyntaxError::OpenComment)) = token.kind
                && !self.grammar.is_over()
            {
                return Err(SpannedError::new(&token.span(), ReadErrorKind::Syntax(error)));
            }
        }
        Ok(())
    }

    /// Prose must not stand in the place of the turn that is due, nor start with what was meant for it.
    fn refuse_no_turn(&self, prose: Range<usize>) -> Result<(), SpannedError> {
        let first = &self.tokens[prose.start];
        let is_refused = match first.kind {
            TokenKind::Ending { .. } => false,
            _ if self.grammar.is_behind_number() => true,
            TokenKind::Misspelt => !self.is_title(prose),
            TokenKind::Words => prose.len() == 1 && self.may_be_blacks_last_turn(first),
            _ => false,
        };
        if !is_refused {
            return Ok(());
        }
        Err(SpannedError::new(&first.span(), ReadErrorKind::Turn(NotationError::NotATurn)))
    }

    /// Whether `words` are a single word that stands where Black's turn would, at the end of a game that is not over.
    fn may_be_blacks_last_turn(&self, words: &Token) -> bool {
        let position = self.grammar.position();
        let is_one_word = self.text[words.span()].chars().all(char::is_alphabetic);
        let is_blacks_place = self.grammar.is_numbered() && position.mover() == Color::Black && !words.starts_line();
        let is_last = self.next_moves == self.tokens.len();
        is_one_word && is_blacks_place && is_last && position.decision().is_none()
    }

    /// A line before the first turn may start with anything, as `B12 or thereabouts` does, unless more turns follow on it.
    fn is_title(&self, prose: Range<usize>) -> bool {
        let has_no_turn = !self.tokens[prose].get(1).is_some_and(Token::looks_like_turn);
        !self.grammar.is_under_way() && self.next_moves < self.tokens.len() && has_no_turn
    }

    /// Whether the token `index` is the last, before the next line of moves, to give the number that is due and a legal turn.
    fn is_where_game_goes_on(&self, index: usize) -> bool {
        let gives_turn = |index: usize| {
            let token = &self.tokens[index];
            token.is_dotted_number()
                && token.depth == 0
                && self.grammar.is_exactly_due(token)
                && self.is_legal(index + 1)
        };
        index > self.grammar.at
            && gives_turn(index)
            && !(index + 1..self.next_moves.min(index + HORIZON)).any(gives_turn)
    }

    /// Keeps the prose from `start`, and goes on with the game at the token `number`.
    fn go_on(&mut self, start: usize, number: usize) -> Result<(), SpannedError> {
        self.trust(number..number + 2)?;
        self.note_doubt(start..number);
        self.keep(start..number)
    }

    /// Plays the turn that opens a sentence.
    fn play_opening_turn(&mut self) -> Result<(), SpannedError> {
        let turn = self.grammar.at;
        let words = self.find(turn, |token| token.kind == TokenKind::Words);
        self.trust(turn..self.tokens.len().min(words + 1))?;
        self.grammar.step()
    }

    /// A turn in a sentence may be only talk, unless a later one bears it out.
    fn trust(&mut self, turn: Range<usize>) -> Result<(), SpannedError> {
        let words = self.span(turn.clone());
        if self.last_sure_turn < Some(turn.end - 1) {
            return Err(SpannedError::new(&words, ReadErrorKind::TurnInSentence));
        }
        self.grammar.note(PlacedNote::Continuation, words);
        Ok(())
    }

    /// The end of the game that the token `index` tells, if it tells one.
    fn ending_at(&self, index: usize) -> Option<EndingWords> {
        if !self.grammar.is_under_way() {
            return None;
        }
        match self.tokens[index].kind {
            TokenKind::Ending { words, .. } => Some(words),
            TokenKind::Result(Some(score)) if index + 1 == self.line_end => Some(EndingWords::Score(score)),
            _ => None,
        }
    }

    /// Ends the game by the `words` that follow `prose`.
    fn conclude(&mut self, prose: Range<usize>, words: EndingWords) -> Result<(), SpannedError> {
        let token = self.tokens[prose.end];
        if !prose.is_empty() {
            self.refuse_interruption(prose.clone())?;
            self.note_doubt(prose.clone());
        }
        if let TokenKind::Ending { is_whole_sentence: false, .. } = token.kind {
            self.keep(prose.start..prose.end + 1)?;
        } else {
            self.keep(prose.clone())?;
            self.grammar.annotate(token.span(), Annotation::Ending);
        }
        self.grammar.movetext.claims_mate |= words == EndingWords::Mate;
        self.grammar.movetext.ending = Some((words, token.span()));
        self.grammar.at = prose.end + 1;
        Ok(())
    }

    /// Moves that run on to the end of the line may be the game's own, with a stray word before them.
    fn refuse_interruption(&self, prose: Range<usize>) -> Result<(), SpannedError> {
        let is_unbracketed = |index: &usize| self.tokens[*index].depth == 0;
        let last_words =
            prose.clone().filter(is_unbracketed).rfind(|&index| self.tokens[index].kind == TokenKind::Words);
        let tail = last_words.unwrap_or(prose.start)..prose.end;
        let mut turns = tail.filter(is_unbracketed).filter(|&index| self.tokens[index].looks_like_turn());
        let Some(first) = turns.next() else { return Ok(()) };
        let last = turns.next_back().unwrap_or(first);
        let has_due_number = first > prose.start && self.grammar.is_exactly_due(&self.tokens[first - 1]);
        let may_be_next_turn = self.is_legal(first) || has_due_number;
        if may_be_next_turn && self.closes_line(last) {
            return Err(SpannedError::new(&self.span(prose.start..first + 1), ReadErrorKind::ProseRunsIntoTurn));
        }
        Ok(())
    }

    /// Says where prose stands that no number vouches for, and where its first turn does.
    fn note_doubt(&mut self, prose: Range<usize>) {
        let is_afterword = self.grammar.is_over() && self.has_kept_prose;
        if !is_afterword && !self.tokens[prose.start].looks_like_turn() {
            self.grammar.note(PlacedNote::Prose, self.span(prose.clone()));
        }
        self.note_first_turn(self.tokens[prose].iter().copied(), 0);
    }

    /// A `;`, a `%` and a lost `}` can each hide turns.
    fn look_into_comment(&mut self) {
        let token = self.tokens[self.grammar.at];
        let span = token.span();
        let may_hide = match token.kind {
            TokenKind::Comment => self.text[..span.start].ends_with(';') || self.text[span.clone()].contains('{'),
            kind => kind == TokenKind::Skipped,
        };
        if may_hide && !self.grammar.is_over() && !self.is_vouched(self.grammar.at + 1) {
            // What is in braces was meant as a comment, where `0:05:03` is a time and no misspelt castling.
            let is_braced = self.text[..span.start].ends_with('{');
            let words = Lexer::new(&self.text[span.clone()]).filter(|word| word.is_turn() || !is_braced);
            self.note_first_turn(words, span.start);
        }
    }

    /// The places of `tokens` are counted from `offset`.
    fn note_first_turn(&mut self, mut tokens: impl Iterator<Item = Token>, offset: usize) {
        if let Some(turn) = tokens.find(Token::looks_like_turn) {
            self.grammar.note(PlacedNote::PassedOver, offset + turn.span().start..offset + turn.span().end);
        }
    }

    /// Keeps these tokens as a comment, with the bullet or the full stop around them.
    fn keep(&mut self, prose: Range<usize>) -> Result<(), SpannedError> {
        let kept = &self.tokens[prose.clone()];
        let Some((first, last)) = kept.first().zip(kept.last()) else { return Ok(()) };
        for index in prose.clone().filter(|&index| self.tokens[index].kind == TokenKind::Fen) {
            self.grammar.check_diagram(index)?;
        }
        let mut start = first.span().start;
        if first.starts_line() {
            start = self.text[..start].rfind('\n').map_or(0, |line_end| line_end + 1);
        }
        let after = &self.text[last.span().end..];
        let rest = match self.tokens.get(prose.end) {
            Some(next) if !next.starts_line() => &self.text[last.span().end..next.span().start],
            _ if first.starts_line() => line(after),
            _ => line(after).trim_end_matches(['"', '|', ',', ';', ' ', '\t']),
        };
        self.has_kept_prose = true;
        self.grammar.keep_prose(start..last.span().end + rest.len());
        self.grammar.at = prose.end;
        Ok(())
    }
}
