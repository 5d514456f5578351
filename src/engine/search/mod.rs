//! Looking ahead: iterative deepening over a principal variation search, which ends in quiescence.

mod correction;
mod hash_table;
mod history;
mod iterative_deepening;
mod mate_in_one;
mod move_picker;
mod principal_variation;
mod pruning;
mod quiescence;
mod stack;
mod state;
mod window;

pub(super) use self::{iterative_deepening::deepen, state::SearchMemory};
