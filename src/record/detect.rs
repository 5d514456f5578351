//! Finding the variant of a game: by its tag, or else by the form of its turns.

use super::{
    scan::Token,
    words::{Kind, Word},
};
use crate::rules::Variant;

/// The value of the `Variant` tag.
pub(super) fn tag_of(variant: Variant) -> &'static str {
    match variant {
        Variant::Avalanche => "Avalanche",
        Variant::Russian => "Russian",
        Variant::AvalancheOriginal => "Avalanche Original",
        Variant::Tavreli => "Tavreli",
        Variant::Chess => "Standard",
    }
}

pub(super) fn by_tag(tag: &str) -> Option<Variant> {
    let tag = tag.trim().to_lowercase();
    let is_named =
        |&variant: &Variant| [tag_of(variant), variant.flag()].iter().any(|name| name.eq_ignore_ascii_case(&tag));
    match tag.as_str() {
        "таврели" => Some(Variant::Tavreli),
        "avalanche chess" => Some(Variant::Avalanche),
        "original avalanche" => Some(Variant::AvalancheOriginal),
        "russian chess" => Some(Variant::Russian),
        // What other programs call chess.
        "from position" | "normal" => Some(Variant::Chess),
        _ => Variant::ALL.into_iter().find(is_named),
    }
}

/// The variants that the main line could be written in, the likeliest first.
pub(super) fn by_form(text: &str, words: &[Word], fen: Option<&str>) -> Vec<Variant> {
    let (mut has_push, mut has_comma, mut has_bare, mut all_bare) = (false, false, false, true);
    let mut has_towers = fen.is_some_and(|fen| fen.contains(['(', '=', '~', '*']));
    for (index, word) in words.iter().enumerate() {
        let (Kind::Token(Token::Turn(spelling)), 0) = (word.kind, word.depth) else { continue };
        has_push |= spelling.push.is_some();
        has_comma |= word.push_after_comma(text, words.get(index + 1)).is_some();
        if let Some(step) = spelling.step() {
            has_towers |= step.stones.is_some();
            has_bare |= step.is_bare;
            all_bare &= step.is_bare;
        }
    }
    let mut variants = Vec::new();
    if has_push || has_comma {
        variants.extend([Variant::Avalanche, Variant::AvalancheOriginal]);
    }
    if !has_push && (has_towers || has_bare && all_bare) {
        variants.extend([Variant::Russian, Variant::Tavreli]);
    }
    if !has_push && !has_towers {
        variants.push(Variant::Chess);
    }
    variants
}
