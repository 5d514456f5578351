//! What opens over a screen.

use crossterm::event::KeyCode::*;
use tui_input::InputRequest;

use super::Way;
use crate::ui::commands::{
    command::{Commanded, Row, row},
    facts::Fact::*,
    key::ctrl,
};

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
        (Self(InputRequest::DeletePrevChar), ERASE.keys(&[Backspace, ctrl(b'h')])),
        (Self(InputRequest::DeleteNextChar), ERASE.keys(&[Delete])),
        (Self(InputRequest::DeletePrevWord), row("do-erase-word", &[ctrl(b'w')]).when(&[Typing, HasText])),
        (
            Self(InputRequest::DeleteLine),
            row("do-erase-all", &[ctrl(b'u')]).hint("hint-clear", &[]).when(&[Typing, HasText]),
        ),
    ];
}
