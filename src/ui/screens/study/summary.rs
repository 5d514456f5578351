//! What a review comes to for each player, and their mistakes as exercises.

use super::{Action, win_chances::percent};
use crate::{
    engine::{ComputerSide, Mistake, RecordedMistake, TurnPart},
    game::{Game, Glyph, NodeId, Tag, Tags, Tree},
    language::{Sentence, say},
    record::numbered_turn_text,
    rules::Color,
    ui::{
        commands::{BoardCommand, Direction},
        parts::{BoardAction, Menu, fit},
    },
};

const LONGEST_NAME: u16 = 14;

fn mistakes(game: &Game, side: Color) -> Vec<Mistake> {
    let blames = game.mistakes().into_iter().filter_map(|node| RecordedMistake::of(game.tree(), node));
    blames.map(|mistake| mistake.mistake).filter(|mistake| mistake.position.mover() == side).collect()
}

pub fn menu(game: &Game) -> Menu<Action> {
    let name = |side| Sentence::name(game.player(side).map(|name| fit(name, LONGEST_NAME)).as_deref(), side);
    let made = Color::ALL.map(|side| mistakes(game, side));
    let [white, black] = Color::ALL.map(|side| account(name(side), &made[side as usize]));
    let first = if game.mistakes().is_empty() { say!("summary-largest-slip") } else { say!("summary-go-through") };
    let next = BoardAction::Command(BoardCommand::Mistake(Direction::Forward));
    let mut menu = Menu::new(say!("summary-title"), say!("summary", white = white, black = black));
    menu = menu.item(first, 'n', next.into());
    let computer = ComputerSide::from_tags(&game.tags).map(|computer| computer.side);
    let can_try = |&(side, _): &(Color, char)| !made[side as usize].is_empty() && computer != Some(side);
    for (side, letter) in Color::ALL.into_iter().zip(['w', 'b']).filter(can_try) {
        menu = menu.item(say!("summary-try-again", player = name(side)), letter, Action::TryAgain(side));
    }
    menu
}

fn account(player: Sentence, mistakes: &[Mistake]) -> Sentence {
    let cost = |mistake: &&Mistake| percent(mistake.chances()[0]).saturating_sub(percent(mistake.chances()[1]));
    let Some((worst, &turn)) = mistakes.iter().max_by_key(cost).and_then(|it| Some((it, it.punishment.first()?)))
    else {
        return say!("summary-clean", player = player);
    };
    let blunders = mistakes.iter().filter(|mistake| mistake.glyph == Glyph::BLUNDER).count();
    let parts = mistakes.iter().filter(|mistake| mistake.part() != TurnPart::Move).count();
    let [before, after] = worst.chances().map(percent);
    say!("summary-count", player = player, mistakes = mistakes.len(), blunders = blunders)
        .then((parts > 0).then(|| say!("summary-parts", parts = parts, pushes = turn.push.is_some())))
        .then(Some(say!(
            "summary-worst",
            turn = numbered_turn_text(&worst.position, turn),
            before = before,
            after = after
        )))
}

/// Each has the better line as its answer, and the turn that was played as a wrong one.
pub fn exercises(game: &Game, side: Color) -> Vec<Game> {
    let exercise = |Mistake { position, better, punishment, glyph, .. }| {
        let (mut tags, mut tree) = (Tags::default(), Tree::new(position));
        for (side, name) in Color::ALL.into_iter().filter_map(|side| Some((side, game.player(side)?))) {
            tags.set(Tag::Player(side), name);
        }
        tree.add_line(NodeId::ROOT, &better);
        if let Some(played) = tree.add_line(NodeId::ROOT, &punishment) {
            tree.notes_mut(played).glyphs.push(glyph);
        }
        Game::new(tags, tree)
    };
    mistakes(game, side).into_iter().map(exercise).collect()
}
