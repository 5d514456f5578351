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

/// What the turns of a main line look like.
#[derive(Default)]
struct Form {
    turns: usize,
    has_push: bool,
    /// Whether any turn has a number of stones.
    has_count: bool,
    /// Turns that have a square apart from them, as in `Nf6, a3`.
    pushes_apart: usize,
    /// Those of them that have it in brackets.
    bracketed_pushes: usize,
    /// Whether the turns are parted otherwise than by a comma and a space.
    has_tight_comma_or_space: bool,
    /// Turns that are not castling.
    steps: usize,
    /// Those of them that are two squares.
    square_pairs: usize,
    /// Those that have a sign between the two squares.
    linked_pairs: usize,
}

impl Form {
    fn of(tokens: &[Token]) -> Self {
        // Prose may hold the moves, but only speaks for the game if nothing else does.
        let has_clear_turns = tokens.iter().filter(|token| token.is_turn() && token.stands_clear()).nth(1).is_some();
        let mut form = Self::default();
        let mut has_spaced_dashes = None;
        for (index, token) in tokens.iter().enumerate() {
            let Some(spelling) = token.spelling() else { continue };
            if token.depth > 0 || (token.is_prose && has_clear_turns) {
                continue;
            }
            let rest = &tokens[index + 1..];
            let gap_to_next = rest.first().filter(|next| next.is_turn()).map(|next| next.gap);
            form.turns += 1;
            form.has_push |= spelling.push.is_some();
            form.pushes_apart += usize::from(push_apart(rest, Gap::None).is_some());
            form.bracketed_pushes += usize::from(bracketed_push(rest).is_some());
            form.has_tight_comma_or_space |= matches!(gap_to_next, Some(Gap::TightComma | Gap::Space));
            let Some(step) = spelling.step().filter(|step| !step.lacks_rank) else { continue };
            // `e2 - e4` is one move, where `e4 - e5` is two. The first turn decides for the whole game.
            let looks_spaced = gap_to_next == Some(Gap::Dash) && step.to.rank() <= Rank::Second;
            let is_spaced = *has_spaced_dashes.get_or_insert(looks_spaced);
            form.steps += 1;
            form.has_count |= step.stones.is_some();
            form.square_pairs += usize::from(step.origin.role.is_none() && step.origin.square().is_some());
            form.linked_pairs += usize::from(step.is_linked_pair || (is_spaced && step.origin == Origin::default()));
        }
        form
    }
}

/// The variants that the main line could be written in, the likeliest first.
pub(super) fn by_form(tokens: &[Token], fen: Option<&str>) -> Vec<Variant> {
    let form = Form::of(tokens);
    // Chess would take every push in brackets for a remark, and so hide a slip.
    if form.has_push || form.bracketed_pushes > (form.turns / 2).max(1) {
        return Family::Avalanche.variants().collect();
    }
    let has_russian_fen = fen.is_some_and(|fen| fen.contains(['(', '=', '~', '*']));
    let mut families = if form.has_count || has_russian_fen {
        vec![Family::Russian]
    } else if form.steps > 0 && form.linked_pairs == form.steps {
        vec![Family::Russian, Family::Chess]
    } else if form.steps > 0 && form.square_pairs == form.steps {
        vec![Family::Chess, Family::Russian]
    } else {
        vec![Family::Chess]
    };
    if form.pushes_apart > 0 {
        // Where commas part all the turns, they are not likely to mark pushes.
        if form.has_tight_comma_or_space || form.bracketed_pushes > 0 {
            families.insert(0, Family::Avalanche);
        } else {
            families.push(Family::Avalanche);
        }
    }
    families.into_iter().flat_map(Family::variants).collect()
}
