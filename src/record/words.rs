//! Text → words.

use std::ops::Range;

use super::{
    fault::Flaw,
    prose::{self, Line},
    scan::{self, Token},
    spelling::Step,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Word {
    pub kind: Kind,
    /// Where it stands in the text. For a comment, without its brackets.
    pub span: Range<usize>,
    /// How many parentheses are around it. A parenthesis counts itself.
    pub depth: u32,
}

impl Word {
    /// This word as the push of the word before it, if it has the shape of one.
    pub fn as_push(&self) -> Option<Step> {
        let Kind::Token(Token::Turn(spelling)) = self.kind else { return None };
        spelling.as_push()
    }

    /// The push that a comma with no space after it may join to this word.
    pub fn push_after_comma(&self, text: &str, next: Option<&Self>) -> Option<Step> {
        let is_joined = |next: &&Self| text.get(self.span.end..next.span.start) == Some(",");
        next.filter(|_| matches!(self.kind, Kind::Token(Token::Turn(_)))).filter(is_joined)?.as_push()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Token(Token),
    Tag,
    Comment,
    Prose,
    /// See [`Line::Doubtful`].
    Doubtful {
        number: Option<u32>,
    },
    Open,
    Close,
    Flaw(Flaw),
}

pub(super) struct Words<'a> {
    text: &'a str,
    at: usize,
    /// Whether the next word opens a line, which may then be prose.
    starts_line: bool,
    /// The parentheses that are open, if any.
    group: Option<Group>,
    /// Up to here, a `;` is known to separate turns. Remembering it keeps a long line linear.
    separators_end: usize,
    /// Up to here, a `{` is known to have no `}`.
    unclosed_end: usize,
}

#[derive(Clone, Copy)]
struct Group {
    start: usize,
    depth: u32,
    starts_line: bool,
    /// An unknown word has shown the innermost parentheses to be a remark, in which PGN's signs mean nothing.
    in_remark: bool,
}

impl<'a> Words<'a> {
    pub fn of_file(text: &'a str) -> Self {
        Self { text, at: 0, starts_line: true, group: None, separators_end: 0, unclosed_end: 0 }
    }

    /// The words of a line that is known to hold moves.
    pub fn of_moves(text: &'a str) -> Self {
        Self { starts_line: false, ..Self::of_file(text) }
    }

    /// Goes to the next line that opens with a tag or with move 1, without looking at the words on the way.
    pub fn skip_to_next_game(&mut self) {
        let rest = self.rest();
        let is_move_one = |line: &str| matches!(scan::token(line).0, Token::Number { number: 1, for_black: false });
        let opens_game = |line: &str| line.starts_with('1') && is_move_one(line) || scan::tag(line).is_some();
        self.at +=
            rest.match_indices('\n').map(|(at, _)| at).find(|at| opens_game(&rest[at + 1..])).unwrap_or(rest.len());
        self.group = None;
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take(&mut self, kind: Kind, len: usize) -> Word {
        self.at += len;
        Word { kind, span: self.at - len..self.at, depth: self.group.map_or(0, |group| group.depth) }
    }

    fn take_line(&mut self, kind: Kind) -> Word {
        self.take(kind, scan::line(self.rest()).len())
    }

    fn skip_space(&mut self) {
        loop {
            let rest = self.rest();
            if rest.starts_with('%') && (self.at == 0 || self.text[..self.at].ends_with('\n')) {
                self.at += scan::line(rest).len();
                continue;
            }
            self.at += rest.len() - scan::skip_blanks(rest).len();
            match self.rest().as_bytes().first() {
                Some(b'\n') => self.starts_line = true,
                Some(b',') => {}
                _ => return,
            }
            self.at += 1;
        }
    }

    /// The next word of a line that holds moves, or `None` for one that says nothing.
    fn word_of_moves(&mut self, starts_line: bool) -> Option<Word> {
        let rest = self.rest();
        match (rest.as_bytes().first()?, &mut self.group) {
            (b'{', _) => Some(self.braced_comment()),
            (b';', _) => self.semicolon(),
            (b'[', None) if scan::tag_start(rest).is_some() => Some(match scan::tag(rest) {
                Some((.., len)) => self.take(Kind::Tag, len),
                None => self.take_line(Kind::Flaw(Flaw::OpenTag)),
            }),
            (b'(', group) if scan::count(rest).is_none() => {
                group.get_or_insert(Group { start: self.at, depth: 0, starts_line, in_remark: false }).depth += 1;
                Some(self.take(Kind::Open, 1))
            }
            (b')', &mut Some(group)) => {
                let close = self.take(Kind::Close, 1);
                // What follows a remark at the start of a line may well be more prose.
                self.starts_line = group.starts_line && group.in_remark;
                self.group =
                    Some(Group { depth: group.depth - 1, in_remark: false, ..group }).filter(|it| it.depth > 0);
                Some(close)
            }
            _ => self.token(),
        }
    }

    fn token(&mut self) -> Option<Word> {
        let (mut token, len) = scan::token(self.rest());
        if self.group.is_some() {
            // In parentheses, `1)` closes them and `White resigned` is only talk.
            let closes = matches!(token, Token::Number { .. }) && self.text[self.at..][..len].contains(')');
            if closes || matches!(token, Token::Unknown | Token::Resigned(_)) {
                return Some(self.rest_of_remark());
            }
        } else if let Token::Resigned(_) = token {
            self.starts_line = true;
        } else if self.rest().starts_with('(') {
            // A number of stones with no move before it.
            token = Token::Unknown;
        }
        Some(self.take(Kind::Token(token), len)).filter(|_| token != Token::Filler)
    }

    fn rest_of_remark(&mut self) -> Word {
        self.group = self.group.map(|group| Group { in_remark: true, ..group });
        self.take(Kind::Token(Token::Unknown), scan::remark_len(self.rest()))
    }

    fn braced_comment(&mut self) -> Word {
        if self.at >= self.unclosed_end {
            let rest = self.rest();
            let is_end = |&(at, sign): &(usize, &str)| sign == "}" || starts_next_game(rest.split_at(at));
            let len = rest.match_indices(['}', '\n']).find(is_end).map_or(rest.len(), |(at, _)| at);
            if rest[len..].starts_with('}') {
                let braced = self.take(Kind::Comment, len + 1);
                return Word { span: braced.span.start + 1..braced.span.end - 1, ..braced };
            }
            self.unclosed_end = self.at + len;
        }
        self.take_line(Kind::Flaw(Flaw::OpenComment))
    }

    fn semicolon(&mut self) -> Option<Word> {
        self.at += 1;
        if self.at > self.separators_end {
            // The parenthesis that closes a remark is not to be lost in a comment, but a smile closes nothing.
            let remark = self.group.and_then(|_| scan::remark_on_line(self.rest()));
            if remark.is_some_and(|(inside, _)| !inside.ends_with([':', '-'])) {
                return Some(self.rest_of_remark());
            }
            let line = scan::line(self.rest());
            if !prose::holds_only_moves(line) {
                return Some(self.take(Kind::Comment, line.len()));
            }
            self.separators_end = self.at + line.len();
        }
        None
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        loop {
            self.skip_space();
            let (rest, starts_line) = (self.rest(), std::mem::take(&mut self.starts_line));
            if let Some(group) = self.group.take_if(|_| rest.is_empty() || starts_line && scan::tag(rest).is_some()) {
                return Some(Word {
                    kind: Kind::Flaw(Flaw::OpenParenthesis),
                    span: group.start..group.start + 1,
                    depth: 0,
                });
            }
            if rest.is_empty() {
                return None;
            }
            let word = match if starts_line && self.group.is_none() { prose::classify(rest) } else { Line::Moves } {
                Line::Moves => self.word_of_moves(starts_line),
                Line::Prose => Some(self.take_line(Kind::Prose)),
                Line::Doubtful { number } => Some(self.take_line(Kind::Doubtful { number })),
            };
            if word.is_some() {
                return word;
            }
        }
    }
}

/// Whether a tag follows a blank line or a result, so that a comment that is still open was never closed.
fn starts_next_game((before, after): (&str, &str)) -> bool {
    let last_word = || before.rsplit('\n').next().and_then(|line| line.split_whitespace().next_back());
    scan::tag(&after[1..]).is_some() && last_word().is_none_or(|word| matches!(scan::token(word).0, Token::Result(_)))
}
