use std::time::{Duration, Instant};

use base64::{Engine, engine::general_purpose::STANDARD};
use ratatui::layout::{Rect, Size};
use tiny_skia::{IntRect, Pixmap};

use super::{compose, frame::Frame, raster::paint, sixel, *};
use crate::{
    picture::{
        LiftedStones, Look, Mark, Scene,
        look::{Graphics, Protocol},
        theme::Colours,
    },
    rules::{Color, Move, Position, Push, Square::*, Turn, Variant, testing::position},
    store::{Men, Theme},
};

/// The board alone, as a terminal gets it.
fn whole(scene: &Scene, theme: Theme, side: i32) -> Option<Pixmap> {
    let figures = compose::figures(scene, Frame::new(side, side), &Colours::of(theme, false), Men::Chessmen, None);
    paint(&figures, IntRect::from_ltrb(0, 0, side, side)?)
}

fn largest_difference(one: &[u8], other: &[u8]) -> u8 {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)).max().unwrap()
}

fn first_turn() -> (Position, Turn) {
    (
        Position::start(Variant::AvalancheOriginal),
        Turn { mv: Move::new(G1, F3), push: Some(Push { from: C7, to: C6, promotion: None }) },
    )
}

/// `INSTA_UPDATE=always cargo test` paints them anew. Processors round a little differently.
#[test]
fn the_picture_is_as_its_reference_images() {
    let (start, turn) = first_turn();
    let mut pushes = Scene::after(&start, turn, Color::Black);
    pushes.point(D7, D5, Mark::Hint);
    pushes.point(H2, H3, Mark::Danger);
    let towers = position(Variant::Russian, "k7/5(Nq~)2/8/3(PPPPPppppNNBBRRbbK)4/1(nr)A~5/8/8/8 w - -");
    for (name, scene, theme, men, mover) in [
        ("split", Scene::sample(), Theme::Wood, Men::Chessmen, Some(Color::White)),
        ("stones", Scene::sample(), Theme::Wood, Men::Stones, Some(Color::Black)),
        ("pushes", pushes, Theme::Sea, Men::Chessmen, Some(Color::Black)),
        ("towers", Scene::of(&towers, Color::White), Theme::Clear, Men::Chessmen, None),
        ("stacks", Scene::of(&towers, Color::White), Theme::Sea, Men::Stones, None),
    ] {
        let painted = Diagram { scene, mover, men }.pixels(theme, 420).unwrap();
        let path = format!("tests/data/pictures/{name}.png");
        if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            painted.save_png(&path).unwrap();
        }
        assert!(largest_difference(painted.data(), Pixmap::load_png(&path).unwrap().data()) <= 24, "{name}");
    }
}

#[test]
fn squares_are_square_and_within_the_picture_whatever_the_cells_shape() {
    for cell in [Size::new(10, 20), Size::new(8, 8), Size::new(7, 19), Size::new(23, 41)] {
        let look = Look {
            renderer: crate::picture::Renderer::Picture(Graphics { protocol: Protocol::Sixel, cell }),
            ..Look::default()
        };
        let frame = Frame::filling(crate::picture::Grid::largest(look, Size::new(42, 20)), cell);
        let (first, last) = (frame.square(0, 0), frame.square(7, 7));
        assert_eq!((last.left - first.left, last.top - first.top), (7 * first.side, 7 * first.side));
        assert!(last.left + last.side <= frame.width && last.top + last.side < frame.height);
        assert!(80 * first.side > 8 * frame.width.max(frame.height), "{cell}");
    }
}

/// The pixels of a sixel image, as a terminal would paint them.
fn decode_sixels(text: &str, width: usize, height: usize) -> Vec<u8> {
    let mut pixels = vec![0; 4 * width * height];
    let mut palette = Vec::new();
    let data = text[text.find('#').unwrap()..].strip_suffix("\x1b\\").unwrap();
    for (band, planes) in data.split('-').enumerate() {
        for plane in planes.split('#').skip(1) {
            if let [_, 2, red, green, blue] = plane.split(';').flat_map(str::parse).collect::<Vec<u32>>()[..] {
                palette.push([red, green, blue, 100].map(|percent| (percent * 255 / 100) as u8));
                continue;
            }
            let (register, sixels) = plane.split_at(plane.find(|it: char| !it.is_ascii_digit()).unwrap());
            let mut x = 0;
            let mut count = 0;
            for sixel in sixels.bytes().filter(|byte| !b"!$".contains(byte)) {
                if sixel.is_ascii_digit() {
                    count = 10 * count + usize::from(sixel - b'0');
                    continue;
                }
                for _ in 0..std::mem::take(&mut count).max(1) {
                    for bit in (0..6).filter(|bit| (sixel - b'?') >> bit & 1 == 1) {
                        pixels[4 * ((6 * band + bit) * width + x)..][..4]
                            .copy_from_slice(&palette[register.parse::<usize>().unwrap()]);
                    }
                    x += 1;
                }
            }
        }
    }
    pixels
}

#[test]
fn sixels_give_the_picture_back() {
    let painted = whole(&Scene::sample(), Theme::Wood, 250).unwrap();
    let mut text = String::new();
    sixel::encode(&painted, &mut text);
    assert!(largest_difference(&decode_sixels(&text, 250, 250), painted.data()) <= 40);
}

struct KnownTerminal {
    renderer: PictureRenderer,
    protocol: Protocol,
    slides: bool,
    now: Instant,
}

impl KnownTerminal {
    fn new(protocol: Protocol, slides: bool) -> Self {
        Self { renderer: PictureRenderer::new(7), protocol, slides, now: Instant::now() }
    }

    /// What is sent for `scene`, after so many milliseconds.
    fn show(&mut self, scene: &Scene, milliseconds: u64) -> String {
        let graphics = Graphics { protocol: self.protocol, cell: Size::new(10, 20) };
        let look = Look { slides: self.slides, ..Look::default() };
        let mut out = String::new();
        self.now += Duration::from_millis(milliseconds);
        self.renderer.show(
            &[Picture { subject: Subject::Board(scene.clone().into()), area: Rect::new(1, 0, 40, 20), graphics, look }],
            self.now,
            &mut out,
        );
        out
    }
}

#[test]
fn a_step_of_the_cursor_sends_under_a_fifth_of_the_picture_and_no_change_sends_nothing() {
    for protocol in [Protocol::Sixel, Protocol::Kitty, Protocol::Iterm] {
        let mut terminal = KnownTerminal::new(protocol, true);
        let mut scene = Scene::sample();
        let whole = terminal.show(&scene, 0).len();
        scene.cursor = Some(C6);
        assert!((1..whole / 5).contains(&terminal.show(&scene, 0).len()), "{protocol:?}");
        assert_eq!((terminal.show(&scene, 0).as_str(), terminal.renderer.next_frame()), ("", None));
    }
}

#[test]
fn the_tiles_make_up_the_whole_picture() {
    let sent = KnownTerminal::new(Protocol::Iterm, false).show(&Scene::sample(), 0);
    let mut joined = Pixmap::new(400, 400).unwrap();
    for tile in sent.split_terminator('\x07') {
        let (row, column) = tile[2..tile.find('H').unwrap()].split_once(';').unwrap();
        let pixmap = Pixmap::decode_png(&STANDARD.decode(tile.rsplit(':').next().unwrap()).unwrap()).unwrap();
        let (x, y) = (10 * (column.parse::<i32>().unwrap() - 2), 20 * (row.parse::<i32>().unwrap() - 1));
        joined.draw_pixmap(x, y, pixmap.as_ref(), &Default::default(), Default::default(), None);
    }
    let differing = joined
        .pixels()
        .iter()
        .zip(whole(&Scene::sample(), Theme::Wood, 400).unwrap().pixels())
        .filter(|(one, other)| one.green().abs_diff(other.green()) > 48)
        .count();
    // Curves that are cut by a tile's edge are smoothed a little differently.
    assert!(differing < 160, "{differing}");
}

#[test]
fn in_kitty_no_name_is_used_twice_and_every_image_is_freed() {
    let mut terminal = KnownTerminal::new(Protocol::Kitty, false);
    let mut sent = terminal.show(&Scene::sample(), 0) + &terminal.show(&Scene::of(&first_turn().0, Color::Black), 0);
    terminal.renderer.wipe(&mut sent);
    let [made, freed] = ["f=100,i=", "d=I,i="].map(|key| {
        let mut ids: Vec<_> = sent.split(key).skip(1).map(|rest| rest.split(',').next().unwrap()).collect();
        ids.sort_unstable();
        ids
    });
    assert!(made.len() > 200 && made.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(freed, made);
}

#[test]
fn the_man_slides_and_then_the_pushed_pawn_unless_that_is_turned_off() {
    let (start, turn) = first_turn();
    let (before, after) = (Scene::of(&start, Color::White), Scene::after(&start, turn, Color::White));
    let mut terminal = KnownTerminal::new(Protocol::Sixel, true);
    terminal.show(&before, 0);
    terminal.show(&after, 0);
    let touches_far_half = |sent: String| (1..=10).any(|row| sent.contains(&format!("\x1b[{row};")));
    assert!(!touches_far_half(terminal.show(&after, 100)));
    assert!(touches_far_half(terminal.show(&after, 125)) && terminal.renderer.next_frame().is_some());
    terminal.show(&after, 76);
    assert_eq!(terminal.renderer.next_frame(), None);

    let mut still = KnownTerminal::new(Protocol::Sixel, false);
    still.show(&before, 0);
    still.show(&after, 0);
    assert_eq!(still.renderer.next_frame(), None);
}

#[test]
fn a_tray_that_comes_or_grows_needs_no_clear_screen_and_one_that_shrinks_or_goes_does() {
    let graphics = Graphics { protocol: Protocol::Sixel, cell: Size::new(10, 20) };
    let look = Look::default();
    let tray = |width| {
        let area = Rect::new(50, 2, width, 2);
        [Picture {
            subject: Subject::Tray(Tray::of_men(&[], area.as_size(), graphics.cell, look)),
            area,
            graphics,
            look,
        }]
    };
    let mut renderer = PictureRenderer::new(7);
    assert!(!renderer.is_in_the_way(&tray(8)));
    renderer.show(&tray(8), Instant::now(), &mut String::new());
    assert_eq!([&tray(12)[..], &tray(4), &[]].map(|next| renderer.is_in_the_way(next)), [false, true, true]);
}

#[test]
fn a_shelf_has_every_stone_of_the_tower_that_is_looked_at_and_they_grow_with_it() {
    let fen = "k7/(Pp)(Pp)(Pp)(Pp)(Pp)(Pp)2/8/3(nnbbrrQ)4/8/(NB)(NB)(Pp)(Pp)4/7(RR)/K7 w - -";
    let scene = Scene::of(&position(Variant::Russian, fen), Color::White);
    for (men, subject) in [(Men::Chessmen, F7), (Men::Stones, D5)] {
        let scene = Scene { hand: Some(LiftedStones { from: subject, stones: 1 }), ..scene.clone() };
        let [small, large] = [Size::new(34, 6), Size::new(72, 16)].map(|cells| {
            let shelf = TowerShelf::new(&scene, &[subject], cells, Size::new(10, 20), Look { men, ..Look::default() });
            assert_eq!(shelf.stones_in_hand.len(), usize::from(scene.board.height(subject)));
            let is_within = |[across, down]: &[std::ops::Range<i32>; 2]| {
                down.start >= 0 && across.end <= 10 * i32::from(cells.width)
            };
            assert!(shelf.stones_in_hand.iter().all(is_within));
            shelf.stones_in_hand[0][1].len()
        });
        assert!(small >= 12 && large >= 30, "{small}, {large}");
    }
}
