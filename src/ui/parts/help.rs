//! The pages of the help: this screen's keys, this game's marks, its rules, and what can be typed.

use ratatui::text::Span;

use super::{Page, PageLayout, Pages};
use crate::{
    language::{Sentence, Translator, say},
    picture::{Look, Mark, Paint, Renderer, legend},
    rules::{Color, Variant},
    ui::commands::{ActiveBindings, Condition},
};

/// `variant` is the game at hand, if there is one.
pub fn pages(bindings: &ActiveBindings, variant: Option<Variant>, look: Look, translator: Translator) -> Pages {
    let term = |(words, meaning): (String, Sentence)| (Span::styled(words, look.accent()), meaning);
    let keys = bindings.help().into_iter().map(|line| (line.keys_text(), line.meaning));
    let mut pages = vec![Page::new(say!("help-keys"), keys.map(term))];
    let on_board = variant.filter(|_| bindings.conditions.has(Condition::HasBoard));
    pages.extend(on_board.map(|variant| marks(variant, look)));
    pages.extend(on_board.filter(|variant| variant.has_towers()).map(|_| towers(look)));
    for rule in translator.rule_pages(variant) {
        pages.push(Page::of_text(Sentence::quote(&rule.title), &rule.without_labels()));
    }
    pages
        .extend(on_board.map(|_| Page::new(say!("help-typed"), bindings.typed_help(translator).into_iter().map(term))));
    Pages::new(pages)
}

fn marks(variant: Variant, look: Look) -> Page {
    let (has_pushes, has_towers) = (variant.has_pushes(), variant.has_towers());
    let marks = [
        (true, None, say!("mark-cursor")),
        (true, Some(Mark::Step), say!("mark-step")),
        (true, Some(Mark::Enemy), say!("mark-enemy", towers = has_towers)),
        (has_towers, Some(Mark::Own), say!("mark-own")),
        (has_pushes, Some(Mark::PushTarget), say!("mark-push")),
        (true, Some(Mark::Danger), say!("mark-danger", pushes = has_pushes)),
        (true, Some(Mark::Reached), say!("mark-moved")),
        (has_pushes, Some(Mark::PushedTo), say!("mark-pushed")),
        (true, Some(Mark::Hint), say!("mark-hint")),
    ];
    let entries = marks.into_iter().filter(|mark| mark.0).map(|(_, mark, meaning)| (legend(look, mark), meaning));
    Page::new(say!("help-marks"), entries.chain([(Span::default(), say!("help-mouse", towers = has_towers))]))
}

fn towers(look: Look) -> Page {
    let picture = matches!(look.renderer, Renderer::Picture(_));
    let [white, black] = Color::ALL.map(|side| Paint::buried(side, true));
    let sign = |sign: &'static str| if picture { Span::default() } else { Span::styled(sign, look.accent()) };
    let mixed = match look.has_halves() {
        _ if picture => (Span::default(), say!("tower-mixed", picture = true)),
        true => (Span::styled("▀", look.text(white).bg(look.colour(black))), say!("tower-mixed", picture = false)),
        false => (sign("&"), say!("tower-mixed-plain")),
    };
    let entries = [
        (Span::default(), say!("tower-top")),
        (Span::styled("3", look.on(Paint::GOLD).bold()), say!("tower-height")),
        (Span::styled(" ", look.on(white)), say!("tower-pile")),
        mixed,
        (sign("n"), say!("tower-officer", picture = picture)),
        (sign("~"), say!("tower-promoted", picture = picture)),
        (Span::default(), say!("tower-panel")),
    ];
    let case = (!look.has_colour()).then(|| (Span::default(), say!("tower-case")));
    Page { form: PageLayout::WithMen, ..Page::new(say!("help-towers"), entries.into_iter().chain(case)) }
}
