//! Facts about a whole side that a small network cannot work out from the squares: room, threats, pawns and pushes.

use cozy_chess::{get_king_moves, get_knight_moves};

use super::{
    attacks::Attacks,
    features::{Feature, PLANE, SIDE_PLANES},
    material::stake,
    pawns::{self, Road, advance, beside, files, onward},
};
use crate::rules::{BitBoard, Board, Color, Position, Rank, Role, Square, ahead, bishop_attacks, rook_attacks};

/// For each role, where its slots start in the plane of `Room`. The queen and the Amazon share theirs.
const FIRST_ROOM_SLOT: [u32; Role::ALL.len()] = [0, 0, 9, 23, 38, 38, 0];
/// A stake above these is about a minor piece, a rook and a queen.
const MINOR_STAKE: u32 = 200;
const ROOK_STAKE: u32 = 450;
const QUEEN_STAKE: u32 = 750;
/// A threat is measured in steps of so many hundredths of a pawn.
const THREAT_STEP: u32 = 200;

/// Each has a plane. Its slot packs a few capped counts as the digits of one number, so each count is multiplied by
/// how many values those before it can have.
#[derive(Clone, Copy)]
enum SideFeature {
    /// For each officer, the squares that he reaches where no pawn can take him.
    Room,
    /// An officer on an open file or an outpost, or aimed at the enemy king.
    Post,
    /// How many officers there are of each kind.
    Officers,
    /// How many pawns and officers there are.
    Force,
    /// The isolated, doubled and connected pawns.
    Structure,
    /// For each far passed pawn, how near the two kings are.
    Escort,
    // In these it matters whose turn it is, so one half of the plane is the mover's.
    /// Attacks on the squares around the enemy king, and the kinds of safe check.
    Siege,
    /// The king's flights, the pawns in front of him, and whether a file beside him is open.
    Shelter,
    /// For each attacked enemy: his worth, his least attacker, and whether he is defended.
    Prey,
    /// The most that can be won by a capture, and whether there is a second such capture.
    Threat,
    /// Each passed pawn or, in Avalanche, each pawn that can be pushed.
    Road,
    /// Avalanche: the pushes that this side's pawns can take before one does the pusher harm.
    PushesLeft,
    /// Avalanche: how many pawns can be pushed now with no harm, and how many would attack a man.
    PushesNow,
}

const _: () = assert!(SideFeature::PushesNow as usize + 1 == SIDE_PLANES);

/// Lists the features of one side.
struct Lister<'a> {
    board: &'a Board,
    side: Color,
    is_mover: bool,
    features: &'a mut Vec<Feature>,
}

/// Adds the side features of both sides.
#[inline(always)]
pub fn of(position: &Position, features: &mut Vec<Feature>) {
    let board = position.board();
    let mover = position.mover();
    let movers = Lister { board, side: mover, is_mover: true, features }.officers();
    let others = Lister { board, side: !mover, is_mover: false, features }.officers();
    for (side, ours, theirs) in [(mover, &movers, &others), (!mover, &others, &movers)] {
        let mut lister = Lister { board, side, is_mover: side == mover, features };
        lister.material();
        lister.siege(ours, theirs);
        lister.shelter(theirs);
        lister.prey(ours, theirs);
        lister.structure();
        if position.variant().has_pushes() { lister.pushes() } else { lister.passed_pawns() }
    }
}

impl Lister<'_> {
    /// Adds the slot `figure` of the feature's plane, or the last slot if there is no such one.
    #[inline(always)]
    fn note(&mut self, feature: SideFeature, figure: u32) {
        let slots = if feature as u8 >= SideFeature::Siege as u8 { PLANE / 2 } else { PLANE };
        let first = if self.is_mover { PLANE - slots } else { 0 };
        self.features.push(Feature::new(self.side, feature as usize, first + (figure as usize).min(slots - 1)));
    }

    #[inline(always)]
    fn officers(&mut self) -> Attacks {
        let Self { board, side, .. } = *self;
        let guarded = board.pawn_attacks(!side);
        let room = !(board.men(side, Role::Pawn) | board.men(side, Role::King) | guarded);
        let outposts = board.pawn_attacks(side) - onward(guarded, !side);
        let own_files = files(board.men(side, Role::Pawn));
        let all_files = files(board.role(Role::Pawn));
        let ring = get_king_moves(board.king(!side));
        Attacks::of(
            board,
            side,
            #[inline(always)]
            |role, square, attacks| {
                self.note(SideFeature::Room, FIRST_ROOM_SLOT[role as usize] + (attacks & room).len());
                let post = match role {
                    Role::Rook => u32::from(!own_files.has(square)) + u32::from(!all_files.has(square)),
                    Role::Knight | Role::Bishop => outposts.has(square).into(),
                    _ => 0,
                };
                let figure = 3 * (attacks & ring).len().min(3) + post;
                if figure > 0 {
                    self.note(SideFeature::Post, 12 * (role as u32 - 1) + figure);
                }
            },
        )
    }

    #[inline(always)]
    fn material(&mut self) {
        let count = |role| self.board.men(self.side, role).len();
        let pawns = count(Role::Pawn);
        let knights = count(Role::Knight);
        let bishops = count(Role::Bishop);
        let rooks = count(Role::Rook);
        let queens = count(Role::Queen) + count(Role::Amazon);
        self.note(SideFeature::Officers, knights.min(2) + 3 * bishops.min(2) + 9 * rooks.min(2) + 27 * queens.min(1));
        let officers = (knights + bishops + 2 * rooks + 4 * queens).div_ceil(2);
        self.note(SideFeature::Force, pawns.min(8) + 9 * officers.min(6));
    }

    #[inline(always)]
    fn siege(&mut self, ours: &Attacks, theirs: &Attacks) {
        let Self { board, side, .. } = *self;
        let enemy = board.king(!side);
        let ring = get_king_moves(enemy);
        let attacks = (ours.once & ring).len() + ((ours.twice & ring) - theirs.twice).len();
        let leap = get_knight_moves(enemy);
        let diagonal = bishop_attacks(enemy, board.occupied());
        let straight = rook_attacks(enemy, board.occupied());
        let safe = !(board.side(side) | theirs.once);
        let by_queen = (ours.by(Role::Queen) | ours.by(Role::Amazon)) & (diagonal | straight);
        let by_leap = (ours.by(Role::Knight) | ours.by(Role::Amazon)) & leap;
        let by_others = by_leap | (ours.by(Role::Bishop) & diagonal) | (ours.by(Role::Rook) & straight);
        let checks = u32::from(!by_queen.is_disjoint(safe)) + 2 * u32::from(!by_others.is_disjoint(safe));
        self.note(SideFeature::Siege, 4 * attacks.min(7) + checks);
    }

    #[inline(always)]
    fn shelter(&mut self, theirs: &Attacks) {
        let Self { board, side, .. } = *self;
        let king = board.king(side);
        let pawns = board.men(side, Role::Pawn);
        let flights = (get_king_moves(king) - theirs.once - board.side(side)).len();
        let abreast = beside(king.bitboard()) | king.bitboard();
        let shield = (ahead(abreast | ahead(abreast, side), side) & pawns).len();
        let is_open = !abreast.is_subset(files(pawns));
        self.note(SideFeature::Shelter, flights.min(3) + 4 * shield.min(3) + 16 * u32::from(is_open));
    }

    #[inline(always)]
    fn prey(&mut self, ours: &Attacks, theirs: &Attacks) {
        let Self { board, side, .. } = *self;
        let by_pawn = ours.by(Role::Pawn);
        let by_minor = by_pawn | ours.by(Role::Knight) | ours.by(Role::Bishop);
        let by_rook = by_minor | ours.by(Role::Rook);
        let outnumbered = (ours.once - theirs.once) | (ours.twice - theirs.twice);
        let mut most = 0;
        let mut count = 0;
        let safe_pawns = board.role(Role::Pawn) - board.towers() - outnumbered - by_pawn;
        for square in ours.once & (board.side(!side) - board.role(Role::King) - safe_pawns) {
            let stake = stake(board, square) as u32;
            let victim =
                u32::from(stake > MINOR_STAKE) + u32::from(stake > ROOK_STAKE) + u32::from(stake > QUEEN_STAKE);
            // The least attacker is graded as the victim is, from 0 for a pawn to 3 for a queen.
            let attacker =
                3 - u32::from(by_pawn.has(square)) - u32::from(by_minor.has(square)) - u32::from(by_rook.has(square));
            self.note(SideFeature::Prey, victim + 4 * attacker + 16 * u32::from(theirs.once.has(square)));
            if attacker < victim || outnumbered.has(square) {
                most = most.max(stake);
                count += 1;
            }
        }
        self.note(SideFeature::Threat, most.div_ceil(THREAT_STEP).min(15) + 16 * u32::from(count > 1));
    }

    #[inline(always)]
    fn structure(&mut self) {
        let Self { board, side, .. } = *self;
        let pawns = board.men(side, Role::Pawn);
        let isolated = (pawns - beside(files(pawns))).len();
        let doubled = (pawns & ahead(onward(pawns, side), side)).len();
        let connected = (pawns & (beside(pawns) | board.pawn_attacks(side))).len();
        self.note(SideFeature::Structure, isolated.min(3) + 4 * doubled.min(2) + 12 * connected.div_ceil(2).min(4));
    }

    /// The rank of each, whether it can step on, and whether the enemy king is too far away to catch it.
    #[inline(always)]
    fn passed_pawns(&mut self) {
        let Self { board, side, .. } = *self;
        for pawn in pawns::passed(board, side) {
            let rank = advance(pawn, side);
            let goal = Square::new(pawn.file(), Rank::Eighth.relative_to(side));
            let outruns_king = steps(board.king(!side), goal) > Rank::Eighth as u32 - rank;
            let is_free = board.free_pawns(side).has(pawn);
            self.note(SideFeature::Road, rank + 8 * u32::from(is_free) + 16 * u32::from(outruns_king));
            let stop = ahead(pawn.bitboard(), side).next_square().unwrap_or(pawn);
            let ours = steps(board.king(side), stop);
            let theirs = steps(board.king(!side), stop);
            let near = ours.clamp(1, 4) - 1 + 4 * (theirs.clamp(1, 4) - 1);
            self.note(SideFeature::Escort, near + 16 * rank.saturating_sub(3));
        }
    }

    #[inline(always)]
    fn pushes(&mut self) {
        let Self { board, side, .. } = *self;
        let pushable = board.free_pawns(side);
        let mut left = 0;
        for pawn in pushable {
            let road = Road::of(board, pawn, side);
            self.note(SideFeature::Road, 8 * road.end as u32 + road.safe_pushes);
            left += road.safe_pushes;
        }
        self.note(SideFeature::PushesLeft, left);

        let pushed = ahead(pushable, side);
        let armed: BitBoard = pushed & beside(ahead(board.side(!side) - board.role(Role::Pawn), !side));
        let far = onward(Rank::Seventh.relative_to(side).bitboard(), side);
        self.note(SideFeature::PushesNow, (pushed - armed - far).len().min(7) + 8 * armed.len().min(3));
    }
}

/// The distance in steps of a king.
#[inline(always)]
fn steps(from: Square, to: Square) -> u32 {
    (from.file() as u32).abs_diff(to.file() as u32).max((from.rank() as u32).abs_diff(to.rank() as u32))
}
