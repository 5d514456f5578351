/// Something that is so on a screen, and that decides whether a command can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    // These last as long as the screen does, so the help leaves out what they rule out.
    AtTable,
    /// The screen was reached from the opening menu, and goes back there.
    Nested,
    /// Turns are expected, as in play and in a lesson, rather than tried.
    Live,
    Towers,
    Clock,
    TwoPlay,
    /// The game's comments and variations can be changed.
    Editable,
    FromFile,
    FromList,
    JustPlayed,
    Shelf,

    // These come and go.
    /// No part of a turn has been made.
    Idle,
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
    HasResult,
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
    Reviewed,
    /// The selected row has a switch.
    OnSwitch,
    /// Letters go into a field.
    Typing,
    HasText,
    SeveralPages,
    Scrolls,
}

impl Fact {
    pub(super) fn lasts(self) -> bool {
        (self as u8) < Self::Idle as u8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts(u64);

impl Facts {
    pub fn with(self, fact: Fact, is_so: bool) -> Self {
        Self(self.0 & !(1 << fact as u8) | u64::from(is_so) << fact as u8)
    }

    pub fn has(self, fact: Fact) -> bool {
        self.0 & 1 << fact as u8 != 0
    }
}

impl From<Fact> for Facts {
    fn from(fact: Fact) -> Self {
        Self::default().with(fact, true)
    }
}
