//! The pages of the help: this screen's keys, this game's marks, its rules, and what can be typed.

use ratatui::text::Span;

use super::{Page, PageEntry, PageLayout, Pages};
use crate::{
    game::Pen,
    language::{Sentence, Translator, say},
    picture::{Look, Mark, Paint, Renderer, legend},
    rules::{Color, Family, Role, Stone, Variant},
    store::Men,
    ui::commands::{
        ActiveBindings, CommandSet, CommonCommand, Condition, KeyHint, PlayCommand, Topic, TurnEntryCommand,
    },
};

/// `variant` is the game at hand, if there is one.
pub fn pages(bindings: &ActiveBindings, variant: Option<Variant>, look: Look, translator: Translator) -> Pages {
    let term = |(words, meaning): (String, Sentence)| (Span::styled(words, look.accent()), meaning);
    let on_board = if bindings.conditions.has(Condition::HasBoard) { variant } else { None };
    let mut pages = Vec::new();
    if bindings.conditions.has(Condition::InPlay)
        && let Some(variant) = on_board
    {
        pages.push(first_keys(variant, look));
    }
    pages.push(all_keys(bindings, look, translator));
    if let Some(variant) = on_board {
        if is_stones(look) {
            pages.push(stone_marks());
        }
        pages.push(marks(variant, look));
        if variant.has_towers() {
            pages.push(towers(look));
        }
    }
    for rule in translator.rule_pages(variant) {
        pages.push(Page::of_text(Sentence::quote(&rule.title), &rule.without_labels()));
    }
    if on_board.is_some() {
        pages.push(Page::new(say!("help-typed"), bindings.typed_help(translator).into_iter().map(term)));
    }
    Pages::new(pages)
}

/// For a newcomer who is about to see the men as stones.
pub fn key_to_stones(look: Look) -> Option<Pages> {
    is_stones(look).then(|| Pages::new(vec![stone_marks()]))
}

fn is_stones(look: Look) -> bool {
    look.men == Men::Stones && matches!(look.renderer, Renderer::Picture(_))
}

/// All that two people need to play.
fn first_keys(variant: Variant, look: Look) -> Page {
    let pushes = variant.has_pushes();
    let towers = variant.has_towers();
    let keys = [
        ("←↑↓→".to_owned(), say!("first-cursor", pushes = pushes)),
        (TurnEntryCommand::Choose.key(), say!("first-choose", pushes = pushes, towers = towers)),
        (TurnEntryCommand::PutBack.key(), say!("first-put-back")),
        (typed_example(variant).to_owned(), say!("first-type")),
        (PlayCommand::TakeBack.key(), say!("first-take-back")),
        (CommonCommand::Menu.key(), say!("first-menu")),
        (format!("{}↵", CommonCommand::Quit.key()), say!("first-quit")),
    ];
    let lines = keys.map(|(key, meaning)| PageEntry::Text(Span::styled(key, look.accent()), meaning));
    let mouse = PageEntry::Text(Span::default(), say!("help-mouse", towers = towers));
    let entries = lines.into_iter().flat_map(|line| [line, PageEntry::Gap]).chain([mouse]).collect();
    Page { title: say!("help-first"), entries, form: PageLayout::Plain }
}

fn typed_example(variant: Variant) -> &'static str {
    match variant.family() {
        Family::Avalanche => "Nf6/a3↵",
        Family::Russian => "g1-f3↵",
        Family::Chess => "Nf3↵",
    }
}

fn all_keys(bindings: &ActiveBindings, look: Look, translator: Translator) -> Page {
    let mut entries = Vec::new();
    for (topic, keys) in bindings.help() {
        let line = |it: KeyHint| PageEntry::Text(Span::styled(it.keys_text(translator), look.accent()), it.meaning);
        if !entries.is_empty() {
            entries.push(PageEntry::Gap);
        }
        entries.push(PageEntry::Heading(title(topic)));
        entries.extend(keys.into_iter().map(line));
    }
    Page { title: say!("help-keys"), entries, form: PageLayout::Plain }
}

fn title(topic: Topic) -> Sentence {
    match topic {
        Topic::Choosing => say!("topic-choosing"),
        Topic::Solving => say!("topic-solving"),
        Topic::Arranging => say!("topic-arranging"),
        Topic::Stepping => say!("topic-stepping"),
        Topic::Moving => say!("topic-moving"),
        Topic::Advice => say!("topic-advice"),
        Topic::Game => say!("topic-game"),
        Topic::Program => say!("topic-program"),
    }
}

fn stone_marks() -> Page {
    let entries =
        paragraphs([say!("stones-marks"), say!("stones-edge"), say!("stones-promoted"), say!("stack-height")]);
    Page { title: say!("help-stones"), entries, form: PageLayout::WithMen }
}

fn paragraphs<const N: usize>(texts: [Sentence; N]) -> Vec<PageEntry> {
    texts.into_iter().flat_map(|text| [PageEntry::Text(Span::default(), text), PageEntry::Gap]).collect()
}

fn marks(variant: Variant, look: Look) -> Page {
    let has_pushes = variant.has_pushes();
    let has_towers = variant.has_towers();
    let marks = [
        (true, None, say!("mark-cursor")),
        (true, Some(Mark::Step), say!("mark-step")),
        (true, Some(Mark::Enemy), say!("mark-enemy", towers = has_towers)),
        (has_towers, Some(Mark::Own), say!("mark-own")),
        (has_pushes, Some(Mark::PushTarget), say!("mark-push")),
        (true, Some(Mark::Danger), say!("mark-danger", pushes = has_pushes)),
        (has_pushes, Some(Mark::Pointed(Pen::Red)), say!("mark-attack")),
        (true, Some(Mark::Reached), say!("mark-moved")),
        (has_pushes, Some(Mark::PushedTo), say!("mark-pushed")),
        (true, Some(Mark::Hint), say!("mark-hint")),
    ];
    let in_this_game = marks.into_iter().filter(|&(is_used, ..)| is_used);
    let entries = in_this_game.map(|(_, mark, meaning)| (legend(look, mark), meaning));
    Page::new(say!("help-marks"), entries.chain([(Span::default(), say!("help-mouse", towers = has_towers))]))
}

/// How to read a tower. A picture needs no samples of the signs that stand for its marks in characters.
fn towers(look: Look) -> Page {
    if is_stones(look) {
        let entries = paragraphs([say!("stack-top"), say!("stack-edges"), say!("tower-panel")]);
        return Page { title: say!("help-towers"), entries, form: PageLayout::Plain };
    }
    let is_picture = matches!(look.renderer, Renderer::Picture(_));
    let sample = |sign: char| if is_picture { Span::default() } else { Span::styled(sign.to_string(), look.accent()) };
    let sign_of_pawn = |officer| look.pawn_sign(Stone::pawn_tied_to(Color::White, officer)).unwrap_or(' ');
    let [white, black] = Color::ALL.map(|side| Paint::buried(side, true));
    let both_colours = if is_picture {
        (Span::default(), say!("tower-mixed", picture = true))
    } else if look.has_halves() {
        (Span::styled("▀", look.text(white).bg(look.colour(black))), say!("tower-mixed", picture = false))
    } else {
        (sample('&'), say!("tower-mixed-plain"))
    };
    let officer = say!("tower-officer", picture = is_picture, amazon = sign_of_pawn(Role::Amazon));
    let mut entries = vec![
        (Span::default(), say!("tower-top")),
        (Span::styled("3", look.on(Paint::GOLD).bold()), say!("tower-height")),
        (Span::styled(" ", look.on(white)), say!("tower-pile")),
        both_colours,
        (sample(sign_of_pawn(Role::Knight)), officer),
        (sample('~'), say!("tower-promoted", picture = is_picture)),
        (Span::default(), say!("tower-panel")),
    ];
    // Without colour, capitals and small letters tell the sides apart.
    if !look.has_colour() {
        entries.push((Span::default(), say!("tower-case")));
    }
    Page { form: PageLayout::WithMen, ..Page::new(say!("help-towers"), entries.into_iter()) }
}
