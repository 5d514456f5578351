//! Moves among prose, and slips among moves.

use proptest::prelude::*;

use super::{
    tests::{main_line, movetext, notes, outline, read},
    *,
};
use crate::{
    game::{Game, NodeId, Tags, Tree},
    rules::{Ending, Position, Variant, testing::*},
};

#[test]
fn people_s_ways_of_writing_give_the_clean_game() {
    let avalanche = [
        "1. Nf3 Nf6//a3 2. e4//h6 Nxe4//a4",
        "1. Nf3 Nf6, a3 2. e4, h6 Nxe4, a4",
        "1. Nf3 Nf6 (a3) 2. e4 (h6) Nxe4 (a4)",
        "| No | White | Black |\n|:--|---|--:|\n| 1 | Nf3 | Nf6/a3 |\n| 2 | **e4/h6** | *Nxe4/a4* |",
        "**1. Nf3 Nf6/a3**\n\n**2.** e4/h6 __Nxe4/a4__",
        "- 1. Nf3 Nf6/a3\n* 2. e4/h6 Nxe4/a4",
        "\"No\",\"White\",\"Black\",\"Note\"\n\"1\",\"Nf3\",\"Nf6/a3\",\"d4/a6 was better\"\n\"2\",\"e4/h6\",\"Nxe4/a4\",\"a gift\"",
        "1;Nf3;Nf6/a3;quiet\n2;e4/h6;Nxe4/a4;a gift",
        "The game began 1. Nf3 Nf6/a3\nHere 2. d4/a6 was quieter.\nShe played (not 2. c4/a6) 2. e4/h6 and lost a pawn to 2... Nxe4/a4.",
        "1. Nf3 good move\n1... Nf6/a3 :) so is this :(\n2. e4/h6 Nxe4/a4 a gift",
    ];
    let russian = ["1. c1 - d2 d8 – e7 2. d2(1) - e3 e7 - d6", "1. Лc1-d2 Кнd8-e7 2. Лd2(1)-e3 Кнe7-d6"];
    let chess = [
        "1. e4 d5 2. ed Qxd5 3. Nc3",
        "1. e2 - e4 d7 - d5 2. e4 - d5 Qd8 - d5 3. Nb1 - c3",
        "1. e4= d5∞ 2. Exd5+/- Qxd5-+ 3. Nc3±",
        "e4, d5, exd5, Qxd5, Nc3",
        "1. e4 d5 well :( 2. exd5 Qxd5 3. Nc3 :)",
    ];
    for (texts, clean) in [
        (&avalanche[..], "avalanche: Nf3 Nf6/a3 e4/h6 Nxe4/a4 *"),
        (&russian, "russian: c1-d2 d8-e7 d2(1)-e3 e7-d6 *"),
        (&chess, "chess: e4 d5 exd5 Qxd5 Nc3 *"),
    ] {
        texts.iter().for_each(|text| assert_eq!(outline(text), [clean], "{text}"));
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (text, expected) in [
        ("1. e4 e5 2. Nf3\nNc66 3. Bb5", "2:1: Nc66: That is not a turn"),
        ("1. e4 e5 2. Nf3 oops Nc6", "1:17: oops Nc6: this runs on into the turn that is due"),
        ("e4\ne5\nand so Nf3 Nf6\nNc3 Nc6", "3:1: and so Nf3: this runs on"),
        ("e4 e5 N 3 Nc6", "1:7: N: That is not a turn"),
        ("e4\ne5\n4", "3:1: 4: That is not a turn"),
        ("1. e4 e5 1(. Nf3", "1:10: 1: "),
        ("1. P-K4 P-K4", "1:4: P-K4: That is not a turn"),
        ("[White \"Ann\"]\n1. king's pawn", "2:4: king's: That is not a turn"),
        ("1. e4 -- 2. d4", "1:7: --: this is a null move"),
        ("1. e4 Z0", "1:7: Z0: this is a null move"),
        ("1. Cc3", "1:4: Cc3: C may be another language's letter"),
        ("1. Sf3", "1:4: Sf3: S may be another language's letter"),
        ("1. c3 e5 2. Nf3 d5 3. d4 exd4 4. Cd4", "1:34: Cd4: C may be another"),
        ("1. Kf3", "1:4: Kf3: No king of White's can go to f3, so this may be another language's letter"),
        ("1. e4 e5 (a slip\n1. d4 d5", "1:10: (: this parenthesis is never closed"),
        ("1. e4 e5 {a slip\n2. Nf3 {fine}", "1:10: {a slip: this comment is never closed"),
    ] {
        assert!(outline(text)[0].starts_with(expected), "{text}: {:?}", outline(text));
    }
    assert_eq!(outline("1. e4 e5 (a slip\n1. d4 d5 (1... f5)\n1. c4")[1..], ["chess: d4 d5 *", "chess: c4 *"]);
}

#[test]
fn a_note_gives_the_place_of_whatever_is_found_in_prose() {
    assert!(notes("1. e4 e5\nThen 2. Nf3").contains("2:6: 2.: the game goes on within prose"));
    assert!(notes("1. e4 e5\nNow Nf3 is usual.").contains("2:5: Nf3: this turn is in a comment"));
    assert!(notes("1. e4 e5\nThe end: 1-0").contains("2:10: 1-0: the result is taken from prose"));
    assert_eq!(outline("1. e4 e5 1-0\nAfter 2. Nf3 it was level."), ["chess: e4 e5 1-0"]);
}

#[test]
fn an_ending_in_words_is_read() {
    for (text, expected) in [
        ("1. e4 Resigns", "1-0 resignation"),
        ("1. e4 e5, и белые сдались.", "0-1 resignation"),
        ("1. e4 e5\nНичья", "1/2-1/2 declared"),
        ("[Result \"1/2\"] 1. e4", "1/2-1/2 declared"),
        ("1. f3 e5 2. g4 Qh4#0-1", "0-1 checkmate"),
        ("[Termination \"Timo won by resignation\"] 1. e4 1-0", "1-0 resignation"),
        ("[Termination \"Time forfeit\"] 1. e4 1-0", "1-0 time"),
        ("1. e4 e5\nЗдесь возможна ничья.", "*"),
    ] {
        let outcome = read(text).game.outcome();
        assert_eq!(
            outcome.map_or("*".to_owned(), |it| format!("{} {}", it.score, it.ending.word())),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_long_line_of_endings_is_read() {
    for ending in ["mate. ", "mate.", "mate-"] {
        assert_eq!(main_line(&read(&format!("1. e4 e5 {}", ending.repeat(100_000))).game), "e4 e5");
    }
}

#[test]
fn a_termination_does_not_outlive_its_result() {
    let mut game = read("[Termination \"Time forfeit\"] 1. e4 1-0").game;
    assert_eq!(game.outcome().map(|outcome| outcome.ending), Some(Ending::Time));
    game.reopen_at(game.tree().end(), |_| String::new());
    assert!(!to_pgn(&game).contains("Termination"));
}

#[test]
fn a_fen_that_disagrees_with_the_game_is_read_with_a_note() {
    let text = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w KQkq - 0 1\"] 19. O-O-O Ke7 20. Kb1";
    assert_eq!(movetext(text), "1. O-O-O Ke7 2. Kb1 *");
    assert!(notes(text).contains("numbered 19") && notes(text).contains("castling right K"));
    assert!(read(&text.replace("20.", "21.")).fault.is_some());
}

#[test]
fn prose_keeps_its_paragraphs() {
    assert_eq!(movetext("1. e4\nOne\nline.\n\n- Two.\n1... e5"), "1. e4 {One line.&#10;- Two.} 1... e5 *");
}

#[test]
fn clock_tags_overrule_the_turns_clocks_only_in_cairns_own_saves() {
    let white = |tags: &str| {
        let game = read(&format!("{tags} 1. e4 {{[%clk 0:04:00]}} e5 {{[%clk 0:03:00]}}")).game;
        game.clocks_at(game.tree().end()).unwrap().left(crate::rules::Color::White).as_secs()
    };
    assert_eq!(white("[WhiteClock \"0:02:00\"]"), 240);
    assert_eq!(white("[WhiteClock \"0:02:00\"] [Format \"cairn 1\"]"), 120);
    let staged = read("[TimeControl \"40/5400+30:1800+30\"] 1. e4").game;
    assert_eq!(staged.clocks_at(NodeId::ROOT).unwrap().left(crate::rules::Color::Black).as_secs(), 5400);
}

/// A random game, its words in one of five layouts, and what stands after each word.
fn written(variant: Variant, seed: u64, layout: u8) -> (Game, Vec<(String, &'static str)>) {
    let (mut rng, mut words) = (fastrand::Rng::with_seed(seed), Vec::new());
    let mut game = Game::new(Tags::default(), Tree::new(Position::start(variant)));
    for index in 0..rng.usize(3..24) {
        let position = *game.tree().position(game.tree().end());
        let Some(turn) = random_turn(&position, &mut rng) else { break };
        if layout < 2 && index % 2 == 0 {
            words.push((format!("{}.", position.move_number()), " "));
        }
        let gaps = [" ", if index % 2 == 0 { " " } else { "\n" }, " ", "\n", ", "];
        words.push((turn_text(&position, turn), gaps[usize::from(layout)]));
        game.play(game.tree().end(), turn);
    }
    (game, words)
}

/// Whatever is read without an error must be at least as long as `game`.
fn assert_never_shorter(game: &Game, words: &[(String, &str)], is_prose: bool) -> Result<(), TestCaseError> {
    let text: String = words.iter().flat_map(|(word, gap)| [word.as_str(), gap]).collect();
    let readings: Vec<_> = Reader::new(&text, Some(game.variant())).collect();
    if !readings.is_empty() && readings.iter().all(|reading| reading.fault.is_none()) {
        let (read, whole) = (main_line(&readings[0].game), main_line(game));
        let is_whole = if is_prose { read == whole } else { read.split(' ').count() >= whole.split(' ').count() };
        prop_assert!(is_whole, "{:?} gave {}", text, read);
    }
    Ok(())
}

const PROSE: &str = "a|I|be|he|the|what|good|move|Потом|и|ход|7|2024|12.03|B12|No.|and,|so;|why?|end.|:)|:(|(sic)|\"so\"|-|—|*|#|[x]|{|}|\n|\n\n|White|he resigned|a draw|is mate|é";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_prose_anywhere_gives_the_whole_game_or_an_error(
        variant in any_variant(), seed: u64, layout in 0..5_u8, at: prop::sample::Index,
        first in "well|Then|Потом|tea time|I see",
        prose in prop::collection::vec(prop::sample::select(PROSE.split('|').collect::<Vec<_>>()), 0..5),
        gap in prop::sample::select(&[" ", "\n"][..]),
    ) {
        let (game, mut words) = written(variant, seed, layout);
        words.insert(at.index(words.len() + 1), (format!("{first} {}", prose.join(" ")), gap));
        assert_never_shorter(&game, &words, true)?;
    }

    #[test]
    fn one_slip_anywhere_gives_no_shorter_game(
        variant in any_variant(), seed: u64, layout in 0..5_u8, at: prop::sample::Index, place: prop::sample::Index,
        typed in "[a-zA-Z0-9 .,/()-]?", replaces: bool,
    ) {
        let (game, mut words) = written(variant, seed, layout);
        let at = at.index(words.len());
        let word = &mut words[at].0;
        let place = place.index(word.len());
        word.replace_range(place..place + usize::from(replaces), &typed);
        // What is left of `e4` may be the number that is due, with which a game may stop.
        prop_assume!(word.trim_matches([' ', '.', ',']).parse::<u8>().is_err());
        assert_never_shorter(&game, &words, false)?;
    }
}
