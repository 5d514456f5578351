//! The board, and what is around it.

use crossterm::event::MouseEventKind::Moved;
use insta::assert_snapshot;
use ratatui::layout::Size;

use super::*;
use crate::{
    game::TimeControl,
    picture::{Grid, Mark, Renderer, Scene, Subject},
    rules::Square::*,
    ui::parts::BoardLayout,
};

const KITTY: [&str; 2] = ["\x1bP>|kitty(0.40.0)\x1b\\", "\x1b[6;19;9t"];
const OLD_KITTY: [&str; 1] = ["\x1bP>|kitty(0.26.0)\x1b\\"];

/// With the board that a terminal gets which gives these answers.
fn in_terminal(answers: &[&str], start: Position) -> Rig {
    let mut rig = Rig::start(
        TempDir::new().unwrap(),
        Palette::Full,
        |_| {},
        GameOptions::default(),
        Route::NewGame(Rig::named(), start.into()),
    );
    answers.iter().for_each(|answer| rig.handler.capabilities.learn(answer));
    rig
}

impl Rig {
    /// The same game in a terminal that has pictures.
    pub fn in_picture(self) -> Self {
        let route = file_with(&self.folder, &to_pgn(&self.board().game));
        let mut rig = Self::start(self.folder, Palette::Full, |_| {}, GameOptions::default(), route);
        KITTY.iter().for_each(|answer| rig.handler.capabilities.learn(answer));
        rig
    }

    /// That of the board's picture.
    pub fn scene(&self) -> Scene {
        let mut boards = self.draw().1.pictures.into_iter().filter_map(|picture| match picture.subject {
            Subject::Board(scene) => Some(*scene),
            Subject::Tray(_) => None,
        });
        boards.next_back().unwrap()
    }
}

#[test]
fn blocks_draw_the_men_in_quadrants_and_in_sextants() {
    let start = position(Variant::Russian, screens::CROWDED);
    assert_snapshot!("quadrants", in_terminal(&[], start).sized(120, 30).screen());
    assert_snapshot!("sextants", in_terminal(&OLD_KITTY, start).screen());
}

#[test]
fn clicks_find_their_squares_in_blocks() {
    for (answers, width, height) in [(&OLD_KITTY[..], 80, 24), (&[], 120, 30), (&[], 200, 55)] {
        let mut rig = in_terminal(answers, Position::start(Variant::Chess)).sized(width, height);
        assert_eq!(rig.click(G1).click(H3).keys("f").drag(A7, A5).turns(), "1. Nh3 a5 *");
    }
}

/// The squares are found in the picture's own cells, which they fill but for a thin frame.
#[test]
fn clicks_find_their_squares_in_a_picture() {
    use crossterm::event::{
        MouseButton::Left,
        MouseEventKind::{Down, Up},
    };
    for (width, height) in [(80, 24), (120, 30), (400, 110)] {
        let mut rig = in_terminal(&KITTY, Position::start(Variant::Chess)).sized(width, height);
        let area = rig.draw().1.pictures[0].area;
        let middle = |column: u16, row: u16| {
            (area.x + area.width * (8 * column + 5) / 65, area.y + area.height * (8 * row + 4) / 65)
        };
        rig.mouse(Down(Left), middle(6, 7)).mouse(Up(Left), middle(7, 5)).keys("f⏎");
        assert_eq!(rig.mouse(Down(Left), middle(7, 6)).mouse(Up(Left), middle(7, 4)).turns(), "1. Nh3 a5 *");
    }
}

#[test]
fn a_menu_leaves_the_picture_alone_and_a_page_takes_it_away() {
    let mut rig = in_terminal(&KITTY, Position::start(Variant::Chess));
    let (frame, frame_info) = rig.keys("m").draw();
    assert!(frame_info.pictures[0].area.positions().all(|place| frame[place] == Default::default()));
    assert!(rig.keys("⎋?").draw().1.pictures.is_empty());
}

#[test]
fn no_size_wastes_rows_that_would_give_larger_squares() {
    let look = Look { renderer: Renderer::Blocks { has_sextants: false }, ..FULL_LOOK };
    for (width, height) in (80..=240).step_by(3).flat_map(|width| (24..=70).map(move |height| (width, height))) {
        let board = BoardLayout::new(Rect::new(0, 0, width, height), look).board.area;
        assert!(board.height >= Grid::largest(look, Size::new(width - 44, height)).height, "{width}×{height}");
    }
}

#[test]
fn a_split_is_shown_and_said_before_it_is_made() {
    let mut rig = Rig::from_fen(Variant::Russian, "4(PN)3/8/6k1/8/(rR)7/8/3(PBQ)4/K7 w - -");
    rig.click(E8)
        .keys("1")
        .shows("the knight from e8, carrying 1 of 2")
        .shows("leaves White's pawn on e8, which becomes an Amazon");
    rig.shows("♘1").shows("☆~");
    rig.keys("⎋").click(A4).keys("1").shows("leaves Black's rook on a4. It would attack your king");
    let (x, y) = rig.place_of_text("This leaves");
    assert_eq!(Some(rig.draw().0[(x, y)].fg), FULL_LOOK.warning().fg);
}

#[test]
fn the_panel_follows_the_last_turn_and_the_mouse_and_shows_the_target() {
    let labels = |rig: &Rig| {
        let screen = rig.screen();
        let line = screen.lines().nth(17).unwrap().chars().skip(45).collect::<String>();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let mut rig = Rig::replaying("1. c1-d2 a8-a7 2. h1-h2");
    assert_eq!(labels(rig.keys("→→")), "a7 d2");
    let place = rig.place_of(D2);
    assert_eq!(labels(rig.mouse(Moved, place)), "d2 a7");
    assert_eq!(labels(rig.keys("→")), "h2 d2 a7");
    assert_eq!(labels(rig.click(A7).keys("→")), "a7 d2 h2");
}

#[test]
fn the_move_list_shows_the_man_a_climb_and_a_promotion_and_the_file_keeps_its_notation() {
    let mut rig = Rig::from_fen(Variant::Russian, "3r4/4P3/k7/8/8/8/3P4/2B1K3 w - -");
    rig.play("c1-d2 a6-a7 e7-d8").shows("♗c1^d2").shows("♔a6-a7").shows("♙e7×d8=☆").shows("holds  ♖");
    assert_eq!(rig.turns(), "1. c1-d2 a6-a7 2. e7-d8 *");
}

#[test]
fn captured_men_and_the_lead_are_shown_and_clocks_are_large_where_there_is_room() {
    let game_options = GameOptions { clock: TimeControl::from_typed("7+0"), ..Rig::named() };
    let mut rig = Rig::seated(game_options, Position::start(Variant::Chess)).sized(120, 30);
    rig.play("e4 d5 exd5 Qxd5 Nc3 Qxa2 Rxa2").shows("took  ♕ ♙  +8").shows("took  ♙ ×2").shows("▀▀█ ▄ █▀█ █▀█");
}

#[test]
fn a_theme_is_chosen_with_a_live_preview() {
    let mut rig = in_terminal(&KITTY, Position::start(Variant::Chess));
    assert_eq!(rig.keys("ml→").shows("◂ sea ▸").draw().1.pictures[0].look.theme, crate::store::Theme::Sea);
    assert!(fs::read_to_string(rig.folder.path().join("config.toml")).unwrap().contains("theme = \"sea\""));
}

#[test]
fn a_picture_keeps_clear_of_the_edges_at_which_it_could_scroll_the_screen() {
    for (answers, rows_below) in [(&KITTY[..], 1), (&["\x1b[6;19;10t", "\x1b[?62;4c"], 2)] {
        let look = in_terminal(answers, Position::start(Variant::Chess)).draw().1.look;
        for (width, height) in (80..260).step_by(3).flat_map(|width| (24..70).map(move |height| (width, height))) {
            let BoardLayout { board, title, .. } = BoardLayout::new(Rect::new(0, 0, width, height), look);
            let is_clear = board.area.bottom() + rows_below <= height && board.area.right() < width;
            assert!(is_clear && !board.area.intersects(title), "{width}×{height}: {board:?}");
        }
    }
}

#[test]
fn a_larger_window_is_suggested_once_and_only_where_it_would_bring_drawn_men() {
    let suggests = |rig: &mut Rig| {
        let frame_info = rig.draw().1;
        rig.handler.advise_larger_window(&mut rig.app, &frame_info)
    };
    let plain = |width, height| in_terminal(&[], Position::start(Variant::Chess)).sized(width, height);
    let mut rig = plain(80, 24);
    assert!(suggests(&mut rig) && !suggests(rig.shows("from 102×25, or 96×29").keys("→")));
    for (width, height) in [(102, 25), (96, 29)] {
        assert!(suggests(&mut plain(width - 1, height)) && suggests(&mut plain(width, height - 1)));
        assert!(!suggests(&mut plain(width, height)));
    }
    assert!(!suggests(&mut in_terminal(&OLD_KITTY, Position::start(Variant::Chess))));
}

#[test]
fn a_promotion_by_uncovering_is_told_in_words() {
    Rig::from_fen(Variant::Russian, "3(PN)4/8/k7/8/8/8/8/4K3 w - -")
        .play("d8(1)-f7")
        .shows("♘d8(1)-f7")
        .lacks("(=")
        .shows("uncovered White's pawn,")
        .shows("who became a queen");
}

#[test]
fn no_heading_stands_over_nothing() {
    let mut rig = Rig::playing(Variant::Russian);
    rig.lacks("Moves").lacks("Towers").play("e2-e4").shows("Moves").lacks("Towers").play("c8-d7").shows("Towers");
    rig.keys("me").shows("Towers").keys("s").lacks("Towers");
}

#[test]
fn beside_a_picture_the_towers_and_the_captives_are_pictures_that_grow_and_keep_clear_of_all_text() {
    let start = position(Variant::Russian, screens::CROWDED);
    let heights = [(80, 24), (120, 36), (180, 50)].map(|(width, height)| {
        let mut rig = in_terminal(&KITTY, start).sized(width, height);
        for keys in ["m", "⎋me", "⎋"] {
            let (frame, frame_info) = rig.keys(keys).draw();
            let mut places = frame_info.pictures.iter().flat_map(|picture| picture.area.positions());
            assert!(places.all(|place| frame[place] == Default::default()), "{}", rig.screen());
        }
        let heights: Vec<_> = rig.draw().1.pictures.iter().map(|picture| picture.area.height).collect();
        <[u16; 4]>::try_from(heights).unwrap()
    });
    assert!(
        heights.windows(2).all(|pair| pair[0].iter().zip(pair[1]).all(|(&small, large)| small < large)),
        "{heights:?}"
    );
}

#[test]
fn a_click_on_a_stone_in_the_picture_of_its_tower_carries_those_down_to_it() {
    use crossterm::event::{MouseButton::Left, MouseEventKind::Down};
    let mut rig = in_terminal(&KITTY, position(Variant::Russian, "k7/8/8/8/8/8/4(PBQ)3/4K3 w - -")).sized(120, 36);
    let shelf = rig.keys("⏎").draw().1.pictures[0].area;
    let carried_after = |y| rig.keys("3").mouse(Down(Left), (shelf.x + 3, y)).scene().hand.unwrap().stones;
    let mut carried: Vec<_> = (shelf.top()..shelf.bottom()).map(carried_after).collect();
    carried.dedup();
    assert!(carried.ends_with(&[1, 2, 3]), "{carried:?}");
}

#[test]
fn left_alone_only_tavreli_on_a_russian_screen_has_stones() {
    let men = |variant, language, chosen| {
        let flags = |settings: &mut Settings| (settings.language, settings.men) = (Some(language), chosen);
        let route = Route::NewGame(Rig::named(), Position::start(variant).into());
        let mut rig = Rig::start(TempDir::new().unwrap(), Palette::Full, flags, GameOptions::default(), route);
        KITTY.iter().for_each(|answer| rig.handler.capabilities.learn(answer));
        rig.draw().1.pictures[0].look.men
    };
    assert_eq!(men(Variant::Tavreli, Language::Russian, None), Men::Stones);
    assert_eq!(men(Variant::Tavreli, Language::English, None), Men::Chessmen);
    assert_eq!(men(Variant::Russian, Language::Russian, None), Men::Chessmen);
    assert_eq!(men(Variant::Tavreli, Language::Russian, Some(Men::Chessmen)), Men::Chessmen);

    let mut rig = in_terminal(&KITTY, Position::start(Variant::Russian));
    assert_eq!(rig.keys("ml↓←").shows("◂ stones ▸").draw().1.pictures[0].look.men, Men::Stones);
    assert_eq!(rig.keys("⎋?→→").shows("The marks on the stones").draw().1.pictures.len(), 1);
}

#[test]
fn a_push_that_loses_shows_who_would_attack_the_king() {
    let attacks = |rig: &Rig| -> Vec<_> {
        let lines = rig.scene().arrows.into_iter().filter(|arrow| matches!(arrow.mark, Mark::Pointed(_)));
        lines.map(|arrow| (arrow.from, arrow.to)).collect()
    };
    let mut rig = in_terminal(&KITTY, position(Variant::Avalanche, "4k3/7p/8/b7/1p6/8/8/R3K3 w - -"));
    assert_eq!(attacks(rig.play("Rb1")), []);
    assert_eq!(attacks(rig.keys("→")), [(A5, E1)]);
    assert_eq!(attacks(rig.keys("⏎y").shows("forfeit")), [(A5, E1)]);
}

#[test]
fn the_panel_names_the_stones_of_a_tower_and_lists_no_lone_man() {
    let mut rig = Rig::playing(Variant::Russian).sized(130, 40);
    rig.play("c1-d2 a8-a7 h1-h2 e7-e5");
    for name in ["bishop", "pawn → queen", "pawn → rook"] {
        rig.shows(name);
    }
    rig.click(E2).shows("This pawn will become an Amazon.").lacks("pawn → Amazon");
}

#[test]
fn before_the_first_turn_the_panel_says_how_the_game_differs_from_chess() {
    Rig::playing(Variant::Avalanche).shows("Unlike chess").shows("you lose").play("e4").lacks("Unlike chess");
    Rig::playing(Variant::Chess).lacks("Unlike chess");
}

#[test]
fn a_comment_comes_before_the_towers_and_the_graph_and_the_moves_keep_their_rows() {
    let comment = "Count the climbers on both sides. ".repeat(7) + "That is all.";
    let game = format!("[Variant \"Russian\"] {{[%eval 0]}} 1. c1-d2 {{[%eval 0] {comment}}} a8-a7 {{[%eval 0]}}");
    let mut rig = Rig::replaying(&game);
    rig.keys("→").shows("That is all.").shows("Moves").lacks("Towers").lacks("chances");
    rig.keys("→").shows("Towers").lacks("chances");
}

#[test]
fn the_glyphs_of_other_programs_have_their_usual_signs() {
    Rig::replaying("[Variant \"Standard\"] 1. e4 $146 e5 $44 2. Nf3 $250")
        .shows("e4 N")
        .shows("e5 =∞")
        .shows("Nf3 $250");
}

#[test]
fn a_title_that_its_frame_cannot_hold_goes_on_inside_it() {
    let mut rig = Rig::playing(Variant::Chess);
    rig.keys("memd⏎").shows("Now the task, as the solver").shows("read it").lacks("…─");
}

#[test]
fn a_lesson_with_stones_opens_with_the_key_to_their_marks() {
    for (men, has_key) in [(Men::Stones, true), (Men::Chessmen, false)] {
        let flags = |settings: &mut Settings| settings.men = Some(men);
        let mut rig =
            Rig::start(TempDir::new().unwrap(), Palette::Full, flags, GameOptions::default(), Route::StartMenu);
        KITTY.iter().for_each(|answer| rig.handler.capabilities.learn(answer));
        assert_eq!(rig.keys("↓↓↓↓↓⏎").screen().contains("The marks on the stones"), has_key);
    }
}
