use cozy_chess::{Color, Square};

use super::{Role, Stone};

/// Why a turn cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnError {
    GameOver,
    EmptySquare(Square),
    EnemyMan(Stone),
    EnemyTower(Stone),
    NoTowers,
    StoneCount { square: Square, height: u8 },
    WrongWay(Role),
    Blocked(Square),
    OwnMan(Square),
    KingClimbed,
    PawnFindsNothing(Square),
    PawnBlocked(Square),
    PawnClimbsDiagonally,
    TavreliPawn,
    NoDoubleStep,
    NoEnPassant,
    CastlingRightLost,
    CastlingRookCovered,
    CastlingBlocked(Square),
    CastlingAttacked(Square),
    StaysInCheck(Stone, Square),
    IntoCheck(Stone, Square),
    Pinned(Stone, Square),
    Uncovers(Stone),
    PromotionDue,
    NoPromotion,
    TiedPromotion(Role),
    PushDue(Color),
    NoPushes,
    PushOnFirstTurn,
    PushAstray,
    PushBlocked(Square),
    NoPawnToPush { owner: Color, to: Square },
    OwnersChoiceDue(Color),
}
