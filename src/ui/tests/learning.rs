use super::*;
use crate::{
    game::{NodeId, Tag, solvers_start},
    language::say,
    record::turn_text,
    store::{Choice, Language},
};

#[test]
fn each_lesson_can_be_played_through_with_all_its_text_in_view_and_leads_to_its_game() {
    for (language, lesson) in Language::choices().iter().flat_map(|&it| Lesson::all().map(move |lesson| (it, lesson))) {
        let mut rig = Rig::speaking(language, |_| Route::Lesson(lesson));
        let translator = Translator::from(language);
        for step in lesson.steps(language) {
            let tree = step.tree();
            let start = solvers_start(&step);
            for node in [NodeId::ROOT].into_iter().chain(tree.main_line()).skip_while(|&node| node != start) {
                let words = tree.notes(node).markup().words;
                rig.shows(words.rsplit([' ', '\n']).next().unwrap())
                    .lacks(&translator.say(&say!("comment-cut", key = "w")))
                    .shows(step.tags.get(Tag::Event).unwrap());
                let screen = rig.screen();
                assert!((1..10).all(|digit| !screen.contains(&format!("+{digit}"))), "{screen}");
                let position = tree.position(node);
                assert_eq!(position.variant(), lesson.variant);
                match tree.children(node).first().and_then(|&next| tree.turn(next)) {
                    Some(turn) if position.mover() == tree.position(start).mover() => {
                        rig.answer(&turn_text(position, turn))
                    }
                    _ => rig.keys("⏎"),
                };
            }
        }
        if lesson.next().is_some() {
            rig.shows(&translator.say(&say!("lesson-to-next"))).keys("⏎");
        }
        let title = translator.say(&say!("variant", variant = lesson.variant));
        assert!(rig.shows(&title).shows(&translator.say(&say!("new-game-start"))).saves().is_empty());
    }
}

#[test]
fn a_lesson_teaches_the_rules_that_are_chosen() {
    Rig::start_menu().keys("↓↓↓↓↓⏎n⏎").shows("diagonally");
    Rig::start_menu().keys("↓→").shows("tournament rules").keys("↓↓↓↓⏎n⏎").shows("straight");
    Rig::speaking(Language::Russian, |_| Route::StartMenu).keys("↓↓↓↓↓⏎n⏎").shows("прямо");
    Rig::start_menu().keys("↓↓↓↓→⏎").shows("Knight first");
}

#[test]
fn the_printed_rules_of_tavreli_have_no_word_of_avalanche() {
    for (language, words) in [(Language::English, ["Avalanche", "push"]), (Language::Russian, ["авин", "олч"])] {
        for page in Translator::from(language).rule_pages(Some(Variant::Tavreli)) {
            assert!(words.iter().all(|word| !page.with_labels().contains(word)), "{}", page.title);
        }
    }
}

#[test]
fn a_lesson_explains_a_wrong_answer_and_takes_it_back() {
    let mut rig = Rig::at(lesson_of(Variant::Avalanche));
    let start = *rig.keys("n⏎n⏎").board().position();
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
