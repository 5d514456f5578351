//! White's chances through a game.

use maud::{Markup, html};

use crate::{
    engine::{WinChances, percent},
    game::Tree,
};

/// It is a single turn to a unit across, and a percent to a unit down. The script moves the line `.now`.
pub fn graph(WinChances { nodes, white_expects, .. }: &WinChances, tree: &Tree, label: &str) -> Markup {
    let points: Vec<_> =
        white_expects.iter().enumerate().map(|(x, &share)| format!("{x} {}", 100 - percent(share))).collect();
    let blamed = nodes.iter().zip(&points).filter(|(node, _)| tree.notes(**node).blame().is_some());
    let (width, dots) =
        (nodes.len().saturating_sub(1), String::from_iter(blamed.map(|(_, point)| format!("M{point}h0"))));
    html! {
        svg.graph viewBox={ "0 0 " (width) " 100" } preserveAspectRatio="none" role="img" aria-label=(label) {
            path.white d={ "M0 100L" (points.join(" ")) "V100Z" } {}
            path.middle d={ "M0 50H" (width) } {}
            path.mistakes d=(dots) {}
            path.now {}
        }
    }
}
