use std::fmt;

use clap::ValueEnum;

/// A set of rules that Cairn can referee. The comments are the help of `--variant`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Variant {
    /// Each turn, also push one of your opponent's pawns
    Avalanche,
    /// Captured men stay, in towers that can split
    Russian,
    /// Avalanche in which White pushes on move 1 too
    AvalancheOriginal,
    /// Russian Chess by the tournament rules
    Tavreli,
    /// The orthodox game
    Chess,
}

/// Variants that are written in the same notation and differ in one rule at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Family {
    Avalanche,
    Russian,
    Chess,
}

impl Family {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::value_variants().iter().copied()
    }

    pub fn variants(self) -> impl Iterator<Item = Variant> + Clone {
        Variant::all().filter(move |variant| variant.family() == self)
    }

    /// The variant that is meant by the family's name.
    pub const fn usual(self) -> Variant {
        match self {
            Self::Avalanche => Variant::Avalanche,
            Self::Russian => Variant::Russian,
            Self::Chess => Variant::Chess,
        }
    }

    /// Whether Cairn has a chapter of rules, a lesson and puzzles for it.
    pub const fn is_taught(self) -> bool {
        match self {
            Self::Avalanche | Self::Russian => true,
            Self::Chess => false,
        }
    }
}

impl Variant {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::value_variants().iter().copied()
    }

    /// The usual variant of each family that is taught.
    pub fn taught() -> impl Iterator<Item = Self> + Clone {
        Family::all().filter(|family| family.is_taught()).map(Family::usual)
    }

    pub const fn family(self) -> Family {
        match self {
            Self::Avalanche | Self::AvalancheOriginal => Family::Avalanche,
            Self::Russian | Self::Tavreli => Family::Russian,
            Self::Chess => Family::Chess,
        }
    }

    pub const fn has_pushes(self) -> bool {
        match self.family() {
            Family::Avalanche => true,
            Family::Russian | Family::Chess => false,
        }
    }

    pub const fn has_towers(self) -> bool {
        match self.family() {
            Family::Russian => true,
            Family::Avalanche | Family::Chess => false,
        }
    }

    /// The variant that differs from this one in a single rule.
    pub const fn sister(self) -> Option<Self> {
        match self {
            Self::Avalanche => Some(Self::AvalancheOriginal),
            Self::AvalancheOriginal => Some(Self::Avalanche),
            Self::Russian => Some(Self::Tavreli),
            Self::Tavreli => Some(Self::Russian),
            Self::Chess => None,
        }
    }
}

/// The name on the command line and in the output of `check`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
