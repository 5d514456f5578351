//! A turn is the turn that was written.

use proptest::prelude::*;

use super::{
    tests::{notes, outline},
    *,
};
use crate::rules::{Position, Square, Variant, testing::*};

#[test]
fn two_squares_are_never_a_bishops_move() {
    for word in ["b1-c4", "b1c4", "B1c4", "B1xc4", "B1-C4"] {
        for tag in ["Standard", "Tavreli"] {
            let games = outline(&format!("[Variant \"{tag}\"]\ne2-e4 e7-e5 {word}"));
            assert!(games[0].starts_with(&format!("2:13: {word}: A knight jumps")), "{games:?}");
        }
    }
}

#[test]
fn the_san_of_a_bishop_that_only_its_rank_tells_apart_is_that_bishops_move() {
    for (d3, word, played) in
        [("8", "B1d3", "B1d3"), ("3p4", "B1xd3", "B1xd3"), ("8", "b1d3", "Qd3"), ("8", "B1-d3", "Qd3")]
    {
        assert_eq!(
            outline(&format!("[Variant \"Chess\"][FEN \"7k/8/8/5B2/8/{d3}/8/1Q2KB2 w - -\"] {word}")),
            [format!("chess: {played} *")]
        );
    }
}

#[test]
fn a_russian_letter_that_fits_neither_naming_gets_a_note_in_a_file_and_is_refused_at_the_prompt() {
    let start = Position::start(Variant::Tavreli);
    for (word, fits) in [
        ("Лa1-a2", true),
        ("Лc1-d2", true),
        ("Вg1-f3", true),
        ("Кg1-f3", true),
        ("Кнd1-d2", true),
        ("Лg1-f3", false),
        ("Рc1-d2", false),
        ("Фg1-f3", false),
        ("Влe2-e4", false),
    ] {
        let text = format!("[Variant \"Tavreli\"]\n{word}");
        assert_eq!(outline(&text), [format!("tavreli: {} *", &word[word.len() - 5..])]);
        assert_eq!(notes(&text).starts_with(&format!("2:1: {word}: the letter is another man's")), !fits, "{word}");
        assert_eq!(read_typed(&start, word).unwrap().turn.is_ok(), fits, "{word}");
    }
}

#[test]
fn a_promotion_may_have_the_letter_of_either_naming() {
    let promoted =
        |tag, word| outline(&format!("[Variant \"{tag}\"][FEN \"8/PPPPP3/7k/8/8/8/8/K7\"]\n{word}")).remove(0);
    for word in ["a7-a8=Р", "a7-a8Л", "b7-b8=В", "c7-c8=Л+", "c7-c8=С", "d7-d8=Кн", "d7-d8Ф", "e7-e8=Х"] {
        assert_eq!(promoted("Tavreli", word), format!("tavreli: {} *", &word[..5]));
    }
    assert!(promoted("Tavreli", "b7-b8=Л").contains("it becomes its own officer, the knight"));
    assert_eq!(promoted("Chess", "c8=Л"), "chess: c8=R *");
}

fn spellings(from: Square, to: Square) -> impl Iterator<Item = String> {
    let cases = move |link| {
        let word = format!("{from}{link}{to}");
        let capital = from.to_string().to_uppercase();
        let cyrillic = word.replace('a', "а").replace('c', "с").replace('e', "е");
        [word.to_uppercase(), format!("{capital}{link}{to}"), cyrillic.to_uppercase(), cyrillic, word]
    };
    ["", "-", "x", ":", "–", "(1)-"].into_iter().flat_map(cases)
}

/// The move that `word` makes at the prompt, whatever is still to be asked about it.
fn typed_squares(position: &Position, word: &str) -> Option<(Square, Square, String)> {
    let mv = match read_typed(position, word)?.turn {
        Ok(turn) | Err(NotationError::Incomplete(turn, ..)) => turn.mv,
        Err(_) => return None,
    };
    Some((mv.from, mv.to, move_text(position, mv)))
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn a_word_of_two_squares_is_played_from_the_one_to_the_other_or_refused(seed: u64, turns in 4..30_usize) {
        for position in Variant::all().map(|variant| random_game(variant, seed).take(turns).last().unwrap()) {
            let mut legal = Vec::new();
            position.for_each_move(|mv| legal.push((mv.from, mv.to)));
            for (from, to) in Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| (from, to))) {
                for word in spellings(from, to) {
                    match typed_squares(&position, &word) {
                        Some((start, end, san)) => prop_assert!(
                            (start, end) == (from, to) || san.replace('x', "") == word.replace('x', ""),
                            "{} is {} in {}", word, san, position,
                        ),
                        None => prop_assert!(word.contains('(') || !legal.contains(&(from, to)), "{} in {}", word, position),
                    }
                }
            }
        }
    }
}
