use cozy_chess::{Color, Square};
use thiserror::Error;

use super::{Role, Stone, side_name};

/// Why a turn cannot be played, in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Illegal {
    #[error("The game is over: no turn follows a mate, a stalemate or a forfeit")]
    GameOver,
    #[error("There is no man on {0}")]
    EmptySquare(Square),
    #[error("That is {0}, and it is {mover}'s turn", mover = side_name(!.0.color()))]
    EnemyMan(Stone),
    #[error("A tower belongs to its top stone, and that is {0} (R2)")]
    EnemyTower(Stone),
    #[error("Only Russian Chess has towers, and so a number of stones")]
    NoTowers,
    #[error("A move carries from one stone to all, and {square} has {height} (R3)")]
    StoneCount { square: Square, height: u8 },
    #[error("{}", gait(*.0))]
    WrongWay(Role),
    #[error("The way is blocked on {0}")]
    Blocked(Square),
    #[error("Your own man stands on {0}")]
    OwnMan(Square),
    #[error("Nothing climbs a king (R1)")]
    KingClimbed,
    #[error("A pawn goes diagonally only onto another man, and {0} is empty")]
    PawnFindsNothing(Square),
    #[error("A pawn does not capture straight ahead, and {0} is occupied")]
    PawnBlocked(Square),
    #[error("Here a pawn climbs only diagonally, and straight ahead needs an empty square (R4)")]
    PawnClimbsDiagonally,
    #[error("In tavreli a pawn climbs an enemy diagonally, and its own side straight ahead (R4)")]
    TavreliPawn,
    #[error("Only a pawn that has never left its square has the double step")]
    NoDoubleStep,
    #[error("Avalanche has no en passant (A7)")]
    NoEnPassant,
    #[error("Castling needs a king and a rook that never left their squares")]
    CastlingRightLost,
    #[error("Castling needs the rook uncovered (R9)")]
    CastlingRookCovered,
    #[error("Castling needs empty squares between king and rook, and {0} is occupied")]
    CastlingBlocked(Square),
    #[error("A king cannot castle out of, through or into check, and {0} is attacked")]
    CastlingAttacked(Square),
    #[error("Your king is in check from {0} on {1}, and that move does not stop it")]
    StaysInCheck(Stone, Square),
    #[error("Your king would be in check there, from {0} on {1}")]
    IntoCheck(Stone, Square),
    #[error("That would expose your king to {0} on {1}")]
    Pinned(Stone, Square),
    #[error("That would uncover {0} on your king (R3)")]
    Uncovers(Stone),
    #[error("The pawn promotes: say whether to a queen, rook, bishop or knight")]
    PromotionDue,
    #[error("Only a pawn that reaches its last rank promotes, to a queen, rook, bishop or knight")]
    NoPromotion,
    #[error("This pawn has no choice: it becomes its own officer, the {0} (R5)")]
    TiedPromotion(Role),
    #[error("Now push one of {}'s pawns (A4)", side_name(*.0))]
    PushDue(Color),
    #[error("Only Avalanche has pushes")]
    NoPushes,
    #[error("White's first turn has no push (A2)")]
    PushOnFirstTurn,
    #[error("A pawn is pushed only onto an empty square, and {0} is occupied (A1)")]
    PushBlocked(Square),
    #[error("A push takes one of {}'s pawns one square ahead, and none can reach {to} (A1)", side_name(*.owner))]
    NoPawnToPush { owner: Color, to: Square },
    #[error("The pushed pawn promotes, and {} picks the piece (A6)", side_name(*.0))]
    OwnersChoiceDue(Color),
}

fn gait(role: Role) -> &'static str {
    match role {
        Role::Pawn => "A pawn goes one square ahead, or diagonally ahead onto another man",
        Role::Knight => "A knight jumps two squares one way and one across",
        Role::Bishop => "A bishop moves along diagonals",
        Role::Rook => "A rook moves along ranks and files",
        Role::Queen => "A queen moves along ranks, files and diagonals",
        Role::Amazon => "An Amazon moves as a queen or as a knight",
        Role::King => "A king moves one square at a time",
    }
}
