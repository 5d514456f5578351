//! The commands that programs write into a comment, such as `[%eval 0.3]`, `[%cal Ge2e4]` and `[%csl Rd5]`.
//!
//! They stay in the comment's text, so that a saved game loses none of them, and they are never shown as words.

use std::fmt;

use crate::rules::{Color, Family, Square};

/// A comment, taken apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markup {
    pub words: String,
    pub evaluation: Option<Evaluation>,
    pub arrows: Vec<(Pen, Square, Square)>,
    pub circles: Vec<(Pen, Square)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evaluation {
    /// By how many pawns White leads.
    Lead(f32),
    Mate {
        by: Color,
        moves: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pen {
    Green,
    Yellow,
    Blue,
    Red,
}

pub(super) const REVIEW_START: &str = "[%review]";
pub(super) const REVIEW_END: &str = "[%endreview]";

/// More than a board can show.
const MOST_STROKES: usize = 64;

/// Takes the commands whose names are `wanted` out of `comment`. Returns the rest, and those commands.
pub(super) fn take_commands(comment: &str, wanted: impl Fn(&str) -> bool) -> (String, Vec<&str>) {
    let mut rest = String::new();
    let mut commands = Vec::new();
    let mut kept_from = 0;
    let mut searched = 0;
    let next_start = |from: usize| comment[from..].find("[%").map(|start| from + start);
    while let Some(start) = next_start(searched) {
        searched = start + 2;
        let part = &comment[start..next_start(searched).unwrap_or(comment.len())];
        let Some(command) = review_at(&comment[start..]).or_else(|| command_at(part)) else { continue };
        searched = start + command.len();
        if wanted(name_and_values(command).0) {
            rest += &comment[kept_from..start];
            let after = &comment[searched..];
            // Only one of the spaces around the command is kept.
            let kept = if rest.ends_with(' ') { after.trim_start() } else { after };
            kept_from = comment.len() - kept.len();
            commands.push(command);
        }
    }
    ((rest + &comment[kept_from..]).trim().to_owned(), commands)
}

/// What follows the name of the first such command in `comment`.
pub(super) fn values_of<'a>(comment: &'a str, name: &str) -> Option<&'a str> {
    let (_, commands) = take_commands(comment, |it| it == name);
    let (_, values) = name_and_values(commands.first()?);
    Some(values.trim())
}

/// A review's words and commands count as one command, named `review`.
fn review_at(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(REVIEW_START)?;
    let next_review = inside.find(REVIEW_START).unwrap_or(inside.len());
    let end = inside[..next_review].find(REVIEW_END)?;
    Some(&text[..REVIEW_START.len() + end + REVIEW_END.len()])
}

/// The command that `text` starts with, brackets and all. A `]` in quotes closes it only if there is no other.
fn command_at(text: &str) -> Option<&str> {
    let mut is_quoted = false;
    let unquoted = text.find(|sign| {
        is_quoted ^= sign == '"';
        sign == ']' && !is_quoted
    });
    let end = unquoted.or_else(|| text.find(']'))?;
    Some(&text[..=end])
}

fn name_and_values(command: &str) -> (&str, &str) {
    let inside = if command.starts_with(REVIEW_START) { REVIEW_START } else { command };
    let inside = inside.trim_start_matches("[%").trim_end_matches(']');
    inside.split_once(char::is_whitespace).unwrap_or((inside, ""))
}

/// Reads an arrow such as `Ge2e4`.
fn parse_arrow(text: &str) -> Option<(Pen, Square, Square)> {
    if text.len() != "Ge2e4".len() {
        return None;
    }
    Some((Pen::of(text)?, square_at(text, 1)?, square_at(text, 3)?))
}

/// Reads a circle such as `Rd5`.
fn parse_circle(text: &str) -> Option<(Pen, Square)> {
    if text.len() != "Rd5".len() {
        return None;
    }
    Some((Pen::of(text)?, square_at(text, 1)?))
}

fn square_at(text: &str, start: usize) -> Option<Square> {
    text.get(start..start + 2)?.parse().ok()
}

impl Markup {
    pub fn of(comment: &str) -> Self {
        let (words, commands) = take_commands(comment, |_| true);
        let mut markup = Self { words, ..Self::default() };
        for (name, values) in commands.into_iter().map(name_and_values) {
            markup.obey(name, values);
        }
        markup.arrows.truncate(MOST_STROKES);
        markup.circles.truncate(MOST_STROKES);
        markup
    }

    fn obey(&mut self, name: &str, values: &str) {
        let strokes = values.split(',').map(str::trim);
        match name {
            "eval" => self.evaluation = Evaluation::parse(values.trim()).or(self.evaluation),
            "cal" => self.arrows.extend(strokes.filter_map(parse_arrow)),
            "csl" => self.circles.extend(strokes.filter_map(parse_circle)),
            _ => {}
        }
    }
}

impl Evaluation {
    /// The depth of the search may follow: after a comma, or in PyChess after a slash. ChessBase gives a whole number
    /// of hundredths before its comma.
    fn parse(text: &str) -> Option<Self> {
        let (score, unit) = match (text.split_once('/'), text.split_once(',')) {
            (Some((score, _)), _) => (score.replace(',', "."), 1.0),
            (None, Some((score, _))) => (score.to_owned(), if score.contains('.') { 1.0 } else { 100.0 }),
            (None, None) => (text.to_owned(), 1.0),
        };
        if score.contains('#') {
            let by = if score.contains('-') { Color::Black } else { Color::White };
            return Some(Self::Mate { by, moves: score.trim_start_matches(['#', '-', '+']).parse().ok()? });
        }
        score.parse().ok().filter(|lead: &f32| lead.is_finite()).map(|lead| Self::Lead(lead / unit))
    }

    /// The same result once `side` has played its best turn.
    pub fn after_turn_of(self, side: Color) -> Self {
        match self {
            Self::Mate { by, moves } if by == side => Self::Mate { by, moves: moves.saturating_sub(1) },
            _ => self,
        }
    }

    /// The share of a point that `side` can expect, by a logistic curve that is fitted to the results of games.
    pub fn share(self, side: Color, family: Family) -> f32 {
        let slope = match family {
            Family::Avalanche | Family::Russian => 0.40,
            Family::Chess => 0.38,
        };
        match self {
            Self::Lead(pawns) => {
                let deficit = if side == Color::White { -pawns } else { pawns };
                1.0 / (1.0 + (slope * deficit).exp())
            }
            Self::Mate { by, .. } => f32::from(by == side),
        }
    }
}

/// As a command for a comment.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Lead(pawns) => write!(f, "[%eval {pawns:.2}]"),
            Self::Mate { by, moves } => write!(f, "[%eval #{}{moves}]", if by == Color::White { "" } else { "-" }),
        }
    }
}

impl Pen {
    fn of(value: &str) -> Option<Self> {
        match value.chars().next()? {
            'G' => Some(Self::Green),
            'Y' => Some(Self::Yellow),
            'B' => Some(Self::Blue),
            'R' => Some(Self::Red),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_leave_the_words() {
        let markup = Markup::of("[%eval #-3,20] Look [%cal Ge2e4, Rd1h5][%csl Yd5] here.");
        assert_eq!(markup.words, "Look here.");
        assert_eq!(markup.evaluation, Some(Evaluation::Mate { by: Color::Black, moves: 3 }));
        assert_eq!(markup.arrows, [(Pen::Green, Square::E2, Square::E4), (Pen::Red, Square::D1, Square::H5)]);
        assert_eq!(markup.circles, [(Pen::Yellow, Square::D5)]);
    }

    #[test]
    fn an_evaluation_is_read_as_its_program_means_it() {
        use Evaluation::*;
        for (written, meant) in [
            ("38,22", Lead(0.38)),
            ("-12,20", Lead(-0.12)),
            ("0.38,22", Lead(0.38)),
            ("3", Lead(3.0)),
            ("0.16/16", Lead(0.16)),
            ("+0,16/16", Lead(0.16)),
            ("-#1", Mate { by: Color::Black, moves: 1 }),
            ("+#2/9", Mate { by: Color::White, moves: 2 }),
        ] {
            assert_eq!(Markup::of(&format!("[%eval {written}]")).evaluation, Some(meant), "{written}");
        }
    }

    #[test]
    fn a_command_that_is_of_no_use_is_not_among_the_words() {
        for command in ["[%eval NaN]", "[%csl Géé]", "[%emt 0:01]", "[%x]", r#"[%tqu "En","Mate [in one]",10]"#] {
            assert_eq!(Markup::of(&format!("A {command} b")), Markup { words: "A b".to_owned(), ..Markup::default() });
        }
        assert_eq!(Markup::of("[%cal Ge2e4").words, "[%cal Ge2e4");
    }
}
