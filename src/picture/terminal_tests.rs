//! Each terminal with its own variables and answers: recorded from it, or where that says so, taken from its source.

use ratatui::layout::Size;

use super::{
    look::{Graphics, Protocol},
    *,
};
use crate::store::{Drawing, Pieces, Settings};

pub const QUADRANTS: Renderer = Renderer::Blocks { has_sextants: false };
pub const SEXTANTS: Renderer = Renderer::Blocks { has_sextants: true };
const CELL: Size = Size::new(10, 19);
const XTERM: &str = "␛P>|XTerm(379)␛\\ ␛[>19;379;0c ␛[6;19;10t ␛[?1;0;256S ␛[?63;1;2;4;6;9;15;16;22;28c";
const KITTY: &str = "␛P>|kitty(0.41.1)␛\\ ␛[>1;4000;41c ␛[6;19;10t ␛[?62;c";

/// `variables` and `answers` have spaces between them. None has `COLORTERM` unless it says so, as over ssh.
pub fn terminal(variables: &str, answers: &str) -> Capabilities {
    let value = |name: &str| variables.split(' ').find_map(|it| Some(it.strip_prefix(name)?.strip_prefix('=')?.into()));
    let mut capabilities = Capabilities::of(value);
    answers.replace(" ␛", "\n␛").replace('␛', "\x1b").lines().for_each(|answer| capabilities.learn(answer));
    capabilities
}

fn look(variables: &str, answers: &str) -> Look {
    terminal(variables, answers).look(&Settings::default())
}

fn picture(protocol: Protocol) -> Renderer {
    Renderer::Picture(Graphics { protocol, cell: CELL })
}

macro_rules! terminals {
    ($($name:ident: $variables:literal, $answers:expr => $renderer:expr, $palette:ident;)*) => {$(
        #[test]
        fn $name() {
            let mut capabilities = terminal($variables, $answers);
            capabilities.measure(Size::new(80, 24), Size::new(804, 460));
            let look = capabilities.look(&Settings::default());
            assert_eq!((look.renderer, look.palette), ($renderer, Palette::$palette));
        }
    )*};
}

// Recorded.
terminals! {
    xterm: "TERM=xterm", XTERM => picture(Protocol::Sixel), Indexed;
    mlterm: "TERM=mlterm", "␛[>24;279;0c ␛[6;19;10t ␛[?1;0;1024S ␛[?63;1;2;3;4;6;7;15;18;22;29c" => picture(Protocol::Sixel), Full;
    kitty: "TERM=xterm-kitty", KITTY => picture(Protocol::Kitty), Full;
    kitty_without_placeholders: "TERM=xterm-kitty", "␛P>|kitty(0.26.5)␛\\ ␛[>1;4000;26c ␛[6;19;10t ␛[?62;c" => SEXTANTS, Full;
    konsole: "TERM=xterm-256color", "␛P>|Konsole 22.12.3␛\\ ␛[>1;115;0c ␛[6;19;10t ␛[?1;0;256S ␛[?62;1;4c" => picture(Protocol::Iterm), Full;
    foot: "TERM=foot", "␛P>|foot(1.13.1)␛\\ ␛[>1;011301;0c ␛[6;19;10t ␛[?1;0;1024S ␛[?62;4;22c" => picture(Protocol::Sixel), Full;
    vte: "VTE_VERSION=7006", "␛[>65;7006;1c ␛[?1;1S ␛[?65;1;9c" => SEXTANTS, Full;
    alacritty_without_sextants: "TERM=alacritty VTE_VERSION=7006", "␛[>0;1700;1c ␛[?6c" => QUADRANTS, Full;
}

// From their sources.
terminals! {
    alacritty: "TERM=xterm-256color ALACRITTY_LOG=log", "␛[>0;2300;1c ␛[?6c" => SEXTANTS, Full;
    ghostty: "TERM=xterm-ghostty", "␛P>|ghostty 1.1.3␛\\ ␛[?62;22;52c" => picture(Protocol::Kitty), Full;
    wezterm: "TERM=xterm-256color", "␛P>|WezTerm 20240203-110809␛\\ ␛[?65;4;6;18;22c" => picture(Protocol::Iterm), Full;
    iterm2: "LC_TERMINAL=iTerm2", "␛P>|iTerm2 3.5.0␛\\ ␛[?1;0;256S ␛[?64;1;2;4;6;17;18;21;22c" => picture(Protocol::Sixel), Full;
    vs_code: "TERM_PROGRAM=vscode", "␛P>|xterm.js(6.0.0)␛\\ ␛[>0;276;0c ␛[?1;2c" => SEXTANTS, Full;
    vs_code_with_images: "TERM_PROGRAM=vscode", "␛P>|xterm.js(6.0.0)␛\\ ␛[>0;276;0c ␛[?62;4;9;22c" => SEXTANTS, Full;
    vs_code_with_no_name: "TERM_PROGRAM=vscode VTE_VERSION=7006", "␛[>0;276;0c ␛[?62;4;9;22c" => QUADRANTS, Full;
    rio: "TERM_PROGRAM=rio", "␛P>|Rio 0.5.25␛\\ ␛[?62;4;6;22;52c" => SEXTANTS, Full;
    mintty: "TERM_PROGRAM=mintty", "␛P>|mintty 3.7.1␛\\ ␛[?64;1;2;4;6;9;15;21;22;28;29c" => picture(Protocol::Sixel), Full;
    macos_terminal: "TERM_PROGRAM=Apple_Terminal", "" => QUADRANTS, Indexed;
    windows_terminal_over_ssh: "TERM=xterm", "␛[?61;4;6;7;14;21;22;23;24;28;32;42c" => picture(Protocol::Sixel), Full;
    windows: "OS=Windows_NT", "" => QUADRANTS, Full;
}

// Any others.
terminals! {
    an_unknown_name_counts_before_the_variables: "TERM=xterm VTE_VERSION=7006", "␛P>|Other 1␛\\ ␛[?62c" => QUADRANTS, Basic;
    sixels_of_few_colours_are_not_used: "TERM=xterm-256color", "␛[?1;0;16S ␛[?63;4c" => QUADRANTS, Indexed;
    colorterm_is_believed: "TERM=xterm COLORTERM=truecolor", "" => QUADRANTS, Full;
    no_color_is_obeyed: "TERM=xterm-kitty NO_COLOR=1", KITTY => Renderer::Glyphs, None;
    screen_passes_nothing_on: "TERM=screen STY=1 LC_TERMINAL=iTerm2", "␛[?63;4c" => QUADRANTS, Basic;
}

#[test]
fn there_is_no_picture_while_the_cells_size_is_unknown() {
    assert_eq!(look("TERM=xterm-kitty", "␛P>|kitty(0.41.1)␛\\ ␛[6;0;0t ␛[?62;c").renderer, SEXTANTS);
}

#[test]
fn windows_takes_the_players_word_for_pictures() {
    let look = terminal("OS=Windows_NT", "").look(&Settings { board: Drawing::Picture, ..Settings::default() });
    assert_eq!(look.renderer, Renderer::Picture(Graphics { protocol: Protocol::Sixel, cell: Size::new(10, 20) }));
}

#[test]
fn tmux_says_which_colours_and_pictures_it_passes_on() {
    let full = " 208: setrgbf: (string) \\033[38;2;%p1%d;%p2%d;%p3%dm";
    let rounded = " 208: setrgbf: [missing]";
    for (options, codes, renderer, palette) in [
        ("all 0 kitty(0.41.1)", full, picture(Protocol::KittyThroughTmux), Palette::Full),
        ("1 1 kitty(0.41.1)", full, picture(Protocol::KittyThroughTmux), Palette::Full),
        ("on 0 kitty(0.41.1)", full, SEXTANTS, Palette::Full),
        ("off 1 kitty(0.41.1)", full, SEXTANTS, Palette::Full),
        ("all 1 kitty(0.26.5)", full, SEXTANTS, Palette::Full),
        ("all 1 XTerm(379)", full, QUADRANTS, Palette::Full),
        ("0 0 ", rounded, QUADRANTS, Palette::Indexed),
    ] {
        let mut tmux = terminal("TMUX=1 COLORTERM=truecolor", "␛P>|tmux 3.6a␛\\ ␛[>84;0;0c ␛[6;19;10t ␛[?1;2;4c");
        tmux.learn_from_tmux(&format!("{options}\nTerminal 0: xterm for /dev/pts/0, flags=0x30:\n{codes}\n"));
        let look = tmux.look(&Settings::default());
        assert_eq!((look.renderer, look.palette), (renderer, palette), "{options}");
    }
}

#[test]
fn the_settings_choose_among_what_the_terminal_has() {
    let xterm = terminal("TERM=xterm", XTERM);
    let usual = Settings::default;
    for (settings, renderer) in [
        (Settings { board: Drawing::Blocks, ..usual() }, QUADRANTS),
        (Settings { board: Drawing::Glyphs, ..usual() }, Renderer::Glyphs),
        (Settings { pieces: Pieces::Letters, ..usual() }, Renderer::Glyphs),
        (Settings { board: Drawing::Picture, ascii: Some(true), ..usual() }, Renderer::Glyphs),
    ] {
        assert_eq!(xterm.look(&settings).renderer, renderer, "{settings:?}");
    }
    assert_eq!(terminal("", "␛[?64;1;9c").look(&Settings { board: Drawing::Picture, ..usual() }).renderer, QUADRANTS);
}

#[test]
fn ascii_is_the_default_only_in_the_c_locale_and_with_a_codeset_that_is_not_utf8() {
    for name in ["ru_RU.utf8", "en_IN", "hi_IN", "sr_RS@latin", "be_BY@latin", "en_US", "C.UTF-8", "UTF-8"] {
        assert!(!look(&format!("LANG={name}"), "").ascii, "{name}");
    }
    for name in ["en_US.ISO-8859-1", "ru_RU.KOI8-R", "ja_JP.eucJP", "hy_AM.ARMSCII-8", "POSIX"] {
        assert!(look(&format!("LANG={name}"), "").ascii, "{name}");
    }
    assert!(!look("", "").ascii && look("LANG=en_GB.UTF-8 LC_ALL=C", "").ascii);
}
