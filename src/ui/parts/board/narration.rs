//! A turn in words.

use crate::{
    language::{Sentence, say},
    picture::Look,
    record::turn_text,
    rules::{BitBoard, Board, Carry, Move, Position, Push, Role, Square, Turn, Wing},
    ui::parts::Notice,
};

/// The words for carrying `stones` of a tower of `height`.
pub fn carried(stones: u8, height: u8) -> Sentence {
    if stones == height {
        say!("carried-all", height = height)
    } else {
        say!("carried-top", stones = stones, height = height)
    }
}

/// What to do, part by part.
pub fn advise(position: &Position, Turn { mv, push }: Turn) -> Sentence {
    let height = position.board().height(mv.from);
    let first = if position.castling(mv).is_some() {
        say!("advise-castling", from = mv.from, to = mv.to)
    } else if height == 1 {
        say!("advise-move", from = mv.from, to = mv.to)
    } else {
        say!("advise-carry", carried = carried(mv.carry.stones(height), height), from = mv.from, to = mv.to)
    };
    let promotion = mv.promotion.map(|role| say!("advise-promotion", role = role));
    let push = push.map(|push| say!("advise-then-push", from = push.from, to = push.to));
    first.followed_by(promotion).followed_by(push)
}

/// A turn that was played, with whatever rule it brought into play.
pub fn narrate(before: &Position, turn: Turn) -> Sentence {
    let mv = turn.mv;
    let is_demotion = before.board().top(mv.to).is_some_and(|stone| stone.is_promoted());
    tell_move(before, mv)
        .followed_by(is_demotion.then(|| say!("told-demotion")))
        .followed_by(before.promotion(mv).map(|role| say!("told-promotion", role = role)))
        .followed_by(tell_uncovered(before, mv))
        .followed_by(tell_push(before, turn.push))
}

fn tell_move(before: &Position, mv: Move) -> Sentence {
    let side = before.mover();
    let board = before.board();
    if let Some(wing) = before.castling(mv) {
        return say!("told-castling", side = side, short = wing == Wing::King);
    }
    let landing = match before.victim(mv).or(board.top(mv.to)) {
        Some(stone) if stone.color() == side => say!("way-onto-own", from = mv.from, to = mv.to).about(stone),
        Some(stone) if before.variant().has_towers() => say!("way-onto", from = mv.from, to = mv.to).about(stone),
        Some(stone) => say!("way-taking", from = mv.from, to = mv.to).about(stone),
        None => say!("way", from = mv.from, to = mv.to),
    };
    let role = board.top(mv.from).map_or(Role::Pawn, |stone| stone.role());
    let height = board.height(mv.from);
    match mv.carry {
        Carry::All if height == 1 => say!("told-move", side = side, role = role, way = landing),
        Carry::All => say!("told-tower", side = side, role = role, carried = carried(height, height), way = landing),
        Carry::Top(stones) => {
            say!("told-split", side = side, role = role, stones = stones, height = height, way = landing)
        }
    }
}

fn tell_uncovered(before: &Position, mv: Move) -> Option<Sentence> {
    let Carry::Top(stones) = mv.carry else { return None };
    let uncovered = before.after_move(mv).board().top(mv.from)?;
    Some(say!("told-uncovered", promoted = promotes_by_uncovering(before.board(), mv.from, stones)).about(uncovered))
}

/// Whether to lift the top `stones` of `from` leaves a pawn on its last rank, who so becomes an officer.
fn promotes_by_uncovering(board: &Board, from: Square, stones: u8) -> bool {
    let while_buried = board.tower(from).nth(stones.into());
    board.without_top(from, stones).top(from) != while_buried
}

fn tell_push(before: &Position, push: Option<Push>) -> Option<Sentence> {
    let owner = !before.mover();
    match push {
        Some(Push { from, to, promotion: None }) => Some(say!("told-push", from = from, to = to)),
        Some(Push { from, to, promotion: Some(role) }) => {
            Some(say!("told-push-promotion", from = from, to = to, side = owner, role = role))
        }
        None if before.push_follows() => Some(say!("told-push-skipped", side = owner)),
        None => before.variant().has_pushes().then(|| say!("told-first-turn")),
    }
}

/// What stays if the top `stones` of `from` are carried off, and whether that is a danger to the mover.
pub fn split(position: &Position, from: Square, stones: u8, targets: BitBoard) -> Option<Notice> {
    let board = position.board();
    let mover = position.mover();
    let stays = board.without_top(from, stones).top(from)?;
    let is_promotion = promotes_by_uncovering(board, from, stones);
    let is_enemy = stays.color() != mover;
    // The stones that go may land in the way of the mover's own check, so that is told only if they cannot.
    let in_the_way = if is_enemy { board.occupied() } else { board.occupied() | targets };
    let is_check = stays.attacks(from, in_the_way).has(board.king(!stays.color()));
    let leaves = if is_promotion {
        say!("split-leaves-promoted", square = from).about(stays)
    } else {
        say!("split-leaves", square = from).about(stays)
    };
    let check = is_check.then(|| if is_enemy { say!("split-checks-you") } else { say!("split-checks") });
    Some(Notice { sentence: leaves.followed_by(check), is_warning: is_enemy && (is_promotion || is_check) })
}

/// A turn for the move list. With towers it has what the notation of files leaves out: the man, a climb and a
/// promotion.
pub fn listed(before: &Position, turn: Turn, look: Look) -> String {
    let written = turn_text(before, turn);
    let mv = turn.mv;
    if !before.variant().has_towers() || before.castling(mv).is_some() {
        return written;
    }
    let Some(man) = before.board().top(mv.from) else { return written };
    let link = if before.victim(mv).is_some() {
        "×"
    } else if before.board().top(mv.to).is_some() {
        "^"
    } else {
        "-"
    };
    let (squares, check) = written.split_at(written.trim_end_matches(['+', '#']).len());
    let promotion = before.promotion(mv).map(|role| format!("={}", look.symbol(role))).unwrap_or_default();
    format!("{}{}{promotion}{check}", look.symbol(man.role()), squares.replace('-', link))
}

/// The turns of a line from `start`, as the move list has them.
pub fn listed_line(start: &Position, turns: &[Turn], look: Look) -> String {
    let mut position = *start;
    let mut words = Vec::new();
    for &turn in turns {
        words.push(listed(&position, turn, look));
        position = position.after(turn);
    }
    words.join(" ")
}
