//! A mistake beside the board: what was wrong, the better line, and the reply.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
};

use super::engine_panel::draw_key;
use crate::{
    engine::{Mistake, RecordedMistake, percent, review_arrows},
    game::Pen,
    language::{Commentary, Sentence, say},
    rules::{Color, Turn},
    ui::parts::{
        Canvas, GameBoard,
        board::narration::{advise, listed, listed_line},
        indent, width, wrap,
    },
};

/// The heading and the two lines.
const OTHER_ROWS: u16 = 3;
/// A card this wide is in a window that has a row to spare under the sentence.
const ROOMY: u16 = 50;

pub struct MistakeCard {
    pub recorded: RecordedMistake,
    sentence: Sentence,
    /// The board is still before the mistake, where the better turn could be played.
    is_ahead: bool,
    /// What to draw on the board.
    pub arrows: Vec<(Turn, Pen)>,
}

impl MistakeCard {
    /// Of the turn that led to the position on the board, or else of the next.
    pub fn of(board: &GameBoard) -> Option<Self> {
        let tree = board.tree();
        let behind = RecordedMistake::of(tree, board.at());
        let is_ahead = behind.is_none();
        let recorded = behind.or_else(|| RecordedMistake::of(tree, board.next()?))?;
        let sentence = if is_ahead {
            say!("mistake-ahead", advice = advise(recorded.mistake.position(), recorded.mistake.better.first()))
        } else {
            Commentary::on(tree, board.at()).why?
        };
        Some(Self { recorded, sentence, is_ahead, arrows: review_arrows(tree, board.at(), board.next()) })
    }

    pub fn height(&self, canvas: &Canvas, room: u16) -> u16 {
        OTHER_ROWS + wrap(&canvas.words(&self.sentence), room).len() as u16 + u16::from(room >= ROOMY)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let [title, sentence, lines] = Layout::vertical([Length(1), Fill(1), Length(2)]).areas(area);
        self.draw_title(canvas, title);
        canvas.paragraph(sentence, &canvas.words(&self.sentence), Style::new().bold());

        let Mistake { better, punishment, .. } = &self.recorded.mistake;
        let reply = listed_line(punishment.line.after(1), &punishment.turns()[1..], canvas.look);
        let labelled = [
            (canvas.words(&say!("mistake-better")), listed_line(better.line.start(), better.turns(), canvas.look)),
            (canvas.words(&say!("mistake-reply")), reply),
        ];
        let margin = labelled.iter().map(|(label, _)| width(label) + 1).max().unwrap_or(0);
        for (place, (row, (label, line))) in lines.rows().zip(labelled).enumerate() {
            if !line.is_empty() {
                let rest = draw_key(canvas, row, place);
                canvas.text(rest, &label, canvas.look.faint());
                canvas.text(indent(rest, margin), &line, Style::new());
            }
        }
    }

    /// The turn, and its player's chances in the position on the board.
    fn draw_title(&self, canvas: &mut Canvas, area: Rect) {
        let mistake @ Mistake { glyph, punishment, .. } = &self.recorded.mistake;
        let look = canvas.look;
        let position = mistake.position();
        let side = position.mover();
        let number = format!("{}{}", position.move_number(), if side == Color::White { "." } else { "…" });
        let turn = listed(position, punishment.first(), look);
        let chances = percent(mistake.chances()[usize::from(!self.is_ahead)]);
        let chances = canvas.words(&say!("engine-chances", side = side, percent = chances));
        canvas.cells().fill(area, '─', look.faint());
        canvas.text_right(area, &format!(" {chances}"), look.faint());
        canvas.text(area, &format!("{number} {turn}{} ", glyph.symbol().unwrap_or_default()), look.blame(*glyph));
    }
}
