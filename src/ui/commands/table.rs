//! Every key, typed name and item of the game's menu, each stated once, by context. A test holds `docs/keys.md` to it.

use tui_input::InputRequest;

use super::{
    command::{Commanded, Row, item, row},
    facts::Fact::*,
    key::Key::*,
};

/// One way or the other, in a list or through a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back = -1,
    On = 1,
}

/// Whatever is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShellCommand {
    Interrupt,
    Suspend,
}

impl Commanded for ShellCommand {
    const ROWS: &[(Self, Row)] =
        &[(Self::Interrupt, row("do-interrupt", &[Ctrl('c')])), (Self::Suspend, row("do-suspend", &[Ctrl('z')]))];
}

/// On every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommonCommand {
    OtherGames,
    Look,
    Lobby,
    Menu,
    Help,
    Quit,
}

impl Commanded for CommonCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::OtherGames, row("do-back-to-list", &[Esc]).when(&[FromList, Idle]).unless(&[Reviewed])),
        (Self::OtherGames, item("do-other-games", 'g').typed(&["games"]).when(&[FromFile])),
        (Self::Look, item("do-look", 'l').typed(&["look"]).when(&[AtTable])),
        (Self::Lobby, row("do-back-to-lobby", &[Esc]).when(&[Nested]).hint("hint-back", &[])),
        (Self::Lobby, item("do-lobby", 'o').typed(&["leave"]).when(&[AtTable])),
        (Self::Menu, row("do-menu", &[Char('m')]).when(&[JustPlayed]).hint("hint-after-game", &[])),
        (Self::Menu, row("do-menu", &[Char('m')]).typed(&["menu"]).when(&[AtTable]).hint("hint-menu", &[])),
        (Self::Help, row("do-help", &[Char('?')]).typed(&["help", "?"]).hint("hint-help", &[])),
        (Self::Quit, row("do-quit", &[Char('q')]).typed(&["quit", "q"]).hint("hint-quit", &[])),
    ];
}

/// Making a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryCommand {
    /// By so many squares right and up, as the screen shows them.
    Cursor(i8, i8),
    Round(Way),
    Choose,
    Stones(Way),
    Digit(u8),
    PutBack,
}

const CURSOR: Row = row("do-cursor", &[]).hint("hint-move", &[Pointing]).unless(&[Pushing]);
const PAWNS: Row = row("do-cursor", &[]).when(&[Pushing]);
const CHOOSE: Row = row("do-choose", &[Enter, Char(' ')]);
const STONES: Row = row("do-stones", &[]).when(&[Towers]);

impl Commanded for EntryCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Cursor(-1, 0), CURSOR.keys(&[Left, Char('h')])),
        (Self::Cursor(0, 1), CURSOR.keys(&[Up, Char('k')])),
        (Self::Cursor(0, -1), CURSOR.keys(&[Down, Char('j')])),
        (Self::Cursor(1, 0), CURSOR.keys(&[Right, Char('l')])),
        (Self::Round(Way::Back), PAWNS.keys(&[Left, Char('h'), Up, Char('k')]).hint("hint-pawn", &[])),
        (Self::Round(Way::On), PAWNS.keys(&[Right, Char('l'), Down, Char('j')]).hint("hint-pawn", &[])),
        (Self::Round(Way::On), row("do-round", &[Tab]).hint("hint-try", &[Watching])),
        (Self::Round(Way::Back), row("do-round", &[BackTab])),
        (Self::Choose, CHOOSE.when(&[Idle]).hint("hint-pick-up", &[Pointing])),
        (Self::Choose, CHOOSE.when(&[Carrying]).hint("hint-put-down", &[])),
        (Self::Choose, CHOOSE.when(&[Pushing]).hint("hint-push", &[])),
        (Self::Stones(Way::On), STONES.keys(&[Char('+'), Char('=')]).hint("hint-stones", &[Splitting])),
        (Self::Stones(Way::Back), STONES.keys(&[Char('-')]).hint("hint-stones", &[Splitting])),
        (Self::Digit(0), STONES.keys(&[Char('0')])),
        (Self::Digit(1), STONES.keys(&[Char('1')])),
        (Self::Digit(2), STONES.keys(&[Char('2')])),
        (Self::Digit(3), STONES.keys(&[Char('3')])),
        (Self::Digit(4), STONES.keys(&[Char('4')])),
        (Self::Digit(5), STONES.keys(&[Char('5')])),
        (Self::Digit(6), STONES.keys(&[Char('6')])),
        (Self::Digit(7), STONES.keys(&[Char('7')])),
        (Self::Digit(8), STONES.keys(&[Char('8')])),
        (Self::Digit(9), STONES.keys(&[Char('9')])),
        (Self::PutBack, row("do-put-back", &[Esc]).when(&[Carrying]).hint("hint-put-back", &[])),
        (Self::PutBack, row("do-put-back", &[Esc]).when(&[Holding]).hint("hint-move-back", &[])),
    ];
}

/// At any game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableCommand {
    Prompt,
    /// By so many turns.
    Step(isize),
    Start,
    End,
    Variation(Way),
    Mistake(Way),
    Flip,
    Hint,
    DropHint,
}

const MISTAKE: Row = row("do-mistake", &[]).when(&[Editable]).hint("hint-mistakes", &[Reviewed, Idle]);

impl Commanded for TableCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Prompt, row("do-prompt", &[Char(':')]).hint("hint-type", &[Idle, Live])),
        (Self::Step(-1), row("do-step", &[Char('u')]).typed(&["back", "undo"]).hint("hint-back", &[Idle, Live])),
        (Self::Step(1), row("do-step", &[Char('U')]).typed(&["forward"]).hint("hint-forward", &[LookingBack, Idle])),
        (Self::Step(-15), row("do-leap", &[PageUp])),
        (Self::Step(15), row("do-leap", &[PageDown])),
        (Self::Start, row("do-ends", &[Home]).typed(&["start"])),
        (Self::End, row("do-ends", &[End]).typed(&["end"])),
        (Self::Variation(Way::On), row("do-variation", &[Char('v')]).typed(&["variation"]).when(&[Editable])),
        (Self::Mistake(Way::On), MISTAKE.keys(&[Char('n')]).typed(&["next"])),
        (Self::Mistake(Way::Back), MISTAKE.keys(&[Char('N')]).typed(&["previous"])),
        (Self::Flip, row("do-flip", &[Char('f')]).typed(&["flip"]).hint("hint-flip", &[Idle, Live])),
        (Self::Hint, item("do-hint", 'h').typed(&["hint"]).when(&[Editable, CanHint])),
        (Self::DropHint, row("do-drop-hint", &[Esc]).when(&[HasHint])),
    ];
}

/// The comments and variations of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordCommand {
    Comment,
    Read,
    MakeMainLine,
    DeleteVariation,
    ShowFen,
}

impl Commanded for RecordCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Comment, item("do-comment", 't').typed(&["comment"]).when(&[Editable])),
        (Self::Read, item("do-read", 'w').keys(&[Char('w')]).typed(&["read"]).when(&[HasComment])),
        (
            Self::MakeMainLine,
            item("do-main-line", 'v').typed(&["main"]).when(&[Editable, InVariation]).unless(&[HasResult]),
        ),
        (Self::DeleteVariation, item("do-delete-variation", 'x').typed(&["delete"]).when(&[Editable, InVariation])),
        (Self::ShowFen, item("do-fen", 'f').typed(&["fen"])),
    ];
}

/// In a game that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Return,
    Resign,
    OfferDraw,
    ClaimDraw,
    Pause,
    Rematch,
    TurnBoard,
}

impl Commanded for PlayCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Return, row("do-return", &[Esc]).when(&[LookingBack]).hint("hint-return", &[])),
        (Self::Resign, item("do-resign", 'r').typed(&["resign"])),
        (Self::OfferDraw, item("do-offer-draw", 'd').typed(&["draw"])),
        (Self::ClaimDraw, item("do-claim-draw", 'c').typed(&["claim"])),
        (Self::Pause, item("do-pause", 'p').keys(&[Char('p')]).typed(&["pause"]).when(&[Clock]).unless(&[Paused])),
        (Self::Pause, item("do-unpause", 'p').keys(&[Char('p')]).typed(&["go"]).when(&[Clock, Paused])),
        (Self::Rematch, item("do-rematch", 'a').typed(&["rematch"])),
        (Self::TurnBoard, item("do-turn-board", 'b').typed(&["turn"]).when(&[TwoPlay]).unless(&[BoardTurns])),
        (Self::TurnBoard, item("do-still-board", 'b').typed(&["still"]).when(&[TwoPlay, BoardTurns])),
    ];
}

/// In a replay, and after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyCommand {
    Table(TableCommand),
    Autoplay,
    Pace(Way),
    Rematch,
    Review,
    StopReview,
    PlayOn,
    SaveCopy,
}

const ARROW_STEP: Row = row("do-step", &[]).when(&[Idle]).hint("hint-step", &[]);
const ARROW_FORK: Row = row("do-variation", &[]).when(&[Idle]).hint("hint-variation", &[HasFork]);
const PACE: Row = row("do-pace", &[]).when(&[Autoplaying]).hint("hint-pace", &[]);

impl Commanded for StudyCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::StopReview, row("do-stop-review", &[Esc]).when(&[Reviewing]).hint("hint-stop-review", &[])),
        (Self::Table(TableCommand::Step(-1)), ARROW_STEP.keys(&[Left])),
        (Self::Table(TableCommand::Step(1)), ARROW_STEP.keys(&[Right])),
        (Self::Table(TableCommand::Variation(Way::Back)), ARROW_FORK.keys(&[Up])),
        (Self::Table(TableCommand::Variation(Way::On)), ARROW_FORK.keys(&[Down])),
        (
            Self::Autoplay,
            row("do-autoplay", &[Char(' ')])
                .typed(&["autoplay"])
                .when(&[Idle])
                .hint("hint-autoplay", &[FromFile, Watching]),
        ),
        (Self::Pace(Way::On), PACE.keys(&[Char('+'), Char('=')])),
        (Self::Pace(Way::Back), PACE.keys(&[Char('-')])),
        (Self::Rematch, item("do-rematch", 'a').typed(&["rematch"]).when(&[JustPlayed])),
        (Self::Review, item("do-review", 'e').typed(&["review"]).when(&[HasTurns]).unless(&[Reviewing, Reviewed])),
        (Self::PlayOn, item("do-play-on", 'p').typed(&["play"]).when(&[FromFile])),
        (Self::PlayOn, item("do-take-back", 'u').typed(&["reopen"]).when(&[JustPlayed])),
        (Self::SaveCopy, item("do-save-copy", 's').typed(&["save"]).when(&[FromFile, HasTurns])),
    ];
}

/// In a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseCommand {
    GoOn,
}

impl Commanded for ExerciseCommand {
    const ROWS: &[(Self, Row)] =
        &[(Self::GoOn, row("do-go-on", &[Enter, Char(' ')]).when(&[Waiting]).hint("hint-go-on", &[]))];
}

/// In any list or menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowCommand {
    /// To the next row, round the ends.
    Next(Way),
    /// By so many rows, as far as the end.
    Scroll(isize),
    Switch(Way),
    Choose,
}

const SWITCH: Row = row("do-switch", &[]).when(&[OnSwitch]).hint("hint-switch", &[]);

impl Commanded for RowCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Next(Way::Back), row("do-select", &[Up, Char('k'), BackTab]).hint("hint-select", &[])),
        (Self::Next(Way::On), row("do-select", &[Down, Char('j'), Tab]).hint("hint-select", &[])),
        (Self::Scroll(-15), row("do-page", &[PageUp])),
        (Self::Scroll(15), row("do-page", &[PageDown])),
        (Self::Scroll(isize::MIN), row("do-first-last", &[Home])),
        (Self::Scroll(isize::MAX), row("do-first-last", &[End])),
        (Self::Switch(Way::Back), SWITCH.keys(&[Left, Char('h')])),
        (Self::Switch(Way::On), SWITCH.keys(&[Right, Char('l')])),
        (Self::Choose, row("do-take", &[Enter, Char(' ')]).hint("hint-take", &[])),
    ];
}

/// In the opening menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyCommand {
    /// The game at this place among the three.
    Play(usize),
}

impl Commanded for LobbyCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Play(0), row("do-new-game", &[Char('1')])),
        (Self::Play(1), row("do-new-game", &[Char('2')])),
        (Self::Play(2), row("do-new-game", &[Char('3')])),
    ];
}

/// In looking for a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowseCommand {
    Complete,
}

impl Commanded for BrowseCommand {
    const ROWS: &[(Self, Row)] = &[(Self::Complete, row("do-complete", &[Tab]).hint("hint-complete", &[]))];
}

/// In a list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListCommand {
    Resume,
    Filter,
    EndFilter,
    Delete,
}

impl Commanded for ListCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Resume, row("do-resume", &[Char('r')]).hint("hint-resume", &[])),
        (Self::Filter, row("do-filter", &[Char('/')]).hint("hint-filter", &[])),
        (Self::EndFilter, row("do-end-filter", &[Esc]).when(&[Typing]).hint("hint-done", &[])),
        (Self::EndFilter, row("do-end-filter", &[Esc]).when(&[HasText]).hint("hint-all-games", &[])),
        (
            Self::Delete,
            row("do-delete", &[Char('d'), Delete]).when(&[Shelf]).unless(&[Typing]).hint("hint-delete", &[]),
        ),
    ];
}

/// In a dialog, and at the prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogCommand {
    Close,
}

impl Commanded for DialogCommand {
    const ROWS: &[(Self, Row)] = &[(Self::Close, row("do-close", &[Esc]).hint("hint-close", &[]))];
}

/// In the help, and in other pages of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageCommand {
    Turn(Way),
    /// To the next page, or after the last, out.
    ReadOn,
    Scroll(isize),
    Close,
}

const LEAF: Row = row("do-turn-page", &[]).when(&[SeveralPages]);
const SCROLL: Row = row("do-scroll", &[]).when(&[Scrolls]);

impl Commanded for PageCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Turn(Way::Back), LEAF.keys(&[Left, Char('h')]).hint("hint-back", &[])),
        (Self::Turn(Way::On), LEAF.keys(&[Right, Char('l')]).hint("hint-next-page", &[])),
        (Self::ReadOn, row("do-read-on", &[Enter, Char(' ')])),
        (Self::Scroll(-1), SCROLL.keys(&[Up, Char('k')]).hint("hint-scroll", &[])),
        (Self::Scroll(1), SCROLL.keys(&[Down, Char('j')]).hint("hint-scroll", &[])),
        (Self::Scroll(-15), SCROLL.keys(&[PageUp])),
        (Self::Scroll(15), SCROLL.keys(&[PageDown])),
        (Self::Scroll(isize::MIN), SCROLL.keys(&[Home])),
        (Self::Scroll(isize::MAX), SCROLL.keys(&[End])),
        (Self::Close, row("do-close", &[Char('q'), Char('?')])),
    ];
}

/// At the prompt. While it is empty, the board has the other keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptCommand {
    Enter,
    Complete,
    Recall,
}

impl Commanded for PromptCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self::Enter, row("do-enter", &[Enter]).when(&[HasText])),
        (Self::Complete, row("do-complete", &[Tab]).when(&[HasText])),
        (Self::Recall, row("do-recall", &[Up]).hint("hint-recall", &[])),
    ];
}

/// In a question with a typed answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerCommand {
    Keep,
}

impl Commanded for AnswerCommand {
    const ROWS: &[(Self, Row)] = &[(Self::Keep, row("do-keep", &[Enter]).hint("hint-keep", &[]))];
}

/// In any field of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldCommand(pub InputRequest);

const CARET: Row = row("do-caret", &[]).when(&[Typing, HasText]).unless(&[OnSwitch]);
const ERASE: Row = row("do-erase", &[]).when(&[Typing, HasText]);

impl Commanded for FieldCommand {
    const ROWS: &[(Self, Row)] = &[
        (Self(InputRequest::GoToPrevChar), CARET.keys(&[Left])),
        (Self(InputRequest::GoToNextChar), CARET.keys(&[Right])),
        (Self(InputRequest::GoToStart), CARET.keys(&[Home])),
        (Self(InputRequest::GoToEnd), CARET.keys(&[End])),
        (Self(InputRequest::DeletePrevChar), ERASE.keys(&[Backspace, Ctrl('h')])),
        (Self(InputRequest::DeleteNextChar), ERASE.keys(&[Delete])),
        (Self(InputRequest::DeletePrevWord), row("do-erase-word", &[Ctrl('w')]).when(&[Typing, HasText])),
        (
            Self(InputRequest::DeleteLine),
            row("do-erase-all", &[Ctrl('u')]).hint("hint-clear", &[]).when(&[Typing, HasText]),
        ),
    ];
}
