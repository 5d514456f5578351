//! A game between two players, and the score of their earlier games.

use crate::{
    engine::ComputerSide,
    game::{Game, Tag, Tags, Tree},
    language::say,
    rules::{Color, Score},
};

/// What one screen hands to the next when a game starts, ends or is opened again.
#[derive(Clone, Debug)]
pub struct Match {
    pub game: Game,
    /// The side that sits at the bottom of the screen.
    pub near: Color,
    /// From their earlier games, if there were any.
    pub earlier: Option<MatchScore>,
}

/// The half points of the players, by their present colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchScore([u32; 2]);

impl MatchScore {
    pub fn points(self, side: Color) -> f64 {
        f64::from(self.0[side as usize]) / 2.0
    }

    /// With the result of `game`, if it has one.
    pub fn after(mut self, game: &Game) -> Self {
        match game.outcome().map(|outcome| outcome.score) {
            Some(Score::Win(winner)) => self.0[winner as usize] += 2,
            Some(Score::Draw) => self.0 = self.0.map(|halves| halves + 1),
            None => {}
        }
        self
    }
}

impl Match {
    pub fn new(game: Game) -> Self {
        let near = ComputerSide::from_tags(&game.tags).map_or(Color::White, |computer| !computer.side);
        Self { game, near, earlier: None }
    }

    /// The game after `old`, with the colours swapped. Each player keeps their own time.
    pub fn rematch(old: &Game, earlier: Option<MatchScore>) -> Self {
        let mut tags = Tags::default();
        let kept = [Tag::Event, Tag::Site, Tag::Scratch].map(|tag| (tag, tag));
        let swapped = Color::ALL.map(|side| (Tag::Player(side), Tag::Player(!side)));
        for (from, to) in kept.into_iter().chain(swapped) {
            if let Some(value) = old.tags.known(from) {
                tags.set(to, value);
            }
        }
        if let Some(control) = old.time_control() {
            control.swapped().write_tags(&mut tags);
        }
        if let Some(mut computer) = ComputerSide::from_tags(&old.tags) {
            let name = |computer: ComputerSide| say!("computer-name", level = computer.level.number()).to_string();
            let is_named_by_level = old.player(computer.side) == Some(&name(computer));
            computer.side = !computer.side;
            if let Some(rung) = ComputerSide::next_rung(old) {
                computer.level = rung.level;
                computer.step = Some(rung.step);
            }
            if is_named_by_level {
                tags.set(Tag::Player(computer.side), name(computer));
            }
            computer.write_tags(&mut tags);
        }
        let MatchScore([white, black]) = earlier.unwrap_or_default().after(old);
        Self { earlier: Some(MatchScore([black, white])), ..Self::new(Game::new(tags, Tree::new(*old.start()))) }
    }
}
