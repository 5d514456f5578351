//! The legal moves of every variant, found with pin and check masks and handed over in sets.
//!
//! The referee reaches the same verdicts by making the move and looking at the king; a property test holds the
//! two together.

use cozy_chess::{
    BitBoard, Color, Rank, Square, get_between_rays, get_bishop_rays, get_king_moves, get_knight_moves, get_line_rays,
    get_pawn_attacks, get_rook_rays,
};

use super::{
    Carry, Move, Position, Role, Wing,
    avalanche::promotions,
    bishop_attacks,
    board::{ahead, east, west},
    pawn, rook_attacks,
    russian::Landings,
};

/// Takes the moves in sets, so that they can be counted without being listed.
pub(super) trait MoveSink {
    /// The man on `from` can go to each of `targets`. If `promotes`, each comes with four choices.
    fn man(&mut self, from: Square, carry: Carry, targets: BitBoard, promotes: bool);

    /// Pawns of `color` can reach these squares, each with all that is beneath it. None promotes by choice, and none
    /// frees a pawn for a push.
    fn pawns(&mut self, color: Color, targets: PawnTargets);

    /// Castling or en passant, which change more than two squares.
    fn special(&mut self, mv: Move);
}

/// Where a set of pawns can go, by the way that they get there.
#[derive(Clone, Copy)]
pub(super) struct PawnTargets {
    /// A double step needs the skipped square empty, so no square is both `single` and `double`.
    pub single: BitBoard,
    pub double: BitBoard,
    pub west: BitBoard,
    pub east: BitBoard,
}

/// Lists the moves that end on one of the squares `onto`.
struct Lister<F> {
    onto: BitBoard,
    visit: F,
}

impl<F: FnMut(Move)> MoveSink for Lister<F> {
    #[inline(always)]
    fn man(&mut self, from: Square, carry: Carry, targets: BitBoard, promotes: bool) {
        for to in targets & self.onto {
            for promotion in promotions(promotes) {
                (self.visit)(Move { from, to, carry, promotion });
            }
        }
    }

    #[inline(always)]
    fn pawns(&mut self, color: Color, PawnTargets { single, double, west, east }: PawnTargets) {
        let forward: i32 = if color == Color::White { 8 } else { -8 };
        for (targets, stride) in [(single, forward), (double, 2 * forward), (west, forward - 1), (east, forward + 1)] {
            let targets = targets & self.onto;
            let origins = BitBoard(targets.0.rotate_right(stride as u32));
            for (from, to) in origins.into_iter().zip(targets) {
                (self.visit)(Move::new(from, to));
            }
        }
    }

    fn special(&mut self, mv: Move) {
        if self.onto.has(mv.to) {
            (self.visit)(mv);
        }
    }
}

impl Position {
    /// Visits every legal move: the first part of a turn.
    pub fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.for_each_move_onto(BitBoard::FULL, visit);
    }

    /// Visits the legal moves that end on one of the squares `onto`.
    pub fn for_each_move_onto(&self, onto: BitBoard, visit: impl FnMut(Move)) {
        self.generate(self.mover, &mut Lister { onto, visit });
    }

    pub fn has_move(&self) -> bool {
        let mut any = false;
        self.for_each_move(|_| any = true);
        any
    }

    /// `mover` is the side to move. A caller that passes a constant gets code for that side alone.
    #[inline(always)]
    pub(super) fn generate(&self, mover: Color, sink: &mut impl MoveSink) {
        if self.is_forfeited_by(!mover) {
            return;
        }
        let generator = Generator::new(self, mover);
        generator.pawns(sink);
        generator.officers(sink);
        generator.splits(sink);
        generator.king(sink);
        if let Some(skipped) = self.en_passant {
            for mv in self.en_passant_captures(skipped) {
                sink.special(mv);
            }
        }
    }
}

struct Generator<'a> {
    position: &'a Position,
    us: Color,
    occupied: BitBoard,
    king: Square,
    landings: Landings,
    /// Where a man other than the king must land to meet the check: anywhere, if there is none.
    parries: BitBoard,
    pinned: BitBoard,
}

impl<'a> Generator<'a> {
    #[inline(always)]
    fn new(position: &'a Position, us: Color) -> Self {
        let board = &position.board;
        let king = board.king(us);
        let occupied = board.occupied();
        let enemy = board.side(!us);
        let mut parries = BitBoard::FULL;
        let mut pinned = BitBoard::EMPTY;
        let by_leap = get_knight_moves(king) & board.leapers();
        let by_pawn = get_pawn_attacks(king, us) & board.role(Role::Pawn);
        for checker in (by_leap | by_pawn) & enemy {
            parries &= checker.bitboard();
        }
        let on_diagonal = get_bishop_rays(king) & board.diagonal_sliders();
        let on_straight = get_rook_rays(king) & board.straight_sliders();
        for slider in (on_diagonal | on_straight) & enemy {
            let between = get_between_rays(king, slider);
            let blockers = between & occupied;
            if blockers.is_empty() {
                parries &= between | slider.bitboard();
            } else if blockers.0 & (blockers.0 - 1) == 0 {
                // There is only one blocker. Baseline x86-64 is slow to count bits, so they are not counted.
                pinned |= blockers;
            }
        }
        Self { position, us, occupied, king, landings: position.landings(), parries, pinned }
    }

    /// Where the whole tower on `from` may land without exposing the king.
    #[inline(always)]
    fn safe_landings(&self, from: Square) -> BitBoard {
        if self.pinned.has(from) { self.parries & get_line_rays(self.king, from) } else { self.parries }
    }

    /// Where `pawns` can go, of the squares `allowed`.
    #[inline(always)]
    fn pawn_targets(&self, pawns: BitBoard, allowed: BitBoard) -> PawnTargets {
        let straight = self.landings.pawn_straight & allowed;
        let diagonal = self.landings.pawn_diagonal & allowed;
        let stepped = ahead(pawns, self.us);
        let skipped = ahead(pawns & self.position.unmoved_on_top(), self.us) - self.occupied;
        PawnTargets {
            single: stepped & straight,
            double: ahead(skipped, self.us) & straight,
            west: west(stepped) & diagonal,
            east: east(stepped) & diagonal,
        }
    }

    #[inline(always)]
    fn targets_of_pawn(&self, from: Square, allowed: BitBoard) -> BitBoard {
        let PawnTargets { single, double, west, east } = self.pawn_targets(from.bitboard(), allowed);
        single | double | west | east
    }

    #[inline(always)]
    fn pawns(&self, sink: &mut impl MoveSink) {
        let Position { board, variant, .. } = self.position;
        let pawns = board.men(self.us, Role::Pawn);
        let (promoting, blocking) = if variant.has_towers() {
            (BitBoard::EMPTY, BitBoard::EMPTY)
        } else {
            (Rank::Seventh.relative_to(self.us).bitboard(), ahead(board.men(!self.us, Role::Pawn), !self.us))
        };
        // A set cannot hold a pawn that is pinned, has a choice of promotion, or frees a pawn for a push.
        let one_by_one = pawns & (self.pinned | promoting | blocking);
        for from in one_by_one {
            sink.man(from, Carry::All, self.targets_of_pawn(from, self.safe_landings(from)), promoting.has(from));
        }
        sink.pawns(self.us, self.pawn_targets(pawns - one_by_one, self.parries));
    }

    /// A queen or an Amazon is handed over once for each way that it moves.
    #[inline(always)]
    fn officers(&self, sink: &mut impl MoveSink) {
        let board = &self.position.board;
        let own = board.side(self.us);
        let mut offer = |from, reach: BitBoard| {
            sink.man(from, Carry::All, reach & self.landings.officer & self.safe_landings(from), false);
        };
        for from in own & board.leapers() {
            offer(from, get_knight_moves(from));
        }
        for from in own & board.diagonal_sliders() {
            offer(from, bishop_attacks(from, self.occupied));
        }
        for from in own & board.straight_sliders() {
            offer(from, rook_attacks(from, self.occupied));
        }
    }

    /// R3: what stays behind still blocks, so a split is never pinned. Its one danger is the stone that it uncovers.
    #[inline(always)]
    fn splits(&self, sink: &mut impl MoveSink) {
        let board = &self.position.board;
        for from in board.towers() & board.side(self.us) {
            let Some(top) = board.top(from) else { continue };
            let reach = match top.role() {
                Role::Pawn => self.targets_of_pawn(from, self.parries),
                Role::King => board.unattacked(self.king_steps(), !self.us, self.occupied),
                _ => top.attacks(from, self.occupied) & self.landings.officer & self.parries,
            };
            for (stones, uncovered) in (1..).zip(board.beneath(from)) {
                let mut targets = reach;
                if uncovered.color() != self.us {
                    let threats = pawn::on_top(uncovered, from).attacks(from, self.occupied);
                    if from == self.king {
                        targets -= threats;
                    } else if threats.has(self.king) {
                        targets &= get_between_rays(from, self.king);
                    }
                }
                sink.man(from, Carry::Top(stones), targets, false);
            }
        }
    }

    #[inline(always)]
    fn king_steps(&self) -> BitBoard {
        get_king_moves(self.king) & self.landings.officer
    }

    #[inline(always)]
    fn king(&self, sink: &mut impl MoveSink) {
        let steps = self.king_steps();
        if steps.is_empty() {
            return;
        }
        // The king does not shield the square behind it from a check along a line.
        let safe = self.position.board.unattacked(steps, !self.us, self.occupied ^ self.king.bitboard());
        sink.man(self.king, Carry::All, safe, false);
        for wing in Wing::ALL {
            let is_clear = get_between_rays(self.king, wing.rook_move(self.us).from).is_disjoint(self.occupied);
            if is_clear && self.position.judge_castling(wing).is_ok() {
                sink.special(wing.king_move(self.us));
            }
        }
    }
}
