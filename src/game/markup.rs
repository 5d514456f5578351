//! What other programs write into a comment for drawing: `[%eval 0.3]`, `[%cal Ge2e4]` and `[%csl Rd5]`.
//!
//! They stay in the comment's text, so that a saved game loses none of them.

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

/// More than a board can show.
const MOST_STROKES: usize = 64;

impl Markup {
    /// A command that cannot be read stays among the words.
    pub fn of(comment: &str) -> Self {
        let mut parts = comment.split("[%");
        let mut markup = Self { words: parts.next().unwrap_or_default().to_owned(), ..Self::default() };
        for part in parts {
            match part.split_once(']').filter(|(command, _)| markup.obey(command).is_some()) {
                Some((_, after)) if markup.words.ends_with(' ') => markup.words += after.trim_start(),
                Some((_, after)) => markup.words += after,
                None => markup.words.extend(["[%", part]),
            }
        }
        markup.arrows.truncate(MOST_STROKES);
        markup.circles.truncate(MOST_STROKES);
        Self { words: markup.words.trim().to_owned(), ..markup }
    }

    pub(super) fn without_evaluation(comment: &str) -> String {
        let is_evaluation = |part: &&str| part.starts_with("[%") && Self::of(part).evaluation.is_some();
        let pieces = comment
            .split_inclusive(']')
            .flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.rfind("[%").unwrap_or(0))));
        let join = |text: String, part: &str| {
            if text.ends_with(' ') { text + part.trim_start_matches(' ') } else { text + part }
        };
        pieces.filter(|part| !is_evaluation(part)).fold(String::new(), join).trim().to_owned()
    }

    fn obey(&mut self, command: &str) -> Option<()> {
        let (name, values) = command.split_once(char::is_whitespace)?;
        let mut values = values.split(',').map(str::trim);
        let square = |value: &str, at: usize| value.get(at..at + 2)?.parse().ok();
        let arrow = |it: &str| Some((Pen::of(it).filter(|_| it.len() == 5)?, square(it, 1)?, square(it, 3)?));
        let circle = |it: &str| Some((Pen::of(it).filter(|_| it.len() == 3)?, square(it, 1)?));
        match name {
            // The depth of the search may follow.
            "eval" => self.evaluation = Some(Evaluation::parse(values.next()?)?),
            "cal" => self.arrows.extend(values.map(arrow).collect::<Option<Vec<_>>>()?),
            "csl" => self.circles.extend(values.map(circle).collect::<Option<Vec<_>>>()?),
            _ => return None,
        }
        Some(())
    }
}

impl Evaluation {
    fn parse(text: &str) -> Option<Self> {
        let Some(mate) = text.strip_prefix('#') else {
            return text.parse().ok().filter(|lead: &f32| lead.is_finite()).map(Self::Lead);
        };
        let (by, moves) = mate.strip_prefix('-').map_or((Color::White, mate), |moves| (Color::Black, moves));
        Some(Self::Mate { by, moves: moves.parse().ok()? })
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
            Family::Chess => 0.65,
        };
        match self {
            Self::Lead(pawns) => 1.0 / (1.0 + (slope * if side == Color::White { -pawns } else { pawns }).exp()),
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
    fn what_is_no_command_stays() {
        for comment in ["[%eval NaN]", "[%cal Ge2e4,Ge2e9]", "[%csl Géé]", "[%emt 0:01] a [%", "[%cal Ge2e4"] {
            assert_eq!(Markup::of(comment), Markup { words: comment.to_owned(), ..Markup::default() });
        }
    }
}
