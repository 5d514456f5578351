//! The boards of a page: drawn, or as lists of parts for the script to draw.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};

use crate::{
    game::{NodeId, Tree},
    language::{Sentence, Translator, say},
    picture::{Diagram, Medium, Scene, SvgImage, SvgLibrary},
    rules::{Color, Role, Stone},
    store::Men,
};

pub struct Drawings {
    library: SvgLibrary,
    men: Men,
    /// The stones of each tower that the script can show, from the top down, by the id of its drawing.
    listed_towers: BTreeMap<usize, Vec<Stone>>,
}

impl Drawings {
    pub fn new(medium: Medium, men: Men) -> Self {
        Self { library: SvgLibrary::new(medium), men, listed_towers: BTreeMap::new() }
    }

    /// `scene` at `node`, with a pointer at the side to move.
    pub fn diagram(&self, scene: Scene, tree: &Tree, node: NodeId) -> Diagram {
        let position = tree.position(node);
        let mover = if position.decision().is_none() { Some(position.mover()) } else { None };
        Diagram { scene, mover, men: self.men }
    }

    /// The board, and each tower in full. `label` is for those who cannot see them.
    pub fn draw(&mut self, diagram: &Diagram, label: &str) -> Markup {
        let board = self.library.board(diagram);
        let towers = self.library.towers(diagram);
        html! {
            .position role="img" aria-label=(label) {
                svg.board viewBox=(view_box(&board)) { (uses(&board)) }
                .towers {
                    @for (square, tower) in &towers {
                        .tower { svg viewBox=(view_box(tower)) style={ "--width:" (tower.width) } { (uses(tower)) } (square) }
                    }
                }
            }
        }
    }

    /// What the script needs to draw the same: the ids of the board's parts, and after each comma a tower's square,
    /// size and parts.
    pub fn list(&mut self, diagram: &Diagram) -> String {
        let ids = |image: &SvgImage| image.parts.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let mut list = ids(&self.library.board(diagram));
        for (square, tower) in self.library.towers(diagram) {
            list += &format!(",{square} {} {} {}", tower.width, tower.height, ids(&tower));
            for &id in &tower.parts {
                self.listed_towers.entry(id).or_insert_with(|| diagram.scene.board.tower(square).collect());
            }
        }
        list
    }

    /// The names of the stones of each tower that was listed.
    pub fn names(&self, translator: Translator) -> Markup {
        let name = |stone: Stone| say!("page-stone", side = stone.color(), name = Sentence::stone_in_tower(stone));
        html! {
            @for (id, stones) in &self.listed_towers {
                template id={ "names" (id) } { @for &stone in stones { li { (translator.say(&name(stone))) } } }
            }
        }
    }

    /// Each man as he looks in a tower, with his name, and what the marks on him mean.
    pub fn key(&mut self, translator: Translator) -> Markup {
        let notes = match self.men {
            Men::Stones => [say!("stones-edge"), say!("stones-promoted")],
            Men::Chessmen => {
                [say!("tower-officer", picture = true, amazon = ""), say!("tower-promoted", picture = true)]
            }
        };
        html! {
            ul.men {
                @for role in Role::ALL {
                    @let stone = specimen(role);
                    @let image = self.library.tower(vec![stone], self.men);
                    li { svg viewBox=(view_box(&image)) { (uses(&image)) } (translator.say(&Sentence::stone_in_tower(stone))) }
                }
            }
            @for note in notes { p { (translator.say(&note)) } }
        }
    }

    pub fn into_library(self) -> Markup {
        html! { svg.library aria-hidden="true" { defs { (PreEscaped(self.library.into_definitions())) } } }
    }
}

/// The pawn is tied to an officer, so that the key shows what such a mark looks like.
fn specimen(role: Role) -> Stone {
    if role == Role::Pawn { Stone::pawn_tied_to(Color::White, Role::Rook) } else { Stone::new(Color::White, role) }
}

fn view_box(image: &SvgImage) -> String {
    format!("0 0 {} {}", image.width, image.height)
}

fn uses(image: &SvgImage) -> Markup {
    PreEscaped(image.parts.iter().map(|id| format!(r##"<use href="#{id}"/>"##)).collect())
}
