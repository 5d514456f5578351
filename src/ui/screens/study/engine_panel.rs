//! The engine's lines and a threat: on the board, beside it, and in words.

use ratatui::{layout::Rect, style::Style};

use super::analysis::{Analysis, Threat};
use crate::{
    engine::{ScoredLine, SearchResult, TurnPurpose, percent},
    game::{Evaluation, Pen},
    language::{Sentence, say},
    rules::{Color, Position, Turn},
    ui::{
        commands::{CommandSet, StudyCommand},
        parts::{
            Canvas, ClickTarget, GameBoard,
            board::{
                evaluation_bar,
                narration::{advise, listed_line},
            },
            indent,
        },
    },
};

pub const ENGINE_ROWS: u16 = 5;
const SCORE_WIDTH: u16 = 6;

pub fn suggestions(analysis: &Analysis, board: &GameBoard) -> Vec<(Turn, Pen)> {
    let at = board.at();
    let best = analysis.result(at).map(|result| (result.best.turn, Pen::Blue));
    let threat = analysis.threat(at).and_then(forcing_turn).map(|(turn, _)| (turn, Pen::Red));
    best.into_iter().chain(threat).collect()
}

/// The turn of a threat and what it is for, if it does threaten something.
fn forcing_turn(Threat { position, line, .. }: &Threat) -> Option<(Turn, TurnPurpose)> {
    let line = line.as_ref()?;
    let purpose = TurnPurpose::of(position, line)?;
    purpose.is_forcing().then_some((line.turn, purpose))
}

pub fn sentence(analysis: &Analysis, board: &GameBoard) -> Option<Sentence> {
    let at = board.at();
    let position = board.position();
    if let Some(threat) = analysis.threat(at) {
        return Some(match forcing_turn(threat) {
            Some((turn, purpose)) => say!("threat", side = !position.mover(), advice = advise(&threat.position, turn))
                .followed_by(Some(Sentence::from(&purpose))),
            None if threat.line.is_some() => say!("threat-none", side = !position.mover()),
            None => say!("threat-thinking"),
        });
    }
    if let Some(SearchResult { best, .. }) = analysis.result(at) {
        let purpose = TurnPurpose::of(position, best);
        return Some(
            say!("engine-best", advice = advise(position, best.turn)).followed_by(purpose.as_ref().map(Sentence::from)),
        );
    }
    let role = board.tree().notes(at).review().promotion?;
    Some(say!("better-promotion", role = role))
}

pub fn draw_engine(canvas: &mut Canvas, area: Rect, analysis: &Analysis, board: &GameBoard) {
    let at = board.at();
    let position = board.position();
    let Some(result) = analysis.result(at) else {
        let below = canvas.heading(area, &say!("engine"));
        let why = if position.decision().is_some() { say!("engine-game-over") } else { say!("engine-thinking") };
        canvas.say(below, &why, canvas.look.faint());
        return;
    };
    let title = say!("engine-depth", depth = result.depth, done = analysis.has_ended(at));
    let mut rows = canvas.heading(area, &title).rows();
    let family = position.variant().family();
    let value = result.best.value.evaluation(position.mover());
    if let Some(row) = rows.next() {
        let rest = evaluation_bar::draw_bar(canvas, row, value, family);
        let white = percent(value.share(Color::White, family));
        let verdict = match value {
            Evaluation::Mate { .. } => Sentence::evaluation(value, family),
            Evaluation::Lead(_) if white >= 50 => say!("engine-chances", side = Color::White, percent = white),
            Evaluation::Lead(_) => say!("engine-chances", side = Color::Black, percent = 100 - white),
        };
        canvas.say(rest, &verdict, Style::new().bold());
    }
    for (place, (row, line)) in rows.zip(result.lines()).enumerate() {
        let rest = draw_key(canvas, row, place);
        canvas.text_right(Rect { width: SCORE_WIDTH, ..rest }, &score(position, line), canvas.look.faint());
        canvas.text(indent(rest, SCORE_WIDTH + 1), &listed_line(position, &line.shown(), canvas.look), Style::new());
    }
}

fn score(position: &Position, line: &ScoredLine) -> String {
    match line.value.evaluation(position.mover()) {
        Evaluation::Lead(pawns) => format!("{pawns:+.2}"),
        Evaluation::Mate { by, moves } => format!("#{}{moves}", if by == Color::White { "" } else { "-" }),
    }
}

/// The key that plays the row's line out, as a click on the row does. Returns what is left of the row.
pub fn draw_key(canvas: &mut Canvas, row: Rect, place: usize) -> Rect {
    canvas.clickable(row, ClickTarget::Row(place));
    canvas.text(row, &format!("{} ", StudyCommand::PlayOut(place).key()), canvas.look.accent())
}
