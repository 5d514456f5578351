//! The lines under the board: what happened, what to do next, and the keys for it.

use ratatui::{layout::Rect, style::Style};

use super::{
    SMALLEST,
    canvas::{Canvas, KeyHint, fit, indent, wrap},
    narration::{advise, narrate},
};
use crate::{
    rules::{Color, Ending, Move, Risk, side_name},
    ui::{
        action::Action,
        state::{Entry, Hint, Mode, Notice, SaveStatus, Table, Task, Tone},
    },
};

const LONGEST_NAME: u16 = 16;

pub(super) fn draw_notice(canvas: &mut Canvas, area: Rect, table: &Table) {
    let failure = match table.save_status() {
        SaveStatus::Failed(reason) => Some(format!("Not saved: {reason}. Each turn tries again.")),
        _ => None,
    };
    let mut area = area;
    if let Some(failure) = failure {
        area.height -= 1;
        canvas.text(Rect { y: area.bottom(), ..area }, &failure, canvas.look.warning());
    }
    if let Some(Notice { text, tone }) = table.notice().cloned().or_else(|| advice(table)) {
        // A short notice stays next to the status line.
        let height = wrap(&text, area.width, area.height.into()).len() as u16;
        let area = Rect { y: area.bottom() - height, height, ..area };
        canvas.paragraph(area, &text, if tone == Tone::Warning { canvas.look.warning() } else { Style::new() });
    }
}

/// What there is to say when nobody has anything else to.
fn advice(table: &Table) -> Option<Notice> {
    let (tree, position) = (table.game().tree(), table.position());
    if let Mode::Replay(replay) = table.mode()
        && let Some(fault) = replay.fault.as_ref().filter(|_| table.is_at_end())
    {
        return Some(Notice::warning(fault));
    }
    match (table.hint(), table.midturn()) {
        (Some(Hint::Wanted), _) => return Some(Notice::plain("Thinking of a hint. Esc stops it.")),
        (Some(Hint::Given(turn)), None) => return Some(Notice::plain(advise(position, turn))),
        _ => {}
    }
    match table.entry() {
        Entry::Pushing { mv, push } => {
            let midturn = position.after_move(mv);
            Some(match (midturn.pushes().map(|push| midturn.risk(push)).min()?, midturn.risk(push)) {
                (Risk::Forfeit, _) => Notice::warning("After this move every push loses. Esc takes the move back"),
                (Risk::PromotesWithCheck, _) => Notice::warning(
                    "After this move every push loses, if the pawn promotes with check. Esc takes the move back",
                ),
                (_, Risk::Forfeit) => Notice::warning("This push would leave your own king attacked, and lose at once"),
                (_, Risk::PromotesWithCheck) => Notice::warning("This push lets the pawn promote with check, and win"),
                (_, Risk::Safe) => Notice::plain(format!("The pawn on {} goes to {}.", push.from, push.to)),
            })
        }
        Entry::Carrying { from, .. } if table.targets().is_empty() => {
            let is_tower = position.board().towers().has(from);
            let hint = if is_tower { "Try another number of stones, or" } else { "Try a square to see why, or" };
            Some(Notice::plain(format!("This has no legal move. {hint} put it back with Esc.")))
        }
        Entry::Carrying { .. } if !table.targets().is_disjoint(position.board().side(position.mover())) => {
            Some(Notice::plain("Choosing your own man (+) climbs it. To move another one, press Esc first."))
        }
        Entry::Idle => {
            tree.origin(table.at()).map(|(parent, turn)| Notice::plain(narrate(tree.position(parent), turn)))
        }
        Entry::Carrying { .. } | Entry::Choosing { .. } => None,
    }
}

/// Whose turn it is and what to do next, or how the game ended.
pub(super) fn draw_status(canvas: &mut Canvas, area: Rect, table: &Table) {
    let outcome = table.outcome();
    // A result leaves more room for the names than an instruction does.
    let longest =
        LONGEST_NAME + (area.width - SMALLEST.width.min(area.width)) / 2 + if outcome.is_some() { 8 } else { 0 };
    let names = Color::ALL.map(|side| fit(table.game().player(side), longest));
    if let Some(outcome) = outcome {
        let result = format!(" {}  {} ", outcome.score, outcome.describe(|side| &names[side as usize]));
        canvas.text(area, &result, canvas.look.selected().bold());
        return;
    }
    let side = table.acting_side();
    let who = match &names[side as usize] {
        name if name == side_name(side) => name.clone(),
        name => format!("{name} ({})", side_name(side)),
    };
    let rest = canvas.text(area, &who, canvas.look.accent());
    let is_watching = table.is_replay() || table.lesson_waits();
    let rest = canvas.text(rest, if is_watching { " to move" } else { "" }, Style::new().bold());
    let is_checked = table.position().in_check() && table.midturn().is_none();
    let rest = canvas.text(rest, if is_checked { ", in check" } else { "" }, canvas.look.warning());
    canvas.text(rest, &instruction(table), Style::new().bold());
}

fn instruction(table: &Table) -> String {
    let (position, claim) = (table.position(), table.game().claims().next());
    let what = match (table.mode(), table.entry()) {
        (Mode::Replay(replay), _) if replay.countdown.is_some() => {
            return format!(". Autoplay: {} s a turn.", replay.pace.as_secs_f64());
        }
        (Mode::Replay(_), _) if table.next().is_none() => return ". The line ends here.".to_owned(),
        (Mode::Replay(_), _) => return ".".to_owned(),
        _ if table.lesson_waits() => return ". Press Enter to go on.".to_owned(),
        _ if table.is_paused() => "the clocks are paused. Press p to go on",
        _ if matches!(table.task(), Some(Task::Turn(_) | Task::Promotion(..))) => "thinking",
        (_, Entry::Carrying { from, stones, .. }) => return carrying(table, Move::new(from, table.cursor()), stones),
        (_, Entry::Pushing { .. }) => return format!(": now push one of {}'s pawns.", side_name(!position.mover())),
        (_, Entry::Choosing { .. }) => "choose what your pawn becomes, and press Enter",
        (Mode::Play(_), Entry::Idle) if !table.is_at_end() => "looking back. Play on from here, or press End",
        (Mode::Play(_), Entry::Idle) if claim == Some(Ending::Repetition) => "move, or claim a draw by repetition (m)",
        (Mode::Play(_), Entry::Idle) if claim.is_some() => "move, or claim a draw by the fifty-move rule (m)",
        (_, Entry::Idle) if table.prompt().is_some() && position.push_follows() => {
            "type a move and a push, as in Nf6/a3"
        }
        (_, Entry::Idle) if table.prompt().is_some() => "type a turn",
        (_, Entry::Idle) if position.push_follows() => "pick a man to move. A push follows",
        (_, Entry::Idle) => "pick a man to move",
    };
    format!(": {what}.")
}

fn carrying(table: &Table, mv: Move, stones: u8) -> String {
    let board = table.position().board();
    let load = match (board.height(mv.from), board.top(mv.from)) {
        (1, Some(stone)) => format!("{} from {}", stone.role(), mv.from),
        (height, _) => format!("carrying {stones} of {height} from {}", mv.from),
    };
    match board.top(mv.to).filter(|_| table.targets().has(mv.to) && table.game().variant().has_towers()) {
        Some(own) if own.color() == table.position().mover() => {
            format!(": {load}. Enter climbs your own {}.", own.role())
        }
        Some(enemy) => format!(": {load}. Enter climbs {enemy}."),
        None => format!(": {load}. Pick a square."),
    }
}

pub(super) fn draw_keys(canvas: &mut Canvas, area: Rect, table: &Table) {
    if let Some(field) = table.prompt() {
        let rest = canvas.text(area, ": ", canvas.look.accent());
        let rest = indent(canvas.field(rest, field), 2);
        let completions = table.completions().join(" ");
        let hint = if field.text().is_empty() && completions.is_empty() {
            "Enter plays, Tab completes, ↑ recalls, Esc closes"
        } else {
            &completions
        };
        canvas.text(rest, hint, canvas.look.faint());
        return;
    }
    let cancel = |meaning| ("Esc", meaning, Some(Action::Cancel));
    let (back, flip) = (("u", "back", Some(Action::Back)), ("f", "flip", Some(Action::Flip)));
    let mut hints: Vec<KeyHint> = match table.entry() {
        _ if table.task() == Some(Task::Review) => vec![cancel("stop the review"), back, flip],
        Entry::Idle if table.review().is_some() => {
            let (steps, variation) = if table.is_replay() { ("←→", "↑↓") } else { ("u U", "v") };
            vec![
                ("n N", "mistakes", Some(Action::Mistake(1))),
                (steps, "step", None),
                (variation, "better turn", Some(Action::Variation(1))),
            ]
        }
        _ if table.is_replay() => vec![
            ("←", "back", Some(Action::Back)),
            ("→", "on", Some(Action::Forward)),
            ("↑↓", "variation", None),
            ("Space", "autoplay", Some(Action::Autoplay)),
            ("+-", "speed", None),
        ],
        _ if table.lesson_waits() => vec![("Enter", "go on", Some(Action::Choose)), back],
        _ if table.outcome().is_some() => {
            vec![back, ("Home", "start", Some(Action::Start)), flip, ("m", "rematch, review", Some(Action::Menu))]
        }
        Entry::Carrying { from, .. } if table.position().board().height(from) > 1 => {
            vec![("←↑↓→", "move", None), ("Enter", "put down", None), ("+-", "stones", None), cancel("put back")]
        }
        Entry::Carrying { .. } => vec![("←↑↓→", "move", None), ("Enter", "put down", None), cancel("put back")],
        Entry::Pushing { .. } | Entry::Choosing { .. } => {
            vec![("←→", "choose a pawn", None), ("Enter", "push", Some(Action::Choose)), cancel("take the move back")]
        }
        Entry::Idle if table.next().is_some() && matches!(table.mode(), Mode::Play(_)) => {
            vec![
                ("Enter", "pick up", None),
                back,
                ("U", "forward", Some(Action::Forward)),
                ("End", "return", Some(Action::End)),
            ]
        }
        Entry::Idle => vec![
            ("←↑↓→", "move", None),
            ("Enter", "pick up", None),
            (":", "type", Some(Action::OpenPrompt)),
            back,
            flip,
        ],
    };
    if hints.iter().all(|hint| hint.0 != "m") {
        hints.push(("m", "menu", Some(Action::Menu)));
    }
    hints.extend([("?", "help", Some(Action::Help)), ("q", "quit", Some(Action::Quit))]);
    canvas.key_hints(area, &hints);
}
