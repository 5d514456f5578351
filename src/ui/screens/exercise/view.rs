use ratatui::{layout::Rect, style::Style};

use super::{
    CourseKind, ExerciseScreen,
    attempt::{Attempt, AttemptPhase, Goal},
    script::Grading,
};
use crate::{
    engine::TurnPurpose,
    game::Tag,
    language::{Sentence, say},
    record::turn_text,
    ui::{
        commands::{CommandSet, ExerciseCommand},
        parts::{
            BoardLayout, Canvas, Notice, OverlayAreas, ShellStatus, View,
            board::{
                comment, move_list, status,
                view::{self, BoardViewOptions},
            },
            wrap,
        },
    },
};

const FEWEST_MOVE_ROWS: u16 = 4;

impl View for ExerciseScreen {
    fn draw(&self, canvas: &mut Canvas, shell: ShellStatus) -> OverlayAreas {
        let board = &self.attempt.board;
        let course = &self.course;
        let number = course.place + 1;
        let all = course.len();
        let state = match course.kind {
            CourseKind::Lesson(_) => say!("state-lesson", step = number, steps = all),
            _ => say!("state-exercise", number = number, all = all, solved = course.is_solved(course.place)),
        };
        let layout = BoardLayout::new(canvas.area(), canvas.look);
        let options = BoardViewOptions {
            state: Some(state),
            hides_cursor: self.waits(),
            text_rows: text_rows(canvas, self, layout.side.width),
            is_lesson: self.attempt.script.grading == Grading::AsWritten,
            ..BoardViewOptions::default()
        };
        let room = view::draw(canvas, &layout, board, &options);
        draw_panel(canvas, room.panel, self);

        let key = ExerciseCommand::GoOn.key();
        // The panel has said how a refutation ends.
        if matches!(&self.attempt.phase, AttemptPhase::Refuting { rest, .. } if rest.is_empty()) {
            canvas.paragraph(room.status, &canvas.words(&say!("status-try-again", key = key)), Style::new().bold());
            return room.overlays;
        }
        status::draw(canvas, room.status, board, |player| match &self.attempt.phase {
            AttemptPhase::Finding | AttemptPhase::Judging(_) => say!("engine-thinking"),
            _ if self.attempt.goes_on_unasked() => say!("status-to-move", turn = player.to_move, last = false),
            _ if self.waits() => say!("status-go-on", key = key),
            _ => status::instruction(board, player.addressed, shell.has_prompt),
        });
        room.overlays
    }

    fn advice(&self) -> Option<Notice> {
        match self.attempt.phase {
            AttemptPhase::Refuting { .. } => None,
            _ => status::advice(&self.attempt.board),
        }
    }
}

/// The heading, the task or the verdict, and the author's words.
fn text_rows(canvas: &Canvas, ExerciseScreen { course, attempt, .. }: &ExerciseScreen, width: u16) -> u16 {
    let board = &attempt.board;
    let mut rows = 1 + wrap(&board.tree().notes(board.at()).markup().words, width).len();
    if attempt.script.grading != Grading::AsWritten
        && let Some(notice) = standing(attempt, course.kind)
    {
        rows += wrap(&canvas.words(&notice.sentence), width).len();
    }
    rows.min(canvas.area().height.into()) as u16
}

fn draw_panel(canvas: &mut Canvas, area: Rect, ExerciseScreen { course, attempt, .. }: &ExerciseScreen) {
    let board = &attempt.board;
    let is_lesson = attempt.script.grading == Grading::AsWritten;
    let mut rest = canvas.heading(area, &course.title(course.place, attempt.phase == AttemptPhase::Done));
    let words = board.tree().notes(board.at()).markup().words;
    if !is_lesson && let Some(Notice { sentence, is_warning }) = standing(attempt, course.kind) {
        let style = if is_warning { canvas.look.warning() } else { Style::new().bold() };
        rest = comment::draw_words(canvas, rest, &canvas.words(&sentence), style);
        if !words.is_empty() && rest.height > wrap(&words, rest.width).len() as u16 {
            rest = Rect { y: rest.y + 1, height: rest.height - 1, ..rest };
        }
    }
    let is_wrong = is_lesson && matches!(attempt.phase, AttemptPhase::Refuting { .. });
    rest = comment::draw_words(canvas, rest, &words, if is_wrong { canvas.look.warning() } else { Style::new() });
    if !is_lesson && rest.height >= FEWEST_MOVE_ROWS {
        move_list::draw(canvas, Rect { y: rest.y + 1, height: rest.height - 1, ..rest }, board);
    }
}

/// What is asked, or how the solver is getting on.
fn standing(attempt: &Attempt, kind: CourseKind) -> Option<Notice> {
    let sentence = match &attempt.phase {
        AttemptPhase::Finding => return None,
        AttemptPhase::Refuting { why, .. } => return Some(Notice::warning(why.clone())),
        AttemptPhase::Done => {
            let end = if attempt.is_given_up { say!("exercise-shown") } else { say!("exercise-solved") };
            end.followed_by(afterword(attempt))
        }
        AttemptPhase::Asking | AttemptPhase::Judging(_) | AttemptPhase::Replying => task(attempt, kind)?,
    };
    Some(Notice::plain(sentence))
}

fn task(attempt: &Attempt, kind: CourseKind) -> Option<Sentence> {
    let script = &attempt.script;
    if attempt.cue != script.start {
        return Some(say!("exercise-goes-on", shown = attempt.is_given_up));
    }
    // The author has put the task in words of their own.
    if kind == CourseKind::Puzzles && attempt.board.has_comment() {
        return None;
    }
    let start = script.tree.position(script.start);
    let side = script.solver();
    let goal = match attempt.goal {
        Goal::Unproved => say!("goal-unproved", side = side),
        Goal::Win(turns) => Sentence::goal_to_win(start, turns),
        Goal::BestTurn => say!("goal-best", side = side, motif = script.tags.get(Tag::Motif).unwrap_or_default()),
    };
    // A mistake that is tried again has the turn that was played as its first variation.
    let played = script.tree.children(script.start).get(1).and_then(|&node| script.tree.turn(node));
    match played {
        Some(turn) if kind == CourseKind::Mistakes => {
            Some(say!("goal-mend", turn = turn_text(start, turn)).followed_by(Some(goal)))
        }
        _ => Some(goal),
    }
}

/// What a puzzle has to teach, what an answer that is only one turn long is for, or which other was the engine's.
fn afterword(Attempt { script, cue, .. }: &Attempt) -> Option<Sentence> {
    if let Some(motif) = script.tags.get(Tag::Motif) {
        return Some(say!("puzzle-moral", motif = motif));
    }
    if script.grading != Grading::Lenient || script.ends_in_quick_win() {
        return None;
    }
    let best = script.answer(script.start)?;
    let position = script.tree.position(script.start);
    Some(if script.tree.turn(*cue) == Some(best.turn) {
        Sentence::from(&TurnPurpose::of(position, &best)?)
    } else {
        say!("exercise-engines-choice", turn = turn_text(position, best.turn))
    })
}
