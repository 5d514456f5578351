use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color as Colour, Style},
};

use super::{
    terminal_tests::{QUADRANTS, SEXTANTS, terminal},
    theme::{Background, Colours, luminance, rgb},
    *,
};
use crate::{
    rules::{Color, Role, Square, Variant, testing::position},
    store::{Choice, Settings, Theme},
};

const MARKS: [Mark; 7] = [Mark::Left, Mark::PushedTo, Mark::Step, Mark::Enemy, Mark::Own, Mark::Hint, Mark::Danger];

fn contrast(one: u32, other: u32) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn men_have_a_contrast_of_three_on_every_square_and_text_of_four_and_a_half() {
    for palette in [Palette::Full, Palette::Indexed, Palette::Basic] {
        let look = Look { palette, ..Look::default() };
        let assert_legible = |style: Style| {
            assert!(contrast(rgb(style.fg.unwrap()), rgb(style.bg.unwrap())) >= 4.5, "{palette:?} {style:?}")
        };
        for colours in Theme::choices().iter().map(|&theme| Colours::of(theme, false)) {
            for paint in colours.squares.into_iter().chain([colours.cursor]).chain(MARKS.map(|mark| colours.mark(mark)))
            {
                for side in Color::ALL {
                    let found = contrast(rgb(look.colour(Paint::man(side))), rgb(look.colour(paint)));
                    assert!(found >= 3.0, "{palette:?}: {side:?} on {paint:x?} has {found}");
                }
                assert_legible(look.on(paint));
            }
        }
        for (side, shaded) in Color::ALL.into_iter().flat_map(|side| [(side, false), (side, true)]) {
            [look.on(Paint::buried(side, shaded)), look.stone(side, shaded)].into_iter().for_each(assert_legible);
        }
        [look.on(Paint::GOLD), look.selected()].into_iter().for_each(assert_legible);
    }
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_on_the_background_that_the_terminal_tells_and_three_on_any() {
    for (answer, ground, papers) in [
        ("\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\", Background::Dark, [0, 0x282c34]),
        ("\x1b]11;rgb:fd/f6/e3\x07", Background::Light, [0xffffff, 0xeeeeec]),
        ("", Background::Unknown, [0, 0xffffff]),
    ] {
        for palette in [Palette::Full, Palette::Indexed] {
            let look = Look { palette, ..terminal("", answer).look(&Settings::default()) };
            assert_eq!(look.ground, ground);
            for (style, paper) in [look.accent(), look.faint(), look.warning()]
                .into_iter()
                .filter(|it| it.fg != Some(Colour::Reset))
                .flat_map(|it| papers.map(|paper| (it, paper)))
            {
                let found = contrast(rgb(style.fg.unwrap()), paper);
                assert!(
                    found >= if ground == Background::Unknown { 3.0 } else { 4.5 },
                    "{ground:?}: {style:x?} on {paper:x} has {found}"
                );
            }
        }
    }
}

/// Red and green are one colour to most of the colour-blind, so the two are averaged.
#[test]
fn the_clear_theme_needs_no_red_against_green() {
    let colours = Colours::of(Theme::Clear, false);
    let seen = |Paint(rgb, ..): Paint| {
        let [_, red, green, blue] = rgb.to_be_bytes().map(f32::from);
        (0.3 * red + 0.7 * green, blue)
    };
    let mut paints = vec![colours.squares[0], colours.cursor];
    paints.extend([Mark::Step, Mark::Enemy, Mark::Danger, Mark::Left].map(|mark| colours.mark(mark)));
    for (index, &one) in paints.iter().enumerate() {
        for &other in &paints[..index] {
            assert!((seen(one).0 - seen(other).0).hypot(seen(one).1 - seen(other).1) > 40.0, "{one:x?} {other:x?}");
        }
    }
}

/// The board of `fen` in cells, with squares `rows` high.
fn drawn(fen: &str, look: Look, rows: u16) -> (Buffer, Grid) {
    let grid = Grid { area: Rect::new(0, 1, 2 + 8 * (2 * rows + 1), 8 * rows + 1), look };
    let mut buffer = Buffer::empty(grid.area);
    draw(&mut Cells { buffer: &mut buffer, look }, grid, &Scene::of(&position(Variant::Russian, fen), Color::White));
    (buffer, grid)
}

fn square_of(fen: &str, look: Look, rows: u16, square: Square) -> Vec<ratatui::buffer::Cell> {
    let (buffer, grid) = drawn(fen, look, rows);
    grid.cells_of(square, Color::White).positions().map(|place| buffer[place].clone()).collect()
}

fn in_cells(renderer: Renderer) -> Look {
    Look { palette: Palette::Full, renderer, ..Look::default() }
}

#[test]
fn a_tower_that_hides_the_other_side_never_looks_like_one_that_does_not() {
    for look in [in_cells(SEXTANTS), in_cells(QUADRANTS), in_cells(Renderer::Glyphs), Look::default()] {
        for rows in 2..8 {
            let tower =
                |lowest| square_of(&format!("4k3/8/8/8/3({lowest}PPPPPPPPNR)4/8/8/4K3 w - -"), look, rows, Square::D4);
            assert_ne!(tower('N'), tower('n'), "{look:?} {rows}");
        }
    }
}

#[test]
fn every_man_has_a_drawing_of_his_own_at_every_size() {
    for (renderer, rows) in
        [SEXTANTS, QUADRANTS].into_iter().flat_map(|renderer| (2..12).map(move |rows| (renderer, rows)))
    {
        let men = ["P", "N~", "B~", "R~", "Q~", "A~"]
            .map(|man| square_of(&format!("7k/8/8/8/8/8/{man}7/4K3 w - -"), in_cells(renderer), rows, Square::A2));
        for (index, man) in men.iter().enumerate() {
            assert!(!men[..index].contains(man), "{:?} {renderer:?} {rows}", Role::ALL[index]);
        }
    }
}

#[test]
fn as_a_glyph_a_lone_man_does_not_touch_the_tower_above_him() {
    let look = in_cells(Renderer::Glyphs);
    let (buffer, grid) = drawn("4k3/8/8/8/3(PPR)4/3N4/8/4K3 w - -", look, 2);
    let below = grid.cells_of(Square::D3, Color::White);
    let square = buffer[(below.x, below.y - 1)].bg;
    assert!((1..4).all(|x| buffer[(below.x + x, below.y - 1)].bg == square));
    assert_eq!(buffer[(below.x + 2, below.y)].symbol(), "N");
}
