//! The lines under the board: what happened, and what to do next.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};

use super::{
    Table,
    entry::{HeldStones, Stage},
    hint::Hint,
    narration::{self, advise, narrate},
};
use crate::{
    language::{Sentence, say},
    rules::{Color, Move, Outcome, Push, Risk, Role},
    ui::{
        commands::{Commanded, EntryCommand, TableCommand},
        parts::{
            canvas::{Canvas, fit, width, wrap_within},
            notice::Notice,
        },
    },
};

/// What an instruction needs of the line, besides a name.
const INSTRUCTION_WIDTH: u16 = 48;

/// What there is to say of the board.
pub fn advice(table: &Table) -> Option<Notice> {
    let (tree, position) = (table.tree(), table.position());
    match (table.hint(), table.stage()) {
        (Some(hint), _) => hinting(table, hint).map(Notice::plain),
        (None, Stage::Idle) => {
            tree.origin(table.at()).map(|(parent, turn)| Notice::plain(narrate(tree.position(parent), turn)))
        }
        (None, Stage::Carrying(hand)) => {
            let split = narration::split(position, hand.from, hand.stones);
            split.or_else(|| carrying_advice(table, hand).map(Notice::plain))
        }
        (None, Stage::Pushing(mv, push)) => pushing_advice(table, mv, push),
        (None, Stage::Choosing(..)) => None,
    }
}

fn hinting(table: &Table, hint: Hint) -> Option<Sentence> {
    let (position, made) = (table.position(), table.stage().made());
    let Some((turn, idea)) = hint.advice else {
        return Some(say!("advice-thinking", key = TableCommand::DropHint.key()));
    };
    if !hint.is_whole {
        let square = hint.man(made)?;
        let role = if made.is_some() { Role::Pawn } else { position.board().top(square)?.role() };
        return Some(say!("hint-man", role = role, square = square, key = TableCommand::Hint.key()));
    }
    let advice = match turn.push.filter(|_| made.is_some()) {
        Some(Push { from, to, .. }) => say!("advise-push", from = from, to = to),
        None => advise(position, turn),
    };
    Some(say!("hint-turn", advice = advice).then(idea.map(Sentence::from)))
}

fn carrying_advice(table: &Table, hand: HeldStones) -> Option<Sentence> {
    let (position, key) = (table.position(), EntryCommand::PutBack.key());
    let (board, targets) = (position.board(), hand.targets(position));
    if let Some(climb) = hand.climb {
        Some(say!("advice-second-click", from = climb.from, to = climb.to, role = board.top(climb.from)?.role()))
    } else if targets.is_empty() {
        Some(say!("advice-no-move", tower = board.towers().has(hand.from), key = key))
    } else {
        (!targets.is_disjoint(board.side(position.mover()))).then(|| say!("advice-own-men", key = key))
    }
}

fn pushing_advice(table: &Table, mv: Move, push: Push) -> Option<Notice> {
    let (midturn, key) = (table.position().after_move(mv), EntryCommand::PutBack.key());
    Some(match (midturn.pushes().map(|push| midturn.risk(push)).min()?, midturn.risk(push)) {
        (Risk::Forfeit, _) => Notice::warning(say!("advice-all-lose", key = key)),
        (Risk::PromotesWithCheck, _) => Notice::warning(say!("advice-all-can-lose", key = key)),
        (Risk::Safe, Risk::Forfeit) => Notice::warning(say!("advice-push-loses")),
        (Risk::Safe, Risk::PromotesWithCheck) => Notice::warning(say!("advice-push-can-lose")),
        (Risk::Safe, Risk::Safe) => Notice::plain(say!("advice-push", from = push.from, to = push.to)),
    })
}

/// What to do next in making a turn, said to `player`.
pub fn instruction(table: &Table, player: String, has_prompt: bool) -> Sentence {
    let position = table.position();
    let (pushes, key) = (position.push_follows(), EntryCommand::Choose.key());
    match table.stage() {
        Stage::Idle if has_prompt => say!("status-type", player = player, pushes = pushes),
        Stage::Idle => say!("status-pick", player = player, pushes = pushes),
        Stage::Carrying(hand) => {
            say!("status-carrying", player = player, load = load(table, hand)).then(Some(aim(table, hand)))
        }
        Stage::Pushing(..) => say!("status-push", player = player, side = !position.mover()),
        Stage::Choosing(..) => say!("status-choose", player = player, key = key),
    }
}

fn load(table: &Table, HeldStones { from, stones, .. }: HeldStones) -> Sentence {
    let board = table.position().board();
    let role = board.top(from).map_or(Role::Pawn, |stone| stone.role());
    match board.height(from) {
        1 => say!("load-man", role = role, square = from),
        height => say!("load-stones", role = role, stones = stones, height = height, square = from),
    }
}

fn aim(table: &Table, hand: HeldStones) -> Sentence {
    let (position, key) = (table.position(), EntryCommand::Choose.key());
    let is_climb = position.variant().has_towers() && hand.targets(position).has(table.cursor());
    match position.board().top(table.cursor()).filter(|_| is_climb) {
        Some(own) if own.color() == position.mover() => say!("aim-own", key = key, role = own.role()),
        Some(enemy) => say!("aim-enemy", key = key).about(enemy),
        None => say!("aim-anywhere"),
    }
}

/// Writes how the game ended, or else the sentence that `status` makes for the side that has to act.
pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table, status: impl FnOnce(String) -> Sentence) {
    if let Some(outcome) = table.outcome().filter(|_| table.stage() == Stage::Idle) {
        return draw_outcome(canvas, area, table, outcome);
    }
    let side = table.acting_side();
    let name = match short_name(canvas, table, side, area) {
        Some(name) => canvas.words(&say!("player-and-side", name = name, side = side)),
        None => canvas.words(&say!("side", side = side)),
    };
    let is_checked = table.position().in_check() && table.stage().made().is_none();
    let player = if is_checked { canvas.words(&say!("player-in-check", player = name.as_str())) } else { name.clone() };
    let line = canvas.words(&status(player.clone()));
    canvas.paragraph(area, &line, Style::new().bold());
    for (part, style) in [(player, canvas.look.warning()), (name, canvas.look.accent())] {
        if let Some(start) = line.find(&part) {
            let place = Rect { x: area.x + width(&line[..start]), width: width(&part), height: 1, ..area };
            canvas.buffer.set_style(place.intersection(area), style);
        }
    }
}

fn short_name(canvas: &Canvas, table: &Table, side: Color, line: Rect) -> Option<String> {
    let name = canvas.words(&Sentence::name(Some(table.game.player(side)?), side));
    Some(fit(&name, (line.width * line.height).saturating_sub(INSTRUCTION_WIDTH) / 2 + 1))
}

fn draw_outcome(canvas: &mut Canvas, area: Rect, table: &Table, outcome: Outcome) {
    let name = |side| short_name(canvas, table, side, Rect { width: area.width + 16, ..area });
    let result = format!("{}  {}", outcome.score, canvas.words(&Sentence::outcome_between(outcome, name)));
    let lines = wrap_within(&result, area.inner(Margin::new(1, 0)));
    let padded: Vec<_> = lines.iter().map(|line| format!(" {line} ")).collect();
    canvas.lines(area, &padded, canvas.look.selected().bold());
}
