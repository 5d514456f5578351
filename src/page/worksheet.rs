//! Exercises for paper: six diagrams to a sheet, and then the answers.

use std::sync::atomic::AtomicBool;

use maud::{Markup, html};

use super::{
    PageStyle,
    drawings::Drawings,
    frame::frame,
    paragraphs::{Paragraph, paragraphs, words, written_turn},
};
use crate::{
    engine::{Engine, GameState, Limits, REVIEW_NODES, ScoredLine, SearchRequest, proved_win},
    game::{Game, NodeId, Tag, Tree, is_only_text, solvers_start, titles},
    language::{Sentence, Translator, say},
    picture::{Medium, Scene},
    record::numbered_turn_text,
    rules::{Ending, Position, Right, Setup, Variant, Wing},
};

const ON_A_SHEET: usize = 6;

static GO_ON: AtomicBool = AtomicBool::new(false);

struct Exercise<'a> {
    number: usize,
    title: Option<String>,
    game: &'a Game,
    /// Where the solver takes over.
    start: NodeId,
}

pub fn worksheet(games: &[Game], style: PageStyle) -> String {
    let exercise = |(number, (title, game))| Exercise { number, title, game, start: solvers_start(game) };
    let exercises: Vec<_> = (1..).zip(titles(games).into_iter().zip(games)).map(exercise).collect();
    let mut drawings = Drawings::new(Medium::Paper, style.men);
    let translator = style.translator(None);
    let title = translator.say(&say!("worksheet-title"));
    let answers = translator.say(&say!("worksheet-answers"));
    let is_mixed = games.windows(2).any(|pair| pair[0].variant() != pair[1].variant());
    let content = html! {
        @for sheet in exercises.chunks(ON_A_SHEET) {
            section.sheet {
                header { h1 { (title) } p.name { (translator.say(&say!("worksheet-name"))) } }
                @for variant in Variant::all().filter(|&it| it != Variant::Chess && sheet.iter().any(|one| one.game.variant() == it)) {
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
        comments.extend((self.start != NodeId::ROOT).then_some(&tree.notes(self.start).comment));
        let mut scene = Scene::of(self.position(), self.position().mover());
        comments.iter().for_each(|comment| scene.show_markup(&crate::game::Markup::of(comment)));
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
        match (answer.and_then(|answer| proved_win(self.position(), &answer, &GO_ON)), self.game.tags.get(Tag::Motif)) {
            (Some(turns), _) => Sentence::goal_to_win(self.position(), turns),
            (None, Some(motif)) => say!("goal-best", side = side, motif = motif),
            (None, None) => say!("goal-unproved", side = side),
        }
    }

    /// What a solver may need, and a diagram cannot show.
    fn unseen_facts(&self) -> Vec<Sentence> {
        let position = self.position();
        let setup = Setup::from(*self.position());
        let cue = written_turn(self.game.tree(), self.start, true);
        let mut facts = Vec::from_iter(
            (self.start != NodeId::ROOT).then(|| say!("worksheet-cue", turn = cue.trim_end_matches(['?', '!']))),
        );
        let is_passing = |to| position.board().top(to).is_none();
        let en_passant =
            position.turns().into_iter().find(|it| position.victim(it.mv).is_some() && is_passing(it.mv.to));
        // The last turn, where it is given, says as much.
        if facts.is_empty()
            && let Some(turn) = en_passant
        {
            facts.push(say!("worksheet-en-passant", square = turn.mv.to));
        }
        facts
            .extend(setup.returned_pawns().into_iter().map(|square| say!("worksheet-no-double-step", square = square)));
        for right @ Right(side, wing) in Right::ALL.into_iter().filter(|&right| !setup.has_right(right)) {
            let mut with_it = setup;
            with_it.switch_right(right);
            if Position::try_from(with_it).is_ok() {
                facts.push(say!("worksheet-no-castling", side = side, short = wing == Wing::King));
            }
        }
        facts
    }

    /// As it is written, or else the engine's. A forfeit has no sign of its own, so it is told in words.
    fn answer(&self, style: PageStyle) -> Markup {
        let translator = style.translator(Some(self.game.variant()));
        let tree = self.game.tree();
        let (mut paragraphs, end) = match tree.continuation(self.start).last() {
            Some(last) => (paragraphs(tree, self.start), *tree.position(last)),
            None => self.engines_answer(translator),
        };
        let forfeit = end.decision().filter(|outcome| outcome.ending == Ending::Forfeit);
        paragraphs.extend(forfeit.map(|outcome| Paragraph::Comment(translator.say(&Sentence::outcome(outcome)))));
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
        let Some(line) = Engine::default().best(&request, &GO_ON) else { return (Vec::new(), start) };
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
