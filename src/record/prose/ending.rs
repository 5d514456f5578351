//! The end of a game in words: which words say it, and what they may decide.

use crate::{
    game::Game,
    record::{
        scan,
        signs::{is_blank, is_dash, skip_blanks},
        token::EndingWords,
    },
    rules::{Color, Ending, Outcome, Score},
};

const AND: &[&str] = &["and", "и"];
const WHITE: &[&str] = &["white", "белые"];
const BLACK: &[&str] = &["black", "чёрные", "черные"];
const RESIGNED: &[&str] = &["resigned", "resigns", "сдались", "сдался", "сдалась"];
const DRAW: &[&str] = &["draw", "drawn", "ничья"];
const MATE: &[&str] = &["mate", "checkmate", "мат"];

/// The words that `text` starts with, if they close their sentence, and their length. Those that name no side have
/// to be the whole sentence, or «возможна ничья» ("a draw is possible") would end the game.
pub(super) fn scan_ending(text: &str, opens_sentence: bool) -> Option<(EndingWords, usize)> {
    let (words, rest) = if opens_sentence {
        let sentence = after_any(text, AND).unwrap_or(text);
        named_resignation(sentence).or_else(|| bare_ending(sentence))?
    } else {
        named_resignation(text)?
    };
    if !closes_sentence(rest) {
        return None;
    }
    let after_stop = rest.trim_start_matches(['.', '!', ',']);
    Some((words, text.len() - after_stop.len()))
}

fn named_resignation(text: &str) -> Option<(EndingWords, &str)> {
    let (side, rest) = match after_any(text, WHITE) {
        Some(rest) => (Color::White, rest),
        None => (Color::Black, after_any(text, BLACK)?),
    };
    Some((EndingWords::Resigned(Some(side)), after_any(rest, RESIGNED)?))
}

fn bare_ending(text: &str) -> Option<(EndingWords, &str)> {
    if let Some(rest) = after_any(text, RESIGNED) {
        return Some((EndingWords::Resigned(None), rest));
    }
    if let Some(rest) = after_any(text, DRAW) {
        return Some((EndingWords::Score(Score::Draw), after_any(rest, &["agreed"]).unwrap_or(rest)));
    }
    Some((EndingWords::Mate, after_any(text, MATE)?))
}

/// Ends `game` as `words` say, unless its result or its board says otherwise. Returns whether the game now says all
/// that they do.
pub(in crate::record) fn end_by_words(game: &mut Game, words: EndingWords) -> bool {
    let mover = game.tree().position(game.tree().end()).mover();
    let said = match words {
        EndingWords::Resigned(side) => Outcome::win(!side.unwrap_or(mover), Ending::Resignation),
        EndingWords::Score(score) => Outcome { score, ending: Ending::Declared },
        EndingWords::Mate => return game.outcome().is_some_and(|outcome| outcome.ending == Ending::Checkmate),
    };
    let bare_result = Outcome { ending: Ending::Declared, ..said };
    if game.outcome().is_none_or(|known| known == bare_result) {
        game.declare(said);
    }
    game.outcome().is_some_and(|known| known == said || EndingWords::Score(known.score) == words)
}

/// What follows the first word of `text`, if that is one of `words` in any case.
fn after_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let text = skip_blanks(text);
    let (first, rest) = text.split_at(text.find(|sign: char| !sign.is_alphanumeric()).unwrap_or(text.len()));
    words.iter().any(|word| first.chars().flat_map(char::to_lowercase).eq(word.chars())).then_some(rest)
}

/// Whether the sentence ends where `rest` starts, and is no question.
fn closes_sentence(rest: &str) -> bool {
    let rest = rest.trim_start_matches(|sign| is_blank(sign) || is_dash(sign) || ",;\"|*_".contains(sign));
    match rest.chars().next() {
        Some('.' | '!') => {
            !rest.trim_start_matches(['.', '!']).starts_with(|next: char| next == '?' || next.is_alphabetic())
        }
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
