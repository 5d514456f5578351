use crate::rules::{Board, Color, Square};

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

    pub fn mark(&mut self, square: Square, mark: Mark) {
        self.marks[square as usize] = Some(mark);
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks[square as usize]
    }
}
