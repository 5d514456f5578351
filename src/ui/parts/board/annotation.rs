//! Changing what is written about a game: its comments, marks, names and variations.

use super::action::{BoardAction, BoardEvent, GameEdit};
use crate::{
    engine::ComputerSide,
    game::{Game, Glyph, NodeId, Tag},
    language::{Commentary, others_words, say},
    rules::Color,
    ui::{
        commands::{AnnotationCommand, Availability},
        parts::{Dialog, Intent, Menu, Page, Pages, Route, ScreenContext},
    },
};

/// `at` is the node that the board shows.
pub fn availability(game: &Game, at: NodeId, command: AnnotationCommand) -> Availability {
    let is_in_variation = || game.tree().variation_start(at).is_some();
    Availability::now_if(match command {
        AnnotationCommand::Mark => at != NodeId::ROOT,
        AnnotationCommand::Read => has_comment(game, at),
        AnnotationCommand::MakeMainLine => is_in_variation() && game.outcome().is_none(),
        AnnotationCommand::DeleteVariation => is_in_variation(),
        AnnotationCommand::Comment | AnnotationCommand::Names | AnnotationCommand::EditPosition => true,
    })
}

/// Whether any words are written at the node `at`.
pub fn has_comment(game: &Game, at: NodeId) -> bool {
    !game.tree().notes(at).markup().words.is_empty()
}

/// Most commands only ask a question, whose answer comes to [`apply`]. The editor opens with `near` at the bottom.
pub fn command<A: From<BoardAction> + 'static>(
    game: &mut Game,
    at: NodeId,
    near: Color,
    command: AnnotationCommand,
    context: &mut ScreenContext<A>,
) -> Option<BoardEvent> {
    let action = |edit| A::from(BoardAction::Edit(edit));
    match command {
        AnnotationCommand::Comment => {
            let keep = move |comment| Intent::Own(action(GameEdit::Comment(at, comment)));
            context.open(Dialog::question(say!("do-comment"), &game.tree().notes(at).remarks(), keep));
        }
        AnnotationCommand::Mark => context.ask(menu_of_marks(at).map(action)),
        AnnotationCommand::Names => ask_name(game, &Color::ALL, context),
        AnnotationCommand::Read => {
            let words = Commentary::markup(game.tree(), at).words;
            context.show(Pages::new(vec![Page::of_text(say!("comment-title"), &words)]));
        }
        AnnotationCommand::MakeMainLine => {
            game.make_main_line(at);
            return Some(BoardEvent::Edited);
        }
        AnnotationCommand::DeleteVariation => {
            let title = say!("delete-variation-title");
            let text = say!("delete-variation");
            context.ask(Menu::confirm(title, text, say!("answer-delete"), action(GameEdit::DeleteVariation)));
        }
        AnnotationCommand::EditPosition => {
            let setup = (*game.tree().position(at)).into();
            context.visit(Route::Editor(Box::new(setup), near));
        }
    }
    None
}

fn menu_of_marks(node: NodeId) -> Menu<GameEdit> {
    let mut menu = Menu::new(say!("do-mark"), None);
    for (symbol, digit) in ["!", "!!", "!?", "?!", "?", "??"].into_iter().zip('1'..) {
        let glyph = Glyph::from_symbol(symbol);
        let label = say!("turn-mark", symbol = format!("{symbol:<2}"), number = glyph.map_or(0, |glyph| glyph.0));
        menu = menu.item(label, digit, GameEdit::Mark(node, glyph));
    }
    menu.item(say!("turn-mark-none"), '0', GameEdit::Mark(node, None))
}

/// Asks for the name of the first of `sides` that a person plays.
fn ask_name<A: From<BoardAction> + 'static>(game: &Game, sides: &[Color], context: &mut ScreenContext<A>) {
    let computer = ComputerSide::from_tags(&game.tags).map(|computer| computer.side);
    if let Some(&side) = sides.iter().find(|&&side| computer != Some(side)) {
        let keep = move |name| Intent::Own(BoardAction::Edit(GameEdit::Name(side, name)).into());
        context.open(Dialog::question(say!("name-question", side = side), game.player(side).unwrap_or_default(), keep));
    }
}

/// Returns the node that the board is to show in place of `at`, or `None` if `edit` has changed nothing.
pub fn apply<A: From<BoardAction> + 'static>(
    game: &mut Game,
    at: NodeId,
    edit: GameEdit,
    context: &mut ScreenContext<A>,
) -> Option<NodeId> {
    match edit {
        GameEdit::Comment(node, comment) => {
            if comment == game.tree().notes(node).remarks() {
                return None;
            }
            game.notes_mut(node).set_remarks(&comment);
        }
        GameEdit::Mark(node, mark) => {
            if mark.and_then(Glyph::suffix) == game.tree().notes(node).suffix() {
                return None;
            }
            let others_words = others_words(game.tree(), node);
            game.notes_mut(node).set_mark(mark, &others_words);
        }
        GameEdit::Name(side, name) => {
            if side == Color::White {
                ask_name(game, &[Color::Black], context);
            }
            if game.player(side).unwrap_or_default() == name {
                return None;
            }
            game.tags.set(Tag::Player(side), if name.is_empty() { "?" } else { &name });
        }
        GameEdit::DeleteVariation => return game.delete_variation(at),
    }
    Some(at)
}
