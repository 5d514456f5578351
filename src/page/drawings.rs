//! The boards of a page: drawn, or as lists of parts for the script to draw.

use maud::{Markup, PreEscaped, html};

use crate::{
    game::{NodeId, Tree},
    picture::{Diagram, Medium, Scene, SvgImage, SvgLibrary},
    store::Men,
};

pub struct Drawings {
    library: SvgLibrary,
    men: Men,
}

impl Drawings {
    pub fn new(medium: Medium, men: Men) -> Self {
        Self { library: SvgLibrary::new(medium), men }
    }

    /// `scene` at `node`, with a pointer at the side to move.
    pub fn diagram(&self, scene: Scene, tree: &Tree, node: NodeId) -> Diagram {
        Diagram { scene, mover: Some(tree.position(node).mover()).filter(|_| !tree.is_ended_at(node)), men: self.men }
    }

    /// The board, and each tower in full. `label` is for those who cannot see them.
    pub fn draw(&mut self, diagram: &Diagram, label: &str) -> Markup {
        let (board, towers) = (self.library.board(diagram), self.library.towers(diagram));
        html! {
            .position role="img" aria-label=(label) {
                svg.board viewBox=(view(&board)) { (uses(&board)) }
                .towers {
                    @for (square, tower) in &towers {
                        .tower { svg viewBox=(view(tower)) style={ "--width:" (tower.width) } { (uses(tower)) } (square) }
                    }
                }
            }
        }
    }

    /// The same for the script: the ids of the board's parts, and after each comma a tower's square, size and parts.
    pub fn list(&mut self, diagram: &Diagram) -> String {
        let ids = |image: &SvgImage| image.parts.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let mut list = ids(&self.library.board(diagram));
        for (square, tower) in self.library.towers(diagram) {
            list += &format!(",{square} {} {} {}", tower.width, tower.height, ids(&tower));
        }
        list
    }

    pub fn into_library(self) -> Markup {
        html! { svg.library aria-hidden="true" { defs { (PreEscaped(self.library.into_definitions())) } } }
    }
}

fn view(image: &SvgImage) -> String {
    format!("0 0 {} {}", image.width, image.height)
}

fn uses(image: &SvgImage) -> Markup {
    PreEscaped(image.parts.iter().map(|id| format!(r##"<use href="#{id}"/>"##)).collect())
}
