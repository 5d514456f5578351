//! Words → the words of each game.

use std::collections::HashSet;

use super::{
    fault::{Flaw, MAX_DEPTH, MAX_TURNS, Problem, Snag},
    scan::{self, Token},
    words::{Kind, Word, Words},
};

/// The words of one game.
#[derive(Default)]
pub(super) struct Record {
    pub words: Vec<Word>,
    /// How many of them are turns, in the main line or not.
    pub turns: usize,
    /// The limit that the game is past. Nothing beyond it is kept.
    pub excess: Option<Snag>,
}

pub(super) struct Records<'a> {
    text: &'a str,
    words: Words<'a>,
    /// What was read ahead and belongs to the next game.
    carried: Vec<Word>,
}

impl<'a> Records<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { text, words: Words::of_file(text), carried: Vec::new() }
    }
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let mut game = Gathering { text: self.text, ..Gathering::default() };
        self.carried.drain(..).for_each(|word| game.push(word));
        while let Some(word) = self.words.next() {
            if game.is_ended_by(&word) {
                self.carried = game.take_title_of_next();
                self.carried.push(word);
                break;
            }
            game.push(word);
            if game.record.excess.is_some() {
                self.words.skip_to_next_game();
                return Some(game.record);
            }
        }
        game.has_begun.then_some(game.record)
    }
}

/// A game whose end has not been found yet.
#[derive(Default)]
struct Gathering<'a> {
    text: &'a str,
    record: Record,
    tag_names: HashSet<&'a str>,
    /// Whether there is anything but prose.
    has_begun: bool,
    /// Whether there is a word that no variant can read past, so that later ones need not be kept.
    is_broken: bool,
    main_turns: usize,
    is_past_move_one: bool,
    has_result: bool,
    has_resignation: bool,
}

impl<'a> Gathering<'a> {
    fn tag_name(&self, tag: &Word) -> &'a str {
        scan::tag_start(&self.text[tag.span.clone()]).map_or("", |(name, _)| name)
    }

    fn is_ended_by(&self, word: &Word) -> bool {
        let is_over = self.has_result || self.has_resignation;
        match word.kind {
            _ if word.depth > 0 || !self.has_begun => false,
            Kind::Tag => is_over || self.main_turns > 0 || self.tag_names.contains(self.tag_name(word)),
            Kind::Flaw(Flaw::OpenTag) => is_over || self.main_turns > 0,
            Kind::Token(Token::Number { number: 1, for_black: false }) => is_over || self.is_past_move_one,
            // A later number shows that `White resigned` did not follow the last turn, and was only prose.
            Kind::Token(Token::Number { .. }) => self.has_result,
            Kind::Token(Token::Turn(_)) => is_over,
            _ => false,
        }
    }

    fn push(&mut self, mut word: Word) {
        match word.kind {
            Kind::Token(Token::Turn(_)) => self.record.turns += 1,
            Kind::Token(Token::Result(_) | Token::Resigned(_)) if !self.has_begun && word.depth == 0 => {
                word.kind = Kind::Prose;
            }
            _ => {}
        }
        if word.depth == 0 {
            self.note_main_line(&word);
        }
        let excess = (word.depth > MAX_DEPTH).then_some(Flaw::TooDeep);
        let excess = excess.or((self.record.turns > MAX_TURNS).then_some(Flaw::TooManyTurns));
        self.record.excess = excess.map(|flaw| Snag::new(&word.span, Problem::Flaw(flaw)));
        if excess.is_none() && !self.is_broken {
            self.is_broken = matches!((word.kind, word.depth), (Kind::Flaw(_), _) | (Kind::Token(Token::Unknown), 0));
            self.keep(word);
        }
    }

    fn keep(&mut self, word: Word) {
        match self.record.words.last_mut() {
            // One word for a paragraph, however many lines it has.
            Some(Word { kind: Kind::Prose, span, .. })
                if word.kind == Kind::Prose && &self.text[span.end..word.span.start] == "\n" =>
            {
                span.end = word.span.end;
            }
            _ => self.record.words.push(word),
        }
    }

    /// Whether a comma may join `word` to the last one, so that it is no turn of its own.
    fn may_be_push(&self, word: &Word) -> bool {
        self.record.words.last().is_some_and(|last| last.push_after_comma(self.text, Some(word)).is_some())
    }

    fn note_main_line(&mut self, word: &Word) {
        match word.kind {
            Kind::Tag => drop(self.tag_names.insert(self.tag_name(word))),
            Kind::Token(Token::Turn(_)) if !self.may_be_push(word) => {
                self.main_turns += 1;
                self.is_past_move_one |= self.main_turns > 1;
            }
            Kind::Token(Token::Number { number, .. }) => {
                self.is_past_move_one |= number > 1 && self.main_turns > 0;
                self.has_resignation = false;
            }
            Kind::Token(Token::Result(_)) => self.has_result = true,
            Kind::Token(Token::Resigned(_)) => self.has_resignation = true,
            _ => {}
        }
        self.has_begun |= matches!(word.kind, Kind::Tag | Kind::Flaw(_) | Kind::Token(Token::Turn(_) | Token::Unknown));
    }

    /// Prose that a blank line sets apart from this game's end is the title of the next.
    fn take_title_of_next(&mut self) -> Vec<Word> {
        let words = &mut self.record.words;
        let is_text = |word: &&Word| word.kind == Kind::Prose;
        let first_text = words.len() - words.iter().rev().take_while(is_text).count();
        let follows_gap = |&index: &usize| {
            self.text
                .get(words[index - 1].span.end..words[index].span.start)
                .is_some_and(|gap| gap.matches('\n').count() > 1)
        };
        let title = (first_text.max(1)..words.len()).rev().find(follows_gap);
        title.map_or_else(Vec::new, |index| words.split_off(index))
    }
}
