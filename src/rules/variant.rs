use std::fmt;

/// A set of rules that Cairn can referee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Avalanche,
    Russian,
    AvalancheOriginal,
    Tavreli,
    Chess,
}

/// Variants that are written in the same notation and differ in one rule at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Avalanche,
    Russian,
    Chess,
}

impl Variant {
    pub const ALL: [Self; 5] = [Self::Avalanche, Self::Russian, Self::AvalancheOriginal, Self::Tavreli, Self::Chess];

    pub const fn family(self) -> Family {
        match self {
            Self::Avalanche | Self::AvalancheOriginal => Family::Avalanche,
            Self::Russian | Self::Tavreli => Family::Russian,
            Self::Chess => Family::Chess,
        }
    }

    pub const fn has_pushes(self) -> bool {
        matches!(self.family(), Family::Avalanche)
    }

    pub const fn has_towers(self) -> bool {
        matches!(self.family(), Family::Russian)
    }

    /// The name on the command line and in the output of `check`.
    pub const fn flag(self) -> &'static str {
        match self {
            Self::Avalanche => "avalanche",
            Self::Russian => "russian",
            Self::AvalancheOriginal => "avalanche-original",
            Self::Tavreli => "tavreli",
            Self::Chess => "chess",
        }
    }

    /// The name that a player sees.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Avalanche => "Avalanche Chess",
            Self::Russian => "Russian Chess",
            Self::AvalancheOriginal => "Original Avalanche",
            Self::Tavreli => "Tavreli",
            Self::Chess => "Chess",
        }
    }

    pub const fn summary(self) -> &'static str {
        match self {
            Self::Avalanche => "Each turn, also push one of your opponent's pawns",
            Self::Russian => "Captured men stay, in towers that can split",
            Self::AvalancheOriginal => "Avalanche in which White pushes on move 1 too",
            Self::Tavreli => "Russian Chess by the tournament rules",
            Self::Chess => "The orthodox game",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.flag())
    }
}
