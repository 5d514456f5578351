use ratatui::layout::Rect;

use super::{PlayScreen, clock::ClockState};
use crate::{
    language::{Sentence, say},
    ui::{
        commands::{CommandSet, CommonCommand, PlayCommand},
        parts::{
            Canvas, Notice, OverlayAreas, ShellStatus, View,
            board::{
                comment, move_list, status,
                turn_entry::TurnPhase,
                view::{self, BoardViewOptions},
            },
            indent,
        },
    },
};

impl View for PlayScreen {
    fn draw(&self, canvas: &mut Canvas, shell: ShellStatus) -> OverlayAreas {
        let board = &self.board;
        let options = BoardViewOptions {
            state: shell.is_saved.then(|| say!("state-saved")),
            clocks: self.times(),
            tally: self.earlier,
            is_past: !board.is_at_end(),
            ..BoardViewOptions::default()
        };
        let room = view::draw(canvas, board, &options);
        let moves = comment::draw(canvas, room.panel, board, &board.tree().notes(board.at()).markup());
        move_list::draw(canvas, moves, board);
        if options.is_past && board.phase() == TurnPhase::Idle {
            let key = PlayCommand::Return.key();
            draw_banner(canvas, room.status, &say!("banner-looking-back", key = key, timed = self.clock.is_some()));
        } else if self.run() == ClockState::Paused {
            draw_banner(canvas, room.status, &say!("banner-paused", key = PlayCommand::Pause.key()));
        } else if self.run() == ClockState::Waiting {
            draw_banner(canvas, room.status, &say!("banner-waiting", side = board.acting_side()));
        } else {
            status::draw(canvas, room.status, board, |player| instruction(self, player.addressed, shell));
        }
        room.overlays
    }

    fn advice(&self) -> Option<Notice> {
        // What is said of a push is for whoever has to choose it.
        if self.is_computer(self.board.acting_side()) && self.board.phase() != TurnPhase::Idle {
            return None;
        }
        status::advice(&self.board)
    }
}

/// For the states in which the game does not go on by itself.
fn draw_banner(canvas: &mut Canvas, area: Rect, sentence: &Sentence) {
    let style = canvas.look.accent().reversed();
    canvas.cells().fill(area, ' ', style);
    canvas.paragraph(indent(area, 1), &canvas.words(sentence), style);
}

fn instruction(play: &PlayScreen, player: String, shell: ShellStatus) -> Sentence {
    let board = &play.board;
    match board.game.claims().next() {
        _ if play.is_computer(board.acting_side()) => say!("status-thinking", player = player),
        Some(ending) if board.phase() == TurnPhase::Idle => {
            say!("status-claim", player = player, ending = ending, key = CommonCommand::Menu.key())
        }
        _ => status::instruction(board, player, shell.has_prompt),
    }
}
