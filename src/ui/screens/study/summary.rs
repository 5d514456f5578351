//! What a review comes to for each player, and their mistakes as exercises.

use super::action::Action;
use crate::{
    engine::{ComputerSide, Mistake, RecordedMistake, TurnPart, percent},
    game::{Game, Glyph, NodeId, Tag, Tags, Tree},
    language::{Sentence, say},
    rules::Color,
    ui::{
        commands::{BoardCommand, Direction},
        parts::{BoardAction, Menu},
    },
};

fn mistakes(game: &Game, side: Color) -> Vec<Mistake> {
    let blames = game.mistakes().into_iter().filter_map(|node| RecordedMistake::of(game.tree(), node));
    blames.map(|mistake| mistake.mistake).filter(|mistake| mistake.position().mover() == side).collect()
}

pub fn menu(game: &Game) -> Menu<Action> {
    let made = Color::ALL.map(|side| mistakes(game, side));
    let first = if game.mistakes().is_empty() { say!("summary-largest-slip") } else { say!("summary-go-through") };
    let next = BoardAction::Command(BoardCommand::Mistake(Direction::Forward));
    let mut menu = if made.iter().all(Vec::is_empty) {
        Menu::new(say!("summary-title"), say!("summary-clean"))
    } else {
        Menu::new(say!("summary-title"), None).with_table(table(game, &made))
    };
    menu = menu.item(first, 'n', next.into());
    let computer = ComputerSide::from_tags(&game.tags).map(|computer| computer.side);
    let can_try = |&(side, _): &(Color, char)| !made[side as usize].is_empty() && computer != Some(side);
    for (side, letter) in Color::ALL.into_iter().zip(['w', 'b']).filter(can_try) {
        menu = menu.item(say!("summary-try-again", side = side), letter, Action::TryAgain(side));
    }
    menu
}

/// A column for each player.
fn table(game: &Game, [white, black]: &[Vec<Mistake>; 2]) -> Vec<[Sentence; 3]> {
    let counts = |label, counts: &dyn Fn(&&Mistake) -> bool| {
        let count = |mistakes: &[Mistake]| Sentence::quote(mistakes.iter().filter(counts).count().to_string());
        [label, count(white), count(black)]
    };
    let costliest = |mistakes: &[Mistake]| {
        let cost = |mistake: &&Mistake| percent(mistake.chances()[0]).saturating_sub(percent(mistake.chances()[1]));
        let number = mistakes.iter().max_by_key(cost).map(|worst| worst.position().move_number());
        number.map_or(Sentence::quote("–"), |number| say!("summary-move", number = number))
    };
    let mut rows = vec![
        [Sentence::quote(""), Sentence::player(game, Color::White), Sentence::player(game, Color::Black)],
        counts(say!("summary-mistakes"), &|_| true),
        counts(say!("summary-blunders"), &|mistake| mistake.glyph == Glyph::BLUNDER),
    ];
    if white.iter().chain(black).any(|mistake| mistake.part() != TurnPart::Move) {
        let label = say!("summary-parts", pushes = game.variant().has_pushes());
        rows.push(counts(label, &|mistake| mistake.part() != TurnPart::Move));
    }
    rows.push([say!("summary-worst"), costliest(white), costliest(black)]);
    rows
}

/// Each has the better line as its answer, and the turn that was played as a wrong one.
pub fn exercises(game: &Game, side: Color) -> Vec<Game> {
    let exercise = |Mistake { better, punishment, glyph, .. }| {
        let mut tags = Tags::default();
        let mut tree = Tree::new(*better.line.start());
        for (side, name) in Color::ALL.into_iter().filter_map(|side| Some((side, game.player(side)?))) {
            tags.set(Tag::Player(side), name);
        }
        tree.add_line(NodeId::ROOT, better.turns());
        if let Some(played) = tree.add_line(NodeId::ROOT, punishment.turns()) {
            tree.notes_mut(played).glyphs.push(glyph);
        }
        Game::new(tags, tree)
    };
    mistakes(game, side).into_iter().map(exercise).collect()
}
