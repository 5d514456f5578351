//! Playing on from the position on the board.

use super::{action::Action, source::GameSource};
use crate::{
    engine::ComputerSide,
    game::NodeId,
    language::{Sentence, say},
    store::Transcript,
    ui::parts::{GameBoard, Match, Request, Route, ScreenContext},
};

/// Takes the result back. From the very start it is another game, and the old one is left as it is.
pub fn play_on(board: &GameBoard, source: &GameSource, context: &mut ScreenContext<Action>) {
    let game_match = |game| Box::new(Match { game, near: board.near, earlier: source.earlier() });
    let node = playable(board);
    let mut game = board.game.clone();
    if node == NodeId::ROOT {
        return context.go(Route::Restart(game_match(game.restarted())));
    }
    game.reopen_at(node, |outcome| say!("comment-taken-back", outcome = Sentence::outcome(outcome)).to_string());
    if let GameSource::JustPlayed(_) = source {
        context.tell(say!("reopened"));
    } else {
        context.request(Request::NewSave);
        context.tell(say!("playing-on"));
    }
    context.request(Request::Save(Transcript::of(&game)));
    context.go(Route::Game(game_match(game)));
}

/// The last position on the way to the board's from which a person can play on.
fn playable(board: &GameBoard) -> NodeId {
    let tree = board.tree();
    let at = board.at();
    let computer = ComputerSide::from_tags(&board.game.tags).map(|computer| computer.side);
    // The computer would only end the game again in the same way.
    let is_playable =
        |&node: &NodeId| !tree.is_ended_at(node) && (node == at || computer != Some(tree.position(node).mover()));
    tree.ancestry(at).find(is_playable).unwrap_or(NodeId::ROOT)
}
