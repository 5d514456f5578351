//! Counting the turns of the game tree, to test the generator and to time it.

use cozy_chess::{BitBoard, Color, Rank, Square};

use super::{
    Carry, Move, Position, Role,
    board::ahead,
    generate::{MoveSink, PawnTargets},
};

/// The number of ways to play `depth` whole turns. The last of them is counted in bulk.
pub fn perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 { 1 } else { descend(position, depth) }
}

#[inline(always)]
fn descend(position: &Position, depth: u8) -> u64 {
    if depth == 1 { count_turns(position) } else { branch(position, depth - 1) }
}

fn branch(position: &Position, depth: u8) -> u64 {
    let mut leaves = 0;
    position.for_each_move(|mv| {
        let midturn = position.after_move(mv);
        if let Some(next) = midturn.without_push() {
            leaves += descend(next, depth);
        }
        for push in midturn.pushes() {
            for choice in push.choices() {
                leaves += descend(&midturn.after_push(choice), depth);
            }
        }
    });
    leaves
}

/// Each arm is compiled apart, with the side to move and the kind of game as constants.
fn count_turns(position: &Position) -> u64 {
    match (position.push_follows(), position.mover) {
        (true, Color::White) => Counter::count(position, Color::White, true),
        (true, Color::Black) => Counter::count(position, Color::Black, true),
        (false, Color::White) => Counter::count(position, Color::White, false),
        (false, Color::Black) => Counter::count(position, Color::Black, false),
    }
}

/// The pushes at hand once a man has been lifted, and how setting it down changes their number.
#[derive(Clone, Copy)]
struct Pushes {
    /// The ways to end the turn, with each of an owner's choices apart.
    endings: u32,
    /// Landing here takes a free pawn or blocks it, which costs one ending.
    cost_one: BitBoard,
    /// The same for a pawn that would promote, which costs its three other choices.
    cost_three: BitBoard,
}

impl Pushes {
    #[inline(always)]
    fn of(free: BitBoard, owner: Color) -> Self {
        let promoting = free & Rank::Seventh.relative_to(owner).bitboard();
        let spoiling = |pawns| pawns | ahead(pawns, owner);
        let pawns = free.len();
        Self {
            // With nothing left to push the turn still ends, in one way (A4).
            endings: pawns.max(1) + 3 * sparse_len(promoting),
            cost_one: if pawns > 1 { spoiling(free) } else { BitBoard::EMPTY },
            cost_three: spoiling(promoting),
        }
    }

    /// The turns that start with one move to each of `targets`.
    #[inline(always)]
    fn turns(&self, targets: BitBoard) -> u32 {
        if targets.is_empty() {
            return 0;
        }
        targets.len() * self.endings - sparse_len(targets & self.cost_one) - 3 * sparse_len(targets & self.cost_three)
    }
}

/// The size of a set that is mostly empty.
#[inline(always)]
fn sparse_len(squares: BitBoard) -> u32 {
    let mut bits = squares.0;
    let mut len = 0;
    while bits != 0 {
        bits &= bits - 1;
        len += 1;
    }
    len
}

/// Counts turns by arithmetic, without making the moves.
struct Counter<'a> {
    position: &'a Position,
    mover: Color,
    /// The enemy's pawns that can be pushed, and the squares ahead of all of them: a man that leaves one frees a pawn.
    free: BitBoard,
    blocking: BitBoard,
    pushes: Pushes,
    /// How many moves end on each square, in binary, lowest digit first. Baseline x86-64 is slow to count bits, and
    /// this way it counts three sets a position and not one for every man.
    tally: [BitBoard; 3],
    turns: u32,
}

impl<'a> Counter<'a> {
    #[inline(always)]
    fn count(position: &'a Position, mover: Color, push_follows: bool) -> u64 {
        let pawns = if push_follows { position.board.men(!mover, Role::Pawn) } else { BitBoard::EMPTY };
        let free = pawns & position.board.free_pawns(!mover);
        let blocking = ahead(pawns, !mover);
        let pushes = Pushes::of(free, !mover);
        let tally = [BitBoard::EMPTY; 3];
        let mut counter = Self { position, mover, free, blocking, pushes, tally, turns: 0 };
        position.generate(mover, &mut counter);
        let [ones, twos, fours] = counter.tally;
        (counter.turns + pushes.turns(ones) + 2 * pushes.turns(twos) + 4 * pushes.turns(fours)).into()
    }

    #[inline(always)]
    fn add(&mut self, targets: BitBoard) {
        let mut carry = targets;
        for digit in &mut self.tally {
            let next_carry = *digit & carry;
            *digit ^= carry;
            carry = next_carry;
        }
        // What is carried out of the highest digit stands for eight moves.
        self.turns += 8 * self.pushes.turns(carry);
    }
}

impl MoveSink for Counter<'_> {
    #[inline(always)]
    fn man(&mut self, from: Square, _: Carry, targets: BitBoard, promotes: bool) {
        let choices = if promotes { 4 } else { 1 };
        if self.blocking.has(from) {
            let freed = ahead(from.bitboard(), self.mover);
            self.turns += choices * Pushes::of(self.free | freed, !self.mover).turns(targets);
        } else if promotes {
            self.turns += choices * self.pushes.turns(targets);
        } else {
            self.add(targets);
        }
    }

    #[inline(always)]
    fn pawns(&mut self, _: Color, PawnTargets { single, double, west, east }: PawnTargets) {
        self.add(single | double);
        self.add(west);
        self.add(east);
    }

    #[inline(always)]
    fn special(&mut self, mv: Move) {
        self.turns += count_endings(self.position, mv);
    }
}

fn count_endings(position: &Position, mv: Move) -> u32 {
    let mut endings = 0;
    position.after_move(mv).for_each_ending(|_| endings += 1);
    endings
}
