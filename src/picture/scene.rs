use cozy_chess::get_between_rays;

use crate::{
    game::{Markup, NodeId, Pen, Tree},
    rules::{Board, Carry, Color, Move, Position, Push, Square, Stone, Turn, Variant},
};

/// All that is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub board: Board,
    pub has_towers: bool,
    /// The side that sits at the bottom.
    pub near: Color,
    pub cursor: Option<Square>,
    pub hand: Option<LiftedStones>,
    /// The position is not the one that the game has reached, so the squares lose their colour.
    pub is_past: bool,
    pub marks: Vec<(Square, Mark)>,
    /// Only pixels can draw them, so their squares are marked as well.
    pub arrows: Vec<Arrow>,
    /// How the men came to stand as they do, for those who saw them before.
    pub steps: Vec<Slide>,
}

/// The top stones of a square, lifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiftedStones {
    pub from: Square,
    pub stones: u8,
}

/// What the board points out about a square. Where there is room for only one mark, the latest in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// By the last move.
    Left,
    Reached,
    /// By the last push.
    PushedFrom,
    PushedTo,
    /// By a comment: either end of an arrow, and a circle.
    Pointed(Pen),
    Circled(Pen),
    /// The stones in hand came from here.
    Origin,
    Step,
    Enemy,
    Own,
    /// A pawn can be pushed to here.
    PushTarget,
    Hint,
    /// A king in check, or a push that can lose.
    Danger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    /// The mark of the square that it points to.
    pub mark: Mark,
    /// How many are carried, in a split.
    pub stones: Option<u8>,
}

/// The way of some stones across the board as it was `before`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub before: Board,
    pub hand: LiftedStones,
    pub to: Square,
}

impl Scene {
    /// The men of `position`, with any king in check marked.
    pub fn of(position: &Position, near: Color) -> Self {
        let board = position.board();
        let checked = Color::ALL.into_iter().filter(|&side| !board.checkers(side).is_empty());
        let marks = checked.map(|side| (board.king(side), Mark::Danger)).collect();
        Self { marks, ..Self::of_men(*board, position.variant(), near) }
    }

    /// Men that need not make a position.
    pub fn of_men(board: Board, variant: Variant, near: Color) -> Self {
        Self {
            board,
            has_towers: variant.has_towers(),
            near,
            cursor: None,
            hand: None,
            is_past: false,
            marks: Vec::new(),
            arrows: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// The position after `turn`, with both its parts traced.
    pub fn after(before: &Position, turn: Turn, near: Color) -> Self {
        let after = before.after(turn);
        let mut scene = Self::of(&after, near);
        scene.trace(before, turn.mv);
        if let Some(Push { from, to, .. }) = turn.push {
            scene.marks.push((from, Mark::PushedFrom));
            scene.point(from, to, Mark::PushedTo);
            scene.steps.push(Slide {
                before: *before.after_move(turn.mv).board(),
                hand: LiftedStones { from, stones: 1 },
                to,
            });
            scene.show_attacks_on_king(after.board(), before.mover());
        }
        scene
    }

    /// The position at `node`, with the turn that led to it traced.
    pub fn at(tree: &Tree, node: NodeId, near: Color) -> Self {
        match tree.origin(node) {
            Some((parent, turn)) => Self::after(tree.position(parent), turn, near),
            None => Self::of(tree.position(node), near),
        }
    }

    /// The moment between `mv` and its push.
    pub fn midturn(before: &Position, mv: Move, near: Color) -> Self {
        let mut scene = Self { board: *before.after_move(mv).board(), marks: Vec::new(), ..Self::of(before, near) };
        scene.trace(before, mv);
        scene
    }

    fn trace(&mut self, before: &Position, mv: Move) {
        let hand = LiftedStones { from: mv.from, stones: mv.carry.stones(before.board().height(mv.from)) };
        self.marks.extend([(mv.from, Mark::Left), (mv.to, Mark::Reached)]);
        self.steps.push(Slide { before: *before.board(), hand, to: mv.to });
    }

    /// Adds an arrow, and the mark of its target.
    pub fn point(&mut self, from: Square, to: Square, mark: Mark) {
        self.marks.push((to, mark));
        self.arrows.push(Arrow { from, to, mark, stones: None });
    }

    pub fn suggest_move(&mut self, Move { from, to, carry, .. }: Move, mark: Mark) {
        let stones = if let Carry::Top(stones) = carry { Some(stones) } else { None };
        self.marks.extend([(from, mark), (to, mark)]);
        self.arrows.push(Arrow { from, to, mark, stones });
    }

    pub fn suggest_push(&mut self, Push { from, to, .. }: Push, mark: Mark) {
        self.marks.push((from, mark));
        self.point(from, to, mark);
    }

    pub fn suggest_turn(&mut self, Turn { mv, push }: Turn, pen: Pen) {
        self.suggest_move(mv, Mark::Pointed(pen));
        if let Some(push) = push {
            self.suggest_push(push, Mark::Pointed(pen));
        }
    }

    /// Draws the circles and arrows of a comment.
    pub fn show_markup(&mut self, Markup { circles, arrows, .. }: &Markup) {
        self.marks.extend(circles.iter().map(|&(pen, square)| (square, Mark::Circled(pen))));
        for &(pen, from, to) in arrows.iter().filter(|(_, from, to)| from != to) {
            self.marks.push((from, Mark::Pointed(pen)));
            self.point(from, to, Mark::Pointed(pen));
        }
    }

    /// Draws the line of each man who attacks the king of `side` on `board`, which may be a later one.
    pub fn show_attacks_on_king(&mut self, board: &Board, side: Color) {
        let king = board.king(side);
        let line = Mark::Pointed(Pen::Red);
        for attacker in board.checkers(side) {
            let way = get_between_rays(attacker, king) | attacker.bitboard();
            self.marks.extend(way.into_iter().map(|square| (square, line)));
            self.marks.push((king, Mark::Danger));
            self.arrows.push(Arrow { from: attacker, to: king, mark: line, stones: None });
        }
    }

    /// A middlegame of Russian Chess with a mark of each colour, to judge a look by.
    pub fn sample() -> Self {
        use {Mark::*, Square::*};
        const FEN: &str = "r1b1k2r/pp3pp1/2n2(pq)2/2(Pp=q)1(pB)3/1(NPb)2P3/5(PN)2/P1P3PP/R2QK2R w - - 0 12";
        let position = Position::from_fen(Variant::Russian, FEN).unwrap_or(Position::start(Variant::Russian));
        let steps = [B8, C7, D6, D4, C3, B2, F4, G3].map(|square| (square, Step));
        let marks =
            [(F8, Left), (B4, Reached), (E5, Origin), (F6, Enemy), (H2, Own), (A1, Own)].into_iter().chain(steps);
        Self {
            cursor: Some(D6),
            hand: Some(LiftedStones { from: E5, stones: 2 }),
            marks: marks.collect(),
            ..Self::of(&position, Color::White)
        }
    }

    pub(super) fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks.iter().filter(|&&(at, _)| at == square).map(|&(_, mark)| mark).max()
    }

    /// How many stones of `square` are in hand.
    pub(super) fn lifted_at(&self, square: Square) -> u8 {
        match self.hand {
            Some(hand) if hand.from == square => hand.stones,
            _ => 0,
        }
    }

    /// The stones of `square` that are lifted, and those that stand, each from the top down.
    pub(super) fn stones(&self, square: Square) -> (Vec<Stone>, Vec<Stone>) {
        let lifted = self.lifted_at(square);
        let standing = self.board.without_top(square, lifted).tower(square).collect();
        (self.board.tower(square).take(lifted.into()).collect(), standing)
    }
}

/// The column and row of `square`, from the top left of a board at which `near` sits.
pub(super) fn place(square: Square, near: Color) -> (u16, u16) {
    let (file, rank) = (square.file() as u16, square.rank() as u16);
    if near == Color::White { (file, 7 - rank) } else { (7 - file, rank) }
}
