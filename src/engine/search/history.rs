//! What searches have learnt about which quiet moves and which pushes tend to be good.

use smallvec::SmallVec;

use crate::{
    engine::value::MAX_PLY,
    rules::{Carry, Color, Midturn, Move, Position, Push, Role, Square},
};

/// A history fades so as to stay within this.
pub(super) const MOST: i32 = 1 << 14;
const ARRIVALS: usize = 2 * Role::ALL.len() * Square::NUM;

/// Which man a move brought to which square.
#[derive(Clone, Copy)]
pub(super) struct ManToSquare(usize);

impl ManToSquare {
    pub fn of(position: &Position, mv: Move) -> Self {
        let role = position.board().top(mv.from).map_or(Role::King, |stone| stone.role());
        Self((position.mover() as usize * Role::ALL.len() + role as usize) * Square::NUM + mv.to as usize)
    }
}

pub(super) struct HistoryTables {
    /// For each ply, the last quiet move that refuted something.
    pub killers: [Option<Move>; MAX_PLY],
    /// By mover, whether the move splits, origin and target.
    butterfly: Vec<i16>,
    /// By an earlier arrival, and this one.
    continuation: Vec<i16>,
    /// By the pawn's owner and its square.
    pushes: [[i16; Square::NUM]; 2],
}

impl Default for HistoryTables {
    fn default() -> Self {
        Self {
            killers: [None; MAX_PLY],
            butterfly: vec![0; 4 * Square::NUM * Square::NUM],
            continuation: vec![0; ARRIVALS * ARRIVALS],
            pushes: [[0; Square::NUM]; 2],
        }
    }
}

/// The arrivals of the last two turns.
pub(super) type RecentMoves = [Option<ManToSquare>; 2];

impl HistoryTables {
    #[inline]
    pub fn merit(&self, position: &Position, mv: Move, recent: RecentMoves) -> i32 {
        let arrival = ManToSquare::of(position, mv);
        let continuations = recent.iter().flatten().map(|earlier| self.continuation[earlier.0 * ARRIVALS + arrival.0]);
        i32::from(self.butterfly[butterfly(position.mover(), mv)]) + continuations.map(i32::from).sum::<i32>()
    }

    /// Notes that the quiet move `mv` refuted a line which those in `failed` did not.
    pub fn reward(&mut self, position: &Position, mv: Move, failed: &[Move], recent: RecentMoves, depth: i32) {
        let bonus = bonus(depth);
        for (mv, bonus) in failed.iter().map(|&mv| (mv, -bonus)).chain([(mv, bonus)]) {
            let arrival = ManToSquare::of(position, mv);
            learn(&mut self.butterfly[butterfly(position.mover(), mv)], bonus);
            for earlier in recent.iter().flatten() {
                learn(&mut self.continuation[earlier.0 * ARRIVALS + arrival.0], bonus);
            }
        }
    }

    /// The pushes of `midturn`: those that check, the `favourite` pawn's, and then by history and by how far from
    /// promoting they are.
    pub fn pushes(&self, midturn: &Midturn, favourite: Option<Square>) -> SmallVec<[Push; 8]> {
        let (owner, checking) = (midturn.owner(), midturn.checking_pushes());
        let ranked = midturn.pushes().map(|push| {
            let advance = push.to.rank().relative_to(owner) as i32;
            let merit = i32::from(self.pushes[owner as usize][push.from as usize]) - 16 * advance * advance;
            let class = [!checking.has(push.from), favourite != Some(push.from), push.promotes()];
            ((class.into_iter().fold(0, |class, bit| 2 * class + i32::from(bit)) << 16) - merit, push)
        });
        let mut ranked: SmallVec<[_; 8]> = ranked.collect();
        ranked.sort_unstable_by_key(|&(rank, _)| rank);
        ranked.iter().map(|&(_, push)| push).collect()
    }

    /// The one ending that is tried where there is no time for more: the first that does not lose at once.
    pub fn likely_ending(&self, midturn: &Midturn) -> Option<(Option<Push>, Position)> {
        if let Some(next) = midturn.without_push() {
            return Some((None, *next));
        }
        let outcomes = self.pushes(midturn, None).into_iter().filter_map(|push| midturn.outcomes(Some(push)).next());
        outcomes.into_iter().find(|(_, next)| !next.is_forfeit())
    }

    /// Notes that `push` did better than the pushes that were tried before it.
    pub fn reward_push(&mut self, owner: Color, push: Push, worse: &[Push], depth: i32) {
        let (history, bonus) = (&mut self.pushes[owner as usize], bonus(depth) / 2);
        if !worse.is_empty() {
            learn(&mut history[push.from as usize], bonus);
        }
        worse.iter().for_each(|push| learn(&mut history[push.from as usize], -bonus));
    }
}

fn butterfly(mover: Color, mv: Move) -> usize {
    (mover as usize) << 13 | usize::from(mv.carry == Carry::All) << 12 | (mv.from as usize) << 6 | mv.to as usize
}

fn bonus(depth: i32) -> i32 {
    (250 * depth - 100).clamp(0, MOST / 8)
}

fn learn(history: &mut i16, bonus: i32) {
    *history += (bonus - i32::from(*history) * bonus.abs() / MOST) as i16;
}
