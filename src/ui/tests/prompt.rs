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
    rig.paste("1. e4 d5/a3 2. d4/f6 e6/h3").keys("⏎").shows("has d5/a3 where this game has 1... d5/f3");
    rig.paste(&to_pgn(&rig.board().game).replace(" *", " {Yours?} 2... e6/h3\n3. e5/a6 *")).keys("⏎");
    assert_eq!(rig.turns(), "1. e4 d5/f3 2. d4/f6 e6/h3 3. e5/a6 *");

    let mut rig = Rig::playing(Variant::Chess);
    assert_eq!(rig.keys(":Nf3 Nf6 Ng1 Ng8⏎Nf3⏎").turns(), "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *");
}
