use super::*;

#[test]
fn a_move_without_its_push_goes_on_to_the_push_which_can_be_typed_or_picked() {
    let mut rig = Rig::playing(Variant::AvalancheOriginal);
    rig.keys(":Nc3⏎").shows("now push one of Black's pawns").keys("a6⏎");
    rig.keys("Nf6⏎→⏎").keys("e4⏎").click(Square::H7);
    assert_eq!(rig.keys("Nxe4 a3⏎").turns(), "1. Nc3/a6 Nf6/g3 2. e4/h6 Nxe4/a3 *");
}

#[test]
fn a_move_and_its_push_with_a_space_between_are_one_turn_and_ask_before_a_forfeit() {
    Rig::from_fen(Variant::Avalanche, "4k3/7p/8/8/8/3p4/8/R3K3 w - -").keys(":Ra7 d2⏎").shows("This push loses");
}

#[test]
fn commands_are_typed_by_their_names() {
    let mut rig = Rig::playing(Variant::Chess);
    let near_corner = rig.place_of(Square::A1);
    assert_eq!(rig.keys(":e4⏎fli⇥⏎").place_of(Square::H8), near_corner);
    rig.keys(":pause⏎").shows("pause: That cannot be done here").keys("Resign⏎").shows("Resign?").keys("n");
    assert!(rig.keys(":й⏎").app.has_quit);
}

#[test]
fn a_slip_keeps_the_turns_that_were_typed_after_it() {
    assert_eq!(Rig::playing(Variant::Chess).keys(":e5 e4⏎").shows(": e5 e4").turns(), "*");
}

#[test]
fn turns_are_typed_on_a_russian_layout_and_one_that_reads_both_ways_is_asked_about() {
    assert_eq!(Rig::playing(Variant::Russian).keys("Жп1-а3⏎в7-в5⏎е2-е4⏎").turns(), "1. g1-f3 d7-d5 2. e2-e4 *");
    let mut rig = Rig::playing(Variant::Avalanche);
    assert_eq!(rig.keys("ЖКf3⏎Тс6.р3⏎у4⏎р6⏎").turns(), "1. Nf3 Nc6/h3 2. e4/h6 *");
    rig.keys("Ту4⏎").shows("Ne4: No knight");
    assert_eq!(Rig::playing(Variant::Chess).keys("Жа3⏎").shows("Which turn?").shows("a3").keys("2").turns(), "1. f3 *");
}

#[test]
fn the_last_of_several_turns_goes_on_to_its_push() {
    assert_eq!(
        Rig::playing(Variant::Avalanche).keys(":Nc3 a6⏎").shows("now push").keys("h3⏎").turns(),
        "1. Nc3 a6/h3 *"
    );
}

#[test]
fn several_turns_stop_at_a_draw_that_needs_no_claim() {
    let mut rig = Rig::playing(Variant::Chess);
    assert!(rig.keys(&format!(":{}e4⏎", "Nf3 Nf6 Ng1 Ng8 ".repeat(4))).turns().ends_with("8. Ng1 Ng8 1/2-1/2"));
}

#[test]
fn a_colon_at_the_open_prompt_is_passed_over() {
    assert_eq!(
        Rig::seated(GameOptions::default(), Position::start(Variant::Chess)).keys(":e4⏎:e5⏎").turns(),
        "1. e4 e5 *"
    );
}

#[test]
fn a_pasted_record_that_begins_with_the_games_own_turns_goes_on_from_there() {
    let mut rig = Rig::playing(Variant::Avalanche);
    rig.keys(":e4⏎d5/f3⏎").paste("1. e4 d5/f3 2. d4/f6").keys("⏎").lacks("can go to e4");
    assert_eq!(rig.turns(), "1. e4 d5/f3 2. d4/f6 *");
    rig.paste(&to_pgn(&rig.board().game)).keys("⏎").shows("no turn that this game lacks");
    rig.paste("1. e4 d5/a3 2. d4/f6 e6/h3").keys("⏎").says("has d5/a3").says("1... d5/f3").keys("n");
    rig.paste(&to_pgn(&rig.board().game).replace(" *", " {Yours?} 2... e6/h3\n3. e5/a6 *")).keys("⏎");
    assert_eq!(rig.turns(), "1. e4 d5/f3 2. d4/f6 e6/h3 3. e5/a6 *");

    let mut rig = Rig::playing(Variant::Chess);
    assert_eq!(rig.keys(":Nf3 Nf6 Ng1 Ng8⏎Nf3⏎").turns(), "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *");
}

#[test]
fn every_legal_turn_is_played_as_it_is_typed_in_either_case() {
    let chess = position(Variant::Chess, "r3k2r/8/8/8/8/2N2B2/PPPPQPPP/R3K2R b kq - 0 9");
    let white = position(Variant::Chess, "r3k2r/4p3/8/8/8/2N2B2/PPPPQPPP/R3K2R w KQ - 0 9");
    for start in [white, chess, Position::start(Variant::Russian)] {
        let mut rig = Rig::seated(Rig::named(), start);
        for (index, turn) in start.turns().into_iter().enumerate() {
            let text = crate::record::turn_text(&start, turn);
            // A small `b` may be a pawn's file.
            let text = if index % 2 == 0 && !text.starts_with('B') { text.to_lowercase() } else { text };
            assert_eq!(rig.keys(&text).keys("⏎").board().position(), &start.after(turn), "{text}");
            assert!(!rig.keys("u").app.has_quit);
        }
    }
}

#[test]
fn a_letter_that_could_begin_a_turn_says_what_enter_would_do_with_it() {
    let mut rig = Rig::playing(Variant::Chess);
    let near_corner = rig.shows("f↵ flip").place_of(Square::A1);
    assert_eq!(rig.keys("f").shows("Enter flip  f3  f4").keys("⏎").place_of(Square::H8), near_corner);
    assert_eq!(rig.keys("1. e4⏎e5⏎:u").shows("Enter undo").keys("⏎").board().tree().main_line().count(), 1);
    assert!(!rig.keys("q").shows("Enter quit").app.has_quit);
    assert!(rig.keys("⏎").app.has_quit);
}

#[test]
fn an_empty_prompt_blocks_no_button() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.keys("e4⏎:").click(Square::E7).click(Square::E5).click_text("u undo");
    assert_eq!(rig.board().tree().main_line().count(), 1);
    rig.click_text("m menu").shows("Resign").keys("⎋");
    assert!(rig.click_text("q↵ quit").app.has_quit);
}

#[test]
fn a_numbered_record_that_is_not_this_games_plays_nothing_and_can_be_opened() {
    let others = ["1. d4 d5 2. c4 c6", "1. e4 c5 2. Nf3", "1. Nf3", "[FEN \"4k3/8/8/8/8/8/8/4K1NR w - - 0 2\"] 2. Nf3"];
    for other in others {
        let mut rig = Rig::playing(Variant::Chess);
        assert_eq!(rig.play("e4 e5").paste(other).keys("⏎").shows("That is another game").turns(), "1. e4 e5 *");
        assert!(other.ends_with(rig.keys("y").shows("replay").turns().trim_end_matches(" *")));
        assert!(rig.saves()[0].ends_with("1. e4 e5 *\n"));
    }
    let mut rig = Rig::playing(Variant::Chess);
    rig.play("e4 e5").paste("7. d4 d5").keys("⏎").shows("this game is at move 2");
    rig.paste("2. Nf3 Nc6 4. Bb5").keys("⏎").shows("Bb5: White's turn of move 3 is due").keys("⎋");
    assert_eq!(rig.paste("2... Nc6 3. Bc4").keys("⏎3. Bc5⏎").turns(), "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 *");
}
