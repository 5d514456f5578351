//! What a node of the search is asked, and what it answers.

use std::ops::Neg;

use crate::{engine::Value, rules::Turn};

/// How deep to look, and which values still matter.
#[derive(Clone, Copy)]
pub(super) struct SearchWindow {
    pub alpha: Value,
    pub beta: Value,
    pub depth: i32,
    /// Whether the line may become the principal variation. Otherwise `beta` is one above `alpha`.
    pub is_principal: bool,
    /// Whether one of the first turns is expected to reach `beta`.
    pub expects_cutoff: bool,
}

impl SearchWindow {
    /// Only asks whether `alpha` can be beaten, which is much quicker than to say by how much.
    pub fn null(self) -> Self {
        Self { beta: self.alpha + 1, is_principal: false, expects_cutoff: false, ..self }
    }

    pub fn reduced(self, reduction: i32) -> Self {
        Self { depth: self.depth - reduction, ..self }
    }

    /// As the opponent sees it, a turn later.
    pub fn for_reply(self) -> Self {
        let expects_cutoff = !self.is_principal && !self.expects_cutoff;
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth - 1, expects_cutoff, ..self }
    }
}

#[derive(Clone)]
pub(super) struct NodeResult {
    pub value: Value,
    /// The principal variation, last turn first. A null window leaves it empty, which allocates nothing.
    pub line: Vec<Turn>,
}

impl From<Value> for NodeResult {
    fn from(value: Value) -> Self {
        Self { value, line: Vec::new() }
    }
}

impl Neg for NodeResult {
    type Output = Self;

    fn neg(self) -> Self {
        Self { value: -self.value, ..self }
    }
}
