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
    let recorded = game.mistakes().into_iter().filter_map(|node| RecordedMistake::of(game.tree(), node));
    recorded.map(|recorded| recorded.mistake).filter(|mistake| mistake.position().mover() == side).collect()
}

pub fn menu(game: &Game) -> Menu<Action> {
    let by_side = Color::ALL.map(|side| mistakes(game, side));
    let mut menu = if by_side.iter().all(Vec::is_empty) {
        Menu::new(say!("summary-title"), say!("summary-clean"))
    } else {
        Menu::new(say!("summary-title"), None).with_table(table(game, &by_side))
    };

    let label = if game.mistakes().is_empty() { say!("summary-largest-slip") } else { say!("summary-go-through") };
    let go_to_next = BoardAction::Command(BoardCommand::Mistake(Direction::Forward));
    menu = menu.item(label, 'n', go_to_next.into());

    let computer = ComputerSide::from_tags(&game.tags).map(|computer| computer.side);
    for (side, letter) in [(Color::White, 'w'), (Color::Black, 'b')] {
        if computer != Some(side) && !by_side[side as usize].is_empty() {
            menu = menu.item(say!("summary-try-again", side = side), letter, Action::TryAgain(side));
        }
    }
    menu
}

/// Each row has a label, and a cell for each player.
fn table(game: &Game, [white, black]: &[Vec<Mistake>; 2]) -> Vec<[Sentence; 3]> {
    let row = |label, is_counted: fn(&Mistake) -> bool| [label, count(white, is_counted), count(black, is_counted)];
    let mut rows = vec![
        [Sentence::quote(""), Sentence::player(game, Color::White), Sentence::player(game, Color::Black)],
        row(say!("summary-mistakes"), |_| true),
        row(say!("summary-blunders"), |mistake| mistake.glyph == Glyph::BLUNDER),
    ];
    if white.iter().chain(black).any(has_right_move) {
        rows.push(row(say!("summary-parts", pushes = game.variant().has_pushes()), has_right_move));
    }
    rows.push([say!("summary-worst"), costliest(white), costliest(black)]);
    rows
}

/// Whether only the push or the number of stones was wrong.
fn has_right_move(mistake: &Mistake) -> bool {
    mistake.part() != TurnPart::Move
}

fn count(mistakes: &[Mistake], is_counted: fn(&Mistake) -> bool) -> Sentence {
    let count = mistakes.iter().filter(|mistake| is_counted(mistake)).count();
    Sentence::quote(count.to_string())
}

/// The move number of the mistake that cost the most.
fn costliest(mistakes: &[Mistake]) -> Sentence {
    let worst = mistakes.iter().max_by_key(|mistake| {
        let [before, after] = mistake.chances().map(percent);
        before.saturating_sub(after)
    });
    match worst {
        Some(worst) => say!("summary-move", number = worst.position().move_number()),
        None => Sentence::quote("–"),
    }
}

/// Each has the better line as its answer, and the turn that was played as a wrong one.
pub fn exercises(game: &Game, side: Color) -> Vec<Game> {
    let exercise = |Mistake { better, punishment, glyph, .. }| {
        let mut tags = Tags::default();
        let mut tree = Tree::new(*better.line.start());
        for side in Color::ALL {
            if let Some(name) = game.player(side) {
                tags.set(Tag::Player(side), name);
            }
        }
        tree.add_line(NodeId::ROOT, better.turns());
        if let Some(played) = tree.add_line(NodeId::ROOT, punishment.turns()) {
            tree.notes_mut(played).glyphs.push(glyph);
        }
        Game::new(tags, tree)
    };
    mistakes(game, side).into_iter().map(exercise).collect()
}
