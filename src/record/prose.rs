//! The rule for prose, as `docs/format.md` states it. Whatever the grammar has no place for comes here.

use std::ops::Range;

use super::{
    annotation::Annotation,
    ending::EndingWords,
    error::{PlacedNote, ReadErrorKind, SpannedError},
    grammar::{Built, Grammar},
    lex::Lexer,
    resolve::NotationError,
    signs::line,
    token::{Gap, Token, TokenKind, opens_moves},
};
use crate::rules::Color;

/// How many tokens ahead anything is looked for, which keeps a long text linear.
const HORIZON: usize = 2000;

pub(super) fn read(grammar: Grammar) -> Built {
    let mut reader = ProseReader { text: grammar.text, tokens: grammar.tokens, grammar, next_moves: 0, line_end: 0 };
    let error = reader.read().err();
    reader.grammar.finish(error)
}

struct ProseReader<'a> {
    text: &'a str,
    tokens: &'a [Token],
    grammar: Grammar<'a>,
    /// The first token of the next line of moves, as far as that has been looked for.
    next_moves: usize,
    /// The same for the first token of the next line.
    line_end: usize,
}

/// How the next line of moves gives the turn that is due.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Given {
    Not,
    /// It starts with a legal turn. That proves little, since a whole move may be lost before it.
    Perhaps,
    ByNumber,
}

impl ProseReader<'_> {
    fn read(&mut self) -> Result<(), SpannedError> {
        while self.grammar.at < self.tokens.len() {
            if self.grammar.is_in_main_line() && self.starts_prose() {
                self.read_prose()?;
            } else {
                self.look_into_comment();
                self.grammar.step()?;
            }
        }
        Ok(())
    }

    fn is_legal(&self, index: usize) -> bool {
        self.grammar.turn_at(index).is_some_and(|joined| joined.turn.is_ok())
    }

    /// Numbers and turns are prose too where they only open a sentence, as in `7 cups later` and `e4 was better`.
    fn starts_prose(&mut self) -> bool {
        let at = self.grammar.at;
        let (token, next) = (self.tokens[at], self.tokens.get(at + 1));
        let has_remark = next.is_some_and(Token::is_remark);
        match token.kind {
            TokenKind::Prose | TokenKind::Typo | TokenKind::Ending { .. } | TokenKind::Close => true,
            TokenKind::Fen => self.grammar.fen != Some(token.span()),
            TokenKind::NullMove => token.starts_line() || has_remark,
            TokenKind::Result(_) => {
                !self.grammar.is_under_way() && self.tokens[0].kind != TokenKind::Tag && next.is_some()
            }
            TokenKind::Number { number, dots } => {
                let has_turn = next.is_some_and(|next| next.spelling().is_some()) && (dots > 0 || number < 1000);
                let is_stray = next.is_none_or(Token::starts_line) && !has_turn && !self.grammar.is_due(&token, false);
                has_remark || is_stray
            }
            TokenKind::Turn(_) if !is_turn_like(&token) && !self.is_legal(at) => true,
            TokenKind::Turn(_) if !has_remark => false,
            TokenKind::Turn(_) if self.grammar.is_over() => true,
            TokenKind::Turn(_) if token.starts_line() => !self.is_legal(at) || self.given(at + 1) == Given::ByNumber,
            // The cell after Black's is for remarks.
            TokenKind::Turn(_) => {
                let follows_black = self.grammar.position().mover() == Color::White && self.follows_turn(at);
                follows_black && token.gap == Gap::Cell && next.is_some_and(|next| next.gap < Gap::Cell)
            }
            _ => false,
        }
    }

    fn follows_turn(&self, index: usize) -> bool {
        index > 0 && self.tokens[index - 1].spelling().is_some()
    }

    fn given(&mut self, from: usize) -> Given {
        if self.next_moves < from {
            let mut later = from..self.tokens.len();
            self.next_moves = later.find(|&index| opens_moves(self.tokens, index)).unwrap_or(self.tokens.len());
        }
        match self.tokens.get(self.next_moves) {
            Some(number) if self.grammar.is_due(number, true) => Given::ByNumber,
            Some(number) if self.grammar.is_due(number, false) && self.is_legal(self.next_moves + 1) => Given::Perhaps,
            _ if self.is_legal(self.next_moves) => Given::Perhaps,
            _ => Given::Not,
        }
    }

    /// Reads as far as the end of the line, or to where the game goes on or ends within it.
    fn read_prose(&mut self) -> Result<(), SpannedError> {
        let (tokens, at) = (self.tokens, self.grammar.at);
        if self.line_end <= at {
            self.line_end = (at + 1..tokens.len()).find(|&index| tokens[index].starts_line()).unwrap_or(tokens.len());
        }
        let (end, given) = (self.line_end, self.given(self.line_end));
        if !self.grammar.is_over() && given != Given::ByNumber {
            self.refuse_typo(at..end)?;
            for index in (at..end).filter(|_| given == Given::Not) {
                if self.resume(at, index) || self.conclude(at, index) {
                    return Ok(());
                }
            }
            self.refuse_interruption(at..end)?;
            self.note_first_turn(tokens[at..end].iter().copied(), 0);
        }
        self.keep(at..end);
        Ok(())
    }

    /// Prose must not start with what was meant for the turn that is due. A title may look like that.
    fn refuse_typo(&self, line: Range<usize>) -> Result<(), SpannedError> {
        let (first, is_last_line) = (&self.tokens[line.start], self.next_moves == self.tokens.len());
        let is_alone = line.len() == 1 || !self.tokens[line.start + 1].is_remark();
        let is_title = !self.grammar.is_under_way() && first.starts_line() && (line.len() == 1 || !is_alone);
        let is_among_turns =
            self.follows_turn(line.start) && (!first.starts_line() || self.tokens[line.start - 1].starts_line());
        let is_typo = match first.kind {
            TokenKind::Typo => !is_title || is_last_line && is_alone,
            // What is left of `e4`.
            TokenKind::Number { number: ..100, .. } => is_alone && is_among_turns,
            _ => is_turn_like(first) && !is_title && is_last_line,
        };
        let turn = self.grammar.turn_at(line.start).map_or(Err(NotationError::NotATurn), |joined| joined.turn);
        turn.err()
            .filter(|_| is_typo)
            .map_or(Ok(()), |error| Err(SpannedError::new(&first.span(), ReadErrorKind::Turn(error))))
    }

    /// Whether a parenthesis closes after the token `index` that was opened before it. A smile is none.
    fn is_aside(&self, index: usize) -> bool {
        let mut depth = 0;
        let later = self.tokens[index..self.next_moves.clamp(index, index + HORIZON)].iter();
        later.filter(|token| !self.text[..token.span().start].ends_with(':')).any(|token| {
            depth += i32::from(token.kind == TokenKind::Open) - i32::from(token.kind == TokenKind::Close);
            depth < 0
        })
    }

    /// Goes on with the game if the token `index` is the last to give the number that is due and a legal turn.
    fn resume(&mut self, start: usize, index: usize) -> bool {
        let gives_turn = |index: usize| {
            let token = &self.tokens[index];
            let is_number = matches!(token.kind, TokenKind::Number { dots: 1.., .. }) && token.depth == 0;
            is_number && self.grammar.is_due(token, true) && self.is_legal(index + 1) && !self.is_aside(index)
        };
        let goes_on =
            index > start && gives_turn(index) && !(index + 1..self.next_moves.min(index + HORIZON)).any(gives_turn);
        if goes_on {
            self.grammar.note(PlacedNote::Continuation, self.tokens[index].span());
            self.keep(start..index);
        }
        goes_on
    }

    /// Takes the token `index` for the end of the game, if it says so.
    fn conclude(&mut self, start: usize, index: usize) -> bool {
        let token = self.tokens[index];
        let (words, is_whole_sentence) = match token.kind {
            TokenKind::Ending { words, is_whole_sentence } => (words, is_whole_sentence),
            TokenKind::Result(Some(score)) if index + 1 == self.line_end => (EndingWords::Score(score), true),
            _ => return false,
        };
        if !self.grammar.is_under_way() || self.is_aside(index) {
            return false;
        }
        self.keep(start..index + usize::from(!is_whole_sentence));
        if is_whole_sentence {
            self.grammar.annotate(token.span(), Annotation::Ending);
        }
        self.grammar.built.claims_mate |= words == EndingWords::Mate;
        (self.grammar.built.ending, self.grammar.at) = (Some((words, token.span())), index + 1);
        true
    }

    /// Moves that run on to the end of the line are the game's own, with a stray word before them.
    fn refuse_interruption(&self, line: Range<usize>) -> Result<(), SpannedError> {
        let Self { tokens, text, .. } = *self;
        let tail =
            line.clone().rfind(|&index| tokens[index].kind == TokenKind::Prose).map_or(line.start, |last| last + 1);
        let mut turns = (tail..line.end).filter(|&index| is_turn_like(&tokens[index]) && !self.is_aside(index));
        let Some(first) = turns.next() else { return Ok(()) };
        let is_due = |number: usize| self.grammar.is_due(&tokens[number], true);
        let is_announced = first > tail && is_due(first - 1) || self.grammar.is_under_way() && is_due(line.start);
        let is_sentence = turns.next().is_none() && text[tokens[first].span()].ends_with('.');
        if (self.is_legal(first) || is_announced) && !is_sentence {
            let words = tokens[line.start].span().start..tokens[first].span().end;
            return Err(SpannedError::new(&words, ReadErrorKind::ProseRunsIntoTurn));
        }
        Ok(())
    }

    /// A `;`, a `%` and a lost `}` can each hide turns.
    fn look_into_comment(&mut self) {
        let (token, text) = (self.tokens[self.grammar.at], self.text);
        let span = token.span();
        let may_hide = match token.kind {
            TokenKind::Comment => text[..span.start].ends_with(';') || text[span.clone()].contains('{'),
            kind => kind == TokenKind::Skipped,
        };
        let is_open = self.grammar.is_in_main_line() && !self.grammar.is_over();
        if may_hide && is_open && self.given(self.grammar.at + 1) != Given::ByNumber {
            self.note_first_turn(Lexer::new(&text[span.clone()]), span.start);
        }
    }

    /// The places of `tokens` are counted from `offset`.
    fn note_first_turn(&mut self, mut tokens: impl Iterator<Item = Token>, offset: usize) {
        if let Some(Range { start, end }) = tokens.find(is_turn_like).map(|turn| turn.span()) {
            self.grammar.note(PlacedNote::PassedOver, offset + start..offset + end);
        }
    }

    /// Keeps these tokens as a comment, with the bullet or the full stop around them.
    fn keep(&mut self, kept: Range<usize>) {
        let Self { tokens, text, .. } = *self;
        let Some((first, last)) = tokens[kept.clone()].first().zip(tokens[kept.clone()].last()) else { return };
        let (mut start, after) = (first.span().start, &text[last.span().end..]);
        if first.starts_line() {
            start = text[..start].rfind('\n').map_or(0, |line_end| line_end + 1);
        }
        let rest = match tokens.get(kept.end).filter(|next| !next.starts_line()) {
            Some(next) => &text[last.span().end..next.span().start],
            None if first.starts_line() => line(after),
            None => line(after).trim_end_matches(['"', '|', ',', ';', ' ', '\t']),
        };
        self.grammar.keep_prose(start..last.span().end + rest.len());
        self.grammar.at = kept.end;
    }
}

/// Two files alone, as in `de`, are a word of some language.
fn is_turn_like(token: &Token) -> bool {
    token.kind == TokenKind::Typo
        || token.spelling().is_some_and(|it| it.push.is_some() || it.step().is_none_or(|step| !step.lacks_rank))
}
