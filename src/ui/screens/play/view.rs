use ratatui::{layout::Rect, style::Style};

use super::{PlayScreen, clock::ClockState};
use crate::{
    game::NodeId,
    language::{Sentence, say},
    rules::{Family, Position},
    ui::{
        commands::{CommandSet, CommonCommand, PlayCommand},
        parts::{
            BoardLayout, Canvas, Notice, OverlayAreas, ShellStatus, View,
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
        let markup = board.tree().notes(board.at()).markup();
        let layout = BoardLayout::new(canvas.area(), canvas.look);
        let options = BoardViewOptions {
            text_rows: comment::height(canvas, board, &markup, layout.side.width),
            state: shell.is_saved.then(|| say!("state-saved")),
            clocks: self.times(),
            score: self.earlier,
            is_past: !board.is_at_end(),
            ..BoardViewOptions::default()
        };
        let room = view::draw(canvas, &layout, board, &options);
        let moves = comment::draw(canvas, room.panel, board, &markup);
        if board.tree().end() == NodeId::ROOT {
            draw_differences(canvas, moves, board.position());
        } else {
            move_list::draw(canvas, moves, board);
        }
        if options.is_past && board.phase() == TurnPhase::Idle {
            let key = PlayCommand::Return.key();
            draw_banner(canvas, room.status, &say!("banner-looking-back", key = key, timed = self.clock.is_some()));
        } else if self.clock_state() == ClockState::Paused {
            draw_banner(canvas, room.status, &say!("banner-paused", key = PlayCommand::Pause.key()));
        } else if self.clock_state() == ClockState::Waiting {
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

/// Until there are moves, their place says what sets this game apart.
fn draw_differences(canvas: &mut Canvas, area: Rect, start: &Position) {
    let variant = start.variant();
    if variant.family() == Family::Chess {
        return;
    }
    let below = canvas.heading(area, &say!("differences"));
    let words = Sentence::pitch(start).followed_by(Some(say!("pitch-stake", towers = variant.has_towers())));
    canvas.paragraph(below, &canvas.words(&words), Style::new());
}

/// For the states in which the game does not go on by itself.
fn draw_banner(canvas: &mut Canvas, area: Rect, sentence: &Sentence) {
    let style = canvas.look.accent().reversed();
    canvas.cells().fill(area, ' ', style);
    canvas.paragraph(indent(area, 1), &canvas.words(sentence), style);
}

fn instruction(play: &PlayScreen, player: String, shell: ShellStatus) -> Sentence {
    let board = &play.board;
    if play.is_computer(board.acting_side()) {
        return say!("status-thinking", player = player);
    }
    match board.game.claims().next() {
        Some(ending) if board.phase() == TurnPhase::Idle => {
            say!("status-claim", player = player, ending = ending, key = CommonCommand::Menu.key())
        }
        _ => status::instruction(board, player, shell.has_prompt),
    }
}
