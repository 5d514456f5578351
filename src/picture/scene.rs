use crate::rules::{Board, Color, Position, Square, Variant};

/// All that is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub board: Board,
    pub has_towers: bool,
    /// The side that sits at the bottom.
    pub near: Color,
    pub cursor: Option<Square>,
    /// The position is not the one that the game has reached, so the squares lose their colour.
    pub is_past: bool,
    marks: [Option<Mark>; 64],
}

/// What the board points out about a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// By the last turn.
    Left,
    Reached,
    /// A pawn of this side was pushed from here.
    PushedFrom(Color),
    /// A pawn of this side can be pushed to here.
    PushTarget(Color),
    /// The stones in hand came from here.
    Origin,
    Step,
    Enemy,
    Own,
    /// A king in check, or a push that can lose.
    Danger,
    Hint,
}

impl Scene {
    pub fn new(board: Board, has_towers: bool, near: Color) -> Self {
        Self { board, has_towers, near, cursor: None, is_past: false, marks: [None; 64] }
    }

    /// A middlegame of Russian Chess with a mark of each colour, to judge a look by.
    pub fn sample() -> Self {
        const FEN: &str = "r1b1k2r/pp3pp1/2n2(pq)2/2(Pp=q)1(pB)3/1(NPb)2P3/5(PN)2/P1P3PP/R2QK2R w - - 0 12";
        let position = Position::from_fen(Variant::Russian, FEN).unwrap_or(Position::start(Variant::Russian));
        let mut scene = Self::new(*position.board(), true, Color::White);
        scene.cursor = Some(Square::D6);
        use {Mark::*, Square::*};
        for (square, mark) in
            [(F8, Left), (B4, Reached), (E5, Origin), (F6, Enemy), (H2, Own), (D4, Step), (D6, Step), (F4, Step)]
        {
            scene.mark(square, mark);
        }
        scene
    }

    pub fn mark(&mut self, square: Square, mark: Mark) {
        self.marks[square as usize] = Some(mark);
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks[square as usize]
    }
}
