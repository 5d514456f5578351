//! White's chances through a game.

use maud::{Markup, html};

use crate::{
    engine::{WinChances, percent},
    game::Tree,
};

/// In the curve, a unit across is a single turn, and a unit down is a percent. The dots are outside it, so that they
/// are not stretched with it. The script moves the line `.now`.
pub fn graph(WinChances { nodes, white_expects, .. }: &WinChances, tree: &Tree, label: &str) -> Markup {
    let width = nodes.len().saturating_sub(1).max(1);
    let heights: Vec<_> = white_expects.iter().map(|&share| 100 - percent(share)).collect();
    let points: Vec<_> = heights.iter().enumerate().map(|(x, y)| format!("{x} {y}")).collect();
    let blamed = (0..nodes.len()).filter(|&place| tree.notes(nodes[place]).blame().is_some());
    html! {
        svg.graph role="img" aria-label=(label) {
            svg viewBox={ "0 0 " (width) " 100" } preserveAspectRatio="none" {
                path.white d={ "M0 100L" (points.join(" ")) "V100Z" } {}
                path.middle d={ "M0 50H" (width) } {}
                path.now {}
            }
            @for place in blamed {
                circle cx=(format!("{:.2}%", 100.0 * place as f32 / width as f32)) cy={ (heights[place]) "%" } r="5" {}
            }
        }
    }
}
