//! The puzzles that come with Cairn, each file from easy to hard. `cairn lab puzzles` finds them.

use crate::{
    game::Game,
    record::Reader,
    rules::{Family, Variant},
};

/// The puzzles of one game, which hold by either of its rules. With no game given, those of both games alternate.
/// Chess has none.
pub fn puzzles(variant: Option<Variant>) -> Vec<Game> {
    let Some(variant) = variant else {
        let sets = Variant::taught().map(|variant| puzzles(Some(variant)));
        let mut both: Vec<_> = sets.flat_map(|set| set.into_iter().enumerate()).collect();
        both.sort_by_key(|&(place, _)| place);
        return both.into_iter().map(|(_, puzzle)| puzzle).collect();
    };
    let text = match variant.family() {
        Family::Avalanche => include_str!("avalanche.pgn"),
        Family::Russian => include_str!("russian.pgn"),
        Family::Chess => "",
    };
    Reader::new(text, Some(variant)).map(|reading| reading.game).collect()
}
