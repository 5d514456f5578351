//! `page`, and its page in a browser.

use std::{fs, path::Path, process::Command};

use crate::run;

#[test]
fn a_page_is_written_only_for_a_sound_game_and_only_to_a_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.html");
    let page = |game| run(&["page", "-", "--output", path.to_str().unwrap()], game);
    for faulty in ["1. e4 e5 2. Ke3 Nf6", ""] {
        let (status, _, error) = run(&["export", "-"], faulty);
        assert_eq!(page(faulty), (status, String::new(), error));
        assert!(status == 1 && !path.exists());
    }
    assert_eq!(page("1. e4 e5/a3").0, 0);
    assert!(page("1. d4").2.contains("this file exists"));
    assert!(fs::read_to_string(&path).unwrap().contains("e5/a3"));
    assert_eq!(run(&["page", "-", "--output", "game.pgn"], "1. e4").0, 2);
}

#[test]
fn a_worksheet_of_more_exercises_than_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.html");
    let file = "[Variant \"Standard\"] 1. e4 *\n".repeat(10_001);
    let (status, _, error) = run(&["page", "-", "--worksheet", "--output", path.to_str().unwrap()], &file);
    assert!(status == 1 && error.contains("at most 10") && !path.exists(), "{error}");
}

/// Chromium's sandbox does not start in a container, and the page is the test's own.
fn chromium(folder: &Path, task: &str, page: &Path) -> String {
    let browser = Command::new("chromium")
        .args(["--headless", "--no-sandbox", "--virtual-time-budget=5000", task])
        .arg(format!("--user-data-dir={}", folder.join("profile").display()))
        .arg(page)
        .output();
    String::from_utf8(browser.unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn a_browser_steps_through_a_game_on_a_desk_and_on_a_short_phone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.html");
    let words = "A long comment.\n\n".repeat(40);
    let game = format!(
        "[Variant \"Russian\"] {{[%eval 0]}} 1. e2-e4 {{[%eval 0]}} d7-d5 {{[%eval 0]}} (1... e7-e5 2. g1-f3)
        2. e4-d5? {{[%eval -2]}} d8-d5 {{[%eval -2] {words}}}"
    );
    assert_eq!(run(&["page", "-", "--output", path.to_str().unwrap()], &game).0, 0);
    let driver = format!("<script>{}</script></body>", include_str!("../data/drive-page.js"));
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("</body>", &driver)).unwrap();

    for (width, height) in [(1280, 800), (360, 560)] {
        // No window can be as narrow as a phone, but a frame can.
        let frame = folder.path().join("frame.html");
        let listener =
            "<pre></pre><script>onmessage = ({ data }) => document.querySelector('pre').append(data)</script>";
        fs::write(&frame, format!("{listener}<iframe src=game.html width={width} height={height}></iframe>")).unwrap();
        let page = chromium(folder.path(), "--dump-dom", &frame);
        let log = page.split_once("<pre>").and_then(|(_, rest)| rest.split_once("</pre>")).expect(&page).0;
        assert_eq!(
            log.lines().collect::<Vec<_>>(),
            [
                "load: Start, board 0, towers ",
                "ArrowRight: 1. e2-e4, board 1, towers ",
                "next: d7-d5, board 2, towers ",
                "ArrowDown: 1... e7-e5, board 3, towers ",
                "swipe: 2. g1-f3, board 4, towers ",
                "ArrowRight: 2. g1-f3, board 4, towers ",
                "Escape: d7-d5, board 2, towers ",
                "ArrowDown: 1... e7-e5, board 3, towers ",
                "leave: d7-d5, board 2, towers ",
                "mistake: 2. e4-d5?, board 5, towers d5",
                "End: 2... d8-d5, board 6, towers d5",
                "tap: d7-d5, board 2, towers ",
                "first: Start, board 0, towers ",
                "N: 2. e4-d5?, board 5, towers d5",
                "first: Start, board 0, towers ",
                "dot: 2. e4-d5?, board 5, towers d5",
                "tower d5: Black: queen, White: pawn → Amazon, Black: pawn → queen",
                "readable: true",
                "scrolls: true",
                "scrolls: true",
                "room for the text: true",
            ],
            "{width}×{height}"
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn six_exercises_fit_on_a_sheet_of_either_paper() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.html");
    let exercise = |variant| format!("[Variant \"{variant}\"] {{{}}} 1. e2-e4 *\n", "Find the best turn. ".repeat(6));
    let file = (exercise("Russian") + &exercise("Avalanche")).repeat(6);
    assert_eq!(run(&["page", "-", "--worksheet", "--output", path.to_str().unwrap()], &file).0, 0);
    let sheets = fs::read_to_string(&path).unwrap();
    for paper in ["A4", "letter"] {
        fs::write(&path, sheets.replace("@page {", &format!("@page {{ size: {paper};"))).unwrap();
        let pdf = folder.path().join("sheet.pdf");
        chromium(folder.path(), &format!("--print-to-pdf={}", pdf.display()), &path);
        let pages = String::from_utf8_lossy(&fs::read(&pdf).unwrap()).matches("/Type /Page\n").count();
        assert_eq!(pages, 3, "two sheets and the answers, on {paper}");
    }
}
