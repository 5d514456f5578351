//! What tells the chapters of a teacher's file apart.

use super::{Game, Tag};

/// Titles that start alike for more letters than this would look the same in a narrow list.
const LONGEST_SHARED: usize = 20;
const SEPARATORS: [&str; 4] = [": ", " - ", " – ", " — "];

/// For each of `games`: its chapter's name, or else its title without the start that it shares with a neighbour.
pub fn titles(games: &[Game]) -> Vec<Option<String>> {
    let event = |place: usize| games.get(place)?.tags.known(Tag::Event);
    let title = |(place, game): (usize, &Game)| {
        let neighbours = [place.checked_sub(1), Some(place + 1)].into_iter().flatten().filter_map(event);
        game.tags.known(Tag::ChapterName).map(str::to_owned).or_else(|| Some(own_part(event(place)?, neighbours)))
    };
    games.iter().enumerate().map(title).collect()
}

fn own_part<'a>(title: &str, neighbours: impl Iterator<Item = &'a str>) -> String {
    let others = neighbours.filter(|&other| other != title);
    let shared = others.map(|other| shared_start(title, other)).max_by_key(|start| start.len()).unwrap_or_default();
    let after_separator =
        SEPARATORS.iter().filter_map(|separator| Some(shared.find(separator)? + separator.len())).min();
    if let Some(start) = after_separator
        && start < title.len()
    {
        return title[start..].to_owned();
    }
    match shared.rfind(' ') {
        Some(gap) if shared.chars().count() > LONGEST_SHARED => format!("…{}", &title[gap..]),
        _ => title.to_owned(),
    }
}

fn shared_start<'a>(title: &'a str, other: &str) -> &'a str {
    let shared = title.chars().zip(other.chars()).take_while(|(ours, theirs)| ours == theirs);
    let bytes: usize = shared.map(|(letter, _)| letter.len_utf8()).sum();
    &title[..bytes]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_loses_only_the_start_that_tells_nothing() {
        for (title, neighbour, shown) in [
            ("Winter course: Pins: part 1", "Winter course: Pins: part 2", "Pins: part 1"),
            ("Зимний курс — Связка", "Зимний курс — Вилка", "Связка"),
            ("The winter course of our club, pins", "The winter course of our club, forks", "… pins"),
            ("Tactic 1", "Tactic 2", "Tactic 1"),
            ("Pins: the file", "Forks: the knight", "Pins: the file"),
            ("Club: mate", "Club: mate", "Club: mate"),
        ] {
            assert_eq!(own_part(title, [neighbour].into_iter()), shown);
        }
    }
}
