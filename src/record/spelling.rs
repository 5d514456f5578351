//! What a written turn says, before any position is known.

use crate::{
    game::Glyph,
    rules::{File, Rank, Role, Square, Wing},
};

/// A turn as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spelling {
    pub mv: WrittenMove,
    pub push: Option<WrittenStep>,
    pub glyph: Option<Glyph>,
    pub claims_mate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WrittenMove {
    Castling(Wing),
    Step(WrittenStep),
}

/// One man's way from square to square, with as much as the writer cared to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WrittenStep {
    pub origin: Origin,
    /// The other reading of a first letter that is both a man and a file, as in `bxc3`.
    pub second_reading: Option<Origin>,
    /// Whether it is like `B1d3`: two squares, unless that is the very SAN of a bishop's move.
    pub may_be_bishop: bool,
    pub to: Square,
    pub stones: Option<u8>,
    pub promotion: Option<Letter>,
    /// A Russian letter before two squares. The squares decide, since the two namings disagree.
    pub russian_letter: Option<Letter>,
    /// Whether it is two squares and a sign between them, as in `e2-e4`.
    pub is_linked_pair: bool,
    /// Whether it is a pawn's capture by its files alone, as in `ed`. The rank of `to` then says nothing.
    pub lacks_rank: bool,
    /// A first capital that is not known for a man, or is also a file: it may be another language's letter.
    pub foreign_letter: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Origin {
    pub role: Option<Role>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
}

/// The men that a letter stands for in chess and in tavreli: `Л` is the rook in one and the bishop in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Letter {
    pub in_chess: Role,
    in_tavreli: Role,
}

impl Letter {
    /// Those of two letters come first.
    pub const RUSSIAN: [(&str, Self); 10] = [
        ("Кр", Self::only(Role::King)),
        ("Вл", Self::only(Role::King)),
        ("Кн", Self::only(Role::Queen)),
        ("Ф", Self::only(Role::Queen)),
        ("Л", Self { in_chess: Role::Rook, in_tavreli: Role::Bishop }),
        ("Р", Self::only(Role::Rook)),
        ("С", Self::only(Role::Bishop)),
        ("К", Self::only(Role::Knight)),
        ("В", Self::only(Role::Knight)),
        ("Х", Self::only(Role::Amazon)),
    ];

    pub const fn only(role: Role) -> Self {
        Self { in_chess: role, in_tavreli: role }
    }

    pub fn fits(self, role: Role) -> bool {
        self.in_chess == role || self.in_tavreli == role
    }
}

impl Origin {
    pub fn square(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }
}

impl Spelling {
    pub fn step(self) -> Option<WrittenStep> {
        match self.mv {
            WrittenMove::Step(step) => Some(step),
            WrittenMove::Castling(_) => None,
        }
    }

    /// This word and `target` as the two halves of one move: `c1 - d2`.
    pub fn leading_to(self, target: Self) -> Option<Self> {
        let from = self.step()?;
        let to = target.step().filter(|to| to.origin == Origin::default())?;
        let origin = Origin { role: from.origin.role, file: Some(from.to.file()), rank: Some(from.to.rank()) };
        Some(Self { mv: WrittenMove::Step(WrittenStep { origin, stones: from.stones.or(to.stones), ..to }), ..target })
    }

    /// This word as the push of the word before it, if it has the shape of one.
    pub fn as_push(self) -> Option<WrittenStep> {
        self.step().filter(|step| self.push.is_none() && step.could_be_push())
    }
}

impl WrittenStep {
    /// The readings of the origin, the exact one first.
    pub fn origins(&self) -> impl Iterator<Item = Origin> + use<> {
        [self.origin].into_iter().chain(self.second_reading)
    }

    pub fn could_be_push(&self) -> bool {
        self.stones.is_none() && !self.lacks_rank && matches!(self.origin.role, None | Some(Role::Pawn))
    }
}
