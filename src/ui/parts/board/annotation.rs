//! Changing what is written about a game: its comments, marks, names and variations.

use super::{BoardAction, BoardEvent, GameBoard};
use crate::{
    engine::ComputerSide,
    game::{Game, Glyph, NodeId, Tag},
    language::say,
    language::{Commentary, others_words},
    rules::Color,
    ui::{
        commands::AnnotationCommand,
        parts::{Dialog, Intent, Menu, Page, Pages, Route, ScreenContext},
    },
};

/// The answer to one of the questions here.
#[derive(Clone, Debug, PartialEq)]
pub enum GameEdit {
    Comment(NodeId, String),
    Mark(NodeId, Option<Glyph>),
    Name(Color, String),
    DeleteVariation,
}

pub fn command<A: From<BoardAction> + 'static>(
    board: &mut GameBoard,
    command: AnnotationCommand,
    context: &mut ScreenContext<A>,
) -> Option<BoardEvent> {
    let at = board.at();
    let notes = board.tree().notes(board.at());
    let action = |edit| A::from(BoardAction::Edit(edit));
    match command {
        AnnotationCommand::Comment => {
            let keep = move |comment| Intent::Own(action(GameEdit::Comment(at, comment)));
            context.open(Dialog::question(say!("do-comment"), &notes.remarks(), keep));
        }
        AnnotationCommand::Mark => context.ask(marks(at).map(action)),
        AnnotationCommand::Names => ask_name(&board.game, &Color::ALL, context),
        AnnotationCommand::Read => context
            .show(Pages::new(vec![Page::of_text(say!("comment-title"), &Commentary::markup(board.tree(), at).words)])),
        AnnotationCommand::MakeMainLine => {
            board.game.make_main_line(at);
            return Some(BoardEvent::Edited);
        }
        AnnotationCommand::DeleteVariation => {
            let title = say!("delete-variation-title");
            let text = say!("delete-variation");
            context.ask(Menu::confirm(title, text, say!("answer-delete"), action(GameEdit::DeleteVariation)));
        }
        AnnotationCommand::EditPosition => {
            context.visit(Route::Editor(Box::new((*board.position()).into()), board.near))
        }
    }
    None
}

fn marks(node: NodeId) -> Menu<GameEdit> {
    let marks = ["!", "!!", "!?", "?!", "?", "??"].into_iter().zip('1'..);
    let menu = marks.fold(Menu::new(say!("do-mark"), None), |menu, (symbol, digit)| {
        let glyph = Glyph::from_symbol(symbol);
        let label = say!("turn-mark", symbol = format!("{symbol:<2}"), number = glyph.map_or(0, |glyph| glyph.0));
        menu.item(label, digit, GameEdit::Mark(node, glyph))
    });
    menu.item(say!("turn-mark-none"), '0', GameEdit::Mark(node, None))
}

/// Of the first of `sides` that a person plays.
fn ask_name<A: From<BoardAction> + 'static>(game: &Game, sides: &[Color], context: &mut ScreenContext<A>) {
    let computer = ComputerSide::from_tags(&game.tags).map(|computer| computer.side);
    if let Some(&side) = sides.iter().find(|&&side| computer != Some(side)) {
        let keep = move |name| Intent::Own(BoardAction::Edit(GameEdit::Name(side, name)).into());
        context.open(Dialog::question(say!("name-question", side = side), game.player(side).unwrap_or_default(), keep));
    }
}

/// An answer that changes nothing is no event.
pub fn apply<A: From<BoardAction> + 'static>(
    board: &mut GameBoard,
    edit: GameEdit,
    context: &mut ScreenContext<A>,
) -> Option<BoardEvent> {
    let game = &mut board.game;
    match edit {
        GameEdit::Comment(node, comment) if comment == game.tree().notes(node).remarks() => return None,
        GameEdit::Comment(node, comment) => game.notes_mut(node).set_remarks(&comment),
        GameEdit::Mark(node, mark) if mark.and_then(Glyph::suffix) == game.tree().notes(node).suffix() => return None,
        GameEdit::Mark(node, mark) => {
            let others_words = others_words(game.tree(), node);
            game.notes_mut(node).set_mark(mark, &others_words);
        }
        GameEdit::Name(side, name) => {
            ask_name(game, &Color::ALL[side as usize + 1..], context);
            if game.player(side).unwrap_or_default() == name {
                return None;
            }
            game.tags.set(Tag::Player(side), if name.is_empty() { "?" } else { &name });
        }
        GameEdit::DeleteVariation => {
            let fork = board.game.delete_variation(board.at())?;
            board.go_to(fork);
        }
    }
    Some(BoardEvent::Edited)
}
