//! What Cairn remembers. A new setting is one line of the list at the end, which also gives its comment in the file.

use clap::ValueEnum;
use toml_edit::Value;

use crate::{
    engine::{Level, Rung},
    game::TimeControl,
    rules::{Color, Family, Variant},
};

/// A type that a setting can have.
trait Setting: Sized {
    fn read(value: &Value) -> Option<Self>;
    fn write(&self) -> Value;
}

impl Setting for bool {
    fn read(value: &Value) -> Option<Self> {
        value.as_bool()
    }

    fn write(&self) -> Value {
        (*self).into()
    }
}

impl Setting for String {
    fn read(value: &Value) -> Option<Self> {
        value.as_str().map(str::to_owned)
    }

    fn write(&self) -> Value {
        self.into()
    }
}

/// Makes a setting of an `Option`, whose `None` is written "auto" and leaves the choice to Cairn.
macro_rules! or_auto {
    ($($type:ty),*) => {$(
        impl Setting for Option<$type> {
            fn read(value: &Value) -> Option<Self> {
                if value.as_str() == Some("auto") { Some(None) } else { <$type>::read(value).map(Some) }
            }

            fn write(&self) -> Value {
                self.as_ref().map_or("auto".into(), Setting::write)
            }
        }
    )*};
}

or_auto!(bool, Language, Men, Level);

impl Setting for Option<TimeControl> {
    fn read(value: &Value) -> Option<Self> {
        match value.as_str()? {
            "" => Some(None),
            text => TimeControl::from_typed(text).map(Some),
        }
    }

    fn write(&self) -> Value {
        self.map(|clock| clock.to_string()).unwrap_or_default().into()
    }
}

impl Setting for Option<Color> {
    fn read(value: &Value) -> Option<Self> {
        match value.as_str()? {
            "" => Some(None),
            "white" => Some(Some(Color::White)),
            "black" => Some(Some(Color::Black)),
            _ => None,
        }
    }

    fn write(&self) -> Value {
        match self {
            None => "".into(),
            Some(Color::White) => "white".into(),
            Some(Color::Black) => "black".into(),
        }
    }
}

impl Setting for Level {
    fn read(value: &Value) -> Option<Self> {
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64))?;
        Self::from_text(&number.to_string())
    }

    fn write(&self) -> Value {
        if self.number().fract() == 0.0 { (self.number() as i64).into() } else { self.number().into() }
    }
}

impl Setting for Rung {
    fn read(value: &Value) -> Option<Self> {
        let pair = value.as_array().filter(|pair| pair.len() == 2)?;
        let level = Level::read(pair.get(0)?)?;
        let step = pair.get(1)?.as_integer()?.try_into().ok()?;
        Some(Self { level, step })
    }

    fn write(&self) -> Value {
        Value::from_iter([self.level.write(), i64::from(self.step).into()])
    }
}

/// A setting that is one of a few words.
pub trait Choice: ValueEnum + Copy + PartialEq + 'static {
    fn choices() -> &'static [Self] {
        Self::value_variants()
    }

    fn word(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

impl<T: Choice> Setting for T {
    fn read(value: &Value) -> Option<Self> {
        T::from_str(value.as_str()?, true).ok()
    }

    fn write(&self) -> Value {
        self.word().into()
    }
}

impl Choice for Variant {}

/// The first word is the default.
macro_rules! choice {
    ($name:ident { $($variant:ident = $word:literal),* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum)]
        pub enum $name {
            #[default]
            $(#[value(name = $word)] $variant),*
        }

        impl Choice for $name {}
    };
}

choice!(Drawing { Auto = "auto", Picture = "picture", Blocks = "blocks", Glyphs = "glyphs" });
choice!(Theme { Wood = "wood", Sea = "sea", Clear = "clear" });
choice!(Language { English = "en", Russian = "ru" });
choice!(Men { Chessmen = "chessmen", Stones = "stones" });
choice!(Pieces { Auto = "auto", Letters = "letters", Figurines = "figurines" });

impl Men {
    /// The set to use if nobody has chosen one. Stones are for those who know them from the tournaments.
    pub fn usual(variant: Option<Variant>, language: Language) -> Self {
        if variant == Some(Variant::Tavreli) && language == Language::Russian { Self::Stones } else { Self::Chessmen }
    }
}

/// A setting as the file has it.
pub(super) struct SettingEntry {
    pub key: &'static str,
    pub comment: &'static str,
    pub value: Value,
}

macro_rules! settings {
    ($(#[doc = $comment:literal] $key:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings {
            $(#[doc = $comment] pub $key: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($key: $default,)* }
            }
        }

        impl Settings {
            pub(super) fn entries(&self) -> Vec<SettingEntry> {
                vec![$(SettingEntry { key: stringify!($key), comment: $comment, value: self.$key.write() },)*]
            }

            /// `None` if there is no such setting, or if it cannot have that value.
            pub(super) fn set(&mut self, key: &str, value: &Value) -> Option<()> {
                match key {
                    $(stringify!($key) => self.$key = Setting::read(value)?,)*
                    _ => return None,
                }
                Some(())
            }
        }
    };
}

settings! {
    /// The language of the screen: "en", "ru", or "auto" to go by the locale.
    language: Option<Language> = None,
    /// How the board is drawn: "auto", "picture", "blocks" or "glyphs".
    board: Drawing = Drawing::Auto,
    /// The board's colours: "wood", "sea", or "clear", which is safe for colour-blind players.
    theme: Theme = Theme::Wood,
    /// The men of a picture: "chessmen", "stones", or "auto" for stones in tavreli on a Russian screen.
    men: Option<Men> = None,
    /// In a picture, men slide to their squares: true or false.
    slide: bool = true,
    /// How the men are written: "auto", "letters" or "figurines". Unless it is "auto", an "auto" board is of glyphs.
    pieces: Pieces = Pieces::Auto,
    /// Draw with ASCII alone: true, false, or "auto" to go by the locale.
    ascii: Option<bool> = None,
    /// When two people play, turn the board to face whoever is to move: true or false.
    turn_board: bool = false,
    /// Say that a larger window has drawn men: true until that has been said once.
    size_advice: bool = true,
    /// The last game, for the opening menu: "avalanche", "avalanche-original", "russian", "tavreli" or "chess".
    game: Variant = Variant::Avalanche,
    /// The name that White last gave, for the opening menu.
    white: String = String::new(),
    /// The name that Black last gave, for the opening menu.
    black: String = String::new(),
    /// The last clock, for the opening menu: minutes and seconds a turn, as in "10+5" or "10+5/3+2", or "" for none.
    clock: Option<TimeControl> = None,
    /// The side that the computer last played, for the opening menu: "white", "black", or "" for two people.
    computer: Option<Color> = None,
    /// The computer's last level, for the opening menu: any tenth from 0 to 5, or "auto" to follow the player.
    level: Option<Level> = None,
    /// Where an "auto" level stands in Avalanche Chess, and its last step in tenths.
    auto_level_avalanche: Rung = Rung::FIRST,
    /// The same in Russian Chess.
    auto_level_russian: Rung = Rung::FIRST,
    /// The same in chess.
    auto_level_chess: Rung = Rung::FIRST,
}

impl Settings {
    /// The men that are chosen, or else the usual ones.
    pub fn men_for(&self, variant: Option<Variant>, language: Language) -> Men {
        self.men.unwrap_or(Men::usual(variant, language))
    }

    pub fn auto_level(&self, family: Family) -> Rung {
        match family {
            Family::Avalanche => self.auto_level_avalanche,
            Family::Russian => self.auto_level_russian,
            Family::Chess => self.auto_level_chess,
        }
    }

    pub fn set_auto_level(&mut self, family: Family, rung: Rung) {
        match family {
            Family::Avalanche => self.auto_level_avalanche = rung,
            Family::Russian => self.auto_level_russian = rung,
            Family::Chess => self.auto_level_chess = rung,
        }
    }
}
