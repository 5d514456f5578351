//! A word and a position → a turn, or the reason why not.

use super::{
    notation::{move_text, push_text},
    spelling::{Origin, Spelling, WrittenMove, WrittenStep},
};
use crate::rules::{BitBoard, Carry, Midturn, Move, Position, Push, Rank, Role, Square, Stone, Turn, TurnError};

/// Why a word is not one legal turn. Where it could be several, they are listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    NotATurn,
    Illegal(TurnError),
    /// No such man can go there.
    OutOfReach(Stone, Square),
    /// It may be another language's letter for a man.
    ForeignLetter(char),
    /// Out of reach, but not for the man that the letter means in another language.
    TwinLetter(Stone, Square),
    OtherMan(Square, Stone),
    /// The two squares of a move, with only a space between them.
    SquaresApart(Square, Square),
    Ambiguous(Vec<String>),
    /// As much of a turn as is given, what it lacks, and the whole turns that it could be.
    Incomplete(Turn, TurnError, Vec<String>),
}

impl From<TurnError> for NotationError {
    fn from(error: TurnError) -> Self {
        Self::Illegal(error)
    }
}

pub(super) fn resolve(position: &Position, spelling: Spelling) -> Result<Turn, NotationError> {
    let mv = resolve_move(position, spelling.mv).map_err(|error| match position.decision() {
        Some(_) => TurnError::GameOver.into(),
        None => error,
    })?;
    if spelling.push.is_none() && !position.push_follows() {
        return Ok(mv.into());
    }
    let midturn = position.after_move(mv);
    let texts = |pushes: &mut dyn Iterator<Item = Push>| {
        pushes.map(|push| format!("{}{}", move_text(position, mv), push_text(push))).collect()
    };
    let owner = midturn.owner();
    let step = match spelling.push {
        None if midturn.without_push().is_some() => return Ok(mv.into()),
        None => {
            return Err(NotationError::Incomplete(mv.into(), TurnError::PushDue(owner), texts(&mut midturn.pushes())));
        }
        Some(step) => step,
    };
    let push = resolve_push(&midturn, step)?;
    let turn = Turn { mv, push: Some(push) };
    if push.promotes() && push.promotion.is_none() {
        return Err(NotationError::Incomplete(turn, TurnError::OwnersChoiceDue(owner), texts(&mut push.choices())));
    }
    Ok(turn)
}

/// The man that stands where `spelling` starts, if its Russian letter is another's in both namings.
pub(super) fn misnamed_man(position: &Position, spelling: Spelling) -> Option<(Square, Stone)> {
    let step = spelling.step()?;
    let letter = step.russian_letter?;
    let from = step.origin.square()?;
    position.board().top(from).filter(|man| !letter.fits(man.role())).map(|man| (from, man))
}

/// The push that `step` names. The owner's choice may still be open.
pub(super) fn resolve_push(midturn: &Midturn, step: WrittenStep) -> Result<Push, TurnError> {
    let push = midturn.push_to(step.to)?;
    if !squares(step.origin).has(push.from) {
        return Err(TurnError::WrongWay(Role::Pawn));
    }
    let Some(letter) = step.promotion else { return Ok(push) };
    push.choices().find(|choice| choice.promotion == Some(letter.in_chess)).ok_or(TurnError::NoPromotion)
}

fn resolve_move(position: &Position, written: WrittenMove) -> Result<Move, NotationError> {
    match written {
        WrittenMove::Castling(wing) => {
            let mv = wing.king_move(position.mover());
            if position.board().king(position.mover()) != mv.from {
                return Err(TurnError::CastlingRightLost.into());
            }
            position.judge(mv)?;
            Ok(mv)
        }
        WrittenMove::Step(WrittenStep { stones: Some(_), .. }) if !position.variant().has_towers() => {
            Err(TurnError::NoTowers.into())
        }
        WrittenMove::Step(step) if step.lacks_rank => resolve_files(position, step),
        WrittenMove::Step(step @ WrittenStep { foreign_letter: Some(letter), .. }) => {
            resolve_foreign_letter(position, step, letter)
        }
        WrittenMove::Step(step) => {
            if step.may_be_bishop
                && let Some(mv) = bishop_by_rank(position, step)
            {
                return Ok(mv);
            }
            let found = step.origins().find_map(|origin| match_step(position, step, origin));
            found.unwrap_or_else(|| Err(explain(position, step)))
        }
    }
}

/// A capital that may be another language's letter. It is read as the Amazon's, or as a pawn's file where no officer
/// could be meant.
fn resolve_foreign_letter(position: &Position, step: WrittenStep, letter: u8) -> Result<Move, NotationError> {
    let pawns = position.board().role(Role::Pawn);
    let mut can_officer_go = false;
    position.for_each_move_onto(step.to.bitboard(), |mv| can_officer_go |= !pawns.has(mv.from));
    let is_safe_reading = |origin: &Origin| match origin.role {
        Some(role) => role == Role::Amazon,
        None => !can_officer_go && origin.file != Some(step.to.file()),
    };
    let found = step.origins().filter(is_safe_reading).find_map(|origin| match_step(position, step, origin));
    found.unwrap_or(Err(NotationError::ForeignLetter(letter.into())))
}

/// The move that SAN writes as `B1d3`, because the rank is all that tells two bishops apart.
fn bishop_by_rank(position: &Position, step: WrittenStep) -> Option<Move> {
    let mv = match_step(position, step, Origin { role: Some(Role::Bishop), file: None, ..step.origin })?.ok()?;
    move_text(position, mv).starts_with(&format!("B{}", mv.from.rank())).then_some(mv)
}

/// A pawn's capture that gives only the two files, as `ed` does.
fn resolve_files(position: &Position, step: WrittenStep) -> Result<Move, NotationError> {
    let on_rank =
        |rank| match_step(position, WrittenStep { to: Square::new(step.to.file(), rank), ..step }, step.origin);
    let mut found: Vec<_> = Rank::ALL.into_iter().filter_map(on_rank).collect();
    if found.len() > 1 {
        return Err(NotationError::Ambiguous(found.into_iter().flatten().map(|mv| move_text(position, mv)).collect()));
    }
    found.pop().unwrap_or(Err(NotationError::NotATurn))
}

/// The squares that `origin` allows.
fn squares(origin: Origin) -> BitBoard {
    let on_file = origin.file.map_or(BitBoard::FULL, |file| file.bitboard());
    let on_rank = origin.rank.map_or(BitBoard::FULL, |rank| rank.bitboard());
    on_file & on_rank
}

/// The mover's men that `origin` could mean. With no letter it means a pawn, unless it is a whole square.
fn men(position: &Position, origin: Origin, to: Square) -> BitBoard {
    let board = position.board();
    let of_role = match origin.role {
        None if origin.square().is_some() => BitBoard::FULL,
        None | Some(Role::Pawn) if origin.file.is_none() => board.role(Role::Pawn) & to.file().bitboard(),
        role => board.role(role.unwrap_or(Role::Pawn)),
    };
    board.side(position.mover()) & squares(origin) & of_role
}

/// The move that `step` would be from `from`, legal or not.
fn literal(position: &Position, step: WrittenStep, from: Square) -> Move {
    let carry = step.stones.map_or(Carry::All, |stones| Carry::of(stones, position.board().height(from)));
    // With towers, a king that goes to his rook climbs it.
    if let Some(castling) = position.castling_with(from, step.to)
        && !position.variant().has_towers()
    {
        return castling;
    }
    let mv = Move { carry, ..Move::new(from, step.to) };
    // In Russian Chess a writer may name the officer that the pawn becomes anyway.
    let choice = step.promotion.filter(|letter| position.promotion(mv).is_none_or(|officer| !letter.fits(officer)));
    Move { promotion: choice.map(|letter| letter.in_chess), ..mv }
}

/// `None` if no legal move fits this reading of the origin.
fn match_step(position: &Position, step: WrittenStep, origin: Origin) -> Option<Result<Move, NotationError>> {
    let mut fitting = men(position, origin, step.to)
        .into_iter()
        .map(|from| literal(position, step, from))
        // `Kg1` is not castling, but `e1g1` is.
        .filter(|&mv| origin.square().is_some() || position.castling(mv).is_none())
        .filter(|&mv| matches!(position.judge(mv), Ok(()) | Err(TurnError::PromotionDue)));
    let mv = fitting.next()?;
    if let Some(second) = fitting.next() {
        let candidates = [mv, second].into_iter().chain(fitting).map(|mv| move_text(position, mv));
        return Some(Err(NotationError::Ambiguous(candidates.collect())));
    }
    if mv.promotion.is_none() && position.needs_promotion(mv) {
        let candidates = Role::PROMOTIONS.map(|role| move_text(position, Move { promotion: Some(role), ..mv }));
        return Some(Err(NotationError::Incomplete(mv.into(), TurnError::PromotionDue, candidates.into())));
    }
    Some(Ok(mv))
}

/// Why no legal move fits `step`: the complaint against the man that came nearest.
fn explain(position: &Position, step: WrittenStep) -> NotationError {
    let WrittenStep { origin, to, .. } = step;
    if let Some(from) = origin.square() {
        match position.judge_pickup(from) {
            Ok(stone) if origin.role.is_some_and(|role| role != stone.role()) => {
                return NotationError::OtherMan(from, stone);
            }
            Ok(_) => {}
            Err(error) => return error.into(),
        }
    }
    // `K` is typed for the Russian knight, and `R` is the king in French and Spanish.
    for (role, twin) in [(Role::King, Role::Knight), (Role::Rook, Role::King)] {
        if origin.role == Some(role) && match_step(position, step, Origin { role: Some(twin), ..origin }).is_some() {
            return NotationError::TwinLetter(Stone::new(position.mover(), role), to);
        }
    }
    let men = step.origins().flat_map(|origin| men(position, origin, to));
    let complaints = men.filter_map(|from| position.judge(literal(position, step, from)).err());
    let nearest = complaints.max_by_key(|error| match error {
        TurnError::WrongWay(_) => 0,
        TurnError::StoneCount { .. } => 1,
        TurnError::Blocked(_) => 2,
        _ => 3,
    });
    let out_of_reach = NotationError::OutOfReach(Stone::new(position.mover(), origin.role.unwrap_or(Role::Pawn)), to);
    match nearest {
        Some(TurnError::WrongWay(_)) if origin.square().is_none() => out_of_reach,
        Some(error) => error.into(),
        None => out_of_reach,
    }
}
