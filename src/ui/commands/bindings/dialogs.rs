//! What opens over a screen.

use crossterm::event::KeyCode::*;
use tui_input::InputRequest;

use super::Direction;
use crate::ui::commands::{
    binding::{Binding, CommandSet, binding},
    conditions::Condition::*,
    key::{ALT_BACKSPACE, alt, ctrl},
};

/// In a dialog, and at the prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogCommand {
    Close,
}

impl CommandSet for DialogCommand {
    const BINDINGS: &[(Self, Binding)] = &[(Self::Close, binding("do-close", &[Esc]).hint("hint-close", &[]))];
}

/// In the help, and in other pages of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageCommand {
    Turn(Direction),
    /// To the next page, or after the last, out.
    ReadOn,
    Scroll(isize),
    Close,
}

const TURN_PAGE: Binding = binding("do-turn-page", &[]);
const SCROLL: Binding = binding("do-scroll", &[]);

impl CommandSet for PageCommand {
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Turn(Direction::Back), TURN_PAGE.keys(&[Left, Char('h')]).hint("hint-back", &[])),
        (Self::Turn(Direction::Forward), TURN_PAGE.keys(&[Right, Char('l')]).hint("hint-next-page", &[])),
        (Self::ReadOn, binding("do-read-on", &[Enter, Char(' ')])),
        (Self::Scroll(-1), SCROLL.keys(&[Up, Char('k')]).hint("hint-scroll", &[])),
        (Self::Scroll(1), SCROLL.keys(&[Down, Char('j')]).hint("hint-scroll", &[])),
        (Self::Scroll(-15), SCROLL.keys(&[PageUp])),
        (Self::Scroll(15), SCROLL.keys(&[PageDown])),
        (Self::Scroll(isize::MIN), SCROLL.keys(&[Home])),
        (Self::Scroll(isize::MAX), SCROLL.keys(&[End])),
        (Self::Close, binding("do-close", &[Char('q'), Char('?')])),
    ];
}

/// At the prompt. While it is empty, the board has the other keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptCommand {
    Enter,
    Complete,
    Recall,
}

impl CommandSet for PromptCommand {
    const BINDINGS: &[(Self, Binding)] = &[
        (Self::Enter, binding("do-enter", &[Enter]).when(&[HasText])),
        (Self::Complete, binding("do-complete", &[Tab]).when(&[HasText])),
        (Self::Recall, binding("do-recall", &[Up]).hint("hint-recall", &[])),
    ];
}

/// In a question with a typed answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextDialogCommand {
    Keep,
}

impl CommandSet for TextDialogCommand {
    const BINDINGS: &[(Self, Binding)] = &[(Self::Keep, binding("do-keep", &[Enter]).hint("hint-keep", &[]))];
}

/// In any field of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldCommand(pub InputRequest);

const CARET: Binding = binding("do-caret", &[]).when(&[Typing, HasText]).unless(&[OnSwitch]);
const BY_WORD: Binding = binding("do-caret-word", &[]).when(&[Typing, HasText]);
const ERASE_WORD: Binding = binding("do-erase-word", &[]).when(&[Typing, HasText]);
const ERASE: Binding = binding("do-erase", &[]).when(&[Typing, HasText]);

impl CommandSet for FieldCommand {
    const BINDINGS: &[(Self, Binding)] = &[
        (Self(InputRequest::GoToPrevChar), CARET.keys(&[Left])),
        (Self(InputRequest::GoToNextChar), CARET.keys(&[Right])),
        (Self(InputRequest::GoToStart), CARET.keys(&[Home])),
        (Self(InputRequest::GoToEnd), CARET.keys(&[End])),
        (Self(InputRequest::GoToPrevWord), BY_WORD.keys(&[alt(b'b')])),
        (Self(InputRequest::GoToNextWord), BY_WORD.keys(&[alt(b'f')])),
        (Self(InputRequest::DeletePrevChar), ERASE.keys(&[Backspace, ctrl(b'h')])),
        (Self(InputRequest::DeleteNextChar), ERASE.keys(&[Delete])),
        (Self(InputRequest::DeletePrevWord), ERASE_WORD.keys(&[ctrl(b'w'), ALT_BACKSPACE])),
        (Self(InputRequest::DeleteNextWord), ERASE_WORD.keys(&[alt(b'd')])),
        (
            Self(InputRequest::DeleteLine),
            binding("do-erase-all", &[ctrl(b'u')]).hint("hint-clear", &[]).when(&[Typing, HasText]),
        ),
    ];
}
