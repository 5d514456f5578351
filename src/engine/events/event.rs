use crate::rules::{Color, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The turn at which it happens, by its place in the line.
    pub turn: usize,
    /// The side that it is good for.
    pub side: Color,
    pub kind: EventKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Mate,
    /// The other side's push leaves its own king attacked.
    Forfeit,
    Draw(Draw),
    Gain(Gain),
    /// The other side has only so many safe pushes left, and the next would forfeit or promote.
    FewPushes(u32),
    /// The other side is kept in check until it has only so many.
    Hunt(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    Stalemate,
    Repetition,
    /// A repetition in which every turn of one side is a check.
    Perpetual,
    /// Too few men, or fifty moves.
    ByRule,
}

/// A man that a side gets ahead by, and stays ahead by to the end of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub kind: GainKind,
    pub role: Role,
    pub square: Square,
    /// More than a pawn is given for him.
    pub is_exchange: bool,
    pub way: Option<Way>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GainKind {
    /// A lone man is taken or climbed.
    Capture,
    /// He is in a tower that is climbed.
    Tower,
    /// One of the side's own captives is free again.
    Freed,
    Promotion,
    /// The other side pushes the pawn to its last rank.
    PushedPromotion,
    /// The same, where that side has no push that does not promote or forfeit.
    ForcedPromotion,
}

/// What makes a capture possible, and the turn that does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Fork(usize),
    GuardPushed(usize),
}
