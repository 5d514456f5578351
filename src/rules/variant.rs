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

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.flag())
    }
}
