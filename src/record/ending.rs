//! The end of a game in words: which words say it, and what they may decide.

use super::{
    scan,
    signs::{is_blank, is_dash, meant, skip_blanks},
};
use crate::{
    game::Game,
    rules::{Color, Ending, Outcome, Score},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndingWords {
    /// By this side, or else by whoever is to move.
    Resigned(Option<Color>),
    Score(Score),
    Mate,
}

impl EndingWords {
    /// The words that `text` starts with, if they close their sentence, and their length. Those that name no side
    /// have to be the whole sentence, or "a draw is possible" would be one in Russian.
    pub fn scan(text: &str, opens_sentence: bool) -> Option<(Self, usize)> {
        let rest = after(text, &["and", "и"]).filter(|_| opens_sentence).unwrap_or(text);
        let (side, rest) = match (after(rest, &["white", "белые"]), after(rest, &["black", "чёрные", "черные"]))
        {
            (Some(rest), _) => (Some(Color::White), rest),
            (_, Some(rest)) => (Some(Color::Black), rest),
            _ if opens_sentence => (None, rest),
            _ => return None,
        };
        let (words, rest) = if let Some(rest) = after(rest, &["resigned", "resigns", "сдались", "сдался", "сдалась"])
        {
            (Self::Resigned(side), rest)
        } else if side.is_some() {
            return None;
        } else if let Some(rest) = after(rest, &["draw", "drawn", "ничья"]) {
            (Self::Score(Score::Draw), after(rest, &["agreed"]).unwrap_or(rest))
        } else {
            (Self::Mate, after(rest, &["mate", "checkmate", "мат"])?)
        };
        closes_sentence(rest).then(|| (words, text.len() - rest.trim_start_matches(['.', '!', ',']).len()))
    }

    /// Ends `game` so, unless its result or its board says otherwise. Returns whether the game now says all that the
    /// words do.
    pub fn apply(self, game: &mut Game) -> bool {
        let mover = game.tree().position(game.tree().end()).mover();
        let said = match self {
            Self::Resigned(side) => Outcome::win(!side.unwrap_or(mover), Ending::Resignation),
            Self::Score(score) => Outcome { score, ending: Ending::Declared },
            Self::Mate => return game.outcome().is_some_and(|outcome| outcome.ending == Ending::Checkmate),
        };
        if game.outcome().is_none_or(|known| known == Outcome { ending: Ending::Declared, ..said }) {
            game.declare(said);
        }
        game.outcome().is_some_and(|known| known == said || Self::Score(known.score) == self)
    }
}

/// What follows the first word of `text`, if that is one of `words` in any case.
fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let letter = |sign| if meant(sign) == '×' { 'Ч' } else { meant(sign) };
    let text = skip_blanks(text);
    let (first, rest) = text.split_at(text.find(|sign| !letter(sign).is_alphanumeric()).unwrap_or(text.len()));
    words.iter().any(|word| first.chars().flat_map(|sign| letter(sign).to_lowercase()).eq(word.chars())).then_some(rest)
}

/// Whether the sentence ends where `rest` starts, and is no question.
fn closes_sentence(rest: &str) -> bool {
    let rest = rest.trim_start_matches(|sign| is_blank(sign) || is_dash(sign) || ",;\"|*_".contains(sign));
    match rest.chars().next() {
        Some('.' | '!') => !rest.trim_start_matches(['.', '!']).starts_with('?'),
        Some('\n') => !starts_with_small_word(&rest[1..]),
        Some('{') | None => true,
        Some(_) => scan::result(rest.trim_start_matches('(')).is_some(),
    }
}

/// A line that does so goes on with the sentence of the line before.
pub(super) fn starts_with_small_word(line: &str) -> bool {
    let word = skip_blanks(line).split(|sign: char| !sign.is_alphanumeric() && sign != '-').next();
    word.is_some_and(|word| !word.is_empty() && word.chars().all(char::is_lowercase))
}
