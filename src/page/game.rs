//! The page of a game: a book, which its script turns into a board to step through.

use std::collections::HashMap;

use maud::{Markup, PreEscaped, html};

use super::{
    drawings::Drawings,
    frame::frame,
    graph::graph,
    paragraphs::{Paragraph, paragraphs, words, written_turn},
    style::PageStyle,
};
use crate::{
    engine::{WinChances, review_arrows},
    game::{Game, NodeId, Tag, titles},
    language::{Sentence, Translator, say},
    picture::{Diagram, Medium, Scene, SvgLibrary},
    rules::{Color, Position, Variant},
    store::{Men, Theme},
};

/// `near` is the side at the foot of the board.
pub fn game_page(game: Game, near: Color, style: PageStyle) -> String {
    let drawings = Drawings::new(Medium::Screen(Theme::default()), style.men);
    let translator = style.translator(Some(game.variant()));
    let graph =
        WinChances::of(&game).map(|chances| graph(&chances, game.tree(), &translator.say(&say!("page-chances"))));
    let mut writer = Writer { game: &game, near, translator, drawings, men: style.men, graph, numbers: HashMap::new() };
    let title = writer.title();
    let content = html! {
        main { (writer.viewer()) article { (writer.header(&title)) (writer.text()) } }
        dialog { form method="dialog" { h2 {} .named { svg {} ol {} } button { (writer.say(say!("answer-close"))) } } }
        (writer.drawings.names(translator))
        script { (PreEscaped(include_str!("assets/game.js"))) }
    };
    frame(&title, style.language, include_str!("assets/game.css"), writer.drawings, &content)
}

struct Writer<'a> {
    game: &'a Game,
    near: Color,
    translator: Translator,
    drawings: Drawings,
    men: Men,
    /// There is a graph only if the game has been reviewed.
    graph: Option<Markup>,
    /// The number in the id of each turn's element.
    numbers: HashMap<NodeId, usize>,
}

impl Writer<'_> {
    fn say(&self, sentence: Sentence) -> String {
        self.translator.say(&sentence)
    }

    fn has_players(&self) -> bool {
        Color::ALL.into_iter().any(|side| self.game.player(side).is_some())
    }

    fn title(&self) -> String {
        if self.has_players() {
            let [white, black] = Color::ALL.map(|side| Sentence::player(self.game, side));
            return self.say(say!("players", white = white, black = black));
        }
        let title = titles(std::slice::from_ref(self.game)).pop().flatten();
        title.unwrap_or_else(|| self.say(say!("variant", variant = self.game.variant())))
    }

    fn header(&mut self, title: &str) -> Markup {
        let game = self.game;
        let tags = &game.tags;
        let variant = game.variant();
        let date = tags.known(Tag::Date).map(|date| date.trim_end_matches(['?', '.']));
        let name = self.say(say!("variant", variant = variant));
        let facts = [Some(name.as_str()), tags.known(Tag::Event), tags.known(Tag::Site), date];
        let facts: Vec<_> = facts.into_iter().flatten().filter(|&fact| fact != title && !fact.is_empty()).collect();
        html! {
            header { h1 { (title) } p.facts { (facts.join(" · ")) } }
            @if variant != Variant::Chess { aside { (self.say(say!("page-rules", variant = variant))) } }
            details.keys {
                summary { (self.say(say!("page-key"))) }
                p { (self.say(say!("page-keys"))) }
                @if variant.has_towers() { p { (self.say(say!("page-tap-tower"))) } }
                @if variant.has_pushes() { p { (self.say(say!("page-push-arrow"))) } }
                @if self.graph.is_some() {
                    p { (self.say(say!("page-review-arrows"))) }
                    p { (self.say(say!("page-graph"))) }
                }
                @if variant.has_towers() || self.men == Men::Stones { (self.drawings.key(self.translator)) }
            }
        }
    }

    /// The board that the script draws on, with its controls.
    fn viewer(&mut self) -> Markup {
        let tree = self.game.tree();
        let start = self.diagram(NodeId::ROOT, None);
        let [left, top, side] = SvgLibrary::first_square();
        let first_square = format!("{left} {top} {side}");
        let has_towers = self.game.variant().has_towers();
        let mut buttons = vec![
            ("first", say!("page-first"), "M6 5V19M18 5L10 12L18 19"),
            ("back", say!("page-back"), "M16 5L8 12L16 19"),
            ("next", say!("page-next"), "M8 5L16 12L8 19"),
            ("last", say!("page-last"), "M18 5V19M6 5L14 12L6 19"),
        ];
        if tree.main_line().any(|node| tree.notes(node).blame().is_some()) {
            buttons.push((
                "mistake",
                say!("page-next-mistake"),
                "M5 8C5 3 13 3 13 8C13 11 9 11 9 14M9 19V19.1M17 8L21 12L17 16",
            ));
        }
        if tree.main_line().any(|node| tree.alternatives(node).len() > 1) {
            buttons.push(("leave", say!("page-leave"), "M9 5L4 10L9 15M4 10H15C21 10 21 19 15 19"));
        }
        html! {
            section #viewer .with-towers[has_towers] data-near=(self.near) data-squares=(first_square) {
                (self.drawings.draw(&start, &self.say(say!("page-first"))))
                nav {
                    @for (id, label, icon) in buttons {
                        @let label = self.say(label);
                        button id=(id) aria-label=(label) title=(label) { svg viewBox="0 0 24 24" { path d=(icon) {} } }
                    }
                }
                p #spoken aria-live="polite" {}
                @if let Some(graph) = &self.graph { (graph) }
            }
        }
    }

    fn text(&mut self) -> Markup {
        let game = self.game;
        let translator = self.translator;
        let tree = game.tree();
        let start = self.say(say!("page-first"));
        let has_own_start = *game.start() != Position::start(game.variant());
        let has_turns = tree.end() != NodeId::ROOT;
        let paragraphs = paragraphs(tree, NodeId::ROOT);
        let is_end_drawn = paragraphs.iter().rev().find_map(Paragraph::diagram) == Some(tree.end());
        html! {
            p.start { (self.turn(NodeId::ROOT, &start)) }
            @if has_own_start && has_turns { (self.figure(NodeId::ROOT)) }
            @if let Some(words) = words(&tree.notes(NodeId::ROOT).comment) {
                @for paragraph in words.lines() { p { (paragraph) } }
            }
            @for paragraph in paragraphs {
                @if let Some(node) = paragraph.diagram() { (self.figure(node)) }
                (paragraph.to_html(translator, |node, text| self.turn(node, text)))
            }
            @if !is_end_drawn { (self.figure(tree.end())) }
            @if let Some(outcome) = game.outcome() {
                p.result { (outcome.score) " " (self.say(Sentence::outcome(outcome))) }
            }
            @if let Some(graph) = &self.graph {
                figure { (graph) figcaption { (self.say(say!("page-chances"))) } }
            }
        }
    }

    /// A turn's element carries all that the script needs: its position, and the turns before and after it.
    fn turn(&mut self, node: NodeId, text: &str) -> Markup {
        let tree = self.game.tree();
        let next = tree.children(node).first().copied();
        let diagram = self.diagram(node, next);
        let id = self.element_id(node);
        let back_id = tree.parent(node).map(|parent| self.element_id(parent));
        let next_id = next.map(|next| self.element_id(next));
        let class = if tree.notes(node).blame().is_some() { Some("blamed") } else { None };
        let parts = self.drawings.list(&diagram);
        html! { button id=(id) class=[class] data-back=[back_id] data-next=[next_id] data-parts=(parts) { (text) } }
    }

    /// Turns are numbered in the order in which they are first named.
    fn element_id(&mut self, node: NodeId) -> String {
        let unused = self.numbers.len();
        let number = self.numbers.entry(node).or_insert(unused);
        format!("t{number}")
    }

    fn figure(&mut self, node: NodeId) -> Markup {
        let caption = match node {
            NodeId::ROOT => self.say(say!("goal-unproved", side = self.game.start().mover())),
            _ => self.say(say!("page-after", turn = written_turn(self.game.tree(), node, true))),
        };
        let diagram = self.diagram(node, None);
        html! { figure { (self.drawings.draw(&diagram, &caption)) figcaption { (caption) } } }
    }

    /// If `next` is a mistake, an arrow shows the better turn.
    fn diagram(&self, node: NodeId, next: Option<NodeId>) -> Diagram {
        let tree = self.game.tree();
        let mut scene = Scene::at(tree, node, self.near);
        scene.show_markup(&tree.notes(node).markup());
        for (turn, pen) in review_arrows(tree, node, next) {
            scene.suggest_turn(turn, pen);
        }
        let mut diagram = self.drawings.diagram(scene, tree, node);
        if node == tree.end() && self.game.outcome().is_some() {
            diagram.mover = None;
        }
        diagram
    }
}
