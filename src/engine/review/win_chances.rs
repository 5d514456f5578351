//! Who stood better through a game, by the evaluations that a review left in it.

use super::RecordedMistake;
use crate::{
    game::{Game, NodeId, Tree},
    rules::Color,
};

pub struct WinChances {
    /// The main line, from the start.
    pub nodes: Vec<NodeId>,
    /// The share of a point that White can expect at each of them.
    pub white_expects: Vec<f32>,
    /// Whether some turn is blamed as only Cairn's review does it.
    pub has_mistakes: bool,
}

impl WinChances {
    /// Other programs give the start and a mate no evaluation, so two may be missing.
    pub fn of(game: &Game) -> Option<Self> {
        let tree = game.tree();
        let family = game.variant().family();
        let nodes: Vec<_> = [NodeId::ROOT].into_iter().chain(tree.main_line()).collect();
        let share = |&node: &NodeId| Some(tree.notes(node).markup().evaluation?.share(Color::White, family));
        let shares: Vec<_> = nodes.iter().map(share).collect();
        let fewest_known = nodes.len().saturating_sub(2).max(2);
        if shares.iter().flatten().count() < fewest_known {
            return None;
        }
        let mut white_expects = Vec::new();
        let mut last_known = 0.5;
        for share in shares {
            last_known = share.unwrap_or(last_known);
            white_expects.push(last_known);
        }
        let has_mistakes = nodes.iter().any(|&node| RecordedMistake::of(tree, node).is_some());
        Some(Self { nodes, white_expects, has_mistakes })
    }

    /// The turn that cost its player the most.
    pub fn largest_slip(&self, tree: &Tree) -> Option<NodeId> {
        let slips = self.nodes[1..].iter().zip(self.white_expects.windows(2)).map(|(&node, pair)| {
            let white_lost = pair[0] - pair[1];
            (node, if tree.position(node).mover() == Color::Black { white_lost } else { -white_lost })
        });
        slips.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(node, _)| node)
    }
}

pub fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}
