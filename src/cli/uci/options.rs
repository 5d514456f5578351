//! What `setoption` sets.

use std::{num::NonZeroU8, ops::RangeInclusive, time::Duration};

use clap::ValueEnum;

use crate::{
    engine::{Level, SearchRequest},
    language::{Sentence, say},
    rules::Variant,
};

const HASH_MEBIBYTES: RangeInclusive<u16> = 1..=1024;
const OVERHEAD_MILLISECONDS: RangeInclusive<u64> = 0..=5000;
const USUAL_OVERHEAD: Duration = Duration::from_millis(40);
/// The value of `Level` that holds nothing back.
const FULL: &str = "full";

pub struct Options {
    /// `None` after a name that Cairn does not know, so that it does not play some other game instead.
    pub variant: Option<Variant>,
    pub hash_mebibytes: u16,
    pub lines: NonZeroU8,
    pub level: Option<Level>,
    /// What the pipes and the other program may take of each turn.
    pub overhead: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            variant: Some(Variant::Chess),
            hash_mebibytes: SearchRequest::USUAL_HASH_MEBIBYTES,
            lines: NonZeroU8::MIN,
            level: None,
            overhead: USUAL_OVERHEAD,
        }
    }
}

impl Options {
    /// The default of a combo is also its first value, which is the one that XBoard's adapter takes.
    pub fn declarations() -> [String; 5] {
        let others = Variant::all().filter(|&variant| variant != Variant::Chess);
        let variants: String =
            [Variant::Chess].into_iter().chain(others).map(|variant| format!(" var {variant}")).collect();
        let levels: String = Level::all().map(|level| format!(" var {level}")).collect();
        let usual = SearchRequest::USUAL_HASH_MEBIBYTES;
        let (least, most) = HASH_MEBIBYTES.into_inner();
        [
            format!("option name UCI_Variant type combo default {}{variants}", Variant::Chess),
            format!("option name Hash type spin default {usual} min {least} max {most}"),
            format!("option name MultiPV type spin default 1 min 1 max {}", NonZeroU8::MAX),
            format!("option name Level type combo default {FULL} var {FULL}{levels}"),
            format!(
                "option name Move Overhead type spin default {} min 0 max {}",
                USUAL_OVERHEAD.as_millis(),
                OVERHEAD_MILLISECONDS.end()
            ),
        ]
    }

    /// `words` are `name NAME value VALUE`, in capitals or not.
    pub fn set(&mut self, words: &[&str]) -> Result<(), Sentence> {
        let text = words.join(" ").to_lowercase();
        let text = text.strip_prefix("name ").unwrap_or(&text);
        let (name, value) = text.split_once(" value ").unwrap_or((text, ""));
        let refusal = say!("uci-value-refused", name = name, value = value);
        match name {
            "uci_variant" => {
                self.variant = Variant::from_str(value, true).ok();
                if self.variant.is_none() {
                    return Err(refusal);
                }
            }
            "hash" => {
                let mebibytes = value.parse().ok().filter(|it| HASH_MEBIBYTES.contains(it)).ok_or(refusal)?;
                if !can_allocate(mebibytes) {
                    return Err(say!("uci-no-memory", value = value));
                }
                self.hash_mebibytes = mebibytes;
            }
            "move overhead" => {
                let milliseconds = value.parse().ok().filter(|it| OVERHEAD_MILLISECONDS.contains(it));
                self.overhead = Duration::from_millis(milliseconds.ok_or(refusal)?);
            }
            "multipv" => self.lines = value.parse().map_err(|_| refusal)?,
            "level" if value == FULL => self.level = None,
            "level" => self.level = Some(Level::from_text(value).ok_or(refusal)?),
            _ => return Err(say!("uci-no-option", name = name)),
        }
        Ok(())
    }
}

fn can_allocate(mebibytes: u16) -> bool {
    // The compiler would leave out an allocation that nothing looks at.
    let mut probe = Vec::<u8>::new();
    let is_granted = probe.try_reserve_exact(usize::from(mebibytes) << 20).is_ok();
    std::hint::black_box(probe);
    is_granted
}
