//! Playing on from the position on the board.

use super::{Action, source::Source};
use crate::{
    engine::Computer,
    game::{Game, NodeId, Tree},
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
pub fn play_on(table: &Table, source: &Source, rescue: Option<Request>, context: &mut Context<Action>) {
    let (node, mut game, is_own) = (playable(table), table.game.clone(), matches!(source, Source::Evening(_)));
    if node == NodeId::ROOT {
        // The new game does not take the work along.
        context.requests.extend(rescue);
        game = Game::new(game.tags.clone(), Tree::new(*game.start()));
    }
    if node == NodeId::ROOT || !is_own {
        context.request(Request::NewSave);
    }
    game.reopen_at(node, |outcome| say!("comment-taken-back", outcome = Sentence::outcome(outcome)).to_string());
    if node != NodeId::ROOT {
        context.request(Request::Save(Transcript::of(&game)));
    }
    context.tell(if is_own { say!("reopened") } else { say!("playing-on") });
    context.go(Route::Table(Sitting { game, near: table.near, earlier: source.earlier() }.into()));
}

/// The last position on the way to the board's from which a person can play on.
fn playable(table: &Table) -> NodeId {
    let (tree, at) = (table.tree(), table.at());
    let computer = Computer::from_tags(&table.game.tags).map(|computer| computer.side);
    // The computer would only end the game again in the same way.
    let is_playable =
        |&node: &NodeId| !tree.is_ended_at(node) && (node == at || computer != Some(tree.position(node).mover()));
    tree.ancestry(at).find(is_playable).unwrap_or(NodeId::ROOT)
}
