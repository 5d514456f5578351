//! Each kind of event, from a line to its sentence.

use std::collections::BTreeSet;

use super::{Sentence, Translator};
use crate::{
    engine::{PlayedLine, events},
    game::NodeId,
    record::Reader,
    rules::{Color, Variant},
    store::Language,
};

/// A position, a line, and what it does for White.
const CASES: [(Variant, &str, &str, &str); 20] = {
    use Variant::*;
    [
        (Chess, "6k1/5ppp/8/8/8/8/8/K2R4 w", "Rd8", "After 1. Rd8#, Black is mated."),
        (
            Avalanche,
            "k7/8/1P6/8/8/8/8/K6n b",
            "Ng3/b7",
            "After 1... Ng3/b7, Black's own king is attacked, which loses at once.",
        ),
        (Avalanche, "k7/8/1P6/1K6/8/8/8/7R w", "Rh2", "After 1. Rh2, Black has no safe push left, as the men stand."),
        (
            Avalanche,
            "k7/8/1P6/8/8/8/8/1KR4n w",
            "Ka1 Ng3/b7",
            "After 1... Ng3/b7, Black has run out of safe pushes, and loses.",
        ),
        (
            Avalanche,
            "8/8/7k/8/8/P7/8/K1R5 w",
            "Rc6 Kh7/a4 Rc7 Kh8/a5 Rc8",
            "After 3. Rc8+, Black has only 2 safe pushes left, as the men stand. Up to there, White checks on every turn.",
        ),
        (Chess, "7k/8/5K2/8/8/8/8/6R1 w", "Kf7 Kh7 Rg2 Kh8 Rg7", "After 3. Rg7, Black is stalemated: a draw."),
        (
            Chess,
            "7k/7p/8/8/8/8/8/KN6 w",
            "Nc3 Kg8 Nb1 Kh8 Nc3 Kg8 Nb1 Kh8",
            "After 4... Kh8, the position stands for the third time: a draw.",
        ),
        (
            Chess,
            "8/6pk/8/8/8/8/8/K2Q4 w",
            "Qh5 Kg8 Qe8 Kh7 Qh5 Kg8 Qe8 Kh7 Qh5",
            "After 5. Qh5+, White has drawn by check after check.",
        ),
        (Chess, "7k/8/8/8/8/8/1r6/K7 w", "Kxb2", "After 1. Kxb2, the game is drawn."),
        (Chess, "7k/7p/8/8/8/8/1r6/K7 w", "Kxb2", "After 1. Kxb2, White has taken a rook on b2."),
        (
            Chess,
            "r3k3/7p/8/3N4/8/8/8/4K3 w",
            "Nc7 Kf7 Nxa8",
            "After 2. Nxa8, White has won a rook on a8. The way to it is the fork 1. Nc7+.",
        ),
        (Chess, "r2k4/7p/8/8/8/8/8/4K2R w", "Rf1 h6 Rf8 Ke7 Rxa8", "After 3. Rxa8, White has won a rook on a8."),
        (
            Chess,
            "rr2k3/8/8/8/8/8/6B1/4K3 w",
            "Bxa8 Rxa8",
            "After 1. Bxa8, White has won a rook on a8, and gives less for it.",
        ),
        (
            Avalanche,
            "7k/8/4p3/3n4/8/8/3R4/K7 w",
            "Rxd5/e5",
            "After 1. Rxd5/e5, White has taken a knight on d5. The push in 1. Rxd5/e5 takes a guard away from d5.",
        ),
        (
            Russian,
            "7k/8/8/3(qn)4/8/8/3R4/K7 w",
            "d2-d5",
            "After 1. d2-d5, White has won the tower on d5, with a queen in it.",
        ),
        (Russian, "7k/8/8/3(Qn)4/8/8/3R4/K7 w", "d2-d5", "After 1. d2-d5, White's captive queen on d5 is free."),
        (Russian, "7k/8/8/3(Qn)4/8/8/8/K7 b", "d5(1)-f4", "After 1... d5(1)-f4, White's captive queen on d5 is free."),
        (Chess, "8/P6k/8/8/8/8/8/K7 w", "a8=Q", "After 1. a8=Q, White has a new queen on a8."),
        (
            Avalanche,
            "8/P6k/8/8/8/8/1P6/K7 b",
            "Kh6/a8=Q",
            "After 1... Kh6/a8=Q, the push has given White a new queen on a8.",
        ),
        (
            Avalanche,
            "8/P6k/8/8/8/8/8/K7 b",
            "Kh6/a8=Q",
            "After 1... Kh6/a8=Q, White has a new queen on a8: no safe push was left.",
        ),
    ]
};

fn sentence(variant: Variant, fen: &str, turns: &str, is_missed: bool) -> Sentence {
    let text = format!("[FEN \"{fen}\"] {turns}");
    let reading = Reader::new(&text, Some(variant)).next().unwrap();
    assert_eq!(reading.error, None, "{text}");
    let tree = reading.game.tree();
    let line = PlayedLine::new(reading.game.start(), &tree.turns_from(NodeId::ROOT));
    let event = events::ending(&line, tree.occurrences(tree.end()) >= 3, Color::White)
        .or_else(|| events::gain(&line, Color::White))
        .or_else(|| events::hunt(&line, &line.cut(0), Color::White))
        .or_else(|| events::few_pushes(&line, &line.cut(0), Color::White));
    Sentence::event(&line, event.unwrap_or_else(|| panic!("{text}")), is_missed)
}

#[test]
fn every_event_is_told_with_the_turn_where_it_happens() {
    for (variant, fen, turns, english) in CASES {
        assert_eq!(sentence(variant, fen, turns, false).to_string(), english);
        assert_eq!(
            sentence(variant, fen, turns, true).to_string(),
            english.replacen("After", "In the better line, after", 1)
        );
    }
}

/// Fluent would give a kind that it lacks the words of another.
#[test]
fn every_event_has_russian_words_of_its_own() {
    let mut wordings = BTreeSet::new();
    for (variant, fen, turns, english) in CASES {
        let russian = Translator::from(Language::Russian).say(&sentence(variant, fen, turns, false));
        let (turn, _) = english.trim_start_matches("After ").split_once(',').unwrap();
        assert!(russian.starts_with(&format!("После {turn} ")), "{russian}");
        wordings.insert(russian.replace(|sign: char| sign.is_ascii(), ""));
    }
    // A captive is freed in two ways.
    assert_eq!(wordings.len(), CASES.len() - 1);
}
