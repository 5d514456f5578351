//! The engine's lines, a threat and the review of a mistake: on the board, beside it, and in words.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
};

use super::{StudyScreen, analysis::Threat, win_chances::percent};
use crate::{
    engine::{Mistake, ScoredLine, SearchResult, TurnPurpose},
    game::{Evaluation, Pen},
    language::{Sentence, say},
    rules::{Board, Color, Position, Turn},
    ui::{
        commands::{CommandSet, StudyCommand},
        parts::{
            Canvas, ClickTarget,
            board::{
                evaluation_bar,
                narration::{advise, listed_line},
            },
            indent, width,
        },
    },
};

pub const ENGINE_ROWS: u16 = 5;
pub const MISTAKE_ROWS: u16 = 3;
const SCORE_WIDTH: u16 = 6;

pub fn suggestions(study: &StudyScreen) -> Vec<(Board, Turn, Pen)> {
    let (at, board) = (study.board.at(), *study.board.position().board());
    let mut turns = Vec::new();
    turns.extend(study.analysis.result(at).map(|result| (board, result.best.turn, Pen::Blue)));
    if let Some(Mistake { position, better, punishment, .. }) = study.mistake().map(|mistake| mistake.mistake) {
        // The push that was played has its arrow already.
        let played = punishment.first().and_then(|turn| turn.push);
        let new_part = |turn: &Turn| Turn { push: turn.push.filter(|&push| Some(push) != played), ..*turn };
        turns.extend(better.first().map(|turn| (*position.board(), new_part(turn), Pen::Green)));
        turns.extend(punishment.get(1).map(|&turn| (board, turn, Pen::Red)));
    }
    turns.extend(study.analysis.threat(at).and_then(real).map(|(turn, _)| (board, turn, Pen::Red)));
    turns
}

fn real(Threat { position, line, .. }: &Threat) -> Option<(Turn, TurnPurpose)> {
    line.as_ref()
        .and_then(|line| Some((line.turn, TurnPurpose::of(position, line)?)))
        .filter(|(_, idea)| idea.is_forcing())
}

pub fn sentence(study: &StudyScreen) -> Option<Sentence> {
    let (at, position) = (study.board.at(), study.board.position());
    if let Some(threat) = study.analysis.threat(at) {
        return Some(match real(threat) {
            Some((turn, idea)) => say!("threat", side = !position.mover(), advice = advise(&threat.position, turn))
                .then(Some(idea.into())),
            None if threat.line.is_some() => say!("threat-none", side = !position.mover()),
            None => say!("threat-thinking"),
        });
    }
    let best = |SearchResult { best, .. }: &SearchResult| {
        say!("engine-best", advice = advise(position, best.turn))
            .then(TurnPurpose::of(position, best).map(Sentence::from))
    };
    let promotion = study.board.tree().notes(at).review().promotion.map(|role| say!("better-promotion", role = role));
    let mistake = study.mistake().map(|it| Sentence::from(&it.mistake).then(promotion.clone()));
    study.analysis.result(at).map(best).or(mistake).or(promotion)
}

pub fn draw_engine(canvas: &mut Canvas, area: Rect, study: &StudyScreen) {
    let (at, position) = (study.board.at(), study.board.position());
    let Some(result) = study.analysis.result(at) else {
        let below = canvas.heading(area, &say!("engine"));
        let why = if position.decision().is_some() { say!("engine-game-over") } else { say!("engine-thinking") };
        canvas.say(below, &why, canvas.look.faint());
        return;
    };
    let title = say!("engine-depth", depth = result.depth, done = study.analysis.has_ended(at));
    let mut rows = canvas.heading(area, &title).rows();
    let (family, value) = (position.variant().family(), result.best.value.evaluation(position.mover()));
    if let Some(row) = rows.next() {
        let rest = evaluation_bar::draw_bar(canvas, row, value, family);
        let white = percent(value.share(Color::White, family));
        let verdict = match value {
            Evaluation::Mate { .. } => value.into(),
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

pub fn draw_mistake(canvas: &mut Canvas, area: Rect, mistake: &Mistake) {
    let Mistake { position, glyph, better, punishment, .. } = mistake;
    let [before, after] = mistake.chances().map(percent);
    let [area, below] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let rest = canvas.text(area, &format!("{} ", glyph.symbol().unwrap_or_default()), canvas.look.blame(*glyph));
    let chances = say!("mistake-chances", side = position.mover(), before = before, after = after);
    canvas.say(rest, &chances, Style::new().bold());

    let answer =
        punishment.split_first().map(|(&played, answer)| listed_line(&position.after(played), answer, canvas.look));
    let lines = [
        (canvas.words(&say!("mistake-better")), listed_line(position, better, canvas.look)),
        (canvas.words(&say!("mistake-reply")), answer.unwrap_or_default()),
    ];
    let margin = lines.iter().map(|(label, _)| width(label) + 1).max().unwrap_or(0);
    for (place, (row, (label, line))) in below.rows().zip(lines).filter(|(_, (_, line))| !line.is_empty()).enumerate() {
        let rest = draw_key(canvas, row, place);
        canvas.text(rest, &label, canvas.look.faint());
        canvas.text(indent(rest, margin), &line, Style::new());
    }
}

/// The key that plays the row's line out, as a click on the row does. Returns what is left of the row.
fn draw_key(canvas: &mut Canvas, row: Rect, place: usize) -> Rect {
    canvas.clickable(row, ClickTarget::Row(place));
    canvas.text(row, &format!("{} ", StudyCommand::PlayOut(place).key()), canvas.look.accent())
}
