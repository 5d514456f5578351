use super::*;
use crate::{
    game::{Game, NodeId, Tag},
    language::say,
    record::{ParsedGame, Reader, turn_text},
    store::{Choice, Language},
};

fn steps(translator: Translator, variant: Variant) -> Vec<Game> {
    let sound = |step: ParsedGame| {
        assert_eq!((step.error, step.notes), (None, Vec::new()));
        step.game
    };
    Reader::new(translator.lesson(variant), None).map(sound).collect()
}

#[test]
fn each_lesson_can_be_played_through_with_all_its_text_in_view_and_leads_to_its_game() {
    let lessons = [(Variant::Avalanche, "↓↓↓↓"), (Variant::Russian, "↓↓↓↓↓")];
    for (language, (variant, row)) in Language::choices().iter().flat_map(|&language| lessons.map(|it| (language, it)))
    {
        let (mut rig, translator) = (Rig::speaking(language, |_| Route::StartMenu), Translator::from(language));
        let title = &translator.say(&say!("variant", variant = variant));
        rig.keys(row).keys("⏎").shows(title);
        for step in steps(translator, variant) {
            let tree = step.tree();
            for node in [NodeId::ROOT].into_iter().chain(tree.main_line()) {
                let words = tree.notes(node).markup().words;
                rig.shows(words.rsplit([' ', '\n']).next().unwrap())
                    .lacks(&translator.say(&say!("comment-cut", key = "w")))
                    .shows(step.tags.get(Tag::Event).unwrap());
                let position = tree.position(node);
                match tree.line_from(node).get(usize::from(node != NodeId::ROOT)) {
                    Some(&turn) if position.mover() == step.start().mover() => rig.answer(&turn_text(position, turn)),
                    _ => rig.keys("⏎"),
                };
            }
        }
        assert!(rig.shows(title).shows(&translator.say(&say!("seating-start"))).saves().is_empty());
    }
}

#[test]
fn a_lesson_explains_a_wrong_answer_and_takes_it_back() {
    let mut rig = Rig::at(Route::Lesson(Variant::Avalanche));
    let start = *rig.keys("n").board().position();
    rig.answer("Ra7/d2").shows("lost by").keys("⏎").answer("Ra2/h6").shows("not what the lesson asks");
    assert_eq!(rig.board().position(), &start);
}

#[test]
fn every_rule_has_a_page_that_fits_the_smallest_window() {
    let games = [(Variant::Avalanche, 'A', 8), (Variant::Tavreli, 'R', 10)];
    for (language, (variant, family, rules)) in
        Language::choices().iter().flat_map(|&language| games.map(|it| (language, it)))
    {
        let pages: Vec<_> =
            Translator::from(language).rule_pages(Some(variant)).iter().map(|page| page.with_labels()).collect();
        let lines: Vec<_> = pages.iter().flat_map(|page| page.lines()).collect();
        assert!((1..=rules).all(|rule| lines.iter().any(|line| line.starts_with(&format!("{family}{rule} ")))));
        assert!(lines.iter().all(|line| line.width() <= 76));
        assert!(pages.iter().all(|page| page.lines().count() <= 20));
    }
}
