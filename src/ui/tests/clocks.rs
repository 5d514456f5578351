use super::*;
use crate::game::TimeControl;

fn timed(start: Position) -> Rig {
    Rig::seated(GameOptions { clock: TimeControl::from_typed("1+2"), ..Rig::named() }, start)
}

impl Rig {
    /// The seconds on White's clock and on Black's, as the screen shows them.
    fn times(&self) -> [f64; 2] {
        let screen = self.screen();
        let seconds = |word: &str| {
            let (minutes, seconds) = word.split_once(':')?;
            Some(60.0 * minutes.parse::<f64>().ok()? + seconds.parse::<f64>().ok()?)
        };
        let [far, near] = screen.split_whitespace().filter_map(seconds).collect::<Vec<_>>()[..] else {
            panic!("{screen}")
        };
        [near, far]
    }
}

#[test]
fn the_clocks_start_after_the_first_turn_and_switch_after_the_push() {
    let mut rig = timed(Position::start(Variant::Avalanche));
    assert_eq!(rig.app.screen.next_tick(), None);
    assert_eq!(rig.wait(9.0).play("e4").times(), [60.0, 60.0]);
    assert_eq!(rig.wait(3.0).keys("⏎↓⏎").wait(4.0).times(), [60.0, 53.0]);
    assert_eq!(rig.keys("⏎").wait(1.0).times(), [59.0, 55.0]);
    assert_eq!(rig.turns(), "1. e4 {[%clk 0:01:00]} 1... e6/e5 {[%clk 0:00:55]} *");
}

#[test]
fn the_owners_clock_runs_while_the_owner_chooses() {
    let mut rig = timed(position(Variant::Avalanche, "4k3/8/8/8/8/8/p7/4K2R b - - 0 9"));
    rig.play("Kd8").keys(":Ke2/a1⏎").wait(5.0);
    assert_eq!(rig.times(), [60.0, 55.0]);
    assert_eq!(rig.keys("⎋").wait(1.0).times(), [59.0, 55.0]);
}

#[test]
fn pausing_and_looking_back_stop_the_clocks_and_a_takeback_restores_them() {
    let mut rig = timed(Position::start(Variant::Chess));
    rig.play("e4").wait(10.0).play("e5").wait(20.0).play("d4").wait(5.0);
    assert_eq!(rig.keys("p").wait(99.0).shows("PAUSED").keys("p").times(), [42.0, 47.0]);
    assert_eq!(rig.keys("[").wait(99.0).times(), [60.0, 52.0]);
    assert_eq!(rig.keys("]").times(), [42.0, 47.0]);
    assert_eq!(rig.keys("u").wait(1.0).times(), [59.0, 52.0]);
    assert_eq!(rig.keys("y").times(), [42.0, 52.0]);
    assert_eq!(rig.keys("u").play("c4").wait(1.0).times(), [62.0, 51.0]);
}

#[test]
fn a_low_clock_shows_tenths_and_the_flag_falls_by_itself() {
    let mut rig = timed(Position::start(Variant::Russian));
    assert_eq!(rig.play("e2-e4").wait(0.25).app.screen.next_tick(), Some(Duration::from_millis(750)));
    assert_eq!(rig.wait(50.25).shows("! 0:09.5").app.screen.next_tick(), Some(Duration::from_millis(100)));
    rig.keys("m").wait(9.5).shows("1-0  Ann wins on time");
    assert_eq!(rig.app.screen.next_tick(), None);
    assert!(rig.saves()[0].contains("[Ending \"time\"]"));
}

#[test]
fn the_time_of_a_turn_under_way_is_saved_and_the_resumed_clock_waits_for_a_key() {
    let mut rig = timed(Position::start(Variant::Chess));
    rig.play("e4").wait(12.0).keys("mo⏎").shows("Any key starts the clock");
    assert_eq!((rig.wait(30.0).times(), rig.app.screen.next_tick()), ([60.0, 48.0], None));
    assert_eq!(rig.keys("x").lacks("Any key").wait(3.0).times(), [60.0, 45.0]);
}

#[test]
fn a_replay_shows_the_times_and_autoplays_at_the_chosen_pace() {
    let mut rig = Rig::replaying("[TimeControl \"300+0\"] 1. e4 {[%clk 0:04:41]} e5 {[%clk 0:03:07]} 2. d4");
    rig.keys(" ").wait(1.0).shows("4:41").shows("5:00").keys("+").wait(0.5).shows("3:07").wait(0.5);
    assert!(rig.board().is_at_end());
    assert_eq!(rig.app.screen.next_tick(), None);
}

#[test]
fn taking_back_a_fallen_flag_restores_the_time_of_the_last_turn() {
    let mut rig = timed(Position::start(Variant::Chess));
    rig.play("e4").wait(5.0).play("e5").wait(60.0).shows("wins on time");
    assert_eq!(rig.keys("mu").shows("open again").times(), [60.0, 57.0]);
    assert_eq!(rig.board().outcome(), None);
}

#[test]
fn a_key_that_comes_as_the_flag_falls_changes_nothing_and_the_prompt_stays_open() {
    let mut rig = timed(Position::start(Variant::Chess));
    rig.keys(":e4⏎e5").app.screen.hear(ScreenEvent::TimePassed(Duration::from_secs(60)));
    assert!(rig.keys("⏎").turns().ends_with("1-0"));

    let mut rig = timed(Position::start(Variant::Chess));
    assert!(!rig.keys(":e4⏎").wait(60.0).keys("Qh5").shows("wins on time").shows(": Qh5").app.has_quit);
}

#[test]
fn a_comment_that_is_being_typed_as_the_flag_falls_is_kept() {
    let mut rig = timed(Position::start(Variant::Chess));
    rig.play("e4").keys("mtSharp").wait(60.0).keys("⏎").shows("wins on time");
    assert!(rig.saves()[0].contains("Sharp"));
}

#[test]
fn each_player_has_their_own_time_in_the_game_in_its_save_and_in_a_rematch() {
    let options = GameOptions { clock: TimeControl::from_typed("10+5/3+2"), ..Rig::named() };
    let mut rig = Rig::seated(options, Position::start(Variant::Chess));
    assert_eq!(rig.shows("10+5/3+2").play("e4").wait(10.0).play("e5").wait(20.0).play("d4").times(), [585.0, 172.0]);
    let save = &rig.saves()[0];
    assert!(save.contains("[WhiteTimeControl \"600+5\"]\n[BlackTimeControl \"180+2\"]") && !save.contains("[TimeC"));
    assert_eq!(rig.keys("mo⏎").play("d5").times(), [585.0, 174.0]);
    assert_eq!(rig.keys("mryma").shows("Boris (White)").times(), [180.0, 600.0]);
}

#[test]
fn seconds_that_are_given_are_still_there_when_the_game_is_resumed() {
    let mut rig = timed(Position::start(Variant::Chess));
    rig.play("e4").play("e5").wait(1.0).keys("m+").shows("Who gets 15 seconds?");
    assert_eq!(rig.keys("⏎").times(), [59.0, 77.0]);
    assert_eq!(rig.keys("m+↓⏎mo⏎").times(), [74.0, 77.0]);
}
