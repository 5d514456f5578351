//! The yardstick for the engine: plain alpha-beta on material, over whole turns, deepened until time is up.

use std::{cmp::Reverse, time::Instant};

use crate::rules::{Position, Role, Score, Turn};

const WIN: i32 = 100_000;

fn value(role: Role) -> i32 {
    [100, 300, 300, 500, 900, 1200, 0][role as usize]
}

fn material(position: &Position) -> i32 {
    let men = |side, role| position.board().men(side, role).len() as i32;
    Role::ALL.into_iter().map(|role| value(role) * (men(position.mover(), role) - men(!position.mover(), role))).sum()
}

/// The score of `position` for its mover and the best turn, or `None` if time ran out.
fn search(position: &Position, depth: i32, mut alpha: i32, beta: i32, end: Instant) -> Option<(i32, Option<Turn>)> {
    if let Some(outcome) = position.decision() {
        let score = match outcome.score {
            Score::Win(side) if side == position.mover() => WIN + depth,
            Score::Win(_) => -WIN - depth,
            Score::Draw => 0,
        };
        return Some((score, None));
    }
    if depth == 0 {
        return Some((material(position), None));
    }
    if Instant::now() > end {
        return None;
    }
    let mut moves = Vec::new();
    position.for_each_move(|mv| moves.push(mv));
    moves.sort_by_key(|&mv| Reverse(position.victim(mv).map_or(0, |victim| value(victim.role()))));
    let mut best = None;
    for mv in moves {
        let midturn = position.after_move(mv);
        for push in midturn.pushes().map(Some).chain(midturn.without_push().map(|_| None)) {
            // The pushed pawn's owner picks what is worst for the pusher.
            let mut worst = (i32::MAX, Turn { mv, push });
            for choice in push.iter().flat_map(|push| push.choices()).map(Some).chain(push.is_none().then_some(None)) {
                let turn = Turn { mv, push: choice };
                let score = -search(&position.after(turn), depth - 1, -beta, -alpha, end)?.0;
                worst = if score < worst.0 { (score, turn) } else { worst };
            }
            if worst.0 > alpha {
                (alpha, best) = (worst.0, Some(worst.1));
            }
            if alpha >= beta {
                return Some((alpha, best));
            }
        }
    }
    Some((alpha, best))
}

pub fn best_turn(position: &Position, end: Instant) -> Option<Turn> {
    let deepest = (1..64).map_while(|depth| search(position, depth, -2 * WIN, 2 * WIN, end)?.1).last();
    deepest.or_else(|| position.turns().first().copied())
}
