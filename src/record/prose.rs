//! Finding the moves in free text. Whatever the grammar has no place for comes here, and the position decides.
//!
//! One rule governs it: text that could be the game's next turns is never passed over in silence.

use std::{cell::OnceCell, ops::Range};

use super::{
    fault::{Found, Problem, Snag},
    grammar::{Built, Grammar},
    resolve::Misread,
    signs::line,
    slip::{is_garbled, is_slip, is_split},
    token::{Ending, Gap, Kind, Token},
};
use crate::rules::{Color, Score};

/// How many tokens ahead a later mention of the due turn is looked for.
const HORIZON: usize = 2000;

pub(super) fn read(grammar: Grammar) -> Built {
    let mut reader = Reader { grammar, next_moves: 0, line_end: 0, asides: OnceCell::new() };
    let snag = reader.read().err();
    reader.grammar.finish(snag)
}

struct Reader<'a> {
    grammar: Grammar<'a>,
    /// The first token of the next line of moves, as far as that has been looked for.
    next_moves: usize,
    /// The first token of the next line. Remembering it keeps a long line linear.
    line_end: usize,
    /// For each token, whether it stands in parentheses.
    asides: OnceCell<Vec<bool>>,
}

/// How the next line of moves gives the turn that is due.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Given {
    Not,
    /// It starts with a legal turn. That proves little, since a whole move may be lost before it.
    Perhaps,
    ByNumber,
}

impl Reader<'_> {
    fn read(&mut self) -> Result<(), Snag> {
        while self.grammar.at < self.grammar.tokens.len() {
            if self.grammar.is_in_main_line() && self.starts_prose() {
                self.read_prose()?
            } else {
                self.grammar.step()?
            }
        }
        Ok(())
    }

    fn token(&self, index: usize) -> Option<&Token> {
        self.grammar.tokens.get(index)
    }

    fn is_legal(&self, index: usize) -> bool {
        self.grammar.turn_at(index).is_some_and(|joined| joined.turn.is_ok())
    }

    fn is_aside(&self, index: usize) -> bool {
        self.asides.get_or_init(|| asides(self.grammar.text, self.grammar.tokens))[index]
    }

    /// Numbers and turns are prose too where they only open a sentence, as in `7 cups later` and `e4 was better`.
    fn starts_prose(&mut self) -> bool {
        let at = self.grammar.at;
        let (token, next) = (self.grammar.tokens[at], self.token(at + 1).copied());
        let has_remark = next.is_some_and(|next| next.is_remark());
        match token.kind {
            Kind::Prose | Kind::Ending(_) | Kind::Close => true,
            Kind::NullMove => token.starts_line() || has_remark,
            Kind::Result(_) => {
                !self.grammar.is_under_way()
                    && !self.grammar.tokens.iter().take(1).any(|first| first.kind == Kind::Tag)
                    && next.is_some()
            }
            Kind::Number { number, dots } => {
                let is_alone = next.is_none_or(|next| next.starts_line());
                let has_turn = next.is_some_and(|next| next.spelling().is_some()) && (dots > 0 || number < 1000);
                has_remark || is_alone && !has_turn && !self.grammar.is_due(&token, false)
            }
            Kind::Turn(_) if has_remark && self.grammar.is_over => true,
            Kind::Turn(_) if has_remark && token.starts_line() => {
                !self.is_legal(at) || self.given(at + 1) == Given::ByNumber
            }
            // A cell of remarks may start with a turn.
            Kind::Turn(_) => {
                has_remark
                    && token.gap == Gap::Cell
                    && next.is_some_and(|next| next.gap < Gap::Cell)
                    && self.is_after_move(at)
            }
            _ => false,
        }
    }

    /// Whether the token `at` follows Black's turn directly, with no number between.
    fn is_after_move(&self, at: usize) -> bool {
        self.grammar.position().mover() == Color::White && at > 0 && self.grammar.tokens[at - 1].spelling().is_some()
    }

    fn given(&mut self, from: usize) -> Given {
        let tokens = self.grammar.tokens;
        let opens_moves = |index: &usize| {
            let (token, next) = (&tokens[*index], tokens.get(index + 1));
            let is_move =
                matches!(token.kind, Kind::Number { .. } | Kind::Turn(_)) && next.is_none_or(|next| !next.is_remark());
            is_move && token.depth == 0 && !token.follows_prose
        };
        if self.next_moves < from {
            self.next_moves = (from..tokens.len()).find(opens_moves).unwrap_or(tokens.len());
        }
        match tokens.get(self.next_moves) {
            Some(number) if self.grammar.is_due(number, true) => Given::ByNumber,
            Some(number) if self.grammar.is_due(number, false) && self.is_legal(self.next_moves + 1) => Given::Perhaps,
            _ if self.is_legal(self.next_moves) => Given::Perhaps,
            _ => Given::Not,
        }
    }

    /// Whether the token `index` is the number that is due, with its dot, before a legal turn.
    fn resumes_at(&self, index: usize) -> bool {
        let token = &self.grammar.tokens[index];
        matches!(token.kind, Kind::Number { dots: 1.., .. })
            && token.depth == 0
            && self.grammar.is_due(token, true)
            && self.is_legal(index + 1)
    }

    /// Reads as far as the end of the line, or to where the game goes on within it.
    fn read_prose(&mut self) -> Result<(), Snag> {
        let (tokens, at) = (self.grammar.tokens, self.grammar.at);
        if self.line_end <= at {
            self.line_end = (at + 1..tokens.len()).find(|&index| tokens[index].starts_line()).unwrap_or(tokens.len());
        }
        let end = self.line_end;
        let given = self.given(end);
        if self.grammar.is_over || given == Given::ByNumber {
            self.keep(at, end);
            return Ok(());
        }
        self.refuse_slip(at, end)?;
        for (index, token) in (at..).zip(&tokens[at..end]) {
            match token.kind {
                _ if given != Given::Not || self.is_aside(index) => {}
                Kind::Ending(ending) if self.ends_game(at..end, index, ending) => {
                    self.end(at, index, ending);
                    return Ok(());
                }
                Kind::Number { .. } if index > at && self.resumes_at(index) => {
                    let horizon = self.next_moves.min(index + HORIZON);
                    if (index + 1..horizon).any(|later| self.resumes_at(later) && !self.is_aside(later)) {
                        continue;
                    }
                    self.note(Found::Continuation, index);
                    self.keep(at, index);
                    return Ok(());
                }
                _ => {}
            }
        }
        self.audit(at, end, given)?;
        let last = &tokens[end - 1];
        let has_result = matches!(last.kind, Kind::Result(Some(_)))
            && end - 1 > at
            && given == Given::Not
            && self.grammar.is_under_way();
        if has_result && tokens[at].starts_line() {
            self.note(Found::Result, end - 1);
        }
        self.keep(at, end - usize::from(has_result));
        Ok(())
    }

    /// Prose must not stand where a turn has been announced, or start with what was meant for one.
    fn refuse_slip(&self, at: usize, end: usize) -> Result<(), Snag> {
        let Grammar { tokens, text, .. } = self.grammar;
        let (first, has_number) = (&tokens[at], self.grammar.is_due(&tokens[at], false) && at + 1 < end);
        if let (Some(joined), true) = (self.grammar.turn_at(at), self.grammar.is_under_way() && first.starts_line())
            && let (Err(misread), false) = (joined.turn, joined.spelling.step().is_some_and(|step| step.lacks_rank))
            && self.next_moves == tokens.len()
        {
            return Err(Snag::new(&first.span(), Problem::Turn(misread)));
        }
        let index = at + usize::from(has_number);
        let (token, is_under_way) = (&tokens[index], self.grammar.is_under_way());
        let start = token.span().start;
        let word = text[start..].split([' ', '\t', '\n', ',', ';', '"', '|']).next().unwrap_or_default();
        let has_digit = word.contains(|letter: char| letter.is_ascii_digit());
        let is_before_moves = index + 1 < end && tokens[index + 1].kind != Kind::Prose;
        let is_single = word.len() >= token.span().len() && (is_before_moves || is_under_way);
        let is_announced = has_number
            && (is_under_way
                || has_digit && word.starts_with(char::is_alphabetic)
                || is_before_moves
                || tokens[0].kind == Kind::Tag && first.kind != Kind::Number { number: 1, dots: 0 });
        let before = at.checked_sub(1).map(|before| &tokens[before]).filter(|_| is_under_way);
        let is_among_moves = !first.starts_line()
            && before.is_some_and(|before| matches!(before.kind, Kind::Turn(_) | Kind::Number { .. }));
        let is_in_column = before.is_some_and(|before| before.starts_line() && before.spelling().is_some());
        let position = self.grammar.position();
        let opening = tokens[index..end].iter().take(2).find(|token| token.kind == Kind::Prose);
        let is_meant = match token.kind {
            _ if is_under_way
                && opening.is_some_and(|it| is_garbled(&text[it.span()], &text[start..tokens[end - 1].span().end])) =>
            {
                true
            }
            Kind::Number { number, .. } => {
                let is_alone = tokens.get(index + 1).is_none_or(|next| !next.is_remark());
                number < 100 && is_alone && (is_among_moves || is_in_column)
            }
            Kind::Prose | Kind::Close => {
                is_announced
                    || is_in_column && has_digit && token.span().len() <= 3
                    || is_among_moves && (has_digit || word.ends_with('/'))
                    || is_under_way && is_split(&text[start..], position)
                    || (is_single || has_digit && is_under_way) && is_slip(word, position)
            }
            _ => false,
        };
        if is_meant { Err(Snag::new(&(start..start + word.len()), Problem::Turn(Misread::NotATurn))) } else { Ok(()) }
    }

    /// Moves that run on to the end of the line are the game's own, with a stray word before them. A legal turn
    /// that is only mentioned gets a note.
    fn audit(&mut self, at: usize, end: usize, given: Given) -> Result<(), Snag> {
        let Grammar { tokens, text, .. } = self.grammar;
        let tail = (at..end).rev().find(|&index| tokens[index].kind == Kind::Prose).map_or(at, |index| index + 1);
        let mut turns = (tail..end).filter(|&index| tokens[index].spelling().is_some() && !self.is_aside(index));
        if let Some(first) = turns.next() {
            let is_due = self.is_legal(first) || first > tail && self.grammar.is_due(&tokens[first - 1], true);
            let is_sentence = turns.next().is_none() && text[tokens[first].span()].ends_with('.');
            if is_due && !is_sentence {
                let start = tokens[at].span().start;
                return Err(Snag::new(&(start..tokens[first].span().end), Problem::Interrupted));
            }
        }
        let is_open = given == Given::Not && self.grammar.is_under_way() && self.next_moves == tokens.len();
        if let Some(index) = (at..end).find(|&index| is_open && self.is_legal(index)) {
            self.note(Found::Mention, index);
        }
        Ok(())
    }

    /// Words end the game where they open the prose, or name the loser and close their sentence.
    fn ends_game(&self, line: Range<usize>, index: usize, ending: Ending) -> bool {
        let Grammar { tokens, text, .. } = self.grammar;
        let has_stop = text[tokens[index].span()].ends_with(['.', '!']);
        let is_first = index == line.start;
        let goes_on = || (index..line.end).take(HORIZON).any(|later| !self.is_aside(later) && self.is_legal(later));
        self.grammar.is_under_way()
            && match ending {
                Ending::Resigned(Some(_)) => {
                    is_first || has_stop || tokens.get(index + 1).is_none_or(|next| !next.is_remark())
                }
                _ => is_first && (has_stop || !goes_on()),
            }
    }

    fn end(&mut self, at: usize, index: usize, ending: Ending) {
        // One word before it is only `and`.
        if index > at + 1 || self.grammar.text[self.grammar.tokens[at].span()].contains(' ') && index > at {
            self.keep(at, index + 1);
        }
        let mover = self.grammar.position().mover();
        match ending {
            Ending::Resigned(loser) => self.grammar.built.resigned = Some(loser.unwrap_or(mover)),
            Ending::Draw => self.grammar.built.result = Some(Score::Draw),
            Ending::Mate => self.grammar.built.claims_mate = true,
        }
        (self.grammar.at, self.grammar.is_over) = (index + 1, ending != Ending::Mate);
    }

    /// Keeps the tokens from `at` up to `end` as a comment, with the bullet or the full stop around them.
    fn keep(&mut self, at: usize, end: usize) {
        let Grammar { tokens, text, .. } = self.grammar;
        let (mut start, last) = (tokens[at].span().start, tokens[end - 1].span().end);
        if tokens[at].starts_line() {
            start = text[..start].rfind('\n').map_or(0, |line_end| line_end + 1);
        }
        let rest = match tokens.get(end).filter(|next| !next.starts_line()) {
            Some(next) => &text[last..next.span().start],
            None if tokens[at].starts_line() => line(&text[last..]),
            None => line(&text[last..]).trim_end_matches(['"', '|', ',', ';', ' ', '\t']),
        };
        self.grammar.keep_prose(start..last + rest.len());
        self.grammar.at = end;
    }

    fn note(&mut self, found: Found, index: usize) {
        self.grammar.note(found, self.grammar.tokens[index].span());
    }
}

/// A parenthesis sets nothing aside unless it is closed before the next line of moves, and a smile is none.
fn asides(text: &str, tokens: &[Token]) -> Vec<bool> {
    let (mut asides, mut closes) = (vec![false; tokens.len()], Vec::new());
    let mut pairs = Vec::new();
    for (index, token) in tokens.iter().enumerate().rev() {
        match token.kind {
            Kind::Open | Kind::Close if text[..token.span().start].ends_with(':') => {}
            Kind::Close => closes.push(index),
            Kind::Open => pairs.extend(closes.pop().map(|close| index..close)),
            _ => {}
        }
        if token.starts_line() && token.kind != Kind::Prose {
            closes.clear();
        }
    }
    for pair in pairs.into_iter().rev() {
        if !asides[pair.start] {
            asides[pair].fill(true);
        }
    }
    asides
}
