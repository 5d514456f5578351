//! Finding the variant of a game: by its tag, or else by the form of its turns.

use super::{
    join::{bracketed_push, push_apart},
    spelling::Origin,
    token::{Gap, Token},
};
use crate::rules::{Family, Rank, Variant};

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

/// The words of a name may come in any order, and "chess" may be among them.
pub(super) fn by_tag(tag: &str) -> Option<Variant> {
    let name = tag.to_lowercase().replace("chess", " ").replace("шахматы", " ");
    let mut words: Vec<_> = name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    Some(match words[..] {
        ["avalanche"] | ["avalanche", "balanced"] => Variant::Avalanche,
        ["avalanche", "original"] => Variant::AvalancheOriginal,
        ["russian" | "русские"] => Variant::Russian,
        ["tavreli" | "таврели"] | ["russian", "tavreli"] | ["русские", "таврели"] => {
            Variant::Tavreli
        }
        [] | ["standard" | "normal" | "classical" | "orthodox"] | ["from", "position"] => Variant::Chess,
        _ => return None,
    })
}

/// The variants that the main line could be written in, the likeliest first.
pub(super) fn by_form(tokens: &[Token], fen: Option<&str>) -> Vec<Variant> {
    let (mut has_push, mut has_bare, mut all_bare) = (false, false, true);
    let (mut has_push_apart, mut has_tight_push, mut has_space) = (false, false, false);
    let (mut turns, mut bracketed_pushes) = (0, 0);
    let mut has_towers = fen.is_some_and(|fen| fen.contains(['(', '=', '~', '*']));
    // Prose may hold the moves, but only speaks for the game if nothing else does.
    let is_plain = |token: &Token| token.depth == 0 && !token.follows_prose && token.spelling().is_some();
    let has_plain = tokens.iter().filter(|token| is_plain(token)).nth(1).is_some();
    let mut has_spaced_dashes = None;
    for (index, token) in
        tokens.iter().enumerate().filter(|(_, token)| is_plain(token) || !has_plain && token.depth == 0)
    {
        let (Some(spelling), rest) = (token.spelling(), &tokens[index + 1..]) else { continue };
        let next = rest.first().filter(|next| next.spelling().is_some()).map(|next| next.gap);
        turns += 1;
        bracketed_pushes += usize::from(bracketed_push(rest).is_some());
        has_push |= spelling.push.is_some();
        has_push_apart |= push_apart(rest, Gap::None).is_some();
        has_tight_push |= next == Some(Gap::TightComma);
        has_space |= next == Some(Gap::Space);
        if let Some(step) = spelling.step().filter(|step| !step.lacks_rank) {
            // `e2 - e4` is one move, where `e4 - e5` is two.
            let is_spaced = *has_spaced_dashes.get_or_insert(next == Some(Gap::Dash) && step.to.rank() <= Rank::Second);
            let is_bare = step.is_bare || is_spaced && step.origin == Origin::default();
            has_towers |= step.stones.is_some();
            (has_bare, all_bare) = (has_bare || is_bare, all_bare && is_bare);
        }
    }
    let avalanche = Family::Avalanche.variants();
    // Chess would take every one of them for a remark, and so hide a slip.
    if has_push || bracketed_pushes > (turns / 2).max(1) {
        return avalanche.collect();
    }
    let mut variants = Vec::new();
    if has_towers || has_bare && all_bare {
        variants.extend(Family::Russian.variants());
    }
    variants.extend(Family::Chess.variants().filter(|_| !has_towers));
    if has_push_apart {
        // Where commas part all the turns, they are not likely to mark pushes.
        let place = if has_tight_push || has_space || bracketed_pushes > 0 { 0 } else { variants.len() };
        variants.splice(place..place, avalanche);
    }
    variants
}
