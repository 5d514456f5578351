//! `page`, and its page in a browser.

use std::{fs, process::Command};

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
#[ignore = "needs Chromium"]
fn a_browser_steps_through_a_game_by_keys_buttons_taps_and_swipes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.html");
    let game = "[Variant \"Russian\"] 1. e2-e4 d7-d5 (1... e7-e5 2. g1-f3) 2. e4-d5 d8-d5";
    assert_eq!(run(&["page", "-", "--output", path.to_str().unwrap()], game).0, 0);
    let driver = format!("<script>{}</script></body>", include_str!("../data/drive-page.js"));
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("</body>", &driver)).unwrap();

    // Chromium's sandbox does not start in a container, and the page is the test's own.
    let browser = Command::new("chromium")
        .args(["--headless", "--no-sandbox", "--dump-dom"])
        .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
        .arg(&path)
        .output()
        .unwrap();
    let page = String::from_utf8(browser.stdout).unwrap();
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
            "End: d8-d5, board 5, towers d5",
            "tap: d7-d5, board 2, towers ",
            "first: Start, board 0, towers ",
        ]
    );
}
