//! What a click on a square does.

use crate::rules::{Color, Role, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Hand,
    Eraser,
    Man(Color, Role),
}

impl Tool {
    /// Those of `variant`, in the order of the palette.
    pub fn all(variant: Variant) -> Vec<Self> {
        use Role::*;
        let roles = [King, Queen, Rook, Bishop, Knight, Pawn].into_iter().chain(variant.has_towers().then_some(Amazon));
        let men = Color::ALL.into_iter().flat_map(|side| roles.clone().map(move |role| Self::Man(side, role)));
        [Self::Hand, Self::Eraser].into_iter().chain(men).collect()
    }
}
