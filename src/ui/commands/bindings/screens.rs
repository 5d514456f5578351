//! What each screen with a board adds.

use crossterm::event::KeyCode::{self, *};

use super::{BoardCommand, Direction};
use crate::rules::{self, Color, Role};
use crate::ui::commands::{
    binding::{Binding, CommandSet, Topic, binding, menu_item},
    conditions::Condition::*,
};

/// In a game that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    TakeBack,
    Restore,
    Return,
    Resign,
    OfferDraw,
    ClaimDraw,
    Pause,
    Unpause,
    GiveTime,
    Rematch,
    /// Whether the board is to face whoever is to move.
    TurnBoard(bool),
}

impl CommandSet for PlayCommand {
    const TOPIC: Topic = Topic::Game;
    const BINDINGS: &[(Self, Binding)] = &[
        (
            Self::Return,
            binding("do-return", &[Esc])
                .topic(Topic::Stepping)
                .when(&[LookingBack, Idle])
                .unless(&[HasHint])
                .hint("hint-return", &[]),
        ),
        (
            Self::TakeBack,
            menu_item("do-take-turn-back", 'u')
                .topic(Topic::Stepping)
                .keys(&[Char('u')])
                .typed(&["undo"])
                .hint("hint-undo", &[Idle]),
        ),
        (
            Self::Restore,
            menu_item("do-restore", 'y')
                .topic(Topic::Stepping)
                .keys(&[Char('y')])
                .typed(&["redo"])
                .hint("hint-redo", &[Idle]),
        ),
        (Self::OfferDraw, menu_item("do-offer-draw", 'd').typed(&["draw"])),
        (Self::ClaimDraw, menu_item("do-claim-draw", 'c').when(&[CanClaim])),
        (Self::ClaimDraw, binding("do-claim-draw", &[]).typed(&["claim"])),
        (Self::Resign, menu_item("do-resign", 'r').typed(&["resign"])),
        (Self::Pause, menu_item("do-pause", 'p').keys(&[Char('p')]).typed(&["pause"])),
        (Self::Unpause, menu_item("do-unpause", 'p').keys(&[Char('p')]).typed(&["go"])),
        (Self::GiveTime, menu_item("do-give-time", '+').typed(&["time"])),
        (Self::Rematch, binding("do-rematch", &[]).typed(&["rematch"])),
        (Self::TurnBoard(true), menu_item("do-turn-board", 'b').typed(&["turn"])),
        (Self::TurnBoard(false), menu_item("do-still-board", 'b').typed(&["still"])),
    ];
}

/// In a replay, and after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyCommand {
    Board(BoardCommand),
    /// By so many squares right and up. The arrows step through the game.
    Cursor(i8, i8),
    Autoplay,
    Pace(Direction),
    Engine,
    Threat,
    /// The line at this place among those that are shown.
    PlayOut(usize),
    Return,
    Rematch,
    Review,
    StopReview,
    Summary,
    PlayOn,
    OtherVariant,
    /// Into the save of the game that has just been played.
    Save,
    SaveCopy,
    AddExercise,
}

const ARROW_STEP: Binding = binding("do-step", &[]).topic(Topic::Stepping).when(&[Idle]).hint("hint-step", &[]);
const ARROW_FORK: Binding = binding("do-variation", &[])
    .topic(Topic::Stepping)
    .when(&[Idle])
    .hint("hint-variation", &[HasFork])
    .no_hint_when(&[Evaluated, EngineOn]);
/// The board has these keys too. They are bound again to get a hint on this screen.
const MISTAKE: Binding = binding("do-mistake", &[]).hint("hint-mistakes", &[Evaluated, Idle]).no_hint_when(&[EngineOn]);
const LETTER_CURSOR: Binding = binding("do-cursor", &[]).topic(Topic::Moving);
const PACE: Binding = binding("do-pace", &[]).topic(Topic::Stepping).hint("hint-pace", &[]);
const PLAY_OUT: Binding = binding("do-play-out", &[]).when(&[Idle, HasLines]);

impl CommandSet for StudyCommand {
    const TOPIC: Topic = Topic::Advice;
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::StopReview, binding("do-stop-review", &[Esc]).hint("hint-stop-review", &[])),
        (Self::Board(BoardCommand::Step(-1)), ARROW_STEP.keys(&[Left])),
        (Self::Board(BoardCommand::Step(1)), ARROW_STEP.keys(&[Right])),
        (Self::Board(BoardCommand::Variation(Direction::Back)), ARROW_FORK.keys(&[Up])),
        (Self::Board(BoardCommand::Variation(Direction::Forward)), ARROW_FORK.keys(&[Down])),
        (Self::Cursor(-1, 0), LETTER_CURSOR.keys(&[Char('h')])),
        (Self::Cursor(0, -1), LETTER_CURSOR.keys(&[Char('j')])),
        (Self::Cursor(0, 1), LETTER_CURSOR.keys(&[Char('k')])),
        (Self::Cursor(1, 0), LETTER_CURSOR.keys(&[Char('l')])),
        (Self::Board(BoardCommand::Mistake(Direction::Forward)), MISTAKE.keys(&[Char('n')])),
        (Self::Board(BoardCommand::Mistake(Direction::Back)), MISTAKE.keys(&[Char('b')])),
        (Self::Pace(Direction::Forward), PACE.keys(&[Char('+'), Char('=')])),
        (Self::Pace(Direction::Back), PACE.keys(&[Char('-')])),
        (
            Self::Return,
            binding("do-leave-line", &[Esc])
                .topic(Topic::Stepping)
                .when(&[Idle])
                .unless(&[HasHint])
                .hint("hint-return", &[]),
        ),
        (Self::PlayOut(0), PLAY_OUT.keys(&[Char('1')]).hint("hint-play-out", &[])),
        (Self::PlayOut(1), PLAY_OUT.keys(&[Char('2')])),
        (Self::PlayOut(2), PLAY_OUT.keys(&[Char('3')])),
        (Self::Engine, binding("do-engine", &[Char('a')]).typed(&["engine"]).hint("hint-engine", &[Idle])),
        (Self::Threat, binding("do-threat", &[Char('t')]).typed(&["threat"]).hint("hint-threat", &[Idle, EngineOn])),
        (Self::Rematch, menu_item("do-rematch", 'a').typed(&["rematch"]).when(&[JustPlayed])),
        (
            Self::Summary,
            menu_item("do-summary", 's')
                .keys(&[Char('s')])
                .typed(&["summary"])
                .hint("hint-summary", &[Idle])
                .no_hint_when(&[EngineOn, HasLines]),
        ),
        (
            Self::Review,
            menu_item("do-review", 'r')
                .keys(&[Char('r')])
                .typed(&["review"])
                .hint("hint-review", &[Idle])
                .no_hint_when(&[Evaluated, EngineOn]),
        ),
        (
            Self::Autoplay,
            binding("do-autoplay", &[Char(' ')])
                .topic(Topic::Stepping)
                .typed(&["autoplay"])
                .when(&[Idle])
                .hint("hint-autoplay", &[FromFile, Watching])
                .no_hint_when(&[Evaluated, EngineOn]),
        ),
        (Self::OtherVariant, binding("do-other-variant", &[Char('o')]).topic(Topic::Game)),
        (Self::PlayOn, menu_item("do-play-on", 'p').typed(&["play"]).when(&[FromFile])),
        (Self::PlayOn, menu_item("do-take-back", 'u').topic(Topic::Game).typed(&["reopen"]).when(&[JustPlayed])),
        (Self::PlayOn, binding("do-take-back", &[Char('u')]).topic(Topic::Game).when(&[JustPlayed, AtFinalTurn])),
        (Self::SaveCopy, binding("do-save-copy", &[]).typed(&["save"]).unless(&[JustPlayed])),
        (Self::Save, binding("do-save-line", &[]).typed(&["save"]).when(&[JustPlayed])),
        (Self::AddExercise, menu_item("do-add-exercise", 'd').typed(&["exercise"])),
    ];
}

/// In a lesson, a puzzle, or a mistake that is tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseCommand {
    GoOn,
    Hint,
    Reveal,
    Analyse,
    Next(Direction),
    Contents,
}

const NEXT: Binding = binding("do-next-exercise", &[]);

impl CommandSet for ExerciseCommand {
    const TOPIC: Topic = Topic::Solving;
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::GoOn, binding("do-go-on", &[Enter, Char(' ')]).hint("hint-go-on", &[])),
        (
            Self::Hint,
            menu_item("do-hint", 'i').keys(&[Char('i')]).typed(&["hint"]).when(&[CanHint]).hint("hint-hint", &[Idle]),
        ),
        (
            Self::Reveal,
            menu_item("do-reveal", 's')
                .keys(&[Char('s')])
                .typed(&["answer"])
                .when(&[CanHint])
                .hint("hint-reveal", &[Idle]),
        ),
        (Self::Analyse, menu_item("do-analyse", 'a').keys(&[Char('a')]).typed(&["analyse"]).hint("hint-analyse", &[])),
        (Self::Next(Direction::Forward), NEXT.keys(&[Char('n')]).typed(&["next"]).hint("hint-skip", &[Idle, CanHint])),
        (Self::Next(Direction::Back), NEXT.keys(&[Char('b')]).typed(&["previous"])),
        (Self::Contents, menu_item("do-contents", 'g').keys(&[Char('g')]).typed(&["contents"])),
    ];
}

/// In setting a position up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    /// By so many squares right and up, as the screen shows them.
    Cursor(i8, i8),
    /// Uses the tool.
    Choose,
    Tool(Direction),
    PutBack,
    Stones(Direction),
    Put(Color, Role),
    Remove,
    Officer,
    Mover,
    Castling(rules::Right),
    Variant,
    Undo,
    Flip,
    Prompt,
    Play {
        against_computer: bool,
    },
    Analyse,
    AddExercise,
    Clear,
    Start,
}

const CURSOR: Binding = binding("do-cursor", &[]).hint("hint-move", &[]);
const STONES: Binding = binding("do-stones", &[]).when(&[Splitting]).hint("hint-stones", &[]);
const CASTLING: Binding = binding("do-castling", &[]);

const fn put(side: Color, role: Role, key: &'static [KeyCode]) -> (EditorCommand, Binding) {
    let label = match side {
        Color::White => "do-put-white",
        Color::Black => "do-put-black",
    };
    (EditorCommand::Put(side, role), binding(label, key))
}

impl CommandSet for EditorCommand {
    const TOPIC: Topic = Topic::Arranging;
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Cursor(-1, 0), CURSOR.keys(&[Left])),
        (Self::Cursor(0, 1), CURSOR.keys(&[Up])),
        (Self::Cursor(0, -1), CURSOR.keys(&[Down])),
        (Self::Cursor(1, 0), CURSOR.keys(&[Right])),
        put(Color::White, Role::King, &[Char('K')]),
        put(Color::White, Role::Queen, &[Char('Q')]),
        put(Color::White, Role::Rook, &[Char('R')]),
        put(Color::White, Role::Bishop, &[Char('B')]),
        put(Color::White, Role::Knight, &[Char('N')]),
        put(Color::White, Role::Pawn, &[Char('P')]),
        put(Color::White, Role::Amazon, &[Char('A')]),
        put(Color::Black, Role::King, &[Char('k')]),
        put(Color::Black, Role::Queen, &[Char('q')]),
        put(Color::Black, Role::Rook, &[Char('r')]),
        put(Color::Black, Role::Bishop, &[Char('b')]),
        put(Color::Black, Role::Knight, &[Char('n')]),
        put(Color::Black, Role::Pawn, &[Char('p')]),
        put(Color::Black, Role::Amazon, &[Char('a')]),
        (Self::Stones(Direction::Forward), STONES.keys(&[Char('+'), Char('=')])),
        (Self::Stones(Direction::Back), STONES.keys(&[Char('-')])),
        (Self::PutBack, binding("do-drop-tool", &[Esc]).when(&[Carrying]).hint("hint-put-back", &[])),
        (Self::Remove, binding("do-remove", &[Char('x'), Delete, Backspace]).hint("hint-remove", &[Idle])),
        (Self::Undo, binding("do-undo", &[Char('u')]).typed(&["undo"]).hint("hint-undo", &[Idle])),
        (Self::Choose, binding("do-use-tool", &[Enter, Char(' ')])),
        (Self::Tool(Direction::Forward), binding("do-tool", &[Tab])),
        (Self::Tool(Direction::Back), binding("do-tool", &[BackTab])),
        (Self::Officer, binding("do-officer", &[Char('o')]).when(&[HasTowers])),
        (Self::Mover, binding("do-mover", &[Char('t')])),
        (Self::Castling(rules::Right::ALL[0]), CASTLING.keys(&[Char('1')])),
        (Self::Castling(rules::Right::ALL[1]), CASTLING.keys(&[Char('2')])),
        (Self::Castling(rules::Right::ALL[2]), CASTLING.keys(&[Char('3')])),
        (Self::Castling(rules::Right::ALL[3]), CASTLING.keys(&[Char('4')])),
        (Self::Variant, binding("do-variant", &[Char('v')])),
        (Self::Flip, binding("do-flip", &[Char('f')]).typed(&["flip"])),
        (Self::Prompt, binding("do-type-fen", &[Char(':')])),
        (Self::Play { against_computer: false }, menu_item("do-play", 'p').typed(&["play"]).unless(&[Unplayable])),
        (
            Self::Play { against_computer: true },
            menu_item("do-play-computer", 'e').typed(&["computer"]).unless(&[Unplayable]),
        ),
        (Self::Analyse, menu_item("do-analyse", 'a').typed(&["analyse"]).unless(&[Unplayable])),
        (Self::AddExercise, menu_item("do-add-exercise", 'd').typed(&["exercise"]).unless(&[Unplayable])),
        (Self::Clear, menu_item("do-clear", 'c').keys(&[Char('c')]).typed(&["clear"])),
        (Self::Start, menu_item("do-start", 's').keys(&[Char('s')]).typed(&["start"])),
    ];
}
