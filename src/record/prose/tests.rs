//! Moves among prose, and slips among moves.

use proptest::prelude::*;

use crate::{
    game::{Game, NodeId, Tags, Tree},
    record::{
        tests::{main_line, movetext, notes, outline, read},
        *,
    },
    rules::{Color, Ending, Outcome, Position, Variant, testing::*},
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
        "The game began 1. Nf3 Nf6/a3\nHere 2. d4/a6 was quieter.\nShe played (not 2. c4/a6) 2. e4/h6 and lost a pawn.\n2... Nxe4/a4",
        "1. Nf3 good move\n1... Nf6/a3 :) so is this :(\n2. e4/h6 Nxe4/a4 a gift",
    ];
    let russian = ["1. c1 - d2 d8 – e7 2. d2(1) - e3 e7 - d6", "1. Лc1-d2 Кнd8-e7 2. Лd2(1)-e3 Кнe7-d6"];
    let chess = [
        "1. e4 d5 2. ed Qxd5 3. Nc3",
        "1. e2 - e4 d7 - d5 2. e4 - d5 Qd8 - d5 3. Nb1 - c3",
        "1. e4= d5∞ 2. Exd5+/- Qxd5-+ 3. Nc3±",
        "e4, d5, exd5, Qxd5, Nc3",
        "1. e4 d5 well :( 2. exd5 Qxd5\n3. Nc3 :)",
        "1. e4 d5 [1... e5 2. Nf3 (2. f4)] 2. exd5 Qxd5 3. Nc3",
        "1. e4 d5 2. exd5 Qxd5 3. Nc3 and now (3... Qa5\n4. d4 Nf6)",
        "e4 the usual\nd5 bold\nexd5\nQxd5\nNc3",
        "Ann v Ben\n1-0\n1. e4 d5 2. exd5 Qxd5 3. Nc3",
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
        ("e4 e5 N f3 Nc6", "1:7: N f3: this runs on"),
        ("1. e4 e5 2. oops Nc6 3. Bb5", "1:13: oops: That is not a turn"),
        ("e2-e4 e7-e9", "1:7: e7-e9: That is not a turn"),
        ("e2-e9 e7-e5", "1:1: e2-e9: That is not a turn"),
        ("Nf9", "1:1: Nf9: That is not a turn"),
        ("1. e4 Qc", "1:7: Qc: That is not a turn"),
        ("1. e4 e5 2. Qh5mate", "1:13: Qh5mate: That is not a turn"),
        ("1. e4 e5good", "1:7: e5good: That is not a turn"),
        ("1. e4 e5 2. BxN", "1:13: BxN: That is not a turn"),
        ("1. e4 e5 2.\ncastles", "2:1: castles: That is not a turn"),
        ("1. e4 castles", "1:7: castles: That is not a turn"),
        (
            "1. e4 e5\n\nd4 was the better plan. Resigned.",
            "3:1: d4 was the better plan.: this turn may have been played or only",
        ),
        ("1. e4 e5 d4 was the better plan.", "1:10: d4 was the better plan.: this turn may have been played or only"),
        ("1. e4 e5\nThe threat is 2. Qh5.", "2:15: 2. Qh5.: this turn may have been played or only"),
        ("1. e4 e5 1-0 2. Nf3", "1:10: 1-0: the game goes on after this result"),
        ("1. e4 e5 (1... c5 2. Nf3 Nc6 :)", "1:10: (: this bracket is never closed"),
        ("1. e4 e5 [1... c5) 2. Nf3", "1:10: [: this bracket is never closed"),
        ("e4 e5 Nf3) Nc6", "1:10: ): this bracket closes nothing"),
        ("1. e2 e4 e7 e5", "1:4: e2 e4: Join the two squares of a move: e2-e4"),
        ("[Result 1-0]\n1. e4", "1:1: [Result 1-0]: the value of a tag goes in quotes"),
        ("1. P-K4 P-K4", "1:4: P-K4: That is not a turn"),
        ("1. e4 -- 2. d4", "1:7: --: this is a null move"),
        ("1. e4 Z0", "1:7: Z0: this is a null move"),
        ("1. Cc3", "1:4: Cc3: C may be another language's letter"),
        ("1. Sf3", "1:4: Sf3: S may be another language's letter"),
        ("1. c3 e5 2. Nf3 d5 3. d4 exd4 4. Cd4", "1:34: Cd4: C may be another"),
        ("1. Kf3", "1:4: Kf3: No king of White's can go to f3, so this may be another language's letter"),
        ("1. e4 e5 (a slip\n1. d4 d5", "1:10: (: this bracket is never closed"),
        ("1. e4 e5 {a slip\n2. Nf3 {fine}", "1:10: {a slip: this comment is never closed"),
    ] {
        assert!(outline(text)[0].starts_with(expected), "{text}: {:?}", outline(text));
    }
    assert_eq!(outline("1. e4 e5 (a slip\n1. d4 d5 (1... f5)\n1. c4")[1..], ["chess: d4 d5 *", "chess: c4 *"]);
}

#[test]
fn a_word_with_no_digit_is_prose() {
    let words = "gg|hi|Bad|Ah|Be careful|Re: our game|Round2|2nd game|12.03.2024|https://example.org/a1b2";
    for (word, gap) in words.split('|').flat_map(|word| [(word, " "), (word, "\n")]) {
        assert_eq!(movetext(&format!("1. e4 e5{gap}{word}")), format!("1. e4 e5 {{{word}}} *"));
    }
}

#[test]
fn a_note_gives_the_place_of_a_turn_that_is_passed_over() {
    for (text, note) in [
        ("1. e4 e5\nThen 2. Nf3", "2:6: 2. Nf3: the game goes on within prose"),
        ("1. e4 e5\nNow Nf3 is usual.", "2:5: Nf3: this is passed over"),
        ("1. e4 e5 {open game 2. Nf3 Nc6 {Morphy} 1-0", "1:24: Nf3: this is passed over"),
        ("e4 e5 {open Nf3 Nc6 {fine} d4", "1:13: Nf3: this is passed over"),
        ("1. e4 e5 ; 2. Nf3 Nc6 {x} 1-0", "1:15: Nf3: this is passed over"),
        ("e4; e9", "1:5: e9: this is passed over"),
        ("1. e4 e5\n%2. Nf3 Nc6 1-0", "2:5: Nf3: this is passed over"),
    ] {
        assert!(notes(text).contains(note), "{text}: {}", notes(text));
    }
    for text in ["1. e4 e5 {2. Nf3 is next} *", "1. e4 e5 ; 2. d4 was good\n2. Nf3", "1. e4 e5 1-0 ; 2. Nf3 wins"] {
        assert!(!notes(text).contains("passed over"), "{text}");
    }
    assert_eq!(outline("1. e4 e5 1-0\nAfter 2. Nf3 it was level."), ["chess: e4 e5 1-0"]);
}

#[test]
fn a_note_gives_the_place_of_a_result_or_a_turn_that_is_in_doubt() {
    for (text, game, note) in [
        ("[Result \"1-0\"]\n1. e4 0-1", "chess: e4 0-1", "2:7: 0-1: this result overrules the earlier 1-0"),
        ("1. e4 e5 0.5", "chess: e4 e5 *", "1:10: 0.5: this is no turn or result"),
        (
            "[Result \"0-0\"][FEN \"4k3/8/8/8/8/8/8/4K2R b K\"] Kd8 0-0",
            "chess: Kd8 *",
            "1:1: [Result \"0-0\"]: this is not 1-0",
        ),
        ("1. f3 e5 2. g4 Qh4 1-0", "chess: f3 e5 g4 Qh4# 0-1", "1:20: 1-0: the board overrules this"),
        ("1. e4 e5 d4", "chess: e4 e5 d4 *", "1:10: d4: this is played, though it has no number"),
        ("1. e4 e5 (2. d4)", "chess: e4 e5 *", "1:10: (2. d4): this cannot be played in place of"),
    ] {
        assert_eq!(outline(text), [game]);
        assert!(notes(text).contains(note), "{text}: {}", notes(text));
    }
}

#[test]
fn a_save_that_is_cut_anywhere_has_a_note_or_an_error() {
    let save = to_pgn(&read("[White \"Ann\"] 1. e4 {[%clk 0:04:00]} e5 (1... c5) 2. Nf3 1-0").game);
    for text in ("[Event \"".len()..save.trim_end().len()).map(|len| &save[..len]) {
        assert!(read(text).error.is_some() || notes(text).contains("may have been cut"), "{text}");
    }
    assert_eq!((notes(&save), notes("[Variant \"Chess\"][Result \"1-0\"] 1. e4")), Default::default());
}

/// The result, the ending, and the comment on the last turn.
fn conclusion(game: &Game) -> String {
    let outcome = game.outcome().map_or("*".to_owned(), |it| format!("{} {}", it.score, it.ending.word()));
    format!("{outcome} {{{}}}", game.tree().notes(game.tree().end()).comment)
}

#[test]
fn words_that_close_their_sentence_end_the_game_with_a_note_and_the_others_stay() {
    for (text, expected) in [
        ("1. e4 Resigns", "1-0 resignation {}"),
        ("1. e4 e5, и белые сдались.", "0-1 resignation {}"),
        ("1. e4 e5\nНичья", "1/2-1/2 declared {}"),
        ("1. e4 e5\nDraw agreed!", "1/2-1/2 declared {}"),
        ("1. e4 e5 White resigned (0-1)", "0-1 resignation {0-1}"),
        ("1. e4 e5\nA long fight. Black resigned. It was late.", "1-0 resignation {A long fight. It was late.}"),
        ("1. e4 e5\nSadly White resigned.", "0-1 resignation {Sadly White resigned.}"),
        ("1. e4 e5\nThe end: 1-0", "1-0 declared {The end:}"),
        ("1. f3 e5 2. g4 Qh4 mate", "0-1 checkmate {}"),
        ("[Result \"1-0\"] 1. e4 Black resigns", "1-0 resignation {}"),
    ] {
        assert_eq!(conclusion(&read(text).game), expected, "{text}");
        assert!(notes(text).contains(": the result is taken from prose"), "{text}");
    }
}

#[test]
fn other_words_end_nothing() {
    for words in [
        "Draw? Boris said no.",
        "Draw!?",
        "Had White resigned?",
        "White resigned himself to a long evening.",
        "White resigned\nhimself to a long evening.",
        "We nearly agreed a\ndraw.",
        "\"Draw\" said Boris.",
        "Draw (offered, declined)",
        "Здесь возможна ничья.",
        "Was it 1-0?",
    ] {
        let expected = format!("* {{{}}}", words.replace('\n', " "));
        assert_eq!(conclusion(&read(&format!("1. e4 e5\n{words}")).game), expected);
    }
}

#[test]
fn words_never_overrule_the_result_or_the_board() {
    for (text, expected) in [
        ("[Result \"0-1\"] 1. e4 e5\nDraw.", "0-1 declared {Draw.}"),
        ("[Result \"0-1\"] 1. e4 e5\nBlack resigned.", "0-1 declared {Black resigned.}"),
        ("[Result \"0-1\"] 1. e4 e5\nLast time: 1-0", "0-1 declared {Last time: 1-0}"),
        ("[Result \"0-1\"][Ending \"time\"] 1. e4 e5 Resigns", "0-1 time {Resigns}"),
        ("1. e4 e5 Draw. 1-0", "1-0 declared {Draw.}"),
        ("1. f3 e5 2. g4 Qh4 Black resigned.", "0-1 checkmate {Black resigned.}"),
        ("[FEN \"4k3/8/8/8/8/8/3q4/4K3\"] Kxd2 Resigns", "1/2-1/2 material {Resigns}"),
        ("1. e4 e5 mate", "* {mate}"),
    ] {
        assert_eq!(conclusion(&read(text).game), expected, "{text}");
        assert!(notes(text).contains(": the result, the board or a later turn says otherwise"), "{text}");
    }
}

#[test]
fn a_result_has_its_reason_from_the_board_or_a_tag() {
    for (text, expected) in [
        ("[Result \"1/2\"] 1. e4", "1/2-1/2 declared {}"),
        ("1. f3 e5 2. g4 Qh4#0-1", "0-1 checkmate {}"),
        ("[Termination \"Timo won by resignation\"] 1. e4 1-0", "1-0 resignation {}"),
        ("[Termination \"Time forfeit\"] 1. e4 1-0", "1-0 time {}"),
    ] {
        assert_eq!(conclusion(&read(text).game), expected, "{text}");
    }
}

#[test]
fn a_fen_on_its_own_line_starts_the_turns_after_it() {
    let fen = "7k/8/8/8/8/8/R7/1R4K1";
    let mate = "chess: Ra7 Kg8 Rb8# 1-0";
    for start in [
        format!("Club night\n{fen} w - - 0 1\n"),
        format!("[White \"Ann\"]\n\n{fen}\n\n"),
        format!("FEN: `{fen}_w`\nWhite wins.\n"),
        format!("{fen} w - - 0 1 "),
    ] {
        let text = format!("{start}1. Ra7 Kg8 2. Rb8#");
        assert_eq!(outline(&text), [mate], "{text}");
        assert!(notes(&text).contains("the game starts from this position"), "{text}");
    }
    for turns in ["1. Ra7 Kg8 2. Rb8#", "Ra7 Kg8 Rb8#", "25. Ra7 Kg8 26. Rb8#"] {
        assert_eq!(outline(&format!("1. e4 e5\n{fen}\n{turns}")), ["chess: e4 e5 *", mate], "{turns}");
    }
    assert_eq!(outline(&format!("{fen}\n1. Ra7\n{fen} b\n1... Kg8")), ["chess: Ra7 *", "chess: Kg8 *"]);
    let diagram = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR";
    assert_eq!(outline(&format!("1. e4 e5\n{diagram}\n2. Nf3\n{fen}\n\n1. d4")), ["chess: e4 e5 Nf3 *", "chess: d4 *"]);
    assert!(outline(&format!("1. e4 e5\n{fen}\n2. Nf3"))[0].contains("not the position that the game has reached"));
    assert!(outline("7k/8/8/8/8/8/1R4K1 w\n1. Rb8")[0].contains("eight ranks"));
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
    assert!(read(&text.replace("20.", "21.")).error.is_some());
    assert_eq!(movetext("[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 26\"] Ke7 2. Ra7+ Ke6"), "26... Ke7 27. Ra7+ Ke6 *");
}

#[test]
fn prose_keeps_its_paragraphs() {
    assert_eq!(movetext("1. e4\nOne\nline.\n\n- Two.\n1... e5"), "1. e4 {One line.&#10;- Two.} 1... e5 *");
}

#[test]
fn clock_tags_overrule_the_turns_clocks_only_in_cairns_own_saves() {
    let white = |tags: &str| {
        let game = read(&format!("{tags} 1. e4 {{[%clk 0:04:00]}} e5 {{[%clk 0:03:00]}}")).game;
        game.clocks_at(game.tree().end()).unwrap().left(Color::White).as_secs()
    };
    assert_eq!(white("[WhiteClock \"0:02:00\"]"), 240);
    assert_eq!(white("[WhiteClock \"0:02:00\"] [Format \"cairn 1\"]"), 120);
    let staged = read("[TimeControl \"40/5400+30:1800+30\"] 1. e4").game;
    assert_eq!(staged.clocks_at(NodeId::ROOT).unwrap().left(Color::Black).as_secs(), 5400);
}

/// A random game, its words in one of five layouts, and what stands after each word. Half of them are resigned.
fn written(variant: Variant, seed: u64, layout: u8) -> (Game, Vec<(String, &'static str)>) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut words = Vec::new();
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
    if game.outcome().is_none() && rng.bool() {
        game.declare(Outcome::win(Color::White, Ending::Resignation));
        words.push(("\nBlack resigned.".to_owned(), "\n"));
    }
    (game, words)
}

fn text_of(words: &[(String, &str)]) -> String {
    words.iter().flat_map(|(word, gap)| [word.as_str(), gap]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: u32::MAX, ..seeded(3000) })]

    #[test]
    fn one_slip_anywhere_gives_no_shorter_game_in_silence(
        variant in any_variant(), seed: u64, layout in 0..5_u8, at: prop::sample::Index, place: prop::sample::Index,
        typed in "[a-zA-Z0-9 .,/()-]?", replaces: bool,
    ) {
        let (game, mut words) = written(variant, seed, layout);
        let at = at.index(words.len() - usize::from(game.outcome().is_some()));
        let word = &mut words[at].0;
        let place = place.index(word.len());
        word.replace_range(place..place + usize::from(replaces), &typed);
        // By the rule, what is left of a turn may be prose, and only a later number can show that.
        let first = word.split([' ', ',', '(', ')']).next().unwrap();
        let is_turn_still = first.starts_with(char::is_alphabetic) && first.contains(char::is_numeric);
        prop_assume!(is_turn_still || layout < 2 && at + 2 < words.len());
        assert_whole_or_named(&game, &words, at)?;
    }
}

/// A game that is damaged in the word `at` has as many turns and the same end, or a note or an error says where it
/// stops. Even then, the turns before the damage are read.
fn assert_whole_or_named(game: &Game, words: &[(String, &str)], at: usize) -> Result<(), TestCaseError> {
    let text = text_of(words);
    let whole = game.tree().turns_from(NodeId::ROOT);
    let readings: Vec<_> = Reader::new(&text, Some(game.variant())).collect();
    let read = readings.first().map_or(Vec::new(), |first| first.game.tree().turns_from(NodeId::ROOT));
    // The damage may join the turn before it, or make that the first word of a sentence.
    let intact = words[..at].iter().filter(|(word, _)| word.starts_with(char::is_alphabetic)).count();
    prop_assert!(read.starts_with(&whole[..intact.saturating_sub(1)]), "{:?} gave {} turns", text, read.len());

    let is_named = readings.len() != 1
        || readings.iter().any(|reading| {
            reading.error.is_some()
                || reading
                    .notes
                    .iter()
                    .any(|note| matches!(note, Note::At(Located { what: PlacedNote::PassedOver, .. })))
        });
    let is_same_end = || read != whole || readings[0].game.outcome() == game.outcome();
    prop_assert!(is_named || read.len() >= whole.len() && is_same_end(), "{:?} gave {} turns", text, read.len());
    Ok(())
}
