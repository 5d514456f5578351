//! The pages that teach: the rules, which are those of the manual, and the keys.

use crate::rules::{Family, Variant};

const RULES: &str = include_str!("../../docs/rules.md");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    pub lines: Vec<String>,
}

impl Page {
    pub fn new(title: &str, text: &str) -> Self {
        Self { title: title.to_owned(), lines: text.lines().map(str::to_owned).collect() }
    }
}

/// A page for each third-level heading of the rules that bears on `variant`, or on any.
pub fn rule_pages(variant: Option<Variant>) -> Vec<Page> {
    let is_wanted = |chapter: &str| match variant.map(Variant::family) {
        None => true,
        Some(family) if chapter == "Avalanche Chess" => family == Family::Avalanche,
        Some(family) if chapter == "Russian Chess" => family == Family::Russian,
        Some(_) => true,
    };
    let mut pages = Vec::new();
    for chapter in RULES.split("\n## ").skip(1) {
        let mut sections = chapter.split("\n### ");
        let name = sections.next().unwrap_or_default().trim();
        for (title, text) in sections.filter(|_| is_wanted(name)).filter_map(|section| section.split_once('\n')) {
            let lines = text.trim().lines().filter(|line| !line.starts_with("```"));
            let lines = lines.map(|line| line.replace("**", "").replace('`', "")).collect();
            pages.push(Page { title: format!("{name}: {}", title.trim()), lines });
        }
    }
    pages
}

const PLAY_KEYS: &str = "\
arrows, h j k l   move the cursor
Enter, Space      pick up, put down, push
+ -, digits       how many stones to carry
Esc               put the stones back, or take back half a turn
:                 type turns: Nf6/a3, d2(2)-d4; Tab completes
u U, Home End     back, forward, start, end; v picks a variation
m                 menu: hint, resign, draw, rematch and more
f  p  q           flip the board, pause the clocks, quit
n N               next and previous mistake, after a review

Click or drag to move and to push; the wheel chooses the stones.

• a square to go to     × take or climb an enemy   + climb your own
↑ where a push goes     ! check, or a push that may lose
· the last turn left    › the last turn arrived    * the hint
A pawn's small letter is the officer it becomes; ~ is a promoted pawn.";

const REPLAY_KEYS: &str = "\
← →, u U          back, forward
↑ ↓               choose a variation
Home End          start, end
Space, + -        autoplay, faster, slower
h j k l           move the cursor, to read a tower
n N               next and previous mistake, after a review
m                 menu: play on from here, review, other games
f  q              flip the board, quit

Click a turn to go there; the wheel steps through the game.

· the turn left here    › the turn arrived here    ! check
A pawn's small letter is the officer it becomes; ~ is a promoted pawn.";

/// The keys, and then the rules.
pub fn help_pages(variant: Option<Variant>, is_replay: bool) -> Vec<Page> {
    let keys = Page::new("Keys and marks", if is_replay { REPLAY_KEYS } else { PLAY_KEYS });
    [keys].into_iter().chain(rule_pages(variant)).collect()
}
