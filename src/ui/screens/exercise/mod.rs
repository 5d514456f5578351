//! A lesson, which is PGN: each game is a step, and its comments say what to do. A turn is an answer.
//!
//! The learner plays the side that starts. A variation is another good answer, unless it is marked `?`: then its
//! comment says what is wrong with it.

mod view;

use crate::{
    game::{Glyph, NodeId},
    language::{Sentence, say},
    record::Reader,
    rules::{Color, Turn, Variant},
    ui::{
        commands::{Commanded, ExerciseCommand, Fact, Keymap},
        parts::{
            context::Context,
            input::Pointer,
            request::Route,
            screen::Screen,
            table::{Access, Happening, Table, TableAction, cursor::Cursor},
        },
    },
};

pub struct Exercise {
    table: Table,
    /// Counted from 0.
    step: usize,
    steps: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    Table(TableAction),
    Command(ExerciseCommand),
}

impl From<TableAction> for Action {
    fn from(action: TableAction) -> Self {
        Self::Table(action)
    }
}

impl Exercise {
    /// `None` past the last step.
    pub fn new(script: &str, variant: Variant, step: usize) -> Option<Self> {
        let steps = || Reader::new(script, Some(variant));
        let game = steps().nth(step)?.game;
        let cursor = Cursor::One(game.start().board().king(game.start().mover()));
        Some(Self { table: Table::new(game, NodeId::ROOT, Color::White, cursor), step, steps: steps().count() })
    }

    /// Whether it is for the lesson to go on, not for the learner to play.
    fn waits(&self) -> bool {
        self.table.position().mover() != self.table.game.start().mover() || self.table.next().is_none()
    }

    fn answer(&mut self, turn: Turn, context: &mut Context<Action>) {
        let tree = self.table.tree();
        match tree.child(self.table.at(), turn) {
            Some(node) if tree.notes(node).glyphs.contains(&Glyph::MISTAKE) => {
                context.warn(Sentence::quote(&tree.notes(node).comment))
            }
            Some(node) => return self.table.go_to(node),
            None => context.warn(say!("lesson-other-turn")),
        }
        if let Some((_, wanted)) = self.table.next().and_then(|node| tree.origin(node)) {
            self.table.give_hint(wanted);
        }
    }
}

impl Screen for Exercise {
    type Action = Action;

    fn keymap(&self) -> Keymap<Action> {
        let facts = self.table.facts().with(Fact::Live, true).with(Fact::Waiting, self.waits());
        TableAction::board_keys(Keymap::new(facts).with(Action::Command))
            .with(|command| TableAction::Record(command).into())
    }

    fn point(&self, pointer: Pointer) -> Option<Action> {
        TableAction::of(pointer, self.keymap().facts()).map(Action::Table)
    }

    fn act(&mut self, action: Action, context: &mut Context<Action>) {
        match action {
            Action::Table(action) => {
                let waiting = Access::Closed(say!("lesson-waits", key = ExerciseCommand::GoOn.key()));
                let access = if self.waits() { waiting } else { Access::OneTurn };
                if let Some(Happening::Turns(turns)) = self.table.act(action, access, context)
                    && let [turn] = turns[..]
                {
                    self.answer(turn, context);
                }
            }
            Action::Command(ExerciseCommand::GoOn) => match self.table.next() {
                Some(reply) => self.table.go_to(reply),
                None => context.go(Route::Lesson(self.table.game.variant(), self.step + 1)),
            },
        }
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn typed(&self, line: String) -> Option<Action> {
        Some(TableAction::Typed(line).into())
    }
}
