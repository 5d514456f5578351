//! Facts about a whole side that a small network cannot work out from the squares: room, threats and pushes left.

use cozy_chess::{get_king_moves, get_knight_moves, get_pawn_attacks};

use super::{
    features::{Feature, PLANE, SIDE_PLANES},
    material::stake,
};
use crate::rules::{BitBoard, Board, Color, Family, Position, Role, Square, bishop_attacks, rook_attacks};

/// Each has a plane: one half for the mover, and the other for the side that waits.
#[derive(Clone, Copy)]
enum SideFeature {
    /// The squares that knights and bishops reach, where no pawn can take them.
    MinorRoom,
    MajorRoom,
    /// Attacks on the squares around the enemy king, and safe checks.
    Siege,
    /// The most that can be won by a capture, and whether there is a second such capture.
    Threat,
    /// The squares that the king can step to.
    Flights,
    /// Avalanche: the pushes that this side's pawns can take before one does the pusher harm.
    PushesLeft,
    /// Avalanche: each pawn that can be pushed. Chess: each passed pawn.
    Road,
}

const _: () = assert!(SideFeature::Road as usize + 1 == SIDE_PLANES);

const HALF: u32 = PLANE as u32 / 2;

/// Adds the side features of both sides.
#[inline]
pub fn of(position: &Position, features: &mut Vec<Feature>) {
    let board = position.board();
    let reaches = [Reach::of(board, Color::White), Reach::of(board, Color::Black)];
    for side in Color::ALL {
        let half = if side == position.mover() { HALF } else { 0 };
        let mut note = |feature: SideFeature, figure: u32| {
            features.push(Feature::new(side, feature as usize, (half + figure.min(HALF - 1)) as usize));
        };
        let (ours, theirs) = (&reaches[side as usize], &reaches[!side as usize]);
        let room = !(board.side(side) | theirs.pawns);
        note(SideFeature::MinorRoom, (ours.minors & room).len());
        note(SideFeature::MajorRoom, (ours.majors & room).len());
        note(SideFeature::Siege, ours.siege(theirs, board, side));
        note(SideFeature::Threat, ours.threat(theirs, board, side));
        note(SideFeature::Flights, (get_king_moves(board.king(side)) - theirs.once - board.side(side)).len());
        match position.variant().family() {
            Family::Avalanche => {
                let mut left = 0;
                for road in roads(board, side) {
                    note(SideFeature::Road, 8 * road.end as u32 + road.safe_pushes);
                    left += road.safe_pushes;
                }
                note(SideFeature::PushesLeft, left);
            }
            Family::Chess => passed_pawns(board, side).for_each(|figure| note(SideFeature::Road, figure)),
            Family::Russian => {}
        }
    }
}

/// The squares that one side attacks.
#[derive(Default)]
struct Reach {
    pawns: BitBoard,
    minors: BitBoard,
    majors: BitBoard,
    once: BitBoard,
    twice: BitBoard,
    /// Where a man can go to give check.
    checks: BitBoard,
}

impl Reach {
    #[inline]
    fn of(board: &Board, side: Color) -> Self {
        let (occupied, enemy_king) = (board.occupied(), board.king(!side));
        let (leap, diagonal, straight) =
            (get_knight_moves(enemy_king), bishop_attacks(enemy_king, occupied), rook_attacks(enemy_king, occupied));
        let pawns = board.pawn_attacks(side);
        let mut reach = Self { pawns, once: pawns, ..Self::default() };
        reach.add(get_king_moves(board.king(side)));
        let men = |role| board.men(side, role).into_iter();
        let queen = |square| bishop_attacks(square, occupied) | rook_attacks(square, occupied);
        for square in men(Role::Knight) {
            reach.add_officer(get_knight_moves(square), leap);
        }
        for square in men(Role::Bishop) {
            reach.add_officer(bishop_attacks(square, occupied), diagonal);
        }
        reach.minors = std::mem::take(&mut reach.majors);
        for square in men(Role::Rook) {
            reach.add_officer(rook_attacks(square, occupied), straight);
        }
        for square in men(Role::Queen) {
            reach.add_officer(queen(square), diagonal | straight);
        }
        for square in men(Role::Amazon) {
            reach.add_officer(queen(square) | get_knight_moves(square), diagonal | straight | leap);
        }
        reach
    }

    #[inline(always)]
    fn add(&mut self, attacks: BitBoard) {
        self.twice |= self.once & attacks;
        self.once |= attacks;
    }

    #[inline(always)]
    fn add_officer(&mut self, attacks: BitBoard, checking: BitBoard) {
        self.add(attacks);
        self.majors |= attacks;
        self.checks |= attacks & checking;
    }

    fn siege(&self, enemy: &Self, board: &Board, side: Color) -> u32 {
        let ring = get_king_moves(board.king(!side));
        let attacks = (self.once & ring).len() + ((self.twice & ring) - enemy.twice).len();
        let safe_checks = self.checks - enemy.once - board.side(side);
        4 * attacks.min(7) + safe_checks.len().min(3)
    }

    fn threat(&self, enemy: &Self, board: &Board, side: Color) -> u32 {
        let by_less = (self.pawns - board.role(Role::Pawn))
            | self.minors & (board.role(Role::Rook) | board.role(Role::Queen) | board.role(Role::Amazon));
        let outnumbered = (self.once - enemy.once) | (self.twice - enemy.twice);
        let prey = (by_less | outnumbered) & (board.side(!side) - board.role(Role::King));
        let most = prey.into_iter().map(|square| stake(board, square)).max().unwrap_or(0);
        (most as u32).div_ceil(200).min(15) + if prey.len() > 1 { 16 } else { 0 }
    }
}

/// Where pushes take a pawn, while nothing else moves.
struct Road {
    safe_pushes: u32,
    end: RoadEnd,
}

#[derive(Clone, Copy)]
enum RoadEnd {
    Blocked,
    /// The next push would attack the pusher's king.
    Forfeit,
    Promotion,
}

fn roads(board: &Board, owner: Color) -> impl Iterator<Item = Road> {
    let checking = get_pawn_attacks(board.king(!owner), !owner);
    board.free_pawns(owner).into_iter().map(move |pawn| {
        let road = board.road(pawn, owner);
        let (rank, length) = (advance(pawn, owner), road.len());
        match (road & checking).next_square() {
            Some(check) => Road { safe_pushes: advance(check, owner) - rank - 1, end: RoadEnd::Forfeit },
            None if rank + length == 7 => Road { safe_pushes: length - 1, end: RoadEnd::Promotion },
            None => Road { safe_pushes: length, end: RoadEnd::Blocked },
        }
    })
}

/// How many times the pawns of `owner` can be pushed before one promotes or attacks the pusher's king.
pub fn safe_pushes(board: &Board, owner: Color) -> u32 {
    roads(board, owner).map(|road| road.safe_pushes).sum()
}

/// The rank of each, whether it can step on, and whether the enemy king is too far away to catch it.
fn passed_pawns(board: &Board, side: Color) -> impl Iterator<Item = u32> {
    let stoppers = board.men(!side, Role::Pawn) | board.pawn_attacks(!side);
    let is_passed = move |pawn: &Square| {
        (pawn.file().bitboard() & stoppers).into_iter().all(|stopper| advance(stopper, side) <= advance(*pawn, side))
    };
    board.men(side, Role::Pawn).into_iter().filter(is_passed).map(move |pawn| {
        let (rank, king) = (advance(pawn, side), board.king(!side));
        let chase = (7 - advance(king, side)).max((king.file() as u32).abs_diff(pawn.file() as u32));
        rank + 8 * u32::from(board.free_pawns(side).has(pawn)) + 16 * u32::from(chase > 7 - rank)
    })
}

/// How far up the board `square` is for `side`, from 0.
fn advance(square: Square, side: Color) -> u32 {
    square.rank().relative_to(side) as u32
}
