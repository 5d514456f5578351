//! Exercises for paper: six diagrams to a sheet, and then the answers.

use std::sync::atomic::AtomicBool;

use maud::{Markup, html};

use super::{
    drawings::Drawings,
    frame::frame,
    paragraphs::{Paragraph, paragraphs, words, written_turn},
    style::PageStyle,
};
use crate::{
    engine::{Engine, GameState, Limits, REVIEW_NODES, ScoredLine, SearchRequest, proved_win},
    game::{Game, NodeId, Tag, Tree, is_only_text, solvers_start, titles},
    language::{Sentence, Translator, say},
    picture::{Medium, Scene},
    record::numbered_turn_text,
    rules::{Ending, Position, Right, Setup, Square, Variant, Wing},
};

const ON_A_SHEET: usize = 6;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

struct Exercise<'a> {
    number: usize,
    title: Option<String>,
    game: &'a Game,
    /// Where the solver takes over.
    start: NodeId,
}

pub fn worksheet(games: &[Game], style: PageStyle) -> String {
    let mut exercises = Vec::new();
    for (index, (game, title)) in games.iter().zip(titles(games)).enumerate() {
        exercises.push(Exercise { number: index + 1, title, game, start: solvers_start(game) });
    }
    let mut drawings = Drawings::new(Medium::Paper, style.men);
    let translator = style.translator(None);
    let title = translator.say(&say!("worksheet-title"));
    let answers = translator.say(&say!("worksheet-answers"));
    let is_mixed = games.windows(2).any(|pair| pair[0].variant() != pair[1].variant());
    let content = html! {
        @for sheet in exercises.chunks(ON_A_SHEET) {
            section.sheet {
                header { h1 { (title) } p.name { (translator.say(&say!("worksheet-name"))) } }
                @for variant in variants_to_explain(sheet) {
                    p.rules { (style.translator(Some(variant)).say(&say!("worksheet-rules", variant = variant))) }
                }
                .exercises {
                    @for exercise in sheet {
                        (exercise.task(&mut drawings, style, is_mixed))
                    }
                }
            }
        }
        section.answers {
            h1 { (answers) }
            @for exercise in exercises.iter().filter(|it| !is_only_text(it.game)) { (exercise.answer(style)) }
        }
    };
    frame(&title, style.language, include_str!("assets/worksheet.css"), drawings, &content)
}

/// The variants on `sheet` other than chess, which every solver is taken to know.
fn variants_to_explain(sheet: &[Exercise]) -> Vec<Variant> {
    let is_on_sheet = |variant| sheet.iter().any(|exercise| exercise.game.variant() == variant);
    Variant::all().filter(|&variant| variant != Variant::Chess && is_on_sheet(variant)).collect()
}

impl Exercise<'_> {
    fn position(&self) -> &Position {
        self.game.tree().position(self.start)
    }

    /// The number is in a box and has no full stop, so that it is not taken for a move's.
    fn heading(&self) -> Markup {
        html! { h2 { span.number { (self.number) } @if let Some(title) = &self.title { " " (title) } } }
    }

    fn task(&self, drawings: &mut Drawings, style: PageStyle, names_variant: bool) -> Markup {
        let tree = self.game.tree();
        let variant = self.game.variant();
        let translator = style.translator(Some(variant));
        let is_task = !is_only_text(self.game);
        let mut comments = vec![&tree.notes(NodeId::ROOT).comment];
        if self.start != NodeId::ROOT {
            comments.push(&tree.notes(self.start).comment);
        }
        let mut scene = Scene::of(self.position(), self.position().mover());
        for comment in &comments {
            scene.show_markup(&crate::game::Markup::of(comment));
        }
        let goal = translator.say(&self.goal());
        html! {
            .exercise {
                (self.heading())
                @if is_task || *self.position() != Position::start(variant) {
                    (drawings.draw(&drawings.diagram(scene, tree, self.start), &self.position().to_string()))
                }
                p {
                    @if names_variant { (translator.say(&say!("variant", variant = variant))) ". " }
                    @if is_task {
                        b { (goal) } " "
                        @for fact in self.unseen_facts() { span.fact { (translator.say(&fact)) } " " }
                    }
                    @for words in comments.into_iter().filter_map(|comment| words(comment)) { (words) " " }
                }
            }
        }
    }

    fn goal(&self) -> Sentence {
        let tree = self.game.tree();
        let side = self.position().mover();
        let turns: Vec<_> = tree.continuation(self.start).filter_map(|node| tree.turn(node)).collect();
        let answer = ScoredLine::of_turns(self.position(), &turns);
        if let Some(answer) = answer
            && let Some(turns) = proved_win(self.position(), &answer, &NEVER_STOP)
        {
            return Sentence::goal_to_win(self.position(), turns);
        }
        match self.game.tags.get(Tag::Motif) {
            Some(motif) => say!("goal-best", side = side, motif = motif),
            None => say!("goal-unproved", side = side),
        }
    }

    /// What a solver may need, and a diagram cannot show.
    fn unseen_facts(&self) -> Vec<Sentence> {
        let position = self.position();
        let setup = Setup::from(*position);
        let mut facts = Vec::new();
        // Where the last turn is given, it shows by itself whether a pawn can be taken en passant.
        if self.start != NodeId::ROOT {
            let cue = written_turn(self.game.tree(), self.start, true);
            facts.push(say!("worksheet-cue", turn = cue.trim_end_matches(['?', '!'])));
        } else if let Some(square) = en_passant_target(position) {
            facts.push(say!("worksheet-en-passant", square = square));
        }
        for square in setup.returned_pawns() {
            facts.push(say!("worksheet-no-double-step", square = square));
        }
        // A lost right to castle is told only if the king and the rook stand as though they had it.
        for right @ Right(side, wing) in Right::ALL.into_iter().filter(|&right| !setup.has_right(right)) {
            let mut with_it = setup;
            with_it.switch_right(right);
            if Position::try_from(with_it).is_ok() {
                facts.push(say!("worksheet-no-castling", side = side, short = wing == Wing::King));
            }
        }
        facts
    }

    /// The written answer, or else the engine's. A forfeit has no sign of its own, so it is told in words.
    fn answer(&self, style: PageStyle) -> Markup {
        let translator = style.translator(Some(self.game.variant()));
        let tree = self.game.tree();
        let (mut paragraphs, end) = match tree.continuation(self.start).last() {
            Some(last) => (paragraphs(tree, self.start), *tree.position(last)),
            None => self.engines_answer(translator),
        };
        if let Some(outcome) = end.decision()
            && outcome.ending == Ending::Forfeit
        {
            paragraphs.push(Paragraph::Comment(translator.say(&Sentence::outcome(outcome))));
        }
        html! {
            .answer {
                (self.heading())
                @for paragraph in paragraphs { (paragraph.to_html(translator, |_, text| html! { span { (text) } })) }
            }
        }
    }

    /// A forced win to its end, or else the one best turn, and the position in which that answer stops.
    fn engines_answer(&self, translator: Translator) -> (Vec<Paragraph>, Position) {
        let start = *self.position();
        let request = SearchRequest::new(GameState::at(self.game.tree(), self.start), Limits::of_nodes(REVIEW_NODES));
        let Some(line) = Engine::default().best(&request, &NEVER_STOP) else { return (Vec::new(), start) };
        let mut tree = Tree::new(start);
        tree.add_line(NodeId::ROOT, &line.shown());
        let end = *tree.position(tree.end());
        if line.value.is_win() && end.decision().is_some() {
            return (paragraphs(&tree, NodeId::ROOT), end);
        }
        let choice = say!("exercise-engines-choice", turn = numbered_turn_text(&start, line.turn));
        (vec![Paragraph::Comment(translator.say(&choice))], start)
    }
}

/// The empty square on which a legal move captures, if there is one.
fn en_passant_target(position: &Position) -> Option<Square> {
    let mut moves = position.turns().into_iter().map(|turn| turn.mv);
    let capture = moves.find(|&mv| position.victim(mv).is_some() && position.board().top(mv.to).is_none())?;
    Some(capture.to)
}
