//! Playing on from the position on the board.

use super::{Action, source::Source};
use crate::{
    engine::ComputerPlayer,
    game::NodeId,
    language::{Sentence, say},
    store::Transcript,
    ui::parts::{
        context::Context,
        request::{Request, Route},
        sitting::Sitting,
        table::Table,
    },
};

/// Takes the result back. From the very start it is another game, and the old one is left as it is.
pub fn play_on(table: &Table, source: &Source, context: &mut Context<Action>) {
    let sitting = |game| Box::new(Sitting { game, near: table.near, earlier: source.earlier() });
    let (node, mut game) = (playable(table), table.game.clone());
    if node == NodeId::ROOT {
        return context.go(Route::Restart(sitting(game.restarted())));
    }
    game.reopen_at(node, |outcome| say!("comment-taken-back", outcome = Sentence::outcome(outcome)).to_string());
    if let Source::Evening(_) = source {
        context.tell(say!("reopened"));
    } else {
        context.request(Request::NewSave);
        context.tell(say!("playing-on"));
    }
    context.request(Request::Save(Transcript::of(&game)));
    context.go(Route::Table(sitting(game)));
}

/// The last position on the way to the board's from which a person can play on.
fn playable(table: &Table) -> NodeId {
    let (tree, at) = (table.tree(), table.at());
    let computer = ComputerPlayer::from_tags(&table.game.tags).map(|computer| computer.side);
    // The computer would only end the game again in the same way.
    let is_playable =
        |&node: &NodeId| !tree.is_ended_at(node) && (node == at || computer != Some(tree.position(node).mover()));
    tree.ancestry(at).find(is_playable).unwrap_or(NodeId::ROOT)
}
