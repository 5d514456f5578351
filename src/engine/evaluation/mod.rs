//! Judging a position without looking ahead.

mod attacks;
pub mod features;
mod lone_pawn;
pub mod material;
pub mod network;
pub mod pawns;
pub mod side_features;

use multiversion::multiversion;

use self::{
    features::Feature,
    network::{Accumulator, Network},
};
use super::Value;
use crate::rules::{BitBoard, Board, Color, Position, Role, Square};

/// Self-play says little about leads that always win, so beyond this they count for less.
const DECISIVE: i32 = 1500;
/// What a lead has beyond `DECISIVE` is divided by this.
const EXCESS_DIVISOR: i32 = 4;
/// A lead loses one of so many parts with each quiet turn, until the fifty moves are up.
const FADING_PARTS: i32 = 256;
const FIFTY_MOVES_IN_TURNS: u32 = 100;
/// Against a bare king the lead starts at this. It falls with that king's distance from a corner and from the other.
const MOP_UP_LEAD: i32 = DECISIVE + 400;
const PER_STEP_TO_CORNER: i32 = 20;
const PER_STEP_BETWEEN_KINGS: i32 = 10;

/// Follows a line of play, with an accumulator for each position in it.
pub(super) struct Evaluator {
    network: &'static Network,
    stones: Vec<Accumulator>,
    /// Room to list features in.
    features: Vec<Feature>,
}

impl Evaluator {
    pub fn new(network: &'static Network, root: &Board) -> Self {
        let mut stones = network.empty();
        let mut features = Vec::with_capacity(128);
        features::of_stones(root, BitBoard::FULL, &mut features);
        network.apply::<1>(&mut stones, &features);
        Self { network, stones: vec![stones], features }
    }

    /// Goes on from `before`, which is at `ply`, to a board that differs from it on `touched`.
    pub fn advance(&mut self, ply: usize, before: &Board, after: &Board, touched: BitBoard) {
        if self.stones.len() == ply + 1 {
            self.stones.push(self.network.empty());
        }
        follow_turn(self, ply, [before, after], touched);
    }

    /// For the mover of `position`, which is at `ply`.
    pub fn evaluate(&mut self, ply: usize, position: &Position) -> Value {
        let board = position.board();
        let mover = position.mover();
        // This does not fade, or a captive would be let go and taken again just to start the fifty moves anew.
        if let Some(lead) = mop_up(board, mover).or_else(|| mop_up(board, !mover).map(|lead| -lead)) {
            return Value::of_hundredths(lead);
        }
        let hundredths = lone_pawn::value(position).unwrap_or_else(|| {
            let output = network_output(self, ply, position);
            let within = output.clamp(-DECISIVE, DECISIVE);
            within + (output - within) / EXCESS_DIVISOR
        });
        // A lead fades as the fifty moves run out, which makes the side that has it get on.
        let parts_left = FADING_PARTS - position.quiet_turns().min(FIFTY_MOVES_IN_TURNS) as i32;
        Value::of_hundredths(hundredths * parts_left / FADING_PARTS)
    }
}

// These two are built a second time for processors with wider vectors. All is in integers, so both builds agree.

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn follow_turn(evaluator: &mut Evaluator, ply: usize, [before, after]: [&Board; 2], touched: BitBoard) {
    let Evaluator { network, stones, features } = evaluator;
    features.clear();
    features::of_stones(before, touched, features);
    let removed = features.len();
    features::of_stones(after, touched, features);
    let mut sum = stones[ply];
    network.apply::<-1>(&mut sum, &features[..removed]);
    network.apply::<1>(&mut sum, &features[removed..]);
    stones[ply + 1] = sum;
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn network_output(evaluator: &mut Evaluator, ply: usize, position: &Position) -> i32 {
    let Evaluator { network, stones, features } = evaluator;
    features.clear();
    side_features::of(position, features);
    let mut sum = stones[ply];
    network.apply::<1>(&mut sum, features);
    network.output(&sum, position.mover(), material::phase(position.board()))
}

/// Against a bare king, the lead of `side` grows as that king is driven to a corner and the other comes near.
#[inline]
fn mop_up(board: &Board, side: Color) -> Option<i32> {
    if !board.side(!side).is_subset(board.role(Role::King)) {
        return None;
    }
    let officers = material::officers(board, side);
    let has_only_knights = board.side(side).is_subset(board.role(Role::King) | board.role(Role::Knight));
    if officers < material::worth(Role::Rook) || has_only_knights {
        return None;
    }
    let hunter = board.king(side);
    let prey = board.king(!side);

    // A lone bishop mates only in a corner of its own shade.
    let bishops = board.men(side, Role::Bishop);
    let kings_and_knights = board.role(Role::King) | board.role(Role::Knight);
    let has_only_bishops_of = |&shade: &BitBoard| board.side(side).is_subset((bishops & shade) | kings_and_knights);
    let shade = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES].into_iter().find(has_only_bishops_of);
    let corners = BitBoard::CORNERS & shade.unwrap_or(BitBoard::FULL);
    let to_corner = corners.into_iter().map(|corner| manhattan_distance(prey, corner)).min().unwrap_or(0);
    let pawns = board.men(side, Role::Pawn).len() as i32 * material::worth(Role::Pawn);
    let steps_left = PER_STEP_TO_CORNER * to_corner + PER_STEP_BETWEEN_KINGS * manhattan_distance(hunter, prey);
    Some(MOP_UP_LEAD + (officers + pawns) / 2 - steps_left)
}

#[inline]
fn manhattan_distance(one: Square, other: Square) -> i32 {
    (one.file() as i32 - other.file() as i32).abs() + (one.rank() as i32 - other.rank() as i32).abs()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{Variant, testing::*};

    fn evaluator(position: &Position) -> Evaluator {
        Evaluator::new(Network::of(position.variant().family()), position.board())
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn an_accumulator_that_is_updated_is_that_of_the_next_position(position in any_position()) {
            let mut following = evaluator(&position);
            for turn in position.turns() {
                let next = position.after(turn);
                following.advance(0, position.board(), next.board(), position.touched_by(turn));
                prop_assert_eq!(&following.stones[1], &evaluator(&next).stones[0]);
            }
        }
    }

    #[test]
    fn each_family_knows_that_a_queen_is_worth_having() {
        for variant in Variant::all() {
            let [with, without] = ["w", "b"].map(|mover| {
                let position = position(variant, &format!("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR {mover} - -"));
                evaluator(&position).evaluate(0, &position).hundredths()
            });
            assert!(with > 200 && without < -200, "{variant}: {with}, {without}");
        }
    }

    #[test]
    fn a_push_that_checks_or_promotes_is_not_safe() {
        // The a-pawn has two steps before it promotes, and the d-pawn one before it attacks the king.
        let position = position(Variant::Avalanche, "7k/8/8/7p/p2p3P/8/8/4K3 w - -");
        assert_eq!(pawns::safe_pushes(position.board(), Color::Black), 3);
    }
}
