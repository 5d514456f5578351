use crate::{
    engine::{ComputerSide, Level},
    game::{Game, Tag, Tags, TimeControl, Tree},
    language::say,
    rules::{Color, FenError, Position, Variant},
    store::Settings,
};

/// All that a new game needs besides its variant.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameOptions {
    /// Empty for a player who gave none.
    pub names: [String; 2],
    pub clock: Option<TimeControl>,
    pub fen: Option<String>,
    /// Whether that position was set up to try something out.
    pub is_scratch: bool,
    /// The side that the computer plays, if any.
    pub computer: Option<Color>,
    pub level: Option<Level>,
    /// If that level follows the player: the step that led to it.
    pub level_step: Option<i8>,
}

impl GameOptions {
    pub const COMPUTER_SIDES: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

    /// The command line beats the computer's remembered side, also by naming a player for it.
    pub fn overrule(&self, settings: &mut Settings) {
        let remembered = settings.computer.filter(|&side| self.names[side as usize].is_empty());
        settings.computer = self.computer.or(remembered);
    }

    /// With what was given last time in the places that are empty. It only fills in the opening menu.
    pub fn or_remembered(mut self, settings: &Settings) -> Self {
        for (name, last) in self.names.iter_mut().zip([&settings.white, &settings.black]) {
            if name.is_empty() {
                name.clone_from(last);
            }
        }
        Self { clock: self.clock.or(settings.clock), level: self.level.or(settings.level), ..self }
    }

    /// Whether the command line has asked for anything.
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn start(&self, variant: Variant) -> Result<Position, FenError> {
        self.fen.as_ref().map_or(Ok(Position::start(variant)), |fen| Position::from_fen(variant, fen))
    }

    pub fn game(&self, start: Position) -> Game {
        let mut tags = Tags::default();
        let level = self.level.unwrap_or_default();
        for (side, name) in Color::ALL.into_iter().zip(&self.names) {
            if !name.is_empty() {
                tags.set(Tag::Player(side), name);
            } else if self.computer == Some(side) {
                tags.set(Tag::Player(side), say!("computer-name", level = level.number()).to_string());
            }
        }
        if let Some(clock) = self.clock {
            clock.write_tags(&mut tags);
        }
        if self.is_scratch {
            tags.mark_scratch();
        }
        if let Some(side) = self.computer {
            ComputerSide { side, level, step: self.level_step }.write_tags(&mut tags);
        }
        Game::new(tags, Tree::new(start))
    }
}
