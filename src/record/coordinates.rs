//! Turns as the Universal Chess Interface writes them: `e7e8q`, with a push `g8f6,a2a3`, and for a split `d2e3:2`.

use crate::rules::{Carry, Move, Position, Role, Square, Turn};

pub fn coordinates(Turn { mv: Move { from, to, carry, promotion }, push }: Turn) -> String {
    let mut text = step(from, to, promotion);
    if let Carry::Top(stones) = carry {
        text += &format!(":{stones}");
    }
    if let Some(push) = push {
        text += &format!(",{}", step(push.from, push.to, push.promotion));
    }
    text
}

fn step(from: Square, to: Square, promotion: Option<Role>) -> String {
    match promotion {
        Some(role) => format!("{from}{to}{}", role.letter().to_ascii_lowercase()),
        None => format!("{from}{to}"),
    }
}

/// The legal turn that `text` spells. A whole tower may have its count too, and castling may be written as king onto rook.
pub fn read_coordinates(position: &Position, text: &str) -> Option<Turn> {
    let board = position.board();
    let mut text = text.to_ascii_lowercase();
    let from = text.get(..2)?.parse().ok()?;
    let mut to = text.get(2..4)?.parse().ok()?;
    // Among towers, a king who goes to his rook's square climbs it.
    if !position.variant().has_towers()
        && let Some(castling) = position.castling_with(from, to)
    {
        to = castling.to;
        text.replace_range(2..4, &to.to_string());
    }
    if position.variant().has_towers()
        && let Some(without_count) = text.strip_suffix(&format!(":{}", board.height(from)))
    {
        text = without_count.to_owned();
    }
    let is_spelled = |&turn: &Turn| turn.mv.from == from && turn.mv.to == to && coordinates(turn) == text;
    position.turns().into_iter().find(is_spelled)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{record::turn_text, rules::Variant::*};

    #[test]
    fn a_turn_is_read_only_if_it_is_whole_and_legal() {
        let pushes = "4k3/8/8/8/8/3b4/1P5p/4K3 b - -";
        let towers = "4k3/8/8/8/8/8/3(PNB)4/4K2R w K -";
        let promotes = "4k3/8/8/8/8/3B4/1p5K/8 w - -";
        for (variant, fen, text, meant) in [
            (Avalanche, pushes, "d3c2,b2b3", Some("Bc2/b3")),
            (Avalanche, pushes, "d3c2", None),
            (Avalanche, promotes, "d3c2,b2b1q", Some("Bc2/b1=Q")),
            (Avalanche, promotes, "d3c2,b2b1", None),
            (Russian, towers, "d2e3:2", Some("d2(2)-e3")),
            (Russian, towers, "d2e3:3", Some("d2-e3")),
            (Russian, towers, "d2e3:4", None),
            (Russian, towers, "e1g1", Some("O-O")),
            (Russian, towers, "e1h1", None),
            (Chess, "4k3/8/8/8/8/8/8/R3K2R w KQ -", "e1a1", Some("O-O-O")),
            (Chess, "4k3/P7/8/8/8/8/8/4K3 w - -", "a7a8N", Some("a8=N")),
            (Chess, "4k3/P7/8/8/8/8/8/4K3 w - -", "é1é2", None),
        ] {
            let position = Position::from_fen(variant, fen).unwrap();
            assert_eq!(
                read_coordinates(&position, text).map(|it| turn_text(&position, it)).as_deref(),
                meant,
                "{text}"
            );
        }
    }
}
