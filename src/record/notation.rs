//! A turn → its one clean spelling.

use crate::rules::{BitBoard, Carry, Color, Move, Position, Push, Role, Turn, Wing};

/// A legal turn, with its check mark: `Qb5/c5+`, `d2(3)-e3`.
pub fn turn_text(position: &Position, turn: Turn) -> String {
    let mut text = move_text(position, turn.mv);
    text.extend(turn.push.map(push_text));
    let after = position.after(turn);
    if after.in_check() && !after.is_forfeit() {
        text.push(if after.has_move() { '+' } else { '#' });
    }
    text
}

/// The same after its move number: `12. Kd3/f5`, `12... Qb5/c5+`.
pub fn numbered_turn_text(position: &Position, turn: Turn) -> String {
    let dots = if position.mover() == Color::White { "." } else { "..." };
    format!("{}{dots} {}", position.move_number(), turn_text(position, turn))
}

/// The first part of a turn.
pub fn move_text(position: &Position, mv: Move) -> String {
    match (position.castling(mv), mv.carry) {
        (Some(Wing::King), _) => "O-O".to_owned(),
        (Some(Wing::Queen), _) => "O-O-O".to_owned(),
        (None, Carry::Top(stones)) => format!("{}({stones})-{}", mv.from, mv.to),
        (None, Carry::All) if position.variant().has_towers() => format!("{}-{}", mv.from, mv.to),
        (None, Carry::All) => san(position, mv),
    }
}

pub fn push_text(push: Push) -> String {
    format!("/{}{}", push.to, promotion_text(push.promotion))
}

fn promotion_text(promotion: Option<Role>) -> String {
    promotion.map(|role| format!("={}", role.letter())).unwrap_or_default()
}

fn san(position: &Position, mv: Move) -> String {
    let role = position.board().top(mv.from).map_or(Role::Pawn, |stone| stone.role());
    let captures = position.victim(mv).is_some();
    let mut text = String::new();
    if role != Role::Pawn {
        text.push(role.letter());
        let men = position.board().men(position.mover(), role) - mv.from.bitboard();
        let rivals: BitBoard = men.into_iter().filter(|&from| position.judge(Move { from, ..mv }).is_ok()).collect();
        let shares_file = !rivals.is_disjoint(mv.from.file().bitboard());
        let shares_rank = !rivals.is_disjoint(mv.from.rank().bitboard());
        if !rivals.is_empty() && (!shares_file || shares_rank) {
            text.push(mv.from.file().into());
        }
        if shares_file {
            text.push(mv.from.rank().into());
        }
    } else if captures {
        text.push(mv.from.file().into());
    }
    format!("{text}{}{}{}", if captures { "x" } else { "" }, mv.to, promotion_text(mv.promotion))
}
