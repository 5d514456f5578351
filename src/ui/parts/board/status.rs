//! The lines under the board: what happened, and what to do next.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};

use super::{
    GameBoard,
    hint::Hint,
    narration::{self, advise, carried, narrate},
    turn_entry::{HeldStones, TurnPhase},
};
use crate::{
    language::{Sentence, say},
    rules::{Color, Move, Outcome, Position, Push, Risk, Role},
    ui::{
        commands::{BoardCommand, CommandSet, TurnEntryCommand},
        parts::{Canvas, Notice, fit, width, wrap_within},
    },
};

/// What an instruction needs of the line, besides a name.
const INSTRUCTION_WIDTH: u16 = 48;

/// The side that has to act, in words. Each says so if it is in check.
#[derive(Clone)]
pub struct ActingPlayer {
    /// To open an instruction with.
    pub addressed: String,
    /// Whose turn it is.
    pub to_move: String,
}

/// What there is to say of the board.
pub fn advice(board: &GameBoard) -> Option<Notice> {
    let tree = board.tree();
    let position = board.position();
    match (board.hint(), board.phase()) {
        (Some(hint), _) => hint_advice(board, hint).map(Notice::plain),
        (None, TurnPhase::Idle) => {
            tree.origin(board.at()).map(|(parent, turn)| Notice::plain(narrate(tree.position(parent), turn)))
        }
        (None, TurnPhase::Carrying(hand)) => {
            let split = narration::split(position, hand.from, hand.stones, hand.targets(position));
            split.or_else(|| carrying_advice(board, hand).map(Notice::plain))
        }
        (None, TurnPhase::Pushing(mv, push)) => pushing_advice(board, mv, push),
        (None, TurnPhase::Choosing(..)) => None,
    }
}

fn hint_advice(board: &GameBoard, hint: &Hint) -> Option<Sentence> {
    let position = board.position();
    let made = board.phase().made();
    let Some((turn, purpose)) = hint.advice.clone() else {
        return Some(say!("advice-thinking", key = BoardCommand::DropHint.key()));
    };
    if !hint.is_whole {
        let square = hint.man(made)?;
        let role = if made.is_some() { Role::Pawn } else { position.board().top(square)?.role() };
        return Some(say!("hint-man", role = role, square = square, key = BoardCommand::Hint.key()));
    }
    let advice = match turn.push {
        Some(Push { from, to, .. }) if made.is_some() => say!("advise-push", from = from, to = to),
        _ => advise(position, turn),
    };
    Some(say!("hint-turn", advice = advice).followed_by(purpose))
}

fn carrying_advice(board: &GameBoard, hand: HeldStones) -> Option<Sentence> {
    let position = board.position();
    let key = TurnEntryCommand::PutBack.key();
    let board = position.board();
    let targets = hand.targets(position);
    if targets.is_empty() {
        let can_move = |stones| !HeldStones::new(hand.from, stones).targets(position).is_empty();
        let can_other_count_move = (1..=board.height(hand.from)).any(can_move);
        return Some(say!("advice-no-move", tower = can_other_count_move, key = key));
    }
    let can_climb_own = !targets.is_disjoint(board.side(position.mover()));
    let own_men = can_climb_own.then(|| say!("advice-own-men", key = key));
    match board.top(hand.from).and_then(|stone| stone.officer()) {
        Some(officer) => Some(say!("advice-officer", role = officer).followed_by(own_men)),
        None => own_men,
    }
}

fn pushing_advice(board: &GameBoard, mv: Move, push: Push) -> Option<Notice> {
    let midturn = board.position().after_move(mv);
    let key = TurnEntryCommand::PutBack.key();
    let least_risk = midturn.pushes().map(|push| midturn.risk(push)).min()?;
    Some(match (least_risk, midturn.risk(push)) {
        (Risk::Forfeit, _) => Notice::warning(say!("advice-all-lose", key = key)),
        (Risk::PromotesWithCheck, _) => Notice::warning(say!("advice-all-can-lose", key = key)),
        (Risk::Safe, Risk::Forfeit) => Notice::warning(say!("advice-push-loses")),
        (Risk::Safe, Risk::PromotesWithCheck) => Notice::warning(say!("advice-push-can-lose")),
        (Risk::Safe, Risk::Safe) => Notice::plain(say!("advice-push", from = push.from, to = push.to)),
    })
}

/// What to do next in making a turn, said to `player`.
pub fn instruction(board: &GameBoard, player: String, has_prompt: bool) -> Sentence {
    let position = board.position();
    let pushes = is_push_certain(position);
    let key = TurnEntryCommand::Choose.key();
    match board.phase() {
        TurnPhase::Idle if has_prompt => say!("status-type", player = player, pushes = pushes),
        TurnPhase::Idle => say!("status-pick", player = player, pushes = pushes),
        TurnPhase::Carrying(hand) => say!("status-carrying", player = player, load = stones_in_hand(board, hand))
            .followed_by(Some(where_to(board, hand))),
        TurnPhase::Pushing(..) => say!("status-push", player = player, side = !position.mover()),
        TurnPhase::Choosing(..) => say!("status-choose", player = player, key = key),
    }
}

/// Whether a push follows whatever the move is.
fn is_push_certain(position: &Position) -> bool {
    let mut is_certain = position.push_follows();
    position.for_each_move(|mv| is_certain = is_certain && position.after_move(mv).without_push().is_none());
    is_certain
}

fn stones_in_hand(board: &GameBoard, HeldStones { from, stones, .. }: HeldStones) -> Sentence {
    let board = board.position().board();
    let role = board.top(from).map_or(Role::Pawn, |stone| stone.role());
    match board.height(from) {
        1 => say!("load-man", role = role, square = from),
        height => say!("load-stones", role = role, carried = carried(stones, height), square = from),
    }
}

/// What putting `hand` down under the cursor would do, where that needs saying.
fn where_to(board: &GameBoard, hand: HeldStones) -> Sentence {
    let position = board.position();
    let key = TurnEntryCommand::Choose.key();
    let is_climb = position.variant().has_towers() && hand.targets(position).has(board.cursor());
    if !is_climb {
        return say!("aim-anywhere");
    }
    match position.board().top(board.cursor()) {
        Some(own) if own.color() == position.mover() => say!("aim-own", key = key, role = own.role()),
        Some(enemy) => say!("aim-enemy", key = key).about(enemy),
        None => say!("aim-anywhere"),
    }
}

/// Writes how the game ended, or else the sentence that `status` makes for the side that has to act.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &GameBoard, status: impl FnOnce(ActingPlayer) -> Sentence) {
    if board.phase() == TurnPhase::Idle
        && let Some(outcome) = board.outcome()
    {
        return draw_outcome(canvas, area, board, outcome);
    }
    let player = acting_player(canvas, board, area);
    let is_checked = board.position().in_check() && board.phase().made().is_none();
    let with_check =
        |name: &str| if is_checked { canvas.words(&say!("player-in-check", player = name)) } else { name.to_owned() };
    let checked = ActingPlayer { addressed: with_check(&player.addressed), to_move: with_check(&player.to_move) };
    let line = canvas.words(&status(checked.clone()));
    canvas.paragraph(area, &line, Style::new().bold());

    // The player stands out of the line, and so does the check that follows.
    for (player, style) in [(checked, canvas.look.warning()), (player, canvas.look.accent())] {
        highlight(canvas, area, &line, &player.addressed, style);
        highlight(canvas, area, &line, &player.to_move, style);
    }
}

fn acting_player(canvas: &Canvas, board: &GameBoard, area: Rect) -> ActingPlayer {
    let side = board.acting_side();
    match short_name(canvas, board, side, area) {
        Some(name) => ActingPlayer {
            addressed: canvas.words(&say!("player-and-side", name = &*name, side = side)),
            to_move: canvas.words(&say!("player-to-move", name = name, side = side)),
        },
        None => ActingPlayer {
            addressed: canvas.words(&say!("side", side = side)),
            to_move: canvas.words(&say!("side-to-move", side = side)),
        },
    }
}

/// Gives `style` to `part` of the `line` that has been written in `area`, if the line has that part.
fn highlight(canvas: &mut Canvas, area: Rect, line: &str, part: &str, style: Style) {
    if let Some(start) = line.find(part) {
        let place = Rect { x: area.x + width(&line[..start]), width: width(part), height: 1, ..area };
        canvas.buffer.set_style(place.intersection(area), style);
    }
}

/// The player's name, cut to half of the room that an instruction leaves in `area`.
fn short_name(canvas: &Canvas, board: &GameBoard, side: Color, area: Rect) -> Option<String> {
    let name = canvas.words(&Sentence::name(Some(board.game.player(side)?), side));
    let spare = (area.width * area.height).saturating_sub(INSTRUCTION_WIDTH);
    Some(fit(&name, spare / 2 + 1))
}

fn draw_outcome(canvas: &mut Canvas, area: Rect, board: &GameBoard, outcome: Outcome) {
    // A result is shorter than an instruction, so its names may be longer.
    let name = |side| short_name(canvas, board, side, Rect { width: area.width + 16, ..area });
    let result = format!("{}  {}", outcome.score, canvas.words(&Sentence::outcome_between(outcome, name)));
    let lines = wrap_within(&result, area.inner(Margin::new(1, 0)));
    let padded: Vec<_> = lines.iter().map(|line| format!(" {line} ")).collect();
    canvas.lines(area, &padded, canvas.look.selected().bold());
}
