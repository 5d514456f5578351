use strum::EnumCount;

/// Something that is so on a screen, and that decides whether a command can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Condition {
    // These last as long as the screen does, so the help leaves out what they rule out.
    HasBoard,
    /// The screen was reached from another, and goes back there.
    Nested,
    Towers,
    Clock,
    /// The game is being played.
    InPlay,
    TwoPlay,
    /// A letter that can begin a turn opens the prompt. If it is a key as well, it needs Enter.
    TypesTurns,
    /// The game's comments and variations can be changed.
    Editable,
    FromFile,
    /// The file does not say which variant its game is.
    VariantGuessed,
    JustPlayed,
    /// The game starts from a position that was set up.
    Scratch,
    /// A position is being set up.
    Arranging,
    SavedGames,

    // These come and go.
    /// No part of a turn has been made.
    Idle,
    /// Turns are expected, as in play and in an exercise, rather than tried.
    Live,
    /// The cursor is in sight.
    Pointing,
    /// It is not, and a turn could be tried.
    Watching,
    Carrying,
    /// The man in hand stands on others.
    Splitting,
    Pushing,
    /// The part of the turn that is made can be taken back.
    Holding,
    /// Nobody can make a turn now.
    Waiting,
    HasTurns,
    /// A person has made a turn, or a part of one.
    CanTakeBack,
    /// A turn has been taken back, and no other played.
    CanRestore,
    /// The board is not at the start.
    AfterTurn,
    CanClaim,
    HasResult,
    /// The board shows the turn that has ended the game.
    AtFinalTurn,
    HasFork,
    HasComment,
    InVariation,
    LookingBack,
    Paused,
    BoardTurns,
    CanHint,
    HasHint,
    Autoplaying,
    Reviewing,
    /// Since the screen was opened.
    Reviewed,
    /// The game has evaluations, which may be another program's.
    Evaluated,
    /// Its mistakes, if any, are those of Cairn's review.
    HasSummary,
    EngineOn,
    /// Lines are shown that can be played out.
    HasLines,
    /// The board has left the game for a line.
    Strayed,
    Solved,
    Unplayable,
    /// The selected row has a switch.
    OnSwitch,
    /// Letters go into a field.
    Typing,
    HasText,
    SeveralPages,
    Scrolls,
}

impl Condition {
    pub(super) fn lasts(self) -> bool {
        (self as u8) < Self::Idle as u8
    }
}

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
