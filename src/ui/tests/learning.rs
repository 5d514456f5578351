use super::*;
use crate::{
    language::Language,
    record::{Reader, turn_text},
};

#[test]
fn the_lessons_are_sound_pgn() {
    let scripts = [
        (Variant::Avalanche, include_str!("../../language/en/lessons/avalanche.pgn")),
        (Variant::Russian, include_str!("../../language/en/lessons/russian.pgn")),
    ];
    for (variant, script) in scripts {
        for step in Reader::new(script, Some(variant)) {
            assert_eq!((step.fault, step.notes), (None, Vec::new()));
        }
    }
}

#[test]
fn each_lesson_can_be_played_through_with_all_its_text_in_view() {
    for (title, row) in [("Avalanche Chess", "↓↓↓"), ("Russian Chess", "↓↓↓↓")] {
        let mut rig = Rig::lobby();
        rig.keys(row).keys("⏎").shows("step 1 of").shows(title);
        while let Some(table) = rig.app.stage.table() {
            let tree = table.tree();
            let last_word = tree.notes(table.at()).comment.rsplit(' ').next().unwrap().to_owned();
            let is_learners_turn = table.position().mover() == table.game.start().mover();
            let answer = table.next().filter(|_| is_learners_turn).and_then(|node| tree.origin(node));
            let answer = answer.map(|(_, turn)| turn_text(table.position(), turn));
            assert!(!rig.shows(&last_word).screen().contains('…'), "{}", rig.screen());
            match answer {
                Some(answer) if answer.contains('=') => rig.keys(&format!(":{answer}⏎⏎⎋")),
                Some(answer) => rig.play(&answer),
                None => rig.keys("⏎"),
            };
        }
        assert_eq!(rig.saves().len(), 0);
    }
}

#[test]
fn a_lesson_explains_a_wrong_answer_and_does_not_play_it() {
    let mut rig = Rig::at(Route::Lesson(Variant::Avalanche, 1));
    let start = *rig.table().position();
    rig.keys(":Ra7/d2⏎y").shows("lost by forfeit").keys("Ra2/h6⏎").shows("not what the lesson asks");
    assert_eq!(rig.table().position(), &start);
}

#[test]
fn every_rule_has_a_page_that_fits_the_smallest_window() {
    for (variant, family, rules) in [(Variant::Avalanche, 'A', 8), (Variant::Tavreli, 'R', 10)] {
        let pages =
            Language::English.rule_pages(Some(variant)).into_iter().map(|page| page.with_labels()).collect::<Vec<_>>();
        let lines: Vec<_> = pages.iter().flat_map(|page| page.lines()).collect();
        assert!((1..=rules).all(|rule| lines.iter().any(|line| line.starts_with(&format!("{family}{rule} ")))));
        assert!(lines.iter().all(|line| line.width() <= 76));
        assert!(pages.iter().all(|page| page.lines().count() <= 20));
    }
}
