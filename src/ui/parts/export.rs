//! Taking what is on the board to the clipboard, or to a file.

use super::{Export, GameBoard, Page, PageLayout, Pages, Request, ScreenContext, board::scene};
use crate::{
    game::Game,
    language::{Sentence, say},
    page::{PageStyle, game_page},
    picture::{Diagram, Scene},
    rules::Setup,
    store::{Men, Transcript},
    ui::commands::ExportCommand,
};

/// What is on the board.
pub struct Exportable {
    pub setup: Setup,
    /// `None` for a setup that cannot be played.
    pub game: Option<Game>,
    pub scene: Scene,
    pub is_over: bool,
}

impl Exportable {
    pub fn of_board(board: &GameBoard) -> Self {
        Self {
            setup: (*board.position()).into(),
            game: Some(board.game.clone()),
            scene: Scene { cursor: None, ..scene::of(board) },
            is_over: board.outcome().is_some(),
        }
    }
}

pub fn send<A: 'static>(
    Exportable { setup, game, scene, is_over }: Exportable,
    command: ExportCommand,
    men: Men,
    context: &mut ScreenContext<A>,
) {
    match (command, game) {
        (ExportCommand::CopyFen, _) => copy(say!("copied", kind = "FEN"), setup.to_string(), context),
        (ExportCommand::CopyPgn, Some(game)) => copy(say!("copied", kind = "PGN"), Transcript::of(&game).text, context),
        (ExportCommand::SaveGame, Some(game)) => {
            context.request(Request::Export(Export::Game(Transcript::of(&game)), String::new()))
        }
        (ExportCommand::SavePicture, _) => {
            let diagram = Diagram { scene, mover: (!is_over).then_some(setup.mover()), men };
            context.request(Request::Export(Export::Picture(diagram.into()), String::new()))
        }
        (ExportCommand::SavePage, Some(game)) => {
            let page = game_page(game, scene.near, PageStyle { language: context.translator.language(), men });
            context.request(Request::Export(Export::Page(page), String::new()))
        }
        (ExportCommand::CopyPgn | ExportCommand::SaveGame | ExportCommand::SavePage, None) => {}
    }
}

/// A terminal does not say whether it has taken the text, so that is always shown too.
fn copy<A: 'static>(title: Sentence, text: String, context: &mut ScreenContext<A>) {
    context.show(Pages::new(vec![Page { form: PageLayout::ToSelect, ..Page::of_text(title, &text) }]));
    context.request(Request::Copy(text));
}
