//! What `setoption` sets.

use std::{num::NonZeroU8, ops::RangeInclusive};

use clap::ValueEnum;

use crate::{
    engine::{Level, SearchRequest},
    language::{Sentence, say},
    rules::Variant,
};

const HASH_MEBIBYTES: RangeInclusive<u16> = 1..=1024;
/// The value of `Level` that holds nothing back.
const FULL: &str = "full";

pub struct Options {
    /// `None` after a name that Cairn does not know, so that it does not play some other game instead.
    pub variant: Option<Variant>,
    pub hash_mebibytes: u16,
    pub lines: NonZeroU8,
    pub level: Option<Level>,
}

impl Default for Options {
    fn default() -> Self {
        let hash_mebibytes = SearchRequest::USUAL_HASH_MEBIBYTES;
        Self { variant: Some(Variant::Chess), hash_mebibytes, lines: NonZeroU8::MIN, level: None }
    }
}

impl Options {
    pub fn declarations() -> [String; 4] {
        let variants: String = Variant::all().map(|variant| format!(" var {variant}")).collect();
        let levels: String = Level::all().map(|level| format!(" var {level}")).collect();
        let (usual, (least, most)) = (SearchRequest::USUAL_HASH_MEBIBYTES, HASH_MEBIBYTES.into_inner());
        [
            format!("option name UCI_Variant type combo default {}{variants}", Variant::Chess),
            format!("option name Hash type spin default {usual} min {least} max {most}"),
            format!("option name MultiPV type spin default 1 min 1 max {}", NonZeroU8::MAX),
            format!("option name Level type combo default {FULL} var {FULL}{levels}"),
        ]
    }

    /// `words` are `name NAME value VALUE`, in either case.
    pub fn set(&mut self, words: &[&str]) -> Result<(), Sentence> {
        let text = words.join(" ").to_lowercase();
        let text = text.strip_prefix("name ").unwrap_or(&text);
        let (name, value) = text.split_once(" value ").unwrap_or((text, ""));
        let refusal = say!("uci-value-refused", name = name, value = value);
        match name {
            "uci_variant" => {
                self.variant = Variant::from_str(value, true).ok();
                self.variant.ok_or(refusal)?;
            }
            "hash" => {
                self.hash_mebibytes = value.parse().ok().filter(|it| HASH_MEBIBYTES.contains(it)).ok_or(refusal)?
            }
            "multipv" => self.lines = value.parse().map_err(|_| refusal)?,
            "level" if value == FULL => self.level = None,
            "level" => self.level = Some(Level::from_text(value).ok_or(refusal)?),
            _ => return Err(say!("uci-no-option", name = name)),
        }
        Ok(())
    }
}
