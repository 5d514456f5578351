//! What the terminal can show.

use super::look::{Look, Palette};
use crate::store::{Pieces, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub palette: Palette,
    pub has_unicode: bool,
}

impl Abilities {
    /// By the environment, of which `var` gives the variables that are set and not empty.
    pub fn of(var: impl Fn(&str) -> Option<String>) -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&var);
        let has_unicode = locale.is_none_or(|name| name.to_lowercase().replace('-', "").contains("utf8"));
        let term = var("TERM").unwrap_or_default();
        let palette = match var("COLORTERM").as_deref() {
            _ if var("NO_COLOR").is_some() || term == "dumb" => Palette::None,
            Some("truecolor" | "24bit") => Palette::Full,
            _ if term.contains("256color") || term.ends_with("direct") => Palette::Indexed,
            _ => Palette::Basic,
        };
        Self { palette, has_unicode }
    }

    /// The settings decide, and what they leave open follows from the terminal.
    pub fn look(self, settings: &Settings) -> Look {
        let ascii = settings.ascii.unwrap_or(!self.has_unicode);
        let figurines = match settings.pieces {
            Pieces::Auto => self.palette != Palette::None,
            pieces => pieces == Pieces::Figurines,
        };
        Look { palette: self.palette, ascii, figurines: figurines && !ascii }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look(vars: &[(&str, &str)]) -> Look {
        let var = |name: &str| vars.iter().find(|var| var.0 == name).map(|var| var.1.to_owned());
        Abilities::of(var).look(&Settings::default())
    }

    #[test]
    fn the_palette_is_the_best_that_the_terminal_offers() {
        let term = ("TERM", "xterm-256color");
        assert_eq!(look(&[term, ("COLORTERM", "truecolor")]).palette, Palette::Full);
        assert_eq!(look(&[term]).palette, Palette::Indexed);
        assert_eq!(look(&[("TERM", "linux")]).palette, Palette::Basic);
        assert_eq!(look(&[term, ("COLORTERM", "truecolor"), ("NO_COLOR", "1")]).palette, Palette::None);
    }

    #[test]
    fn ascii_is_the_default_only_in_a_locale_that_is_set_and_not_utf8() {
        assert!(!look(&[]).ascii);
        assert!(!look(&[("LANG", "ru_RU.utf8")]).ascii);
        assert!(look(&[("LANG", "en_GB.UTF-8"), ("LC_ALL", "C")]).ascii);
    }
}
