//! The moves of a position in the order to try them. Most searches end after a few, so they are listed in phases.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::history::{HistoryTables, MOST_HISTORY, RecentMoves};
use crate::{
    engine::{
        evaluation::pawns::{beside, safe_pushes},
        exchange::{exchange_with_pushes, gain},
    },
    rules::{BitBoard, File, Move, Position, Rank, Role, Stone, ahead},
};

/// Why a move comes when it does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PickerPhase {
    /// The best move that an earlier search found here.
    Remembered,
    GoodCapture,
    /// A quiet move that gives check with the man who moves.
    Check,
    Quiet,
    /// A capture or a check that loses in the exchange.
    Postponed,
}

#[derive(Clone, Copy)]
pub(super) struct PickedMove {
    pub mv: Move,
    pub phase: PickerPhase,
    /// Higher goes first within a phase. For a quiet move it is its history, and for a postponed one what it loses.
    pub merit: i32,
}

pub(super) const KILLER_MERIT: i32 = 4 * MOST_HISTORY;
/// A capture or a check that loses more than this in the exchange waits until after the quiet moves.
const TOLERATED_LOSS: i32 = 50;
/// A side with no more safe pushes than this can be hunted with checks.
const HUNTED_PUSHES: u32 = 4;

pub(super) struct MovePicker {
    remembered: Option<Move>,
    killer: Option<Move>,
    recent: RecentMoves,
    /// The next phase to list.
    due: Option<PickerPhase>,
    ready: SmallVec<[PickedMove; 96]>,
    postponed: SmallVec<[PickedMove; 16]>,
    wants_quiet: bool,
    /// For each role, the squares from which it gives check, if checks are to have a phase.
    checking: [BitBoard; Role::ALL.len()],
}

impl MovePicker {
    /// Inlined, or its empty lists would be copied out.
    #[inline(always)]
    pub fn new(remembered: Option<Move>, killer: Option<Move>, recent: RecentMoves) -> Self {
        Self {
            remembered,
            killer,
            recent,
            due: Some(PickerPhase::Remembered),
            ready: SmallVec::new(),
            postponed: SmallVec::new(),
            wants_quiet: true,
            checking: Default::default(),
        }
    }

    /// Puts checks before the other quiet moves, and keeps them when those are left out. In Avalanche a check is a free
    /// push, and a run of them can use up the enemy's safe pushes.
    pub fn favour_checks(&mut self, position: &Position) {
        let board = position.board();
        let enemy = !position.mover();
        let from = |role| Stone::new(enemy, role).attacks(board.king(enemy), board.occupied());
        let [pawn, knight, bishop, rook] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook].map(from);
        self.checking = [pawn, knight, bishop, rook, bishop | rook, knight | bishop | rook, BitBoard::EMPTY];
    }

    /// Leaves out the quiet moves that are still to come.
    pub fn skip_quiet(&mut self) {
        self.wants_quiet = false;
        self.ready.retain(|pick| pick.phase != PickerPhase::Quiet);
    }

    pub fn next(&mut self, position: &Position, history: &HistoryTables) -> Option<PickedMove> {
        loop {
            let Some((best, _)) = self.ready.iter().enumerate().min_by_key(|(_, pick)| Reverse(pick.merit)) else {
                self.list_phase(self.due?, position, history);
                continue;
            };
            let pick = self.ready.swap_remove(best);
            let needs_exchange = match pick.phase {
                PickerPhase::GoodCapture => true,
                PickerPhase::Check => !is_hunt(position),
                PickerPhase::Remembered | PickerPhase::Quiet | PickerPhase::Postponed => false,
            };
            if !needs_exchange {
                return Some(pick);
            }
            let merit = exchange_with_pushes(position, pick.mv);
            if merit >= -TOLERATED_LOSS {
                return Some(pick);
            }
            self.postponed.push(PickedMove { phase: PickerPhase::Postponed, merit, ..pick });
        }
    }

    /// Lists the moves of `phase`, and notes which phase is due after it.
    fn list_phase(&mut self, phase: PickerPhase, position: &Position, history: &HistoryTables) {
        let Self { remembered, killer, recent, ready, checking, .. } = self;
        let mut offer = |mv, merit| ready.push(PickedMove { mv, phase, merit });
        let board = position.board();
        let mover = position.mover();
        let capture_targets = board.side(!mover) | promotion_squares(position);
        let wins_material = |mv: Move| capture_targets.has(mv.to) && gain(position, mv) > 0;
        let is_quiet = |mv: Move, remembered| Some(mv) != remembered && !wins_material(mv);
        let checks = |mv: Move| board.top(mv.from).is_some_and(|man| checking[man.role() as usize].has(mv.to));
        self.due = match phase {
            PickerPhase::Remembered => {
                *remembered = remembered.filter(|&mv| position.judge(mv).is_ok());
                if let Some(mv) = *remembered {
                    offer(mv, 0);
                }
                Some(PickerPhase::GoodCapture)
            }
            PickerPhase::GoodCapture => {
                position.for_each_move_onto(capture_targets, |mv| {
                    let gain = gain(position, mv);
                    if gain > 0 && Some(mv) != *remembered {
                        // The greatest victim goes first, and among equals the least attacker.
                        let attacker = board.top(mv.from).map_or(0, |stone| stone.role() as i32);
                        offer(mv, 8 * gain - attacker);
                    }
                });
                Some(PickerPhase::Check)
            }
            PickerPhase::Check => {
                let onto = checking.iter().fold(BitBoard::EMPTY, |all, &more| all | more) - board.side(!mover);
                if !onto.is_empty() {
                    position.for_each_move_onto(onto, |mv| {
                        if is_quiet(mv, *remembered) && checks(mv) {
                            offer(mv, history.merit(position, mv, *recent));
                        }
                    });
                }
                Some(PickerPhase::Quiet)
            }
            PickerPhase::Quiet if self.wants_quiet => {
                let guarded = guarded_by_pawns(position);
                let pawns = board.role(Role::Pawn);
                position.for_each_move_onto(!board.side(!mover), |mv| {
                    if !is_quiet(mv, *remembered) || checks(mv) {
                        return;
                    }
                    // An officer does well to leave the reach of a pawn, and badly to enter it.
                    let escape = i32::from(guarded.has(mv.from)) - i32::from(guarded.has(mv.to));
                    let prior = if pawns.has(mv.from) { 0 } else { escape * MOST_HISTORY / 2 };
                    let is_killer = Some(mv) == *killer;
                    let merit = if is_killer { KILLER_MERIT } else { prior + history.merit(position, mv, *recent) };
                    offer(mv, merit);
                });
                Some(PickerPhase::Postponed)
            }
            PickerPhase::Quiet => Some(PickerPhase::Postponed),
            PickerPhase::Postponed => {
                ready.append(&mut self.postponed);
                None
            }
        };
    }
}

/// Whether the enemy has so few safe pushes that a man who checks may be safe where he seems to hang: to take him could
/// bring the king into a pawn's way.
pub(super) fn is_hunt(position: &Position) -> bool {
    position.variant().has_pushes() && safe_pushes(position.board(), position.mover()) <= HUNTED_PUSHES
}

/// The squares that enemy pawns guard, even after the mover has pushed one of them.
fn guarded_by_pawns(position: &Position) -> BitBoard {
    let board = position.board();
    let enemy = !position.mover();
    if !position.variant().has_pushes() {
        return board.pawn_attacks(enemy);
    }
    let pawns = board.men(enemy, Role::Pawn);
    let between_two = BitBoard(pawns.0 << 1 & pawns.0 >> 1) - File::A.bitboard() - File::H.bitboard();
    ahead(beside(pawns - board.free_pawns(enemy)) | between_two, enemy)
}

/// The mover's last rank, if a pawn is near enough to reach it.
fn promotion_squares(position: &Position) -> BitBoard {
    let rank = |rank: Rank| rank.relative_to(position.mover()).bitboard();
    let pawns = position.board().men(position.mover(), Role::Pawn);
    if pawns.is_disjoint(rank(Rank::Seventh)) { BitBoard::EMPTY } else { rank(Rank::Eighth) }
}
