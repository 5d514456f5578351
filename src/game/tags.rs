use crate::rules::Color;

/// A PGN tag that Cairn reads or writes. Others are kept by their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Event,
    Site,
    Date,
    Round,
    Player(Color),
    Result,
    Variant,
    SetUp,
    Fen,
    TimeControl,
    /// It replaces `TimeControl` where the sides have unequal times.
    TimeControlOf(Color),
    /// A side's time in a game that was left in the middle of a turn.
    Clock(Color),
    /// The side that the computer plays.
    Computer,
    Level,
    /// If that level follows the player: the step that led to it.
    LevelStep,
    /// What a puzzle is about.
    Motif,
    /// The one variant that a step of a lesson is for.
    OnlyIn,
    /// The title of a chapter of a lichess study.
    ChapterName,
    /// The side at the foot of the board, in such a chapter.
    Orientation,
    /// The game starts from a position that was set up or copied to try something out.
    Scratch,
    Ending,
    /// Other programs' reason for the result.
    Termination,
    Format,
}

impl Tag {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Event => "Event",
            Self::Site => "Site",
            Self::Date => "Date",
            Self::Round => "Round",
            Self::Player(Color::White) => "White",
            Self::Player(Color::Black) => "Black",
            Self::Result => "Result",
            Self::Variant => "Variant",
            Self::SetUp => "SetUp",
            Self::Fen => "FEN",
            Self::TimeControl => "TimeControl",
            Self::TimeControlOf(Color::White) => "WhiteTimeControl",
            Self::TimeControlOf(Color::Black) => "BlackTimeControl",
            Self::Clock(Color::White) => "WhiteClock",
            Self::Clock(Color::Black) => "BlackClock",
            Self::Computer => "Computer",
            Self::Level => "Level",
            Self::LevelStep => "LevelStep",
            Self::Motif => "Motif",
            Self::OnlyIn => "OnlyIn",
            Self::ChapterName => "ChapterName",
            Self::Orientation => "Orientation",
            Self::Scratch => "Scratch",
            Self::Ending => "Ending",
            Self::Termination => "Termination",
            Self::Format => "Format",
        }
    }

    pub fn is_named(self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name)
    }
}

/// What is known about a game besides its turns, as names and values in the order given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn get(&self, tag: Tag) -> Option<&str> {
        self.iter().find(|(name, _)| tag.is_named(name)).map(|(_, value)| value)
    }

    /// The value, unless it is one of PGN's ways to say that there is none.
    pub fn known(&self, tag: Tag) -> Option<&str> {
        self.get(tag).filter(|value| !matches!(value.trim(), "" | "?" | "????.??.??"))
    }

    pub fn set(&mut self, tag: Tag, value: impl Into<String>) {
        self.remove(tag);
        self.0.push((tag.name().to_owned(), value.into()));
    }

    pub fn mark_scratch(&mut self) {
        self.set(Tag::Scratch, "1");
    }

    pub fn remove(&mut self, tag: Tag) {
        self.0.retain(|(name, _)| !tag.is_named(name));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// The names must differ.
impl FromIterator<(String, String)> for Tags {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(tags: I) -> Self {
        Self(tags.into_iter().collect())
    }
}
