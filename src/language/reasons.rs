//! The sentence for each reason that a lower layer gives.

use std::io;

use super::sentence::{Sentence, say};
use crate::{
    engine::Level,
    game::Game,
    record::{EncodingDoubt, Located, NotationError, Note, PlacedNote, ReadError, ReadErrorKind, SyntaxError},
    rules::{Color, FenError, FenField, MAX_STONES, Outcome, Position, Role, Score, SetupError, Stone, TurnError},
    store::{ConfigError, ConfigErrorKind, DocumentError, FileError},
};

impl Sentence {
    /// Gives the message its `$side` and `$role`.
    pub fn about(self, stone: Stone) -> Self {
        self.with("side", stone.color()).with("role", stone.role())
    }

    /// What makes a game from `start` differ from chess.
    pub fn pitch(start: &Position) -> Self {
        let is_balanced = start.variant().has_pushes() && !start.push_follows();
        let pitch = say!("variant-pitch", variant = start.variant());
        if is_balanced { pitch.followed_by(Some(say!("pitch-first-turn"))) } else { pitch }
    }

    /// The task of winning from `start` in so many `turns`. Where a push can lose, the win need not be a mate.
    pub fn goal_to_win(start: &Position, turns: u8) -> Self {
        let side = start.mover();
        let can_forfeit = start.variant().has_pushes() && !start.board().men(side, Role::Pawn).is_empty();
        let goal = say!("goal-win", side = side, turns = turns, mate = !can_forfeit);
        if can_forfeit { goal.followed_by(Some(say!("goal-forfeit-counts"))) } else { goal }
    }

    /// A stone's name, with what he will become or has been.
    pub fn stone_in_tower(stone: Stone) -> Self {
        match stone.officer() {
            Some(officer) => say!("stone-tied", role = officer),
            None if stone.is_promoted() => say!("stone-promoted", role = stone.role()),
            None => say!("role", role = stone.role()),
        }
    }

    /// A player's name, or else the side's. The computer's is saved in English, and shown in any language.
    pub fn name(name: Option<&str>, side: Color) -> Self {
        let Some(name) = name else { return say!("side", side = side) };
        if let Some(level) = name.rsplit(' ').next().and_then(Level::from_text) {
            let computer = say!("computer-name", level = level.number());
            if computer.to_string() == name {
                return computer;
            }
        }
        Self::quote(name)
    }

    pub fn player(game: &Game, side: Color) -> Self {
        Self::name(game.player(side), side)
    }

    /// The result and its reason, with the players called by their sides.
    pub fn outcome(outcome: Outcome) -> Self {
        Self::outcome_between(outcome, |_| None)
    }

    /// As `outcome`, but with the players' names. A verb may have to agree with a side, so that is passed as a key.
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

impl From<TurnError> for Sentence {
    fn from(error: TurnError) -> Self {
        use TurnError::*;
        match error {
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
            Unplayable(error) => error.into(),
        }
    }
}

impl From<SetupError> for Sentence {
    fn from(error: SetupError) -> Self {
        use SetupError::*;
        match error {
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

impl From<&NotationError> for Sentence {
    fn from(error: &NotationError) -> Self {
        match error {
            NotationError::NotATurn => say!("notation-error-not-a-turn"),
            &NotationError::Illegal(error) => error.into(),
            &NotationError::OutOfReach(stone, to) => say!("notation-error-out-of-reach", square = to).about(stone),
            &NotationError::OtherMan(square, stone) => say!("notation-error-other-man", square = square).about(stone),
            &NotationError::ForeignLetter(letter) => say!("notation-error-foreign-letter", letter = letter),
            &NotationError::TwinLetter(stone, to) => say!("notation-error-twin-letter", square = to).about(stone),
            &NotationError::SquaresApart(from, to) => say!("notation-error-squares-apart", from = from, to = to),
            NotationError::Ambiguous(candidates) => {
                say!("notation-error-ambiguous", candidates = Self::any_of(candidates))
            }
            NotationError::Incomplete(_, lack, candidates) => {
                say!("notation-error-lacking", reason = Self::from(*lack), candidates = Self::any_of(candidates))
            }
        }
    }
}

impl From<&ReadErrorKind> for Sentence {
    fn from(kind: &ReadErrorKind) -> Self {
        match *kind {
            ReadErrorKind::Syntax(SyntaxError::OpenComment) => say!("read-error-open-comment"),
            ReadErrorKind::Syntax(SyntaxError::OpenBracket) => say!("read-error-open-bracket"),
            ReadErrorKind::Syntax(SyntaxError::StrayBracket) => say!("read-error-stray-bracket"),
            ReadErrorKind::Syntax(SyntaxError::UnquotedTag) => say!("read-error-unquoted-tag"),
            ReadErrorKind::Syntax(SyntaxError::OpenTag) => say!("read-error-open-tag"),
            ReadErrorKind::Syntax(SyntaxError::TooManyTurns) => say!("read-error-too-many-turns"),
            ReadErrorKind::Syntax(SyntaxError::TooDeep) => say!("read-error-too-deep"),
            ReadErrorKind::Turn(NotationError::NotATurn) => say!("read-error-not-a-turn"),
            ReadErrorKind::Turn(ref error) => error.into(),
            ReadErrorKind::WrongNumber { number, side } => {
                say!("read-error-wrong-number", number = number, side = side)
            }
            ReadErrorKind::Fen(error) => say!("read-error-fen", reason = Self::from(error)),
            ReadErrorKind::Syntax(SyntaxError::TooManyWords) => say!("read-error-too-many-words"),
            ReadErrorKind::NullMove => say!("read-error-null-move"),
            ReadErrorKind::ProseRunsIntoTurn => say!("read-error-interrupted"),
            ReadErrorKind::TurnInSentence => say!("read-error-turn-in-sentence"),
            ReadErrorKind::EarlyResult => say!("read-error-early-result"),
            ReadErrorKind::OtherPosition => say!("read-error-other-position"),
            ReadErrorKind::Undecoded(EncodingDoubt::Guessed(encoding) | EncodingDoubt::Damaged(encoding)) => {
                say!("read-error-undecoded", encoding = encoding.name())
            }
            ReadErrorKind::OtherGame => say!("read-error-other-game"),
            ReadErrorKind::Contradiction { tag, flag } => say!("read-error-contradiction", tag = tag, flag = flag),
            ReadErrorKind::NewerFormat => say!("read-error-newer-format"),
        }
    }
}

fn located<T>(Located { line, column, quote, .. }: &Located<T>, reason: Sentence) -> Sentence {
    say!("read-error", line = *line, column = *column, words = quote.as_str(), reason = reason)
}

impl From<&ReadError> for Sentence {
    fn from(error: &ReadError) -> Self {
        located(error, Self::from(&error.what))
    }
}

impl From<&Note> for Sentence {
    fn from(note: &Note) -> Self {
        match *note {
            Note::VariantGuessed(variant) => say!("note-variant-guessed", variant = variant),
            Note::Renumbered { written, fen } => say!("note-renumbered", written = written, fen = fen),
            Note::CastlingDropped(letter) => say!("note-castling-dropped", letter = letter),
            Note::At(ref found) => located(found, Self::from(&found.what)),
        }
    }
}

impl From<&PlacedNote> for Sentence {
    fn from(found: &PlacedNote) -> Self {
        match *found {
            PlacedNote::Prose => say!("note-prose"),
            PlacedNote::NoVariation => say!("note-no-variation"),
            PlacedNote::Unnumbered => say!("note-unnumbered"),
            PlacedNote::UnusedPosition => say!("note-unused-position"),
            PlacedNote::DoubtfulEnd => say!("note-doubtful-end"),
            PlacedNote::OtherResult(earlier) => say!("note-other-result", earlier = earlier.to_string()),
            PlacedNote::NoResult => say!("note-no-result"),
            PlacedNote::Overruled(actual) => {
                say!("note-result-overruled", score = actual.score.to_string(), ending = actual.ending)
            }
            PlacedNote::Continuation => say!("note-goes-on"),
            PlacedNote::PassedOver => say!("note-passed-over"),
            PlacedNote::Start => say!("note-start"),
            PlacedNote::Ending => say!("note-result-in-prose"),
            PlacedNote::NoEnding => say!("note-no-ending"),
            PlacedNote::Cut => say!("note-cut"),
            PlacedNote::OtherMan(square, man) => say!("note-other-man", square = square).about(man),
        }
    }
}

impl From<EncodingDoubt> for Sentence {
    fn from(doubt: EncodingDoubt) -> Self {
        match doubt {
            EncodingDoubt::Guessed(encoding) => say!("note-encoding", encoding = encoding.name()),
            EncodingDoubt::Damaged(encoding) => say!("note-bad-bytes", encoding = encoding.name()),
        }
    }
}

impl From<io::Error> for Sentence {
    fn from(error: io::Error) -> Self {
        Self::from(&FileError::from(error))
    }
}

impl From<&FileError> for Sentence {
    fn from(cause: &FileError) -> Self {
        match cause {
            FileError::System(kind, words) => {
                let kind = match kind {
                    io::ErrorKind::NotFound => "missing",
                    io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => "forbidden",
                    io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "full",
                    _ => "other",
                };
                say!("file-system", kind = kind, words = words.as_str())
            }
            FileError::TooLarge(most) => say!("file-too-large", mebibytes = (most >> 20) as usize),
            FileError::TooManyGames => say!("file-too-many-games"),
            FileError::Excess(kind) => kind.into(),
            FileError::NoDataFolder => say!("file-no-data-folder"),
            FileError::NotInSaveFolder => say!("file-not-in-save-folder"),
            FileError::NotAFile => say!("file-not-a-file"),
            FileError::Exists => say!("file-exists"),
            FileError::Encoding(EncodingDoubt::Guessed(encoding)) => {
                say!("file-in-other-encoding", encoding = encoding.name())
            }
            FileError::Encoding(EncodingDoubt::Damaged(encoding)) => {
                say!("file-has-bad-bytes", encoding = encoding.name())
            }
            FileError::Changed => say!("file-changed"),
            FileError::OpenEnded => say!("file-open-ended"),
            FileError::NoGame => say!("file-without-game"),
            &FileError::NoSuchGame { index, count } => {
                say!("file-without-that-game", number = index + 1, count = count)
            }
            FileError::Read(error) => error.into(),
        }
    }
}

impl From<DocumentError> for Sentence {
    fn from(DocumentError { path, cause }: DocumentError) -> Self {
        match &cause {
            FileError::Read(error) => say!("read-error-in-file", path = path.as_path(), error = Self::from(error)),
            _ => say!("file-unreadable", path = path.as_path(), reason = Self::from(&cause)),
        }
    }
}

impl From<ConfigError> for Sentence {
    fn from(ConfigError { path, kind }: ConfigError) -> Self {
        let path = path.as_path();
        match kind {
            ConfigErrorKind::File(cause) => say!("settings-unusable", path = path, reason = Self::from(&cause)),
            ConfigErrorKind::Syntax { line } => say!("settings-syntax", path = path, line = line),
            ConfigErrorKind::UnknownKey { line, key } => say!("settings-unknown", path = path, line = line, key = key),
            ConfigErrorKind::WrongValue { line, key } => say!("settings-value", path = path, line = line, key = key),
        }
    }
}
