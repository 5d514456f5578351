use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
};

use super::{
    look::{Graphics, Protocol},
    theme::{Colours, Ground, luminance, rgb},
    *,
};
use crate::{
    rules::{Color, Role, Square, Variant, testing::position},
    store::{Choice, Drawing, Pieces, Settings, Theme},
};

const XTERM: (&str, &str) = ("TERM", "xterm-256color");
const CELL: &str = "\x1b[6;20;10t";
const SIXEL: &str = "\x1b[?63;1;2;4;6c";
const PLAIN: &str = "\x1b[?64;1;9c";
const QUADRANTS: Renderer = Renderer::Blocks { has_sextants: false };
const SEXTANTS: Renderer = Renderer::Blocks { has_sextants: true };
const MARKS: [Mark; 7] = [Mark::Left, Mark::PushedTo, Mark::Step, Mark::Enemy, Mark::Own, Mark::Hint, Mark::Danger];

fn terminal(vars: &[(&str, &str)], answers: &[&str]) -> Abilities {
    let mut abilities = Abilities::of(|name| vars.iter().find(|var| var.0 == name).map(|var| var.1.to_owned()));
    answers.iter().for_each(|answer| abilities.learn(answer));
    abilities
}

fn look(vars: &[(&str, &str)]) -> Look {
    terminal(vars, &[]).look(&Settings::default())
}

fn picture(protocol: Protocol) -> Renderer {
    Renderer::Picture(Graphics { protocol, cell: Size::new(10, 20) })
}

#[test]
fn the_palette_is_the_best_that_the_terminal_offers() {
    assert_eq!(look(&[XTERM, ("COLORTERM", "truecolor")]).palette, Palette::Full);
    assert_eq!(look(&[XTERM]).palette, Palette::Indexed);
    assert_eq!(look(&[("TERM", "xterm")]).palette, Palette::Basic);
    assert_eq!(look(&[XTERM, ("COLORTERM", "truecolor"), ("NO_COLOR", "1")]).palette, Palette::None);
}

#[test]
fn without_colorterm_a_terminal_is_known_by_its_variables() {
    for term in ["xterm-kitty", "alacritty", "foot-extra", "wezterm", "xterm-ghostty", "mlterm", "xterm-direct"] {
        assert_eq!(look(&[("TERM", term)]).palette, Palette::Full, "{term}");
    }
    for var in [("TERM_PROGRAM", "WezTerm"), ("LC_TERMINAL", "iTerm2"), ("WT_SESSION", "1")] {
        assert_eq!(look(&[var]).palette, Palette::Full, "{var:?}");
        assert_eq!(look(&[var, ("TERM", "screen-256color")]).palette, Palette::Indexed, "{var:?}");
    }
    assert_eq!(look(&[XTERM, ("TERM_PROGRAM", "Apple_Terminal")]).palette, Palette::Indexed);
}

#[test]
fn without_colorterm_a_terminal_is_known_by_its_answers() {
    let palette = |var, answers: &[&str]| terminal(&[("TERM", "xterm"), var], answers).palette;
    let (ssh, mlterm) = (("SSH_TTY", "1"), ["\x1bP>|mlterm(3.9.3)\x1b\\", SIXEL]);
    assert_eq!(palette(ssh, &mlterm), Palette::Full);
    assert_eq!(palette(("NO_COLOR", "1"), &mlterm), Palette::None);
    assert_eq!(palette(("STY", "1"), &mlterm), Palette::Basic);
    assert_eq!(palette(ssh, &["\x1b[?61;4;6;7;14;21;22;23;24;28;32;42c"]), Palette::Full);
    assert_eq!(palette(ssh, &["\x1bP>|XTerm(379)\x1b\\", PLAIN]), Palette::Indexed);
    assert_eq!(palette(ssh, &[PLAIN]), Palette::Basic);
}

#[test]
fn a_locale_with_no_codeset_is_utf8_unless_it_is_an_old_one() {
    for name in ["en_IN", "hi_IN", "sr_RS@latin", "be_BY@latin", "vi_VN", "UTF-8"] {
        assert!(!look(&[("LANG", name)]).ascii, "{name}");
    }
    for name in ["en_US", "de_DE@euro", "be_BY", "ja_JP", "hy_AM.ARMSCII-8", "POSIX", "russian"] {
        assert!(look(&[("LANG", name)]).ascii, "{name}");
    }
}

#[test]
fn ascii_is_the_default_only_in_a_locale_that_is_set_and_not_utf8() {
    assert!(!look(&[]).ascii);
    assert!(!look(&[("LANG", "ru_RU.utf8")]).ascii);
    assert!(look(&[("LANG", "en_GB.UTF-8"), ("LC_ALL", "C")]).ascii);
}

#[test]
fn the_renderer_follows_the_terminals_answers_and_in_doubt_is_blocks() {
    let named = |name: &str| format!("\x1bP>|{name}\x1b\\");
    for (name, answers, renderer) in [
        ("kitty(0.41.1)", &[CELL, PLAIN][..], picture(Protocol::Kitty)),
        ("kitty(1.0.0)", &[CELL, PLAIN], picture(Protocol::Kitty)),
        ("ghostty 1.1.3", &[CELL, PLAIN], picture(Protocol::Kitty)),
        ("WezTerm 20240203", &[CELL, SIXEL], picture(Protocol::Iterm)),
        ("iTerm2 3.5.0", &[CELL, PLAIN], picture(Protocol::Iterm)),
        ("foot(1.13.1)", &[CELL, "\x1b[?1;0;1024S", SIXEL], picture(Protocol::Sixel)),
        ("kitty(0.26.5)", &[CELL, PLAIN], SEXTANTS),
        ("kitty(0.41.1)", &["\x1b[6;0;0t", PLAIN], SEXTANTS),
        ("XTerm(379)", &[SIXEL], QUADRANTS),
        ("XTerm(379)", &[CELL, "\x1b[?1;0;16S", SIXEL], QUADRANTS),
        ("XTerm(379)", &[CELL, "\x1b[?4;6c"], QUADRANTS),
        ("tmux 3.4", &[CELL, SIXEL], QUADRANTS),
        ("", &[], QUADRANTS),
    ] {
        let abilities = terminal(&[XTERM], &[&[named(name).as_str()], answers].concat());
        assert_eq!(abilities.look(&Settings::default()).renderer, renderer, "{name} {answers:?}");
    }
    assert_eq!(look(&[XTERM, ("VTE_VERSION", "7006")]).renderer, SEXTANTS);
}

#[test]
fn the_system_gives_the_cells_size_if_the_terminal_does_not() {
    let mut xterm = terminal(&[XTERM], &[SIXEL]);
    xterm.measure(Size::new(80, 24), Size::new(804, 484));
    assert_eq!(xterm.look(&Settings::default()).renderer, picture(Protocol::Sixel));
}

#[test]
fn under_tmux_there_are_pictures_only_through_to_kitty() {
    for (words, renderer) in [
        ("on kitty(0.41.1)\n", picture(Protocol::KittyThroughTmux)),
        ("off kitty(0.41.1)\n", SEXTANTS),
        ("1 kitty(0.26.5)\n", SEXTANTS),
        ("1 XTerm(379)\n", QUADRANTS),
        ("", QUADRANTS),
    ] {
        let mut tmux = terminal(&[XTERM, ("TMUX", "1")], &[CELL, SIXEL]);
        tmux.learn_from_tmux(words);
        assert_eq!(tmux.look(&Settings::default()).renderer, renderer, "{words}");
    }
}

#[test]
fn the_settings_choose_among_what_the_terminal_has() {
    let (foot, usual) = (terminal(&[XTERM], &[CELL, SIXEL]), Settings::default);
    for (settings, renderer) in [
        (Settings { board: Drawing::Blocks, ..usual() }, QUADRANTS),
        (Settings { board: Drawing::Glyphs, ..usual() }, Renderer::Glyphs),
        (Settings { pieces: Pieces::Letters, ..usual() }, Renderer::Glyphs),
        (Settings { board: Drawing::Picture, ascii: Some(true), ..usual() }, Renderer::Glyphs),
    ] {
        assert_eq!(foot.look(&settings).renderer, renderer, "{settings:?}");
    }
    assert_eq!(terminal(&[XTERM], &[PLAIN]).look(&Settings { board: Drawing::Picture, ..usual() }).renderer, QUADRANTS);
    assert_eq!(terminal(&[("NO_COLOR", "1")], &[CELL, SIXEL]).look(&usual()).renderer, Renderer::Glyphs);
}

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
        for colours in Theme::ALL.iter().map(|&theme| Colours::of(theme, false)) {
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
fn text_has_a_contrast_of_four_and_a_half_on_the_background_that_the_terminal_tells() {
    for (answer, ground, papers) in [
        ("\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\", Ground::Dark, [0, 0x282c34]),
        ("\x1b]11;rgb:fd/f6/e3\x07", Ground::Light, [0xffffff, 0xeeeeec]),
        ("", Ground::Unknown, [0, 0xffffff]),
    ] {
        for palette in [Palette::Full, Palette::Indexed] {
            let look = Look { palette, ..terminal(&[], &[answer]).look(&Settings::default()) };
            assert_eq!(look.ground, ground);
            for (style, paper) in
                [look.accent(), look.faint(), look.warning()].into_iter().flat_map(|it| papers.map(|paper| (it, paper)))
            {
                let found = contrast(rgb(style.fg.unwrap()), paper);
                assert!(found >= 4.5, "{ground:?}: {style:x?} on {paper:x} has {found}");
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
