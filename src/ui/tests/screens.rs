//! A snapshot of each state of the screen. `INSTA_UPDATE=always cargo test` writes them anew.

use insta::assert_snapshot;
use ratatui::style::Color as Colour;

use super::{review::REVIEWED, *};

pub const HIGHEST_TOWER: &str = "k7/8/8/8/3(PPPPPPPPppppppppNNBBRRQnnbbrrqK)4/8/8/8 w - - 0 60";
pub const CROWDED: &str =
    "2(bq)1k1n1/(pr)pn1(pb)3/P6(pr)/(NR)1(pP=Q)5/3A~1(Pp=n)(Pp=b)(PR)/3N3B/1PPp(PB)3/3K4 w - - 1 20";
const STUDY: &str = "[White \"Ann\"] [Black \"Boris\"] [Date \"2024.03.12\"]
    1. Nf3 Nf6/a3! $14 {A quiet start.} (1... d5/d3) (1... e5/e3) 2. Nc3/c6 1-0\n";

impl Rig {
    /// The screen, and then a letter for each cell's pair of colours, with their key.
    fn screen_in_colour(&self) -> String {
        let (buffer, _) = self.draw();
        let mut pairs = vec![(Colour::Reset, Colour::Reset)];
        let mut map = String::new();
        let letter = |index: usize| char::from(b".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[index]);
        for row in buffer.content.chunks(self.window.width.into()) {
            for pair in row.iter().map(|cell| (cell.fg, cell.bg)) {
                pairs.extend(Some(pair).filter(|pair| !pairs.contains(pair)));
                map.push(letter(pairs.iter().position(|&known| known == pair).unwrap()));
            }
            map.push('\n');
        }
        let key = pairs.iter().enumerate().map(|(index, (fg, bg))| format!("{} {fg} on {bg}\n", letter(index)));
        self.screen() + &map + &key.collect::<String>()
    }
}

fn new_game(fen: &str) -> Route {
    Route::NewGame(Rig::named(), position(Variant::Russian, fen).into())
}

#[test]
fn avalanche() {
    let mut rig = Rig::playing(Variant::Avalanche);
    assert_snapshot!("start", rig.screen());
    assert_snapshot!("targets", rig.play("e4 d5/a3").keys("⏎").screen());
    assert_snapshot!("push", rig.keys("↑←⏎").screen());
    assert_snapshot!("prompt", rig.keys("⎋:Bb5/").screen());
    assert_snapshot!("check", rig.keys("a6⏎f⏎").screen());
    assert_snapshot!("looking_back", rig.keys("f⏎[[[").screen());
    assert_snapshot!("takeback_question", rig.keys(":d4⏎").screen());
}

#[test]
fn dangerous_pushes() {
    let mut rig = Rig::from_fen(Variant::Avalanche, "4k3/1P6/8/8/8/3p4/p7/4K2R w - - 0 9");
    assert_snapshot!("every_push_loses", rig.keys("↓→→→⏎↑⏎").screen());
    assert_snapshot!("losing_push_question", rig.keys("⏎").screen());
    assert_snapshot!("owners_choice", rig.keys("y").screen());
    assert_snapshot!("forfeit", rig.keys("q").screen());
    assert_snapshot!("own_promotion", rig.keys("u:b8⏎").screen());
    let mut rig = Rig::from_fen(Variant::Avalanche, "4k3/8/8/p7/8/8/8/R3K3 w - - 0 9");
    assert_snapshot!("push_skipped", rig.play("Ra4").screen());
}

#[test]
fn towers() {
    assert_snapshot!("highest_tower", Rig::from_fen(Variant::Russian, HIGHEST_TOWER).keys("↑↑←⏎12").screen());
    for (width, height) in [(80, 24), (100, 32), (120, 40), (200, 55)] {
        let mut rig = Rig::from_fen(Variant::Russian, CROWDED).sized(width, height);
        assert_snapshot!(format!("towers_{width}x{height}"), rig.keys("⏎-↑←").screen());
    }
}

#[test]
fn palettes() {
    for (name, palette, ascii, figurines) in [
        ("full", Palette::Full, false, true),
        ("indexed", Palette::Indexed, false, false),
        ("basic", Palette::Basic, true, false),
        ("none", Palette::None, false, false),
        ("none_figurines", Palette::None, false, true),
    ] {
        let mut rig = Rig::open(Look { palette, ascii, figurines, ..FULL_LOOK }, |_| new_game(CROWDED));
        assert_snapshot!(format!("palette_{name}"), rig.keys("⏎↑←").screen_in_colour());
        assert!(!rig.screen().contains('♟'));
    }
}

#[test]
fn dialogs() {
    let mut rig = Rig::playing(Variant::Russian);
    assert_snapshot!("menu", rig.play("c1-d2").keys("m").screen());
    assert_snapshot!("draw_offer", rig.keys("d").screen());
    assert_snapshot!("comment", rig.keys("⎋mtA tower!").screen());
    assert_snapshot!("fen", rig.keys("⏎mff").screen());
    assert_snapshot!("help", rig.keys("⎋?").screen());
    assert_snapshot!("rules", rig.keys("→→→").screen());
    assert_snapshot!("resignation", rig.keys("⎋mr").screen());
    assert_snapshot!("rematch", rig.keys("yma").screen());
}

#[test]
fn menus_and_replays() {
    assert_snapshot!("lobby", Rig::start_menu().screen());
    assert_snapshot!("seating", Rig::start_menu().keys("2↓Ann↓↓→→↓→").screen());
    assert_snapshot!("no_saved_games", Rig::at(Route::SavedGames(None)).screen());
    assert_snapshot!("lesson", Rig::at(lesson_of(Variant::Russian)).screen());
    assert_snapshot!("replay", Rig::replaying(STUDY).keys("→→").screen());
    let mut rig = Rig::replaying(&format!("{STUDY}1. c1-d2 c8-d7 *\n1. e4 e5 2. Ke3"));
    assert_snapshot!("list", rig.keys("⇲").screen());
    assert!(rig.keys("⏎").shows("Ke3: No king of White's").board().is_at_end());
    assert_snapshot!("list_filtered", rig.keys("mg/bor").screen());
}

#[test]
fn names_are_cut_to_fit_and_move_nothing() {
    let names = ["象棋大师".repeat(9), "Константин\u{1b}[2J".repeat(9)];
    let game_options =
        GameOptions { names, clock: crate::game::TimeControl::from_typed("5+3"), ..GameOptions::default() };
    assert_snapshot!("long_names", Rig::seated(game_options, Position::start(Variant::Chess)).screen());
}

/// A rig in each kind of screen and dialog.
fn every_screen(look: Look) -> Vec<Rig> {
    let after = |route: Route, keys| {
        let mut rig = Rig::open(look, |_| route);
        rig.keys(keys);
        rig
    };
    let file = |text: &str, keys| {
        let mut rig = Rig::open(look, |folder| file_with(folder, text));
        rig.keys(keys);
        rig
    };
    vec![
        after(Route::StartMenu, ""),
        after(Route::StartMenu, "⏎↓"),
        after(lesson_of(Variant::Russian), "?"),
        file(&STUDY.repeat(3), "/a"),
        file(STUDY, "→→"),
        file(STUDY, "→→m"),
        after(new_game(HIGHEST_TOWER), "↑↑←⏎:d"),
        after(new_game(CROWDED), "⏎"),
        after(new_game(CROWDED), "mfp"),
        after(new_game(HIGHEST_TOWER), "me←⏎"),
        after(Route::Puzzles(Some(Variant::Russian)), "ig"),
        file(REVIEWED, "n"),
        file(REVIEWED, "nra"),
    ]
}

#[test]
fn no_window_is_too_small_or_too_large() {
    assert_snapshot!("too_small", Rig::start_menu().sized(60, 3).screen());
    for mut rig in every_screen(FULL_LOOK) {
        for width in [1, 2, 79, 80, 81, 96, 112, 128, 199, 500] {
            for height in [1, 2, 23, 24, 25, 31, 39, 47, 70, 200] {
                rig = rig.sized(width, height);
                assert_eq!(rig.draw().1.fits, width >= 80 && height >= 24);
            }
        }
    }
}

#[test]
fn ascii_is_all_ascii() {
    for rig in every_screen(Look { ascii: true, figurines: false, ..FULL_LOOK }) {
        let rig = rig.sized(200, 55);
        assert!(rig.screen().is_ascii(), "{}", rig.screen());
    }
}
