//! How a typed or pasted record stands to the game on the board.

use crate::{
    game::{NodeId, Tree},
    language::{Sentence, say},
    record::{NotationError, ReadErrorKind, Reader, numbered_turn_text, read_typed},
    ui::parts::{Dialog, Intent, Menu, Request, Route, ScreenContext},
};

/// Why a record has no turn to play here.
pub enum Mismatch {
    AddsNothing,
    /// With the reason for thinking so.
    OtherGame(Sentence),
}

/// `line` without the turns that led to `node`. That lets two people play by sending each other the whole game.
pub fn new_turns<'a>(line: &'a str, tree: &Tree, node: NodeId) -> Result<&'a str, Mismatch> {
    if has_other_start(line, tree) {
        return Err(Mismatch::OtherGame(say!("record-other-start")));
    }
    let mut way: Vec<_> = tree.ancestry(node).collect();
    way.reverse();
    let Some(number) = read_typed(tree.position(node), line).and_then(|first| first.number) else {
        // With no numbers, only the whole game so far shows that the line is a record.
        let turns_so_far = way.len() - 1;
        if turns_so_far < 2 {
            return Ok(line);
        }
        return Ok(after_shared(line, tree, &way).unwrap_or(line));
    };
    // The record starts at one of the positions that have its first number.
    let numbered: Vec<_> = (0..way.len()).filter(|&place| number.fits(tree.position(way[place]))).collect();
    let is_playable_at = |&place: &usize| {
        let first = read_typed(tree.position(way[place]), line);
        first.is_some_and(|it| matches!(it.turn, Ok(_) | Err(NotationError::Incomplete(..))))
    };
    match numbered.iter().copied().find(is_playable_at).or(numbered.last().copied()) {
        Some(place) => after_shared(line, tree, &way[place..]),
        None => Err(Mismatch::OtherGame(say!("record-other-number", number = tree.position(node).move_number()))),
    }
}

/// Whether `line` has tags that give another variant or another first position.
fn has_other_start(line: &str, tree: &Tree) -> bool {
    let start = tree.position(NodeId::ROOT);
    if !line.trim_start().starts_with('[') {
        return false;
    }
    let Some(read) = Reader::new(line, Some(start.variant())).next() else { return false };
    let fault = read.error.map(|error| error.what);
    let is_other_variant = matches!(fault, Some(ReadErrorKind::Contradiction { .. } | ReadErrorKind::OtherGame));
    is_other_variant || read.game.start() != start
}

/// `line` without the turns between the nodes of `way`, which it has to begin with.
fn after_shared<'a>(mut line: &'a str, tree: &Tree, way: &[NodeId]) -> Result<&'a str, Mismatch> {
    for (parent, played) in way.iter().skip(1).filter_map(|&node| tree.origin(node)) {
        let typed = read_typed(tree.position(parent), line).ok_or(Mismatch::AddsNothing)?;
        if typed.turn != Ok(played) {
            let turn = numbered_turn_text(tree.position(parent), played);
            return Err(Mismatch::OtherGame(say!("record-differs", words = typed.word, turn = turn)));
        }
        line = typed.rest;
    }
    if line.is_empty() { Err(Mismatch::AddsNothing) } else { Ok(line) }
}

/// Says why `line` is not played, and offers to open it if it is a game by itself.
pub fn refuse<A: 'static>(line: &str, mismatch: Mismatch, context: &mut ScreenContext<A>) {
    let Mismatch::OtherGame(reason) = mismatch else { return context.warn(say!("record-adds-nothing")) };
    if Reader::new(line, None).next().is_some_and(|read| read.game.has_begun()) {
        let open = Intent::Request(Request::Go(Route::Pasted(line.to_owned())));
        context.open(Dialog::Menu(Menu::confirm(say!("other-game-title"), reason, say!("answer-open-it"), open)));
    } else {
        context.warn(reason);
    }
}
