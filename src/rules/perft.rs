//! Counting the turns of the game tree, to test the generator and to time it.

use cozy_chess::{BitBoard, Color, Rank, Square};

use super::{Carry, Move, Position, Role, board::ahead, generate::MoveSink};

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

fn count_turns(position: &Position) -> u64 {
    if position.push_follows() {
        let mut counter = TurnCounter::new(position);
        position.generate(&mut counter);
        counter.turns.into()
    } else {
        let mut counter = MoveCounter(0);
        position.generate(&mut counter);
        counter.0.into()
    }
}

fn choices(promotes: bool) -> u32 {
    if promotes { 4 } else { 1 }
}

struct MoveCounter(u32);

impl MoveSink for MoveCounter {
    #[inline(always)]
    fn man(&mut self, _: Square, _: Carry, targets: BitBoard, promotes: bool) {
        self.0 += targets.len() * choices(promotes);
    }

    #[inline(always)]
    fn pawns(&mut self, _: i8, targets: BitBoard) {
        self.0 += targets.len();
    }

    fn special(&mut self, _: Move) {
        self.0 += 1;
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

    #[inline(always)]
    fn turns(&self, targets: BitBoard) -> u32 {
        targets.len() * self.endings - sparse_len(targets & self.cost_one) - 3 * sparse_len(targets & self.cost_three)
    }
}

/// The size of a set that is mostly empty. The baseline x86-64 has no instruction to count bits.
#[inline(always)]
fn sparse_len(squares: BitBoard) -> u32 {
    let (mut bits, mut len) = (squares.0, 0);
    while bits != 0 {
        bits &= bits - 1;
        len += 1;
    }
    len
}

/// Counts the turns of Avalanche by arithmetic, without making the moves.
struct TurnCounter<'a> {
    position: &'a Position,
    free: BitBoard,
    /// The squares ahead of the enemy's pawns: a man that leaves one frees a pawn.
    blocking: BitBoard,
    pushes: Pushes,
    turns: u32,
}

impl<'a> TurnCounter<'a> {
    #[inline(always)]
    fn new(position: &'a Position) -> Self {
        let owner = !position.mover;
        let free = position.board.free_pawns(owner);
        let blocking = ahead(position.board.men(owner, Role::Pawn), owner);
        Self { position, free, blocking, pushes: Pushes::of(free, owner), turns: 0 }
    }
}

impl MoveSink for TurnCounter<'_> {
    #[inline(always)]
    fn man(&mut self, from: Square, _: Carry, targets: BitBoard, promotes: bool) {
        if targets.is_empty() {
            return;
        }
        let turns = if self.blocking.has(from) {
            let pusher = self.position.mover;
            Pushes::of(self.free | ahead(from.bitboard(), pusher), !pusher).turns(targets)
        } else {
            self.pushes.turns(targets)
        };
        self.turns += turns * choices(promotes);
    }

    #[inline(always)]
    fn pawns(&mut self, _: i8, targets: BitBoard) {
        if !targets.is_empty() {
            self.turns += self.pushes.turns(targets);
        }
    }

    fn special(&mut self, mv: Move) {
        self.position.after_move(mv).for_each_ending(|_| self.turns += 1);
    }
}
