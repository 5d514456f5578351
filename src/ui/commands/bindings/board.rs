//! What every game on the board answers to.

use crossterm::event::KeyCode::*;

use super::Direction;
use crate::ui::commands::{
    binding::{Binding, CommandSet, Topic, binding, menu_item},
    conditions::Condition::*,
};

/// Making a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEntryCommand {
    /// By so many squares right and up, as the screen shows them.
    Cursor(i8, i8),
    /// To the next square that there is a point in choosing: a man that can move, a target, or a pawn to push.
    NextStop(Direction),
    Choose,
    Stones(Direction),
    Digit(u8),
    PutBack,
}

const CURSOR: Binding = binding("do-cursor", &[]).hint("hint-move", &[CursorShown]).unless(&[Pushing]);
const PAWNS: Binding = binding("do-cursor", &[]).when(&[Pushing]);
const CHOOSE: Binding = binding("do-choose", &[Enter, Char(' ')]);
const STONES: Binding = binding("do-stones", &[]).when(&[HasTowers]);
const COUNT: Binding = binding("do-stones", &[]).when(&[HasTowers, Carrying]);

impl CommandSet for TurnEntryCommand {
    const TOPIC: Topic = Topic::Moving;
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Cursor(-1, 0), CURSOR.keys(&[Left])),
        (Self::Cursor(0, 1), CURSOR.keys(&[Up])),
        (Self::Cursor(0, -1), CURSOR.keys(&[Down])),
        (Self::Cursor(1, 0), CURSOR.keys(&[Right])),
        (Self::NextStop(Direction::Back), PAWNS.keys(&[Left, Up]).hint("hint-pawn", &[])),
        (Self::NextStop(Direction::Forward), PAWNS.keys(&[Right, Down]).hint("hint-pawn", &[])),
        (Self::NextStop(Direction::Forward), binding("do-round", &[Tab]).hint("hint-try", &[Watching])),
        (Self::NextStop(Direction::Back), binding("do-round", &[BackTab])),
        (Self::Choose, CHOOSE.when(&[Idle]).hint("hint-pick-up", &[CursorShown])),
        (Self::Choose, CHOOSE.when(&[Carrying]).hint("hint-put-down", &[])),
        (Self::Choose, CHOOSE.when(&[Pushing]).hint("hint-push", &[])),
        (Self::Stones(Direction::Forward), STONES.keys(&[Char('+'), Char('=')]).hint("hint-stones", &[Splitting])),
        (Self::Stones(Direction::Back), STONES.keys(&[Char('-')]).hint("hint-stones", &[Splitting])),
        (Self::Digit(0), COUNT.keys(&[Char('0')])),
        (Self::Digit(1), COUNT.keys(&[Char('1')])),
        (Self::Digit(2), COUNT.keys(&[Char('2')])),
        (Self::Digit(3), COUNT.keys(&[Char('3')])),
        (Self::Digit(4), COUNT.keys(&[Char('4')])),
        (Self::Digit(5), COUNT.keys(&[Char('5')])),
        (Self::Digit(6), COUNT.keys(&[Char('6')])),
        (Self::Digit(7), COUNT.keys(&[Char('7')])),
        (Self::Digit(8), COUNT.keys(&[Char('8')])),
        (Self::Digit(9), COUNT.keys(&[Char('9')])),
        (Self::PutBack, binding("do-put-back", &[Esc]).when(&[Carrying]).hint("hint-put-back", &[])),
        (Self::PutBack, binding("do-put-back", &[Esc]).when(&[HalfTurn]).hint("hint-move-back", &[])),
    ];
}

/// At any game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardCommand {
    Prompt,
    /// By so many turns.
    Step(isize),
    Start,
    End,
    Variation(Direction),
    Mistake(Direction),
    Flip,
    Hint,
    DropHint,
}

const STEP_BACK: Binding = binding("do-step-back", &[]);
const STEP_ON: Binding = binding("do-step-on", &[]);
const MISTAKE: Binding = binding("do-mistake", &[]).topic(Topic::Advice).when(&[Editable]);

impl CommandSet for BoardCommand {
    const TOPIC: Topic = Topic::Stepping;
    const BINDINGS: &[(Self, Binding)] = &[
        (
            Self::Prompt,
            binding("do-prompt", &[Char(':')]).topic(Topic::Moving).hint("hint-type", &[Idle, ExpectsTurns]),
        ),
        (Self::Step(-1), STEP_BACK.keys(&[Char('[')]).typed(&["back"]).hint("hint-back", &[LookingBack, Idle])),
        (
            Self::Step(-1),
            STEP_BACK.keys(&[Char('u')]).typed(&["undo"]).unless(&[InPlay]).hint("hint-back", &[Idle, ExpectsTurns]),
        ),
        (Self::Step(1), STEP_ON.keys(&[Char(']')]).typed(&["forward"]).hint("hint-forward", &[LookingBack, Idle])),
        (Self::Step(1), STEP_ON.keys(&[Char('y')]).unless(&[InPlay])),
        (Self::Step(-15), binding("do-leap", &[PageUp])),
        (Self::Step(15), binding("do-leap", &[PageDown])),
        (Self::Start, binding("do-ends", &[Home]).typed(&["start"])),
        (Self::End, binding("do-ends", &[End]).typed(&["end"])),
        (
            Self::Variation(Direction::Forward),
            binding("do-variation", &[Char('v')]).typed(&["variation"]).when(&[Editable]),
        ),
        (Self::Mistake(Direction::Forward), MISTAKE.keys(&[Char('n')]).typed(&["next"])),
        (Self::Mistake(Direction::Back), MISTAKE.keys(&[Char('b')]).typed(&["previous"])),
        (
            Self::Flip,
            binding("do-flip", &[Char('f')])
                .topic(Topic::Program)
                .typed(&["flip"])
                .hint("hint-flip", &[Idle, ExpectsTurns]),
        ),
        (
            Self::Hint,
            menu_item("do-hint", 'i')
                .topic(Topic::Advice)
                .keys(&[Char('i')])
                .typed(&["hint"])
                .when(&[Editable, CanHint]),
        ),
        (Self::DropHint, binding("do-drop-hint", &[Esc]).topic(Topic::Advice).when(&[HasHint])),
    ];
}

/// The comments and variations of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnnotationCommand {
    Comment,
    Mark,
    Names,
    Read,
    MakeMainLine,
    DeleteVariation,
    EditPosition,
}

impl CommandSet for AnnotationCommand {
    const TOPIC: Topic = Topic::Game;
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Comment, menu_item("do-comment", 't').typed(&["comment"]).when(&[Editable])),
        (Self::Mark, menu_item("do-mark", '!').keys(&[Char('!')]).typed(&["mark"]).when(&[Editable])),
        (Self::Names, menu_item("do-names", 'n').typed(&["names"]).when(&[Editable])),
        (Self::Read, menu_item("do-read", 'w').keys(&[Char('w')]).typed(&["read"])),
        (Self::MakeMainLine, menu_item("do-main-line", 'v').typed(&["main"]).when(&[Editable])),
        (Self::DeleteVariation, menu_item("do-delete-variation", 'x').typed(&["delete"]).when(&[Editable])),
        (Self::EditPosition, menu_item("do-edit-position", 'e').typed(&["edit"])),
    ];
}
