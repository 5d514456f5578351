//! What decides whether a command can be used.

use strum::EnumCount;

/// Something that is so on a screen, and that bindings can ask for.
///
/// A condition is for what several screens share, what chooses between two bindings of one command, and what steers the
/// hint line. Anything else that a screen knows of its own commands, it says by an [`Availability`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Condition {
    HasBoard,
    /// The screen was reached from another, and goes back there.
    Nested,
    HasTowers,
    /// The game is being played.
    InPlay,
    /// A letter that can begin a turn opens the prompt. If it is a key as well, it needs Enter.
    TypesTurns,
    /// The game's comments and variations can be changed.
    Editable,
    /// The game is being replayed from a file.
    FromFile,
    /// The game has just been played to its end, and has a save.
    JustPlayed,
    /// A position is being set up.
    Arranging,

    /// No part of a turn has been made.
    Idle,
    /// Turns are expected, as in play and in an exercise, rather than tried.
    ExpectsTurns,
    CursorShown,
    /// The cursor is hidden, though a turn could be tried.
    Watching,
    Carrying,
    /// The man in hand stands on others.
    Splitting,
    Pushing,
    /// A person has made the move of a turn and not yet its push, so the move can be taken back.
    HalfTurn,
    CanClaim,
    /// The board shows the turn that has ended the game.
    AtFinalTurn,
    /// There are variations to choose among.
    HasFork,
    LookingBack,
    CanHint,
    HasHint,
    /// The game has evaluations, which may be another program's.
    Evaluated,
    EngineOn,
    /// Lines are shown that can be played out.
    HasLines,
    /// No game can start from the position that is being set up.
    Unplayable,
    /// The selected row has a switch.
    OnSwitch,
    /// Letters go into a field.
    Typing,
    HasText,
}

impl Condition {
    /// Whether it stays as it is for as long as the screen does, so that the help can leave out what it rules out.
    pub(super) fn lasts(self) -> bool {
        use Condition::*;
        matches!(
            self,
            HasBoard | Nested | HasTowers | InPlay | TypesTurns | Editable | FromFile | JustPlayed | Arranging
        )
    }
}

/// The set of those that hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions([bool; Condition::COUNT]);

impl Default for Conditions {
    fn default() -> Self {
        Self([false; Condition::COUNT])
    }
}

impl Conditions {
    pub fn with(mut self, condition: Condition, is_so: bool) -> Self {
        self.0[condition as usize] = is_so;
        self
    }

    pub fn has(self, condition: Condition) -> bool {
        self.0[condition as usize]
    }
}

impl From<Condition> for Conditions {
    fn from(condition: Condition) -> Self {
        Self::default().with(condition, true)
    }
}

/// What a screen says of one of its own commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Now,
    /// The help still lists it.
    NotNow,
    /// This screen has no use for it, so the help leaves it out.
    Never,
}

impl Availability {
    /// For a command that comes and goes.
    pub fn now_if(is_so: bool) -> Self {
        if is_so { Self::Now } else { Self::NotNow }
    }

    /// For a command that a screen has all the time or not at all.
    pub fn only_if(is_so: bool) -> Self {
        if is_so { Self::Now } else { Self::Never }
    }
}
