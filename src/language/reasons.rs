//! The sentence for each reason that a lower layer gives.

use std::io;

use super::sentence::{Sentence, say};
use crate::{
    engine::Level,
    game::Game,
    record::{Doubt, Fault, Flaw, Found, Located, Misread, Note, Problem},
    rules::{Color, FenError, FenField, Illegal, MAX_STONES, Outcome, Score, Stone, Unplayable},
    store::{Cause, ConfigError, Trouble, Unreadable},
};

impl Sentence {
    /// Gives the message its `$side` and `$role`.
    pub fn about(self, stone: Stone) -> Self {
        self.with("side", stone.color()).with("role", stone.role())
    }

    /// A player's name, or else the side's. The computer's is saved in English, and shown in any language.
    pub fn name(name: Option<&str>, side: Color) -> Self {
        let Some(name) = name else { return say!("side", side = side) };
        let level = name.rsplit(' ').next().and_then(Level::from_text);
        let computer = level.map(|level| say!("computer-name", level = level.number()));
        computer.filter(|computer| computer.to_string() == name).unwrap_or_else(|| Self::quote(name))
    }

    pub fn player(game: &Game, side: Color) -> Self {
        Self::name(game.player(side), side)
    }

    /// The result and its reason, with the players called by their sides.
    pub fn outcome(outcome: Outcome) -> Self {
        Self::outcome_between(outcome, |_| None)
    }

    /// The same with the names that they have. A verb may have to agree with a side, so that is passed as a key.
    pub fn outcome_between(Outcome { score, ending }: Outcome, name: impl Fn(Color) -> Option<String>) -> Self {
        let key = |side| if side == Color::White { "unnamed-white" } else { "unnamed-black" };
        let player = |side| name(side).unwrap_or(key(side).to_owned());
        match score {
            Score::Draw => say!("outcome-draw", ending = ending),
            Score::Win(side) => {
                say!("outcome-win", ending = ending, winner = player(side), loser = player(!side), side = !side)
            }
        }
    }

    /// `a, b or c`.
    fn any_of(candidates: &[String]) -> Self {
        match candidates {
            [most @ .., last] if !most.is_empty() => say!("any-of", most = most.join(", "), last = last.as_str()),
            _ => Self::quote(candidates.concat()),
        }
    }
}

impl From<Illegal> for Sentence {
    fn from(illegal: Illegal) -> Self {
        use Illegal::*;
        match illegal {
            GameOver => say!("illegal-game-over"),
            EmptySquare(square) => say!("illegal-empty-square", square = square),
            EnemyMan(stone) => say!("illegal-enemy-man").about(stone),
            EnemyTower(stone) => say!("illegal-enemy-tower").about(stone),
            NoTowers => say!("illegal-no-towers"),
            StoneCount { square, height } => say!("illegal-stone-count", square = square, height = height),
            WrongWay(role) => say!("illegal-wrong-way", role = role),
            Blocked(square) => say!("illegal-blocked", square = square),
            OwnMan(square) => say!("illegal-own-man", square = square),
            KingClimbed => say!("illegal-king-climbed"),
            PawnFindsNothing(square) => say!("illegal-pawn-finds-nothing", square = square),
            PawnBlocked(square) => say!("illegal-pawn-blocked", square = square),
            PawnClimbsDiagonally => say!("illegal-pawn-climbs-diagonally"),
            TavreliPawn => say!("illegal-tavreli-pawn"),
            NoDoubleStep => say!("illegal-no-double-step"),
            NoEnPassant => say!("illegal-no-en-passant"),
            CastlingRightLost => say!("illegal-castling-right-lost"),
            CastlingRookCovered => say!("illegal-castling-rook-covered"),
            CastlingBlocked(square) => say!("illegal-castling-blocked", square = square),
            CastlingAttacked(square) => say!("illegal-castling-attacked", square = square),
            StaysInCheck(stone, square) => say!("illegal-stays-in-check", square = square).about(stone),
            IntoCheck(stone, square) => say!("illegal-into-check", square = square).about(stone),
            Pinned(stone, square) => say!("illegal-pinned", square = square).about(stone),
            Uncovers(stone) => say!("illegal-uncovers").about(stone),
            PromotionDue => say!("illegal-promotion-due"),
            NoPromotion => say!("illegal-no-promotion"),
            TiedPromotion(role) => say!("illegal-tied-promotion", role = role),
            PushDue(owner) => say!("illegal-push-due", side = owner),
            NoPushes => say!("illegal-no-pushes"),
            PushOnFirstTurn => say!("illegal-push-on-first-turn"),
            PushAstray => say!("illegal-push-astray"),
            PushBlocked(square) => say!("illegal-push-blocked", square = square),
            NoPawnToPush { owner, to } => say!("illegal-no-pawn-to-push", side = owner, square = to),
            OwnersChoiceDue(owner) => say!("illegal-owners-choice-due", side = owner),
        }
    }
}

impl From<FenError> for Sentence {
    fn from(error: FenError) -> Self {
        use FenError::*;
        match error {
            Fields => say!("fen-fields"),
            Shape => say!("fen-shape"),
            Symbol(symbol) => say!("fen-symbol", symbol = format!("{symbol:?}")),
            Field(FenField::Mover) => say!("fen-mover"),
            Field(FenField::Castling) => say!("fen-castling-field"),
            Field(FenField::EnPassant) => say!("fen-en-passant"),
            Field(FenField::QuietTurns) => say!("fen-quiet-turns"),
            Field(FenField::MoveNumber) => say!("fen-move-number"),
            NotRussian => say!("fen-not-russian"),
            BornAmazon => say!("fen-born-amazon"),
            CoveredPromotion(square) => say!("fen-covered-promotion", square = square),
            Unplayable(unplayable) => unplayable.into(),
        }
    }
}

impl From<Unplayable> for Sentence {
    fn from(unplayable: Unplayable) -> Self {
        use Unplayable::*;
        match unplayable {
            TooManyStones => say!("fen-too-many-stones", most = MAX_STONES),
            Kings(side) => say!("fen-kings", side = side),
            CoveredKing(square) => say!("fen-covered-king", square = square),
            PawnOnLastRank(square) => say!("fen-pawn-on-last-rank", square = square),
            PawnOnFirstRank(square) => say!("fen-pawn-on-first-rank", square = square),
            Castling(right) => say!("fen-castling-right", letter = right.letter()),
            WaitingSideInCheck(side) => say!("fen-waiting-side-in-check", side = side),
        }
    }
}

impl From<&Misread> for Sentence {
    fn from(misread: &Misread) -> Self {
        match misread {
            Misread::NotATurn => say!("misread-not-a-turn"),
            &Misread::Illegal(illegal) => illegal.into(),
            &Misread::OutOfReach(stone, to) => say!("misread-out-of-reach", square = to).about(stone),
            &Misread::OtherMan(square, stone) => say!("misread-other-man", square = square).about(stone),
            &Misread::OddLetter(letter) => say!("misread-odd-letter", letter = letter),
            &Misread::TwinLetter(stone, to) => say!("misread-twin-letter", square = to).about(stone),
            Misread::Ambiguous(candidates) => say!("misread-ambiguous", candidates = Self::any_of(candidates)),
            Misread::Incomplete(_, lack, candidates) => {
                say!("misread-lacking", reason = Self::from(*lack), candidates = Self::any_of(candidates))
            }
        }
    }
}

impl From<&Problem> for Sentence {
    fn from(problem: &Problem) -> Self {
        match *problem {
            Problem::Flaw(Flaw::OpenComment) => say!("problem-open-comment"),
            Problem::Flaw(Flaw::OpenParenthesis) => say!("problem-open-parenthesis"),
            Problem::Flaw(Flaw::OpenTag) => say!("problem-open-tag"),
            Problem::Flaw(Flaw::TooManyTurns) => say!("problem-too-many-turns"),
            Problem::Flaw(Flaw::TooDeep) => say!("problem-too-deep"),
            Problem::Turn(ref misread) => misread.into(),
            Problem::WrongNumber { number, side } => say!("problem-wrong-number", number = number, side = side),
            Problem::Fen(error) => say!("problem-fen", reason = Self::from(error)),
            Problem::Flaw(Flaw::TooManyWords) => say!("problem-too-many-words"),
            Problem::NullMove => say!("problem-null-move"),
            Problem::ProseRunsIntoTurn => say!("problem-interrupted"),
            Problem::OtherGame => say!("problem-other-game"),
            Problem::Contradiction { tag, flag } => say!("problem-contradiction", tag = tag, flag = flag),
            Problem::NewerFormat => say!("problem-newer-format"),
        }
    }
}

fn located<T>(Located { line, column, quote, .. }: &Located<T>, reason: Sentence) -> Sentence {
    say!("fault", line = *line, column = *column, words = quote.as_str(), reason = reason)
}

impl From<&Fault> for Sentence {
    fn from(fault: &Fault) -> Self {
        located(fault, Self::from(&fault.what))
    }
}

impl From<&Note> for Sentence {
    fn from(note: &Note) -> Self {
        match *note {
            Note::VariantGuessed(variant) => say!("note-variant-guessed", variant = variant),
            Note::Renumbered { written, fen } => say!("note-renumbered", written = written, fen = fen),
            Note::CastlingDropped(letter) => say!("note-castling-dropped", letter = letter),
            Note::At(ref found) => located(found, Self::from(&found.what)),
            Note::ProseKept => say!("note-prose-kept"),
            Note::ResultOverruled { declared, actual } => say!(
                "note-result-overruled",
                declared = declared.to_string(),
                score = actual.score.to_string(),
                ending = actual.ending,
            ),
        }
    }
}

impl From<&Found> for Sentence {
    fn from(found: &Found) -> Self {
        match *found {
            Found::Continuation => say!("note-goes-on"),
            Found::PassedOver => say!("note-passed-over"),
            Found::Start => say!("note-start"),
            Found::Ending => say!("note-result-in-prose"),
            Found::NoEnding => say!("note-no-ending"),
            Found::Cut => say!("note-cut"),
            Found::OtherMan(square, man) => say!("note-other-man", square = square).about(man),
        }
    }
}

impl From<Doubt> for Sentence {
    fn from(doubt: Doubt) -> Self {
        match doubt {
            Doubt::Guessed(encoding) => say!("note-encoding", encoding = encoding.name()),
            Doubt::Damaged(encoding) => say!("note-bad-bytes", encoding = encoding.name()),
        }
    }
}

impl From<io::Error> for Sentence {
    fn from(error: io::Error) -> Self {
        Self::from(&Cause::from(error))
    }
}

impl From<&Cause> for Sentence {
    fn from(cause: &Cause) -> Self {
        match cause {
            Cause::System(kind, words) => {
                let kind = match kind {
                    io::ErrorKind::NotFound => "missing",
                    io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => "forbidden",
                    io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "full",
                    _ => "other",
                };
                say!("file-system", kind = kind, words = words.as_str())
            }
            Cause::TooLarge(most) => say!("file-too-large", mebibytes = (most >> 20) as usize),
            Cause::TooManyGames => say!("file-too-many-games"),
            Cause::Excess(problem) => problem.into(),
            Cause::NoDataFolder => say!("file-no-data-folder"),
            Cause::NotOnShelf => say!("file-not-on-shelf"),
            Cause::NotAFile => say!("file-not-a-file"),
            Cause::Exists => say!("file-exists"),
            Cause::Encoding(Doubt::Guessed(encoding)) => say!("file-in-other-encoding", encoding = encoding.name()),
            Cause::Encoding(Doubt::Damaged(encoding)) => say!("file-has-bad-bytes", encoding = encoding.name()),
            Cause::Changed => say!("file-changed"),
            Cause::OpenEnded => say!("file-open-ended"),
            Cause::NoGame => say!("file-without-game"),
            &Cause::NoSuchGame { index, count } => say!("file-without-that-game", number = index + 1, count = count),
            Cause::Fault(fault) => fault.into(),
        }
    }
}

impl From<Unreadable> for Sentence {
    fn from(Unreadable { path, cause }: Unreadable) -> Self {
        match &cause {
            Cause::Fault(fault) => say!("fault-in-file", path = path.as_path(), fault = Self::from(fault)),
            _ => say!("file-unreadable", path = path.as_path(), reason = Self::from(&cause)),
        }
    }
}

impl From<ConfigError> for Sentence {
    fn from(ConfigError { path, trouble }: ConfigError) -> Self {
        let path = path.as_path();
        match trouble {
            Trouble::File(cause) => say!("settings-unusable", path = path, reason = Self::from(&cause)),
            Trouble::Syntax { line } => say!("settings-syntax", path = path, line = line),
            Trouble::UnknownKey { line, key } => say!("settings-unknown", path = path, line = line, key = key),
            Trouble::WrongValue { line, key } => say!("settings-value", path = path, line = line, key = key),
        }
    }
}
