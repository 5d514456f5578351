//! Taking what is on the board to the clipboard, or to a file.

use super::{
    context::Context,
    pages::{Form, Page, Pages},
    request::{Parcel, Request},
};
use crate::{
    language::{Sentence, say},
    picture::Scene,
    rules::Setup,
    store::Transcript,
    ui::commands::SendCommand,
};

pub struct Exhibit {
    pub setup: Setup,
    /// `None` for a setup that cannot be played.
    pub game: Option<Transcript>,
    pub scene: Scene,
}

pub fn send<A: 'static>(Exhibit { setup, game, scene }: Exhibit, command: SendCommand, context: &mut Context<A>) {
    match (command, game) {
        (SendCommand::CopyFen, _) => copy(say!("copied", kind = "FEN"), setup.to_string(), context),
        (SendCommand::CopyPgn, Some(game)) => copy(say!("copied", kind = "PGN"), game.text, context),
        (SendCommand::SaveGame, Some(game)) => context.request(Request::Export(Parcel::Game(game), String::new())),
        (SendCommand::SavePicture, _) => context.request(Request::Export(Parcel::Picture(scene.into()), String::new())),
        (SendCommand::CopyPgn | SendCommand::SaveGame, None) => {}
    }
}

/// A terminal does not say whether it has taken the text, so that is always shown too.
fn copy<A: 'static>(title: Sentence, text: String, context: &mut Context<A>) {
    context.show(Pages::new(vec![Page { form: Form::ToSelect, ..Page::of_text(title, &text) }]));
    context.request(Request::Copy(text));
}
