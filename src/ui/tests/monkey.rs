//! Random keys, clicks, pastes and resizes on every screen. `MONKEY_RUNS` sets how many runs there are, and
//! the number of a run is its seed.

use std::collections::BTreeSet;

use crossterm::event::MouseButton;
use fastrand::Rng;

use super::{review::REVIEWED, screens::CROWDED, *};
use crate::{
    game::TimeControl,
    language::say,
    record::{Reader, turn_text},
    rules::Color,
    store::{Choice, Language},
    ui::shell::engine_thread::JobRunner,
};

const STEPS: usize = 150;
/// The keys that lead somewhere are there more than once.
const KEYS: &str = "←→↑↓←→↑↓⏎⏎⏎⏎⏎⎋⎋⇥⇥⇤⌫⇱⇲mmmm abcdefghijklnopqrstuvwxyKQRBNPAU0123+-:/?йё象";
const PASTES: [&str; 7] =
    [CROWDED, "e4 e5 Nf3", "copy pgn", "8/8/8/8/8/8/8/8 w - -", "\u{1b}[2J\r\n", "k7/8/1K6/7p/8/8/8/2R5 w - -", ""];
const SIZES: [(u16, u16); 6] = [(80, 24), (80, 24), (81, 25), (96, 31), (120, 30), (160, 50)];

fn route(place: usize, folder: &TempDir, rng: &mut Rng) -> Route {
    let variant = rng.choice(Variant::choices()).copied().unwrap();
    let start = Position::start(variant);
    let timed = GameOptions { clock: TimeControl::from_typed("0.5+1"), ..Rig::named() };
    match place % 10 {
        0 => Route::StartMenu,
        1 => Route::NewGame(timed, start.into()),
        2 => Route::NewGame(GameOptions { computer: Some(Color::Black), ..GameOptions::default() }, start.into()),
        3 => Route::NewGame(Rig::named(), position(Variant::Russian, CROWDED).into()),
        4 => file_with(folder, REVIEWED),
        5 => file_with(folder, &[include_str!("../../../docs/games/avalanche.pgn"), REVIEWED].concat()),
        6 => Route::Lesson(rng.choice(Vec::from_iter(Lesson::all())).unwrap()),
        7 => Route::Puzzles(None),
        8 => file_for(OpenedFor::Solve, folder, &[REVIEWED, "[Event \"No answer\"] *"].join("\n\n")),
        _ => Route::Editor(Box::new(start.into()), Color::White),
    }
}

fn step(rig: &mut Rig, rng: &mut Rng) {
    let (frame, FrameInfo { translator, .. }) = rig.draw();
    let screen = text_of(&frame);
    // A name that was typed at random could lead anywhere on the disk.
    if [true, false].into_iter().any(|adds| screen.contains(&translator.say(&say!("file-question", adds = adds)))) {
        rig.name_file(["a", "b", "no/folder"][rng.usize(..3)]).keys("⎋");
        return;
    }
    let mut place = || (rng.u16(..rig.window.width), rng.u16(..rig.window.height));
    let (from, to) = (place(), place());
    let left = MouseButton::Left;
    match rng.u8(..20) {
        0 | 1 => rig.mouse(MouseEventKind::Down(left), from).mouse(MouseEventKind::Up(left), from),
        2 => rig.mouse(MouseEventKind::Drag(left), from).mouse(MouseEventKind::Up(left), to),
        3 => rig
            .mouse([MouseEventKind::ScrollUp, MouseEventKind::ScrollDown, MouseEventKind::Moved][rng.usize(..3)], from),
        4 => rig.paste(PASTES[rng.usize(..PASTES.len())]),
        5 => rig.wait(4.0 * rng.f64()),
        6 => {
            (rig.window.width, rig.window.height) = SIZES[rng.usize(..SIZES.len())];
            rig
        }
        7 | 8 => {
            let position = rig.app.screen.inspect().0.map(|board| *board.position());
            let turn = position.and_then(|it| Some(turn_text(&it, rng.choice(it.turns())?)));
            rig.paste(&turn.unwrap_or_default()).keys("⏎")
        }
        9 if screen.contains(&translator.say(&say!("hint-recall"))) => rig.keys("⎋"),
        _ => rig.keys(&rng.choice(KEYS.chars().collect::<Vec<_>>()).unwrap().to_string()),
    };
}

fn run_with_seed(seed: usize) -> Rig {
    let mut rng = Rng::with_seed(seed as u64);
    let language = Language::choices()[seed / 10 % Language::choices().len()];
    let mut rig = Rig::speaking(language, |folder| route(seed, folder, &mut rng));
    rig.handler.runner = JobRunner::Inline;
    // The computer draws its misjudgements from this.
    fastrand::seed(seed as u64);
    for _ in 0..STEPS {
        step(&mut rig, &mut rng);
        rig.app.has_quit = false;
    }
    rig
}

#[test]
fn a_run_against_the_computer_takes_the_same_course_again() {
    // Midnight may fall between the runs.
    let undated = |save: String| save.lines().filter(|line| !line.starts_with("[Date")).collect::<String>();
    let saves = |seed| run_with_seed(seed).saves().into_iter().map(undated).collect::<BTreeSet<_>>();
    let [first, second] = [42, 42].map(saves);
    assert!(first.iter().any(|save| save.contains("[Computer") && save.contains("2. ")), "{first:?}");
    assert_eq!(first, second);
}

#[test]
fn nothing_panics_and_every_save_can_be_read() {
    let runs = std::env::var("MONKEY_RUNS").map_or(20, |runs| runs.parse().unwrap());
    let mut saves = 0;
    for run in 0..runs {
        for save in run_with_seed(run).saves() {
            let games: Vec<_> = Reader::new(&save, None).collect();
            assert!(matches!(&games[..], [it] if it.error.is_none() && to_pgn(&it.game) == save), "run {run}: {save}");
            saves += 1;
        }
    }
    assert!(saves >= runs / 4);
}
