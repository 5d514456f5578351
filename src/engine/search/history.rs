//! What searches have learnt about which quiet moves and which pushes tend to be good.

use cozy_chess::get_pawn_attacks;
use smallvec::SmallVec;

use crate::{
    engine::{evaluation::material::worth, value::MAX_PLY},
    rules::{Carry, Color, Midturn, Move, Position, Push, Role, Square},
};

/// A history fades so as to stay within this.
pub(super) const MOST_HISTORY: i32 = 1 << 14;
/// How many different values a `ManToSquare` has.
const ARRIVALS: usize = 2 * Role::ALL.len() * Square::NUM;
/// A push gains this much merit for each hundredth of a pawn that it takes out of the pawn's attack.
const RELIEF_WEIGHT: i32 = 64;
/// A push loses this much merit, times the square of how far the pawn has then come.
const ADVANCE_WEIGHT: i32 = 16;

/// An arrival: which man a move brought to which square.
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
    /// By the arrival of the same turn, and the pawn's square.
    pushes_after: Vec<[i16; Square::NUM]>,
}

impl Default for HistoryTables {
    fn default() -> Self {
        Self {
            killers: [None; MAX_PLY],
            butterfly: vec![0; 4 * Square::NUM * Square::NUM],
            continuation: vec![0; ARRIVALS * ARRIVALS],
            pushes: [[0; Square::NUM]; 2],
            pushes_after: vec![[0; Square::NUM]; ARRIVALS],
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

    /// The pushes that follow `arrival`: those that check first, those that promote last, and the rest by history and
    /// by which of the mover's men the pawn stops or starts attacking.
    pub fn pushes(
        &self,
        midturn: &Midturn,
        arrival: Option<ManToSquare>,
        favourite: Option<Square>,
    ) -> SmallVec<[Push; 8]> {
        let owner = midturn.owner();
        let checking = midturn.checking_pushes();
        let ranked = midturn.pushes().map(|push| {
            let pawn = push.from as usize;
            let advance = push.to.rank().relative_to(owner) as i32;
            let history = i32::from(self.pushes[owner as usize][pawn])
                + arrival.map_or(0, |arrival| i32::from(self.pushes_after[arrival.0][pawn]) * 3 / 2);
            let relief = attacked_worth(midturn, push.from) - attacked_worth(midturn, push.to);
            let favour = if favourite == Some(push.from) { MOST_HISTORY / 4 } else { 0 };
            let merit = history + RELIEF_WEIGHT * relief + favour - ADVANCE_WEIGHT * advance * advance;
            let rank = (!checking.has(push.from), push.promotes(), -merit);
            (rank, push)
        });
        let mut ranked: SmallVec<[_; 8]> = ranked.collect();
        ranked.sort_unstable_by_key(|&(rank, _)| rank);
        ranked.iter().map(|&(_, push)| push).collect()
    }

    /// The one ending that is tried where there is no time for more: the first that does not lose at once.
    pub fn likely_ending(&self, midturn: &Midturn, arrival: Option<ManToSquare>) -> Option<(Option<Push>, Position)> {
        if let Some(next) = midturn.without_push() {
            return Some((None, *next));
        }
        let pushes = self.pushes(midturn, arrival, None);
        let mut outcomes = pushes.into_iter().filter_map(|push| midturn.positions_after(Some(push)).next());
        outcomes.find(|(_, next)| !next.is_forfeit())
    }

    /// Notes that `push` did better than the pushes that were tried before it.
    pub fn reward_push(&mut self, owner: Color, arrival: ManToSquare, push: Push, worse: &[Push], depth: i32) {
        let bonus = bonus(depth) / 2;
        for (push, bonus) in worse.iter().map(|&push| (push, -bonus)).chain([(push, bonus)]) {
            learn(&mut self.pushes[owner as usize][push.from as usize], bonus);
            learn(&mut self.pushes_after[arrival.0][push.from as usize], bonus);
        }
    }
}

/// The worth of the greatest of the mover's men that a pushed pawn on `square` attacks.
fn attacked_worth(midturn: &Midturn, square: Square) -> i32 {
    let board = midturn.board();
    let owner = midturn.owner();
    let attacked = (get_pawn_attacks(square, owner) & board.side(!owner)).into_iter();
    let roles = attacked.filter_map(|square| board.top(square)).map(|man| man.role());
    roles.map(|role| if role == Role::King { 2 * worth(Role::Queen) } else { worth(role) }).max().unwrap_or(0)
}

/// The place of `mv` in the butterfly table.
fn butterfly(mover: Color, mv: Move) -> usize {
    (mover as usize) << 13 | usize::from(mv.carry == Carry::All) << 12 | (mv.from as usize) << 6 | mv.to as usize
}

fn bonus(depth: i32) -> i32 {
    (250 * depth - 100).clamp(0, MOST_HISTORY / 8)
}

fn learn(history: &mut i16, bonus: i32) {
    *history += (bonus - i32::from(*history) * bonus.abs() / MOST_HISTORY) as i16;
}
