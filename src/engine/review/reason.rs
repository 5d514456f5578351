//! Why a turn was a mistake, as data: the words of a `[%why …]` command. `docs/commands.md` lists them.
//!
//! A kind's name is the command's first word and, after a hyphen, its last: `loses rook a8 knight c7 fork`.

use std::fmt;

use clap::ValueEnum;

use crate::{engine::played_line::Man, rules::Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// None was found.
    Other,
    Counted(CountedReason, u16, Man),
    OfMan(ManReason, Man),
    /// The man who is at stake, and the one who does the deed.
    OfMen(MenReason, Man, Man),
    /// The man who is at stake, and the lesser one that he goes for.
    Exchange(ExchangeReason, Man, Role),
    /// The man who forks or pins, and the two that he aims at.
    Fork(ForkReason, Man, [Man; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum CountedReason {
    Mated,
    WinMissed,
    PushesLeft,
    PushesLeftChecks,
    PushesGone,
    PushesGoneChecks,
    PushesDwindle,
    RunnerPushed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ManReason {
    Forfeit,
    Stalemate,
    StalemateAllowed,
    Repetition,
    Perpetual,
    Recapture,
    PromotionAllowed,
    PromotionMissed,
    RunnerAllowed,
    RunnerMissed,
    CarryAllowed,
    CarryMissed,
    CaptiveFreed,
    CaptiveUncovered,
    CaptiveMissed,
    ChecksAllowed,
    ChecksMissed,
    EntryOpened,
    WayShut,
    CastlingLost,
    CastlingMissed,
    CheckAllowed,
    SiegeAllowed,
    SiegeMissed,
    PushLured,
    PushPassed,
    StoneLeft,
    StoneCarried,
    StoneBuried,
    StoneIdle,
    StoneUncovered,
    Development,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum MenReason {
    LosesHanging,
    LosesOutnumbered,
    LosesRetaken,
    LosesTower,
    LosesOpened,
    LosesPushed,
    LosesUnshielded,
    LosesFork,
    LosesTrapped,
    LosesCheck,
    LosesGuarded,
    LosesUnguarded,
    LosesAttacked,
    LosesLater,
    MissesHanging,
    MissesFork,
    MissesPush,
    MissesCheck,
    MissesAttacked,
    MissesLater,
    TakerWrong,
    CaptureLeft,
    CaptureBack,
    CaptureCheck,
    CaptureNext,
    CaptureMet,
    CaptureUnguarded,
    CaptureMissed,
    CaptureAttacker,
    CapturePrepared,
    CheckNext,
    PushTakes,
    PushDoomed,
    PushUnbarred,
    PushRescued,
    StoneGuard,
    StoneCovered,
    EntryUnshut,
    EntryUnguarded,
    EntryVacated,
    WayMissed,
    WayBarred,
    WayUnbarred,
    AttackPushed,
    DiscoveryAllowed,
    DiscoveryMissed,
    ThreatAllowed,
    ThreatMissed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ExchangeReason {
    ExchangeAllowed,
    ExchangeMissed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ForkReason {
    ForkAllowed,
    ForkMissed,
    PinAllowed,
    PinMissed,
}

impl Reason {
    pub fn kind(self) -> String {
        let value = match self {
            Self::Other => None,
            Self::Counted(kind, ..) => kind.to_possible_value(),
            Self::OfMan(kind, _) => kind.to_possible_value(),
            Self::OfMen(kind, ..) => kind.to_possible_value(),
            Self::Exchange(kind, ..) => kind.to_possible_value(),
            Self::Fork(kind, ..) => kind.to_possible_value(),
        };
        value.as_ref().map_or("other", |value| value.get_name()).to_owned()
    }

    /// `None` for `other`, and for a kind that only a later Cairn knows.
    pub fn parse(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        let man = |role: &str, square: &str| Some(Man { role: Role::from_word(role)?, square: square.parse().ok()? });
        let with = |kind: &str, details: &[&str]| match *details {
            [role, square] => Some(Self::OfMan(named(kind)?, man(role, square)?)),
            [role, square, other, at] => Some(Self::OfMen(named(kind)?, man(role, square)?, man(other, at)?)),
            [first, second, third] => match first.parse() {
                Ok(count) => Some(Self::Counted(named(kind)?, count, man(second, third)?)),
                Err(_) => Some(Self::Exchange(named(kind)?, man(first, second)?, Role::from_word(third)?)),
            },
            [role, square, first, first_at, second, second_at] => {
                Some(Self::Fork(named(kind)?, man(role, square)?, [man(first, first_at)?, man(second, second_at)?]))
            }
            _ => None,
        };
        let (first, rest) = words.split_first()?;
        let (last, details) = rest.split_last()?;
        with(first, rest).or_else(|| with(&format!("{first}-{last}"), details))
    }
}

fn named<T: ValueEnum>(name: &str) -> Option<T> {
    T::from_str(name, false).ok()
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = |Man { role, square }: Man| format!("{} {square}", role.word());
        let details = match *self {
            Self::Other => return f.write_str(&self.kind()),
            Self::Counted(_, count, man) => format!("{count} {}", words(man)),
            Self::OfMan(_, man) => words(man),
            Self::OfMen(_, man, other) => format!("{} {}", words(man), words(other)),
            Self::Exchange(_, man, price) => format!("{} {}", words(man), price.word()),
            Self::Fork(_, man, targets) => format!("{} {}", words(man), targets.map(words).join(" ")),
        };
        match self.kind().split_once('-') {
            Some((first, last)) => write!(f, "{first} {details} {last}"),
            None => write!(f, "{} {details}", self.kind()),
        }
    }
}
