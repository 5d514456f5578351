use crate::{
    engine::{Computer, Level},
    game::{Game, Tag, Tags, TimeControl, Tree},
    language::say,
    rules::{Color, FenError, Position, Variant},
};

/// All that a new game needs besides its variant.
#[derive(Clone, Debug, Default)]
pub struct Lineup {
    /// Empty for a player who gave none.
    pub names: [String; 2],
    pub clock: Option<TimeControl>,
    pub fen: Option<String>,
    /// The side that the computer plays, if any.
    pub computer: Option<Color>,
    pub level: Level,
}

impl Lineup {
    pub fn start(&self, variant: Variant) -> Result<Position, FenError> {
        self.fen.as_ref().map_or(Ok(Position::start(variant)), |fen| Position::from_fen(variant, fen))
    }

    pub fn game(&self, start: Position) -> Game {
        let mut tags = Tags::default();
        for (side, name) in Color::ALL.into_iter().zip(&self.names) {
            if !name.is_empty() {
                tags.set(Tag::Player(side), name);
            } else if self.computer == Some(side) {
                tags.set(Tag::Player(side), say!("computer-name", level = self.level.to_string()).to_string());
            }
        }
        if let Some(clock) = self.clock {
            tags.set(Tag::TimeControl, clock.to_tag());
        }
        if let Some(side) = self.computer {
            Computer { side, level: self.level }.write_tags(&mut tags);
        }
        Game::new(tags, Tree::new(start))
    }
}
